"""Links to give to other people. On Binder or a Hub, one's own address opens for nobody else."""

import ipaddress
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import htpy as h

from kitchen_core.errors import quoted
from kitchen_ui.page import binder, saved
from kitchen_ui.page.markup import Look, button, href
from kitchen_ui.page.place import LONGEST_VALUE, TICKET, Place
from kitchen_ui.page.things import backup
from kitchen_ui.page.things.merging import digest
from kitchen_ui.page.things.thing import DECK, Thing, as_text
from kitchen_ui.page.visit import HELD, UNSAVED, Visit
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

#: Jupyter's password, and JupyterHub's count of redirects, which ends in an error at four.
#: The others name what is in use in this browser.
_FOR_THIS_VISIT = ("token", "redirects", *HELD, UNSAVED, "_detour", "_carry", "_play")


class SharedLink(NamedTuple):
    #: Empty where there can be none, and the caveat says why.
    url: str
    #: What the sender should know of who can open it.
    caveat: str = ""
    #: Whether it opens, as it stands, on another computer.
    travels: bool = True
    #: What the screen shows that the link does not carry.
    left_out: Sequence[Thing] = ()

    def copy_button(self, label: str, look: Look = "plain") -> h.Node:
        """If the link would not open what was on the screen, it says so and offers the file."""
        if not self.url:
            return h.span(".small")[self.caveat]
        if self.left_out:
            return [h.span(".small")[say("caveats.too_much")], self.file_button()]
        return h.button(
            class_=["button", look], type="button", data_copy=self.url, data_caveat=self.caveat
        )[label]

    def file_button(self, look: Look = "plain") -> h.Node:
        return button(say("caveats.file"), "save_thing", self.left_out[0].id, look=look)


def link_to(visit: Visit, address: Mapping[str, object], thing: Thing | None = None) -> SharedLink:
    """The link to `address` that suits where the app is running, carrying its deck and `thing`."""
    plain = {n: v for n, v in as_text(address).items() if n not in _FOR_THIS_VISIT}
    if ticket := plain.get(TICKET):
        return SharedLink("", cannot_share(ticket), travels=False)
    things, deck = visit.things, visit.things.get(plain.get("deck"))
    carried = backup.with_needs(things, [thing]) if thing else []
    if deck and deck.cards and deck not in carried:
        # The cards may be inside a game, which is not what is being shared.
        place = Place.read(plain, things)
        is_a_deck = deck.kind == DECK
        plain["deck"] = deck.id if is_a_deck else digest(saved.deck_text(place))
        name = deck.name if is_a_deck else ""
        carried.append(saved.deck_thing(replace(place, deck=plain["deck"]), name))
    if not carried:
        return _link_from_here(visit, plain)
    if len(packed := backup.pack(carried)) > LONGEST_VALUE:
        return _link_from_here(visit, plain)._replace(left_out=[t for t in (thing, deck) if t])
    return _link_from_here(visit, as_text({**plain, "_thing": thing and thing.id, "_with": packed}))


def cannot_share(ticket: str) -> str:
    return WORDS.say("house.python.cannot_share", name=quoted(ticket.rpartition("-")[0]))


def address_in(link: str) -> dict[str, str]:
    """The address that a pasted link leads to, wherever `link_to` made it."""
    query = dict(parse_qsl(link.strip().partition("?")[2]))
    return dict(parse_qsl(query["urlpath"].partition("?")[2])) if "urlpath" in query else query


def page_on_hub(page_url: str, environment: Mapping[str, str]) -> str | None:
    """The address that leads each user to this page on their own server. None off a Hub."""
    prefix = environment.get("JUPYTERHUB_SERVICE_PREFIX")
    page = urlsplit(page_url)
    # By counting, since the browser and the Hub may escape a user's name differently.
    parts = page.path.split("/", prefix.count("/")) if prefix else []
    if "user" not in parts[:-1]:
        return None
    host = environment.get("JUPYTERHUB_HOST") or f"{page.scheme}://{page.netloc}"
    return f"{host}{environment.get('JUPYTERHUB_BASE_URL', '/')}hub/user-redirect/{parts[-1]}"


def under_voila() -> bool:
    return "VOILA_KERNEL_ID" in os.environ


def is_this_computer(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _link_from_here(visit: Visit, address: Mapping[str, object]) -> SharedLink:
    if launcher := binder.launcher_of_this_server(os.environ):
        return SharedLink(binder.app_link(launcher, address))
    on_hub = page_on_hub(visit.url, os.environ)
    if not visit.owns_page:
        caveat = say("caveats.after_hub_address" if on_hub else "caveats.after_address")
        return SharedLink(href(address), caveat, travels=False)
    if on_hub:
        caveat = say("caveats.on_hub")
        return SharedLink(on_hub + href(address), caveat)
    page = urlsplit(visit.url)._replace(query="", fragment="")
    if is_this_computer(page.hostname or ""):
        caveat = say("caveats.only_here")
        return SharedLink(page.geturl() + href(address), caveat, travels=False)
    return SharedLink(page.geturl() + href(address))
