"""Which language a person gets, and that nothing they keep depends on it."""

import json
import os
import subprocess
import sys

import pytest

import kitchen_ui as ui
from kitchen_core import BadInput, booth, rush
from kitchen_core.table import Table
from kitchen_core.words import Words, language, listed, numeral
from kitchen_core.words.language import speaking
from kitchen_ui.curriculum import pages
from kitchen_ui.page.session import Session
from kitchen_ui.shell.frame import Shell
from tests.ui.hosts.classroom.forms import Class, now
from tests.ui.visitor import Visitor

ENGLISH, SPANISH = "Learn a board game by playing it", "Aprende un juego de mesa"
BOOTH = "game=booth&seed=7&tab=play&seats=you,novice"


def with_browser(*languages, **more):
    visitor = Visitor(**more)
    visitor.greet(languages=languages)
    return visitor


@pytest.mark.parametrize(
    ("languages", "title"),
    [
        (["es-MX", "en"], SPANISH),
        (["de", "ES"], SPANISH),
        (["en-US", "es"], ENGLISH),
        (["ja"], ENGLISH),
    ],
)
def test_the_browsers_first_language_that_the_kit_speaks_is_the_default(languages, title):
    assert title in with_browser(*languages).text


def test_a_link_or_the_menu_outranks_the_browser_and_lasts_but_is_in_no_link():
    visitor = with_browser("en", link="lang=es-AR")
    assert SPANISH in visitor.text and "Traducción hecha por un modelo" in visitor.text
    assert "lang" not in visitor.address and "lang=es" not in visitor.html
    assert SPANISH in with_browser("en", storage=visitor.storage).text
    visitor.do("language", "en")
    assert ENGLISH in visitor.text
    assert ENGLISH in with_browser("es", storage=visitor.storage).text
    assert json.loads(visitor.storage["language"])["version"] == 1


@pytest.mark.parametrize(
    "kept", ["", "{", "[]", '{"format": "kitchen-school/language", "version": 1}']
)
def test_a_language_that_the_kit_lacks_or_a_damaged_choice_gives_english(kept):
    visitor = Visitor("lang=<b>xx", storage={"language": kept})
    assert ENGLISH in visitor.text
    assert visitor.notices == ["The kit does not speak '<b>xx'."]


def test_a_game_goes_on_in_another_language_and_is_stored_the_same():
    spanish, english = Visitor(f"{BOOTH}&lang=es"), Visitor(BOOTH)
    spanish.press("Tirar un dado")
    english.press("Roll one die")
    assert "Sacaste" in spanish.text
    assert [each.body for each in spanish.things()] == [each.body for each in english.things()]
    spanish.do("language", "en")
    assert spanish.page.select_one(".log").text == english.page.select_one(".log").text


def test_two_students_read_one_table_each_in_their_own_language(tmp_path):
    form = Class(tmp_path)
    ada, beto = form.join("Ada"), form.join("Beto")
    beto.do("language", "es")
    form.give(kind="together", game="booth")
    now(ada), now(beto)
    roller = ada if "Roll one die" in ada.html else beto
    roller.press("Roll one die" if roller is ada else "Tirar un dado")
    assert "rolled" in now(ada) and "sacó" not in ada.text
    assert "sacó" in now(beto).replace("Sacaste", "sacó") and "rolled" not in beto.text
    # His choice is kept with the class, and not left on the laptop for the next student.
    beto = form.restarted().reopened(beto)
    assert "Mira al frente, Beto" in beto.text
    beto.do("not_me")
    assert "Who is" in beto.text


@pytest.mark.parametrize(("code", "nickname"), [("es", "you"), ("en", "tú"), ("es", "TÚ")])
def test_no_student_is_called_what_a_classmates_screen_calls_its_reader(tmp_path, code, nickname):
    roll = Class(tmp_path).room.roll
    with speaking(code), pytest.raises(BadInput, match=nickname):
        roll.admit(nickname)
    assert not roll.students


def test_the_wealthiest_wins_at_the_round_limit_whoever_reads_the_result():
    with speaking("es"):
        game = booth.Game(booth.Rules(round_limit=3), 3, seed=2)
        Table(game, [booth.bots.Novice] * 3).play_out()
    wealth = game.standings()
    assert list(game.winners()) == [seat for seat in range(3) if wealth[seat] == max(wealth)]


def test_numbers_plurals_and_lists_follow_the_language():
    with speaking("es"):
        assert (numeral(12345.5, ",.1f"), numeral(0.5, ".0%")) == (
            "12.345,5",
            "50\N{NO-BREAK SPACE}%",
        )
        assert (listed("abc"), listed("ab", "or"), listed("ab", "commas")) == (
            "a, b y c",
            "a o b",
            "a, b",
        )
        assert [booth.Game.words.count(n, "coin") for n in (1, 2)] == ["1 moneda", "2 monedas"]


def test_a_sentence_chooses_by_its_reader_and_by_number_and_a_name_stays_text():
    words = Words('paid = "{who:you?I paid|{who} paid} {n} {n:one?coin|coins}"')
    assert words.say("paid", who="You", n=1) == "I paid 1 coin"
    assert words.say("paid", who="a|{n}", n=2) == "a|{n} paid 2 coins"
    with speaking("es"):
        told = booth.Game.words.say("events.bought", who="Milk", product="Milk", coins=1)
    assert told == "Milk compró Leche por 1 moneda."


def test_a_notebook_sets_its_own_language(monkeypatch):
    monkeypatch.setattr(language, "_usual", language.ENGLISH)
    with pytest.raises(BadInput, match="It speaks en and es"):
        ui.set_language("fr")
    ui.set_language("es")
    assert rush.Rules.knobs()["salary"].label == "Sueldo"
    assert rush.Game.seat_names[0] == "Rojo"


def test_a_pair_is_two_students_whichever_language_joins_their_names():
    def names(typed):
        return pages._BETWEEN_NAMES.split(typed)

    assert names("Ada y Bea") == names("Ada and Bea") == ["Ada", "Bea"]
    assert (names("Juan e Íñigo"), names("John E Smith")) == (["Juan", "Íñigo"], ["John E Smith"])


def test_a_part_keeps_the_language_that_it_was_made_in_whatever_its_page_says(monkeypatch):
    monkeypatch.setattr(language, "_usual", "es")
    frames = []
    session = Session(Shell, frames.append, {"game": "booth", "tab": "setup"})
    monkeypatch.setattr(language, "_usual", "en")
    session.receive({"kind": "hello", "address": {"lang": "en"}, "languages": ["en"]})
    assert "Prepara la Banca" in frames[0]["html"]


def test_a_dashboards_link_sets_the_language_of_its_kernel():
    program = "import kitchen_ui, kitchen_core.rush as r; print(r.Game.seat_names[0])"
    voila = os.environ | {"VOILA_KERNEL_ID": "1", "QUERY_STRING": "lang=es-MX"}
    assert subprocess.check_output([sys.executable, "-c", program], env=voila).strip() == b"Rojo"


def test_a_game_with_no_translation_speaks_whole_english_sentences(monkeypatch):
    monkeypatch.setattr(booth.Game, "words", Words('events.rolled = "{who} rolled."'))
    game = booth.Game(seed=1)
    with speaking("es"):
        assert game.narrate(game.play(0, booth.Roll())[0], ["Tú", "Ben"]) == "You rolled."
