import json

import pytest

from kitchen_core.rally import Draw, Game, Rules, best_routes
from kitchen_core.rally.spec import SPEC
from kitchen_core.rally.teaching.positions import drive, position
from kitchen_core.table import Table
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.rally import BOARD
from kitchen_ui.parts.play.coach import advise
from tests.ui.glow import follow
from tests.ui.visitor import Visitor

FLOOR = "tA t f fB f / t t! g g f / t w g tD tC / t t t t t"


def pen_of(visitor):
    return json.loads(visitor.page.select_one("[data-island=gadget] script").string)["props"]


def draw(visitor, squares, lifted=True):
    pen = pen_of(visitor)
    text = ",".join(map(str, squares))
    visitor.do("tap", "line", pen["race"], pen["heard"] + 1, text, int(lifted))


@pytest.fixture
def racer():
    visitor = Visitor(f"game=rally&tab=play&seed=1&races=1&course=ABC&layout={FLOOR}")
    visitor.press("Start")
    return visitor


def test_the_pens_line_replaces_the_games_and_lifting_it_on_the_finish_hands_it_in(racer):
    kart = racer.screen.match.game.karts[0]
    draw(racer, (0, 1, 6, 7), lifted=False)
    draw(racer, (0, 1, 2, 3, 4, 9, 14), lifted=False)
    assert (kart.line, kart.finished_at) == ((0, 1, 2, 3, 4, 9, 14), None)
    draw(racer, kart.line)
    assert kart.finished_at is not None


def test_the_coach_names_a_fault_as_it_is_drawn_and_lets_you_insist(racer):
    draw(racer, (0, 5, 10, 11), lifted=False)
    assert "Careful! The line runs into a cupboard, at row 3, column 2" in racer.text
    draw(racer, (0, 5, 10, 11, 12, 7, 2, 3, 4, 9, 14))
    game = racer.screen.match.game
    assert game.karts[0].finished_at is None
    racer.press("Do it anyway")
    while game.racing:
        racer.press("Step")
    assert "Lost! Rule: Cupboards block the way" in racer.html


def test_without_the_coach_a_faulty_line_is_taken_without_a_word(racer):
    racer.press("Coach on")
    draw(racer, (0, 1, 2, 3, 9, 14))
    assert "Careful!" not in racer.text
    assert racer.screen.match.game.karts[0].finished_at is not None


def test_a_stroke_while_paused_or_from_another_race_draws_nothing(racer):
    racer.do("tap", "line", "an earlier race", 1, "0,1", 1)
    racer.do("tap", "line", pen_of(racer)["race"], 2, "0,x", 1)
    racer.press("Pause")
    draw(racer, (0, 1))
    assert (pen_of(racer)["line"], pen_of(racer)["heard"]) == ([], 3)


def test_scoring_ticks_and_rolls_as_the_kart_passes_and_then_fills_the_sheet():
    game = position(FLOOR)
    drive(game, 0, "A DRURRRDD")
    pieces = {key[10:]: piece for key, piece in BOARD().draw(Sight(game)).pieces.items()}
    order = ["roll 0", "change 1", "change 2", "row 0", "row 1", "row 2", "row 3"]
    assert sorted(order, key=lambda name: pieces[name]["delay"]) == order
    assert len(pieces["kart"]["via"]) == 7
    assert pieces["kart"]["seconds"] < pieces["row 0"]["delay"]


def test_the_penalty_die_rattles_only_once_someone_has_finished():
    def rattles(game):
        return any(key.startswith("penalty") for key in BOARD().draw(Sight(game)).pieces)

    assert not rattles(Game())
    assert rattles(position(FLOOR, rival="A RRRRDD", penalty_rolls=[1]))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(("number", "players"), [(1, 2), (3, 4), (6, 6)])
