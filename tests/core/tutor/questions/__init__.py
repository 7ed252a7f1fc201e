"""Questions for the rule finder, as people type them. All are model-labelled.

A line is a question, a bar, and the ids of the entries that would answer it; a dash means that none
does. The files here may be used to tune the finder. Those in `fresh/` were written without sight of
its index. CI is gated on them, so nobody who works on the finder should read them.
"""

from pathlib import Path
from typing import NamedTuple

from rapidfuzz import fuzz, process

from kitchen_core.tutor import language, question_files
from kitchen_core.tutor.words import WORDS

TUNING = Path(__file__).parent
FRESH = TUNING / "fresh"
#: For each game, the least share of each kind of mark.
TARGETS = {"first": 0.85, "in_three": 0.95, "silent": 0.8}
SPANISH_TARGETS = {"in_three": 0.9, "silent": 0.8}
#: Two questions this alike, out of 100, are one question.
_NEAR = 95


class Marks(NamedTuple):
    first: list[bool]
    in_three: list[bool]
    silent: list[bool]


def questions(folder, game_id):
    file = folder / f"{game_id}.txt"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    pairs = (line.rsplit("|", 1) for line in lines if line.strip() and not line.startswith("#"))
    return [(text.strip(), {bare(each) for each in ids.split()} - {""}) for text, ids in pairs]


def bare(entry_id):
    """A label may spell a card's id with or without its accents and underscores."""
    return "".join(language.words_of(entry_id))


def marks(finder, asked):
    found = [([bare(a.rule.id) for a in finder.ask(text)], wanted) for text, wanted in asked]
    return Marks(
        [not wanted.isdisjoint(ids[:1]) for ids, wanted in found if wanted],
        [not wanted.isdisjoint(ids[:3]) for ids, wanted in found if wanted],
        [not ids for ids, wanted in found if not wanted],
    )


def unlike_the_index(spec, asked):
    """Without those that the finder's own files have word for word, or nearly."""
    folders = spec.words.folder, WORDS.folder
    sections = (section for each in folders for section in question_files.read(each).values())
    lines = [_plain(line) for section in sections for line in section]
    return [
        (text, wanted)
        for text, wanted in asked
        if not process.extractOne(_plain(text), lines, scorer=fuzz.ratio, score_cutoff=_NEAR)
    ]


def pooled(every):
    return Marks(*([mark for each in kind for mark in each] for kind in zip(*every, strict=True)))


def _plain(text):
    return " ".join(language.words_of(text))
