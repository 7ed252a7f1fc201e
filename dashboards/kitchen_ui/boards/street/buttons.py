"""The buttons beside the counter that confirm a move."""

from collections.abc import Sequence

from kitchen_core import Move
from kitchen_core.street import PantryKey
from kitchen_ui.board import Choice
from kitchen_ui.boards.street import cards
from kitchen_ui.boards.street.cards import Area
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import DASHES, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_PALE = "#efe6d6"


def note(scene: Scene, at: Area, text: str) -> None:
    scene.box(*at, 10, fill=_PALE)
    _centred(scene, at, text, 15, INK, bold=False)


def places(at: Area, count: int) -> Sequence[Area]:
    if count > 3:
        return at.row(count, at.w, 4)
    tall = (at.h + 4) / count
    return [Area(at.x, at.y + n * tall, at.w, tall - 4) for n in range(count)]


def button(scene: Scene, at: Area, choice: Choice, move: Move, legal: bool) -> None:
    if isinstance(move, PantryKey):
        cards.ingredient(scene, at, move.card)
        return
    if legal:
        scene.box(*at, 10, fill=cards.DEEP_TILE, stroke=INK, width=1.5)
    else:
        scene.box(*at, 10, fill=_PALE, stroke=DASHES, width=1.5, dashed=True)
    size = 12 if at.w < 150 else 14 if at.h < 60 else 19
    _centred(scene, at, choice.label, size, WHITE if legal else SOFT_INK, bold=legal)


def _centred(scene: Scene, at: Area, text: str, size: int, colour: str, bold: bool) -> None:
    room, most = at.w - 14, max(1, int(at.h / (size * 1.2)))
    lines = len(lettering.wrapped(text, room, size, bold, most))
    x, y = at.centre[0], at.centre[1] - size * 0.6 * (lines - 1)
    scene.text(x, y, text, size, colour, bold=bold, align="center", width=room, lines=lines)
