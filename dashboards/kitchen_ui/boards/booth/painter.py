"""Paints the table: the kiosks, the Market and the dice tray."""

from collections.abc import Sequence

from kitchen_core import Move
from kitchen_core.booth import (
    Boost,
    Buy,
    Charge,
    Keep,
    NoSwap,
    Offer,
    Pass,
    Reroll,
    Roll,
    Take,
    Upgrade,
)
from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.state import BUYING, View
from kitchen_core.booth.words import upgrade_title
from kitchen_core.game import you
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.booth import art, faces, show
from kitchen_ui.boards.booth.art import icon, say
from kitchen_ui.boards.booth.dice import draw_dice
from kitchen_ui.boards.booth.layout import Layout
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.lettering import width_of
from kitchen_ui.drawing.palette import COIN, GLOW, INK, SEAT_MARKS, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene, Tap

#: The moves that are buttons in the tray, by the name of their tap, and their keys.
BUTTONS: dict[str, tuple[Move, str]] = {
    "roll_one": (Roll(1), "r"),
    "roll_two": (Roll(2), "t"),
    "keep": (Keep(), "k"),
    "reroll": (Reroll(), "r"),
    "boost": (Boost(), "f"),
    "no_swap": (NoSwap(), "x"),
    "pass": (Pass(), "x"),
}


