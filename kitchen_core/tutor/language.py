"""Turns typed text into search terms. `words/language.toml` holds all that it knows of English."""

import re
import unicodedata
from functools import cache, lru_cache

import snowballstemmer

from kitchen_core.tutor.words import WORDS


def words_of(text: str) -> list[str]:
    """The words that carry meaning, in lower case and without accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    marks = {ord(c): None for c in set(letters) if unicodedata.combining(c) or c in "'’"}
    plain = letters.translate(marks)
    return [word for word in re.findall(r"[^\W_]+", plain) if word not in _listed("ignored")]


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    plain = WORDS.get("language.forms").get(word, word)
    # A stemmer keeps state, so sessions on different threads must not share one.
    return str(snowballstemmer.stemmer(WORDS.get("language.name")).stemWord(plain))


def terms_of(text: str) -> list[str]:
    return [stem(word) for word in words_of(text)]


def is_light(word: str) -> bool:
    """True for a word such as "get" or "first", which helps to rank but cannot answer alone."""
    return word in _listed("light")


@cache
def synonyms() -> dict[str, set[str]]:
    """For each term, those that mean much the same at any table."""
    alike: dict[str, set[str]] = {}
    for group in WORDS.get("language.alike"):
        terms = set(terms_of(group))
        for term in terms:
            alike.setdefault(term, set()).update(terms - {term})
    return alike


def everyday_words() -> set[str]:
    return {word for group in WORDS.get("language.alike") for word in words_of(group)}


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(WORDS.get(f"language.{name}").split())
