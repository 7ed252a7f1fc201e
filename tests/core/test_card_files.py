import csv
import datetime
import io
import zipfile
from dataclasses import fields, replace
from pathlib import Path

import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kitchen_core import BadInput, registry, rush
from kitchen_core.formats import card_files, sheets, workbooks
from kitchen_core.formats.replays import Record
from tests.damage import seeded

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


def workbook(*sheets_of_rows):
    book = openpyxl.Workbook()
    for rows in sheets_of_rows:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_cell(column, text):
    row = [text if name == column else cell for name, cell in zip(HEADER, ROWS[0], strict=True)]
    return [HEADER, row, ROWS[1]]


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content.getvalue()


def altered(old, new, method=zipfile.ZIP_DEFLATED):
    """The two cards in a workbook, with the first `old` in each part's XML made `new`."""
    archive = zipfile.ZipFile(io.BytesIO(workbook([HEADER, *ROWS])))
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new, 1) for name, part in parts.items()}, method)


def with_rows(xml):
    return altered("</sheetData>", xml + "</sheetData>")


def painted(row, first, last):
    cells = (
        f'<c r="{openpyxl.utils.get_column_letter(n)}{row}" s="0"/>' for n in range(first, last)
    )
    return "".join(cells)


COINS = '<c r="G2" t="inlineStr"><is><t>3</t></is></c>'
#: Each holds more elements than the limit on work allows, so it passes only if they are skipped.
FORMATTED = {
    "empty cells": with_rows(("<row>" + "<c/>" * 200 + "</row>") * 2000),
    "tall empty rows": with_rows("".join(f'<row r="{n}" ht="20"/>' for n in range(4, 200_000))),
    "unused styles": altered("</cellStyles>", '<cellStyle xfId="0"/>' * 200_000 + "</cellStyles>"),
    "a long sheet of marks": altered(
        "<sheetData></sheetData>", f"<sheetData>{'<row><c><v>1</v></c></row>' * 70_000}</sheetData>"
    ),
}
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
    "scientific format": saved(with_cell("time", "2,00E+00"), delimiter=";"),
    "counted list": saved(with_cell("ingredients", "Cheese, 2 bread")),
    "list with a times sign": saved(with_cell("ingredients", "cheese; bread x2")),
    "list with spaces": saved(with_cell("ingredients", "cheese bread bread")),
    "workbook": workbook([["Notes"]], [["Our cards"], *with_cell("time", 2.0)]),
    "header coloured to the edge": altered("</row>", painted(1, 8, 16_385) + "</row>"),
    "formula": altered(COINS, '<c r="G2"><f>1+2</f><v>3</v></c>'),
    "formula that gives empty text": with_rows(
        '<row r="4"><c r="A4" t="str"><f>IF(B4="","","Dish")</f><v></v></c></row>'
    ),
    "cells placed by counting": altered(
        '<c r="E2" t="inlineStr" /><c r="F2" t="inlineStr">', '<c/><c t="inlineStr">'
    ),
}


@pytest.mark.parametrize("how", AS_PEOPLE_SAVE_IT)
def test_a_card_file_gives_the_same_cards_however_it_was_saved(how):
    assert card_files.read_cards("rush", AS_PEOPLE_SAVE_IT[how]) == CARDS


@pytest.mark.parametrize("how", FORMATTED)
def test_formatting_and_other_sheets_do_not_count_against_the_limits(how):
    assert card_files.read_cards("rush", FORMATTED[how]) == CARDS


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Борщ со сметаной", "cp1251"),
        ("Crème brûlée", "cp1252"),
        ("Crème brûlée", "mac_roman"),
        ("Käsespätzle für Jörg", "cp1252"),
        ("Piña – 5 €", "cp1252"),
    ],
)
def test_an_older_encoding_is_recognised_and_the_guess_is_shown(name, encoding):
    notes = []
    cards = card_files.read_cards("rush", saved(with_cell("name", name), encoding), notes.append)
    assert cards[0].name == name
    assert "guessed" in notes[0] and name[:4] in notes[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "name", ["👨\u200d👩\u200d👧 meal", "McFlurry™", "ñ", "★★★", "charset=big5 寿司"]
)
def test_unicode_is_never_taken_for_another_encoding(name, encoding):
    notes = []
    content = f"name,recipe\n{name},bread + meat\n".encode(encoding)
    assert card_files.read_cards("street", content, notes.append)[0].name == name
    assert not any("guessed" in note for note in notes)


