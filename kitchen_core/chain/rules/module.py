"""What a module is, and the named points at which it joins a game."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Protocol

from kitchen_core.chain.rules.agenda import Play, Task
from kitchen_core.chain.rules.box import Box, Contents
from kitchen_core.chain.rules.campaigns import Campaign
from kitchen_core.chain.rules.meals import Dinner, Meal, Visit
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import House, Restaurant, Town


class Till(Protocol):
    """What a module may use of a Dinnertime that is being worked out."""

    state: State
    #: What each seat has left.
    stock: list[dict[str, int]]

    def sell(self, visit: Visit, seat: int, item: str, count: int) -> None: ...


class Module(Contents):
    """A module overrides only what it changes, here and in `Contents`, its part of the box.

    It keeps nothing: the game's state holds it all.
    """

    def map_laid(self, town: Town) -> None:
        """The map has been laid, or has grown."""

    # Sums about a position. They change nothing in it.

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

    def after_meal(self, till: Till, visit: Visit) -> None:
        """Add to the account of one house's dinner."""

    def extra_marketing(self, state: State) -> int:
        return 0

    # Moments in a round.

    def revealed(self, game: Play, chain: Chain) -> None:
        """Restructuring is over."""

    def hired(self, game: Play, chain: Chain) -> None: ...

    def trained(self, game: Play, chain: Chain, path: tuple[str, ...]) -> None:
        """A card has become each of `path` in turn."""

    def used(self, game: Play, chain: Chain, card: str) -> None:
        """A card at work has done its job."""

    def launched(self, game: Play, chain: Chain, campaign: Campaign, card: str) -> None: ...

    def made(self, game: Play, chain: Chain, item: str) -> None: ...

    def built_house(self, game: Play, chain: Chain) -> None: ...

    def before_restaurants(self, seat: int) -> Iterable[Task]:
        """Steps to add to a chain's working turn."""
        return ()

    def opened(self, game: Play, chain: Chain, restaurant: Restaurant) -> None: ...

    def after_dinner(self, game: Play, dinner: Dinner) -> None: ...

    def paid_salaries(self, game: Play, chain: Chain, amount: int) -> None: ...

    def marketed(self, game: Play, campaign: Campaign, counters: int) -> None: ...

    def cleared_stock(self, game: Play, chain: Chain, wasted: int) -> None:
        """In Cleanup, a chain has frozen what it can and thrown the rest away."""

    def cleanup(self, game: Play) -> None:
        """The last of Cleanup, before milestones close."""


@lru_cache(maxsize=2048)
def hooked(box: Box, point: str) -> tuple[Module, ...]:
    """The modules in play that override the method of `Module` with this name."""
    modules = [module for module in box.modules if isinstance(module, Module)]
    return tuple(m for m in modules if getattr(type(m), point) is not getattr(Module, point))
