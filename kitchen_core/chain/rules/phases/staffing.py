"""Working, steps 1 and 2: hiring and training."""

from collections.abc import Iterable, Sequence
from typing import Any

from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.crew import crew, use
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import Hire, Train
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.game import Move, Refusal, refuse


def hires_left(state: State, chain: Chain) -> int:
    left = 1 - chain.hired
    for card in crew(state, chain):
        left += state.box.cards[card].hires
    return left


def trainers(state: State, chain: Chain) -> list[int]:
    """The steps that each trainer at work can give. With shared training they act as one."""
    cards = state.box.cards
    steps = [cards[card].trains for card in crew(state, chain) if cards[card].trains]
    return [sum(steps)] if steps and chain.perks.shares_training else steps


def can_teach(steps: Sequence[int], courses: Sequence[int]) -> bool:
    """Can each course, of so many steps, be given whole by one of these trainers?"""
    if len(courses) < 2:
        return sum(courses) <= max(steps, default=0)
    first, *rest = sorted(courses, reverse=True)
    return any(
        can_teach([*steps[:index], left - first, *steps[index + 1 :]], rest)
        for index, left in enumerate(steps)
        if left >= first and left not in steps[:index]
    )


def can_train_on(
    state: State, chain: Chain, cards: Sequence[str], courses: list[int], taken: list[str]
) -> bool:
    """Could all these cards still be trained this turn, after `courses` that take `taken`?"""
    if not can_teach(trainers(state, chain), courses + [1] * len(cards)):
        return False
    if not cards:
        return True
    box = state.box
    groups = {box.cards[card].group for card in taken} - {""}
    return any(
        can_train_on(state, chain, cards[1:], [*courses, len(path)], [*taken, into])
        for into, path in box.careers[cards[0]].items()
        if state.tray[into] > taken.count(into)
        and state.may_own(chain, into)
        and box.cards[into].group not in groups
    )


class Hiring(Decision):
    kind, rule, accepts = "hire", "hire", (Hire,)
    repeats = optional = True

    def waits(self, game: Play) -> bool:
        state = game.state
        return hires_left(state, state.chains[self.seat]) > 0 and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        return game.state.box.hires

    def objection(self, game: Play, move: Hire) -> Refusal | None:
        state, card = game.state, move.card
        if card not in state.box.entry_level:
            return refuse(self.rule, "not_entry" if card in state.tray else "no_card", card=card)
        chain = state.chains[self.seat]
        if not state.may_own(chain, card):
            return refuse(self.rule, "only_one", card=card)
        if state.tray[card] > 0 or can_train_on(state, chain, [*chain.must_train, card], [], []):
            return None
        return refuse(self.rule, "pile_empty", card=card)

    def answer(self, game: Play, move: Hire) -> None:
        state = game.state
        chain = state.chains[self.seat]
        if state.tray[move.card] > 0:
            state.tray[move.card] -= 1
        else:
            chain.must_train.append(move.card)
        chain.beach.append(move.card)
        chain.hired += 1
        game.tell("hired", self.rule, self.seat, card=move.card)
        for module in hooked(state.box, "hired"):
            module.hired(game, chain)

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return {"left": hires_left(game.state, game.state.chains[self.seat])}


class Training(Decision):
    """The player says who learns what. Which trainer gives each course is worked out."""

    kind, rule, accepts = "train", "train", (Train,)
    repeats = optional = True

    def __init__(self, seat: int) -> None:
        self.seat = seat
        #: For each card trained so far: what it is now, whether it is at work, and its steps.
        self.pupils: list[tuple[str, bool, int]] = []

    def steps_left(self, state: State) -> int:
        left = sum(trainers(state, state.chains[self.seat]))
        for _, _, steps in self.pupils:
            left -= steps
        return left

    def waits(self, game: Play) -> bool:
        return self.steps_left(game.state) > 0 and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        state = game.state
        chain = state.chains[self.seat]
        longest = max(trainers(state, chain), default=0)
        for at_work in (False, True) if chain.perks.trains_at_work else (False,):
            for card in dict.fromkeys(chain.at_work if at_work else chain.beach):
                for into, path in state.box.careers[card].items():
                    if len(path) <= longest:
                        yield Train(card, into, at_work)

    def objection(self, game: Play, move: Train) -> Refusal | None:
        state, card, into = game.state, move.card, move.into
        box, chain = state.box, state.chains[self.seat]
        if (move.at_work and not chain.perks.trains_at_work) or (
            card not in (chain.at_work if move.at_work else chain.beach)
        ):
            return refuse(self.rule, "at_work" if card in chain.cards else "not_owned", card=card)
        if into not in box.careers[card]:
            return refuse(self.rule, "no_path", card=card, into=into)
        if move.at_work and (box.cards[card].slots is None) != (box.cards[into].slots is None):
            return refuse(self.rule, "other_colour", card=card, into=into)
        if state.tray[into] <= 0:
            return refuse(self.rule, "pile_empty", card=into)
        if not state.may_own(chain, into):
            return refuse(self.rule, "only_one", card=into)
        courses = [steps for _, _, steps in self._after(state, move)]
        if not can_teach(trainers(state, chain), courses):
            short = len(box.careers[card][into]) > self.steps_left(state)
            return refuse(self.rule, "too_far" if short else "one_trainer", card=card, into=into)
        if chain.must_train:
            first, *rest = chain.must_train
            if (card, move.at_work) != (first, False):
                return refuse(self.rule, "must_train", card=first)
            if not can_train_on(state, chain, rest, courses, [into]):
                return refuse(self.rule, "must_train", card=rest[0])
        return None

    def objection_to_done(self, game: Play) -> Refusal | None:
        owed = game.state.chains[self.seat].must_train
        return refuse(self.rule, "must_train", card=owed[0]) if owed else None

    def _after(self, state: State, move: Train) -> list[tuple[str, bool, int]]:
        """The pupils after this move. A fresh copy of the card goes before one already taught."""
        chain = state.chains[self.seat]
        pupils, steps = list(self.pupils), len(state.box.careers[move.card][move.into])
        taught = [pupil for pupil in pupils if pupil[:2] == (move.card, move.at_work)]
        if len(taught) == (chain.at_work if move.at_work else chain.beach).count(move.card):
            pupils.remove(min(taught))
            steps += min(taught)[2]
        return [*pupils, (move.into, move.at_work, steps)]

    def answer(self, game: Play, move: Train) -> None:
        state = game.state
        chain = state.chains[self.seat]
        self.pupils = self._after(state, move)
        cards = chain.at_work if move.at_work else chain.beach
        cards[cards.index(move.card)] = move.into
        if chain.must_train:
            chain.must_train.pop(0)
        else:
            state.give_back(chain, move.card)
        state.tray[move.into] -= 1
        game.tell("trained", self.rule, self.seat, card=move.card, into=move.into)
        for module in hooked(state.box, "trained"):
            module.trained(game, chain, state.box.careers[move.card][move.into])

    def close(self, game: Play) -> None:
        if self.pupils:
            chain = game.state.chains[self.seat]
            shortest = 1 if chain.perks.shares_training else min(p[2] for p in self.pupils)
            for card in dict.fromkeys(chain.at_work):
                if game.state.box.cards[card].trains >= shortest:
                    use(game, chain, card)

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return {"left": self.steps_left(game.state)}
