"""Sentences about races, lines and maps, filled in from `words/`."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from kitchen_core.game import Move
from kitchen_core.rally.rules.cards import EventCard
from kitchen_core.rally.rules.floor import Map
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.moves import Draw, Finish, RubOut
from kitchen_core.rally.rules.race import Fault, Line, Race, Route
from kitchen_core.rally.rules.survey import Trouble
from kitchen_core.words import Words

WORDS = Words(Path(__file__).parents[1] / "words")
say = WORDS.say


def counted(count: int, noun: str) -> str:
    """Such as "1 roll" or "2 rolls", from `nouns.<noun>`."""
    one, many = WORDS.lines(f"nouns.{noun}")
    return f"{count} {one if count == 1 else many}"


def location(letter: str) -> str:
    return say(f"locations.{letter}")


def stops(race: Race) -> dict[str, str]:
    return dict(zip(("start", "checkpoint", "finish"), map(location, race.course), strict=True))


def map_name(rules: Rules) -> str:
    return say("maps.own" if rules.layout.strip() else f"maps.{rules.map}")


def event_name(card: EventCard) -> str:
    return say(f"cards.{card.id}.name")


def event_text(card: EventCard) -> str:
    return say(f"cards.{card.id}.text", card=card)


def fault_facts(race: Race, line: Line, found: Fault) -> dict[str, str]:
    return {"place": race.floor.place(found.square(line)) if line else "", **stops(race)}


def fault(race: Race, line: Line, found: Fault) -> str:
    facts = fault_facts(race, line, found)
    return say(f"rules.{found.rule}.says.{found.reason}", rules=race.rules, **facts)


def costs(*routes: Route) -> str:
    """Such as "9 s with 0 rolls, 7 s with 1 roll"."""
    return ", ".join(
        say("labels.cost", seconds=route.seconds, rolls=counted(route.rolls, "die_roll"))
        for route in routes
    )


def trouble(floor: Map, found: Trouble) -> str:
    place = floor.place(floor.locations[found.letter])
    return say(f"survey.{found.kind}", letter=found.letter, place=place)


def directions(floor: Map, line: Sequence[int]) -> str:
    """Such as "2 right, 1 down"."""
    runs = [(heading, len(list(run))) for heading, run in groupby(floor.headings(line))]
    names = {"?": "jump"}
    return ", ".join(say(f"headings.{names.get(to, to)}", count=count) for to, count in runs)


def label(race: Race, line: tuple[int, ...], move: Move) -> str:
    if isinstance(move, Draw):
        size, line = len(race.floor.textures), () if move.afresh else line
        way = directions(race.floor, [at for at in line[-1:] + move.squares if 0 <= at < size])
        if line:
            return say("labels.draw", way=way)
        return say("labels.begin_and_draw" if way else "labels.begin", way=way)
    if isinstance(move, RubOut):
        return say("labels.rub_out", squares=counted(move.count, "square"))
    return say("labels.finish" if isinstance(move, Finish) else "labels.next_race")
