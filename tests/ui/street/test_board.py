import pytest

from kitchen_core.street import Customer, Draw, EndTurn, Game, Rules, Serve, Take
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.street.spec import SPEC
from kitchen_core.street.teaching.positions import position
from kitchen_core.table import Table
from kitchen_core.tutor import Attempt
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.street import BOARD
from kitchen_ui.drawing.palette import GLOW
from kitchen_ui.drawing.svg import to_svg
from tests.ui.visitor import Visitor

CROWDED = Rules(
    street=8, line_size=4, counter_size=6, hand_limit=8, reserve_limit=2, takes=3, spices=4,
    rounds=5, tools=tuple(TOOLS), traits=tuple(TRAITS),
)  # fmt: skip
both_sizes = pytest.mark.parametrize("narrow", [False, True])


def follow_the_glow(board, game, move, narrow):
    """Tap what the board points at, or else the prompt's main button, until a move comes out."""
    sight, tapped = Sight(game, narrow=narrow, hint=move), []
    for _ in range(2):
        scene = board.draw(sight)
        glows = [(m["x"] + 3, m["y"] + 3) for m in scene.marks if m.get("stroke") == GLOW]
        taps = [choice.does for choice in board.prompt(sight).choices if choice.main]
        taps += [spot.tap for spot in scene.spots if spot.area[:2] in map(pytest.approx, glows)]
        tapped.append(next(tap for tap in taps[::-1] if tap not in tapped))
        if made := board.tap(sight, *tapped[-1]):
            board.reset()
            return made
    return None


@both_sizes
def test_following_the_glow_solves_every_drill(narrow):
    for drill in SPEC.drills:
        attempt, board = Attempt(drill), BOARD()
        for move in drill.solution:
            attempt.let_rivals_play()
            assert follow_the_glow(board, attempt.game, move, narrow) == move, drill.id
            attempt.take(move)


def test_a_stray_tap_makes_no_move():
    sight, board = Sight(position("bread meat", line="Köfte roll, İskender")), BOARD()
    for spot in board.draw(sight).spots:
        assert board.tap(sight, *spot.tap) is None
        assert board.tap(sight, *spot.tap) is None
    assert board.tap(sight, "confirm", "counter", 0, 0) is None
    board.tap(sight, "counter", 1)
    assert board.tap(sight, "confirm", "counter", 0, 0) is None
    assert board.tap(sight, "confirm", "counter", 1, 0) == Take(1)


@pytest.mark.parametrize(
    "tap", [(), ("line", 9), ("hand", -1), ("tool", "spoon"), ("confirm",), ("counter", "x")]
)
def test_a_tap_on_nothing_is_harmless(tap):
    sight, board = Sight(Game()), BOARD()
    assert board.tap(sight, *tap) is None
    assert board.draw(sight).marks and board.prompt(sight).text


@both_sizes
def test_the_most_crowded_table_stays_on_the_board(narrow):
    game = Game(CROWDED, seed=1)
    table = Table(game, [SPEC.bots["random"]] * 2)
    while table.move_one():
        scene = BOARD().draw(Sight(game, game.turn.seat, narrow=narrow))
        for x, y, w, h in (spot.area for spot in scene.spots):
            assert 0 <= x < x + w <= scene.width and 0 <= y < y + h <= scene.height
        assert min(mark["size"] for mark in scene.marks if mark["kind"] == "text") >= 12


def test_the_rivals_cards_are_not_in_the_drawing():
    scenes = []
    for card in "bread", "meat":
        game = position("sauce", rival=card, deck=card, took=True)
        game.play(0, EndTurn())
        game.play(1, Draw())
        scene = BOARD().draw(Sight(game, 0))
        scenes.append((scene.marks, scene.spots, scene.label, scene.pieces, scene.icons))
    assert scenes[0] == scenes[1]


def test_every_way_to_pay_with_spice_has_a_button():
    game = position(
        "bread meat vegetables spice spice", line="Döner wrap, Garden feast", took=True, street=6
    )
    sight, board = Sight(game), BOARD()
    board.tap(sight, "line", 0)
    taps = [spot.tap for spot in board.draw(sight).spots] + [
        c.does for c in board.prompt(sight).choices
    ]
    made = {board.tap(sight, *tap) for tap in taps if tap[0] == "confirm"}
    assert len({move for move in made if isinstance(move, Serve)}) == 1 + 3 + 3


def test_a_customer_who_is_read_on_a_phone_offers_only_what_is_allowed():
    sight, board = Sight(Game(seed=3), narrow=True), BOARD()
    board.tap(sight, "line", 0)
    prompt = board.prompt(sight)
    assert "You may reserve them" in prompt.text
    assert [choice.label for choice in prompt.choices] == ["Reserve Köfte roll", "Never mind"]


def test_the_tokens_say_what_they_are_for_and_a_rivals_reserved_customer_is_spoken():
    visitor = Visitor("game=street&tab=play&seed=3&seats=you,you", width=390)
    visitor.press("Coupons: 2, Leftovers: 2")
    assert "A coupon takes a second card" in visitor.text
    for label in "Köfte roll", "Reserve Köfte roll", "End turn", "I am Blue":
        visitor.press(label)
    assert "Red has reserved Köfte roll, who wants bread and meat." in visitor.html


def test_every_rule_has_a_picture_and_every_set_up_step_is_pointed_at():
    board = BOARD()
    for rules in Rules(), CROWDED:
        assert all(to_svg(board.illustrate(rule.id, rules)) for rule in SPEC.words.rulebook(rules))
    game = Game(CROWDED)
    steps = [step.id for step in SPEC.setup(game).steps]
    for count in range(1, len(steps) + 1):
        assert GLOW in to_svg(board.draw_setup(Sight(game, watching=True), steps[:count]))


def test_a_cards_name_stays_text():
    drawing = to_svg(BOARD().draw_card(Customer("<b>{x}", ("bread", "meat"))))
    assert "&lt;b&gt;{x}" in drawing and "<b>" not in drawing


def test_two_people_pass_the_screen_and_the_hand_is_hidden_meanwhile():
    visitor = Visitor("game=street&tab=play&seed=1&seats=you,you")
    for label in "Deck of", "Draw blind", "End turn":
        visitor.press(label)
    assert "Pass the screen to Blue" in visitor.text and "In hand" not in visitor.html
    visitor.press("I am Blue")
    assert visitor.html.count('aria-label="In hand') == 2
