"""What a cook works out before choosing: the work in hand, the time left and the stock."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.dishes import Board, Dish
from kitchen_core.rush.rules.pieces import DEAR_SPICES, DRY_GOODS, SPICES, Items, Stock, lacking
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.rules.timers import Timer

#: The work of a dish that can never be finished.
HOPELESS = 99


class Needs(NamedTuple):
    """What some dishes still need. `plates` are the sizes that they ask for and lack."""

    ingredients: Items = ()
    spices: Items = ()
    plates: Items = ()
    cooking: int = 0


_NOTHING = Needs()


class Plan:
    """One cook's sums at one moment. Work is counted in actions."""

    def __init__(self, kitchen: Kitchen, seat: int, ready: list[Timer], delay: int) -> None:
        self.kitchen = kitchen
        self.seat = seat
        self.board = kitchen.boards[seat]
        self.ready = ready
        self.actions = kitchen.actions_left(seat, delay)
        self.rooms = kitchen.open_rooms
        #: The stock that will be left once the other cooks have taken what they need.
        self.spare = _spare(kitchen, self.board, self.rooms)
        self._third_room = kitchen.rules.has("third_room")
        self._shopping = kitchen.rules.has("shopping")
        #: The dishes that are still worth working on, by their place on the board.
        self.open = {i: dish for i, dish in enumerate(self.board.dishes) if self._can_finish(dish)}
        self.needs = needs_of(self.open.values())
        #: What must be bought before those dishes can be finished.
        self.short = self._to_buy(self.needs)
        self.work = self._work_for(self.needs, self.short)

    @property
    def slack(self) -> int:
        """The actions left over once the work in hand is done."""
        return self.actions - self.work

    def has_room(self, station: str) -> bool:
        return self.kitchen.has_room(station, self.ready)

    def extra_work(self, card: PatronCard) -> int:
        """The actions that one more order would add, that of taking it included."""
        ingredients, spices, plates, cooking = self.needs
        kitchen, clean = self.kitchen, self.kitchen.clean.copy()
        for recipe in card.recipes:
            ingredients += recipe.ingredients
            spices += recipe.spices
            cooking += recipe.time
            sizes = kitchen.plates_for(recipe.plate)
            if size := next(filter(clean.get, sizes), None):
                clean[size] -= 1
            elif self._can_wash(sizes, plates[len(self.needs.plates) :]):
                plates += (recipe.plate,)
            else:
                return HOPELESS
        needs = Needs(ingredients, spices, plates, cooking)
        short = self._to_buy(needs)
        for item in short:
            if short.count(item) > self._for_sale(item):
                return HOPELESS
        return 1 + self._work_for(needs, short) - self.work

    def _to_buy(self, needs: Needs) -> Items:
        """The pieces that these needs run short of, each as often as it is short."""
        left, short = self.spare.copy(), []
        for item in needs.ingredients + needs.spices:
            left[item] -= 1
            if left[item] < 0:
                short.append(item)
        return tuple(short)

    def _work_for(self, needs: Needs, short: Items) -> int:
        ingredients, spices, plates, work = needs
        if plates:
            work += ceil(len(plates) / self.kitchen.limits.wash)
        if ingredients:
            work += self._storeroom_visits(ingredients, short)
        if short and self._shopping:
            work += self._trips_for(short)
        return work + bool(spices)

    def _trips_for(self, short: Items) -> int:
        rules, spices = self.kitchen.rules, [item for item in short if item in SPICES]
        dear = sum(spice in DEAR_SPICES for spice in spices)
        crates = len(set(short) - set(spices))
        cheap = len(spices) - dear
        return crates + ceil(dear / rules.buy_dear_spices) + ceil(cheap / rules.buy_cheap_spices)

    def _storeroom_visits(self, ingredients: Items, short: Items) -> int:
        fresh = ingredients
        if self._third_room:
            fresh = _all_but(ingredients, DRY_GOODS)
        for_dry_goods = int(len(fresh) < len(ingredients))
        if not fresh:
            return for_dry_goods
        # What must be bought anyway can be put in whichever room suits.
        stocked = _all_but(fresh, short) if short else fresh
        first, second = self.kitchen.storerooms[:2]
        both = 1 in self.rooms and lacking(first, stocked) and lacking(second, stocked)
        return for_dry_goods + (2 if both else 1)

    def _can_wash(self, sizes: Items, also_wanted: Items) -> bool:
        """Whether the sink holds one of these sizes that no other dish is waiting for."""
        wanted = self.kitchen.plates_wanted + also_wanted
        return sum(self.kitchen.washable(size) - wanted.count(size) for size in sizes) > 0

    def _for_sale(self, item: str) -> int:
        return self.kitchen.on_sale(item) if self._shopping else 0

    def _can_finish(self, dish: Dish) -> bool:
        if dish.served or not ((missing := dish.missing) or dish.cooking_left) or dish.fault:
            return False
        kitchen = self.kitchen
        if not dish.plate:
            sizes = kitchen.plates_for(dish.recipe.plate)
            if not any(kitchen.clean[size] + kitchen.washable(size) for size in sizes):
                return False
        plenty = lacking(self.spare, missing) is None
        return plenty or all(missing.count(item) <= self._obtainable(item) for item in missing)

    def _obtainable(self, item: str) -> int:
        stock = self.kitchen.spice_bag.get(item, 0) + self._for_sale(item)
        return stock + sum(self.kitchen.storerooms[room].get(item, 0) for room in self.rooms)


def _spare(kitchen: Kitchen, own: Board, rooms: list[int]) -> Stock:
    spare = kitchen.spice_bag | kitchen.storerooms[rooms[0]]
    for room in rooms[1:]:
        for item, count in kitchen.storerooms[room].items():
            spare[item] = spare.get(item, 0) + count
    for board in kitchen.boards:
        if board is not own:
            for dish in board.dishes:
                for item in dish.missing:
                    spare[item] -= 1
    return spare


@lru_cache(maxsize=4096)
def _all_but(items: Items, kinds: Items) -> Items:
    return tuple(item for item in items if item not in kinds)


def needs_of(dishes: Iterable[Dish]) -> Needs:
    ingredients, spices, plates, cooking = _NOTHING
    for dish in dishes:
        ingredients += dish.missing_ingredients
        spices += dish.missing_spices
        plates += () if dish.plate else (dish.recipe.plate,)
        cooking += dish.cooking_left
    return Needs(ingredients, spices, plates, cooking)
