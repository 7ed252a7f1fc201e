"""What passes between a visit's storage and the browser's, around each message."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

import htpy as h

from kitchen_ui.page.markup import button, link
from kitchen_ui.page.things import backup
from kitchen_ui.page.things.merging import STARS, settle
from kitchen_ui.page.things.released import migrate
from kitchen_ui.page.things.thing import DECK, Thing
from kitchen_ui.page.visit import HELD, Visit
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

#: The action of the warning's button, which the session handles itself.
SAVE_UNSAVED = "save_unsaved"


def hear(visit: Visit, message: Mapping[str, Any]) -> bool:
    """Take in what the message says of the browser's storage. True if it says anything."""
    browser, deck = visit.browser, visit.things.get(visit.address.get("deck"))
    if not visit.storage.in_browser:
        _settle_clashes(visit)
    visit.keeps = str(message.get("keeps", ""))
    if not any(message.get(part) for part in ("refusals", "changes")) and "storage" not in message:
        return False
    for refusal in message.get("refusals", ()):
        browser.refuse(**refusal)
    if "storage" in message:
        browser.reset({str(key): str(text) for key, text in message["storage"].items()})
    browser.catch_up(message.get("changes", ()))
    if browser is not visit.storage:
        browser.clashes.clear()
        return True
    _settle_clashes(visit)
    if "storage" in message:
        migrate(visit.things)
    now = visit.things.get(visit.address.get("deck"))
    if deck and now and deck.kind == DECK and deck.body != now.body:
        if visit.showing == deck.id and now.address == deck.address:
            # The page that edits it reads it afresh, and may have a card half typed.
            visit.amend()
        else:
            visit.arrive(visit.address)
    return True


def save_with_host(visit: Visit) -> None:
    """Make room, and write what a host keeps itself."""
    if not visit.storage.in_browser:
        _settle_clashes(visit)
    in_use = [visit.address.get(name, "") for name in (*HELD, "deck")]
    visit.things.make_room([visit.showing, *in_use])
    if not visit.storage.in_browser:
        visit.storage.flush()


def flush(visit: Visit) -> dict[str, Any] | None:
    """Save what the screens have changed. Returns what the browser must write."""
    save_with_host(visit)
    writes = visit.browser.flush()
    if visit.storage.unsaved:
        # Good news must not cover a failed save.
        visit.effects = [e for e in visit.effects if e["kind"] != "notice" or e["problem"]]
    return writes


def warning(visit: Visit) -> str:
    """Stays above every screen for as long as something is not saved."""
    if not visit.storage.unsaved:
        return ""
    return str(
        h.div(".unsaved.row", role="alert")[
            h.p[
                h.strong[say("unsaved.title"), " "],
                say("unsaved.in_browser" if visit.storage.in_browser else "unsaved.in_class"),
            ],
            button(say("unsaved.file"), SAVE_UNSAVED),
            link(say("unsaved.make_room"), {"tab": "things"}, "button"),
        ]
    )


def reminder(visit: Visit) -> h.Node:
    """For a page on which people leave work for next week."""
    storage = visit.storage
    at_risk = visit.keeps == "week" and storage.in_browser
    return (
        at_risk
        and bool(STARS in storage or visit.things.listed())
        and h.p(".small.soft")[say("reminder"), " ", link(say("back_up"), {"tab": "things"})]
    )


def save_unsaved(visit: Visit) -> None:
    things, unsaved = visit.things, visit.storage.unsaved
    download(visit, backup.with_needs(things, (t for t in things if t.key in unsaved)))


def download(visit: Visit, chosen: Sequence[Thing]) -> None:
    """These things and the stars, as a backup."""
    first, *more = backup.files(visit.things, chosen)
    name = f"kitchen-school-{date.today()}"
    visit.download(f"{name}.json", first)
    for number, text in enumerate(more, 2):
        visit.download(f"{name}-part-{number}.json", text)


def _settle_clashes(visit: Visit) -> None:
    storage = visit.storage
    if not storage.in_browser:
        storage.notice_others()
    clashes, storage.clashes, storage.by_hand = storage.clashes, [], True
    for twin in filter(None, [settle(visit.things, clash) for clash in clashes]):
        visit.notice(say("clashed"), problem=True)
        # The next tap clears a notice. The way to the other version stays.
        visit.amend(_back=twin.id)
