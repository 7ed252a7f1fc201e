"""Which screen each `tab` of a link opens. A screen's module loads when it is first opened."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from kitchen_core.spec import GameSpec
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Extra
from kitchen_ui.extras import extras_for
from kitchen_ui.words import WORDS

later = WORDS.under("shell").later


def lazily(path: str) -> Callable[..., Any]:
    module, _, name = path.rpartition(".")
    return lambda *given: getattr(import_module(f"kitchen_ui.{module}"), name)(*given)


GAME_TABS = {
    "new": Extra(later("tabs.new"), lazily("parts.chapter.whats_new.WhatsNewScreen")),
    "setup": Extra(later("tabs.setup"), lazily("parts.chapter.setup.SetupScreen")),
    "learn": Extra(later("tabs.learn"), lazily("parts.learn.screen.LearnScreen")),
    "play": Extra(
        later("tabs.play"),
        lazily("parts.play.screen.PlayScreen"),
        lazily("parts.play.screen.thumbnail"),
    ),
    "debrief": Extra(later("tabs.debrief"), lazily("parts.debrief.screen.DebriefScreen")),
    "tinker": Extra(
        later("tabs.tinker"),
        lazily("parts.tinker.screen.TinkerScreen"),
        lazily("parts.tinker.thumbnail.picture"),
    ),
}
#: A game's pages that the bar does not list.
ROUTED = {"teach": Extra(WORDS.later("teach.title"), lazily("parts.teach.screen.TeachScreen"))}
#: The pages that need no game.
PAGES = {
    "home": Extra(later("tabs.home"), lazily("shell.home.HomeScreen")),
    "course": Extra(later("tabs.course"), lazily("curriculum.screen.CourseScreen")),
    "things": Extra(later("tabs.things"), lazily("shell.things.screen.ThingsScreen")),
    "pool": Extra(later("tabs.pool"), lazily("shell.results.screen.CodesScreen")),
    "progress": Extra(later("tabs.progress"), lazily("parts.learn.progress_screen.ProgressScreen")),
}
_CARDS = Extra(
    later("tabs.cards"),
    lazily("parts.cards.screen.CardsScreen"),
    lazily("parts.cards.screen.thumbnail"),
)


def extras_of(spec: GameSpec) -> dict[str, Extra]:
    """A game's pages beyond the six that all have."""
    cards = {"cards": _CARDS} if spec.deck else {}
    return {**board_for(spec.id).extras, **extras_for(spec.id), **cards}
