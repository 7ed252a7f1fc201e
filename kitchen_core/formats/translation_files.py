"""Reads the PO files of a translation that somebody is working on."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats.authored import Fault, lines_of
from kitchen_core.words import WORDS, language, translation
from kitchen_core.words.grammar import locale_of

if TYPE_CHECKING:
    from babel.messages import Catalog

say = WORDS.under("formats.translation").say

#: The largest of the kit's own is about 300.
MOST_KILOBYTES = 2000
#: In a course folder, it holds a folder for each language.
FOLDER = "words"
#: A header of the file. One that a translator's tool has dropped means this version.
HEADER, VERSION = "X-Kitchen-School-Version", 1
_LINE = re.compile(r'|#.*|(msg\w+(\[\d+])?[ \t]*)?"(?:[^"\\]|\\.)*+"')


def code_of(tag: str) -> str:
    """A language as people write it, such as "pt-br", as the kit does: "pt_BR"."""
    from babel import UnknownLocaleError

    try:
        locale = locale_of(tag.strip()[:30].replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise BadInput(say("no_language", given=quoted(tag))) from None
    return language.ENGLISH if locale.language == language.ENGLISH else str(locale)


def read(path: Path, code: str) -> "Catalog":
    from babel.messages.pofile import PoFileError

    text = lines_of(path, MOST_KILOBYTES)
    if f"{HEADER}: " in text and f"{HEADER}: {VERSION}\\n" not in text:
        raise Fault.at(path, 1, say("newer"))
    named = re.search(r'^"Language: ([a-z]{2,3})', text, re.MULTILINE)
    if named and named[1] != code.partition("_")[0]:
        header = text.count("\n", 0, named.start()) + 1
        raise Fault.at(path, header, say("other_language", found=named[1], wanted=code))
    # Babel would take a line with no closing quotation mark, and drop its last letter.
    for number, line in enumerate(text.split("\n"), 1):
        if not _LINE.fullmatch(line.strip()):
            raise Fault.at(path, number, say("not_po"))
    try:
        return translation.parsed(text)
    except (ValueError, LookupError, PoFileError) as error:
        raise Fault.at(path, getattr(error, "lineno", 0) + 1, say("not_po")) from None


def add(path: Path) -> None:
    """Its folder is named for its language. It comes before the kit's own translation."""
    if path.parent.name == FOLDER:
        raise BadInput(say("loose"))
    code = code_of(path.parent.name)
    if code == language.ENGLISH:
        raise BadInput(say("english"))
    translation.add(code, path.stem.lower(), read(path, code))