def test_all_faults_are_named_at_once_with_row_column_and_suggestion():
    rows = with_cell("ingredients", "chese + bread")
    rows[2] = ["", "regular", "small", "vegetable", "", "7", "2,5"]
    with pytest.raises(BadInput) as refusal:
        card_files.read_cards("rush", saved([["Title"], *rows]))
    assert str(refusal.value).splitlines() == [
        "Row 3, column ingredients: chese: did you mean cheese?",
        "Row 4, column name: it is empty.",
        "Row 4, column time: write a whole number from 0 to 3, not '7'.",
        "Row 4, column coins: write a whole number from 0 to 30, not '2,5'.",
    ]


REFUSALS = {
    "is empty": b"",
    "No row names the columns": saved(ROWS),
    "no cards": saved([HEADER]),
    "did you mean spices": saved([[name.replace("spices", "spicez") for name in HEADER], *ROWS]),
    "plate is missing": saved([row[:2] + row[3:] for row in (HEADER, *ROWS)]),
    "coins is there twice": saved([[*row, row[-1]] for row in (HEADER, *ROWS)]),
    "more cells than the header": saved() + b"Stew,friend,small,meat,bread,,1,2",
    "is a VIP, so it needs": saved(with_cell("kind", "VIP")),
    "not '2,000'": saved(with_cell("coins", "2,000")),
    "not '2.5E-01'": saved(with_cell("coins", "2.5E-01")),
    "into a date": workbook(with_cell("time", datetime.date(2026, 2, 3))),
    "formula has no result": workbook(with_cell("coins", "=1+1")),
    "each hold cards": workbook([HEADER, *ROWS], [HEADER, *ROWS]),
    "newer Kitchen School": saved([[*HEADER, "table_format"], [*ROWS[0], "3"]]),
    "longer than 80": saved(with_cell("name", "x" * 81)),
    "control character": saved(with_cell("name", "a\x1b[2J")),
    "more than 30 things": saved(with_cell("ingredients", "999 bread x999")),
    "The most is 1,000": saved([HEADER, *[ROWS[0]] * 1001]),
    "more than 5,000 rows": saved([HEADER, *[["\xa0"]] * 5001]),
    "Row 2 has more than 200 columns": saved([HEADER, [*ROWS[0], *[""] * 200, "x"]]),
    "Row 2 cannot be read. Look for a quotation mark": (
        b'name,kind,plate,ingredients,remarks\nA,friend,small,meat,"hot\nB,friend,small,meat,\n'
    ),
    "over 5 MB": b"x" * (sheets.MAX_BYTES + 1),
    "unpacks to far": with_rows("<row/>" * (workbooks.MAX_UNPACKED // 6)),
    "more than a table of cards needs": with_rows("<a>" * 200_000),
    "encoding cannot be told": bytes(range(256)) * 4,
    r"\(.ods\). In LibreOffice, choose File": zipped(
        {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"}, zipfile.ZIP_STORED
    ),
    "a Numbers file": zipped({"Index/Document.iwa": ""}),
    "a document, not a spreadsheet": zipped({"word/document.xml": ""}),
    "not an .xlsx workbook": altered(COINS, COINS, zipfile.ZIP_BZIP2),
    "damaged": workbook([HEADER])[:400],
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_card_file_that_cannot_be_trusted_is_refused_with_the_cause(message):
    with pytest.raises(BadInput, match=message):
        card_files.read_cards("rush", REFUSALS[message])


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("spec", WITH_DECKS, ids=lambda spec: spec.id)
def test_each_deck_comes_back_unchanged_from_an_export(spec, kind, tmp_path):
    card_files.write_cards(spec.id, tmp_path / f"cards.{kind}")
    assert card_files.read_cards(spec.id, tmp_path / f"cards.{kind}") == spec.deck.cards()


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["=1+1", "'=1+1", "@SUM(A1)", "-5", "<b>x</b>", "'tis", "#N/A"])
def test_a_name_stays_text_in_a_sheet_and_comes_back_unchanged(name, kind, tmp_path):
    cards, path = (replace(CARDS[0], name=name),), tmp_path / f"cards.{kind}"
    card_files.write_cards("rush", path, cards)
    if kind == "xlsx":
        assert openpyxl.load_workbook(path)["Cards"]["A2"].data_type == "s"
    else:
        assert path.read_text("utf-8-sig").splitlines()[1][0] not in "=+-@"
    assert card_files.read_cards("rush", path) == cards


AWKWARD = [
    *" \t\n\xa0\u200b\ufeff\u2028'\",;|+=-@&/<>",
    *(" + ", "e\u0301", "_x0041_", "x005F_", "name", "1e5", "2-3", "TRUE", "#N/A", "🍕"),
]
LETTERS = st.characters(exclude_categories=["Cc", "Cs"], exclude_characters="\ufffe\uffff")
TEXTS = st.lists(st.sampled_from(AWKWARD) | LETTERS, min_size=1, max_size=8).map("".join)


def renamed(card, text):
    """The card with `text` wherever it has free text."""
    changes = {}
    for each in fields(card):
        value = getattr(card, each.name)
        if value and not each.metadata["column"].choices and isinstance(value, str | tuple):
            # A list has no way to tell its own " + " from one in an item.
            changes[each.name] = text if isinstance(value, str) else (text.replace("+", "&"),) * 2
    return replace(card, **changes)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("game", [spec.id for spec in WITH_DECKS])
@seeded(20)
@given(st.lists(st.tuples(st.integers(0, 999), TEXTS), min_size=1, max_size=12))
@example([(n, f"{text}a{text}") for n, text in enumerate(AWKWARD * 2)])
@example(list(enumerate(AWKWARD)))
def test_an_export_comes_back_unchanged_whatever_the_names_hold(game, kind, picks):
    spec = registry.find(game)
    own, cards = spec.deck.cards(), []
    for place, text in picks:
        # The Best Booth has no card with a blank name.
        blank = spec.id == "booth" and not text.strip()
        cards.append(renamed(own[place % len(own)], text + "a" * blank))
    assert card_files.read_cards(spec.id, card_files.card_file(spec.deck, cards, kind)) == tuple(
        cards
    )


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@pytest.mark.parametrize("name", ["x" * 81, "bell\a", "half \ud83c", "two\rlines"])
def test_a_name_that_no_card_file_can_hold_is_refused_and_nothing_is_written(name, kind, tmp_path):
    with pytest.raises(BadInput, match=r"cannot be saved as a table.\nRow 3, column name"):
        card_files.write_cards(
            "rush", tmp_path / f"a.{kind}", [CARDS[0], replace(CARDS[1], name=name)]
        )
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["\a", "\uffff"])
def test_a_name_of_one_unwritable_letter_is_not_called_empty(name):
    with pytest.raises(BadInput, match="column name: a table cannot hold"):
        card_files.card_file(registry.find("rush").deck, [replace(CARDS[0], name=name)], "xlsx")


def test_a_csv_file_has_the_same_bytes_on_every_system(tmp_path):
    card = registry.find("street").deck.card_type("Crêpe", ("bread", "meat"))
    card_files.write_cards("street", tmp_path / "cards.csv", [card])
    assert (tmp_path / "cards.csv").read_bytes() == (
        b"\xef\xbb\xbfname,recipe,kind,street,points,house_rule,table_format\r\n"
        b"Cr\xc3\xaape,bread + meat,ordinary,0,0,,2\r\n"
    )


def test_a_deck_that_a_scenario_cannot_be_played_with_says_why():
    # Plenty for scenario 3, but scenario 1 needs two Friends for each player.
    reasons = card_files.unplayable(registry.find("rush"), CARDS + CARDS[1:] * 20)
    assert "needs 4 friend cards. This deck has 1" in reasons["1"]
    assert "3" not in reasons


def test_a_replay_carries_the_cards_that_it_used():
    game = rush.Game(rush.Rules(scenario=3, cards=CARDS * 5))
    game.play(0, rush.TakeOrder(0))
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert again.rules.cards == CARDS * 5
    assert again.kitchen.boards[0].orders[0].name in ("Crème brûlée", "Soup, hot")


def test_the_stored_sample_still_opens():
    assert card_files.read_cards("rush", Path(__file__).parents[1] / "samples/cards-1.csv") == CARDS


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.sampled_from(list(AS_PEOPLE_SAVE_IT.values())), st.floats(0, 1), st.binary(max_size=6))
def test_a_damaged_card_file_is_refused_or_gives_cards_that_survive_an_export(whole, place, junk):
    at = int(place * len(whole))
    try:
        cards = card_files.read_cards("rush", whole[:at] + junk + whole[at + 3 :])
    except BadInput as refusal:
        assert str(refusal)
    else:
        exported = card_files.card_file(registry.find("rush").deck, cards, "csv")
        assert card_files.read_cards("rush", exported) == cards