class Painter:
    """One drawing of the table. `laid` names the set-up steps done, if it is still being laid."""

    def __init__(
        self,
        sight: Sight[View],
        picked: Tap = (),
        with_odds: bool = False,
        laid: Sequence[str] | None = None,
    ) -> None:
        self.sight, self.picked, self.with_odds, self.laid = sight, picked, with_odds, laid
        self.view = sight.view
        self.layout = Layout(self.view, sight.seat, sight.narrow)
        self.legal = sight.moves if sight.may_act else []
        self.scene = Scene(self.layout.width, self.layout.height, self._summary())
        self._pointed: list[Area] = []

    def paint(self) -> Scene:
        self._backdrop()
        self._market()
        self._tray()
        for seat in self.layout.kiosks:
            self._kiosk(seat)
        show.act_out(self.scene, self.sight, self.layout)
        for area in self._pointed:
            self.scene.glow(*area, 7)
        return self.scene

    def _summary(self) -> str:
        booths = (
            say("summary", who=name, coins=booth.coins, upgrades=len(booth.upgrades))
            for name, booth in zip(self.sight.names, self.view.booths, strict=False)
        )
        return " ".join(booths)

    def _shows(self, step: str, area: Area | None = None) -> bool:
        """Whether a set-up step is done. The latest is pointed at."""
        if self.laid and self.laid[-1] == step and area:
            self._pointed.append(area)
        return self.laid is None or step in self.laid

    def _spot(self, area: Area, label: str, tap: Tap, move: Move | None, key: str = "") -> None:
        self.scene.spot(*area, label, tap, key)
        if move is not None and move == self.sight.hint:
            self._pointed.append(area)
        if tap == self.picked:
            self.scene.box(*area.inset(-2, -2, -2, -2), 8, stroke=INK, width=3)

    def _backdrop(self) -> None:
        scene, kerb = self.scene, self.layout.market.y - 16
        scene.box(0, 0, scene.width, scene.height, 14, fill=art.PAVEMENT)
        scene.box(0, 0, scene.width, kerb, 14, fill=art.SKY)
        if not self.sight.narrow:
            scene.box(0, kerb - 14, scene.width, 20, fill=art.KERB)
        if self.sight.players == 2 and not self.sight.narrow:
            for x, y, size in (48, 36, 70), (130, 26, 44), (968, 34, 62):
                scene.icon(icon("cloud"), x, y, size)
            for x, size in (52, 92), (124, 64), (902, 70), (974, 88):
                scene.icon(icon("tree"), x, kerb + 2 - size / 2, size)

    def _market(self) -> None:
        scene, view, area = self.scene, self.view, self.layout.market
        narrow, level = self.sight.narrow, area.y + 16
        scene.box(*area, 10, fill=art.WOOD, stroke=art.DARK_WOOD, width=2)
        scene.box(area.x, area.y, area.w, 27, 10, fill=art.DARK_WOOD)
        scene.text(area.x + 12, level - 2, say("market"), 16, WHITE, bold=True, width=63)
        if not narrow:
            scene.text(
                area.x + 78, level - 1, say("market_note"), 12, "#f3e3c6", width=area.w - 270
            )
        x, y = self.layout.deck
        deck = Area(x - 66, y - 12, 80, 22)
        self._shows("kids", deck)
        if self._shows("deck", deck):
            dealt = 0 if self._shows("market") else sum(view.market.values())
            count = say("deck", cards=view.deck_size + dealt)
            scene.text(x - 13, y - 1, count, 12, WHITE, align="right", width=60)
            for offset in (2, 0) if view.deck_size else ():
                scene.box(x - 7 + offset, y - 11 + offset, 15, 19, 3, fill="#e2574c", stroke=WHITE)
        for slot in self.layout.slots:
            scene.box(*slot.inset(2, 2, 2, 2), 6, fill="#a97140", stroke=art.DARK_WOOD, dashed=True)
        if not self._shows("market", area):
            return
        if self.laid is None and not self.sight.watching:
            switch = Area(area.x + (76 if narrow else area.w - 190), area.y + 2, 84, 23)
            label = say("hide_odds" if self.with_odds else "show_odds")
            scene.box(*switch, 11, fill=COIN if self.with_odds else "#f3e3c6")
            scene.text(*switch.centre, label, 12, bold=True, align="center")
            scene.spot(*switch, label, ("odds",), "o")
        notes = self._odds_notes() if self.with_odds else {}
        shopping = bool(self.legal) and view.stage == BUYING
        for name, pile in self.layout.piles.items():
            card, left = view.catalogue.products[name], view.market[name]
            dear = shopping and Buy(name) not in self.legal
            with scene.piece(f"pile {name}", pile.x, pile.y, start=self.layout.deck):
                faces.for_sale(scene, pile, card, left, dear=dear, note=notes.get(name, ""))
            facts = {"name": name, "price": card.cost, "left": left}
            label = say("buy" if Buy(name) in self.legal else "on_sale", **facts)
            self._spot(pile, f"{label} {faces.spoken(card)}", ("market", name), Buy(name))
            scene.cards.append((name, pile))

    def _odds_notes(self) -> dict[str, str]:
        small = self.sight.narrow or len(self.layout.piles) > 12
        rows = odds.card_odds(self.view, self.sight.seat)
        return {row.card.name: _odds_note(row, small) for row in rows}

    def _tray(self) -> None:
        scene, area, narrow = self.scene, self.layout.tray, self.sight.narrow
        x, y = self.layout.bank
        scene.box(*area, 10, fill=art.FELT, stroke=art.DARK_WOOD, width=3)
        if self._shows("bank", Area(x - 18, y - 14, 70 if narrow else 170, 30)):
            scene.icon(icon("bank"), x, y - narrow, 22 if narrow else 32)
            scene.text(
                x + (14 if narrow else 22), y, say("bank"), 12 if narrow else 15, WHITE, bold=True
            )
            if not narrow:
                scene.icon(icon("coins"), area.right - 28, y, 32)
        if not self._shows("first", area):
            return
        offered = [(name, move, key) for name, (move, key) in BUTTONS.items() if move in self.legal]
        draw_dice(scene, self.sight, area, crowded=len(offered) > 1)
        if narrow:
            room = area.inset(150 if len(offered) > 1 else 232, 7, 7, 7)
            places = room.cells(len(offered), len(offered), 4)
        else:
            tall = 34 if len(offered) > 2 else 42
            room = Area(area.x + 10, area.bottom - 6 - len(offered) * (tall + 4), area.w - 20, tall)
            places = [room._replace(y=room.y + row * (tall + 4)) for row in range(len(offered))]
        for (name, move, key), place in zip(offered, places, strict=False):
            label, quiet = (
                self.sight.describe(move),
                name in ("pass", "no_swap") and len(self.legal) > 1,
            )
            scene.box(*place, 9, fill=WHITE if quiet else GLOW, stroke=INK, width=1.5)
            size = 13 if (narrow and len(offered) > 1) or len(label) > 18 else 16
            rows = 1 + (width_of(label, size, True) > place.w - 6)
            middle, level = place.centre[0], place.centre[1] - (rows - 1) * size * 0.6
            scene.text(
                middle, level, label, size, bold=True, align="center", width=place.w - 6, lines=2
            )
            self._spot(place, label, ("do", name), move, key)

    def _kiosk(self, seat: int) -> None:
        scene, view, area = self.scene, self.view, self.layout.kiosks[seat]
        booth, name = view.booths[seat], self.sight.names[seat]
        rolling = seat == view.roller and not self.sight.over and self._shows("first")
        active = rolling or seat in view.winners
        scene.box(*area, 8, fill=art.WALL, stroke=SEATS[seat], width=4 if active else 1.5)
        scene.box(area.x + 2, area.bottom - 20, area.w - 4, 18, 6, fill=art.COUNTER)
        art.awning(scene, Area(area.x, area.y, area.w, 30), SEATS[seat], 40 if area.w > 600 else 26)
        title = say("my_booth") if name == you() and area.w > 300 else name
        sign = Area(
            area.x + 6, area.y + 5, min(width_of(title, 15, True), 90) + 36 + 24 * active, 26
        )
        scene.box(*sign, 13, fill=WHITE, stroke=SEATS[seat], width=2)
        scene.disc(sign.x + 13, sign.centre[1], 10, fill=SEATS[seat])
        scene.text(
            sign.x + 13, sign.y + 13.5, SEAT_MARKS[seat], 13, WHITE, bold=True, align="center"
        )
        scene.text(sign.x + 28, sign.y + 13.5, title, 15, bold=True, width=91)
        x, y = sign.right - 17, sign.centre[1]
        if seat in view.winners:
            scene.icon(icon("trophy"), x, y, 20)
        elif active:
            scene.shape(
                [(x - 7, y), (x + 6, y - 7), (x + 6, y + 7)], fill=GLOW, stroke=INK, width=1.5
            )
        if tag := self.layout.tags.get(seat):
            scene.box(*tag, 8, fill=SEATS[seat], stroke=INK, width=3 if active else 0)
            text = say(
                "tag", who=name, upgrades=len(booth.upgrades), goal=self.sight.rules.upgrades_to_win
            )
            scene.text(tag.centre[0], tag.y + 11, text, 13, WHITE, bold=True, align="center")
        for purse in dict.fromkeys((self.layout.till(seat), self.layout.purse(seat))):
            if self._shows("coins", purse):
                show.purse(scene, purse, booth.coins)
        self._upgrades(seat)
        for product, place in self.layout.cards[seat].items():
            if self._shows("starters", place):
                self._owned(seat, product, place)
        if Charge(seat) in self.legal:
            self._spot(area, say("charge", who=name), ("rival", seat), Charge(seat))

    def _owned(self, seat: int, name: str, area: Area) -> None:
        view, booth = self.view, self.view.booths[seat]
        card, mine = view.catalogue.products[name], seat == self.sight.seat
        faces.owned(self.scene, area, card, booth.cards[name], view.catalogue.works(card, booth))
        move = Offer(name) if mine else Take(seat, name)
        facts = {"who": self.sight.names[seat], "copies": booth.cards[name], "name": name}
        label = say(("give" if mine else "take") if move in self.legal else "owns", **facts)
        self._spot(area, f"{label} {faces.spoken(card)}", ("card", seat, name), move)
        self.scene.cards.append((name, area))
        if mine and view.offered == name and view.roller == seat:
            self.scene.box(*area.inset(-2, -2, -2, -2), 8, stroke=INK, width=3, dashed=True)

    def _upgrades(self, seat: int) -> None:
        view, rules, mine = self.view, self.sight.rules, seat == self.sight.seat
        places, booth = self.layout.upgrades(seat), view.booths[seat]
        first, last = places[0], places[-1]
        rack = Area(first.x, first.y, last.right - first.x, last.bottom - first.y)
        if not self._shows("upgrades", rack):
            return
        if not mine:
            self.scene.box(*rack.inset(-3, -2, -3, -2), 8, fill=WHITE, stroke=SEATS[seat])
        for (name, price), area in zip(view.catalogue.prices.items(), places, strict=True):
            move, bought = Upgrade(name), name in booth.upgrades
            on_offer = mine and move in self.legal
            faces.upgrade(self.scene, area, name, rules, None if bought else price, on_offer)
            if mine or bought:
                state = "upgrade_owned" if bought else "upgrade_buy" if on_offer else "upgrade_dear"
                label = say(
                    state, name=upgrade_title(name), price=price, who=self.sight.names[seat]
                )
                label += f" {faces.upgrade_effect(name, rules)}."
                self._spot(area, label, ("upgrade", seat, name), move if mine else None)
        if mine:
            self._extra_income(self.layout.purse(seat))

    def _extra_income(self, purse: Area) -> None:
        title = upgrade_title("extra_income")
        full = f"{title} · {faces.upgrade_effect('extra_income', self.sight.rules)}"
        text = title if self.sight.narrow else full
        width = width_of(text, 12) + 36
        area = Area(purse.x - width - 6, purse.y, width, purse.h)
        self.scene.box(*area, 13, fill="#ffe9a8", stroke=SOFT_INK)
        self.scene.icon(icon("extra_income"), area.x + 15, area.centre[1], 20)
        self.scene.text(area.x + 28, area.centre[1] + 0.5, text, 12)
        self._spot(area, full, ("upgrade", self.sight.seat, "extra_income"), None)


def _odds_note(row: odds.CardOdds, small: bool) -> str:
    if row.payback is None:
        return row.idle
    rounds = max(1, round(row.payback))
    return say("odds_small" if small else "odds_large", income=float(row.income), count=rounds)
