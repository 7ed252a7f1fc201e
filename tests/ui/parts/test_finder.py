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
