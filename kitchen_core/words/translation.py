"""Lays a translation over English words. It is gettext's PO, with a sentence's key as context."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from kitchen_core.words import language, prepared
from kitchen_core.words.grammar import LIST_STYLES, locale_of
from kitchen_core.words.templates import PLURAL_FORMS, fields_of

if TYPE_CHECKING:
    from babel.messages import Catalog

#: By key and English, the translation. So one whose English has changed is not found.
Catalogue = Mapping[tuple[str, str], str]
#: The key of every name that is translated by its English, and has no place in a TOML file.
NAME = "name"

#: These hold ids.
_NOT_TEXT = re.compile(r"rules\.[^.]+\.(chapter|related\[\d+])|knobs\.initials.*")
_added: dict[tuple[str, str], Catalogue] = {}


class Sentence(NamedTuple):
    key: str
    english: str
    #: The templates whose fields it may use: for a plural form, those of the others too.
    kin: tuple[str, ...] = ()

    def misfits(self, text: str) -> Iterator[tuple[str, str]]:
        """Why `text` could not be filled in as the English is: each reason, with its field."""
        try:
            known = [part for each in (self.english, *self.kin) for part in fields_of(each)]
            used = list(fields_of(text))
        except ValueError:
            yield "braces", ""
            return
        for part in used:
            like = [each for each in known if each.field == part.field]
            forms = {each.form.lower() for each in like} - {""}
            if not like or part.conversion not in {each.conversion for each in like}:
                yield "unknown", str(part.field)
            elif not (part.choice or part.form == "" or part.form.lower() in forms) and not (
                part.form in LIST_STYLES and forms.intersection(LIST_STYLES)
            ):
                yield "form", f"{part.field}:{part.form}"
        if not self.kin:
            lost = {each.field for each in known} - {each.field for each in used}
            yield from (("lost", str(field)) for field in sorted(lost, key=str))


def is_text(key: str) -> bool:
    return not _NOT_TEXT.fullmatch(key)


def reworded(
    entry: Any,
    word: Callable[[Sentence], str],
    code: str,
    wanted: Callable[[str], object] = is_text,
    key: str = "",
) -> Any:
    """A copy of some words, with each sentence as `word` gives it, in the language's plurals."""
    if isinstance(entry, str):
        return word(Sentence(key, entry)) if entry and wanted(key) else entry
    if isinstance(entry, list):
        return [reworded(e, word, code, wanted, f"{key}[{at}]") for at, e in enumerate(entry, 1)]
    if not isinstance(entry, dict):
        return entry
    within = f"{key}." if key else ""
    if wanted is not is_text or not _has_forms(entry):
        return {n: reworded(each, word, code, wanted, within + n) for n, each in entry.items()}
    forms = dict.fromkeys(_plural_forms(code), entry["other"]) | entry
    number = forms.pop("by", "n" if within.startswith("counts.") else "count")
    kin = (*map(str, forms.values()), f"{{{number}}}")
    return entry | {n: each and word(Sentence(within + n, each, kin)) for n, each in forms.items()}


def translated(tree: Any, book: str, wanted: Callable[[str], object] = is_text) -> Any:
    """In the language being spoken. A sentence that is missing, stale or faulty stays English."""
    code = language.current()
    if not (known := catalogue(code, book)):
        return tree

    def word(sentence: Sentence) -> str:
        text = known.get((sentence.key, sentence.english))
        if text and "{" not in text + sentence.english and "}" not in text:
            return text
        return text if text and not any(sentence.misfits(text)) else sentence.english

    return reworded(tree, word, code, wanted)


def catalogue(code: str, book: str) -> Catalogue:
    return _added.get((code, book)) or _ours(code, book)


def add(code: str, book: str, catalog: "Catalog") -> None:
    """A teacher's file, which comes before the kit's own."""
    _added[code, book] = {**_ours(code, book), **_usable(catalog)}
    language.add(code)


def parsed(text: str) -> "Catalog":
    """Raises Babel's `PoFileError`."""
    from babel.messages.pofile import read_po

    return read_po(text.split("\n"), abort_invalid=True)


def _usable(catalog: "Catalog") -> Catalogue:
    return {
        (each.context or "", str(each.id)): each.string
        for each in catalog
        if each.id and isinstance(each.string, str) and each.string and not each.fuzzy
    }


def rows_of(text: str) -> list[tuple[str, str, str]]:
    """A PO file as JSON can hold it."""
    return [(*place, own) for place, own in _usable(parsed(text)).items()]


@cache
def _ours(code: str, book: str) -> Catalogue:
    file = language.OURS / code / f"{book}.po"
    rows = prepared.read(file, rows_of) if file.is_file() else ()
    return {(key, english): text for key, english, text in rows}


def _has_forms(table: Mapping[str, Any]) -> bool:
    return "other" in table and all(n in (*PLURAL_FORMS, "by") or n.isdigit() for n in table)


@cache
def _plural_forms(code: str) -> list[str]:
    """Those that a game's numbers can take. Spanish has one more, for millions."""
    taken = set(map(locale_of(code).plural_form, range(200)))
    return [form for form in PLURAL_FORMS if form in taken]
