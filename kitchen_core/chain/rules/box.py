"""The box: all the cards, pieces and tiles for one rule set and one number of players."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from kitchen_core.chain.rules.campaigns import PIECES
from kitchen_core.chain.rules.grid import Fixed
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Good, Layout, Module, Reserve
from kitchen_core.chain.rules.staff import EMPLOYEES, ITEMS
from kitchen_core.chain.rules.tiles import TILES
from kitchen_core.words import Words

WORDS = Words(Path(__file__).parents[1] / "words")

LAYOUTS = {
    2: Layout(3, 3, copies_of_1x=1, billboards_out=(12, 15, 16)),
    3: Layout(4, 3, copies_of_1x=1, billboards_out=(15, 16)),
    4: Layout(4, 4, copies_of_1x=2, billboards_out=(16,)),
    5: Layout(5, 4, copies_of_1x=3),
}
NEW_HOUSES = ("1", "3", "6", "9", "11", "14", "17", "19")
GARDENS = 8


class Box(Fixed):
    def __init__(self, rules: Rules, players: int, modules: Sequence[Module]) -> None:
        self.rules, self.players, self.modules = rules, players, modules
        #: The names of the modules in play.
        self.names = tuple(module.name for module in modules)
        #: For each of `Module`'s methods, the modules that override it.
        self.at = {
            point: tuple(m for m in modules if getattr(type(m), point) is not method)
            for point, method in vars(Module).items()
            if callable(method)
        }
        layouts = LAYOUTS | {n: layout for m in modules for n, layout in m.layouts.items()}
        self.layout = layouts[players]
        self.tiles = tuple(dict.fromkeys([*TILES, *(t for m in modules for t in m.tiles(players))]))
        goods = [*map(Good, ITEMS), *(good for m in modules for good in m.goods)]
        self.goods = {good.name: good for good in goods}
        pieces = sorted([*PIECES, *(p for m in modules for p in m.pieces)], key=lambda p: p.number)
        self.pieces = {p.number: p for p in pieces if p.number not in self.layout.billboards_out}
        self.milestones = {each.id: each for m in modules for each in m.milestones(rules)}
        self.deadlines = {name: last for m in modules for name, last in m.deadlines.items()}
        self.reserves: Sequence[Reserve] = [Reserve(n * rules.reserve, n + 1) for n in (1, 2, 3)]
        for module in modules:
            self.reserves = module.reserves(rules, self.reserves)

        cards = [*EMPLOYEES, *(card for m in modules for card in m.employees(players))]
        self.cards = {card.id: card for card in cards}
        self.entry_level = tuple(card.id for card in cards if card.entry)
        self.openers = frozenset(card.id for card in cards if card.opens)
        self.producers = frozenset(card.id for card in cards if card.amount)
        self.groups = {c.group: {o.id for o in cards if o.group == c.group} for c in cards}
        extra = {card for m in modules for card in m.extra_cards}
        self.piles = {c.id: (c.count or self.layout.copies_of_1x) + (c.id in extra) for c in cards}
        #: What each card trains into in one step.
        self.trains_into = {
            old: tuple(card.id for card in cards if old in card.trained_from) for old in self.cards
        }
        #: For each card, all that it can become, each with the cards that it is on the way.
        self.careers = {card: self._career(card) for card in self.cards}

    def _career(self, card: str) -> dict[str, tuple[str, ...]]:
        paths: dict[str, tuple[str, ...]] = {new: (new,) for new in self.trains_into[card]}
        for new in self.trains_into[card]:
            for later, path in self._career(new).items():
                paths.setdefault(later, (new, *path))
        return paths

    def __reduce__(self) -> tuple[Any, ...]:
        return box_for, (self.rules, self.players)


@lru_cache(maxsize=64)
def box_for(rules: Rules, players: int) -> Box:
    # Modules are built from the base game's parts, this one among them.
    from kitchen_core.chain.rules.modules import modules_for

    return Box(rules, players, modules_for(rules, players))
