"""The District Journey. Its screen loads when it is opened, since the home page only names it."""

from kitchen_core.street.words import WORDS
from kitchen_ui.boards.base import Extra
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit


def _journey(visit: Visit) -> Screen:
    from kitchen_ui.extras.street.journey_screen import JourneyScreen

    return JourneyScreen(visit)


EXTRAS = {"journey": Extra(WORDS.say("journey.title"), _journey)}
