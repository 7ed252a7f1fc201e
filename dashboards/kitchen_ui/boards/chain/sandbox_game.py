"""The sandbox's choice of game: how many chains, and the modules that bear on Dinnertime."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import cast

import htpy as h

from kitchen_core import BadInput
from kitchen_core.chain import Game, Rules
from kitchen_core.chain.rules.knobs import MODULE_NAMES, modules_in_play
from kitchen_core.chain.rules.setup import box_for
from kitchen_core.chain.words import WORDS
from kitchen_ui.page.markup import button, select
from kitchen_ui.page.place import Place

say = WORDS.under("sandbox").say

OFFERED = (
    *("kimchi", "sushi", "noodles", "coffee", "fry_chefs", "ketchup", "movie_stars"),
    *("night_shift", "milestones", "districts", "lobbyists", "rural_marketeers"),
)


def opener(place: Place, is_open: bool) -> h.Node:
    """Says what is being played, and calls `on_choosing`."""
    modules = [title(name) for name in in_play(place)]
    label = say("game", players=place.players, count=len(modules), modules=modules)
    return button(label, "choosing", not is_open, look="on" if is_open else "plain")


def panel(place: Place) -> h.Node:
    """It calls `on_chains` and `on_module`."""
    chosen, counts = in_play(place), {count: str(count) for count in Game.player_counts}
    return h.div(".row.switches.modules")[
        select(say("chains"), counts, place.players, "chains"),
        (
            button(title(n), "module", n, n not in chosen, look="on" if n in chosen else "plain")
            for n in OFFERED
        ),
    ]


def title(module: str) -> str:
    return WORDS.say(f"chapters.{module}.title")


def in_play(place: Place) -> list[str]:
    return modules_in_play(cast(Rules, place.rules), place.players)


def with_players(place: Place, players: int) -> Place:
    return _nearest(place, set(in_play(place)), [players], keeping="")


def with_module(place: Place, module: str, wanted: bool) -> Place:
    chosen = {*in_play(place), module} if wanted else set(in_play(place)) - {module}
    fewer = [count for count in reversed(Game.player_counts) if count <= place.players]
    return _nearest(place, chosen, fewer, keeping=module)


def _nearest(place: Place, chosen: set[str], counts: Iterable[int], keeping: str) -> Place:
    """The game that the engine allows with the fewest other modules switched on or off."""
    others = [name for name in MODULE_NAMES if name != keeping]
    switches = [switched for size in range(3) for switched in combinations(others, size)]
    for players in counts:
        for switched in switches:
            modules = tuple(name for name in MODULE_NAMES if (name in chosen) != (name in switched))
            with suppress(BadInput):
                rules = cast(Rules, place.rules).but(modules=modules)
                box_for(rules, players)
                chapter = place.spec.chapter_of(rules)
                return replace(place, rules=rules, players=players, chapter=chapter)
    raise BadInput(say("no_such_game"))
