"""`Board`, and the game that a notebook holds."""

import time

import ipywidgets as w
import pytest
from traitlets import TraitError

import kitchen_ui as ui
from kitchen_core import BadInput, Bot, IllegalMove, Record, booth, registry, rush
from kitchen_ui.parts.play.screen import PlayScreen
from kitchen_ui.shell.frame import Shell
from tests.ui.visitor import Visitor
from tests.ui.widgets.viewer import Viewer

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def nothing_bought(moves):
    return booth.Pass() if booth.Pass() in moves else moves[0]


class Thrifty(Bot):
    def choose(self, turn):
        return nothing_bought(turn.moves)


def wake_the_bot(viewer):
    viewer.part._match._bot_due = time.monotonic() - 1
    viewer.do("wake")


@each_game
def test_code_can_play_any_game_and_hears_each_move_with_its_own_events(spec):
    game, heard = spec.game(seed=3), []
    board = ui.Board(game)
    board.on_move(heard.append)
    for _ in range(12):
        moves = game.legal_moves(0)
        board.play(moves[0]) if moves else board.wait()
    again, expected = spec.game(seed=3), []
    for step in game.history:
        again.advance(step.clock)
        expected.append(again.play(step.seat, step.move))
    assert heard == expected
    assert board.step == len(heard) >= 5


@each_game
def test_a_take_back_leaves_the_given_game_on_the_screen(spec):
    game = spec.game(seed=3)
    board = ui.Board(game, ["you"] * game.players)
    viewer, seat = Viewer(board), game.to_act()[0]
    before, move = game.copy(), game.legal_moves(seat)[0]
    first = board.play(move, seat)
    board.take_back()
    assert board.game is game and board.step == 0
    assert (game.events, game.legal_moves(seat)) == (before.events, before.legal_moves(seat))
    assert board.play(move, seat) == first
    assert not viewer.fault


def test_a_position_laid_by_hand_is_what_a_take_back_returns_to():
    game = booth.position(booth.stall(9, "Croissant"), booth.stall(0), dice=[3])
    viewer = Viewer(ui.Board(game))
    viewer.move(booth.Roll())
    assert game.booths[0].coins == 10
    viewer.press("Take back")
    assert (game.booths[0].coins, game.history) == (9, [])


def test_the_game_given_to_play_outlives_a_take_back_another_tab_and_another_window():
    game, storage = booth.Game(seed=7), {}
    link = "game=booth&seed=7&players=2&tab=play&seats=you,you"
    visitor = Visitor(link, storage, build=lambda v: Shell(v, lambda v: PlayScreen(v, game)))
    visitor.do("move", "Roll", {})
    visitor.press("Take back")
    visitor.press("Take it back")
    assert visitor.screen.match.game is game and not game.history
    visitor.do("move", "Roll", {})
    visitor.press("Debrief")
    visitor.press("Play")
    assert visitor.screen.match.game is game
    Visitor(link, storage).do("move", "Pass", {})
    visitor.catch_up()
    assert [step.move for step in game.history] == [booth.Roll(), booth.Pass()]
    assert visitor.screen.match.game is game


def test_a_move_made_in_another_cell_is_kept_while_play_shows_another_tab():
    game, link = booth.Game(seed=7), "game=booth&seed=7&players=2&tab=play&seats=you,you"
    visitor = Visitor(link, build=lambda v: Shell(v, lambda v: PlayScreen(v, game)))
    visitor.do("move", "Roll", {})
    visitor.press("Debrief")
    game.play(0, booth.Pass())
    for tab in "Play", "Debrief", "Play":
        visitor.press(tab)
    assert [step.move for step in game.history] == [booth.Roll(), booth.Pass()]
    assert visitor.screen.match.game is game


def test_a_bot_of_ones_own_answers_at_once_and_plays_to_the_end():
    game, ends = booth.Game(booth.Rules(upgrades_to_win=2), seed=1), []
    board = ui.Board(game, ["you", Thrifty])
    board.observe(lambda change: ends.append(board.step), "over")
    while not board.over:
        moves = game.legal_moves(0)
        board.play(next((m for m in moves if isinstance(m, booth.Upgrade)), nothing_bought(moves)))
    assert ends == [len(game.history)] and game.winners() == [0]
    assert {step.seat for step in game.history} == {0, 1}
    assert "Thrifty bot" in Viewer(board).text


