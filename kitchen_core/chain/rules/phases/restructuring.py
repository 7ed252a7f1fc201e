"""Phases 1 and 2: the company chart, and the turn order that its empty slots earn."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.box import Box
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import FILL, Assign, Fill, TakePosition, Unassign
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.game import Move, Refusal, refuse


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


def _hand(chain: Chain, draft: Sequence[str]) -> Iterator[str]:
    """The different cards of which a copy is not in the chart yet."""
    for card in dict.fromkeys(chain.beach):
        if card not in draft or chain.beach.count(card) > draft.count(card):
            yield card


class Restructure(Decision):
    kind, rule, accepts = "restructure", "chart", (Assign, Unassign, Fill)
    repeats = optional = True

    def waits(self, game: Play) -> bool:
        return bool(game.state.chains[self.seat].beach)

    def candidates(self, game: Play) -> Iterable[Move]:
        box, chain, draft = game.state.box, game.state.chains[self.seat], game.drafts[self.seat]
        # Once a chart has no room of either kind, the whole hand is out of reach.
        if any(room(box, draft, chain.slots)):
            for card in _hand(chain, draft):
                yield box.assigns[card]
            yield FILL
        for card in dict.fromkeys(draft):
            yield box.unassigns[card]

    def objection(self, game: Play, move: Assign | Unassign | Fill) -> Refusal | None:
        box, chain, draft = game.state.box, game.state.chains[self.seat], game.drafts[self.seat]
        if isinstance(move, Assign):
            if chain.beach.count(move.card) <= draft.count(move.card):
                return refuse(self.rule, "not_in_hand", card=move.card)
            fault = misfit(box, [*draft, move.card], chain.slots)
            return refuse(self.rule, fault, slots=chain.slots) if fault else None
        if isinstance(move, Unassign):
            if move.card not in draft:
                return refuse(self.rule, "not_in_chart", card=move.card)
            rest = list(draft)
            rest.remove(move.card)
            needed = misfit(box, rest, chain.slots)
            return refuse(self.rule, "needed", card=move.card) if needed else None
        for card in _hand(chain, draft):
            if not misfit(box, [*draft, card], chain.slots):
                return None
        return refuse(self.rule, "full")

    def answer(self, game: Play, move: Assign | Unassign | Fill) -> None:
        draft = game.drafts[self.seat]
        if isinstance(move, Fill):
            draft[:] = filled(game.state.box, game.state.chains[self.seat], draft)
        elif isinstance(move, Assign):
            draft.append(move.card)
        else:
            draft.remove(move.card)


def ceo_slots(state: State, chain: Chain) -> int:
    return chain.perks.ceo_slots or state.ceo_slots


def reveal(game: Play) -> None:
    state = game.state
    for seat in state.order:
        chain, team = state.chains[seat], game.drafts[seat]
        game.drafts[seat] = []
        for card in team:
            chain.beach.remove(card)
        chain.at_work, chain.last_team = team, tuple(team)
        if team:
            game.tell("revealed", "chart", seat, team=chain.last_team)
    for module in hooked(state.box, "revealed"):
        for seat in state.order:
            module.revealed(game, state.chains[seat])


def open_slots(state: State, chain: Chain) -> int:
    return room(state.box, chain.at_work, chain.slots)[1] + chain.perks.open_slots


def choosing_order(state: State) -> list[int]:
    """Who picks a place first. Ties keep the last turn order."""

    def claim(seat: int) -> list[int]:
        chain = state.chains[seat]
        ranks = [module.precedence(state, chain) for module in hooked(state.box, "precedence")]
        return [*ranks, open_slots(state, chain)]

    return sorted(state.order, key=claim, reverse=True)


class ChooseOrder(Decision):
    """Each chain in turn takes a free place. The last takes what is left."""

    kind, rule, accepts, repeats = "order", "turn_order", (TakePosition,), True

    def __init__(self, choosers: list[int]) -> None:
        self.seat, *self.later = choosers
        #: The seat in each place so far.
        self.places: list[int | None] = [None] * len(choosers)

    def waits(self, game: Play) -> bool:
        return bool(self.later)

    def candidates(self, game: Play) -> Iterable[Move]:
        return [TakePosition(index + 1) for index in range(len(self.places))]

    def objection(self, game: Play, move: TakePosition) -> Refusal | None:
        if not 1 <= move.position <= len(self.places):
            return refuse(self.rule, "no_such_place", places=len(self.places))
        return None if self.places[move.position - 1] is None else refuse(self.rule, "place_taken")

    def answer(self, game: Play, move: TakePosition) -> None:
        self.places[move.position - 1] = self.seat
        game.tell("position", self.rule, self.seat, position=move.position)
        self.seat = self.later.pop(0)

    def close(self, game: Play) -> None:
        game.state.order = [self.seat if seat is None else seat for seat in self.places]

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return {"slots": open_slots(game.state, game.state.chains[self.seat])}
