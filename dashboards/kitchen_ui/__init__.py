"""Kitchen School for notebooks: the parts to build with, and whole screens of the app.

Everything loads when it is first used, so that the command line starts quickly.
"""

import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

from kitchen_core import BadInput, Game, Rules
from kitchen_core.errors import spoken
from kitchen_core.words import language

if TYPE_CHECKING:
    from kitchen_core.lab.variants import Variant
    from kitchen_ui.hosts.widget import ScreenWidget
    from kitchen_ui.widgets.board import Board
    from kitchen_ui.widgets.bridge import as_widget
    from kitchen_ui.widgets.drill import Drill
    from kitchen_ui.widgets.heading import Heading
    from kitchen_ui.widgets.knobs import Knobs
    from kitchen_ui.widgets.lab import dashboard, explore, figures
    from kitchen_ui.widgets.stepping import Mechanics, Replay, Setup

__all__ = [
    "Board", "Drill", "Heading", "Knobs", "Mechanics", "Replay", "Setup",
    "app", "as_widget", "dashboard", "explore", "figures", "learn", "lesson", "play",
    "set_language",
]  # fmt: skip

_HOMES = {
    "Board": "board", "Drill": "drill", "Heading": "heading", "Knobs": "knobs",
    "Mechanics": "stepping", "Replay": "stepping", "Setup": "stepping",
    "as_widget": "bridge", "dashboard": "lab", "explore": "lab", "figures": "lab",
}  # fmt: skip


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.widgets.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__


def app(game: str | None = None, tab: str | None = None, **settings: object) -> "ScreenWidget":
    """The whole app, opened as a link with these parameters would open it.

    >>> app("rush", "setup", scenario=3, players=4)
    """
    from kitchen_core import registry
    from kitchen_ui.hosts.widget import ScreenWidget
    from kitchen_ui.page.place import Place
    from kitchen_ui.shell.frame import Shell

    if game is not None and "house_rules" in settings:
        printed = registry.find(game).game.rules_type.printed()
        if "house_rules" not in printed.knobs():
            settings |= printed.but(house_rules=settings.pop("house_rules")).settings()
    named = {"game": game, "tab": tab, **settings}
    address = {name: _as_text(value) for name, value in named.items() if value is not None}
    if game is not None:
        Place.read(address)
    return ScreenWidget(Shell, address)


def learn(game: str, **settings: object) -> "ScreenWidget":
    """One chapter of a game: what is new in it, then its set-up and its drills."""
    return app(game, "new", **settings)


def lesson(number: int) -> "ScreenWidget":
    """One of the course's lessons, from its question to the page that is handed in."""
    from kitchen_ui.curriculum.catalogue import entry

    return app(tab="course", lesson=entry(number).number)


def play(
    game: "Game[Any] | Rules | Variant",
    seats: list[str] | None = None,
    *,
    players: int | None = None,
    seed: int | None = None,
) -> "ScreenWidget":
    """The app's Play tab on `game`, or on a new deal of a rule set or a `lab.variant`.

    `seats` names each seat's bot, or "you" for a person.
    """
    from kitchen_ui.hosts.live_board import dealt, live_board

    return live_board(dealt(game, "play", seats, players, seed), seats)


def set_language(code: str) -> None:
    """The language of every part, rule and chart from now on, such as "es"."""
    language.make_usual(spoken(code))


def _as_text(value: object) -> str:
    return ",".join(value) if isinstance(value, list | tuple) else str(value)


# A kernel gets its server's course folder. A fault in it has been told where the server started.
if _folder := os.environ.get("KITCHEN_COURSE"):
    with suppress(BadInput):
        import_module("kitchen_core.formats.course_folder").add(Path(_folder))

# Under Voila, a dashboard's link chooses the language before its first cell says anything.
if "VOILA_KERNEL_ID" in os.environ:
    _linked = parse_qs(os.environ.get("QUERY_STRING", "")).get("lang", ())
    language.make_usual(language.nearest(_linked) or language.usual())
