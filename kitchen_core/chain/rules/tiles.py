"""The kit's own map tiles, drawn to the mix of roads, houses and suppliers in the real box.

`.` is empty, `#` a road and `+` a bridge. `b`, `l` and `s` supply beer, lemonade and soda. `H` and
`J` are the tile's first and second house, `g` a garden, and `p` a park.
"""

from typing import NamedTuple

from kitchen_core.copying import fixed


@fixed
class Tile(NamedTuple):
    name: str
    #: Five rows, with spaces between them.
    drawing: str
    houses: tuple[str, ...] = ()

    def rows(self, turn: int = 0) -> list[str]:
        """The drawing after so many quarter turns clockwise."""
        rows = self.drawing.split()
        for _ in range(turn):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        return rows


TILES = (
    Tile("cross-2", "HH#.. HH#.. ##### ..#.. ..#..", ("2",)),
    Tile("cross-7", "..#HH ..#HH ##### ..#.. ..#..", ("7",)),
    Tile("cross-10", "..#.. ..#.. ##### HH#.. HH#..", ("10",)),
    Tile("cross-15", "..#.. ..#.. ##### ..#HH ..#HH", ("15",)),
    Tile("cross-beer", ".b#.. ..#.. ##### ..#.. ..#.."),
    Tile("cross-lemonade-soda", "..#.. l.#.. ##### ..#.. ..#s."),
    Tile("tee-4", "..#.. ..#.. ##### .HH.. .HH..", ("4",)),
    Tile("tee-12", "HH#.. HH#.. ##### ..... .....", ("12",)),
    Tile("tee-13", "..#.. ..#.. ##### ..HH. ..HH.", ("13",)),
    Tile("tee-18-beer", "..#b. ..#.. ##### HH... HH...", ("18",)),
    Tile("tee-soda", "..#.. ..#.. ##### ....s ....."),
    Tile("tee-lemonade", "..#.. .l#.. ##### ..... ....."),
    Tile("bridge-5", "..#HH ..#HH ##+## ..#.. ..#..", ("5",)),
    Tile("bridge-beer-lemonade", ".b#.. ..#.. ##+## ..#.l ..#.."),
    Tile("corners-8", "..#HH .##HH ##.## ..##. ..#..", ("8",)),
    Tile("corners-beer", "..#.. .##.. ##b## ..##. ..#.."),
    Tile("corners-soda-beer", ".s#.. .##.. ##.## ..##b ..#.."),
    Tile("bend-16", "..#.. .###. ##.## HH... HH...", ("16",)),
    Tile("bend-lemonade", "..#.. .###. ##l## ..... ....."),
    Tile("ring-soda", "##### #s..# #...# #...# #####"),
)