def test_every_state_of_a_championship_fits_its_scene(number, players, narrow):
    game = Game(Rules(map=number, events=True, plain_boxes=1, red_boxes=1), players, seed=2)
    table = Table(game, ([SPEC.bots["daredevil"], SPEC.bots["random"]] * 3)[:players])
    while not game.over:
        table.run_until(game.clock + 9000) if game.racing else table.move_one()
        board, sight = BOARD(), Sight(game, narrow=narrow)
        scene = board.draw(sight)
        assert board.prompt(sight).text
        for mark in (mark for mark in scene.marks if mark["kind"] in ("text", "box")):
            assert 0 <= mark["y"] <= mark["y"] + mark.get("h", 0) <= scene.height
            assert not mark.get("text", "").endswith("…")


def test_the_debrief_lays_each_route_over_the_best():
    visitor = Visitor("game=rally&tab=play&seed=1&races=1")
    visitor.press("Start")
    game = visitor.screen.match.game
    draw(visitor, best_routes(game.race)[0].squares)
    while game.racing:
        visitor.press("Step")
    visitor.press("See how it went")
    assert "Your routes over the best" in visitor.text
    assert f"Yours: {best_routes(game.race)[0].seconds} s with 0 rolls" in visitor.text


def test_the_result_is_held_back_only_while_the_time_sheet_fills_in():
    game = Game(Rules(races=1), 2, 1)
    Table(game, [SPEC.bots["novice"]] * 2).play_out()
    board, sight = BOARD(), Sight(game)
    (held,) = board.draw(sight).overlays
    assert held.script.name == "suspense.js" and held.props["seconds"] > 1
    board.tap(sight, "show", 1)
    assert not board.draw(sight).overlays


@pytest.mark.parametrize(("number", "narrow"), [(1, True), (3, False)])
def test_the_glow_or_a_button_leads_to_exactly_the_experts_move(number, narrow):
    game, kinds = Game(Rules(map=number, races=2), seed=1), set()
    # A wrong start and a jump, for the expert to rub out.
    game.play(0, Draw((game.race.finish,)))
    game.play(1, Draw((game.race.start, game.race.finish)))
    while not game.over:
        seat = game.to_act()[0]
        move = advise(SPEC, game, seat).move
        assert follow(BOARD(), Sight(game, seat, narrow=narrow, hint=move)) == [move]
        game.play(seat, move)
        kinds.add(type(move))
    assert kinds == set(game.move_types)


def test_a_drills_whole_line_is_not_drawn_by_a_tap_and_nor_is_a_stale_hint():
    game = position(FLOOR)
    whole = Sight(game, hint=Draw(game.rules.floor.trace("A RRRRDD"), afresh=True))
    assert not BOARD().draw(whole).spots
    assert BOARD().tap(whole, "follow", 14) is None
    assert BOARD().tap(Sight(game, hint=Draw((0, 1))), "follow", 2) is None


def test_people_who_share_a_screen_are_told_whose_pen_it_is():
    game, board = Game(Rules(layout=FLOOR, course="ABC" * 4)), BOARD()
    assert board.prompt(Sight(game)).text.startswith("Red’s pen. Drag")
    assert board.prompt(Sight(game, names=["You", "Blue"])).text.startswith("Drag")
    drive(game, 0, "A RRRRDD")
    assert board.status(Sight(game, 1)).stage == "Race 1 of 4 · Blue’s pen"
    assert "Blue’s pen, and the Penalty die is rolling!" in board.prompt(Sight(game, 1)).text
    assert "stopped until Blue is ready" in board.prompt(Sight(game, 1, paused=True)).text
    drive(game, 1, "A RRRRDD")
    assert "Blue has the pen when the next race starts." in board.prompt(Sight(game, 1)).text


def test_a_line_short_of_the_finish_can_only_be_given_up(racer):
    draw(racer, (0, 1))
    assert "Finished!" not in racer.text
    racer.press("Give up")
    racer.press("Do it anyway")
    assert "You gave up this race." in racer.text
    assert racer.screen.match.game.roller is None
