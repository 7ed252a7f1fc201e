"""Where the phases, the map and the side panel go, on a laptop and on a phone."""

from collections.abc import Callable

from kitchen_core.chain.rules.state import State
from kitchen_core.chain.words import WORDS
from kitchen_ui.boards.chain.art import say
from kitchen_ui.boards.chain.town import description
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, CARD, EDGE, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

#: Draws a panel from x, y and a width, and returns the y at which it ends.
Panel = Callable[[Scene, float, float, float], float]

#: The room above the map and the panel, for the zoom buttons.
_STRIP, _PHONE_STRIP = 46, 54
_PAD = 9


def lay_out(
    state: State,
    narrow: bool,
    panel: Panel,
    map_first: bool = True,
    *,
    phases: bool = True,
    zoomable: bool = True,
) -> tuple[Scene, Area]:
    """A scene with the panel drawn, as tall as that needs, and the area left for the map."""
    # On a phone, a zoom meant for the map would cut off a decision that stands above it.
    scene = Scene(
        390 if narrow else 1024,
        650,
        description(state),
        zoomable=zoomable and (map_first or not narrow),
    )
    top = _PHONE_STRIP * zoomable if narrow else _STRIP * phases
    columns, rows = (len({place[axis] for place in state.town.tiles}) for axis in (0, 1))
    map_height = max(190, min(390, 390 * rows / columns + 50))
    x, w = (0, 390) if narrow else (628, 396)
    y = top + map_height + 6 if narrow and map_first else top
    end = panel(scene, x + _PAD, y + _PAD, w - 2 * _PAD) + _PAD
    end = end if narrow else max(650, end)
    # The panel's card goes under what is already on it.
    scene.box(x + 0.5, y, w - 1, end - y - 0.5, 12, fill=CARD, stroke=EDGE, width=1)
    scene.marks.insert(0, scene.marks.pop())
    if not narrow:
        scene.height = end
        return scene, Area(0, top, 620, end - top)
    scene.height = end if map_first else end + 6 + map_height
    return scene, Area(0, top if map_first else end + 6, 390, map_height)


def phase_track(scene: Scene, state: State, now: str) -> None:
    """The round's phases as arrows. The right end stays clear for the zoom buttons."""
    phases = state.phases
    narrow = scene.width < 500
    steps = [*enumerate(phases, 1)]
    if now not in phases:
        steps.insert(0, (0, now))
    step = (scene.width - 100) / (len(steps) + 2 * narrow)
    x = 0.0
    for number, phase in steps:
        on = phase == now
        wide = step * (3 if narrow and on else 1)
        points = [
            (x, 8),
            (x + wide - 9, 8),
            (x + wide - 2, 23),
            (x + wide - 9, 38),
            (x, 38),
            (x + 7, 23),
        ]
        scene.shape(points, fill=ACCENT if on else "#ebe2d2")
        title = WORDS.say(f"phases.{phase}")
        if narrow:
            title = say(f"short_phases.{phase}") if on else str(number)
        scene.text(
            x + wide / 2,
            23,
            title,
            13 - (len(steps) > 7),
            WHITE if on else SOFT_INK,
            bold=on,
            align="center",
        )
        x += wide
