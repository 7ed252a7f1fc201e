"""Every expected answer here was worked out by hand."""

from fractions import Fraction

import pytest

from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.answers import Blank, read_share
from kitchen_ui.curriculum.lessons import load
from tests.ui.curriculum.pairs import Pair

SIXTH = Blank("x", Fraction(1, 6))


@pytest.mark.parametrize(
    "text",
    [
        "1/6",
        "0.167",
        "0,167",
        "16.7 %",
        "16,7%",
        ".17",
        "0.166",
        "2 / 12",
        "⅙",
        "1 in 6",
        "≈0.1667",
    ],
)
def test_these_are_all_one_sixth(text):
    assert SIXTH.judge(text) == ("right", "")


@pytest.mark.parametrize("text", ["0.2", "0.16", "0.169", "16.7", "-1/6", "1/7", "0", "6"])
def test_these_are_not(text):
    assert SIXTH.judge(text) == ("wrong", "")


@pytest.mark.parametrize(
    "text", ["1/0", "a sixth", "1/6 or 1/2", "1e999", "9" * 5000, "<b>", "1..2"]
)
def test_what_is_not_one_number_is_not_marked_wrong(text):
    assert SIXTH.judge(text) == ("unreadable", "")


def test_a_whole_answer_must_be_exact_but_may_have_a_unit():
    sixty = Blank("x", 60)
    assert {sixty.judge(t)[0] for t in ("60", " $60 ", "60.0", "60 coins", "120/2")} == {"right"}
    assert {sixty.judge(t)[0] for t in ("60.4", "59.9", "60%")} == {"wrong"}


def test_a_share_beside_a_percent_sign():
    assert {read_share(text) for text in ("55", "55%", "0.55", "0,55", "11/20")} == {
        Fraction(11, 20)
    }


#: Lesson, blank: a right answer, a wrong one, and the common slip with a word of its hint.
CHECKS = {
    (1, "slow"): ("9", "7", "10", "too late"),
    (1, "quick"): ("11", "12", "10", "finish"),
    (3, "blue"): ("2/3", "0.9", "1/6", "everybody"),
    (3, "green"): ("16.7 %", "1/3", "0,67", "only when you roll"),
    (3, "red"): ("0,5", "1/4", "4/6", "your own turn"),
    (4, "small"): ("26", "40%", "6.7%", "square root"),
    (4, "big"): ("0.05", "20", "1/400", "square root"),
    (4, "which"): ("big", "small", "both", "same evidence"),
    (5, "timers"): ("11", "64", "5", "counted the cooks"),
    (5, "stoves"): ("24", "12", "48", "two turns"),
    (5, "tighter"): ("timers", None, "stoves", "fewer meals"),
    (6, "none"): ("50.2%", "80%", "0.512", "not put back"),
    (6, "some"): ("0,498", "20%", "60", "added three"),
    (7, "day_2"): ("1.5", "3", "2/3", "other way"),
    (7, "day_3"): ("1 2/3", "2", "0.6", "other way"),
    (7, "day_4"): ("2", "8", "1/2", "other way"),
    (7, "evening_2"): ("2½", "1.5", "3.5", "once"),
    (7, "evening_3"): ("2.33", "2", "3.67", "once"),
    (7, "evening_4"): ("10/4", "10", "4", "once"),
    (8, "safe"): ("24 s", "18", None, ""),
    (8, "damage"): ("0.67", "4", "1", "equally likely"),
    (8, "shortcut"): ("25.3", "12", "32", "equally likely"),
    (9, "before"): ("23", "26", "24", "free drink"),
    (9, "after"): ("5", "6", "14", "each timer"),
    (10, "ana"): ("44", "40", "12", "in hand"),
    (10, "ben"): ("29", "30", "5", "in hand"),
    (10, "lead"): ("15", "2", "7", "in hand"),
    (11, "plain_who"): ("A", None, "B", "distance"),
    (11, "plain_paid"): ("$60", "20", "80", "three times"),
    (11, "ketchup_who"): ("B", None, "A", "Waitresses"),
    (11, "ketchup_paid"): ("54", "60", "72", "three times"),
    (11, "fry_paid"): ("64", "54", "82", "three times"),
}


@pytest.mark.parametrize(("number", "key"), CHECKS)
def test_each_blank_with_a_right_answer_a_wrong_one_the_slip_and_nothing(number, key):
    right, wrong, slip, hint = CHECKS[number, key]

    def mark(text):
        return load(number).mark({f"answer.{key}": text})[key]

    assert mark(right).state == "right"
    assert mark("  ").state == "blank"
    if wrong:
        assert mark(wrong).state == "wrong"
    if slip:
        assert mark(slip).state == "slip"
        assert hint in mark(slip).advice


def test_no_blank_with_a_fixed_answer_is_left_out_above():
    lessons = [load(each.number) for each in catalogue.entries()]
    assert {(x.number, b.key) for x in lessons for b in x.blanks if not x.judge} == set(CHECKS)


PLAN = {
    "spices": "2", "washing": "3", "earnings": "3", "shopping": "4", "challenging": "4",
    "salary": "5", "reputation": "6", "strike": "6", "awards": "7", "late_payment": "7",
}  # fmt: skip


def faults_in(**changes):
    marks = Pair(2).check(**PLAN | changes)
    return {key: mark for key, mark in marks.items() if mark.state != "right"}


def test_any_sound_plan_of_rules_passes():
    assert faults_in() == {}
    assert faults_in(spices="8", washing="8", earnings="2") == {}


def test_a_plan_is_told_its_broken_link_its_crowding_and_its_gaps():
    assert "needs Earnings" in faults_in(shopping="2")["shopping"].advice
    assert set(faults_in(spices="3")) == {"spices", "washing", "earnings"}
    assert faults_in(strike="2")["strike"].state == "slip"
    assert [mark.state for mark in faults_in(salary="").values()] == ["blank"]
