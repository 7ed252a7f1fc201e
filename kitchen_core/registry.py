"""The one place where games are found.

A game is a folder of `kitchen_core` with a `spec.py`, an entry point in the group
`kitchen_school.games` of any installed package, or a spec passed to `register`.
"""

import secrets
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.game import Game
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.words import WORDS

say = WORDS.under("errors.unknown").say

_registered: dict[str, GameSpec] = {}
#: The games with a rule written in Python that this process has shown, by their tickets.
_variants: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> GameSpec:
    """Add a game for the rest of this process."""
    _registered[spec.id] = spec
    if not spec.words.book:
        spec.words.book = spec.id
        spec.words.forget()
    return spec


def find(game_id: str) -> GameSpec:
    if game_id not in _registered:
        if game_id not in _installed():
            raise unknown(say("game"), game_id, {**_installed(), **_registered})
        register(_installed()[game_id]())
    return _registered[game_id]


def ticket_of(game: type[Game[Any]]) -> str:
    """What addresses and saved games call a variant, in this process alone. Empty for any other."""
    is_known = game.is_a_variant() and game.id in {**_installed(), **_registered}
    if not is_known or (spec := find(game.id)).game is game:
        return ""
    ticket = next((each for each in _variants if _variants[each].game is game), None)
    if ticket is None:
        ticket = f"{game.__name__[:40]}-{secrets.token_hex(4)}"
        _variants[ticket] = replace(spec, game=game)
    return ticket


def find_variant(game_id: str, ticket: str) -> GameSpec:
    """The game with the rule that a ticket names; with no ticket, the game itself."""
    if not ticket:
        return find(game_id)
    if ticket not in _variants or _variants[ticket].id != game_id:
        name = quoted(ticket.rpartition("-")[0])
        raise BadInput(WORDS.say("errors.python_rule_gone", name=name))
    return _variants[ticket]


def ids() -> list[str]:
    """Every game's id, with none of them loaded."""
    return [*{**_installed(), **_registered}]


def games() -> list[GameSpec]:
    found = map(find, ids())
    return sorted(found, key=lambda spec: (spec.order, spec.id))


def scenarios() -> dict[str, Rules]:
    """Every game's printed rule sets, each once, by a name that suits a menu."""
    named: dict[str, Rules] = {}
    for spec in games():
        for chapter in spec.chapters:
            name = WORDS.say("spec.of_game", game=spec.title, chapter=spec.title_of(chapter))
            is_a_topic = len(spec.topics_with(chapter)) > 1
            named[spec.title if is_a_topic else name] = spec.rules_of(chapter)
    return named


def spec_of(rules: Rules) -> GameSpec:
    """The game that these rules belong to."""
    # Rules usually live in their game's folder, which saves loading the other games.
    folder = type(rules).__module__.removeprefix("kitchen_core.").partition(".")[0]
    for spec in [find(folder)] if folder in _installed() else games():
        if isinstance(rules, spec.game.rules_type):
            return spec
    raise unknown(say("rules"), type(rules).__name__, _registered)


@cache
def _installed() -> dict[str, Callable[[], GameSpec]]:
    folders = sorted(file.parent.name for file in Path(__file__).parent.glob("*/spec.py"))
    own = {name: partial(_built_in, name) for name in folders}
    # A static site has no other packages, and is quicker for not looking.
    if sys.platform == "emscripten":
        return dict(own)
    from importlib.metadata import entry_points

    return own | {point.name: point.load for point in entry_points(group="kitchen_school.games")}


def _built_in(folder: str) -> GameSpec:
    spec: GameSpec = import_module(f"kitchen_core.{folder}.spec").SPEC
    return spec
