"""The buttons beside the counter that confirm a move."""

from collections.abc import Sequence

from kitchen_core import Move
from kitchen_core.street import PantryKey
from kitchen_ui.boards.base import Choice
from kitchen_ui.boards.street import cards
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import DASHES, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_PALE = "#efe6d6"


def panel(scene: Scene, at: Area, count: int, note: str, ending: bool) -> Sequence[Area]:
    """Write the note where there is room for it, and return the places of `count` buttons."""
    scene.box(*at, 10, fill=_PALE)
    if count > 3:
        return at.row(count, at.w, 4)
    if count > 1:
        tall = (at.h + 4) / count
        return [Area(at.x, at.y + n * tall, at.w, tall - 4) for n in range(count)]
    # End turn lies clear of the confirming button, so that a double click cannot end a turn.
    upper, lower = at._replace(h=at.h - 46), at._replace(y=at.y + at.h - 44, h=44)
    _centred(scene, upper if ending else lower if count else at, note, 14, INK, bold=False)
    return [lower if ending else upper] * count


def button(scene: Scene, at: Area, choice: Choice, move: Move, legal: bool) -> None:
    if isinstance(move, PantryKey):
        cards.ingredient(scene, at, move.card)
        return
    if choice.main:
        scene.box(*at, 10, fill=cards.DEEP_TILE, stroke=INK, width=1.5)
    elif legal:
        scene.box(*at, 10, fill=WHITE, stroke=INK, width=1.5)
    else:
        scene.box(*at, 10, fill=_PALE, stroke=DASHES, width=1.5, dashed=True)
    size = 12 if at.w < 150 else 14 if at.h < 40 else 16 if at.h < 60 else 19
    ink = WHITE if choice.main else INK if legal else SOFT_INK
    _centred(scene, at, choice.label, size, ink, bold=legal)


def _centred(scene: Scene, at: Area, text: str, size: int, colour: str, bold: bool) -> None:
    room, most = at.w - 14, max(1, int(at.h / (size * 1.2)))
    lines = len(lettering.wrapped(text, room, size, bold, most))
    x, y = at.centre[0], at.centre[1] - size * 0.6 * (lines - 1)
    scene.text(x, y, text, size, colour, bold=bold, align="center", width=room, lines=lines)
