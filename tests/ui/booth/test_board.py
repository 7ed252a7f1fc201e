"""The board, without a browser."""

import re

import pytest

from kitchen_core.booth import Buy, Game, Keep, Product, Roll, Rules, position, products, stall
from kitchen_core.booth.spec import SPEC
from kitchen_core.table import Table
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.booth import faces
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import GLOW
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.drawing.svg import to_svg
from tests.ui.visitor import Visitor

both_sizes = pytest.mark.parametrize("narrow", [False, True], ids=["laptop", "phone"])


def drawn(game, **how):
    return board_for("booth").draw(Sight(game, **how))


def texts(scene):
    return [mark["text"] for mark in scene.marks if mark["kind"] == "text"]


def glows(scene):
    return [mark for mark in scene.marks if mark.get("stroke") == GLOW]


@both_sizes
def test_every_legal_move_has_a_spot_and_a_hint_glows_on_it(narrow):
    game, checked = Game(players=3, seed=4), set()

    def check(bot, turn, move):
        if (type(move), turn.view.stage) in checked:
            return
        checked.add((type(move), turn.view.stage))
        sight, reached = Sight(game, turn.seat, narrow=narrow, hint=move), {}
        scene = board_for("booth").draw(sight)
        for spot in scene.spots:
            board = board_for("booth")
            reached[board.tap(sight, *spot.tap) or board.tap(sight, *spot.tap)] = spot
        assert set(turn.moves) <= set(reached)
        (glow,) = glows(scene)
        assert (glow["x"] + 3, glow["y"] + 3) == pytest.approx(reached[move].area[:2])

    Table(game, [SPEC.bots["random"]] * 3, check).play_out()
    assert {kind for kind, _ in checked} == set(Game.move_types)


@both_sizes
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_fullest_table_fits_and_stays_readable(narrow, players):
    everything = stall(999, *(card.name for card in products()), "freezer", "employee")
    game = position(*[everything] * players, rules=Rules(market_size=25), buying=True)
    scene = drawn(game, narrow=narrow)
    assert len([spot for spot in scene.spots if spot.tap[0] == "card"]) == 25 * players
    assert len([spot for spot in scene.spots if spot.tap[0] == "market"]) == 25
    for x, y, w, h in (spot.area for spot in scene.spots):
        assert 0 <= x < x + w <= scene.width
        assert 0 <= y < y + h <= scene.height
    assert min(mark["size"] for mark in scene.marks if mark["kind"] == "text") >= 12


def test_cards_light_up_in_paying_order_and_only_paid_coins_fly():
    mine, rival = stall(1, "Rent Day", "Beers"), stall(12, "Fresh Juice")
    game = position(mine, rival, number=9)
    game.play(0, Keep())
    scene = drawn(game)
    lit = sorted((p["delay"], key) for key, p in scene.pieces.items() if key.startswith("lit"))
    shown = [
        [m["text"] for m in scene.marks if m.get("piece") == key and "text" in m] for _, key in lit
    ]
    assert shown == [["1 of 2", "1"], ["+5", "2"], ["+6", "3"]]
    assert len({delay for delay, _ in lit}) == 3
    (to_rival,) = [piece for key, piece in scene.pieces.items() if key.startswith("coin 0 ")]
    assert to_rival["start"][1] > to_rival["at"][1]
    assert board_for("booth").rest(Sight(game)) > lit[-1][0]


def test_on_a_phone_the_first_tap_reads_a_card_and_the_second_buys_it():
    game = position(stall(3), stall(0), market=["Coffee"], buying=True)
    board, sight = board_for("booth"), Sight(game, narrow=True)
    assert board.tap(sight, "market", "Coffee") is None
    assert "Roller pays you 1" in board.prompt(sight).text
    assert [choice.does for choice in board.prompt(sight).choices] == [Buy("Coffee")]
    assert board.tap(sight, "market", "Coffee") == Buy("Coffee")


@pytest.mark.parametrize("tap", [(), ("do", "fly"), ("card", 9, "Nope"), ("upgrade", 0, 5), (3,)])
def test_a_stale_tap_does_no_harm(tap):
    board, sight = board_for("booth"), Sight(Game())
    assert board.tap(sight, *tap) is None
    assert "Roll the die" in board.prompt(sight).text
    assert board.draw(sight).spots


def test_the_market_can_show_each_cards_odds():
    game = position(stall(3), stall(0), market=["Chocolate Bars", "Beers"])
    board = board_for("booth")
    board.tap(Sight(game), "odds")
    shown = " ".join(texts(board.draw(Sight(game))))
    assert "0.50 a round, pays back in 4 rounds" in shown
    assert "Needs two dice" in shown


def test_each_set_up_step_points_at_something_and_the_market_waits_for_its_own():
    game = Game(Rules(kids=True))
    steps = [step.id for step in SPEC.setup(game).steps]
    for count in range(1, len(steps) + 1):
        scene = board_for("booth").draw_setup(Sight(game, watching=True), steps[:count])
        assert glows(scene)
        assert any("left" in text for text in texts(scene)) == ("market" in steps[:count])


def test_every_rule_has_a_picture():
    for rule in SPEC.words.rulebook(Rules()):
        assert board_for("booth").illustrate(rule.id, Rules()).icons


def test_a_cards_name_stays_text_and_only_ours_are_marked_as_ours():
    card = Product("<b>{x}", "blue", 1, 6, cost=1, starter=True)
    game = Game(Rules(cards=[card]))
    game.play(0, Roll())
    board = board_for("booth")
    for scene in drawn(game), board.draw_card(card):
        assert "&lt;b&gt;{x}" in to_svg(scene)
    assert "the kit's own card" not in texts(board.draw_card(card))
    assert "the kit's own card" in texts(board.draw_card(products()[0]))


def test_with_a_round_limit_each_seat_shows_the_wealth_that_decides_the_game():
    visitor = Visitor("game=booth&tab=play&seed=1&seats=you,you&round_limit=3")
    visitor.press("Roll one die")
    before = visitor.page.select_one(".players").text
    visitor.press("Buy Freezer")
    after = visitor.page.select_one(".players").text
    wealth, coins = map(int, re.findall(r"Wealth (\d+) · (\d+) coin", after)[0])
    assert f"Wealth {wealth} · {wealth} coins" in before and coins == wealth - 2


def test_two_people_share_a_screen():
    visitor = Visitor("game=booth&tab=play&seed=1&seats=you,you")
    visitor.press("Roll one die")
    visitor.press("Buy nothing")
    assert "Ben: Your turn" in visitor.text


@pytest.mark.parametrize("size", [(89.75, 80), (126, 72)], ids=["phone", "crowded laptop"])
def test_no_small_market_card_cuts_its_words(size):
    for card in products():
        scene = Scene(*size, "")
        faces.for_sale(scene, Area(0, 0, *size), card, 1)
        words = " ".join(texts(scene))
        assert card.name in words and "…" not in words, words
        assert all(counted in words for counted in card.per)
