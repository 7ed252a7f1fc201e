"""The address at which students reach the class."""

import socket
from contextlib import suppress
from urllib.parse import urlsplit

import psutil
from pydantic import HttpUrl, ValidationError

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_ui.page.links import is_this_computer
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.door").say

EVERYWHERE = "0.0.0.0"
_LONGEST_ADDRESS = 200


class Door:
    """`choice` is an adapter's name, a public address, or empty for the likeliest adapter.

    An adapter is known by name, since its number may change from one lesson to the next.
    """

    def __init__(self, host: str, port: int, choice: str = "") -> None:
        self.choice = choice
        #: True when only this computer, or a proxy on it, can connect.
        self.private = is_this_computer(socket.gethostbyname(host))
        self._host, self._port = host, port
        self.look_around()

    def look_around(self) -> None:
        found = adapters() if self._host == EVERYWHERE else {say("this_computer"): self._host}
        #: The address on each of this computer's networks, the likeliest first.
        self.addresses = {name: f"http://{number}:{self._port}/" for name, number in found.items()}

    @property
    def public(self) -> bool:
        return "://" in self.choice

    @property
    def url(self) -> str:
        likeliest = next(iter(self.addresses.values()), f"http://127.0.0.1:{self._port}/")
        return self.choice if self.public else self.addresses.get(self.choice, likeliest)

    @property
    def others(self) -> dict[str, str]:
        """The other addresses that students could try, by adapter."""
        return {n: url for n, url in self.addresses.items() if url != self.url and not self.private}

    def admits(self, origin: str) -> bool:
        """Whether a page from `origin` may connect.

        A laptop goes by many names in a room, so an open class admits all. A private one must not
        be reachable through other sites that the teacher has open.
        """
        try:
            name = urlsplit(origin).hostname or ""
        except ValueError:
            return False
        return not self.private or is_this_computer(name) or name == urlsplit(self.url).hostname


def public_address(typed: str) -> str:
    """What a teacher typed or pasted, as an address that a join code can follow."""
    text = typed.strip()
    try:
        url = urlsplit(str(HttpUrl(text if "://" in text else f"http://{text}")))
    except ValidationError:
        url = None
    if url is None or url.username or len(text) > _LONGEST_ADDRESS:
        raise BadInput(say("not_an_address", given=quoted(text)))
    # What follows the path could be the teacher's secret, and this goes on the projector.
    return url._replace(path=url.path.rstrip("/") + "/", query="", fragment="").geturl()


def adapters() -> dict[str, str]:
    """This computer's number on each of its networks. That of the default route comes first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name in running
        for address in addresses
        if address.family == socket.AF_INET and not is_this_computer(address.address)
    ]
    usual, named = _on_the_default_route(), dict[str, str]()
    for name, number in sorted(found, key=lambda f: (f[1] != usual, f[1].startswith("169.254."))):
        named[f"{name} ({number})" if name in named else name] = number
    return named


def _on_the_default_route() -> str | None:
    # Connecting a UDP socket sends nothing: it only picks a route. No host has this address.
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))
        return str(probe.getsockname()[0])
    return None
