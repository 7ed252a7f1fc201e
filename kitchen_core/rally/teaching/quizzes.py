"""Endless questions on routes and sums. The engine works out every answer."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kitchen_core.chance import Stream
from kitchen_core.game import SEAT_NAMES
from kitchen_core.rally.rules import labels, network, sheet
from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.files import kit_map
from kitchen_core.rally.rules.floor import OBSTACLE, WALL, Map
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.labels import counted, say
from kitchen_core.rally.rules.race import Race
from kitchen_core.rally.rules.survey import troubles
from kitchen_core.rally.teaching.positions import position
from kitchen_core.teaching import Question, Quiz

_RULES = Rules()
_WIDTH, _HEIGHT = 7, 5
_FAULTS = ("straight", "retrace", "cupboards", "checkpoint", "order")
Squares = tuple[int, ...]


def _corner_of_a_map(chance: Stream) -> Map:
    """A piece of a kit map, with three locations of its own."""
    while True:
        whole = kit_map(1 + chance.below(6))
        left, top = chance.below(whole.width - _WIDTH + 1), chance.below(whole.height - _HEIGHT + 1)
        squares = [
            (top + y) * whole.width + left + x for y in range(_HEIGHT) for x in range(_WIDTH)
        ]
        things = tuple(OBSTACLE * (at in whole.obstacles) for at in squares)
        floor = Map(_WIDTH, "".join(whole.textures[at] for at in squares), things)
        free = [at for at, thing in enumerate(things) if not thing and floor.textures[at] != WALL]
        for letter, square in zip("ABC", chance.shuffled(free), strict=False):
            floor = floor.painted(square, letter)
        if not troubles(floor):
            return floor


def _wander(race: Race, chance: Stream, line: Squares = ()) -> Squares:
    tolls = [int(8 * network.SECOND * chance.fraction()) for _ in race.floor.things]
    found = network.Search(race, tolls, line).cheapest()
    return found[1] if found else ()


def _drawn(chance: Stream, event: str = "") -> tuple[Game, Squares]:
    """A position in which seat 0 has drawn a legal line of a fair length."""
    while True:
        game = position(_corner_of_a_map(chance).layout, event=event)
        line = game.karts[0].line = _wander(game.race, chance)
        if len(line) >= 10:
            return game, line


def _spoiled(race: Race, line: Squares, rule: str, chance: Stream) -> Squares:
    """An attempt at a line that breaks this rule."""
    at = 1 + chance.below(len(line) - 3)
    match rule:
        case "straight":
            return line[:at] + line[at + 1 :]
        case "retrace":
            aside = chance.choice(race.floor.exits[line[at]])
            return line if aside in line else (*line[: at + 1], aside, *line[at:])
        case "cupboards":
            return _wander(replace(race, card=EVENTS["soap_spill"]), chance)
        case "checkpoint":
            wrong_order = _wander(replace(race, course="ACB"), chance)
            return wrong_order[: wrong_order.index(race.finish) + 1]
        case "order":
            return _wander(replace(race, course="ACB"), chance)
    return line


def _find_the_fault(chance: Stream) -> Question:
    wanted = chance.choice((*_FAULTS, "none"))
    while True:
        game, line = _drawn(chance)
        line = game.karts[0].line = _spoiled(game.race, line, wanted, chance)
        faults = list(game.race.faults(line))
        kinds = {fault.rule for fault in faults if fault.reason != "gap"}
        if kinds == {wanted} - {"none"} and bool(faults) == bool(kinds) and len(line) > 4:
            break
    options = (*_FAULTS, "none")
    return Question(
        say("ask.fault"),
        [say(f"ask.faults.{rule}") for rule in options],
        options.index(wanted),
        labels.fault(game.race, line, faults[0]) if faults else say("ask.no_fault"),
        game,
    )


def _number(
    chance: Stream, key: str, answer: int, slips: Iterable[int], game: Game | None, **facts: object
) -> Question:
    """A question whose wrong choices are the usual slips, then numbers close by."""
    near = [answer + gap for gap in chance.shuffled((-2, -1, 1, 2, 3)) if answer + gap >= 0]
    choices = sorted(list(dict.fromkeys([answer, *slips, *near]))[:4])
    return Question(
        say(f"ask.{key}", rules=_RULES, **facts),
        [str(choice) for choice in choices],
        choices.index(answer),
        say(f"ask.{key}_why", rules=_RULES, answer=answer, **facts),
        game,
    )


def _terrains(game: Game, line: Squares, places: Sequence[int]) -> str:
    return " → ".join(say(f"textures.{game.race.floor.textures[line[at]]}") for at in (0, *places))


def _count_changes(chance: Stream) -> Question:
    game, line = _drawn(chance)
    route = game.race.measure(line)
    terrains = _terrains(game, line, route.changes_at)
    return _number(chance, "changes", route.changes, [route.changes + 1], game, terrains=terrains)


def _count_rolls(chance: Stream) -> Question:
    for _ in range(3):
        game, line = _drawn(chance)
        if rolls := game.race.measure(line).rolls:
            break
    return _number(chance, "rolls", rolls, [len(game.race.floor.obstacles)], game)


def _score_the_route(chance: Stream) -> Question:
    game, line = _drawn(chance)
    changes, penalty = game.race.measure(line).changes, chance.below(7)
    rival = max(0, changes + chance.below(4) - 2)
    mine, _ = sheet.time_check([sheet.Entry(changes, penalty), sheet.Entry(rival)], _RULES)
    slips = [penalty + changes, penalty + changes - _RULES.speed_bonus, changes]
    return _number(chance, "score", mine.total, slips, game, rival=rival, times=mine)


def _event_seconds(chance: Stream) -> Question:
    card = chance.choice([card for card in EVENTS.values() if card.seconds])
    game, line = _drawn(chance, card.id)
    route = game.race.measure(line)
    name, text = labels.event_name(card), labels.event_text(card)
    return _number(
        chance, "event", route.event_seconds, [route.seconds], game, name=name, text=text
    )


def _penalty_called(chance: Stream) -> Question:
    rolls = [chance.choice(_RULES.penalty_faces) for _ in range(6)]
    heard = 2 + chance.below(3)
    before, after = (", ".join(map(str, part)) for part in (rolls[:heard], rolls[heard:]))
    slips = [sum(rolls), rolls[heard - 1]]
    return _number(chance, "penalty", sum(rolls[:heard]), slips, None, before=before, after=after)


def _who(key: str, lines: Sequence[str], winners: Sequence[int]) -> Question:
    groups = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]]
    choices = [" and ".join(SEAT_NAMES[seat] for seat in group) for group in groups]
    answer = groups.index(list(winners))
    why = say(f"ask.{key}_why", rules=_RULES, answer=choices[answer])
    return Question(say(f"ask.{key}"), choices, answer, why, exhibit=lines)


def _who_gets_the_bonus(chance: Stream) -> Question:
    base, lost = 6 + chance.below(10), chance.below(6)
    entries = [
        sheet.Entry(base + 2 * chance.below(3), chance.below(7), lost=seat == lost)
        for seat in range(3)
    ]
    lines = [
        say("ask.entry_lost" if entry.lost else "ask.entry", name=name, entry=entry)
        for name, entry in zip(SEAT_NAMES, entries, strict=False)
    ]
    columns = sheet.time_check(entries, _RULES)
    return _who("bonus", lines, [seat for seat, times in enumerate(columns) if times.bonus])


def _lost_time(chance: Stream) -> Question:
    entries = [sheet.Entry(7 + chance.below(9), chance.below(7)) for _ in range(2)]
    first, second, mine = sheet.time_check([*entries, sheet.Entry(lost=True)], _RULES)
    slips = [min(first.total, second.total) + _RULES.lost_seconds, _RULES.lost_seconds]
    return _number(chance, "lost", mine.total, slips, None, first=first.total, second=second.total)


def _red_seconds(chance: Stream) -> Question:
    damage = _RULES.plain_boxes - 1 + chance.below(_RULES.red_boxes + 2)
    red = counted(sheet.red_boxes(damage, _RULES), "red_box")
    answer, slips = sheet.red_seconds(damage, _RULES), [damage * _RULES.red_box_seconds, damage]
    return _number(chance, "red", answer, slips, None, damage=damage, red=red)


def _championship_time(chance: Stream) -> Question:
    totals = [6 + chance.below(15) for _ in range(_RULES.races)]
    damage = _RULES.plain_boxes + chance.below(4)
    red = sheet.red_boxes(damage, _RULES)
    answer = sheet.championship_time(totals, damage, _RULES)
    slips = [sum(totals), sum(totals) + red, sum(totals) + damage]
    facts = {"totals": ", ".join(map(str, totals)), "red": counted(red, "red_box")}
    return _number(chance, "sum", answer, slips, None, driven=sum(totals), **facts)


def _who_wins(chance: Stream) -> Question:
    best = 40 + chance.below(30)
    times = chance.shuffled([best, best, best + chance.choice((-3, 0, 2))])
    damages = [3 + chance.below(3) for _ in times]
    if chance.below(3) == 0:
        damages[times.index(min(times))] = _RULES.retire_box
    lines = [
        say("ask.result", name=name, time=time, damage=damage, rules=_RULES)
        for name, time, damage in zip(SEAT_NAMES, times, damages, strict=False)
    ]
    return _who("winner", lines, sheet.champions(times, damages, _RULES))


QUIZZES = (
    Quiz("find_the_fault", "lost", _find_the_fault),
    Quiz("count_changes", "changes", _count_changes),
    Quiz("penalty_called", "penalty", _penalty_called),
    Quiz("who_gets_the_bonus", "bonus", _who_gets_the_bonus),
    Quiz("lost_time", "lost", _lost_time),
    Quiz("score_the_route", "total", _score_the_route),
    Quiz("championship_time", "championship", _championship_time),
    Quiz("count_rolls", "obstacles", _count_rolls),
    Quiz("red_seconds", "red_boxes", _red_seconds),
    Quiz("who_wins", "tie", _who_wins),
    Quiz("event_seconds", "events", _event_seconds),
)
