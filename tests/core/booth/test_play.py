"""Whole games: what is conserved, what bots know, and how strong they are."""

from collections import Counter
from pathlib import Path

import pytest

from kitchen_core import Turn
from kitchen_core.booth import (
    Boost,
    Buy,
    Charge,
    Game,
    Keep,
    NoSwap,
    Offer,
    Pass,
    Reroll,
    Roll,
    Rules,
    Take,
    Upgrade,
    position,
    products,
    stall,
)
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.spec import SPEC
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.table import Table

NAMES = [card.name for card in products()]
EVERY_MOVE = [
    *(Roll(1), Roll(2), Keep(), Reroll(), Boost(), NoSwap(), Pass()),
    *map(Charge, range(3)),
    *map(Upgrade, UPGRADES),
    *map(Buy, NAMES),
    *map(Offer, NAMES),
    *(Take(seat, name) for seat in range(3) for name in NAMES),
]


def played(bots, seed, rules=None, watcher=None):
    game = Game(rules, len(bots), seed)
    Table(game, [SPEC.bots[name] for name in bots], watcher).play_out()
    return game


def test_the_quick_list_of_moves_is_exactly_those_that_meet_no_objection():
    kinds = set()

    def check(bot, turn, move):
        kinds.add(type(move))
        assert Counter(turn.moves) == Counter(m for m in EVERY_MOVE if not turn.why_not(m))

    for seed in range(8):
        played(["random"] * 3, seed, watcher=check)
    assert kinds == set(Game.move_types)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("kids", [False, True])
def test_random_games_finish_and_lose_no_card_or_coin(players, kids):
    def check(bot, turn, move):
        view = turn.view
        assert min(booth.coins for booth in view.booths) >= 0
        assert len(view.market) == 12 or not view.deck_size

    for seed in range(5):
        game = played(["random"] * players, seed, Rules(kids=kids), check)
        cards = Counter(game.deck) + Counter(game.market)
        for booth in game.booths:
            cards += Counter(booth.cards)
            assert all(booth.cards.get(name, 0) <= 1 for name in game.catalogue.purples)
        cards.subtract(["Newspapers", "Croissant"] * players)
        assert cards == {c.name: c.copies for c in products() if not (kids and c.grown_up)}
        signs = {"earned": 1, "extra_income": 1, "awning": 1, "bought": -1, "upgraded": -1}
        banked = sum(signs[e.kind] * e.facts["coins"] for e in game.events if e.kind in signs)
        assert sum(booth.coins for booth in game.booths) == 3 * players + banked
        assert [len(game.booths[seat].upgrades) for seat in game.winners()] == [6]


@pytest.mark.parametrize("name", SPEC.quick_bots)
def test_a_bot_moves_the_same_whatever_the_order_of_the_deck_and_the_dice_to_come(name):
    record = Record.of(played(["novice", "random", "novice"], 1))
    for moves in range(0, len(record.steps), 15):
        game, twin = record.replay(moves), record.replay(moves)
        twin.deck.reverse()
        twin.chance("dice").script(6, 6, 6)
        choices = [
            SPEC.bots[name](Stream(0, "bot")).choose(Turn(g, g.roller)) for g in (game, twin)
        ]
        assert choices[0] == choices[1]
        assert game.view(0) == twin.view(0)


@pytest.mark.parametrize("name", SPEC.quick_bots)
def test_every_bot_finishes_a_game_against_itself(name):
    assert played([name] * 3, 2).over


@pytest.mark.parametrize(("better", "worse"), [("expert", "novice"), ("novice", "random")])
def test_each_bot_beats_the_one_below_in_65_percent_of_games_over_both_seats(better, worse):
    wins = sum(played([better, worse], seed).winners() == [0] for seed in range(40))
    wins += sum(played([worse, better], seed).winners() == [1] for seed in range(40))
    assert wins >= 0.65 * 80


def test_the_coach_gives_the_payback_time():
    # Chocolate Bars earn 3 on one roll in six and cost 2: half a coin a round, four rounds.
    game = position(stall(2), stall(0), market=["Chocolate Bars"], buying=True)
    reason = SPEC.bots["expert"](Stream(0, "coach")).explain(Turn(game, 0), Buy("Chocolate Bars"))
    assert "0.50 a round" in reason
    assert "about 4 rounds" in reason


def test_the_expert_takes_a_win_and_can_explain_every_move_of_a_crowded_game():
    expert = SPEC.bots["expert"](Stream(0, "coach"))
    game = position(stall(30, *UPGRADES[1:]), stall(0), buying=True)
    assert expert.choose(Turn(game, 0)) == Upgrade("freezer")
    purples = ("Phone Cards", "Stock Swap", "Magazines", "bus_stop")
    game = position(stall(3, *purples), stall(9, "Chocolate Bars"), stall(2), dice=[6])
    reasons = {}
    while game.roller == 0:
        move = expert.choose(Turn(game, 0))
        reasons[move] = expert.explain(Turn(game, 0), move)
        game.play(0, move)
    assert "5 coins" in reasons[Charge(1)]
    assert "gains you" in reasons[Take(1, "Chocolate Bars")]


def test_the_stored_replay_still_plays_to_its_end():
    game = Record.load(Path(__file__).parents[2] / "samples" / "booth-replay-1.json").replay()
    assert [len(game.booths[seat].upgrades) for seat in game.winners()] == [6]
    assert {type(step.move) for step in game.history} == set(Game.move_types)


def test_the_lab_measures_a_known_turn():
    game = position(stall(1, "Croissant"), stall(0, "Coffee", "Coffee"), dice=[3], market=["Milk"])
    game.play(0, Roll())
    game.play(0, Buy("Milk"))
    assert {name: metric.measure(game) for name, metric in SPEC.metrics.items()} == {
        **{"turns": 1, "wealth": 1, "wealth_gap": 0, "products": 1},
        **{"coins_taken": 1, "coins_unpaid": 1, "two_dice": 0},
    }
    tallies = {name: +Counter(tally.count(game)) for name, tally in SPEC.tallies.items()}
    assert tallies["purchases"] == {"Milk": 1}
    assert tallies["earnings"] == {"Croissant": 1, "Coffee": 1}
    assert tallies["colours"] == {"green": 1, "red": 1}
    assert tallies["numbers"] == {"3": 1}
