"""The Dinnertime sandbox. It doubles as the companion for a real table."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

import htpy as h

from kitchen_core import BadInput
from kitchen_core.chain import Dinner, Game, Rules, dinnertime
from kitchen_core.chain.rules.cards import ITEMS
from kitchen_core.chain.rules.grid import Square, squares_of
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.words import WORDS, card_name, house_name, item_name, milestone_name
from kitchen_ui.boards import seating
from kitchen_ui.boards.chain import dinner, limits, map_tools, sandbox_game
from kitchen_ui.boards.chain.layout import lay_out
from kitchen_ui.boards.chain.sketch import LOWEST, MOST, NUMBERS, Sketch
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.boards.companion import Companion
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, card, seat_badge, select, stage, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.thing import SANDBOX
from kitchen_ui.page.visit import Visit

say = WORDS.under("sandbox").say

#: The cards and milestones that bear on Dinnertime, where the game has them.
_COUNTED = ("waitress", "fry_chef")
_SWITCHED = (
    "cfo",
    "local_manager",
    "night_shift_manager",
    "b_movie_star",
    "c_movie_star",
    "d_movie_star",
)
_MILESTONES = (
    "burger_marketed",
    "pizza_marketed",
    "drink_marketed",
    "waitress_played",
    "ketchup",
    "marketeer_used",
)


class Sandbox(Companion[Sketch]):
    kind = SANDBOX
    is_dealt = True

    def __init__(self, visit: Visit) -> None:
        place = visit.place
        self._rules, self._players = cast(Rules, place.rules), place.players
        self._names = Game.seat_names[: self._players]
        self._tool, self._seat = "look", 0
        #: The restaurant that is being moved, by its place among the marks.
        self._moving: int | None = None
        self._laid: tuple[Sketch, State] | None = None
        super().__init__(visit)
        self._house = next(iter(self._state.town.houses), "")

    def blank(self) -> Sketch:
        return Sketch.example(self._rules, self._players, self.place.seed or 0)

    def read(self, text: str, place: Place) -> Sketch:
        return Sketch.from_json(text, cast(Rules, place.rules), place.players)

    def carried(self, sketch: Sketch, old: Place, /) -> Sketch:
        return sketch.under(self._rules, self._players)

    @property
    def _state(self) -> State:
        sketch = self.sheet
        if self._laid is None or self._laid[0] is not sketch:
            self._laid, self._moving = (sketch, sketch.state(self._rules)), None
        return self._laid[1]

    def render(self) -> h.Node:
        state, meal = self._state, dinnertime(self._state)
        tools = {}
        for tool in map_tools.tools(state):
            kind, _, seat = tool.partition(" ")
            tools[tool] = say(f"tools.{kind}", name=self._names[int(seat or 0)])
        choosing = "_choosing" in self.visit.address
        broken = [breach.text for breach in limits.breaches(self.sheet, state)]
        return h.div(".split.at-table.chain-sandbox")[
            seating.table_styles(),
            styles(Path(__file__).with_name("sandbox.css")),
            h.div(".stack")[
                h.div(".row.spread")[
                    h.h1[say("title")],
                    sandbox_game.opener(self.place, choosing),
                    choosing and sandbox_game.panel(self.place),
                    h.div(".tool")[select(say("tool"), tools, self._tool, "tool")],
                ],
                bool(broken)
                and h.div(".note.bad", role="status")[
                    h.strong[say("limits.broken")], h.ul[(h.li[text] for text in broken)]
                ],
                h.p(".small.soft")[say("lead" if self._moving is None else "pick_spot")],
                stage(self._scene(state, meal)),
            ],
            h.div(".stack")[
                self._house_card(state),
                h.p(".outcome", aria_live="polite")[self._outcome(meal)],
                self._chain_card(state),
                h.div(".row")[
                    self.undo_button(),
                    button(say("serve"), "serve"),
                    button(say("clear"), "clear"),
                    button(say("reset"), "restart"),
                ],
            ],
        ]

    def _outcome(self, meal: Dinner) -> str:
        """The answer in words, between the controls: on a phone the sums scroll out of sight."""
        visit = dinner.visit_to(meal, self._house)
        return dinner.in_short(self._state, visit, self._names) if visit else ""

    def _scene(self, state: State, meal: Dinner) -> Scene:
        town = state.town

        def panel(scene: Scene, x: float, y: float, w: float) -> float:
            scene.text(x, y + 14, WORDS.say("board.forecast"), 16, bold=True)
            return dinner.explain(scene, state, meal, self._house, self._names, x, y + 42, w)

        scene, area = lay_out(state, self.visit.narrow, panel, phases=False)
        verge = map_tools.verge(state, self._tool)
        town_map = TownMap(scene, state, area, verge)
        town_map.draw(dinner.routes(meal, self._house))
        dinner.point_out(town_map, meal, self._house)
        if self._tool != "look" or self._moving is not None:
            for square in [*squares_of(town.land), *verge]:
                town_map.square_spot([square])
        else:
            town_map.house_spots()
            for index, mark in enumerate(self.sheet.marks):
                if mark.kind == "restaurant":
                    label = say("move", name=self._names[mark.seat])
                    scene.spot(*town_map.rect(mark.squares), label, ("restaurant", index))
        if self._moving is not None:
            scene.glow(*town_map.rect(self.sheet.marks[self._moving].squares), 6)
        return scene

    def _stepper(self, what: str, count: object, whose: str, *action: object) -> h.Node:
        def step(sign: str, by: int) -> h.Node:
            title = say("more" if by > 0 else "fewer", what=what, whose=whose)
            return button(sign, "step", *action, by, title=title)

        return h.div(".stepper")[h.span[what], step("−", -1), h.strong[str(count)], step("+", 1)]

    def _house_card(self, state: State) -> h.Node:
        house = state.town.houses.get(self._house)
        if house is None:
            return card(None, h.p[say("pick_house")])
        name = house_name(house.name)
        numbers = {n: n for n in (*limits.house_numbers(state.box), house.name)}
        return card(
            None,
            h.div(".row.spread")[
                h.h2[say("house_title", house=house.name)],
                house.on_map and select(say("number"), numbers, house.name, "number"),
            ],
            h.div(".steppers")[
                (
                    self._stepper(item_name(i), house.demand.count(i), name, "demand", i)
                    for i in ITEMS
                )
            ],
        )

    def _chain_card(self, state: State) -> h.Node:
        stall, box, name = self.sheet.stalls[self._seat], state.box, self._names[self._seat]
        titles = {card: WORDS.get(f"sandbox.staff.{card}") or card_name(card) for card in box.cards}
        switches = [(titles[c], "staff", c, stall.staff) for c in _SWITCHED if c in box.cards]
        switches += [
            (milestone_name(m), "milestones", m, stall.milestones)
            for m in _MILESTONES
            if m in box.milestones
        ]
        return card(
            None,
            h.div(".row")[
                (
                    button(
                        [seat_badge(s), self._names[s]],
                        "seat",
                        s,
                        look="on" if s == self._seat else "plain",
                    )
                    for s in state.order
                ),
                button(
                    say("go_first"),
                    "go_first",
                    look="quiet",
                    disabled=state.order[0] == self._seat,
                ),
            ],
            h.div(".steppers")[
                self._stepper(say("price"), stall.price, name, "price", ""),
                (
                    self._stepper(titles[c], stall.staff.get(c, 0), name, "staff", c)
                    for c in _COUNTED
                    if c in box.cards
                ),
            ],
            h.h3[say("stock")],
            h.div(".steppers")[
                (
                    self._stepper(item_name(i), stall.stock.get(i, 0), name, "stock", i)
                    for i in box.goods
                )
            ],
            h.div(".row.switches")[
                (
                    button(
                        title,
                        "step",
                        part,
                        key,
                        -1 if held.get(key) else 1,
                        look="on" if held.get(key) else "plain",
                    )
                    for title, part, key, held in switches
                )
            ],
        )

    def change(self, edit: Callable[[Sketch], object]) -> None:
        """Refuses what would take the table over one of the game's limits."""
        before = limits.breaches(self.sheet, self._state)

        def checked(sketch: Sketch) -> None:
            edit(sketch)
            if breach := limits.worsened(
                before, limits.breaches(sketch, sketch.state(self._rules))
            ):
                raise BadInput(breach.text)

        super().change(checked)

    def on_choosing(self, is_open: bool) -> None:
        """It is kept in the address, since each choice opens the page anew."""
        self.visit.amend(_choosing=1 if is_open else None)

    def on_chains(self, count: str) -> None:
        if count in map(str, Game.player_counts):
            self._move_to(sandbox_game.with_players(self.place, int(count)))

    def on_module(self, name: str, wanted: bool) -> None:
        if name in sandbox_game.OFFERED:
            self._move_to(sandbox_game.with_module(self.place, name, wanted))

    def _move_to(self, place: Place) -> None:
        self.visit.change_settings(place.address("table", _choosing=1))

    def on_step(self, part: str, key: str, by: int) -> None:
        state, by = self._state, 1 if by == 1 else -1
        house = state.town.houses.get(self._house)

        def edit(sketch: Sketch) -> None:
            stall = sketch.stalls[self._seat]
            if part == "price":
                stall.price = max(LOWEST, min(MOST, stall.price + by))
                return
            if part == "demand" and house and key in ITEMS:
                counts = sketch.home(house.name).demand
            elif part == "stock" and key in state.box.goods:
                counts = stall.stock
            elif part == "staff" and key in (*_COUNTED, *_SWITCHED):
                counts = stall.staff
            elif part == "milestones" and key in _MILESTONES:
                counts = stall.milestones
            else:
                return
            counts[key] = max(0, min(MOST, counts.get(key, 0) + by))

        self.change(edit)

    def on_tap(self, *tap: Any) -> None:
        marks = self.sheet.marks
        match tap:
            case "house", str(name):
                self._house = name
            case "restaurant", int(index) if (
                0 <= index < len(marks) and marks[index].kind == "restaurant"
            ):
                self._moving, self._seat = index, marks[index].seat
            case "square", int(x), int(y):
                self._tap_square((x, y))

    def _tap_square(self, square: Square) -> None:
        state, moving, self._moving = self._state, self._moving, None
        if moving is not None:
            self.change(
                lambda sketch: map_tools.move_restaurant(state, sketch.marks[moving], square)
            )
        elif self._tool != "look":
            self.change(lambda sketch: map_tools.apply(sketch, state, self._tool, square))

    def on_tool(self, tool: str) -> None:
        if tool in map_tools.tools(self._state):
            self._tool, self._moving = tool, None

    def on_seat(self, seat: int) -> None:
        if type(seat) is int and seat in range(self._players):
            self._seat = seat

    def on_go_first(self) -> None:
        self.change(lambda sketch: sketch.order.sort(key=lambda seat: seat != self._seat))

    def on_number(self, name: str) -> None:
        houses = self._state.town.houses
        if name in NUMBERS and name != self._house and self._house in houses.keys() & set(NUMBERS):
            if name in houses:
                raise BadInput(say("number_taken"))
            self.change(lambda sketch: setattr(sketch.home(self._house), "name", name))
            self._house = name

    def on_serve(self) -> None:
        meal = dinnertime(self._state)

        def edit(sketch: Sketch) -> None:
            for visit in meal.visits:
                if visit.winner is not None:
                    sketch.home(visit.house).demand = {}
            for stall, left in zip(sketch.stalls, meal.leftovers, strict=True):
                stall.stock = dict(left)

        self.change(edit)

    def on_clear(self) -> None:
        self.write(replace(self.sheet, homes=[], marks=[]))
        self._tool = "road"

    def on_restart(self) -> None:
        self.write(self.blank())


def thumbnail(place: Place, text: str) -> Scene:
    rules = cast(Rules, place.rules)
    state = Sketch.from_json(text, rules, place.players).state(rules)
    scene = Scene(480, 330, say("title"))
    TownMap(scene, state, Area(0, 0, scene.width, scene.height)).draw()
    return scene
