"""`kitchen words`, a teacher's translation, and the Spanish that the kit ships."""

import subprocess

import pytest

from kitchen_core.words import language
from kitchen_ui.cli import main
from kitchen_ui.translating import files
from tests.browser.driver import KITCHEN
from tests.source import ROOT

SPANISH = language.OURS / "es"
ROLLED = 'msgctxt "events.rolled"\nmsgid "{who} rolled {dice:throw}."\nmsgstr "'


@pytest.fixture
def words(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["words", *map(str, arguments)])
        return ended.value.code, "".join(capsys.readouterr())

    return run


@pytest.fixture
def french(tmp_path):
    """Writes a folder with one sentence in it."""

    def written(text, entry=ROLLED, book="booth"):
        (folder := tmp_path / "words/fr").mkdir(parents=True, exist_ok=True)
        (folder / f"{book}.po").write_text(f'{entry}{text}"\n', encoding="utf-8")
        return folder

    return written


def test_the_kits_spanish_is_whole_and_current_and_keeps_to_its_glossary():
    report = files.check(SPANISH, "es")
    assert [str(fault) for fault in report.faults] == []
    assert report.translated == report.sentences


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("{who} a fait {dés:throw}.", "has no field called dés"),
        ("{who.__class__} a fait {dice:throw}.", "has no field called who.__class__"),
        ("{who} a fait {dice:coin}.", "does not write dice:coin"),
        ("{who:you?Tu} a fait {dice:throw}.", "does not write who:you?Tu"),
        ("{who} a lancé.", "the field dice is missing"),
        ("{who a fait {dice:throw}.", "curly bracket is not closed"),
        ('{who}"\nand more', "not a line of a PO file"),
        ('{who} a fait "\n"{dice:throw}.\n"', "not a line of a PO file"),
    ],
)
def test_a_fault_is_named_by_file_and_line(words, french, text, fault):
    code, said = words("--check", french(text), "--lang", "FR")
    assert code == 2 and fault in said
    assert ("booth.po:4: " if "PO" in fault else "booth.po:2: ") in said


def test_changed_english_is_flagged_and_its_translation_is_kept_for_review(words, french):
    folder = french("{who} a fait {dice:throw}.", ROLLED.replace(" rolled ", " threw "))
    assert words("--check", folder, "--lang", "fr")[0] == 2
    for _ in range(2):
        code, said = words("--export", folder, "--lang", "fr")
        assert code == 0 and "events.rolled: its English has changed" in said
    written = (folder / "booth.po").read_text("utf-8")
    assert f"was: {{who}} threw {{dice:throw}}.\n#, fuzzy\n{ROLLED}{{who}} a fait" in written
    (folder / "booth.po").write_text(written.replace("#, fuzzy\n", ""), encoding="utf-8")
    code, said = words("--check", folder, "--lang", "fr")
    assert code == 0 and "fr: 1 of " in said


def test_an_export_has_the_languages_own_plurals_and_loses_no_sentence(words, french):
    folder = french("Parti", 'msgctxt "gone"\nmsgid "No longer said"\nmsgstr "')
    words("--export", folder, "--lang", "pl")
    written = (folder / "booth.po").read_text("utf-8")
    assert all(f'"counts.coin.{form}"' in written for form in ("one", "few", "many", "other"))
    assert '#~ msgstr "Parti"' in written


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--lang fr", "either --export DIR or --check DIR"),
        ("--export . --lang klingon", "not the code of a language"),
        ("--export . --lang ../fr", "not the code of a language"),
        ("--export . --lang en-US", "Name another language"),
        ("--check . --lang fr", "holds no PO files"),
    ],
)
def test_bad_input_names_its_cause_and_writes_nothing(
    words, arguments, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    code, said = words(*arguments.split())
    assert code == 2 and cause in said and not any(tmp_path.iterdir())


def test_a_teachers_folder_carries_a_language_with_english_for_the_rest(french, tmp_path):
    entry = 'msgctxt "setup.bank.title"\nmsgid "Make the Bank"\nmsgstr "'
    faulty = 'msgctxt "setup.coins.title"\nmsgid "Hand out coins"\nmsgstr "Donne {n}'
    french(f'Prépare la Banque"\n\n{faulty}', entry)
    command = [KITCHEN, "setup", "booth", "--lang", "fr", "--with", tmp_path]
    printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert "[ ] Prépare la Banque" in printed and "[ ] Hand out coins" in printed


def test_an_export_in_the_wrong_language_changes_nothing(words, french):
    folder = french(
        "{who} a fait {dice:throw}.", f'msgid ""\nmsgstr ""\n"Language: fr\\n"\n\n{ROLLED}'
    )
    before = (folder / "booth.po").read_bytes()
    code, said = words("--export", folder, "--lang", "es")
    assert code == 2 and "booth.po:3: This file is a translation into fr, and not es." in said
    assert [file.read_bytes() for file in folder.iterdir()] == [before]


def test_checking_a_course_names_a_misnamed_file_but_only_warns_of_changed_english(
    french, tmp_path
):
    def checked():
        done = subprocess.run([KITCHEN, "check", tmp_path], capture_output=True, encoding="utf-8")
        return done.returncode, done.stderr

    folder = french("{who} a fait {dice:throw}.", ROLLED.replace(" rolled ", " threw "))
    code, said = checked()
    assert code == 0 and "its English has changed" in said
    (folder / "booth.po").rename(folder / "booth_fr.po")
    code, said = checked()
    assert code == 2 and "booth_fr.po:1: The kit has no words by this name" in said


def test_an_added_games_moves_and_facts_are_offered_for_translation(tmp_path):
    course = ROOT / "tests/samples/course-1"
    command = [KITCHEN, "words", "--export", tmp_path, "--lang", "fr", "--with", course]
    subprocess.run(command, check=True, capture_output=True)
    pig = (tmp_path / "pig.po").read_text("utf-8")
    assert all(f'msgctxt "name"\nmsgid "{name}"' in pig for name in ("Roll", "Pot"))
    assert (tmp_path / "lesson-15.po").is_file()
