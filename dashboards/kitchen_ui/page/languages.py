"""Which language a visit is in, and the menu that changes it."""

from collections.abc import Sequence
from contextlib import suppress

import htpy as h

from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import stored
from kitchen_core.words import capital, language
from kitchen_core.words.grammar import locale_of
from kitchen_core.words.language import tag_of
from kitchen_ui.page.markup import action
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("page.language").say

#: The action of the menu, and the key under which the choice is stored.
CHOOSE = KEY = "language"
VERSION = 1


def of(visit: Visit) -> str:
    """A student's own; or else the link's, the one last chosen here, or the browser's."""
    own = None if visit.storage.in_browser else _kept(visit.storage)
    return (
        own
        or visit.asked_language
        or (visit.owns_page and (_kept(visit.browser) or language.nearest(visit.browser_languages)))
        or visit.first_language
    )


def heed_the_link(visit: Visit) -> None:
    """`lang` leaves the address, so that no link or saved thing depends on it."""
    if (tag := visit.linked_language) is None:
        return
    visit.linked_language = None
    visit.amend()
    if code := language.nearest([tag]):
        visit.asked_language = code
        if visit.owns_page:
            _keep(visit.browser, code)
    elif tag:
        with language.speaking(of(visit)):
            visit.notice(say("unknown", given=quoted(tag)))


def choose(visit: Visit, code: object) -> None:
    if not isinstance(code, str) or code not in language.available():
        raise BadInput(say("unknown", given=quoted(code)))
    # A student's choice goes with them, and is not left on a shared laptop.
    if visit.storage.in_browser:
        visit.asked_language = code
    _keep(visit.storage, code)


def menu() -> h.Node:
    options = (
        h.option(value=code, lang=tag_of(code), selected=code == language.current())[name_of(code)]
        for code in language.available()
    )
    return h.select(".language", data_change=action(CHOOSE), aria_label=say("label"))[options]


def labelled_menu() -> h.Node:
    return h.div[h.label(".field")[h.span[say("label")], menu()], origin()]


def origin() -> h.Node:
    """Who translated it."""
    return language.current() != language.ENGLISH and h.p(".small.soft")[say("origin")]


def name_of(code: str) -> str:
    """What its own speakers call it."""
    locale = locale_of(code)
    return capital((locale.display_name if "_" in code else locale.language_name) or code)


def tags_in(header: str) -> Sequence[str]:
    """Those of an Accept-Language header, which lists the favourite first."""
    return [each.partition(";")[0] for each in header.split(",")]


def _keep(storage: Storage, code: str) -> None:
    storage.keep(KEY, stored.wrap(KEY, VERSION, {"code": code}))


def _kept(storage: Storage) -> str | None:
    with suppress(BadInput):
        if text := storage.get(KEY):
            return language.nearest([stored.unwrap(text, KEY, VERSION).get("code")])
    return None
