"""Bots play a championship, and a scribe tells the companion only what the table could see."""

from itertools import count

import pytest

from kitchen_core.rally import Game, Rules
from kitchen_core.rally.bots.strategies import Daredevil, Scribbler
from kitchen_core.rally.rules.floor import JAM
from kitchen_core.rally.rules.moves import Finish
from kitchen_core.rally.rules.setup import programme
from kitchen_core.table import Table
from tests.ui.rally.test_companion import clocked, row, submit, verdict

NAMES = ["Zoë", "Al", "<b>Bo", "{Cy}", "Di", "Ed"]
#: The page and the engine roll different dice, so a Penalty die that both roll has one face.
DICE = {
    "page": {"penalty_die": "2"},
    "real": {"damage_die": "0,1,2,2,2"},
}


class Wobbler(Scribbler):
    slip = 0.06


class Dawdler(Scribbler):
    """Never calls the end of the second race."""

    def choose(self, turn):
        move = super().choose(turn)
        return None if isinstance(move, Finish) and turn.view.number == 2 else move


def tell_race(visitor, clock, game, result, dice):
    """Drawing the page after every tap would take too long, so only the form is read from it."""
    screen = visitor.screen
    screen.on_draw()
    runs = {seat: run for seat, run in enumerate(result.runs) if run}
    for seat, run in sorted(runs.items(), key=lambda each: each[1].drawing_time):
        clock[0] = 1000 + run.drawing_time / 1000
        if dice == "page":
            unfinished = run.fault and run.fault.reason == "unfinished"
            (screen.on_give_up if unfinished else screen.on_finished)(seat)
    visitor.do("wake")
    boxes = {}
    for seat, run in runs.items():
        route, things = run.route, game.rules.floor.things
        seen = {"changes": route.changes, "damage": " + ".join(map(str, run.faces))}
        if dice == "real":
            seen["penalty"] = f"{run.times.penalty}s"
        if JAM in things:
            seen["jam"] = sum(things[square] == JAM for square in route.squares[1:])
        if game.rules.events:
            seen |= {"event": route.event_seconds, "event_damage": route.event_damage}
        if run.fault:
            seen["lost"] = "on"
        boxes |= {f"{box} {seat}": str(value) for box, value in seen.items()}
    submit(visitor, boxes)


def seed_for(rules, start):
    """A deal whose first two Events, if it has any, cost both time and damage."""
    for seed in count(100 * start):
        first, second = (race.card for race in programme(rules, seed)[:2])
        if not rules.events or (first.damage and first.counts == "steps" and second.seconds):
            return seed


@pytest.fixture(scope="module")
def games():
    played = {}
    for number in range(12):
        dice, players = ("page", "real")[number // 2 % 2], 2 + number % 5
        rules = Rules(
            map=1 + number // 2, events=bool(number % 2), plain_boxes=2, races=3, **DICE[dice]
        )
        game = Game(rules.but(red_boxes=2 + number % 3), players, seed_for(rules, number))
        Table(game, ([Daredevil, Wobbler, Dawdler] * 2)[:players]).play_out()
        played[number] = game, dice
    return played


@pytest.mark.parametrize("number", range(12))
def test_its_figures_and_its_winner_are_the_engines(games, number):
    game, dice = games[number]
    settings = "&".join(f"{name}={value}" for name, value in game.rules.settings().items())
    visitor, clock = clocked(f"game=rally&tab=table&players={game.players}&{settings}")
    for seat in range(game.players):
        visitor.screen.on_name(seat, NAMES[seat])
    if game.rules.events:
        visitor.do("events", "real")
    for result in game.results:
        assert visitor.screen.won() is None
        tell_race(visitor, clock, game, result, dice)
    assert not visitor.notices
    for race, result in enumerate(game.results, 1):
        times = [str(run.times.total) if run else "out" for run in result.runs]
        assert row(visitor, f"Race {race}") == times
    assert row(visitor, "Damage") == [str(kart.damage) for kart in game.karts]
    totals = zip(game.karts, game.scores(), strict=True)
    assert row(visitor, "Total") == ["out" if kart.retired else str(n) for kart, n in totals]
    named = [seat for seat, name in enumerate(NAMES) if name in verdict(visitor)]
    assert (named, visitor.screen.won()) == (game.winners(), bool(game.winners()))


def test_those_games_have_every_kind_of_ending(games):
    played = [game for game, _ in games.values()]
    runs = [run for game in played for result in game.results for run in result.runs]
    assert {bool(game.winners()) for game in played} == {True, False}
    assert None in runs
    assert {run.fault.reason == "unfinished" for run in runs if run and run.fault} == {True, False}
    costs = {"penalty", "jam", "event"}
    assert {cost for cost in costs for run in runs if run and getattr(run.times, cost)} == costs
    assert any(run.route.event_damage for run in runs if run)
