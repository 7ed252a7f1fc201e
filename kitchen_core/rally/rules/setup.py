"""Laying the table, and the draw: each race's Event and three locations, none used twice."""

from collections.abc import Sequence

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput
from kitchen_core.rally.rules import labels
from kitchen_core.rally.rules.cards import EVENTS, NO_EVENT
from kitchen_core.rally.rules.floor import Map
from kitchen_core.rally.rules.knobs import STOPS, Rules
from kitchen_core.rally.rules.race import Race
from kitchen_core.rally.rules.route_finder import can_be_raced
from kitchen_core.rally.rules.state import Kart, State
from kitchen_core.rally.rules.survey import troubles
from kitchen_core.rally.words import WORDS


def set_up(state: State) -> None:
    state.programme = programme(state.rules, state.seed)
    state.karts = [Kart() for _ in range(state.players)]
    state.results = []


def most_races(floor: Map) -> int:
    """How many races this map has the locations for."""
    return len(floor.locations) // STOPS


def guess(state: State, seat: int, chance: Stream) -> None:
    run = state.programme[: state.round]
    state.programme = _drawn(state.rules, run, chance, chance)


def _drawn(rules: Rules, run: Sequence[Race], locations: Stream, events: Stream) -> list[Race]:
    """The races that have been turned up, and a draw for each of the others."""
    known = "".join([*(race.course for race in run), *rules.fixed_courses[len(run) :]])
    bag = locations.shuffled(rules.floor.locations)
    letters = known + "".join([letter for letter in bag if letter not in known])
    deck = events.shuffled(EVENTS.values()) if rules.events else []
    cards = [race.card for race in run]
    cards += [card for card in deck if card not in cards]
    return [
        *run,
        *(
            Race(rules, cards[n] if deck else NO_EVENT, letters[n * STOPS : (n + 1) * STOPS])
            for n in range(len(run), rules.races)
        ),
    ]


def programme(rules: Rules, seed: int) -> list[Race]:
    """A championship's races, or `BadInput` if a map of someone's own cannot hold them."""
    races = _drawn(rules, (), Stream(seed, "locations"), Stream(seed, "events"))
    if rules.layout:
        if len(rules.fixed_courses) < rules.races and (found := troubles(rules.floor)):
            raise BadInput(" ".join(labels.trouble(rules.floor, each) for each in found))
        for race in races[: len(rules.fixed_courses)]:
            if not can_be_raced(race):
                raise BadInput(WORDS.say("survey.no_route", course=race.course))
    return races
