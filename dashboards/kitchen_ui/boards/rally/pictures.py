"""Still pictures: one for each rule, the cover, and routes laid over the best."""

from collections.abc import Sequence

import htpy as h

from kitchen_core import knobs
from kitchen_core.rally import Draw, Map, Race, Route, Rules, best_routes
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.state import View
from kitchen_core.rally.teaching.debrief import yardstick
from kitchen_core.rally.teaching.drills import DRILLS
from kitchen_ui.boards.rally import art, panels, scoring
from kitchen_ui.boards.rally.ground import Ground
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, GLOW, INK, SEATS, SOFT_INK
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import card, picture

_AT_ONCE = scoring.Show("", 0)


def floor_scene(floor: Map, side: int, label: str) -> tuple[Scene, Ground]:
    """A scene that holds just this floor, with its longer side about `side`."""
    cell = side // max(floor.width, floor.height)
    scene = Scene(cell * floor.width + 20, cell * floor.height + 20, label)
    ground = Ground(floor, 10, 10, cell)
    ground.draw(scene, 9)
    return scene, ground


def map_picture(race: Race | Map, *routes: Route, side: int = 480) -> Scene:
    """A map with all its locations; or a race with routes on it, each in its own colour."""
    floor = race if isinstance(race, Map) else race.floor
    scene, ground = floor_scene(floor, side, "A map of a kitchen floor")
    ground.locations(scene, race if isinstance(race, Race) else None)
    for number, route in enumerate(routes):
        # Each is thinner than the last, so that all show where they run together.
        ground.line(scene, route.squares, SEATS[number % 6], 0.12 * (len(routes) - number))
    if isinstance(race, Race):
        ground.signposts(scene, race)
    return scene


def against_the_best(view: View, seat: int) -> h.Node:
    figures = []
    for number, result in enumerate(view.results, 1):
        race, run = result.race, result.runs[seat]
        if run is None:
            continue
        best = yardstick(race, run.route)
        scene, ground = floor_scene(race.floor, 372, f"Race {number}: your route over the best")
        ground.locations(scene, race)
        ground.highlight(scene, best.squares)
        ground.line(scene, run.route.squares, SEATS[seat])
        if not run.fault:
            scoring.ticks(scene, ground, run.route, _AT_ONCE)
        elif run.route.squares:
            scoring.point_out(scene, ground, run.route.squares, run.fault)
        why = run.fault and labels.fault(race, run.route.squares, run.fault)
        caption = h.figcaption(".small")[
            h.p[h.strong[f"Race {number}. "], why or f"Yours: {labels.costs(run.route)}."],
            h.p[f"The best at each risk: {labels.costs(*best_routes(race))}."],
        ]
        figures.append(h.figure(".stack")[picture(scene), caption])
    return card(
        "Your routes over the best",
        h.p(".soft")[
            "The thin line is yours, with its terrain changes numbered. The wide purple line is "
            "the quickest route with no more Damage rolls than yours."
        ],
        h.div(".grid", style="--least:290px")[figures],
    )


def cover() -> Scene:
    scene = Scene(320, 150, "A kart racing over a messy kitchen floor")
    layout = "fA f t t g g! g mB m/t f t! w w g t t m/t f f f g g t tC t/m m t t! t t t f f"
    race = Race(Rules(layout=layout, races=1))
    ground = Ground(race.floor, 7, 7, 34)
    ground.draw(scene, 7)
    ground.locations(scene, race)
    line = race.floor.trace("A RDDRRRRUURR")
    ground.line(scene, line, SEATS[0])
    scene.icon(art.KARTS[0], *ground.centre(line[-2]), 54)
    scene.icon(art.KARTS[1], *ground.centre(30), 46)
    return scene


def illustration(rule: str, any_rules: knobs.Rules) -> Scene:
    rules = any_rules if isinstance(any_rules, Rules) else Rules()
    scene = Scene(320, 150, labels.WORDS.rule(rule, rules).title)
    if rule in ("red_boxes", "retire"):
        _damage(scene, rules, rules.retire_box if rule == "retire" else rules.plain_boxes + 2)
    elif rule == "penalty":
        _penalty(scene, rules)
    elif rule in ("bonus", "lost", "total", "championship", "tie"):
        _sums(scene, *_worked_sums(rule, rules))
    else:
        _two_lines(scene, rule, rules)
    return scene


