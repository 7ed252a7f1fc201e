"""The teacher's pages. The notebooks print every one of them; these look at what is on them."""

import pytest
from bs4 import BeautifulSoup

from kitchen_ui.curriculum import rehearsal
from kitchen_ui.curriculum.steps.exercise import ExerciseScreen
from tests.ui.curriculum.pairs import Pair


def words_on(document):
    return " ".join(BeautifulSoup(document, "html.parser").main.find("div").get_text(" ").split())


def test_the_teacher_gets_answers_and_charts_and_the_worksheet_has_neither():
    teacher = Pair(link="tab=course&lesson=9&_for=teacher")
    assert "Print this page" not in teacher.text
    teacher.wait()
    teacher.press("Print this page")
    teacher.press("Print the worksheet")
    page, worksheet = teacher.printed
    assert "So 5 coins are left" in words_on(page)
    assert "Coins after salaries: 14." in words_on(page)
    assert "41–50 Discuss" in words_on(page)
    assert "<svg" in page
    assert "Coins after salaries" in words_on(worksheet)
    assert "coins are left" not in worksheet
    assert "<svg" not in worksheet


def test_the_plan_leads_to_a_teachers_page_that_answers_the_predictions():
    teacher = Pair(link="tab=course&_for=teacher")
    teacher.press("11. What does one more module cost?")
    teacher.wait()
    assert "least keen to cut prices? Kimchi" in teacher.text
    assert "in the last round? Only the class can say." in teacher.text
    assert "Names:" in teacher.page.select_one("details").get_text()


def test_a_rehearsal_fails_when_a_button_does(monkeypatch):
    monkeypatch.setattr(ExerciseScreen, "on_hint", lambda self: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        rehearsal.rehearse_lesson(6)


def test_the_teacher_sees_what_the_finder_makes_of_each_house_rule():
    teacher = Pair(link="tab=course&lesson=7&_for=teacher")
    teacher.wait()
    headings = [each.get_text() for each in teacher.page.select(".expected h3")]
    for rule in "Points for a blind draw", "Points for not serving", "Points for reserving":
        assert any(rule in heading for heading in headings)
    assert teacher.text.count("the loophole finder looked further") == 3
