"""Endless questions on routes and sums. The engine works out every answer."""

from collections.abc import Sequence
from dataclasses import replace

from kitchen_core.chance import Stream
from kitchen_core.game import seat_names
from kitchen_core.rally.rules import labels, route_finder, sheet
from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.files import KIT_MAPS, kit_map
from kitchen_core.rally.rules.floor import OBSTACLE, WALL, Map
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.race import Race
from kitchen_core.rally.rules.survey import troubles
from kitchen_core.rally.teaching.positions import position
from kitchen_core.rally.words import WORDS, sign_name
from kitchen_core.teaching import Question, Quiz, near, number_question

_RULES = Rules()
_WIDTH, _HEIGHT = 7, 5
_FAULTS = ("straight", "retrace", "cupboards", "checkpoint", "order")
Squares = tuple[int, ...]

say = WORDS.under("ask").say


def _corner_of_a_map(chance: Stream) -> Map:
    """A piece of a kit map, with three locations of its own."""
    while True:
        whole = kit_map(KIT_MAPS[chance.below(len(KIT_MAPS))])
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
    tolls = [int(8 * route_finder.SECOND * chance.fraction()) for _ in race.floor.things]
    found = route_finder.Search(race, tolls, line).cheapest()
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
        say("fault"),
        [say(f"faults.{rule}") for rule in options],
        options.index(wanted),
        labels.fault(game.race, line, faults[0]) if faults else say("no_fault"),
        game,
    )


def _count_changes(chance: Stream) -> Question:
    game, line = _drawn(chance)
    route, textures = game.race.measure(line), game.race.floor.textures
    terrains = [sign_name(textures[line[at]]) for at in (0, *route.changes_at)]
    answer = route.changes
    why = say("changes_why", terrains=terrains, answer=answer)
    tempting = [answer + 1, *near(chance, answer)]
    return number_question(say("changes"), answer, tempting, why, position=game)


def _count_rolls(chance: Stream) -> Question:
    for _ in range(3):
        game, line = _drawn(chance)
        if rolls := game.race.measure(line).rolls:
            break
    tempting = [len(game.race.floor.obstacles), *near(chance, rolls)]
    why = say("rolls_why", answer=rolls)
    return number_question(say("rolls"), rolls, tempting, why, position=game)


def _score_the_route(chance: Stream) -> Question:
    game, line = _drawn(chance)
    changes, penalty = game.race.measure(line).changes, chance.below(7)
    rival, bonus = max(0, changes + chance.below(4) - 2), _RULES.speed_bonus
    mine, _ = sheet.time_check([sheet.Entry(changes, penalty), sheet.Entry(rival)], _RULES)
    tempting = [penalty + changes, penalty + changes - bonus, changes]
    return number_question(
        say("score", rival=rival, times=mine),
        mine.total,
        [*tempting, *near(chance, mine.total)],
        say("score_why", times=mine, answer=mine.total),
        position=game,
    )


def _event_seconds(chance: Stream) -> Question:
    card = chance.choice([card for card in EVENTS.values() if card.seconds])
    game, line = _drawn(chance, card.id)
    route, text = game.race.measure(line), labels.event_text(card)
    answer = route.event_seconds
    prompt, why = say("event", card=card.id, text=text), say("event_why", text=text, answer=answer)
    tempting = [route.seconds, *near(chance, answer)]
    return number_question(prompt, answer, tempting, why, position=game)


def _penalty_called(chance: Stream) -> Question:
    rolls = [chance.choice(_RULES.penalty_faces) for _ in range(6)]
    heard = 2 + chance.below(3)
    before, answer = rolls[:heard], sum(rolls[:heard])
    prompt = say("penalty", before=before, after=rolls[heard:])
    why = say("penalty_why", before=before, answer=answer)
    return number_question(prompt, answer, [sum(rolls), before[-1], *near(chance, answer)], why)


def _seats(seats: Sequence[int]) -> str:
    return say("seats", count=len(seats), names=[seat_names()[seat] for seat in seats])


def _who(prompt: str, lines: Sequence[str], winners: Sequence[int], why: str) -> Question:
    groups = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]]
    choices = [_seats(group) for group in groups]
    return Question(prompt, choices, groups.index(list(winners)), why, exhibit=lines)


def _who_gets_the_bonus(chance: Stream) -> Question:
    base, lost = 6 + chance.below(10), chance.below(6)
    entries = [
        sheet.Entry(base + 2 * chance.below(3), chance.below(7), lost=seat == lost)
        for seat in range(3)
    ]
    lines = [
        say("entry_lost" if entry.lost else "entry", name=name, entry=entry)
        for name, entry in zip(seat_names(), entries, strict=False)
    ]
    columns = sheet.time_check(entries, _RULES)
    winners = [seat for seat, times in enumerate(columns) if times.bonus]
    return _who(say("bonus"), lines, winners, say("bonus_why", answer=_seats(winners)))


def _lost_time(chance: Stream) -> Question:
    entries = [sheet.Entry(7 + chance.below(9), chance.below(7)) for _ in range(2)]
    first, second, mine = sheet.time_check([*entries, sheet.Entry(lost=True)], _RULES)
    slips = [min(first.total, second.total) + _RULES.lost_seconds, _RULES.lost_seconds]
    prompt = say("lost", first=first.total, second=second.total)
    why = say("lost_why", rules=_RULES, answer=mine.total)
    return number_question(prompt, mine.total, [*slips, *near(chance, mine.total)], why)


def _red_seconds(chance: Stream) -> Question:
    damage = _RULES.plain_boxes - 1 + chance.below(_RULES.red_boxes + 2)
    answer, slips = sheet.red_seconds(damage, _RULES), [damage * _RULES.red_box_seconds, damage]
    prompt = say("red", rules=_RULES, damage=damage)
    why = say("red_why", rules=_RULES, red=sheet.red_boxes(damage, _RULES), answer=answer)
    return number_question(prompt, answer, [*slips, *near(chance, answer)], why)


def _championship_time(chance: Stream) -> Question:
    totals = [6 + chance.below(15) for _ in range(_RULES.races)]
    damage = _RULES.plain_boxes + chance.below(4)
    red = sheet.red_boxes(damage, _RULES)
    answer = sheet.championship_time(totals, damage, _RULES)
    slips = [sum(totals), sum(totals) + red, sum(totals) + damage]
    prompt = say("sum", rules=_RULES, totals=totals, red=red)
    why = say("sum_why", driven=sum(totals), red=red, answer=answer)
    return number_question(prompt, answer, [*slips, *near(chance, answer)], why)


def _who_wins(chance: Stream) -> Question:
    best = 40 + chance.below(30)
    times = chance.shuffled([best, best, best + chance.choice((-3, 0, 2))])
    damages = [3 + chance.below(3) for _ in times]
    if chance.below(3) == 0:
        damages[times.index(min(times))] = _RULES.retire_box
    lines = [
        say("result", name=name, time=time, damage=damage, rules=_RULES)
        for name, time, damage in zip(seat_names(), times, damages, strict=False)
    ]
    winners = sheet.champions(times, damages, _RULES)
    why = say("winner_why", rules=_RULES, answer=_seats(winners))
    return _who(say("winner"), lines, winners, why)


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
