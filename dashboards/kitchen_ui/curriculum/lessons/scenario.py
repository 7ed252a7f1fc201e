"""Lesson 12: a scenario of one's own, tuned to a chosen difficulty for a chosen audience."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import inf, nan

import htpy as h

from kitchen_core import Game, rush
from kitchen_core.house.events import has_ended_it
from kitchen_core.lab import Estimate, Simulation
from kitchen_core.lab.measures import measures_of
from kitchen_core.lab.stats import wilson
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.words import capital, numeral
from kitchen_ui.curriculum.answers import Mark, read_number, read_share
from kitchen_ui.curriculum.findings import Curves, Findings, Grid, shown, with_interval
from kitchen_ui.curriculum.lessons.design import BASE, GOALS, Scenario
from kitchen_ui.curriculum.lessons.workshop import CardScreen, Workshop, designed, scenario_card
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import before_and_after, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("scenario").say

#: The bot that stands for each audience, and the seconds that a quick bot needs for a move.
TEAMS = {"first": ("novice", 6.0), "family": ("novice", 3.0), "expert": ("expert", 3.0)}
PLAYER_COUNTS = rush.Game.player_counts
GAMES, OTHER_GAMES, UNSEEN_DEALS = 150, 30, 12
EASIEST, HARDEST, USUAL_TARGET = 0.8, 0.3, 0.6
PRINTED_GOALS = [goal_for(BASE, players).coins for players in PLAYER_COUNTS]

activity, card_page = Workshop, CardScreen


def facts(game: Setting) -> dict[str, object]:
    return {
        "printed": PRINTED_GOALS,
        "counts": list(PLAYER_COUNTS),
        "hardest": HARDEST,
        "easiest": EASIEST,
        "highest": GOALS[-1],
    }


def exhibit(lesson: Lesson, texts: Texts) -> h.Node:
    return scenario_card(designed(lesson, texts))


def takings(game: rush.Game) -> float:
    """The highest goal that this game would have met. Bots cook alike whatever the goal is."""
    if has_ended_it(game):
        return GOALS[-1] if game.winners() else -1
    return -1 if game.kitchen.reports[-1].accounts.bankrupt else game.coins


def rounds(game: Game) -> float:
    return game.round


def first_score(game: Game) -> float:
    return game.scores()[0]


def win_rates(games: Simulation) -> dict[int, Estimate]:
    """By coin goal."""
    ends = [each.values["takings"] for each in games.totals.outcomes if each.ending]
    shares = {goal: sum(end >= goal for end in ends) / len(ends) for goal in GOALS}
    return {g: Estimate(s, *wilson(s, len(ends)), len(ends), True) for g, s in shares.items()}


def closest_goals(rates: Mapping[int, Estimate], target: float) -> list[int]:
    gaps = {goal: round(abs(rate.value - target), 9) for goal, rate in rates.items()}
    return [goal for goal, gap in gaps.items() if gap == min(gaps.values())]


def best_goal(games: Simulation, target: float) -> Estimate:
    """The goal that comes closest, between the last clearly too easy and the first too hard."""
    rates = win_rates(games)
    if not rates[GOALS[0]].value:
        return Estimate(nan, -inf, inf, games.games)
    best = min(closest_goals(rates, target), key=lambda goal: -goal * bool(rates[goal].value))
    easy = max((goal for goal, rate in rates.items() if rate.low > target), default=GOALS[0])
    hard = min((goal for goal, rate in rates.items() if rate.high < target), default=GOALS[-1])
    return Estimate(best, min(easy, best), max(hard, best), games.games)


def _goal_text(goal: Estimate) -> str:
    if not goal.known:
        return say("chart.no_goal")
    value = numeral(goal.value, "g")
    return (
        with_interval(value, numeral(goal.low, "g"), numeral(goal.high, "g"))
        if goal.margin
        else value
    )


def _target(texts: Texts) -> float:
    given = read_share(texts.get("guess.target", ""))
    return USUAL_TARGET if given is None else min(EASIEST, max(HARDEST, float(given)))


def _games(
    bench: Bench, scenario: Scenario, team: str, players: int, games: int, seed: int = 0
) -> Simulation:
    bot, seconds = TEAMS[team]
    rules = scenario.rules.but(coin_goal=None, bot_seconds=seconds)
    return bench.simulate(rules, players, bot, games, takings, seed=seed)


def _curves(
    lesson: Lesson, teams: Mapping[str, Simulation], scenario: Scenario, target: float
) -> Curves:
    rates = {lesson.options("team")[team]: win_rates(games) for team, games in teams.items()}
    open_goals = [g for each in rates.values() for g, rate in each.items() if 0 < rate.value < 1]
    ends = [scenario.goal, *open_goals]
    goals = [goal for goal in GOALS if min(ends) - 2 <= goal <= max(ends) + 2]
    return Curves(
        say("chart.curve", players=scenario.players),
        say("chart.goal"),
        {team: [(float(goal), each[goal]) for goal in goals] for team, each in rates.items()},
        source(*teams.values()),
        (target, say("chart.target")),
    )


def _verdict(lesson: Lesson, games: Simulation, scenario: Scenario, texts: Texts) -> str:
    rate, target = win_rates(games)[scenario.goal], _target(texts)
    team = lesson.options("team")[lesson.dial("team").read(texts)]
    won = say("found.rate", goal=scenario.goal, team=team.lower(), rate=shown(rate))
    if rate.covers(target):
        return say("found.on_target", won=won, target=target)
    return say("found.easy" if rate.value > target else "found.hard", won=won, target=target)


def _rule_trial(bench: Bench, scenario: Scenario, team: str) -> list[Simulation]:
    """The same deals without the pair's house rule, and with it. None if they have none."""
    if not scenario.house_rule:
        return []
    if scenario.is_all_one_game:
        both = replace(scenario, house_rule=""), scenario
        return [_games(bench, each, team, scenario.players, GAMES) for each in both]
    place = scenario.rule_place
    return [
        bench.simulate(rules, place.players, place.spec.lab_bot, GAMES, rounds, first_score)
        for rules in (place.rules.without_house_rules(), place.rules)
    ]


