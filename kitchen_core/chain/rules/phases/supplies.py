"""Working, step 5: making food and fetching drinks."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.cards import DRINKS
from kitchen_core.chain.rules.crew import idle, use
from kitchen_core.chain.rules.grid import TILE, Square, beside, tile_of
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import Fetch, Make
from kitchen_core.chain.rules.roads import Roads, Route, Squares
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.game import Move, Refusal, refuse

#: The number of suppliers of each of `DRINKS` that a route passes.
Haul = tuple[int, ...]
_Suppliers = tuple[tuple[Square, str], ...]


def batch(state: State, chain: Chain, card: str) -> int:
    """What a card makes, or takes from each supplier."""
    employee = state.box.cards[card]
    if employee.family != "drinks":
        return employee.amount
    each = employee.amount + chain.perks.extra_drinks
    for module in hooked(state.box, "haul"):
        each = module.haul(state, chain, card, each)
    return each


def hauls(state: State, chain: Chain, card: str) -> dict[Haul, Route]:
    """Each different haul that a buyer can bring, the biggest first, with a route that does it.

    A zeppelin's route goes through the middles of its tiles.
    """
    town, buyer = state.town, state.box.cards[card]
    limit = (buyer.range or 0) + chain.perks.range
    ground = tuple(town.tiles) if buyer.travels == "air" else town.roads
    return _hauls(ground, tuple(town.suppliers.items()), state.starts(chain), limit)


def goods_fetched(state: State, chain: Chain, move: Fetch) -> dict[str, int]:
    each = batch(state, chain, move.card)
    return {drink: getattr(move, drink) * each for drink in DRINKS if getattr(move, drink)}


@lru_cache(maxsize=64)
def _hauls(
    ground: Roads | Squares, suppliers: _Suppliers, starts: Squares, limit: int
) -> dict[Haul, Route]:
    marks: dict[Square, int] = {}
    for index, (square, _) in enumerate(suppliers):
        for near in beside(square) if isinstance(ground, Roads) else [tile_of(square)]:
            marks[near] = marks.get(near, 0) | 1 << index
    if isinstance(ground, Roads):
        routes = ground.drives(starts, limit, marks)
    else:
        routes = {}
        tiles = dict.fromkeys(map(tile_of, starts))
        for path in sorted((p for t in tiles for p in _flights((t,), ground, limit)), key=len):
            middles = tuple((x * TILE + TILE // 2, y * TILE + TILE // 2) for x, y in path)
            routes.setdefault(sum(marks.get(t, 0) for t in path), Route(len(path) - 1, middles))
    found: dict[Haul, Route] = {}
    for passed, route in routes.items():
        drinks = [drink for index, (_, drink) in enumerate(suppliers) if passed >> index & 1]
        if drinks:
            found.setdefault(tuple(map(drinks.count, DRINKS)), route)
    return dict(sorted(found.items(), key=lambda entry: (-sum(entry[0]), entry[0])))


def _flights(path: Squares, tiles: Squares, limit: int) -> Iterator[Squares]:
    yield path
    for tile in beside(path[-1]) if len(path) <= limit else ():
        if tile in tiles and tile not in path:
            yield from _flights((*path, tile), tiles, limit)


class Producing(Decision):
    kind, rule, accepts = "produce", "cook", (Make, Fetch)
    repeats = optional = True

    def waits(self, game: Play) -> bool:
        staffed = not game.state.box.producers.isdisjoint(game.state.chains[self.seat].at_work)
        return staffed and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        state = game.state
        chain = state.chains[self.seat]
        for card in idle(state, chain):
            employee = state.box.cards[card]
            for item in employee.makes:
                yield Make(card, item)
            for haul in hauls(state, chain, card) if employee.travels else ():
                yield Fetch(card, *haul)

    def objection(self, game: Play, move: Make | Fetch) -> Refusal | None:
        state, card = game.state, move.card
        chain = state.chains[self.seat]
        rule = "drinks" if isinstance(move, Fetch) or move.item in DRINKS else "cook"
        if card not in idle(state, chain):
            return refuse(rule, "has_acted" if card in chain.at_work else "not_at_work", card=card)
        if isinstance(move, Make):
            able = move.item in state.box.cards[card].makes
            return None if able else refuse(rule, "cannot_make", card=card, item=move.item)
        if not state.box.cards[card].travels:
            return refuse(rule, "not_a_driver", card=card)
        if (move.beer, move.lemonade, move.soda) not in hauls(state, chain, card):
            return refuse(rule, "no_route", card=card)
        return None

    def goods(self, state: State, move: Make | Fetch) -> dict[str, int]:
        chain = state.chains[self.seat]
        if isinstance(move, Fetch):
            return goods_fetched(state, chain, move)
        return {move.item: batch(state, chain, move.card)}

    def answer(self, game: Play, move: Make | Fetch) -> None:
        state = game.state
        chain, goods = state.chains[self.seat], self.goods(state, move)
        chain.acted.append(move.card)
        kind, rule = ("fetched", "drinks") if goods.keys() & DRINKS else ("made", "cook")
        game.tell(kind, rule, self.seat, card=move.card, goods=goods)
        use(game, chain, move.card)
        for item, count in goods.items():
            chain.add_stock(item, count)
            for module in hooked(state.box, "made"):
                module.made(game, chain, item)

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return {"goods": self.goods(game.state, move)} if move else {}
