"""Where the map and the side panel go, on a laptop and on a phone."""

from collections.abc import Callable

from kitchen_core.chain.state import State
from kitchen_ui.boards.chain.town import Area, description
from kitchen_ui.drawing.palette import CARD, EDGE
from kitchen_ui.drawing.scene import Scene

#: Draws a panel from x, y and a width, and returns the y at which it ends.
Panel = Callable[[Scene, float, float, float], float]

STRIP = 46
_PAD = 9


def lay_out(
    state: State, narrow: bool, panel: Panel, map_first: bool = True, top: float = STRIP
) -> tuple[Scene, Area]:
    """A scene with the panel drawn, as tall as that needs, and the area left for the map."""
    scene = Scene(390 if narrow else 1024, 650, description(state), zoomable=True)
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
        return scene, (0, top, 620, end - top)
    scene.height = end if map_first else end + 6 + map_height
    return scene, (0, top if map_first else end + 6, 390, map_height)
