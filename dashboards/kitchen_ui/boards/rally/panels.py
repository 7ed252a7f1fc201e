"""The cards beside the map: the course, the rivals, the dice, the damage track and the key."""

from collections.abc import Iterator, Sequence

from kitchen_core.rally import Map, Race, Rules
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.floor import (
    GLASS,
    HOLES,
    ICE,
    JAM,
    LETTERS,
    NAPKIN,
    OBSTACLE,
    TEXTURES,
    WALL,
    special_rules,
)
from kitchen_core.rally.rules.state import View
from kitchen_core.rally.words import WORDS, location_name, sign_name
from kitchen_core.words import cached_by_language
from kitchen_ui.boards.rally import art
from kitchen_ui.boards.rally.ground import STOP_COLOURS, Ground, token
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.lettering import width_of
from kitchen_ui.drawing.palette import ACCENT, CARD, EDGE, INK, SEAT_MARKS, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

say = WORDS.under("board").say

#: One sign for each kind of thing, other than the locations.
THING_SIGNS = (OBSTACLE, NAPKIN, HOLES[0], JAM, ICE, GLASS)
_SQUARE_SECONDS = 0.28


@cached_by_language(32)
def square_names(floor: Map) -> tuple[str, ...]:
    """What is on each square, for someone who hears the map."""
    return tuple(map(_square_name, floor.textures, floor.things))


def _square_name(texture: str, thing: str) -> str:
    if thing in LETTERS:
        return say("square_location", texture=texture, thing=thing)
    if thing in HOLES:
        return say("square_hole", texture=texture, thing=thing)
    return say("square_thing", texture=texture, thing=thing) if thing else sign_name(texture)


def card(scene: Scene, area: Area, fill: str = CARD) -> None:
    scene.box(*area, 10, fill=fill, stroke=EDGE)


def badge(scene: Scene, seat: int, x: float, y: float, radius: float = 9) -> None:
    scene.disc(x, y, radius, fill=SEATS[seat])
    scene.text(x, y, SEAT_MARKS[seat], 12, WHITE, bold=True, align="center")


def entered(view: View) -> list[int]:
    """The seats with a kart in this championship. A drill leaves the rival's seat empty."""
    return [
        seat
        for seat, kart in enumerate(view.karts)
        if not kart.retired or any(result.runs[seat] for result in view.results)
    ]


def course(scene: Scene, area: Area, race: Race) -> None:
    x, y, w, h = area
    card(scene, area)
    for stop, (part, letter) in enumerate(race.stops.items()):
        middle, name = x + w * (stop + 0.5) / 3, location_name(letter)
        title = WORDS.say(f"stops.{part}.name")
        if h < 60:
            room = w / 6 + 21
            token(scene, stop, letter, middle - 41, y + h / 2, 30)
            scene.text(
                middle - 21, y + h / 2 - 8, title, 12, STOP_COLOURS[stop], bold=True, width=room
            )
            scene.text(middle - 21, y + h / 2 + 8, name, 13, width=room)
            continue
        scene.text(middle, y + 15, title, 14, STOP_COLOURS[stop], bold=True, align="center")
        token(scene, stop, letter, middle, y + 48, 40)
        scene.text(middle, y + 82, name, 14, align="center")
        if stop:
            gap = x + w * stop / 3
            scene.line(
                [(gap - 4, y + 40), (gap + 4, y + 48), (gap - 4, y + 56)], width=3, alpha=0.4
            )


def notices(race: Race) -> list[tuple[str, str]]:
    """The heading and text of what is special about this race."""
    found = []
    if race.card is not NO_EVENT:
        found.append((say("event", card=race.card.id), labels.event_text(race.card)))
    for rule_id in special_rules(race.floor)[-1:]:
        rule = WORDS.rule(rule_id, race.rules)
        found.append((say("own_rule", title=rule.title), rule.text))
    return found


def rivals(
    scene: Scene, area: Area, view: View, names: Sequence[str], seats: Sequence[int]
) -> None:
    """The Penalty die, and each rival's pen on a small map."""
    card(scene, area)
    with_die = any(view.race.rules.penalty_faces)
    count = len(seats) + with_die
    columns = count if area.h < 170 else min(count, 2 if count < 5 else 3)
    slots = area.inset(4, 4, 4, 4).cells(count, columns)
    for seat, slot in zip(seats, slots, strict=False):
        _rival(scene, slot, view, seat, names[seat])
    if with_die:
        _penalty_die(scene, slots[-1], view)


