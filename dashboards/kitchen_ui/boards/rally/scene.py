"""The whole board: the map, with the race's cards beside it or, on a phone, under it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import hypot

from kitchen_core.game import you
from kitchen_core.rally import Draw, Map, RubOut
from kitchen_core.rally.bots.solver import yardstick
from kitchen_core.rally.rules import labels
from kitchen_core.rally.rules.floor import OBSTACLE
from kitchen_core.rally.rules.state import View
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.rally import art, panels, scoring
from kitchen_ui.boards.rally.ground import Ground
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import GLOW, INK, SEATS
from kitchen_ui.drawing.scene import Scene

say = WORDS.under("board").say

_NEWS, _WARNING, _CALM = "#fff3d1", "#fdece7", "#e4f3e8"


@dataclass
class Column:
    """Hands out the space for cards, from the top down."""

    x: float
    y: float
    width: float
    gap: float

    def take(self, height: float) -> Area:
        self.y += height + self.gap
        return Area(self.x, self.y - height - self.gap, self.width, height)

    def key(self, scene: Scene, floor: Map) -> None:
        panels.key(scene, self.take(panels.key_height(floor, self.width)), floor)

    def note(self, scene: Scene, heading: str, text: str, fill: str = _NEWS) -> None:
        size = 13 if self.x > self.gap else 12
        lines = len(lettering.wrapped(text, self.width - 20, size))
        x, y, width, _ = area = self.take(round(size * (2.1 + 1.2 * lines)))
        panels.card(scene, area, fill)
        scene.text(x + 10, y + size, heading, size, bold=True, width=width - 20)
        scene.text(x + 10, y + 2.25 * size, text, size, width=width - 20, lines=lines)


def race_scene(sight: Sight[View]) -> tuple[Scene, Ground]:
    """A race being drawn, without the seat's own line."""
    view = sight.view
    race, narrow = view.race, sight.narrow
    scene, column = _canvas(sight)
    notices = panels.notices(race)
    panels.course(scene, column.take(42 if narrow else 96), race)
    # On a phone only the Event, which is news, may push the map down.
    early = notices[: race.rules.events] if narrow else notices
    others = [seat for seat in panels.entered(view) if seat != sight.seat]
    if not narrow and len(notices) < 2:
        reminder = WORDS.rule("changes", race.rules)
        early = [*early, (reminder.title, reminder.text)]
    for heading, text in early:
        column.note(scene, heading, text)
    ground = _ground(scene, sight, column, 372)
    ground.locations(scene, race)
    ground.signposts(scene, race)
    if others:
        height = 88 if narrow else min(330, 650 - 137 - column.y)
        panels.rivals(scene, column.take(height), view, sight.names, others)
    damage = view.karts[sight.seat].damage
    title = _damage_title(sight.names[sight.seat])
    panels.damage_track(scene, column.take(52 if narrow else 60), race.rules, damage, title)
    for heading, text in notices[len(early) :]:
        column.note(scene, heading, text)
    column.key(scene, race.floor)
    return _trimmed(scene, sight, column), ground


def setup_scene(sight: Sight[View], laid: Sequence[str]) -> Scene:
    """The table with these set-up steps done, pointing at the last of them."""
    race, latest = sight.view.race, laid[-1] if laid else ""
    scene, column = _canvas(sight)
    ground = _ground(scene, sight, column, 300)
    ground.locations(scene, race if "draw" in laid else None)
    floor, cards = race.floor, dict[str, Area]()
    column.key(scene, floor)
    if "boards" in laid:
        cards["boards"] = column.take(60)
        panels.damage_track(scene, cards["boards"], race.rules, 0, say("damage"))
    if "dice" in laid:
        x, y, width, _ = cards["dice"] = column.take(60)
        panels.card(scene, cards["dice"])
        for left, damage in (x, False), (x + width / 2, True):
            name = say("damage_die" if damage else "penalty_die")
            scene.icon(art.die(2, damage), left + 34, y + 30, 42)
            scene.text(left + 62, y + 30, name, 14, bold=True)
    if "draw" in laid:
        ground.signposts(scene, race)
        cards["draw"] = column.take(42 if sight.narrow else 96)
        panels.course(scene, cards["draw"], race)
        for heading, text in panels.notices(race):
            column.note(scene, heading, text)
    if latest in cards:
        scene.glow(*cards[latest].inset(5, 3, 5, 3))
    special = floor.squares_with(*(art.THINGS.keys() - {OBSTACLE}))
    for square in {"special": special, "bag": floor.locations.values()}.get(latest, ()):
        scene.glow(*ground.box(square, 0.86), radius=ground.cell * 0.2)
    return _trimmed(scene, sight, column)


