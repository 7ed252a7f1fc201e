"""Set-up, step by step: the map, and beside it the pieces that the step is about."""

from collections import Counter
from collections.abc import Sequence

from kitchen_core.chain import View
from kitchen_core.chain.rules.box import Contents
from kitchen_core.chain.rules.grid import rectangle
from kitchen_core.chain.rules.labels import card_text, milestone_text, reserve_text
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.words import WORDS, item_name
from kitchen_core.words import capital
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.chain import panels, placing
from kitchen_ui.boards.chain.art import TINTS, badge, icon, portrait, say, thumbnail
from kitchen_ui.boards.chain.company import cells, chip
from kitchen_ui.boards.chain.layout import lay_out
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import DASHES, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Icon, Scene

_ON_THE_MAP = ("map", "first_restaurants")


def draw(sight: Sight[View], laid: Sequence[str]) -> Scene:
    view = sight.view
    step = laid[-1] if laid else "map"

    def panel(scene: Scene, x: float, y: float, w: float) -> float:
        shelf = _Shelf(scene, view, sight.names, x, y, w)
        if module := next((each for each in view.box.modules if each.name == step), None):
            shelf.module(module)
        else:
            getattr(shelf, step)()
        return shelf.y

    scene, area = lay_out(
        view, sight.narrow, panel, step in _ON_THE_MAP, phases=False, zoomable=False
    )
    town_map = TownMap(scene, view, area)
    town_map.draw()
    if step == "first_restaurants" and isinstance(view.decision, Placing):
        town_map.dots(placing.coverable(view.decision))
    return scene


class _Shelf:
    """A panel that fills downwards. It has a method for each step of the base game, by its id."""

    def __init__(
        self, scene: Scene, view: View, names: Sequence[str], x: float, y: float, w: float
    ) -> None:
        self.scene, self.view, self.names = scene, view, names
        self.x, self.y, self.w = x, y, w

    def map(self) -> None:
        self.y = panels.legend(self.scene, self.x, self.y, self.w)

    def bank(self) -> None:
        self._heading(say("setup.bank", players=len(self.view.chains)))
        self.scene.icon(icon("bank"), self.x + 60, self.y + 50, 96)
        self.scene.text(
            self.x + 130, self.y + 54, say("dollars", amount=self.view.bank), 48, bold=True
        )
        self.y += 110

    def tray(self) -> None:
        self._heading(say("setup.tray"))
        cards = self.view.tray
        tall = min(42, 560 / -(-len(cards) // 3) - 4)
        for card, area in zip(cards, cells(len(cards), self.x, self.y, self.w, tall), strict=True):
            chip(self.scene, self.view, card, area, cards[card])
            self.y = area.bottom

    def campaigns(self) -> None:
        self._heading(say("setup.campaigns"))
        scene, pieces = self.scene, self.view.box.pieces.values()
        for piece, area in zip(pieces, cells(len(pieces), self.x, self.y, self.w, 62), strict=True):
            scene.box(*area, 7, fill=TINTS["marketing"], stroke=DASHES, width=1)
            title = say("setup.piece", medium=piece.medium, number=piece.number)
            scene.text(area.x + 6, area.y + 12, title, 12, width=area.w - 8)
            scene.icon(icon(piece.medium), area.x + 24, area.y + 40, 32)
            for dx, dy in rectangle(*piece.size) if piece.size else ():
                left, top = area.x + 48 + 13 * dx, area.y + 27 + 13 * dy
                scene.box(left, top, 13, 13, fill=WHITE, stroke=SOFT_INK, width=1)
            self.y = area.bottom

    def buildings(self) -> None:
        view = self.view
        self._heading(say("setup.buildings"))
        self._row(icon("house"), say("setup.new_houses", numbers=view.new_houses))
        self._row(icon("flowers"), say("setup.gardens", count=view.gardens))
        self._heading(say("setup.goods"))
        for item in view.box.goods:
            self._row(icon(item), capital(item_name(item)))

    def milestone_list(self) -> None:
        self.y = panels.milestone_cards(self.scene, self.view, "", self.x, self.y, self.w)

    def module(self, module: Contents) -> None:
        view, players = self.view, len(self.view.chains)
        self.y = self.scene.text(
            self.x, self.y + 12, WORDS.say(f"setup.{module.name}.title"), 14, bold=True
        )
        for card in module.employees(players):
            does, count = card_text(card, view.rules), view.tray[card.id]
            self._row(portrait(card), say("setup.card", card=card.id, count=count, does=does))
        for good in module.goods:
            self._row(icon(good.name), capital(item_name(good.name)))
        for medium, count in Counter(piece.medium for piece in module.pieces).items():
            self._row(icon(medium), say("setup.pieces", medium=medium, count=count))
        if module.replaces_milestones:
            self.milestone_list()
        else:
            for milestone in module.milestones(view.rules):
                earn, gives = milestone_text(milestone.id, view.rules)
                how = say("how", earn=earn, gives=gives)
                self._row(icon("trophy"), say("about_milestone", milestone=milestone.id, text=how))
            for name, last in module.deadlines.items():
                until = say("until", round=last)
                self._row(icon("hourglass"), say("about_milestone", milestone=name, text=until))
        if module.reserves(view.rules, ()):
            self.reserves()
        if module.layouts:
            self.chains()
        if tiles := list(module.tiles(players)):
            for tile, area in zip(
                tiles, cells(len(tiles), self.x, self.y, self.w, 110), strict=True
            ):
                self.scene.icon(thumbnail(tile), *area.centre, 120)
                self.y = area.bottom

    def chains(self) -> None:
        self._heading(say("setup.chains"))
        rules = self.view.rules
        facts = {"restaurants": rules.restaurants, "cash": rules.starting_cash}
        for seat, name in enumerate(self.names[: len(self.view.chains)]):
            self._row(seat, say("setup.start", name=name, **facts))

    def turn_order(self) -> None:
        self._heading(say("setup.turn_order"))
        for position, seat in enumerate(self.view.order, 1):
            self._row(seat, say("setup.place", position=position, name=self.names[seat]))

    def first_restaurants(self) -> None:
        self._heading(say("setup.first_restaurants"))
        self.turn_order()

    def reserves(self) -> None:
        self._heading(say("setup.reserves"))
        for card in self.view.box.reserves:
            self._row(icon("reserves"), reserve_text(card))

    def _heading(self, title: str) -> None:
        self.y = self.scene.text(self.x, self.y + 12, title, 14, bold=True, width=self.w, lines=3)

    def _row(self, picture: Icon | int, text: str) -> None:
        """A picture, or a seat's badge, with its words."""
        scene, x, y = self.scene, self.x, self.y
        rows = len(lettering.wrapped(text, self.w - 50, 14, False, 5))
        middle = y + max(20, 8.5 * rows)
        if isinstance(picture, Icon):
            scene.icon(picture, x + 20, middle, 36)
        else:
            badge(scene, picture, x + 20, middle, 15)
        scene.text(x + 48, middle - 8.4 * (rows - 1), text, 14, width=self.w - 50, lines=5)
        self.y = 2 * middle - y + 6
