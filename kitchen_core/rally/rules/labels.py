"""What the moves, maps and routes are called."""

from itertools import groupby

from kitchen_core.game import Move
from kitchen_core.rally.rules.cards import EventCard
from kitchen_core.rally.rules.floor import Map
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.moves import Draw, Finish, RubOut
from kitchen_core.rally.rules.race import Fault, Line, Race, Route
from kitchen_core.rally.rules.state import State
from kitchen_core.rally.rules.survey import Trouble
from kitchen_core.rally.words import WORDS, fault_text

say = WORDS.under("moves").say


def label(state: State, seat: int, move: Move) -> str:
    if isinstance(move, Draw):
        floor, line = state.race.floor, () if move.afresh else state.karts[seat].line
        on_map = [at for at in line[-1:] + move.squares if 0 <= at < len(floor.textures)]
        way = _directions(floor, on_map)
        return say("draw" if line else "begin_and_draw" if way else "begin", way=way)
    if isinstance(move, RubOut):
        return say("rub_out", count=move.count)
    if isinstance(move, Finish):
        return say("give_up" if state.would_give_up(seat) else "finish")
    return say("next_race")


def _directions(floor: Map, line: Line) -> list[str]:
    """Such as "2 right" and "1 down"."""
    runs = groupby(floor.headings(line))
    return [WORDS.say(f"headings.{heading}", count=len(list(run))) for heading, run in runs]


def map_name(rules: Rules) -> str:
    return WORDS.say("maps.own" if rules.layout.strip() else f"maps.{rules.map}")


def event_text(card: EventCard) -> str:
    return WORDS.say(f"cards.{card.id}.text", card=card)


def fault(race: Race, line: Line, found: Fault) -> str:
    return fault_text(race.complaint(line, found))


def cost(route: Route) -> str:
    """Such as "7 s with 1 roll"."""
    return WORDS.say("route.cost", route=route)


def trouble(floor: Map, found: Trouble) -> str:
    place = floor.place(floor.locations[found.letter])
    return WORDS.say(f"survey.{found.kind}", letter=found.letter, place=place)
