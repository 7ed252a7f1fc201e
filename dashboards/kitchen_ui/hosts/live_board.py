"""The Play tab on a game object that a notebook already holds."""

from collections.abc import Sequence
from typing import Any

from kitchen_core import Game
from kitchen_ui.boards import scene_of
from kitchen_ui.hosts.widget import ScreenWidget
from kitchen_ui.page import saved
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.play.screen import PlayScreen
from kitchen_ui.shell.frame import Shell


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