def test_an_illegal_move_says_why_and_changes_nothing():
    board = ui.Board(rush.Game(seed=7))
    with pytest.raises(IllegalMove, match="Take an order first"):
        board.play(rush.Cook(dish=0))
    assert board.step == 0


def test_a_tap_reaches_observers_and_links_and_code_reaches_the_screen():
    board, slider = ui.Board(booth.Game(seed=7), ["you", "you"]), w.IntSlider()
    w.link((board, "step"), (slider, "value"))
    viewer = Viewer(board)
    viewer.move(booth.Roll())
    assert slider.value == 1
    board.play(booth.Pass())
    assert slider.value == 2 and "Ben to move" in viewer.text
    with pytest.raises(TraitError, match="follows what is on the screen"):
        board.step = 0


def test_a_move_made_in_another_cell_is_noticed():
    game = booth.Game(seed=7)
    viewer = Viewer(ui.Board(game))
    game.play(0, booth.Roll())
    game.play(0, booth.Pass())
    viewer.do("wake")
    assert viewer.part.step == 2 and viewer.wake_in is not None


def test_a_mistake_in_a_callback_shows_its_line_and_stops_nothing_else():
    board, heard = ui.Board(booth.Game(seed=7)), []
    board.on_move(lambda events: events[0].coins)
    board.on_move(heard.append)
    viewer = Viewer(board)
    viewer.move(booth.Roll())
    assert "test_board.py, line" in viewer.fault and "events[0].coins" in viewer.fault
    assert viewer.fault.endswith("AttributeError: 'Event' object has no attribute 'coins'")
    assert "widgets/" not in viewer.fault and len(heard) == board.step == 1
    viewer.press("Close")
    assert not viewer.fault
    with pytest.raises(AttributeError):
        board.play(booth.Pass())
    assert board.game.history[1].move == booth.Pass()


@pytest.mark.parametrize(
    ("choice", "said"),
    [(lambda: 1 / 0, "1 / 0"), (booth.Pass, "The bot Broken chose Pass(), which is not allowed")],
)
def test_a_mistake_in_a_bot_is_shown_once_and_not_tried_for_ever(choice, said):
    class Broken(Bot):
        def choose(self, turn):
            return choice()

    viewer = Viewer(ui.Board(booth.Game(seed=7), [Broken, "you"]))
    wake_the_bot(viewer)
    assert said in viewer.fault and viewer.wake_in is None


def test_a_refusal_opens_its_rule_with_no_app_around_it():
    game = booth.Game(seed=7)
    viewer = Viewer(ui.Board(game))
    viewer.move(booth.Pass())
    viewer.press("Rule:")
    rule = game.words.rule(game.why_not(0, booth.Pass()).rule, game.rules)
    assert rule.text in viewer.text and not viewer.page.select("[data-go], .bar")


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: ui.Board("rush"), "takes a game"),
        (lambda: ui.Board(booth.Game(), "you"), "seats is a list"),
        (lambda: ui.Board(booth.Game(), ["you", Thrifty(None)]), "subclass of Bot"),
        (lambda: ui.Board(booth.Game(), ["you", "expret"]), "expert"),
        (lambda: ui.Board(booth.Game(), ["you"]), "2 names"),
        (lambda: ui.Board(booth.Game(), ["novice"] * 2).play(booth.Roll()), "a bot has that seat"),
        (lambda: ui.Board(booth.Game()).take_back(), "No person has made a move"),
        (lambda: ui.Board(booth.Game()).on_move(3), "takes a function"),
        (lambda: ui.Replay("game.json"), "Record.load"),
        (lambda: ui.Replay(Record.of(booth.Game()), seat=2), "from 0 to 1"),
        (lambda: ui.Replay(booth.position(booth.stall(9), booth.stall(0))), "by hand"),
        (lambda: ui.Setup(booth.Rules()), "takes a game"),
        (lambda: ui.Mechanics(booth.Game(), "rol"), "roll"),
        (lambda: ui.Drill("rush", "cook_9"), "Did you mean cook_"),
        (lambda: ui.Knobs(booth.Game()), "takes a rule set"),
        (lambda: ui.Knobs(rush.Rules(), only=["salery"]), "salary"),
        (lambda: ui.as_widget("chart"), "Bokeh figure or a Panel layout"),
    ],
)
def test_a_wrong_argument_is_named_in_the_cell_that_gave_it(make, said):
    with pytest.raises(BadInput, match=said):
        make()
