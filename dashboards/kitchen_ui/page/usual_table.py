"""How many usually play each game here, and the printed options that they like."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.knobs import Knob
from kitchen_core.spec import GameSpec
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit

_KIND, VERSION = "table", 1


@dataclass(frozen=True)
class _Table:
    players: int
    #: By knob, as a link writes them.
    options: dict[str, str]


def remember(visit: Visit, place: Place) -> None:
    """Note the place's players, and its printed options that no chapter sets."""
    # Going without an option where it is barred is no change of mind.
    values = vars(place.rules) | barred(visit, place)
    options = {name: knob.format(values[name]) for name, knob in _free(place.spec).items()}
    table = _Table(place.players, options)
    is_plain = place.players == place.spec.game.player_counts[0] and all(
        values[name] == knob.default for name, knob in _free(place.spec).items()
    )
    text = None if is_plain else stored.wrap(_KIND, VERSION, asdict(table))
    visit.storage.keep(_key(place.spec), text)


def usual(visit: Visit, place: Place) -> Place:
    """The place with the remembered players and options, as far as they can be played there."""
    table = _read(visit, place.spec)
    # Trying a change lays a table, and the home page asks this of every chapter.
    if table and table.players != place.players:
        place = _if_playable(replace(place, players=table.players)) or place
    for name, value in _liked(table, place.spec).items():
        if value != getattr(place.rules, name):
            place = with_option(place, name, value) or place
    return place


def barred(visit: Visit, place: Place) -> dict[str, Any]:
    """The remembered options that cannot be played at this place."""
    liked = _liked(_read(visit, place.spec), place.spec).items()
    return {name: value for name, value in liked if with_option(place, name, value) is None}


def switches(place: Place) -> list[Knob]:
    """The printed options that no chapter sets, and that may be either on or off here."""
    ticks = (knob for knob in _free(place.spec).values() if knob.kind == "switch")
    return [k for k in ticks if all(with_option(place, k.name, on) for on in (True, False))]


def _liked(table: _Table | None, spec: GameSpec) -> dict[str, Any]:
    liked = {}
    for name, knob in _free(spec).items():
        if table and name in table.options:
            with suppress(BadInput):
                liked[name] = knob.checked(knob.parse(table.options[name]))
    return liked


def _free(spec: GameSpec) -> dict[str, Knob]:
    taken = {name for chapter in spec.chapters for name in chapter.knobs}
    knobs = spec.game.rules_type.knobs()
    return {name: knob for name, knob in knobs.items() if knob.picks and name not in taken}


def with_option(place: Place, name: str, value: Any) -> Place | None:
    with suppress(BadInput):
        rules = place.rules.but(**{name: value})
        if rules.is_a_usual_mix():
            return _if_playable(replace(place, rules=rules))
    return None


def _if_playable(place: Place) -> Place | None:
    try:
        place.new_game()
    except BadInput:
        return None
    return place


def _read(visit: Visit, spec: GameSpec) -> _Table | None:
    try:
        data = stored.unwrap(visit.storage.get(_key(spec), ""), _KIND, VERSION)
        return stored.parsed(_Table, data, _KIND)
    except BadInput:
        return None


def _key(spec: GameSpec) -> str:
    return f"{_KIND}/{spec.id}"
