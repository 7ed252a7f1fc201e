"""The Play tab on a game object that a notebook already holds."""

import secrets
from collections.abc import Sequence
from typing import Any

from kitchen_core import BadInput, Game, Rules
from kitchen_core.errors import quoted
from kitchen_core.lab.variants import Variant, variant
from kitchen_ui.boards import scene_of
from kitchen_ui.hosts.widget import ScreenWidget
from kitchen_ui.page import saved
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.play.screen import PlayScreen
from kitchen_ui.shell.frame import Shell
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say


def dealt(
    given: object, part: str, seats: object, players: int | None = None, seed: int | None = None
) -> Game[Any]:
    """The game itself; or a new one, of a rule set, a variant or a game's class."""
    if isinstance(given, Game):
        if (players, seed) != (None, None):
            raise BadInput(say("already_dealt"))
        return given
    is_a_class = isinstance(given, type) and issubclass(given, Game)
    if not (is_a_class or isinstance(given, Rules | Variant)):
        raise BadInput(say("not_a_game", part=part, given=quoted(given)))
    own = variant(given)  # type: ignore[arg-type]
    if players is None and isinstance(seats, list | tuple) and seats:
        players = len(seats)
    return own.game(own.rules, players, secrets.randbelow(100_000) if seed is None else seed)


def live_board(game: Game[Any], seats: Sequence[str] | None) -> ScreenWidget:
    place = Place.of(game)
    if seats:
        # A wrong name should fail in the cell that gave it.
        Match(place.spec, game, seats)

    def build(visit: Visit) -> Screen:
        named = ",".join(seats) if seats else None
        visit.arrive(saved.with_deck(visit, place).address("play", seats=named))
        return Shell(visit, first=lambda visit: PlayScreen(visit, game))

    return ScreenWidget(build, still=lambda: (scene_of(game), game.clock))
