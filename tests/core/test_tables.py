import csv
import datetime
import io
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitchen_core import BadInput, registry, rush, sheets, tables
from kitchen_core.record import Record

HEADER = ["name", "kind", "plate", "ingredients", "spices", "time", "coins"]
ROWS = [
    ["Crème brûlée", "friend", "extra_large", "cheese + bread + bread", "", "2", "3"],
    ["Soup, hot", "regular", "small", "vegetable", "salt + curry", "1", "2"],
]
CARDS = (
    rush.PatronCard(
        "Crème brûlée", "friend", "extra_large", ("cheese", "bread", "bread"), (), 2, 3
    ),
    rush.PatronCard("Soup, hot", "regular", "small", ("vegetable",), ("salt", "curry"), 1, 2),
)
WITH_DECKS = [spec for spec in registry.games() if spec.deck]


def saved(rows=(HEADER, *ROWS), encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def workbook(*tables_of_rows):
    book = openpyxl.Workbook()
    for rows in tables_of_rows:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_cell(column, text):
    row = [text if name == column else cell for name, cell in zip(HEADER, ROWS[0], strict=True)]
    return [HEADER, row, ROWS[1]]


AS_PEOPLE_SAVE_IT = {
    "plain": saved(),
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "byte-order mark": saved(encoding="utf-8-sig"),
    "utf-16": saved(encoding="utf-16", delimiter="\t"),
    "utf-16 with no mark": saved(encoding="utf-16-be"),
    "windows": saved(encoding="cp1252"),
    "old mac line ends": saved(lineterminator="\r"),
    "case and spaces": saved(
        [[f" {cell.upper()} " for cell in HEADER], *with_cell("plate", " Extra Large")[1:]]
    ),
    "column order": saved([row[::-1] for row in (HEADER, *ROWS)]),
    "title and empty rows": saved([["Our cards"], [], HEADER, [""] * 7, ROWS[0], [], ROWS[1]]),
    "extra column": saved([[*row, "remarks"] for row in (HEADER, *ROWS)]),
    "decimal point": saved(with_cell("time", "2.0")),
    "decimal comma": saved(with_cell("time", "2,0"), delimiter=";"),
    "counted list": saved(with_cell("ingredients", "Cheese, 2 bread")),
    "list with a times sign": saved(with_cell("ingredients", "cheese; bread x2")),
    "list with spaces": saved(with_cell("ingredients", "cheese bread bread")),
    "workbook": workbook([["Notes"]], [["Our cards"], *with_cell("time", 2.0)]),
}


@pytest.mark.parametrize("how", AS_PEOPLE_SAVE_IT)
def test_a_table_gives_the_same_cards_however_it_was_saved(how):
    assert tables.read_cards("rush", AS_PEOPLE_SAVE_IT[how]) == CARDS


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Борщ со сметаной", "cp1251"),
        ("Käsespätzle für Jörg", "cp1252"),
        ("Piña – 5 €", "cp1252"),
        ("Crème brûlée", "mac_roman"),
    ],
)
def test_a_windows_encoding_is_recognised_and_the_guess_is_mentioned(name, encoding):
    notes = []
    cards = tables.read_cards("rush", saved(with_cell("name", name), encoding), notes.append)
    assert cards[0].name == name
    assert encoding in notes[0]


def test_all_faults_are_named_at_once_with_row_column_and_suggestion():
    rows = with_cell("ingredients", "chese + bread")
    rows[2] = ["", "regular", "small", "vegetable", "", "7", "2,5"]
    with pytest.raises(BadInput) as refusal:
        tables.read_cards("rush", saved([["Title"], *rows]))
    assert str(refusal.value).splitlines() == [
        "Row 3, column ingredients: chese: did you mean cheese?",
        "Row 4, column name: it is empty.",
        "Row 4, column time: write a whole number from 0 to 3, not '7'.",
        "Row 4, column coins: write a whole number from 0 to 30, not '2,5'.",
    ]


def bomb():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * (sheets.MAX_UNPACKED + 1))
    return content.getvalue()


