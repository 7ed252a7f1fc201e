"""The dice in their tray, and what the roll came to."""

from collections.abc import Sequence

from kitchen_core.booth.rules.state import CHARGING, DECIDING, SWAPPING, View
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.booth import art, show
from kitchen_ui.boards.booth.art import say
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import WHITE
from kitchen_ui.drawing.scene import Scene


def draw_dice(scene: Scene, sight: Sight[View], area: Area, crowded: bool) -> None:
    """`crowded` says that buttons take up most of the tray."""
    view, narrow = sight.view, sight.narrow
    turn = show.cues(sight.events)
    throws = [cue for cue in turn if cue.event.kind in ("rolled", "rerolled")]
    dice, size = view.dice or (0,), 42 if narrow else 62
    for index, face in enumerate(dice):
        offset = (index - (len(dice) - 1) / 2) * (size + (2 if narrow else 12))
        x = (area.x + 52 if narrow else area.centre[0]) + offset
        y = area.centre[1] if narrow else area.y + 76
        key = f"die {throws[-1].number if throws else ''} {index}"
        start = (x + 90, y - 10) if narrow else (x - 40 + 60 * index, y + 130)
        with scene.piece(key, x, y, start=start, seconds=show.THROW, spin=540 - 900 * index):
            scene.icon(art.die(face), x, y, size, turn=(index * 14 - 6) * bool(face))
    if not throws:
        return
    raised = any(cue.event.kind == "boosted" for cue in turn)
    who = sight.names[throws[-1].event.seat or 0]
    caption = say("raised" if raised else "rolled", who=who, number=view.number)
    below = _aside(view, turn)
    if narrow and crowded:
        scene.text(area.x + 124, area.centre[1], view.number, 24, WHITE, bold=True, align="center")
    elif narrow:
        next_line = scene.text(area.x + 102, area.y + 18, caption, 14, WHITE, bold=True, width=130)
        scene.text(area.x + 102, next_line, below, 12, "#d5ece6", width=128, lines=2)
    else:
        middle = area.centre[0]
        scene.text(middle, area.y + 124, caption, 17, WHITE, bold=True, align="center", width=184)
        scene.text(middle, area.y + 144, below, 12, "#d5ece6", align="center", width=184, lines=2)


def _aside(view: View, turn: Sequence[show.Cue]) -> str:
    """What else the table should know about this roll."""
    for _, event, _ in turn:
        if event.kind == "extra_roll":
            first, second = event.facts["dice"]
            return say("extra_roll", first=first, second=second, **event.facts)
    if view.stage == DECIDING:
        return ""
    if view.goes_again:
        return say("double")
    kinds = {cue.event.kind for cue in turn}
    waiting = view.stage in (CHARGING, SWAPPING)
    return "" if waiting or kinds & {"earned", "paid", "fell_short"} else say("no_pay")
