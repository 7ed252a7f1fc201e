"""Bots play a game, and a scribe tells the companion only what the table could see."""

from dataclasses import asdict

import pytest

from kitchen_core.booth import Game, Rules
from kitchen_core.booth.bots import BOTS
from kitchen_core.booth.rules.moves import Boost, Keep, Reroll, Roll
from kitchen_core.booth.rules.state import DECIDING, ROLLING
from kitchen_core.table import Table
from tests.ui.visitor import Visitor

#: Dear Upgrades only make a game longer, and every tap of it is stored.
CHEAP = {"cameras_cost": 5, "coin_games_cost": 5, "bus_stop_cost": 6, "awning_cost": 12}
GAMES = [
    *((players, Rules(kids=kids, **CHEAP)) for players in (2, 3, 4, 5) for kids in (False, True)),
    (2, Rules()),
    (3, Rules(round_limit=6)),
]


def taps(game, table):
    """What to tap for each move of the game, as it is made."""
    while not game.over:
        before = len(game.events)
        table.move_one()
        move = game.history[-1].move
        if not isinstance(move, Roll | Reroll | Boost | Keep):
            yield "move", type(move).__name__, asdict(move)
        elif game.stage != DECIDING:
            yield "number", game.number
            if len(game.dice) == 2 and len(set(game.dice)) == 1:
                yield ("double",)
            for event in game.events[before:]:
                if event.kind == "extra_roll":
                    yield "extra_roll", event.facts["number"]


@pytest.mark.parametrize(("players", "rules"), GAMES, ids=range(len(GAMES)))
def test_its_coins_and_its_winner_are_the_engines(players, rules):
    game = Game(rules, players, seed=players + rules.kids)
    table = Table(game, [BOTS[n] for n in ("novice", "red", "random", "green", "blue")][:players])
    settings = "&".join(f"{name}={value}" for name, value in rules.settings().items())
    visitor = Visitor(f"game=booth&tab=table&players={players}&{settings}")
    screen = visitor.screen
    for name, *values in taps(game, table):
        assert screen.won() is None
        # Drawing the page after each of some hundred taps would take too long.
        getattr(screen, f"on_{name}")(*values)
        if game.stage == ROLLING and not game.over:
            assert screen.sheet.roller == game.roller
            assert [p.coins for p in screen.sheet.players] == [b.coins for b in game.booths]
    visitor.do("wake")
    purses = [int(purse.text.split()[0]) for purse in visitor.page.select(".purse")]
    assert purses == [booth.coins for booth in game.booths]
    headline = visitor.page.select_one(".verdict h2").text
    assert [s for s, name in enumerate(Game.seat_names) if name in headline] == game.winners()
    assert screen.won() is True
