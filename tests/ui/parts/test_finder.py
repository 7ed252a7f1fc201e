import htpy as h
from bs4 import BeautifulSoup

from kitchen_core.words import Rule
from kitchen_ui.parts.finder.points import point_notes
from tests.ui.visitor import Visitor


def asking(link, question):
    visitor = Visitor(link)
    visitor.press("Rules")
    visitor.do("ask", question)
    return visitor


def best(visitor):
    return visitor.page.select_one(".finder .answer")


def test_an_answer_has_its_picture_its_drill_and_its_related_rules():
    visitor = asking("game=rush&scenario=2&tab=new", "how much is the salery")
    assert best(visitor).select("svg") and "Comes later: Scenario 5" in best(visitor).get_text()
    visitor.press("Strikes")
    assert best(visitor).h3.get_text() == "Strikes"
    visitor.press("Try it on the board")
    assert (visitor.address["scenario"], visitor.screen.current.rule) == ("7", "strike")


def test_a_ruling_is_owned_up_to():
    answer = best(asking("game=rush&tab=new", "is the deck shuffled again when it runs out"))
    assert "The rulebook is silent here" in answer.select_one(".note").get_text()


def test_when_nothing_fits_it_says_so_and_lists_the_rules():
    visitor = asking("game=rush&tab=new", '"><xmp>zebra')
    assert "No rule fits" in visitor.text and "Salaries" in visitor.text
    assert "<xmp>" not in visitor.html


def test_without_a_game_it_searches_them_all_or_the_one_picked():
    visitor = asking("tab=home", "kimchi")
    assert "Kimchi" in best(visitor).h3.get_text()
    visitor.do("pick_game", "rush")
    assert "No rule fits" in visitor.text


def test_it_works_on_the_page_for_a_bad_link():
    assert "Salaries" in best(asking("game=nope", "salaries timer")).get_text()


def test_other_screens_open_it_on_a_rule():
    visitor = Visitor("game=rush&tab=new")
    visitor.do("show_rule", "cook")
    assert best(visitor).h3.get_text() == "Cook a meal"


def test_a_card_is_marked_as_the_kits_own_and_has_no_drill():
    visitor = asking("game=rush&scenario=7&tab=new", "what is night owl")
    told = best(visitor).get_text()
    assert "the kit’s own" in told and "Try it" not in told
    visitor.press("Awards")
    assert best(visitor).h3.get_text() == "Awards"


def test_a_step_has_the_tables_numbers():
    answer = best(asking("game=rush&scenario=4&players=3&tab=new", "what is our goal"))
    assert answer.p.get_text().startswith("Scenario 4, 3 players: You need at least 35")
    assert "Scenario 3, 3 players" in answer.details.get_text()


def test_printed_points_have_no_heading_and_the_one_asked_about_leads():
    rule = Rule("a", "A", "Text.", "1", ("Gap.",), on_screen=("Tap.",), details=("Fine.", "Asked."))
    page = BeautifulSoup(str(h.div[point_notes(rule, first="Asked.")]), "html.parser")
    assert [each.get_text("|") for each in page.select(".points")] == [
        "Asked.|Fine.",
        "The rulebook is silent here. This is our reading:|Gap.",
        "On screen we differ:|Tap.",
    ]
