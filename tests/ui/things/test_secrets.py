"""Two people at one screen."""

import pytest

from kitchen_ui.parts.play.coach import advise
from tests.ui.visitor import Visitor

LINK = "game=street&tab=play&seed=1&seats=you,you"


def passed_to_blue():
    visitor = Visitor(LINK)
    for label in "Deck of", "Draw blind", "End turn":
        visitor.press(label)
    return visitor


def passed_back_to_red():
    visitor = passed_to_blue()
    for label in "I am Blue", "Deck of", "Draw blind", "End turn":
        visitor.press(label)
    return visitor


def test_the_debrief_waits_for_the_end():
    visitor = passed_to_blue()
    visitor.press("I am Blue")
    visitor.press("Debrief")
    assert "opens when the game ends" in visitor.text and not visitor.page.select(".stage")


def test_set_up_and_my_things_show_nothing_of_the_deal():
    visitor = passed_to_blue()
    visitor.press("Set up")
    assert visitor.screen._game.seed != 1
    other = Visitor(LINK.replace("seed=1", "seed=2"))
    other.do("move", "Take", {"slot": 0})
    pictures = []
    for each in visitor, other:
        each.open("tab=things")
        pictures.append(str(each.page.select_one(".thumb")))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("way", [Visitor.reload, lambda visitor: visitor.press("Play")])
def test_the_curtain_stays_down(way):
    visitor = passed_back_to_red()
    way(visitor)
    assert "Pass the screen to Red" in visitor.text and "In hand" not in visitor.html


def test_no_tap_gets_behind_the_curtain():
    visitor = passed_back_to_red()
    visitor.do("sit", 1)
    visitor.do("take_back")
    assert "Pass the screen to Red" in visitor.text
    assert len(visitor.screen.match.game.history) == 4


def test_handing_your_seat_to_a_bot_does_not_uncover_your_rivals():
    visitor = passed_to_blue()
    visitor.press("I am Blue")
    visitor.do("reseat", 1, "novice")
    visitor.press("Change the seat")
    assert "Pass the screen to Red" in visitor.text
    visitor.reload()
    assert "Pass the screen to Red" in visitor.text


def test_taking_back_a_rivals_turn_needs_their_word():
    visitor = passed_back_to_red()
    visitor.press("I am Red")
    visitor.press("Take back")
    visitor.press("Take it back")
    assert "In hand" not in visitor.html
    visitor.press("Leave it")
    visitor.press("I am Red")
    assert len(visitor.screen.match.game.history) == 4
    visitor.press("Take back")
    visitor.press("Take it back")
    visitor.press("Blue agrees")
    assert len(visitor.screen.match.game.history) == 1


@pytest.mark.parametrize("way", [["Play again"], ["See how it went", "Play again"]])
def test_play_again_seats_the_same_people_behind_the_curtain(way):
    visitor = passed_to_blue()
    visitor.press("Set up")
    visitor.press("Play")
    match = visitor.screen.match
    while not match.game.over:
        (seat,) = match.game.to_act()
        match.play(seat, advise(match.spec, match.game, seat).move)
    visitor.do("wake")
    for label in way:
        visitor.press(label)
    assert visitor.screen.match.seats == ["you", "you"]
    assert "Pass the screen to Red" in visitor.text


def test_a_changed_setting_keeps_the_people_and_deals_afresh():
    visitor = passed_to_blue()
    visitor.press("New game…")
    visitor.do("choose_option", "impatient", True)
    visitor.do("start_game")
    match = visitor.screen.match
    assert (match.seats, match.game.seed != 1) == (["you", "you"], True)
    assert "Pass the screen to Red" in visitor.text
