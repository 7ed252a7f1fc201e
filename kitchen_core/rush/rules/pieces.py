"""What comes in the box, and the names of the places on the board."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from kitchen_core import lists

INGREDIENTS = ("cheese", "bread", "pasta", "salad", "meat", "vegetable")
#: Once there is a third storeroom, these are kept in it and nowhere else.
DRY_GOODS = ("bread", "pasta")
CHEAP_SPICES = ("salt", "pepper", "herbs")
DEAR_SPICES = ("curry", "saffron")
SPICES = CHEAP_SPICES + DEAR_SPICES
#: Smallest first.
PLATES = ("small", "medium", "large", "extra_large")

IN_THE_BOX = {
    **{"cheese": 15, "bread": 15, "pasta": 15, "salad": 15, "meat": 24, "vegetable": 24},
    **{"salt": 12, "pepper": 12, "herbs": 12, "curry": 10, "saffron": 10},
}

#: A dish starts in row 0 of its cook's board and goes down one row at each visit to the stove.
LAST_ROW = 3

STOREROOMS = ("store1", "store2", "store3")


#: Ingredients, spices or plates. One that is there twice is named twice.
Items = tuple[str, ...]
#: How many there are of each ingredient, spice or plate in one place.
Stock = dict[str, int]
#: What one visit takes: for each piece, the dish that it goes on and what it is.
Picks = tuple[tuple[int, str], ...]

T = TypeVar("T")


without = lru_cache(maxsize=4096)(lists.without)


def shelf_of(spice: str) -> Items:
    """The spices that may share a basket with this one."""
    return CHEAP_SPICES if spice in CHEAP_SPICES else DEAR_SPICES


def lacking(stock: Stock, items: Items) -> str | None:
    """The first of `items` that `stock` has too few of."""
    for item in items:
        if items.count(item) > stock.get(item, 0):
            return item
    return None


def item_at(items: Sequence[T], index: object) -> T | None:
    """`items[index]`, or None for anything that is not a place in `items`."""
    return items[index] if type(index) is int and 0 <= index < len(items) else None
