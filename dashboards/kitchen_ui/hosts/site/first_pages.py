"""The first screen of the home page and of each chapter's links, made when a site is built.

The browser shows one while Python starts. It is what a newcomer would be sent, with still boards.
"""

import gzip
import json
import re
from collections.abc import Iterator, Mapping
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlencode

from kitchen_core import registry
from kitchen_core.words import language
from kitchen_ui.drawing.svg import to_svg
from kitchen_ui.hosts.site.library import Files
from kitchen_ui.page.place import Place
from kitchen_ui.page.session import Session
from kitchen_ui.page.things.thing import as_text
from kitchen_ui.shell.frame import Shell

#: By link, as `start.js` writes links: its page's number, and for how many players it was made.
Index = dict[str, tuple[int, str]]
HOME = "tab=home"
_TABS = ("new", "teach", "play")
_WIDTHS = {"wide": 1366, "narrow": 390}
_STAGE = re.compile(r'<div data-island="stage"[^>]*><script[^>]*>([^<]*)</script></div>')
_SPOT = re.compile(r'<button type="button" class="spot"[^>]*></button>')
_LINK = re.compile(r'href="\?[^"]*"')


def first_pages() -> tuple[Index, Files]:
    numbers, files = Index(), Files()
    for number, (address, links) in enumerate([({"tab": "home"}, [HOME]), *_chapters()]):
        numbers |= dict.fromkeys(links, (number, address.get("players", "")))
        for code in language.available():
            for shape, width in _WIDTHS.items():
                page = _page(address, code, width).encode()
                files[f"first/{code}/{number}-{shape}.bin"] = gzip.compress(page, mtime=0)
    return numbers, files


def _chapters() -> Iterator[tuple[dict[str, str], list[str]]]:
    for spec in registry.games():
        for tab in _TABS:
            pages: dict[tuple[object, ...], tuple[dict[str, str], list[str]]] = {}
            for chapter in spec.chapters:
                place = Place.opening(spec, chapter)
                address = as_text(place.address(tab))
                usual = {"game": spec.id, "tab": tab}
                spelt_out = place.rules.knobs()
                knobs = {n: spelt_out[n].format(getattr(place.rules, n)) for n in chapter.knobs}
                ways = [address, usual | {"chapter": chapter.id}, usual | knobs]
                # Chapters that are played by the same rules have the same board.
                same = (place.rules, place.players) if tab == "play" else (chapter.id,)
                links = pages.setdefault(same, (address, []))[1]
                links += [_link(way) for way in ways if _leads_to(way, place)]
            yield from pages.values()


def _leads_to(address: Mapping[str, str], place: Place) -> bool:
    found = Place.read(address)
    return (found.chapter, found.rules) == (place.chapter, place.rules)


def _link(address: Mapping[str, str]) -> str:
    return urlencode(sorted((name, text) for name, text in address.items() if name != "players"))


def _page(address: Mapping[str, str], code: str, width: int) -> str:
    frames: list[dict[str, Any]] = []
    session = Session(Shell, frames.append)
    # A seed keeps a build the same as the one before, so that nobody downloads it for nothing.
    seeded = {**address, "lang": code} | ({"seed": "1"} if "game" in address else {})
    session.receive({"kind": "hello", "owns_page": True, "address": seeded, "width": width})
    html = _STAGE.sub(_still, frames[-1]["html"])
    # The visitor's own deal and things are not these, so no link or spot may lead to them.
    html = _LINK.sub(lambda link: re.sub(r"&amp;(seed|_thing)=\w+", "", link[0]), html)
    return _SPOT.sub("", html)


def _still(stage: re.Match[str]) -> str:
    scene: Any = SimpleNamespace(**json.loads(stage[1]), label="")
    still = f'<div class="picture still" aria-hidden="true">{to_svg(scene, scene.clock)}</div>'
    # The live board stays, with nothing on it, so that Bokeh gets ready while Python does.
    return still + stage[0].replace(stage[1], "null")
