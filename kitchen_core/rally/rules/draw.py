"""The draw: each race's Event and three locations, none of them used twice."""

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput
from kitchen_core.rally.rules import labels
from kitchen_core.rally.rules.cards import EVENTS, NO_EVENT
from kitchen_core.rally.rules.knobs import STOPS, Rules
from kitchen_core.rally.rules.race import Race
from kitchen_core.rally.rules.solver import fewest_changes
from kitchen_core.rally.rules.survey import troubles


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
            if fewest_changes(race) is None:
                raise BadInput(f"This map has no legal route for the course {race.course}.")
    return races
