"""The two pictures of the question: a game's cover on a screen, and on the lid of its box."""

from kitchen_ui.drawing.palette import INK, WHITE
from kitchen_ui.drawing.scene import Scene

_WIDE, _HIGH = 400, 240
_CARD, _SHADE = "#d9a35b", "#b47d38"


def on_a_screen(cover: Scene | None) -> Scene:
    scene = Scene(_WIDE, _HIGH, "")
    scene.box(26, 16, 348, 178, 14, fill=INK)
    scene.shape([(26, 198), (374, 198), (396, 222), (4, 222)], fill="#8f867c")
    scene.box(160, 205, 80, 9, 4, fill="#c9c1b6")
    return _with_cover(scene, cover, 40, 30)


def in_a_box(cover: Scene | None) -> Scene:
    scene = Scene(_WIDE, _HIGH, "")
    scene.shape([(16, 40), (44, 14), (384, 14), (356, 40)], fill=_CARD, stroke=INK, width=2)
    scene.shape([(356, 40), (384, 14), (384, 186), (356, 212)], fill=_SHADE, stroke=INK, width=2)
    scene.box(16, 40, 340, 172, fill=_CARD, stroke=INK, width=2)
    return _with_cover(scene, cover, 26, 51)


def _with_cover(scene: Scene, cover: Scene | None, x: float, y: float) -> Scene:
    scene.box(x, y, 320, 150, 4, fill=WHITE)
    if cover is not None:
        with scene.piece("cover", x, y):
            scene.marks += [mark | {"piece": "cover"} for mark in cover.marks]
        scene.icons |= cover.icons
    return scene
