import pytest

from kitchen_core import registry
from kitchen_core.table import Table
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.stars import progress_of
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.earning import note_play
from kitchen_ui.parts.play.match import Match
from tests.ui.parts.learn.learner import solve, solve_all
from tests.ui.visitor import Visitor

BOOTH = registry.find("booth")


def won_match(**knobs):
    game = BOOTH.game(BOOTH.game.rules_type(**knobs), 2, 1)
    Table(game, [BOOTH.bots["novice"]] * 2).play_out()
    return Match(BOOTH, game, [PERSON, PERSON]), game.winners()[0]


def stars_won(match, seat):
    visit = Visit({"game": "booth"})
    note_play(visit, BOOTH.chapters[0], match, seat, [])
    return progress_of(visit).chapter(BOOTH, BOOTH.chapters[0]).won


def test_a_win_earns_a_star_unless_it_was_helped_or_the_rules_were_changed():
    match, winner = won_match()
    assert (stars_won(match, winner), stars_won(match, 1 - winner)) == (("win",), ())
    match.helped = True
    assert stars_won(match, winner) == ()
    assert stars_won(*won_match(kids=True)) == ("win",)
    assert stars_won(*won_match(starting_coins=9)) == ()


def test_slips_in_play_are_kept_for_the_next_check():
    visit = Visit({"game": "booth"})
    match = Match(BOOTH, BOOTH.game(), [PERSON, "novice"])
    note_play(visit, BOOTH.chapters[0], match, 0, ["one_purple", "table"])
    assert progress_of(visit).shaky(BOOTH) == ["one_purple"]


def learner_with_a_star():
    visitor = Visitor("game=booth&tab=learn")
    solve(visitor)
    visitor.open("tab=progress")
    return visitor


def test_a_code_adds_its_stars_to_another_device_and_a_mistyped_one_changes_nothing():
    code = learner_with_a_star().page.select_one(".code").get_text()
    other = Visitor("game=booth&tab=learn&drill=buy_1")
    solve(other)
    other.open("tab=progress")
    before = dict(other.storage)
    other.do("add_code", {"code": code[:-2] + ("X" if code[-2] != "X" else "Y") + code[-1]})
    assert "has a mistake" in other.notices[-1] and other.storage == before
    other.do("add_code", {"code": code})
    assert progress_of(other.session.visit).games == {
        "booth": {"drill/buy_1": 3, "drill/turn_1": 3}
    }


def test_stars_are_forgotten_only_after_a_second_tap():
    visitor = learner_with_a_star()
    visitor.press("Forget my stars")
    assert "progress" in visitor.storage
    visitor.press("Yes, forget them")
    assert "progress" not in visitor.storage


@pytest.mark.parametrize(
    "text", ["{oops", '{"format": "kitchen-school/progress record", "version": 9}']
)
def test_progress_that_cannot_be_read_is_put_aside(text):
    visitor = Visitor("game=booth&tab=learn", {"progress": text})
    solve(visitor)
    assert visitor.things("unreadable")[0].body == text and "put aside" in visitor.notices[0]
    assert progress_of(visitor.session.visit).games == {"booth": {"drill/turn_1": 3}}


def test_the_home_page_goes_on_from_the_last_chapter_that_was_checked():
    visitor = Visitor("game=rush&scenario=2&tab=learn")
    solve_all(visitor)
    visitor.open("tab=home")
    visitor.press("Go on learning")
    assert (visitor.address["scenario"], visitor.address["tab"]) == ("3", "teach")


def test_a_stranger_in_a_late_chapter_is_offered_the_first():
    visitor = Visitor("game=chain&modules=coffee&tab=play")
    visitor.press("New here? Learn it first")
    assert visitor.session.visit.place.chapter.id == "intro"
