"""Orders and dishes on a player's board, and how a dish is judged."""

from dataclasses import dataclass, field
from typing import Self

from kitchen_core.rush.rules.cards import Patron, Recipe
from kitchen_core.rush.rules.pieces import Items, without
from kitchen_core.rush.words import WORDS, by_kind

CORRECT, UNFINISHED, RUINED = "correct", "unfinished", "ruined"

say = WORDS.under("dishes").say


@dataclass(slots=True)
class Dish:
    """One plate of food, as far as it has come."""

    recipe: Recipe
    plate: str | None = None
    #: Settled when the plate is taken, so that a later Event cannot spoil a dish.
    plate_fits: bool = True
    ingredients: Items = ()
    spices: Items = ()
    row: int = 0
    #: True from Service until the end of the shift. Nothing about it may change meanwhile.
    served: bool = False
    #: Each ingredient that was fetched for it and the storeroom that it came from, oldest first.
    origins: tuple[tuple[str, int], ...] = ()

    def copy(self) -> "Dish":
        food, plate = (self.ingredients, self.spices), (self.plate, self.plate_fits)
        return Dish(self.recipe, *plate, *food, self.row, self.served, self.origins)

    def add(self, item: str, room: int) -> None:
        self.ingredients += (item,)
        self.origins += ((item, room),)

    def take_off(self, item: str) -> int:
        """Remove the newest `item`, and give its storeroom: the first, if it was put on by hand."""
        self.ingredients = without(self.ingredients, (item,))
        for nth, (held, room) in reversed(list(enumerate(self.origins))):
            if held == item:
                self.origins = self.origins[:nth] + self.origins[nth + 1 :]
                return room
        return 0

    @property
    def name(self) -> str:
        return self.recipe.name

    @property
    def missing_ingredients(self) -> Items:
        return without(self.recipe.ingredients, self.ingredients)

    @property
    def missing_spices(self) -> Items:
        return without(self.recipe.spices, self.spices)

    @property
    def missing(self) -> Items:
        """The ingredients and spices that it still needs."""
        wanted, held = self.recipe.ingredients + self.recipe.spices, self.ingredients + self.spices
        return () if held == wanted else without(wanted, held) if held else wanted

    @property
    def wrong_ingredients(self) -> Items:
        return without(self.ingredients, self.recipe.ingredients)

    @property
    def wrong_spices(self) -> Items:
        return without(self.spices, self.recipe.spices)

    @property
    def cooking_left(self) -> int:
        return self.recipe.time - self.row

    @property
    def overcooked(self) -> bool:
        return self.row > self.recipe.time

    @property
    def fault(self) -> str | None:
        """What has ruined it, if anything. A missing spice has not: spices go on at any time."""
        if not self.plate_fits:
            return "wrong_plate"
        recipe = self.recipe
        if self.overcooked:
            return "overcooked"
        if self.ingredients != recipe.ingredients:
            if self.ingredients and self.wrong_ingredients:
                return "wrong_ingredient"
            if self.row and self.missing_ingredients:
                return "cooked_too_soon"
        if self.spices and self.spices != recipe.spices and self.wrong_spices:
            return "wrong_spice"
        return None

    @property
    def state(self) -> str:
        if self.fault:
            return RUINED
        if self.cooking_left or self.missing:
            return UNFINISHED
        return CORRECT

    @property
    def why(self) -> str:
        """Its state in a few words: what went wrong, or what it still needs."""
        if self.fault:
            return say(self.fault, dish=self)
        needs = [say("a_plate")] if self.plate is None else []
        needs += by_kind(self.missing)
        needs += [WORDS.count(self.cooking_left, "step")] if self.cooking_left else []
        return say("needs", needs=needs) if needs else say("correct")


@dataclass(slots=True)
class Order:
    """A patron's card beside a player's board, with its dish, or a VIP's two."""

    patron: Patron
    dishes: list[Dish]

    @classmethod
    def of(cls, patron: Patron) -> Self:
        return cls(patron, [Dish(recipe) for recipe in patron.card.recipes])

    @property
    def name(self) -> str:
        return self.patron.card.name

    @property
    def served(self) -> bool:
        return self.dishes[0].served

    @property
    def correct(self) -> bool:
        return all(dish.state == CORRECT for dish in self.dishes)

    @property
    def why(self) -> str:
        """The state of its first dish that is not right, in a few words."""
        return next((d for d in self.dishes if d.state != CORRECT), self.dishes[0]).why

    def snapshot(self) -> "Order":
        return Order(self.patron, [dish.copy() for dish in self.dishes])


@dataclass(slots=True)
class Board:
    """One player's board. A move names an order or a dish by its place in these lists."""

    orders: list[Order] = field(default_factory=list)
    #: The dishes of all those orders, in one row.
    dishes: list[Dish] = field(default_factory=list)
    #: The patrons who got their meal and left.
    fed: list[Patron] = field(default_factory=list)

    def take(self, order: Order) -> None:
        self.orders.append(order)
        self.dishes += order.dishes

    def finish(self, order: Order) -> None:
        self.fed.append(order.patron)
        self.orders = [other for other in self.orders if other is not order]
        self.dishes = [dish for other in self.orders for dish in other.dishes]

    def order_of(self, dish: Dish) -> Order:
        return next(order for order in self.orders if any(dish is own for own in order.dishes))
