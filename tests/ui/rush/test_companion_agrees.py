"""Bots play, and someone who sees only the table enters it into the companion's own controls."""

import json
import re
from functools import cache
from html import unescape
from urllib.parse import urlencode

import pytest

from kitchen_core import rush
from kitchen_core.rush.rules.report import BANKRUPT, MISSED, ON_STRIKE, WON
from kitchen_core.rush.spec import SPEC
from kitchen_core.table import Table
from kitchen_ui.boards.rush.companion import CompanionScreen
from kitchen_ui.page.visit import Visit


class Hasty(SPEC.bots["expert"]):
    """From the second shift on, brings out every order as soon as it can, ready or not."""

    def choose(self, turn):
        service = [move for move in turn.moves if isinstance(move, rush.Serve)]
        return service[0] if service and turn.view.shift > 1 else super().choose(turn)


CHALLENGE, EVENTS = {"goal": "challenge"}, {"events": True}
#: The knobs, and the bots by their initials: expert, novice, random and hasty.
GAMES = [
    ({"scenario": 1}, "ennn"), ({"scenario": 1}, "er"),
    ({"scenario": 2}, "nnn"), ({"scenario": 2}, "rr"),
    ({"scenario": 3, "family": True}, "ee"), ({"scenario": 3, **CHALLENGE}, "nnr"),
    ({"scenario": 4}, "nn"), ({"scenario": 4, **CHALLENGE}, "nr"),
    ({"scenario": 5}, "nn"), ({"scenario": 5}, "rrrr"),
    ({"scenario": 6, **CHALLENGE}, "ee"), ({"scenario": 6}, "nnr"),
    ({"scenario": 7}, "ee"), ({"scenario": 7, **CHALLENGE}, "nr"), ({"scenario": 7}, "hh"),
    ({"scenario": 8, **EVENTS, **CHALLENGE}, "ee"), ({"scenario": 8, **EVENTS}, "er"),
    ({"mission": 1}, "ee"), ({"mission": 1, **EVENTS}, "nnn"),
    ({"mission": 2}, "ee"), ({"mission": 2, **EVENTS}, "nn"),
    ({"mission": 3}, "ee"), ({"mission": 3, **EVENTS}, "nn"),
    ({"mission": 4, **EVENTS}, "nnnn"),
    ({"mission": 5, **EVENTS}, "en"),
]  # fmt: skip
BOTS = {name[0]: SPEC.bots[name] for name in SPEC.quick_bots} | {"h": Hasty}
WHY = {WON: "You reached", MISSED: "You needed", BANKRUPT: "salaries came to", ON_STRIKE: "strike"}


@cache
def played(number):
    """The game, and for each shift what lay on the table as it began and as its time ran out."""
    knobs, bots = GAMES[number]
    game, shifts = rush.Game(rush.Rules(**knobs), len(bots), seed=number), []
    table, kitchen = Table(game, [BOTS[initial] for initial in bots]), game.kitchen

    def strikers():
        return sum(timer.on_strike for timer in kitchen.timers)

    while not game.over:
        seen = {"awards": [*kitchen.awards], "event": kitchen.event}
        seen["seconds"] = (kitchen.shift_end - kitchen.shift_start) // 1000
        idle, timers = strikers(), len(kitchen.timers)
        table.run_until(kitchen.shift_end - 1)
        seen |= {"back": idle - strikers(), "hired": len(kitchen.timers) > timers}
        seen["coins"] = kitchen.coins
        seen["orders"] = [
            (seat, order.patron.card, order.correct, order.served)
            for seat, board in enumerate(kitchen.boards)
            for order in board.orders
        ]
        game.end_shift()
        while not game.over and not game.running:
            assert table.move_one()
        seen["after"] = {
            "Coins": kitchen.coins, "Reputation": kitchen.reputation,
            "Awards": len(kitchen.awards), "On strike": strikers(),
        }  # fmt: skip
        shifts.append(seen)
    return game, shifts