def _two_lines(scene: Scene, rule: str, rules: Rules) -> None:
    """The rule's first drill, driven well and driven badly."""
    drill = next(drill for drill in DRILLS if drill.rule == rule)
    race = drill.position().view(0).race
    priced = {
        name: getattr(rules, name) for name in ("change_seconds", "jam_seconds", "glass_rolls")
    }
    race = Race(race.rules.but(**priced), race.card)
    good, bad = _line_of(drill.solution), _line_of(drill.mistake)
    for left, line in (0, good), (163, bad):
        route, fault = race.measure(line), race.verdict(line)
        ground = Ground.fitted(race.floor, left + 4, 4, 149, 116)
        ground.draw(scene, 3)
        ground.locations(scene, race)
        ground.line(scene, line, SEATS[0])
        if fault:
            scoring.point_out(scene, ground, line, fault)
        cost = labels.costs(route) if race.floor.obstacles else f"{route.seconds} s"
        legal = "Legal" if race.verdict(bad) else cost
        colour = ACCENT if fault else INK
        scene.text(
            left + 78, 136, "Lost!" if fault else legal, 15, colour, bold=True, align="center"
        )


def _line_of(script: Sequence[object]) -> tuple[int, ...]:
    return next(move.squares for move in script if isinstance(move, Draw))


def _damage(scene: Scene, rules: Rules, damage: int) -> None:
    damage = sheet.ticked(damage, rules)
    panels.damage_track(scene, Area(1, 12, 318, 62), rules, damage, "Damage")
    out = sheet.retires(damage, rules)
    scene.icon(art.KARTS[0], 70, 112, 58, turn=180 if out else 0)
    red = labels.counted(sheet.red_boxes(damage, rules), "red_box")
    text = "Out of the game" if out else f"{red}: +{sheet.red_seconds(damage, rules)} s"
    scene.text(115, 112, text, 18, ACCENT, bold=True)


def _penalty(scene: Scene, rules: Rules) -> None:
    faces = [rules.penalty_faces[at % len(rules.penalty_faces)] for at in (1, 4, 0, 2)]
    for at, face in enumerate(faces):
        scene.icon(art.die(face), 52 + 72 * at, 44, 52, turn=(-1) ** at * 9)
        scene.text(52 + 72 * at, 90, f"“{sum(faces[: at + 1])}!”", 18, bold=True, align="center")
    text = f"Finish now, and add {sum(faces)} s"
    scene.text(160, 128, text, 15, ACCENT, bold=True, align="center")


def _worked_sums(rule: str, rules: Rules) -> tuple[list[str], list[list[str]], int]:
    """Row names, a column for each kart, and the column to pick out."""
    if rule == "tie":
        times, damages = (48, 48, 53), (4, 2, 0)
        columns = [[f"{time} s", str(damage)] for time, damage in zip(times, damages, strict=True)]
        return ["Time", "Damage"], columns, next(iter(sheet.champions(times, damages, rules)), 2)
    if rule == "championship":
        karts = [(44, rules.plain_boxes + 2), (49, 0), (58, 0)]
        totals = [sheet.championship_time([time], damage, rules) for time, damage in karts]
        columns = [
            [str(time), f"+{total - time}", f"{total} s"]
            for (time, _), total in zip(karts, totals, strict=True)
        ]
        return ["All races", "Red boxes", "Total"], columns, totals.index(min(totals))
    entries = [sheet.Entry(8, 4), sheet.Entry(11), sheet.Entry(9, 2, lost=rule == "lost")]
    columns = [
        ["–", "lost", "–", f"{t.total} s"]
        if t.lost
        else [f"+{t.penalty}", f"+{t.terrain}", f"−{-t.bonus}" if t.bonus else "–", f"{t.total} s"]
        for t in sheet.time_check(entries, rules)
    ]
    return ["Penalty", "Changes", "Bonus", "Race time"], columns, 2 if rule == "lost" else 0


def _sums(scene: Scene, names: list[str], columns: list[list[str]], picked: int) -> None:
    panels.card(scene, Area(1, 1, 318, 148))
    scene.box(110 + 68 * picked, 5, 66, 140, 8, fill="#fff3d1", stroke=GLOW)
    pitch = 100 / len(names)
    for seat, column in enumerate(columns):
        scene.icon(art.KARTS[seat], 143 + 68 * seat, 25, 36)
        for row, text in enumerate(column):
            last = row == len(names) - 1
            scene.text(
                143 + 68 * seat, 45 + (row + 0.5) * pitch, text, 15, bold=last, align="center"
            )
    for row, name in enumerate(names):
        scene.text(14, 45 + (row + 0.5) * pitch, name, 14, SOFT_INK)
