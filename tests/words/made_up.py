"""A made-up language: the kit's English with every letter accented, and a third longer.

So any plain letter on a screen is English that no translation can reach.
"""

import re
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import write_po

from kitchen_core.words import language, translation
from kitchen_core.words.templates import parts_of
from kitchen_ui.translating.books import books

#: It borrows Finnish grammar, with its decimal comma.
CODE = "fi"
_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ…",
    "áƀçďéƒğĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ⋯",
)


def made_up(template):
    written = []
    for text, field, form, conversion, choice in parts_of(template):
        if choice:
            form = f"{choice.test}?{made_up(choice.then)}|{made_up(choice.otherwise)}"
        longer = re.sub("[aeiou]", r"\g<0>\g<0>", text).translate(_ACCENTED)
        written.append(longer.replace("{", "{{").replace("}", "}}"))
        if field is not None:
            written.append(
                f"{{{field}{f'!{conversion}' if conversion else ''}{form and f':{form}'}}}"
            )
    return "".join(written)


@cache
def catalogs():
    found = {book: Catalog(CODE) for book in books(CODE)}
    for book, sentences in books(CODE).items():
        for key, english, _ in sentences:
            found[book].add(english, made_up(english), context=key)
    return found


@contextmanager
def spoken():
    with patch.object(language, "_added", set()), patch.dict(translation._added):
        for book, catalog in catalogs().items():
            translation.add(CODE, book, catalog)
        yield


def course_folder(folder):
    """A teacher's folder that carries it."""
    (words := folder / "words" / CODE).mkdir(parents=True)
    for book, catalog in catalogs().items():
        with (words / f"{book}.po").open("wb") as file:
            write_po(file, catalog, width=0)
    return folder
