"""Kitchen School's screens, for notebooks. Each function returns an ipywidget.

Everything loads when it is first used, so that the command line starts quickly.
"""

from typing import TYPE_CHECKING, Any

from kitchen_core import Game
from kitchen_ui.hosts.lab import dashboard, explore

if TYPE_CHECKING:
    from kitchen_ui.hosts.widget import ScreenWidget

__all__ = ["app", "dashboard", "explore", "learn", "lesson", "play"]


def app(game: str | None = None, tab: str | None = None, **settings: object) -> "ScreenWidget":
    """The whole app, opened as a link with these parameters would open it.

    >>> app("rush", "setup", scenario=3, players=4)
    """
    from kitchen_ui.hosts.widget import ScreenWidget
    from kitchen_ui.page.place import Place
    from kitchen_ui.shell.frame import Shell

    named = {"game": game, "tab": tab, **settings}
    address = {name: _as_text(value) for name, value in named.items() if value is not None}
    if game is not None:
        Place.read(address)
    return ScreenWidget(Shell, address)


def learn(game: str, **settings: object) -> "ScreenWidget":
    """One chapter of a game: what is new in it, then its set-up and its drills."""
    return app(game, "new", **settings)


def lesson(number: int) -> "ScreenWidget":
    """One of the course's twelve lessons, from its question to the page that is handed in."""
    from kitchen_ui.curriculum.catalogue import entry

    return app(tab="course", lesson=entry(number).number)


def play(game: Game[Any], seats: list[str] | None = None) -> "ScreenWidget":
    """A live board for `game`. `seats` names each seat's bot, or "you" for a person."""
    from kitchen_ui.hosts.live_board import live_board

    return live_board(game, seats)


def _as_text(value: object) -> str:
    return ",".join(value) if isinstance(value, list | tuple) else str(value)
