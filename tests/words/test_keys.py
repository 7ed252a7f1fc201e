"""Every key that the source asks for is in the words, and every key there is asked for."""

import ast
import re
from dataclasses import fields
from functools import cache
from importlib import import_module
from typing import get_args

import pytest
from pydantic_core import ErrorType

from kitchen_core import registry
from kitchen_core.words import Rule, Words
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.words import words_of
from tests.source import ROOT, modules
from tests.words.keys import Use, entries, ids_in, missing, unused, uses

GAMES = {spec.id: spec for spec in registry.games()}
SHARED = "kitchen_core", "kitchen_core.lab", "kitchen_core.tutor", "kitchen_ui"
LESSON_WORDS = ROOT / "dashboards/kitchen_ui/curriculum/words"
BOOKS = {
    **{game: spec.words for game, spec in GAMES.items()},
    **{name: import_module(f"{name}.words").WORDS for name in SHARED},
    **{f"lesson {file.stem}": words_of(file.stem) for file in LESSON_WORDS.glob("*.toml")},
}
#: `Words.rule` reads these.
RULE_PARTS = [field.name for field in fields(Rule) if field.name != "id"]
#: The code goes through these tables whole, so their keys are data.
WALKED = re.compile(r"\.options\.|^house\.ordinal\.|^page\.key_names\.")
GAME_OF_LESSON = {f"lesson {each.name}": each.game for each in catalogue.entries()}

each_book = pytest.mark.parametrize("book", sorted(BOOKS))


def game_of(module):
    return next((part for part in module.split(".") if part in GAMES), None)


@cache
def all_uses():
    found = [Use("", None, f"rules.*.{part}", needed=False) for part in RULE_PARTS]
    # `Wording` looks these up in the game's words, and then in the engine's.
    shared = "moments", "pointers"
    found += [Use("", BOOKS["kitchen_core"], f"house.{kind}.*", needed=False) for kind in shared]
    for name, tree in modules().items():
        if name != "kitchen_core.words.book":
            found += uses(name, tree, game_words=BOOKS.get(game_of(name)))
    return found


def is_for(book, module):
    """Whether a module that is handed its words could be handed these."""
    if module.startswith("kitchen_ui.curriculum") and book.startswith("lesson"):
        return True
    return book in GAMES and game_of(module) in (book, None)


def uses_of(book):
    return [
        use
        for use in all_uses()
        if use.words is BOOKS[book] or (use.words is None and is_for(book, use.where))
    ]


def ids_for(book):
    """What the code and data that go with these words could put into a key."""
    words, game = BOOKS[book], GAME_OF_LESSON.get(book, book)
    users = {use.where.partition(":")[0] for use in uses_of(book)}
    packages = {use.where.rpartition(".")[0] for use in uses_of(book) if use.words}
    walked = (key for key, _ in entries(words.english) if WALKED.search(key))
    # The engine also words each of Pydantic's complaints.
    ids = {*get_args(ErrorType), *(key.rpartition(".")[2] for key in walked)}
    for name, tree in modules().items():
        if name.startswith("kitchen_core.house.") and (words.get("house") or "lab" in book):
            ids.update(ids_in(tree))
        if name in users or name.rpartition(".")[0] in packages or game_of(name) == game:
            ids.update(ids_in(tree))
    for script in (ROOT / "dashboards").rglob("*.[jh][st]*") if book == "kitchen_ui" else ():
        ids.update(re.findall(r'"(\w+)"', script.read_text("utf-8")))
    ids.update(ids_in(modules()["kitchen_core.words.translation"]))
    ids.update(quiz.id for spec in GAMES.values() if spec.id == game for quiz in spec.quizzes)
    for file in (ROOT / f"kitchen_core/{game}/rules").glob("*.csv"):
        ids.update(re.findall(r"\w+", file.read_text("utf-8")))
    return ids


@each_book
def test_no_key_or_fact_is_missing(book):
    own = [use for use in all_uses() if use.words is BOOKS[book]]
    assert list(missing(BOOKS[book], own)) == []


@each_book
def test_no_key_is_unused(book):
    assert sorted(unused(BOOKS[book], uses_of(book), ids_for(book))) == []


def test_the_search_finds_each_kind_of_fault():
    words = Words('a = {hello = "{who}", stale = "", tab = {play = "", gone = ""}}')
    tree = ast.parse('say("hello"); say("bye" if late else f"tab.{tab}")')
    found = list(uses("sample", tree, {"say": words.under("a").say}))
    assert list(missing(words, found)) == ["sample:1 gives a.hello no who", "sample:1 needs a.bye"]
    assert sorted(unused(words, found, {"play"})) == ["a.stale", "a.tab.gone"]
