"""Turns typed text into search terms. `english.toml` holds all that it knows of English."""

import re
import unicodedata
from pathlib import Path
from threading import local
from typing import Any

from kitchen_core.words import cached_by_language, prepared
from kitchen_core.words import language as spoken
from kitchen_core.words.grammar import locale_of

_WORD = re.compile(r"[^\W\d_]+|\d+")
#: A stemmer keeps state, so sessions on different threads must not share one.
_thread = local()
_NEVER = "(?!)"
#: For a language that has no `finder.toml`. Its words are still stemmed, if Snowball can.
_NOTHING_KNOWN = {
    "ordinals": "", "players": _NEVER, "house_rules": _NEVER, "chapter": _NEVER, "ignored": "",
    "everyday": "", "other_games": "", "alike": [], "forms": {},
}  # fmt: skip


@cached_by_language()
def known() -> dict[str, Any]:
    """What the finder knows of the language being spoken."""
    code = spoken.current()
    is_english = code == spoken.ENGLISH
    file = (
        Path(__file__).with_name("english.toml")
        if is_english
        else spoken.OURS / code / "finder.toml"
    )
    return _NOTHING_KNOWN | (prepared.read(file) if file.is_file() else {})


def words_of(text: str) -> list[str]:
    """In lower case, and without accents or apostrophes."""
    text = text.casefold().replace("'", "").replace("’", "")
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.replace("ı", "i"))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _WORD.findall(text)


def slug(name: str) -> str:
    """A name as an id: "First to Have $20" is `first_to_have_20`."""
    return re.sub(r"[\W_]+", "_", name.replace("İ", "I").lower()).strip("_")


def plain(text: str) -> str:
    """Its words with figures for numbers, so that "the third map" reads "the map 3"."""
    forms, ordinals = known()["forms"], known()["ordinals"].split()
    words = [forms.get(word, word) for word in words_of(text)]
    for place, word in reversed(list(enumerate(words[:-1]))):
        if word in ordinals:
            words[place : place + 2] = words[place + 1], str(ordinals.index(word) + 1)
    return " ".join(words)


def players_in(question: str) -> int | None:
    found = re.search(known()["players"], plain(question))
    return int(found[1] or found[2]) if found else None


@cached_by_language(20_000)
def stem(word: str) -> str:
    stemmers, code = vars(_thread), spoken.current()
    if code not in stemmers:
        # It loads thirty languages, which a first board must not wait for.
        import snowballstemmer

        name = str(locale_of(code).get_language_name(spoken.ENGLISH)).lower()
        stemmers[code] = name in snowballstemmer.algorithms() and snowballstemmer.stemmer(name)
    word = known()["forms"].get(word, word)
    return str(stemmers[code].stemWord(word)) if stemmers[code] else word


def terms_of(text: str) -> list[str]:
    return list(map(stem, words_of(text)))


@cached_by_language()
def listed(name: str) -> frozenset[str]:
    """The terms of one of the lists that are `known`. A hyphen makes a pair of terms."""
    return frozenset(" ".join(terms_of(each)) for each in known()[name].split())
