"""The map editor: paint a floor, hear what is wrong with it, then race, simulate or share it."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import htpy as h

from kitchen_core import BadInput
from kitchen_core.chance import Stream
from kitchen_core.rally import Map, Race, Rules, best_routes
from kitchen_core.rally.rules import files, labels
from kitchen_core.rally.rules.floor import HOLES, LETTERS, MAX_SIDE, MIN_SIDE, TEXTURES, TILE
from kitchen_core.rally.rules.knobs import STOPS
from kitchen_core.rally.rules.setup import most_races
from kitchen_core.rally.rules.survey import stranded, troubles
from kitchen_core.rally.words import WORDS, sign_name
from kitchen_ui.boards.rally import art, paper
from kitchen_ui.boards.rally.panels import THING_SIGNS, square_names
from kitchen_ui.boards.rally.pictures import floor_scene
from kitchen_ui.drawing.palette import ACCENT, GLOW, INK, SEATS, WHITE
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import markup
from kitchen_ui.page.links import link_to
from kitchen_ui.page.markup import button, card, link
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.hold import Hold
from kitchen_ui.page.things.thing import MAP, Thing
from kitchen_ui.page.visit import Visit

say = WORDS.under("editor").say

STYLES = Path(__file__).with_name("rally.css")
_BRUSH = Path(__file__).with_name("brush.js")
_LOCATION, _ERASER = "A", ""
_BRUSHES = (*TEXTURES, _LOCATION, *THING_SIGNS, _ERASER)


class EditorScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        if twin := _made_here(visit):
            visit.amend(layout=twin.address.get("layout"), _thing=twin.id)
        self.place = visit.place
        assert isinstance(self.place.rules, Rules)
        self._rules = rules = self.place.rules
        self._brush = "g"
        self._trial = self._strokes = 0
        # A link to someone's map shows that map, and painting on it makes another.
        address = {"game": self.place.spec.id, "layout": rules.layout or None, "tab": "editor"}
        self._hold = Hold(visit, MAP, address, _read, files.map_to_json, lambda: rules.floor)

    @property
    def floor(self) -> Map:
        return self._hold.value

    def render(self) -> h.Node:
        problems = self._problems()
        rules = None if problems else self._playable()
        race = self._trial_race(rules) if rules and self._trial else None
        sides = {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}
        starts = {"": say("choose"), "blank": say("blank")} | {
            str(number): WORDS.say(f"maps.{number}") for number in files.KIT_MAPS
        }
        return h.div(".page.rally-editor")[
            markup.styles(STYLES),
            h.h1(".unseen")[say("title")],
            h.div(".canvas")[markup.stage(self._scene(race), name="editor")],
            card(
                say("tools"),
                h.div(".brushes")[map(self._brush_button, _BRUSHES)],
                h.div(".row")[
                    button(say("undo"), "undo", key="z", disabled=not self._hold.can_undo),
                    markup.select(say("columns"), sides, self.floor.width, "resize", "width"),
                    markup.select(say("rows"), sides, self.floor.height, "resize", "height"),
                    markup.select(say("start_from"), starts, "", "start_from"),
                ],
            ),
            h.div(".stack")[self._verdict(problems, rules, race), self._outlets(rules)],
        ]

    def _scene(self, race: Race | None) -> Scene:
        floor = self.floor
        scene, ground = floor_scene(floor, 370 if self.visit.narrow else 624, say("canvas"))
        for square in stranded(floor):
            scene.box(*ground.box(square), fill=INK, alpha=0.35, hatch="x")
        ground.locations(scene, race)
        if race:
            safest, *_, boldest = best_routes(race) * 2
            ground.highlight(scene, safest.squares)
            ground.line(scene, boldest.squares, SEATS[0], 0.12)
            ground.signposts(scene, race)
        for trouble in troubles(floor):
            for colour, width in (WHITE, 8), (ACCENT, 4):
                centre = ground.centre(floor.locations[trouble.letter])
                scene.disc(*centre, ground.cell * 0.58, stroke=colour, width=width)
        brush = {
            "width": floor.width, "height": floor.height, "strokes": self._strokes,
            "colour": art.TEXTURE_COLOURS.get(self._brush, (GLOW,))[0],
            "single": self._brush in (_LOCATION, HOLES[0]), "names": square_names(floor),
        }  # fmt: skip
        scene.overlay(*ground.area, _BRUSH, brush)
        return scene

    def _brush_button(self, brush: str) -> h.Node:
        swatch = Scene(26, 26, "")
        if brush in TEXTURES:
            swatch.box(1, 1, 24, 24, 4, fill=art.TEXTURE_COLOURS[brush][0], stroke=INK)
        icon = (art.TEXTURES | art.THINGS | art.LOCATIONS).get(brush, art.CRASH)
        swatch.icon(icon, 13, 13, 24)
        label: h.Node = [h.span(aria_hidden="true")[markup.picture(swatch)], _brush_name(brush)]
        return button(label, "brush", brush, look="on" if brush == self._brush else "plain")

    def _verdict(self, problems: list[str], rules: Rules | None, race: Race | None) -> h.Node:
        if rules is None:
            return h.div(".note.bad", role="status")[
                h.strong[say("not_ready")], h.ul[(h.li[line] for line in problems[:6])]
            ]
        shut_in, routes = len(stranded(self.floor)), best_routes(race) if race else ()
        return h.div(".note.good", role="status")[
            h.strong[say("ready")],
            h.p[
                say("enough", locations=len(self.floor.locations), races=rules.races),
                bool(shut_in) and [" ", say("shut_in", squares=shut_in)],
            ],
            bool(routes) and h.p[say("best", costs=map(labels.cost, routes))],
            h.div[button(say("try_again" if race else "try"), "try_draw")],
        ]

    def _outlets(self, rules: Rules | None) -> h.Node:
        ready: h.Node = None
        if rules:
            place = replace(self.place, rules=rules, seed=None)
            ready = [
                link(say("race"), place.address("play"), "button main"),
                link(say("simulate"), place.address("tinker"), "button"),
                link_to(self.visit, place.address("play")).copy_button(say("link")),
                button(say("print"), "print"),
            ]
        return h.div(".row")[
            ready, button(say("save"), "save"), markup.upload(say("open"), "open", ".json")
        ]

    def _problems(self) -> list[str]:
        problems = [labels.trouble(self.floor, each) for each in troubles(self.floor)]
        if not most_races(self.floor):
            problems.append(say("too_few", stops=STOPS))
        try:
            self.floor.check()
        except BadInput as problem:
            problems.append(str(problem))
        return problems

    def _playable(self) -> Rules:
        wanted = Rules().races if self._rules.layout else self._rules.races
        races = min(wanted, most_races(self.floor))
        return self._rules.but(layout=self.floor.layout, races=races, course="")

    def _trial_race(self, rules: Rules) -> Race:
        letters = Stream(self._trial, "trial").shuffled(self.floor.locations)
        return Race(rules, course="".join(letters[:STOPS]))

    def on_brush(self, brush: str) -> None:
        if brush in _BRUSHES:
            self._brush, self._trial = brush, 0

    def on_paint(self, squares: list[int]) -> None:
        self._strokes += 1
        floor = self.floor
        for square in squares[: len(floor.things)]:
            if type(square) is int and 0 <= square < len(floor.things):
                floor = floor.painted(square, self._sign(floor, square))
        self._change(floor)

    def _sign(self, floor: Map, square: int) -> str:
        """What the brush puts down: the next free letter or hole, or nothing on one of its own."""
        signs = {_LOCATION: LETTERS, HOLES[0]: HOLES}.get(self._brush)
        if signs is None:
            return self._brush
        if floor.things[square] in signs:
            return _ERASER
        room = 2 if signs is HOLES else 1
        free = [sign for sign in signs if floor.things.count(sign) < room]
        if not free:
            raise BadInput(say("none_left", brush=_brush_name(self._brush)))
        return max(free, key=floor.things.count)

    def on_resize(self, which: str, side: str) -> None:
        old, size = self.floor, min(MAX_SIDE, max(MIN_SIDE, int(side)))
        width, height = (size, old.height) if which == "width" else (old.width, size)
        kept = [
            y * old.width + x if old.holds(x, y) else None
            for y in range(height)
            for x in range(width)
        ]
        textures = "".join(TILE if at is None else old.textures[at] for at in kept)
        self._change(
            Map(width, textures, tuple("" if at is None else old.things[at] for at in kept))
        )

    def on_start_from(self, choice: str) -> None:
        size = len(self.floor.things)
        if choice == "blank":
            self._start(Map(self.floor.width, TILE * size, ("",) * size), spare=True)
        elif choice:
            self._start(Rules.parse({"map": choice}).floor, spare=True)

    def on_undo(self) -> None:
        self._hold.undo()
        self._trial = 0

    def on_try_draw(self) -> None:
        self._trial += 1

    def on_save(self) -> None:
        self.floor.check()
        self.visit.download("rally-map.json", files.map_to_json(self.floor))

    def on_open(self, name: str, content: bytes) -> None:
        self._start(files.map_from_json(content), spare=False)
        self.visit.notice(say("opened", name=name))

    def on_print(self) -> None:
        if not self._problems():
            self.visit.print(paper.pack(self._playable(), self.place.players))

    def _change(self, floor: Map) -> None:
        if floor != self.floor:
            self._hold.save(floor, spare=False)
            self._trial = 0

    def _start(self, floor: Map, spare: bool) -> None:
        self._hold.start(floor, spare=spare)
        self._trial = 0


def thumbnail(place: Place, text: str) -> Scene:
    return floor_scene(_read(text), 370, say("canvas"))[0]


def _read(text: str) -> Map:
    return files.map_from_json(text, draft=True)


def _made_here(visit: Visit) -> Thing | None:
    """The person's own map, if the link's layout is one that they raced on."""
    layout = visit.address.get("layout")
    for thing in visit.things.listed(MAP) if layout else ():
        with suppress(BadInput):
            if _read(thing.body).layout == layout:
                return thing
    return None


def _brush_name(brush: str) -> str:
    if brush == _ERASER:
        return say("eraser")
    return say("location") if brush == _LOCATION else sign_name(brush)
