"""The District Journey. Its screen loads when it is opened, since the home page only names it."""

from kitchen_core.street.words import WORDS
from kitchen_ui.boards.base import Extra
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit


def _journey(visit: Visit) -> Screen:
    from kitchen_ui.extras.street.journey_screen import JourneyScreen

    return JourneyScreen(visit)


def _thumbnail(_: Place, text: str) -> Scene:
    from kitchen_ui.extras.street.journey_screen import thumbnail

    return thumbnail(text)


EXTRAS = {"journey": Extra(WORDS.later("journey.title"), _journey, _thumbnail)}
