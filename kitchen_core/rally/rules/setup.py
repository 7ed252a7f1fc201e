"""Laying the table, and the draw: each race's Event and three locations, none used twice."""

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


def programme(rules: Rules, seed: int) -> list[Race]:
    """A championship's races, or `BadInput` if a map of someone's own cannot hold them."""
    fixed = "".join(rules.fixed_courses)
    bag = Stream(seed, "locations").shuffled(rules.floor.locations)
    letters = fixed + "".join(letter for letter in bag if letter not in fixed)
    deck = Stream(seed, "events").shuffled(EVENTS.values())
    races = [
        Race(rules, deck[n] if rules.events else NO_EVENT, letters[n * STOPS : (n + 1) * STOPS])
        for n in range(rules.races)
    ]
    if rules.layout:
        if len(rules.fixed_courses) < rules.races and (found := troubles(rules.floor)):
            raise BadInput(" ".join(labels.trouble(rules.floor, each) for each in found))
        for race in races[: len(rules.fixed_courses)]:
            if not can_be_raced(race):
                raise BadInput(WORDS.say("survey.no_route", course=race.course))
    return races
