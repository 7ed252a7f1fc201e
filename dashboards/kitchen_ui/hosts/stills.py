"""Pictures that stand in for a widget where no kernel runs."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from kitchen_core import BadInput
from kitchen_ui.boards import scene_of
from kitchen_ui.charts.frame import Frame
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("hosts").say


def placard(title: str, lines: Iterable[str], width: int = 640) -> Scene:
    frame = Frame(width, title, 14)
    frame.y += 8
    frame.write(title, 20, bold=True)
    for line in lines:
        frame.write(line, 14, lines=3)
    return frame.finish(palette.PAPER)


def captioned(scene: Scene, title: str, text: str) -> Scene:
    """The scene, with a placard under it."""
    frame = Frame(int(scene.width), scene.label, 14)
    frame.scene, frame.y = scene, scene.height + 8
    frame.write(title, 20, bold=True)
    frame.write(text, 16, lines=4)
    return frame.finish(palette.PAPER)


def of_address(address: Mapping[str, str]) -> Scene:
    with suppress(BadInput):
        if "game" in address:
            place = Place.read(address)
            scene = scene_of(place.new_game())
            return captioned(scene, f"{place.spec.title}: {place.chapter_title}", say("run_it"))
    lessons = {str(number): title for number, title in titles()}
    return placard(lessons.get(address.get("lesson", ""), WORDS.say("shell.kit")), [say("run_it")])
