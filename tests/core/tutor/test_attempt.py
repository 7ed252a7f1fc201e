from kitchen_core.teaching import Wait
from kitchen_core.tutor import Attempt
from tests.core.tutor.counting import Add, AddsOne, Counting, Rules, reach_four


def tried(*amounts, **changes):
    return Attempt(reach_four(**changes)).run(tuple(map(Add, amounts)))


def test_any_legal_way_to_the_goal_passes():
    assert tried(1, 3).stars() == 3


def test_a_slip_going_over_par_and_help_each_cost_a_star_but_a_pass_keeps_one():
    assert tried(7, 2, 2).stars() == 2
    assert tried(1, 1, 2).stars() == 2
    assert tried(2, 2).stars(helped=True) == 2
    assert tried(7, 1, 1, 2).stars(helped=True) == 1
    assert tried(1, 1, 2, counts_moves=False).stars() == 3
    assert tried(2).stars() == 0


def test_a_refused_move_changes_nothing_and_names_its_rule():
    attempt = tried(7)
    assert (attempt.outcome, attempt.game.totals) == ("open", [0])
    assert [slip.rule for slip in attempt.slips] == ["adding"]


def test_a_wrong_move_is_played_out_to_its_price():
    def fine(game):
        game.totals[0] -= 5 * (game.totals[0] > 4)

    attempt = tried(3, 3, 1, aftermath=fine)
    assert (attempt.outcome, attempt.moves) == ("failed", 2)
    assert [warning.reason for warning in attempt.warnings] == ["greedy", "greedy"]
    assert attempt.price() == (1, 4)


def test_no_price_is_named_when_the_score_does_not_show_it():
    assert tried(3, 3).price() is None


def test_a_game_that_ends_undecided_is_failed():
    assert tried(3, 3, 3, failure=None).outcome == "failed"


def test_rivals_move_one_at_a_time_and_are_judged_too():
    two = {"position": lambda: Counting(players=2), "rivals": AddsOne}
    attempt = Attempt(reach_four(**two, success=lambda game: game.totals == [2, 1]))
    attempt.take(Add(2))
    assert (attempt.rivals_due, attempt.outcome) == (True, "open")
    attempt.move_rival()
    assert attempt.outcome == "passed"


def test_the_clock_runs_only_in_a_wait_and_waits_are_free():
    attempt = Attempt(reach_four(position=lambda: Counting(Rules(timed=True))))
    assert attempt.run((Add(1), Add(1))).game.clock == 0
    assert attempt.run((Wait(), Wait())).game.clock == 2000
    assert attempt.stars() == 3


def test_the_pointer_follows_the_solution_in_any_order_and_stops_when_it_is_spent():
    script = {"solution": (Add(1), Add(2)), "success": lambda game: False}
    assert tried(**script).next_step() == Add(1)
    assert tried(2, **script).next_step() == Add(1)
    assert tried(2, 1, **script).next_step() is None


def test_the_pointer_moves_on_when_a_like_move_has_done_as_well():
    # After adding 1, the solution's last step reaches four if it is 3, but not if it is 2 or less.
    assert tried(1, solution=(Add(2), Add(3))).next_step() == Add(3)
    assert tried(1, solution=(Add(3), Add(2))).next_step() == Add(3)
