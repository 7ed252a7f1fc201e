from kitchen_core.formats import card_files
from tests.ui.visitor import Visitor

TABLE = b"name,kind,plate,ingredients\n" + b"<img src=x onerror=alert(1)>,friend,medium,meat\n" * 4


def test_a_loaded_deck_is_played_and_its_names_stay_text():
    visitor = Visitor("game=rush&tab=cards")
    visitor.upload("load", "mine.csv", TABLE)
    visitor.press("Print to cut out")
    assert "<img" not in visitor.html + visitor.printed[0]
    visitor.press("Play with them")
    visitor.press("Take the order: <img src=x onerror=alert(1)>")
    assert "<img" not in visitor.html


def test_a_faulty_table_leaves_the_deck_in_use_as_it_was():
    visitor = Visitor("game=rush&tab=cards")
    visitor.upload("load", "mine.csv", TABLE)
    visitor.upload("load", "bad.csv", TABLE.replace(b"meat", b"meet"))
    assert "Row 5, column ingredients: meet: did you mean meat?" in visitor.text
    visitor.reload()
    assert "your own 4 patrons" in visitor.text


def test_a_card_edited_in_the_app_is_in_the_export():
    visitor = Visitor("game=rush&scenario=3&tab=cards")
    visitor.press("Edit Side Salad")
    form = {"name": "Big Salad", "kind": "friend", "plate": "small", "ingredients": "3 salad"}
    visitor.do("keep", 0, form | {"coins": "lots"})
    assert "column coins: write a whole number" in visitor.text
    assert visitor.page.select_one("input[name=name]")["value"] == "Big Salad"
    visitor.do("keep", 0, form | {"coins": "4"})
    visitor.press("Save for Excel")
    first, *rest = card_files.read_cards("rush", visitor.downloads["rush-cards.xlsx"])
    assert (first.name, first.ingredients, len(rest)) == ("Big Salad", ("salad",) * 3, 59)


def test_a_deck_too_small_for_this_scenario_moves_to_one_that_it_suits():
    visitor = Visitor("game=rush&tab=cards")
    visitor.upload("load", "mine.csv", TABLE.replace(b"friend", b"regular") * 3)
    assert "Scenario 1 for 2 needs 4 friend cards" in visitor.text
    assert visitor.address["scenario"] == "2"


def test_editing_a_card_leaves_the_text_that_was_not_retyped_as_it_was():
    visitor = Visitor("game=street&tab=cards")
    rows = b"name,recipe,exact_text\n" + b"Two  spaces,bread + meat,yes\n" * 60
    visitor.upload("load", "mine.csv", rows)
    visitor.do("edit", 0)
    visitor.do("keep", 0, {"name": "Two  spaces", "recipe": "bread + bread"})
    visitor.do("edit", 1)
    visitor.do("keep", 1, {"name": " New  name", "recipe": "bread + meat"})
    visitor.press("Save as CSV")
    first, second, *_ = card_files.read_cards("street", visitor.downloads["street-cards.csv"])
    assert (first.name, first.recipe, second.name) == ("Two  spaces", ("bread",) * 2, "New name")
