"""Turns typed text into search terms. `words/language.toml` holds all that it knows of English."""

import re
import unicodedata
from functools import cache, lru_cache
from threading import local

import snowballstemmer

from kitchen_core.tutor.words import WORDS

_WORD = re.compile(r"[^\W\d_]+|\d+")
#: A stemmer keeps state, so sessions on different threads must not share one.
_thread = local()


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
    forms, ordinals = WORDS.get("language.forms"), WORDS.get("language.ordinals").split()
    words = [forms.get(word, word) for word in words_of(text)]
    for place, word in reversed(list(enumerate(words[:-1]))):
        if word in ordinals:
            words[place : place + 2] = words[place + 1], str(ordinals.index(word) + 1)
    return " ".join(words)


def players_in(question: str) -> int | None:
    found = re.search(WORDS.get("language.players"), plain(question))
    return int(found[1] or found[2]) if found else None


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if not hasattr(_thread, "stemmer"):
        _thread.stemmer = snowballstemmer.stemmer(WORDS.get("language.name"))
    return str(_thread.stemmer.stemWord(WORDS.get("language.forms").get(word, word)))


def terms_of(text: str) -> list[str]:
    return list(map(stem, words_of(text)))


@cache
def listed(name: str) -> frozenset[str]:
    """The terms of one of the lists in `language.toml`. A hyphen makes a pair of terms."""
    return frozenset(" ".join(terms_of(each)) for each in WORDS.get(f"language.{name}").split())
