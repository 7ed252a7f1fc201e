from kitchen_core.street import Discard, Draw, EndTurn, Take
from kitchen_core.street.spec import SPEC
from kitchen_core.street.teaching.progress import Progress
from kitchen_ui.parts.play.coach import advise
from tests.ui.visitor import Visitor

LINK = "game=street&tab=journey"
KEY = "street/journey"


def on_a_journey():
    return Visitor(LINK, {KEY: Progress().start(1).to_json()})


def play_district(visitor, well):
    """Play as the coach would, or else never serve."""
    match = visitor.screen.playing.match
    while not (game := match.game).over:
        if game.turn.seat:
            match.skip()
            continue
        idle = next(
            (m for m in game.legal_moves(0) if isinstance(m, Draw | Discard | EndTurn)), None
        )
        match.play(0, advise(SPEC, game, 0).move if well else idle)
    visitor.do("wake")


def after_a_win():
    visitor = on_a_journey()
    while not visitor.screen.progress.journey.won:
        visitor.press("Play Unkapanı")
        play_district(visitor, well=True)
        visitor.press("Continue the journey")
    return visitor


def test_a_win_brings_a_tool_that_survives_a_reload_and_is_in_the_next_game():
    visitor = after_a_win()
    assert len(visitor.page.select(".offer")) == 3
    tool = visitor.screen.progress.journey.offer[1]
    visitor.do("tool", tool)
    visitor.reload()
    assert (
        "District 2 of 6: Fener" in visitor.text and "This rival has no trait" not in visitor.text
    )
    visitor.press("Play Fener")
    assert visitor.screen.playing.game.rules.tools == (tool,)


def test_a_loss_counts_at_once_and_has_a_debrief():
    visitor = on_a_journey()
    visitor.press("Play Unkapanı")
    play_district(visitor, well=False)
    visitor.press("See how it went")
    assert "Your rival won" in visitor.text
    visitor.open(LINK)
    assert "That game got away" in visitor.text


def test_a_reload_finds_the_game_as_it_was_and_no_move_can_be_taken_back():
    visitor = on_a_journey()
    visitor.press("Play Unkapanı")
    visitor.do("move", "Take", {"slot": 0})
    visitor.reload()
    visitor.do("take_back")
    assert [step.move for step in visitor.screen.playing.match.game.history] == [Take(0)]


def test_a_locked_tier_or_a_second_start_changes_nothing():
    visitor = Visitor(LINK)
    visitor.do("start", 3)
    assert "not open yet" in visitor.notices[-1] and not visitor.storage
    visitor.press("Start tier 1")
    kept = dict(visitor.storage)
    visitor.do("daily")
    assert visitor.storage == kept


def test_giving_up_the_daily_journey_leaves_the_days_result():
    visitor = Visitor(LINK)
    for label in "Play today", "Give up this journey", "Yes, give up":
        visitor.press(label)
    assert "Today's result: 0 of 6 districts" in visitor.text


def test_a_damaged_journey_is_reported_and_kept():
    visitor = Visitor(LINK, {KEY: "{oops"})
    assert "kept in My things" in visitor.notices[0]
    visitor.do("start", 1)
    assert [thing.body == "{oops" for thing in visitor.things()] == [False, True]