class Parent:
    """Uses only controls that are on the page. A `Visitor`, which draws after each tap, is slow."""

    def __init__(self, game):
        link = {"game": "rush", **game.rules.settings(), "players": game.players, "tab": "table"}
        self.screen = CompanionScreen(Visit(link))
        self.look()

    def look(self):
        self.html = str(self.screen.render())
        found = re.findall(r' data-(?:do|change)="([^"]+)"', self.html)
        self.controls = [json.loads(unescape(each)) for each in found]

    def answer(self, control, *value):
        """Nothing is entered that the page does not ask for."""
        if control in self.controls:
            getattr(self.screen, f"on_{control[0]}")(*control[1:], *value)
        return control in self.controls

    def before_the_shift(self, seen):
        for slot, card in [*enumerate(seen["awards"]), (-1, seen["event"])]:
            # Half of the cards are entered as a real one would be, by what they do.
            if card and len(card.id) % 2:
                assert self.answer(["card", slot], card.id)
            elif card and card.changes == "shift_seconds":
                assert self.answer(["count", "card_seconds", slot], str(card.by))
        self.look()

    def at_the_buzzer(self, seen, shift):
        self.answer(["count", "coins", 0], str(seen["coins"]))
        self.answer(["count", "back", 0], str(seen["back"]))
        self.answer(["hire"], seen["hired"])
        entered = [
            (card, served)
            for seat, card, right, served in seen["orders"]
            if self.answer(["add_order", seat, right]) or self.answer(["add_order", None, right])
        ]
        self.look()
        for at, (card, served) in enumerate(entered):
            self.answer(["edit_order", at, "kind"], card.kind)
            self.answer(["count", "price", at], str(card.coins))
            self.answer(["edit_order", at, "served"], served)
        assert self.answer(["settle", shift])
        self.look()


def name_of(number):
    return f"{urlencode(GAMES[number][0])} {GAMES[number][1]}"


@pytest.mark.parametrize("number", range(len(GAMES)), ids=name_of)
def test_the_companion_agrees_with_the_engine_after_every_shift(number):
    game, shifts = played(number)
    parent = Parent(game)
    for seen, report in zip(shifts, game.kitchen.reports, strict=True):
        parent.before_the_shift(seen)
        assert f'"props":{{"seconds":{seen["seconds"]},' in parent.html
        parent.at_the_buzzer(seen, report.shift)

        counts = re.findall(r"<strong>(\d+)</strong> ([\w ]+)</p>", parent.html)
        shown = {name: int(count) for count, name in counts}
        # A count that is not in play is not shown.
        assert dict.fromkeys(seen["after"], 0) | shown == seen["after"]
        assert parent.screen.table.closing.targets == report.targets
        assert parent.screen.table.outcome == report.outcome
        assert parent.answer(["next_shift", report.shift]) is not bool(report.outcome)
        verdict = re.search(r'role="status"><h2>(.*?)</div>', parent.html)[1]
        parent.look()
    assert verdict.startswith("You all win" if game.winners() else "The team has lost")
    assert WHY[report.outcome] in verdict
    assert parent.screen.won() is bool(game.winners())


def test_those_games_have_every_ending_and_every_turn_of_events():
    games, seen = zip(*map(played, range(len(GAMES))), strict=True)
    shifts = [shift for each in seen for shift in each]
    reports = [report for game in games for report in game.kitchen.reports]
    assert {report.outcome for report in reports} == {"", WON, MISSED, BANKRUPT, ON_STRIKE}
    personal = [game for game in games if game.kitchen.goal.is_personal]
    assert {game.kitchen.report.outcome for game in personal} >= {WON, MISSED}
    assert any(report.accounts.unpaid and not report.outcome for report in reports)
    assert any(report.awards_lost for report in reports)
    assert any(shift["back"] for shift in shifts) and any(shift["hired"] for shift in shifts)
    assert any(served and not right for s in shifts for _, _, right, served in s["orders"])
    lengths = {shift["seconds"] for shift in shifts if shift["event"]}
    assert min(lengths) < 240 < max(lengths)
