"""Writes and checks a folder of PO files."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import translation_files
from kitchen_core.formats.authored import Fault, files_in, text_of
from kitchen_core.words import language
from kitchen_core.words.translation import NAME, Sentence
from kitchen_ui.translating.books import books
from kitchen_ui.words import WORDS

say = WORDS.under("translating").say

GLOSSARY = "glossary.csv"


class Report(NamedTuple):
    sentences: int
    translated: int
    #: Each names its file and line.
    faults: list[Fault]
    #: Those of the faults that an update of the kit can cause.
    stale: list[Fault]


def export(folder: Path, code: str) -> Report:
    """Write each book. Translations that the folder or the kit has already are kept."""
    # All are read before any is written, so that a faulty file loses nothing.
    merged = {
        book: _merged(sentences, _catalogs(folder, code, book), code)
        for book, sentences in books(code).items()
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for book, catalog in merged.items():
            (folder / f"{book}.po").write_bytes(_written(catalog))
        if (ours := language.OURS / code / GLOSSARY).is_file() and not (folder / GLOSSARY).exists():
            (folder / GLOSSARY).write_bytes(ours.read_bytes())
    except OSError as error:
        raise BadInput(say("cannot_write", folder=folder, why=error.strerror)) from None
    return check(folder, code)


def check(folder: Path, code: str) -> Report:
    if not (files := files_in(folder, ".po")):
        raise BadInput(say("no_files", folder=folder))
    every, done, faults, stale = books(code), 0, list[Fault](), list[Fault]()
    barred = list(_barred(folder / GLOSSARY))
    for file in files:
        book = file.stem.lower()
        if book not in every:
            faults.append(Fault.at(file, 1, say("no_book")))
            continue
        try:
            messages = list(filter(_has_text, translation_files.read(file, code)))
        except Fault as fault:
            faults.append(fault)
            continue
        known = {(each.key, each.english): each for each in every[book]}
        for message in messages:
            sentence = known.get((message.context or "", str(message.id)))
            found = list(_faults(message, sentence, [t for t in barred if t.book in ("", book)]))
            faults += [Fault.at(file, message.lineno or 1, why) for why in found]
            stale += faults[-1:] if sentence is None or message.fuzzy else []
            done += not found
    return Report(sum(map(len, every.values())), done, faults, stale)


def check_course(course: Path) -> Iterator[Report]:
    """Each translation that a course folder carries."""
    for folder in files_in(course / translation_files.FOLDER, ""):
        if files_in(folder, ".po"):
            yield check(folder, translation_files.code_of(folder.name))


class _Term(NamedTuple):
    book: str
    english: str
    name: str
    avoid: str


def _barred(glossary: Path) -> Iterator[_Term]:
    """Each word that the glossary says not to use for a piece."""
    for row in csv.reader(text_of(glossary).split("\n")[1:] if glossary.is_file() else ()):
        book, english, name, avoid, *_ = *map(str.strip, row), "", "", "", ""
        yield from (_Term(book, english, name, a.strip()) for a in avoid.split("/") if a.strip())


def _faults(message: Message, sentence: Sentence | None, barred: Sequence[_Term]) -> Iterator[str]:
    key, text = message.context or quoted(message.id), str(message.string)
    if sentence is None or message.fuzzy:
        yield say("stale", key=key)
        return
    yield from (say(f"misfits.{why}", key=key, field=f) for why, f in sentence.misfits(text))
    # The finder's search words are meant to have every name.
    for term in () if key.endswith(".also") else barred:
        if _has(text, term.avoid) and _has(sentence.english, term.english):
            yield say("glossary", key=key, term=term)


def _has(text: str, term: str) -> bool:
    if term.casefold() not in text.casefold():
        return False
    return bool(re.search(rf"(?<![\w{{.:]){re.escape(term)}(e?s)?\b", text, re.IGNORECASE))


def _has_text(message: Message) -> bool:
    return bool(message.id and message.string)


def _catalogs(folder: Path, code: str, book: str) -> list[Catalog]:
    files = (each / f"{book}.po" for each in (language.OURS / code, folder))
    return [translation_files.read(file, code) for file in files if file.is_file()]


def _merged(sentences: Sequence[Sentence], earlier: Sequence[Catalog], code: str) -> Catalog:
    """A sentence that has only moved keeps its translation. One that has changed is fuzzy."""
    old = [m for each in earlier for m in (*each.obsolete.values(), *each) if _has_text(m)]
    same = {(each.context, each.id): each for each in old}
    wanted = {(each.key, each.english) for each in sentences}
    spare = {place: each for place, each in same.items() if place not in wanted}
    moved = {each.id: each for each in spare.values()}
    changed = {each.context: each for each in spare.values() if each.context != NAME}
    catalog = Catalog(code)
    for key, english, _ in sentences:
        was = same.get((key, english)) or moved.get(english) or changed.get(key) or Message(english)
        is_stale = was.id != english
        catalog.add(
            english,
            was.string,
            context=key,
            flags=["fuzzy"] * (is_stale or was.fuzzy),
            user_comments=[*was.user_comments, *[f"The English was: {was.id}"] * is_stale],
        )
        spare.pop((was.context, was.id), None)
    catalog.obsolete.update({str(place): each for place, each in spare.items()})
    return catalog


def _written(catalog: Catalog) -> bytes:
    for message in catalog:
        # Tools would hold a translation to Python's formats, and refuse the kit's choices.
        message.flags -= {"python-format", "python-brace-format"}
    file = io.BytesIO()
    write_po(file, catalog, width=0, omit_header=True)
    headers = {
        "Project-Id-Version": "Kitchen School",
        "Language": catalog.locale,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        translation_files.HEADER: translation_files.VERSION,
    }
    lines = ['msgid ""', 'msgstr ""', *(f'"{name}: {text}\\n"' for name, text in headers.items())]
    return "\n".join([*lines, "", ""]).encode() + file.getvalue()