def _rival(scene: Scene, area: Area, view: View, seat: int, name: str) -> None:
    x, y, w, h = area
    kart, race = view.karts[seat], view.race
    ground = Ground.fitted(race.floor, x + 3, y + 22, w - 6, h - 25)
    stopped = "" if kart.finished_at is None else say("gave_up" if kart.gave_up else "done")
    state = say("out") if kart.retired else stopped
    label = (state or name) if w < 90 else say("rival", name=name, state=state) if state else name
    badge(scene, seat, x + 12, y + 10)
    scene.text(x + 24, y + 10, label, 12, bold=True, width=w - 24)
    scene.box(*ground.area, 3, fill="#efe8da", stroke=EDGE)
    for square, texture in enumerate(race.floor.textures):
        if texture == WALL:
            scene.box(*ground.box(square), fill="#c9b69d")
    for square, colour in zip(
        (race.start, race.checkpoint, race.finish), STOP_COLOURS, strict=True
    ):
        scene.disc(
            *ground.centre(square), max(2.5, ground.cell * 0.4), fill=WHITE, stroke=colour, width=2
        )
    line = kart.line
    if not line:
        return
    # The newest squares ink one by one, so that a stroke looks drawn by hand.
    fresh = 0 if kart.finished_at is not None else min(3, len(line) - 1)
    settled = len(line) - fresh
    ground.line(scene, line[:settled], SEATS[seat], 0.25, casing="")
    for at in range(settled, len(line)):
        key = f"ink {view.number} {seat} {at}"
        delay = (at - settled + 1) * _SQUARE_SECONDS
        with scene.piece(key, *ground.centre(line[at]), delay=delay, seconds=0.01):
            ground.line(scene, line[at - 1 : at + 1], SEATS[seat], 0.25, casing="")
    if not state:
        via = [ground.centre(square) for square in line[settled:-1]]
        tip = ground.centre(line[-1])
        with scene.piece(f"pen {view.number} {seat}", *tip, via=via, seconds=3 * _SQUARE_SECONDS):
            scene.icon(art.PENS[seat], *tip, 34)


def _penalty_die(scene: Scene, area: Area, view: View) -> None:
    x, y, w, h = area
    rolls, rolling = view.penalty_rolls, view.roller is not None
    size = round(min(64, w - 22, h - 48))
    middle, level = x + w / 2, y + h / 2 - 1
    title = say("penalty_die" if w > 80 else "penalty_die_short")
    scene.text(middle, y + 10, title, 12, bold=True, align="center")
    count, icon = level + size / 2 + 14, art.die(rolls[-1] if rolls else 0)
    if not rolling:
        scene.icon(icon, middle, level, size, alpha=0.45)
        scene.text(middle, count, say("waiting"), 12, SOFT_INK, align="center")
        return
    shakes = [(middle + (-1) ** n * 4, level + (n % 3 - 1) * 4) for n in range(16)]
    with scene.piece(
        f"penalty {view.number} {len(rolls)}", middle, level, via=shakes, spin=360, seconds=1.5
    ):
        scene.icon(icon, middle, level, size)
    scene.text(
        middle,
        count + 2,
        say("added", seconds=sum(rolls)),
        22 if h > 110 else 16,
        ACCENT,
        bold=True,
        align="center",
    )


def damage_track(scene: Scene, area: Area, rules: Rules, damage: int, title: str) -> list[Area]:
    """Draws the track with `damage` boxes ticked, and returns every box."""
    x, y, w, h = area
    card(scene, area)
    scene.text(x + 10, y + 13, title, 13, bold=True)
    note = say("track", rules=rules)
    scene.text(x + w - 10, y + 13, note, 12, SOFT_INK, align="right")
    pitch, boxes = min(40, (w - 18) / rules.retire_box), []
    for number in range(1, rules.retire_box + 1):
        box = Area(x + 10 + (number - 1) * pitch, y + 25, pitch - 3, h - 32)
        last = sheet.retires(number, rules)
        red = sheet.red_boxes(number, rules) > sheet.red_boxes(number - 1, rules)
        fill = INK if last else art.RED_BOX if red else WHITE
        scene.box(*box, 4, fill=fill, stroke=ACCENT if red else SOFT_INK, width=1.5)
        if number <= damage:
            tick(scene, box)
        elif pitch > 22 and (red or last):
            text = say("out") if last else f"+{rules.red_box_seconds}"
            scene.text(*box.centre, text, 12, WHITE if last else "#8f2a14", align="center")
        boxes.append(box)
    return boxes


def tick(scene: Scene, box: Area) -> None:
    scene.icon(art.CRASH, *box.centre, round(min(box.w, box.h) + 2))


def key(scene: Scene, area: Area, floor: Map) -> None:
    """What each texture and thing on this map is called."""
    card(scene, area)
    for item, name, left, row in _key_entries(floor, area.w):
        x, y = area.x + left, area.y + 17 + 26 * row
        if item in TEXTURES:
            fill, edge = art.TEXTURE_COLOURS[item]
            scene.box(x, y - 11, 22, 22, 4, fill=fill, stroke=edge or SOFT_INK)
        scene.icon(art.TEXTURES.get(item) or art.THINGS[item], x + 11, y, 22)
        scene.text(x + 26, y, name, 12)


def key_height(floor: Map, width: float) -> float:
    return 34 + 26 * max((row for *_, row in _key_entries(floor, width)), default=0)


def _key_entries(floor: Map, width: float) -> Iterator[tuple[str, str, float, int]]:
    """Each sign on the map, with its name, and its place in a row."""
    present = {*floor.textures, *(HOLES[0] if thing in HOLES else thing for thing in floor.things)}
    left, row = 9.0, 0
    for item in (*TEXTURES, *THING_SIGNS):
        if item in present:
            name = sign_name(item)
            span = 33 + max(6.2 * len(name), width_of(name, 12))
            if left + span > width + 4:
                left, row = 9, row + 1
            yield item, name, left, row
            left += span
