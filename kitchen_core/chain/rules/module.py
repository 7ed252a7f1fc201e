"""What a module is: what it adds to the box, and the named points at which it joins a game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from kitchen_core.chain.rules.grid import Fixed

if TYPE_CHECKING:
    from kitchen_core.chain.rules.agenda import Task
    from kitchen_core.chain.rules.campaigns import Campaign, Piece
    from kitchen_core.chain.rules.dinner import Dinner, Meal, Sitting, Visit
    from kitchen_core.chain.rules.game import Game
    from kitchen_core.chain.rules.knobs import Rules
    from kitchen_core.chain.rules.staff import Employee
    from kitchen_core.chain.rules.state import Chain, State
    from kitchen_core.chain.rules.tiles import Tile
    from kitchen_core.chain.rules.town import House, Restaurant, Town
    from kitchen_core.game import Move


class Good(NamedTuple):
    name: str
    #: False for what can be neither frozen nor paid as a salary, and is no waste to pour away.
    keeps: bool = True
    freezes_alone: bool = False


@dataclass(frozen=True)
class Milestone:
    id: str
    #: The rule that explains it.
    rule: str
    #: What it adds to the fields of its holder's `Perks`.
    perks: Mapping[str, Any] = field(default_factory=dict)
    #: Free employees.
    gifts: tuple[str, ...] = ()


class Reserve(NamedTuple):
    """A reserve card, or what all the chosen ones do together when the bank first breaks."""

    money: int
    slots: int | None = None
    price: int | None = None


class Layout(NamedTuple):
    """What the number of players decides."""

    columns: int
    rows: int
    copies_of_1x: int
    billboards_out: tuple[int, ...] = ()


class Module(Fixed):
    """A module overrides only what it changes. It keeps nothing: the game's state holds it all."""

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

    # The box.

    def objection(self, rules: Rules, names: Sequence[str], players: int | None) -> str | None:
        """Why it cannot be played with these modules: a key of `forbidden` in the words."""
        return None

    def employees(self, players: int) -> Iterable[Employee]:
        return ()

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return ()

    def tiles(self, players: int) -> Iterable[Tile]:
        return ()

    def reserves(self, rules: Rules, cards: Sequence[Reserve]) -> Sequence[Reserve]:
        """The three reserve cards, the one that loses ties first."""
        return cards

    def map_laid(self, town: Town) -> None:
        """The map has been laid, or has grown."""

    # Questions about a position. They change nothing in it.

    def crew(self, state: State, chain: Chain, cards: list[str]) -> list[str]:
        """The cards at work, each as often as it acts."""
        return cards

    def precedence(self, state: State, chain: Chain) -> int:
        """More chooses its place in the turn order sooner, and wins ties before Waitresses."""
        return 0

    def haul(self, state: State, chain: Chain, card: str, each: int) -> int:
        """The drinks that a buyer takes from each supplier."""
        return each

    def price_change(self, state: State, chain: Chain) -> int:
        return 0

    def menu(self, house: House, meals: list[Meal]) -> list[Meal]:
        """What a house would eat, its favourite first."""
        return meals

    def boost(self, state: State, house: House) -> tuple[str, int] | None:
        """Why, and how many more times, a house pays the price."""
        return None

    def after_meal(self, sitting: Sitting, visit: Visit) -> None:
        """Add to the account of one house's dinner."""

    def extra_marketing(self, state: State) -> int:
        return 0

    # Moments in a round.

    def revealed(self, game: Game, chain: Chain) -> None:
        """Restructuring is over."""

    def hired(self, game: Game, chain: Chain) -> None: ...

    def trained(self, game: Game, chain: Chain, path: tuple[str, ...]) -> None:
        """A card has become each of `path` in turn."""

    def used(self, game: Game, chain: Chain, card: str) -> None:
        """A card at work has done its job."""

    def launched(self, game: Game, chain: Chain, campaign: Campaign, card: str) -> None: ...

    def made(self, game: Game, chain: Chain, item: str) -> None: ...

    def built_house(self, game: Game, chain: Chain) -> None: ...

    def before_restaurants(self, seat: int) -> Iterable[Task]:
        """Steps to add to a chain's working turn."""
        return ()

    def opened(self, game: Game, chain: Chain, restaurant: Restaurant) -> None: ...

    def after_dinner(self, game: Game, dinner: Dinner) -> None: ...

    def paid_salaries(self, game: Game, chain: Chain, amount: int) -> None: ...

    def marketed(self, game: Game, campaign: Campaign, counters: int) -> None: ...

    def cleared_stock(self, game: Game, chain: Chain, wasted: int) -> None:
        """In Cleanup, a chain has frozen what it can and thrown the rest away."""

    def cleanup(self, game: Game) -> None:
        """The last of Cleanup, before milestones close."""