REFUSALS = {
    "No row names the columns": b"",
    "no cards": saved([HEADER]),
    "did you mean spices": saved([[name.replace("spices", "spicez") for name in HEADER], *ROWS]),
    "plate is missing": saved([row[:2] + row[3:] for row in (HEADER, *ROWS)]),
    "coins is there twice": saved([[*row, row[-1]] for row in (HEADER, *ROWS)]),
    "more cells than the header": saved() + b"Stew,friend,small,meat,bread,,1,2",
    "is a VIP, so it needs": saved(with_cell("kind", "VIP")),
    "not '2,000'": saved(with_cell("coins", "2,000")),
    "into a date": workbook(with_cell("time", datetime.date(2026, 2, 3))),
    "formula has no result": workbook(with_cell("coins", "=1+1")),
    "each hold cards": workbook([HEADER, *ROWS], [HEADER, *ROWS]),
    "newer Kitchen School": saved([[*HEADER, "table_format"], [*ROWS[0], "2"]]),
    "longer than 80": saved(with_cell("name", "x" * 81)),
    "control character": saved(with_cell("name", "a\x1b[2J")),
    "more than 30 things": saved(with_cell("ingredients", "999 bread x999")),
    "The most is 1,000": saved([HEADER, *[ROWS[0]] * 1001]),
    "over 2 MB": b"x" * (sheets.MAX_BYTES + 1),
    "unpacks to over": bomb(),
    "damaged": workbook([HEADER])[:400],
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_table_that_cannot_be_trusted_is_refused_with_the_cause(message):
    with pytest.raises(BadInput, match=message):
        tables.read_cards("rush", REFUSALS[message])


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("spec", WITH_DECKS, ids=lambda spec: spec.id)
def test_each_deck_comes_back_unchanged_from_an_export(spec, kind, tmp_path):
    tables.write_cards(spec.id, tmp_path / f"cards.{kind}")
    assert tables.read_cards(spec.id, tmp_path / f"cards.{kind}") == spec.deck.cards()


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["=1+1", "'=1+1", "@SUM(A1)", "-5", "<b>x</b>", "'tis", "#N/A"])
def test_a_name_stays_text_in_a_sheet_and_comes_back_unchanged(name, kind, tmp_path):
    cards, path = (replace(CARDS[0], name=name),), tmp_path / f"cards.{kind}"
    tables.write_cards("rush", path, cards)
    if kind == "xlsx":
        assert openpyxl.load_workbook(path)["Cards"]["A2"].data_type == "s"
    else:
        assert path.read_text("utf-8-sig").splitlines()[1][0] not in "=+-@"
    assert tables.read_cards("rush", path) == cards


def test_a_deck_that_a_scenario_cannot_be_played_with_says_why():
    # Plenty for scenario 3, but scenario 1 needs two Friends for each player.
    reasons = tables.unplayable(registry.find("rush"), CARDS + CARDS[1:] * 20)
    assert "needs 4 friend cards. This deck has 1" in reasons["1"]
    assert "3" not in reasons


def test_a_replay_carries_the_cards_that_it_used():
    game = rush.Game(rush.Rules(scenario=3, cards=CARDS * 5))
    game.play(0, rush.TakeOrder(0))
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert again.rules.cards == CARDS * 5
    assert again.kitchen.boards[0].orders[0].name in ("Crème brûlée", "Soup, hot")


def test_the_stored_sample_still_opens():
    assert tables.read_cards("rush", Path(__file__).parents[1] / "samples/cards-1.csv") == CARDS


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(list(AS_PEOPLE_SAVE_IT.values())), st.floats(0, 1), st.binary(max_size=6))
def test_a_damaged_table_is_refused_or_gives_cards_that_survive_an_export(whole, place, junk):
    at = int(place * len(whole))
    try:
        cards = tables.read_cards("rush", whole[:at] + junk + whole[at + 3 :])
    except BadInput as refusal:
        assert str(refusal)
    else:
        exported = tables.table_file(registry.find("rush").deck, cards, "csv")
        assert tables.read_cards("rush", exported) == cards
