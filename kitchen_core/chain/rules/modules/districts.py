"""New Districts: five more tiles, two of them with apartments. The drawings are the kit's own."""

from collections.abc import Iterable

from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.tiles import Tile
from kitchen_core.chain.rules.town import Town

DISTRICTS = (
    Tile("three-lemonades", ".l#.. .###l ##.## .###. ..#l."),
    Tile("houses-21-22", "HH... HH... ##### ...JJ ...JJ", ("21", "22")),
    Tile("house-25", "..HH. ..HH. ..gg. ..#.. ..#..", ("25",)),
    Tile("apartment-pi", "..#.. .HHH. #HHH# .HHH. ..#..", ("Pi",)),
    Tile("apartment-9¾", "##### #HHH# #HHH# #HHH. ###..", ("9¾",)),
)
#: Where each apartment comes among the numbered houses.
APARTMENTS = {"Pi": 3.14, "9¾": 9.75}


def mark_apartments(town: Town) -> None:
    for name, number in APARTMENTS.items():
        if house := town.houses.get(name):
            house.kind, house.number = "apartment", number
            town.add_house(house)


class Districts(Module):
    name = "districts"

    def tiles(self, players: int) -> Iterable[Tile]:
        return DISTRICTS

    def map_laid(self, town: Town) -> None:
        mark_apartments(town)
