"""Still pictures: one for each rule, the cover, and routes laid over the best."""

from collections.abc import Sequence

import htpy as h

from kitchen_core import knobs
from kitchen_core.rally import Draw, Map, Race, Route, Rules, best_routes
from kitchen_core.rally.bots.solver import yardstick
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.state import View
from kitchen_core.rally.teaching.drills import DRILLS
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.rally import art, panels, scoring
from kitchen_ui.boards.rally.ground import Ground
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, GLOW, INK, SEATS, SOFT_INK
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import card, picture

say = WORDS.under("pictures").say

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
    scene, ground = floor_scene(floor, side, say("map"))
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
        scene, ground = floor_scene(race.floor, 372, say("race_label", number=number))
        ground.locations(scene, race)
        ground.highlight(scene, best.squares)
        ground.line(scene, run.route.squares, SEATS[seat])
        if not run.fault:
            scoring.ticks(scene, ground, run.route, _AT_ONCE)
        elif run.route.squares:
            scoring.point_out(scene, ground, run.route.squares, run.fault)
        why = run.fault and labels.fault(race, run.route.squares, run.fault)
        caption = h.figcaption(".small")[
            h.p[
                h.strong[say("race", number=number), " "],
                why or say("yours", cost=labels.cost(run.route)),
            ],
            h.p[say("best", costs=map(labels.cost, best_routes(race)))],
        ]
        figures.append(h.figure(".stack")[picture(scene), caption])
    return card(
        say("over_best"),
        h.p(".soft")[say("over_best_key")],
        h.div(".grid", style="--least:290px")[figures],
    )


def cover() -> Scene:
    scene = Scene(320, 150, say("cover"))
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
    scene = Scene(320, 150, WORDS.rule(rule, rules).title)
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
        cost = labels.cost(route) if race.floor.obstacles else say("seconds", seconds=route.seconds)
        legal = say("legal") if race.verdict(bad) else cost
        colour = ACCENT if fault else INK
        scene.text(
            left + 78, 136, say("faulty") if fault else legal, 15, colour, bold=True, align="center"
        )


def _line_of(script: Sequence[object]) -> tuple[int, ...]:
    return next(move.squares for move in script if isinstance(move, Draw))


def _damage(scene: Scene, rules: Rules, damage: int) -> None:
    damage = sheet.ticked(damage, rules)
    panels.damage_track(scene, Area(1, 12, 318, 62), rules, damage, WORDS.say("board.damage"))
    out = sheet.retires(damage, rules)
    scene.icon(art.KARTS[0], 70, 112, 58, turn=180 if out else 0)
    red = say("red", boxes=sheet.red_boxes(damage, rules), seconds=sheet.red_seconds(damage, rules))
    scene.text(115, 112, say("retired") if out else red, 18, ACCENT, bold=True)


def _penalty(scene: Scene, rules: Rules) -> None:
    faces = [rules.penalty_faces[at % len(rules.penalty_faces)] for at in (1, 4, 0, 2)]
    for at, face in enumerate(faces):
        scene.icon(art.die(face), 52 + 72 * at, 44, 52, turn=(-1) ** at * 9)
        called = say("called", count=sum(faces[: at + 1]))
        scene.text(52 + 72 * at, 90, called, 18, bold=True, align="center")
    text = say("finish_now", seconds=sum(faces))
    scene.text(160, 128, text, 15, ACCENT, bold=True, align="center")


def _worked_sums(rule: str, rules: Rules) -> tuple[Sequence[str], list[list[str]], int]:
    """Row names, a column for each kart, and the column to pick out."""
    if rule == "tie":
        times, damages = (48, 48, 53), (4, 2, 0)
        columns = [
            [say("seconds", seconds=time), str(damage)]
            for time, damage in zip(times, damages, strict=True)
        ]
        winners = sheet.champions(times, damages, rules)
        return WORDS.lines("pictures.tie_rows"), columns, next(iter(winners), 2)
    if rule == "championship":
        karts = [(44, rules.plain_boxes + 2), (49, 0), (58, 0)]
        totals = [sheet.championship_time([time], damage, rules) for time, damage in karts]
        columns = [
            [str(time), f"+{total - time}", say("seconds", seconds=total)]
            for (time, _), total in zip(karts, totals, strict=True)
        ]
        # The picture shows only times, so only times may decide.
        winners = sheet.champions(totals, (0, 0, 0), rules)
        return WORDS.lines("pictures.championship_rows"), columns, winners[0]
    entries = [sheet.Entry(8, 4), sheet.Entry(11), sheet.Entry(9, 2, lost=rule == "lost")]
    columns = [
        ["–", say("lost"), "–", say("seconds", seconds=t.total)]
        if t.lost
        else [
            f"+{t.penalty}",
            f"+{t.terrain}",
            f"−{-t.bonus}" if t.bonus else "–",
            say("seconds", seconds=t.total),
        ]
        for t in sheet.time_check(entries, rules)
    ]
    return WORDS.lines("pictures.race_rows"), columns, 2 if rule == "lost" else 0


def _sums(scene: Scene, names: Sequence[str], columns: list[list[str]], picked: int) -> None:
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