def coach_marks(scene: Scene, ground: Ground, sight: Sight[View]) -> None:
    """The hinted squares, and the first thing wrong with the line so far."""
    view = sight.view
    line = view.karts[sight.seat].line
    if isinstance(sight.hint, Draw):
        ahead = sight.hint.squares
        for a, b in pairwise(ahead if sight.hint.afresh else line[-1:] + ahead):
            _chevron(scene, ground, a, b)
        scene.glow(*ground.box(ahead[-1], 0.86), radius=ground.cell * 0.2)
        ground.signposts(scene, view.race)
    if sight.hint and (square := square_to_tap(sight)) is not None:
        if isinstance(sight.hint, RubOut):
            scene.glow(*ground.box(square, 0.86), radius=ground.cell * 0.2)
        scene.spot(*ground.box(square), sight.describe(sight.hint), ("follow", square))
    if sight.coached and (fault := next(view.race.faults(line), None)):
        scoring.point_out(scene, ground, line, fault)


def square_to_tap(sight: Sight[View]) -> int | None:
    """The square on which a tap makes the hinted move. A whole new line must be drawn by hand."""
    line = sight.view.karts[sight.seat].line
    match sight.hint:
        case Draw(squares, afresh=False):
            return squares[-1]
        case RubOut(count) if line:
            return line[max(0, len(line) - count - 1)]
    return None


def _chevron(scene: Scene, ground: Ground, a: int, b: int) -> None:
    """An arrowhead that leaves square `a` towards `b`."""
    (ax, ay), (bx, by) = ground.centre(a), ground.centre(b)
    scale = ground.cell / hypot(bx - ax, by - ay)
    dx, dy = (bx - ax) * scale, (by - ay) * scale
    outline = (0.56, 0), (0.26, 0.17), (0.33, 0), (0.26, -0.17)
    points = [(ax + dx * on - dy * off, ay + dy * on + dx * off) for on, off in outline]
    scene.shape(points, fill=GLOW, stroke=INK, width=1.5)


def result_scene(sight: Sight[View], shown: int, best: bool, animated: bool) -> Scene:
    """One kart's route in the race just run, and the time sheet."""
    view = sight.view
    race, narrow, run = view.race, sight.narrow, view.results[-1].runs[shown]
    assert run is not None
    scene, column = _canvas(sight)
    show = scoring.Show(f"score {view.number} {shown}" * animated, len(run.route.squares) - 1)
    if not narrow:
        panels.course(scene, column.take(50), race)
    ground = _ground(scene, sight, column, 300)
    ground.locations(scene, race)
    better = yardstick(race, run.route)
    if best:
        ground.highlight(scene, better.squares)
    scoring.drive(scene, ground, race, run, shown, show)
    rows = len(scoring.rows(view))
    height = (rows + 1) * (21 if narrow else 32) + 8
    scoring.time_sheet(scene, column.take(height), view, sight.names, shown, show)

    name = sight.names[shown]
    if best:
        column.note(scene, say("best"), say("best_costs", best=better, route=run.route))
    elif run.fault:
        rule, why = scoring.fault_words(race, run.route.squares, run.fault)
        column.note(scene, say("lost", rule=rule), why, _WARNING)
    else:
        heading = say("your_route" if name == you() else "their_route", name=name)
        column.note(scene, heading, say("route", route=run.route), _CALM)

    area, title = column.take(52 if narrow else 60), _damage_title(name)
    boxes = panels.damage_track(scene, area, race.rules, run.damage_before, title)
    for number in range(run.damage_before, run.damage_after):
        delay = show.row(rows - 2) + 0.1 * (number - run.damage_before)
        with show.at(scene, f"box {number}", boxes[number][:2], delay):
            panels.tick(scene, boxes[number])
    for heading, text in panels.notices(race)[: race.rules.events]:
        column.note(scene, heading, text)
    if not narrow and column.y < 590:
        column.key(scene, race.floor)
    return _trimmed(scene, sight, column)


def own_line(scene: Scene, ground: Ground, sight: Sight[View]) -> None:
    """The seat's line when no pen is in hand."""
    kart = sight.view.karts[sight.seat]
    ground.line(scene, kart.line, SEATS[sight.seat])
    if kart.line:
        scene.icon(art.PENS[sight.seat], *ground.centre(kart.line[-1]), ground.cell * 1.1)


def _canvas(sight: Sight[View]) -> tuple[Scene, Column]:
    view = sight.view
    race = view.race
    at = [race.floor.xy(square) for square in (race.start, race.checkpoint, race.finish)]
    label = say("label", map=labels.map_name(race.rules), number=view.number, at=at, **race.stops)
    if sight.narrow:
        return Scene(390, 650, label), Column(1, 1, 388, 5)
    return Scene(1024, 650, label), Column(658, 1, 365, 8)


def _ground(scene: Scene, sight: Sight[View], column: Column, phone_side: float) -> Ground:
    floor = sight.view.race.floor
    if sight.narrow:
        height = min(phone_side, Ground.fitted(floor, 0, 0, 372, phone_side).area[3])
        _, top, _, _ = column.take(height + 16)
        ground = Ground.fitted(floor, 9, top + 9, 372, height)
    else:
        ground = replace(Ground.fitted(floor, 12, 12, 626, 626), y=13)
    ground.draw(scene, 7 if sight.narrow else 12)
    return ground


def _trimmed(scene: Scene, sight: Sight[View], column: Column) -> Scene:
    if sight.narrow:
        scene.height = column.y
    return scene


def _damage_title(name: str) -> str:
    return say("your_damage" if name == you() else "their_damage", name=name)
