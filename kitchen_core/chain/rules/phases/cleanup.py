"""Phase 7: the freezer, the bin, and the end of the round."""

from collections.abc import Iterable
from typing import Any

from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import Freeze
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.words import WORDS
from kitchen_core.game import Move, Refusal, refuse


class Freezing(Decision):
    """What to keep. It is asked only when there is more than one way to fill the freezer."""

    kind, rule, accepts = "freeze", "cleanup", (Freeze,)
    repeats = optional = True

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.frozen: dict[str, int] = {}
        self.asked = False

    def room(self, state: State) -> int:
        return state.chains[self.seat].perks.freezer - sum(self.frozen.values())

    def freezable(self, state: State) -> dict[str, int]:
        stock = state.chains[self.seat].stock
        return {item: count for item, count in stock.items() if state.box.goods[item].keeps}

    def waits(self, game: Play) -> bool:
        state = game.state
        if not state.chains[self.seat].perks.freezer:
            return False
        stock = self.freezable(state)
        fussy = any(state.box.goods[item].freezes_alone for item in stock)
        self.asked |= len(stock) > 1 and (fussy or sum(stock.values()) > self.room(state))
        return self.asked and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        room = self.room(game.state)
        for item, count in self.freezable(game.state).items():
            yield from (Freeze(item, kept) for kept in range(min(count, room), 0, -1))

    def objection(self, game: Play, move: Freeze) -> Refusal | None:
        state, item = game.state, move.item
        goods = state.box.goods
        if item in goods and not goods[item].keeps:
            return refuse(self.rule, "will_not_keep", item=item)
        if item in self.frozen:
            return refuse(self.rule, "already_frozen", item=item)
        if not 1 <= move.count <= state.chains[self.seat].stock.get(item, 0):
            return refuse(self.rule, "not_in_stock", item=item)
        if move.count > self.room(state):
            return refuse(self.rule, "freezer_full", room=self.room(state))
        for each in [item, *self.frozen] if self.frozen else ():
            if goods[each].freezes_alone:
                return refuse(self.rule, "freezes_alone", item=each)
        return None

    def answer(self, game: Play, move: Freeze) -> None:
        self.frozen[move.item] = move.count

    def close(self, game: Play) -> None:
        state, wasted = game.state, 0
        chain = state.chains[self.seat]
        if chain.stock:
            stock, freezer = self.freezable(state), chain.perks.freezer
            if freezer and not self.asked:
                self.frozen = {item: min(count, freezer) for item, count in stock.items()}
            wasted = sum(stock.values()) - sum(self.frozen.values())
            lost = {i: left for i, n in chain.stock.items() if (left := n - self.frozen.get(i, 0))}
            chain.stock = dict(self.frozen)
            if self.frozen:
                game.tell("frozen", self.rule, self.seat, goods=self.frozen)
            if lost:
                game.tell("discarded", self.rule, self.seat, goods=lost)
        for module in hooked(state.box, "cleared_stock"):
            module.cleared_stock(game, chain, wasted)

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        goods = {move.item: move.count} if move else {}
        return {"room": self.room(game.state), "goods": goods}


def send_home(game: Play) -> None:
    state = game.state
    for chain in state.chains:
        chain.beach = chain.at_work + chain.beach
        chain.at_work, chain.acted, chain.hired = [], [], 0
        for posting in chain.busy:
            posting.spare = 0
    for restaurant in state.town.restaurants:
        restaurant.open = restaurant.seat in state.order
    for module in hooked(state.box, "cleanup"):
        module.cleanup(game)


def close_milestones(game: Play) -> None:
    state = game.state
    for chain in state.chains:
        for name in chain.milestones:
            state.open_milestones.pop(name, None)
    for name, last in state.box.deadlines.items():
        if last <= state.round and name in state.open_milestones:
            del state.open_milestones[name]
            game.tell("milestone_expired", "milestones", milestone=name)


def remove_bankrupts(game: Play) -> None:
    state = game.state
    for chain in state.chains:
        if chain.bankrupt and chain.seat in state.order:
            for card in chain.cards:
                state.give_back(chain, card)
            chain.beach, chain.busy, chain.stock = [], [], {}
            state.order.remove(chain.seat)
            for restaurant in state.town.restaurants_of(chain.seat):
                restaurant.open = False
            game.tell("eliminated", "price", chain.seat)
    if len(state.order) < 2:
        game.finish(WORDS.in_english("endings.one_left" if state.order else "endings.none_left"))
