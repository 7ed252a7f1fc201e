"""The box: all the cards, pieces and tiles for one rule set and one number of players."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from kitchen_core.chain.rules.campaigns import PIECES, Piece
from kitchen_core.chain.rules.cards import EMPLOYEES, ITEMS, Employee, Good, Milestone, Reserve
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.moves import Assign, Hire, Unassign
from kitchen_core.chain.rules.tiles import TILES, Tile
from kitchen_core.copying import Fixed
from kitchen_core.game import Move

NEW_HOUSES = ("1", "3", "6", "9", "11", "14", "17", "19")
GARDENS = 8


class Layout(NamedTuple):
    """What the number of players decides."""

    columns: int
    rows: int
    copies_of_1x: int
    billboards_out: tuple[int, ...] = ()


class Contents(Fixed):
    """What a module adds to the box. `Module` has the points at which it joins the play."""

    name: ClassVar[str]
    moves: ClassVar[tuple[type[Move], ...]] = ()
    goods: ClassVar[tuple[Good, ...]] = ()
    pieces: ClassVar[tuple[Piece, ...]] = ()
    layouts: ClassVar[Mapping[int, Layout]] = {}
    #: Cards added to a pile. Modules that name the same card share it.
    extra_cards: ClassVar[tuple[str, ...]] = ()
    #: The round after which a milestone closes, claimed or not.
    deadlines: ClassVar[Mapping[str, int]] = {}
    replaces_milestones: ClassVar[bool] = False

    def employees(self, players: int) -> Iterable[Employee]:
        return ()

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return ()

    def tiles(self, players: int) -> Iterable[Tile]:
        return ()

    def reserves(self, rules: Rules, cards: Sequence[Reserve]) -> Sequence[Reserve]:
        """The three reserve cards, the one that loses ties first."""
        return cards


class Box(Fixed):
    def __init__(
        self, rules: Rules, players: int, layout: Layout, modules: Sequence[Contents]
    ) -> None:
        self.rules, self.players, self.layout, self.modules = rules, players, layout, modules
        #: The names of the modules in play.
        self.names = tuple(module.name for module in modules)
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
        # Most moves are one of these, so they are made once and for all.
        self.hires = tuple(map(Hire, self.entry_level))
        self.assigns = {card: Assign(card) for card in self.cards}
        self.unassigns = {card: Unassign(card) for card in self.cards}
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
