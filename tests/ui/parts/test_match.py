import pytest

from kitchen_core import registry, rush
from kitchen_ui.parts.play.match import Match


class WallClock:
    seconds = 100.0

    def __call__(self):
        return self.seconds


@pytest.fixture
def wall():
    return WallClock()


def kitchen(wall, seats=("you", "you")):
    return Match(registry.find("rush"), rush.Game(seed=1), seats, wall)


def after(match, wall, seconds):
    wall.seconds += seconds
    match.sync()
    return match.game.clock


def test_the_clock_runs_only_between_start_and_pause(wall):
    match = kitchen(wall)
    assert (after(match, wall, 10), match.wake_in()) == (0, None)
    match.pause(False)
    assert after(match, wall, 2) == 2000
    match.pause()
    assert after(match, wall, 60) == 2000


def test_speed_scales_the_clock_and_the_next_wake(wall):
    match = kitchen(wall)
    match.set_pace(2, waits=False)
    match.pause(False)
    match.play(0, rush.TakeOrder(0))
    assert after(match, wall, 5) == 10_000
    # The timer has 20 of its 30 seconds to go.
    assert match.wake_in() == pytest.approx(10, abs=0.01)


def test_a_waiting_clock_stops_whenever_a_person_has_a_timer_free(wall):
    match = kitchen(wall, ("you", "expert"))
    match.set_pace(1, waits=True)
    match.pause(False)
    assert after(match, wall, 20) == 0
    match.play(0, rush.TakeOrder(0))
    while match.wake_in() is not None:
        after(match, wall, match.wake_in())
    assert match.game.clock == 30_000
    assert match.doing[1]


def test_a_laptop_that_sleeps_does_not_lose_the_shift(wall):
    match = kitchen(wall)
    match.pause(False)
    match.play(0, rush.TakeOrder(0))
    assert after(match, wall, 3600) < 40_000


def test_taking_back_rewinds_the_clock_and_pauses(wall):
    match = kitchen(wall, ("you", "expert"))
    match.pause(False)
    after(match, wall, 1)
    match.play(0, rush.TakeOrder(0))
    after(match, wall, 4)
    match.take_back(0)
    assert (match.game.history, match.game.clock, match.paused) == ([], 1000, True)


def test_a_bot_waits_for_the_last_move_to_be_seen(wall):
    spec = registry.find("booth")
    match = Match(spec, spec.game(seed=1), ("novice", "you"), wall)
    after(match, wall, match.wake_in() / 2)
    assert not match.game.history
    after(match, wall, match.wake_in())
    assert len(match.game.history) == 1


def test_bots_leave_the_start_of_a_shift_to_people(wall):
    game = rush.Game(rush.Rules(scenario=4), seed=1)
    game.end_shift()
    match = Match(registry.find("rush"), game, ("expert", "you"), wall)
    match.pause(False)
    after(match, wall, 60)
    assert not game.running
    assert match.wake_in() is None
