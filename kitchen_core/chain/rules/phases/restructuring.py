"""Phases 1 and 2: the company chart, and the turn order that its empty slots earn."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from kitchen_core.chain.rules.agenda import Question, shared
from kitchen_core.chain.rules.box import Box
from kitchen_core.chain.rules.moves import Assign, Fill, TakePosition, Unassign
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.game import Move, Refusal, refuse

if TYPE_CHECKING:
    from kitchen_core.chain.rules.game import Game


class Branch(NamedTuple):
    """One of the CEO's slots, and the slots under the card in it. None is an empty slot."""

    card: str | None
    reports: tuple[str | None, ...] = ()


def room(box: Box, team: Sequence[str], ceo_slots: int) -> tuple[int, int]:
    """How many more managers the CEO could take, and how many slots are empty."""
    managers, slots = 0, ceo_slots
    for card in team:
        if (more := box.cards[card].slots) is not None:
            managers += 1
            slots += more
    return ceo_slots - managers, slots - len(team)


def misfit(box: Box, team: Sequence[str], ceo_slots: int) -> str | None:
    for_managers, empty = room(box, team, ceo_slots)
    return "too_many_managers" if for_managers < 0 else "no_slot" if empty < 0 else None


def chart(box: Box, team: Sequence[str], ceo_slots: int) -> list[Branch]:
    """A team laid out in slots."""
    managers = [card for card in team if box.cards[card].slots is not None]
    others = iter([card for card in team if card not in managers])
    direct = [Branch(next(others, None)) for _ in range(ceo_slots - len(managers))]
    led = [
        Branch(card, tuple(next(others, None) for _ in range(box.cards[card].slots or 0)))
        for card in managers
    ]
    return led + direct


def _fits(slots: int | None, for_managers: int, empty: int) -> bool:
    """Is there room for one more card with this many slots of its own?"""
    return empty > 0 if slots is None else for_managers > 0 and empty + slots > 0


def filled(box: Box, chain: Chain, draft: Sequence[str]) -> list[str]:
    """The draft with as many more cards as fit."""
    team, rest = list(draft), list(chain.beach)
    for card in draft:
        rest.remove(card)
    rest.sort(key=lambda card: (-(box.cards[card].slots or 0), card not in chain.last_team))
    for_managers, empty = room(box, team, chain.slots)
    for card in rest:
        slots = box.cards[card].slots
        if _fits(slots, for_managers, empty):
            team.append(card)
            for_managers -= slots is not None
            empty += (slots or 0) - 1
    return team


class Restructure(Question):
    kind, rule, accepts = "restructure", "chart", (Assign, Unassign, Fill)
    repeats = optional = True

    def waits(self, game: Game) -> bool:
        return bool(game.state.chains[self.seat].beach)

    def _assignable(self, game: Game) -> tuple[list[Move], int]:
        """The cards in hand that fit, and the chart's empty slots."""
        box, chain = game.state.box, game.state.chains[self.seat]
        draft, hand = game.drafts[self.seat], chain.beach
        for_managers, empty = room(box, draft, chain.slots)
        moves = []
        for card in dict.fromkeys(hand) if for_managers or empty else ():
            in_hand = card not in draft or hand.count(card) > draft.count(card)
            if in_hand and _fits(box.cards[card].slots, for_managers, empty):
                moves.append(shared(Assign, card))
        return moves, empty

    def answers(self, game: Game) -> list[Move]:
        box, draft = game.state.box, game.drafts[self.seat]
        moves, empty = self._assignable(game)
        if moves:
            moves.append(shared(Fill))
        for card in dict.fromkeys(draft):
            if empty + 1 >= (box.cards[card].slots or 0):
                moves.append(shared(Unassign, card))
        return moves

    def objection(self, game: Game, move: Assign | Unassign | Fill) -> Refusal | None:
        box, chain = game.state.box, game.state.chains[self.seat]
        team = list(game.drafts[self.seat])
        if isinstance(move, Fill):
            return None if self._assignable(game)[0] else refuse(self.rule, "full")
        if isinstance(move, Unassign):
            if move.card not in team:
                return refuse(self.rule, "not_in_chart", card=move.card)
            team.remove(move.card)
            needed = misfit(box, team, chain.slots)
            return refuse(self.rule, "needed", card=move.card) if needed else None
        if chain.beach.count(move.card) <= team.count(move.card):
            return refuse(self.rule, "not_in_hand", card=move.card)
        fault = misfit(box, [*team, move.card], chain.slots)
        return refuse(self.rule, fault, slots=chain.slots) if fault else None

    def answer(self, game: Game, move: Assign | Unassign | Fill) -> None:
        draft = game.drafts[self.seat]
        if isinstance(move, Fill):
            draft[:] = filled(game.state.box, game.state.chains[self.seat], draft)
        elif isinstance(move, Assign):
            draft.append(move.card)
        else:
            draft.remove(move.card)


def ceo_slots(state: State, chain: Chain) -> int:
    return chain.perks.ceo_slots or state.ceo_slots


def reveal(game: Game) -> None:
    state = game.state
    for seat in state.order:
        chain, team = state.chains[seat], game.drafts[seat]
        game.drafts[seat] = []
        for card in team:
            chain.beach.remove(card)
        chain.at_work, chain.last_team = team, tuple(team)
        if team:
            game.tell("revealed", "chart", seat, team=chain.last_team)
    for module in state.box.at["revealed"]:
        for seat in state.order:
            module.revealed(game, state.chains[seat])


def open_slots(state: State, chain: Chain) -> int:
    return room(state.box, chain.at_work, chain.slots)[1] + chain.perks.open_slots


def choosing_order(state: State) -> list[int]:
    """Who picks a place first. Ties keep the last turn order."""

    def claim(seat: int) -> list[int]:
        chain = state.chains[seat]
        ranks = [module.precedence(state, chain) for module in state.box.at["precedence"]]
        return [*ranks, open_slots(state, chain)]

    return sorted(state.order, key=claim, reverse=True)


class ChooseOrder(Question):
    """Each chain in turn takes a free place. The last takes what is left."""

    kind, rule, accepts, repeats = "order", "turn_order", (TakePosition,), True

    def __init__(self, choosers: list[int]) -> None:
        self.seat, *self.later = choosers
        #: The seat in each place so far.
        self.places: list[int | None] = [None] * len(choosers)

    def waits(self, game: Game) -> bool:
        return bool(self.later)

    def candidates(self, game: Game) -> Iterable[Move]:
        return [shared(TakePosition, index + 1) for index in range(len(self.places))]

    def objection(self, game: Game, move: TakePosition) -> Refusal | None:
        if not 1 <= move.position <= len(self.places):
            return refuse(self.rule, "no_such_place", places=len(self.places))
        return None if self.places[move.position - 1] is None else refuse(self.rule, "place_taken")

    def answer(self, game: Game, move: TakePosition) -> None:
        self.places[move.position - 1] = self.seat
        game.tell("position", self.rule, self.seat, position=move.position)
        self.seat = self.later.pop(0)

    def close(self, game: Game) -> None:
        game.state.order = [self.seat if seat is None else seat for seat in self.places]

    def facts(self, game: Game, move: Any) -> dict[str, Any]:
        return {"slots": open_slots(game.state, game.state.chains[self.seat])}
