"""Where everything stands, on a laptop and on a phone."""

from math import ceil

from kitchen_core.booth.rules.state import View
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Point

_GAP = 4
#: On a phone, a booth with no more kinds than this has room to name them.
_FEW = 4


class Layout:
    """The viewer's booth is at the bottom. Rivals go clockwise, so the top left plays next."""

    def __init__(self, view: View, seat: int, narrow: bool) -> None:
        self.narrow, self.seat = narrow, seat
        players, products = len(view.booths), view.catalogue.products
        rivals = [(seat + step) % players for step in range(1, players)]
        on_sale = [name for name in products if name in view.market]
        self.width, self.height = 1024.0, 650.0
        self.kiosks: dict[int, Area] = {}
        #: On a phone, several rivals' kiosks go last, and these stand in for them at the top.
        self.tags: dict[int, Area] = {}
        if narrow:
            piles = self._on_a_phone(view, rivals, len(on_sale))
        else:
            piles = self._on_a_laptop(rivals, len(on_sale))
        self.deck: Point = (self.market.right - 20, self.market.y + 15)
        self.slots = piles
        self.piles = dict(zip(on_sale, piles, strict=False))
        self.cards = {
            each: self._shelve(each, [name for name in products if name in booth.cards])
            for each, booth in enumerate(view.booths)
        }

    def _on_a_laptop(self, rivals: list[int], piles: int) -> list[Area]:
        self.market, self.tray = Area(8, 174, 806, 268), Area(822, 174, 194, 268)
        self.bank: Point = (self.tray.x + 26, self.tray.y + 21)
        span = min(1008, 680 * len(rivals))
        street = Area(512 - span / 2, 8, span, 160).cells(len(rivals), len(rivals), 8)
        self.kiosks = dict(zip(rivals, street, strict=True)) | {self.seat: Area(8, 448, 1008, 196)}
        rows = 2 if piles <= 12 else 3
        across = max(6, ceil(piles / rows))
        return self.market.inset(7, 32, 9, 8).cells(across * rows, across, 6)

    def _on_a_phone(self, view: View, rivals: list[int], piles: int) -> list[Area]:
        self.width, self.height = 390, _GAP

        def strip(height: float) -> Area:
            self.height += height + _GAP
            return Area(4, self.height - height - _GAP, 382, height)

        def kiosk(seat: int, bare: int, row: int, across: int) -> None:
            rows = max(1, ceil(len(view.booths[seat].cards) / across))
            self.kiosks[seat] = strip(bare + row * rows)

        if len(rivals) == 1:
            kiosk(rivals[0], 44, 46, 8)
        else:
            tags = strip(48).cells(len(rivals), len(rivals), _GAP)
            self.tags = dict(zip(rivals, tags, strict=True))
        rows = max(1, ceil(piles / 4))
        self.market, self.tray = strip(32 + 85 * rows), strip(62)
        self.bank = (self.market.x + 200, self.market.y + 15)
        kiosk(self.seat, 98, 48, 8)
        for rival in self.tags:
            kiosk(rival, 44, 46, 8)
        return self.market.inset(5, 31, 6, 6).cells(4 * rows, 4, 5)

    def till(self, seat: int) -> Area:
        """Where a kiosk shows its coins."""
        kiosk = self.kiosks[seat]
        return Area(kiosk.right - 72, kiosk.y + 5, 66, 26)

    def purse(self, seat: int) -> Area:
        """Where a seat's coins fly from and to."""
        if tag := self.tags.get(seat):
            return Area(tag.centre[0] - 33, tag.y + 20, 66, 26)
        return self.till(seat)

    def upgrades(self, seat: int) -> list[Area]:
        """Six places for the Upgrades on sale."""
        kiosk = self.kiosks[seat]
        if seat == self.seat and self.narrow:
            return Area(kiosk.x + 6, kiosk.bottom - 54, kiosk.w - 12, 48).cells(6, 6, _GAP)
        if seat == self.seat:
            return Area(kiosk.right - 456, kiosk.y + 39, 450, 150).cells(6, 3, 5)
        if self._is_wide(seat):
            return Area(kiosk.right - 246, kiosk.y + 6, 168, 25).cells(6, 6, 3)
        return Area(kiosk.x + 6, kiosk.y + 35, 153, 23).cells(6, 6, 3)

    def _is_wide(self, seat: int) -> bool:
        return self.kiosks[seat].w > 370

    def _shelve(self, seat: int, names: list[str]) -> dict[str, Area]:
        kiosk = self.kiosks[seat]
        if seat == self.seat:
            shelf = kiosk.inset(6, 38, 6, 60) if self.narrow else kiosk.inset(7, 39, 464, 7)
        else:
            shelf = kiosk.inset(5, 38 if self._is_wide(seat) else 62, 5, 6)

        if self.narrow and len(names) <= _FEW:
            return dict(zip(names, shelf.cells(max(2, len(names)), _FEW, _GAP), strict=False))

        def card_size(down: int) -> tuple[float, float]:
            across = max(1, ceil(len(names) / down))
            height = min((shelf.h + _GAP) / down - _GAP, 150)
            width = min((shelf.w + _GAP) / across - _GAP, 104, max(52, height * 1.25))
            return width, min(height, width * 1.6)

        down = max(range(1, 8), key=lambda rows: min(card_size(rows)[0] * 1.1, card_size(rows)[1]))
        (width, height), across = card_size(down), max(1, ceil(len(names) / down))
        return {
            name: Area(
                round(shelf.x + index % across * (width + _GAP), 1),
                round(shelf.y + index // across * (height + _GAP), 1),
                round(width, 1),
                round(height, 1),
            )
            for index, name in enumerate(names)
        }