def _with_the_rule(found: Findings, scenario: Scenario, trial: Sequence[Simulation]) -> Findings:
    if not trial:
        return found
    place = scenario.rule_place
    known, rule = measures_of(place.spec), next(iter(place.rules.house_book().values()))
    labels = {"takings": say("chart.takings")}
    if not scenario.is_all_one_game:
        labels = {"rounds": say("chart.rounds"), "first_score": capital(known["score"].label)}
    changed = before_and_after(trial[0], trial[1], labels)
    lines = [
        say("found.rule", title=rule.title, text=rule.text, game=place.spec.title),
        *changed.sentences,
    ]
    if cut_off := trial[1].unfinished:
        lines.append(say("found.cut_off", count=cut_off))
    sentences, charts = [*found.sentences, " ".join(lines)], [*found.charts, *changed.charts]
    return replace(found, sentences=sentences, charts=charts)


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    scenario, target, names = designed(lesson, texts), _target(texts), lesson.options("team")
    teams = {
        (team, count): _games(
            bench, scenario, team, count, GAMES if count == scenario.players else OTHER_GAMES
        )
        for team in TEAMS
        for count in PLAYER_COUNTS
    }
    trial = _rule_trial(bench, scenario, lesson.dial("team").read(texts))
    yield list(dict.fromkeys([*teams.values(), *trial]))
    own = {team: teams[team, scenario.players] for team in TEAMS}
    cells = [["", *(say("chart.cooks", n=count) for count in PLAYER_COUNTS)]]
    cells += [
        [names[team], *(_goal_text(best_goal(teams[team, n], target)) for n in PLAYER_COUNTS)]
        for team in TEAMS
    ]
    goals = Grid(say("chart.goals", target=numeral(target, ".0%")), cells, source(*teams.values()))
    audience = own[lesson.dial("team").read(texts)]
    found = Findings(
        [_verdict(lesson, audience, scenario, texts)],
        [_curves(lesson, own, scenario, target), goals],
        {"target": win_rates(audience)[scenario.goal], "goal": best_goal(audience, target)},
    )
    return _with_the_rule(found, scenario, trial)


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    scenario, team = designed(lesson, texts), lesson.dial("team").read(texts)
    games = _games(bench, scenario, team, scenario.players, GAMES)
    trial = _rule_trial(bench, scenario, team)
    yield list(dict.fromkeys([games, *trial]))
    curves = _curves(lesson, {team: games}, scenario, _target(texts))
    return _with_the_rule(
        Findings([_verdict(lesson, games, scenario, texts)], [curves]), scenario, trial
    )


def examine(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    """The win rate at every goal, on deals that no other step plays."""
    scenario, rates = designed(lesson, texts), {}
    if texts.get("answer.goal", "").strip():
        games = _games(
            bench,
            scenario,
            lesson.dial("team").read(texts),
            scenario.players,
            2 * GAMES,
            UNSEEN_DEALS,
        )
        yield (games,)
        rates = win_rates(games)
    return Findings([], [], {str(goal): rate for goal, rate in rates.items()})


def judge(lesson: Lesson, texts: Texts, found: Findings | None) -> dict[str, Mark]:
    text, target = texts.get("answer.goal", ""), _target(texts)
    if not text.strip() or found is None:
        return {"goal": Mark("blank")}
    reading = read_number(text)
    if reading is None or reading.value not in GOALS:
        return {"goal": Mark("unreadable", say("faults.range", highest=GOALS[-1]))}
    goal, rates = int(reading.value), {int(g): rate for g, rate in found.figures.items()}
    closest = [each for each in closest_goals(rates, target) if rates[each].value]
    seen = say("faults.seen", games=rates[goal].games, rate=shown(rates[goal]))
    if not closest:
        return {"goal": Mark("wrong", say("faults.hopeless"))}
    if any(abs(goal - each) <= 1 for each in closest):
        return {"goal": Mark("right", seen)}
    if 0 < rates[goal].value < target:
        return {"goal": Mark("slip", say("faults.slip", seen=seen, slip=lesson.say("slips.lucky")))}
    advice = say("faults.raise" if goal < closest[0] else "faults.lower", seen=seen)
    return {"goal": Mark("wrong", advice)}
