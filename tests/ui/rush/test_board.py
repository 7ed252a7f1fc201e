import pytest

from kitchen_core import registry, rush
from kitchen_core.chance import Stream
from kitchen_core.table import Table
from kitchen_ui.board import Sight
from kitchen_ui.boards.rush import RushBoard
from tests.ui.visitor import Visitor

SPEC = registry.find("rush")
PIZZA = rush.PatronCard("Pizza", "friend", "medium", ("cheese", "bread", "bread"), (), 2, 2)


def with_orders(count=1, scenario=4):
    game = rush.Game(rush.Rules(scenario=scenario, cards=(PIZZA,) * 9, reputation_goal=0))
    for table in range(count):
        game.play(0, rush.TakeOrder(table))
    game.advance(30_000)
    return game


def tapped(game, *taps):
    board = RushBoard()
    *before, last = [board.tap(Sight(game), *tap) for tap in taps]
    assert not any(before)
    return last


@pytest.mark.parametrize(
    ("taps", "move"),
    [
        ([("room", "reception")], rush.Seat()),
        ([("room", "store2")], rush.TakeIngredients(1)),
        ([("room", "stove")], rush.Cook(0)),
        ([("table", 1)], rush.TakeOrder(1)),
        ([("clean", "large"), ("table", 1)], rush.TakeOrder(1, ("large",))),
        ([("food", "store1", "meat"), ("room", "store1")], rush.TakeIngredients(0, ((0, "meat"),))),
        ([("dirty", "small"), ("room", "sink")], rush.Wash(("small",))),
        ([("room", "van"), ("buy", "meat")], rush.BuyIngredients("meat")),
        ([("room", "van"), ("split", 2), ("buy", "meat")], rush.BuyIngredients("meat", (3, 2))),
        ([("buy", "salt"), ("buy", "curry"), ("buy", "curry")], rush.BuySpices(("curry",) * 2)),
    ],
)
def test_taps_mean_moves(taps, move):
    assert tapped(with_orders(), *taps) == move


def test_the_last_piece_that_a_dish_needs_makes_the_move():
    picks = [("food", "store1", item) for item in ("bread", "cheese", "bread")]
    assert len(tapped(with_orders(), *picks).picks) == 3


def test_with_two_dishes_the_stove_asks_which_in_either_order():
    game = with_orders(2)
    assert tapped(game, ("room", "stove"), ("dish", 1)) == rush.Cook(1)
    assert tapped(game, ("dish", 1), ("room", "stove")) == rush.Cook(1)


def test_serving_and_throwing_out():
    game = with_orders(scenario=6)
    assert tapped(game, ("dish", 0), ("room", "dining")) == rush.Serve(0)
    assert tapped(game, ("throw",), ("table", 1), ("room", "reception")) == rush.ThrowOut((1,))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("chapter", SPEC.chapters, ids=lambda chapter: chapter.id)
def test_tapping_at_random_keeps_every_spot_on_the_board(chapter, narrow):
    game, board = rush.Game(SPEC.rules_of(chapter), 3, seed=2), RushBoard()
    table, chance = Table(game, [None, SPEC.bots["novice"], SPEC.bots["random"]]), Stream(1, "taps")
    for _ in range(60):
        sight = Sight(game, narrow=narrow, coached=True)
        scene = board.draw(sight)
        board.prompt(sight)
        for x, y, w, h in (spot.area for spot in scene.spots):
            assert 0 <= x < x + w <= scene.width
            assert 0 <= y < y + h <= scene.height
        move = board.tap(sight, *chance.choice(scene.spots).tap)
        if move and not game.why_not(0, move):
            table.play(0, move)
            board.reset()
        table.run_until(game.clock + 3500)
    assert any(step.seat == 0 for step in game.history)


def test_the_end_of_a_shift_is_shown_in_the_rulebooks_order():
    game = rush.Game(rush.Rules(scenario=7))
    game.end_shift()
    headings = [heading for heading, _ in RushBoard().report(Sight(game)).steps]
    assert headings == ["Dishes", "Income", "Free drinks", "Reputation", "Salary", "Awards", "Goal"]


def test_the_till_does_a_real_tables_sums_and_carries_them_over():
    visitor = Visitor("game=rush&scenario=6&players=2&tab=table")
    visitor.do("count", "coins", "10")
    visitor.press("A right one")
    visitor.do("edit_order", 0, "kind", "challenging")
    visitor.do("edit_order", 0, "price", "5")
    visitor.press("A wrong or unfinished one")
    # 10 + 5 for the meal - 1 for the drink - 4 timers at 3 each.
    assert "12 due, 12 paid, 2 left" in visitor.text
    visitor.do("count", "coins", "-1")
    assert "whole numbers" in visitor.notices[-1]
    visitor.press("On to shift 2")
    visitor.reload()
    assert "Shift 2 of 2" in visitor.text
    assert (visitor.screen.ledger.coins, visitor.screen.ledger.reputation) == (2, 1)


def test_the_rule_card_holds_only_the_rules_in_play():
    visitor = Visitor("game=rush&scenario=3&players=3&tab=table")
    visitor.press("Print the rule card")
    rules = {rule.id: rule.title for rule in SPEC.words.rulebook(rush.Rules())}
    assert "25 coins" in visitor.printed[0]
    assert rules["washing"] in visitor.printed[0]
    assert rules["salary"] not in visitor.printed[0]


def test_the_report_says_why_a_strike_of_every_timer_ends_the_game_early():
    visitor = Visitor("game=rush&scenario=7&tab=play&seed=1&seats=you,you")
    visitor.press("Start")
    visitor.screen.match.game.kitchen.coins = 0
    visitor.press("Step")
    while "Next:" in visitor.text:
        visitor.press("Next:")
    assert "Nothing comes in. The till has 0." in visitor.text
    assert "No timer is left to work, so the game ends here." in visitor.text
