"""The Time Check as a show: the kart drives its line, and then the sheet fills in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from kitchen_core.rally import Race, Route
from kitchen_core.rally.rules import labels
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.floor import JAM
from kitchen_core.rally.rules.race import Fault
from kitchen_core.rally.rules.state import Run, View
from kitchen_core.rally.words import WORDS
from kitchen_core.words import numeral
from kitchen_ui.boards.rally import art, panels
from kitchen_ui.boards.rally.ground import Ground
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, EDGE, GOOD, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Point, Scene

say = WORDS.under("time_sheet").say

_LONGEST_DRIVE, _STEP, _ROW = 4.0, 0.17, 0.45


@dataclass(frozen=True)
class Show:
    """The timing of one kart's scoring. With an empty `key`, all is shown at once."""

    key: str
    steps: int

    @property
    def drive(self) -> float:
        return min(_LONGEST_DRIVE, self.steps * _STEP)

    def passes(self, place: int) -> float:
        return self.drive * place / max(1, self.steps)

    def row(self, number: int) -> float:
        return self.drive + _ROW * (number + 1)

    @contextmanager
    def at(
        self, scene: Scene, name: str, point: Point, delay: float, spin: float = 0
    ) -> Iterator[None]:
        """What is drawn inside drops into place after `delay` seconds."""
        if not self.key:
            yield
            return
        start, seconds = (point[0], point[1] - 12), 0.6 if spin else 0.2
        key = f"{self.key} {name}"
        with scene.piece(key, *point, start=start, delay=delay, seconds=seconds, spin=spin):
            yield


def drive(scene: Scene, ground: Ground, race: Race, run: Run, seat: int, show: Show) -> None:
    line, cell = run.route.squares, ground.cell
    if not line:
        return
    ground.line(scene, line, SEATS[seat])
    if not run.fault:
        ticks(scene, ground, run.route, show)
    for number, (at, face) in enumerate(zip(run.route.rolls_at, run.faces, strict=True)):
        x, y = ground.centre(line[at])
        x += cell * 0.4 * (number - run.route.rolls_at.index(at))
        with show.at(scene, f"roll {number}", (x, y), show.passes(at), spin=540):
            scene.icon(art.die(face, damage=True), x, y, round(max(20, cell * 0.6)))
    points = [ground.centre(square) for square in line]
    if show.key:
        with scene.piece(
            f"{show.key} kart", *points[-1], start=points[0], via=points[1:-1],
            seconds=show.drive or 0.1, fleeting=True,
        ):  # fmt: skip
            scene.icon(art.KARTS[seat], points[-1][0], points[-1][1] - cell * 0.15, max(36, cell))
    if run.fault:
        with show.at(scene, "fault", points[run.fault.at], show.passes(run.fault.at)):
            point_out(scene, ground, line, run.fault)


def ticks(scene: Scene, ground: Ground, route: Route, show: Show) -> None:
    """Numbers each terrain change, on the border where it happens."""
    radius = min(13, max(8, ground.cell * 0.21))
    for number, at in enumerate(route.changes_at, 1):
        (ax, ay), (bx, by) = (ground.centre(route.squares[place]) for place in (at - 1, at))
        middle = (ax + bx) / 2, (ay + by) / 2
        with show.at(scene, f"change {number}", middle, show.passes(at) - 0.05):
            scene.disc(*middle, radius, fill=INK, stroke=WHITE, width=1.5)
            scene.text(*middle, number, max(12, radius * 1.2), WHITE, bold=True, align="center")


def point_out(scene: Scene, ground: Ground, line: Sequence[int], fault: Fault) -> None:
    x, y = ground.centre(fault.square(line))
    for colour, width in (WHITE, 8), (ACCENT, 4):
        scene.disc(x, y, ground.cell * 0.56, stroke=colour, width=width)
    scene.icon(
        art.CRASH,
        x + ground.cell * 0.38,
        y - ground.cell * 0.38,
        round(max(20, ground.cell * 0.45)),
    )


def fault_words(race: Race, line: Sequence[int], fault: Fault) -> tuple[str, str]:
    """The rule's title, and what went wrong where."""
    return WORDS.rule(fault.rule, race.rules).title, labels.fault(race, line, fault)


def rows(view: View) -> list[str]:
    """The ids of the rows that this race's time sheet needs."""
    race = view.race
    jam = ["jam"] if JAM in race.floor.things else []
    event = ["event"] if race.card is not NO_EVENT else []
    house = ["house"] if any(kart.house_seconds for kart in view.karts) else []
    return ["penalty", "terrain", *jam, "bonus", *event, "time", "damage", *house, "total"]


def _cell(view: View, seat: int, row: str) -> tuple[str, str]:
    """What the sheet shows for a seat, and in which colour."""
    run = view.results[-1].runs[seat]
    if run is None or (row == "total" and view.karts[seat].retired):
        return say("out"), INK
    times = run.times
    match row:
        case "total":
            text, colour = numeral(view.scores[seat], "g"), INK
        case "house":
            text, colour = f"{view.karts[seat].house_seconds:+}", INK
        case "damage":
            text, colour = str(run.damage), INK
        case "time":
            text, colour = (f"{times.total} ✗", ACCENT) if times.lost else (str(times.total), INK)
        case "bonus":
            text, colour = (str(times.bonus), GOOD) if times.bonus else ("–", INK)
        case _:
            text, colour = "–" if times.lost else f"{getattr(times, row):+}", INK
    return text.replace("-", "−"), colour


def time_sheet(
    scene: Scene, area: Area, view: View, names: Sequence[str], shown: int, show: Show
) -> None:
    """One column for each kart. A tap on a column shows that kart's route."""
    x, y, w, h = area
    seats, listed, runs = panels.entered(view), rows(view), view.results[-1].runs
    panels.card(scene, area)
    pitch, column = (h - 8) / (len(listed) + 1), min(96, (w - 124) / len(seats))
    first, size = x + w - 5 - column * len(seats), 15 if pitch > 26 and column > 45 else 13
    middles = {seat: first + (at + 0.5) * column for at, seat in enumerate(seats)}
    scene.box(middles[shown] - column / 2, y + 4, column, h - 8, 7, fill="#fff3d1")
    scene.text(x + 9, y + 4 + pitch / 2, say("title", number=view.number), 13, bold=True)
    for seat, middle in middles.items():
        named = column > 70
        scene.purses[seat] = middle, y + h - pitch / 2
        panels.badge(scene, seat, middle - 22 * named, y + 4 + pitch / 2)
        if named:
            scene.text(
                middle - 10, y + 4 + pitch / 2, names[seat], 13, bold=True, width=column / 2 + 8
            )
        if runs[seat]:
            label = say("show", number=seat + 1, name=names[seat])
            scene.spot(middle - column / 2, y + 4, column, h - 8, label, ("show", seat))
    for number, row in enumerate(listed):
        top = y + 4 + (number + 1) * pitch
        level, sums = top + pitch / 2, row in ("time", "total")
        scene.line([(x + 8, top), (x + w - 8, top)], stroke=INK if sums else EDGE)
        scene.text(x + 9, level, say(f"rows.{row}"), 13, INK if sums else SOFT_INK, bold=sums)
        with show.at(scene, f"row {number}", (x, level), show.row(number)):
            for seat, middle in middles.items():
                text, colour = _cell(view, seat, row)
                scene.text(middle, level, text, size, colour, bold=sums, align="center")
