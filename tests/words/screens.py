"""Walks through the app's screens, and reads what is written on them."""

import json
import random
import re
from math import inf

from bs4 import NavigableString

from kitchen_core import registry
from kitchen_ui.shell import routes

_SPOKEN = ("aria-label", "title", "placeholder", "alt", "data-title", "data-caveat")
#: What is typed in a card table, whose files are the same in every language.
_CELLS = {
    c for s in registry.games() if s.deck for each in s.deck.columns.values() for c in each.choices
}
#: With addresses, Babel's words for lists, the house numbered π and the mark on a saffron jar.
_NOT_ENGLISH = re.compile(rf"https?://\S+|\b(ja|tai|Pi|Sf)\b|(?<=[( ])({'|'.join(_CELLS)})[,;]")
#: These would leave the screen, or set bots to work for seconds.
_NOT_PRESSED = ("drawer", "language", "save_thing")


def links():
    yield from (f"tab={tab}" for tab in routes.PAGES)
    for spec in registry.games():
        first, last = spec.chapters[0].id, spec.chapters[-1].id
        for tab in (*routes.GAME_TABS, *routes.extras_of(spec)):
            # A debrief has a whole game played first, and Food Chain's last is long.
            chapter = first if (spec.id, tab) == ("chain", "debrief") else last
            yield f"game={spec.id}&chapter={chapter}&tab={tab}&seed=3"
        house = next(iter(spec.game.rules_type._vocabulary.ready_made))
        yield f"game={spec.id}&tab=tinker&house1={house}&_changing=rules&_games=4"
        for way in "", "box", "show":
            yield f"game={spec.id}&chapter={first}&tab=teach&_way={way}&seed=3"


def texts(page):
    """All that a person would see or hear, on boards too, but not code or addresses."""
    for text in page.find_all(string=True):
        if type(text) is NavigableString and not text.find_parent(
            ["style", "script", "code", "pre", "textarea"]
        ):
            is_a_language = text.parent.name == "option" and text.parent.has_attr("lang")
            yield "" if is_a_language else str(text)
    for element in page.find_all(True):
        yield from (element[name] for name in _SPOKEN if element.has_attr(name))
    for scene in scenes(page):
        yield from (mark["text"] for mark in scene["marks"] if "text" in mark)


def scenes(page):
    return [json.loads(each.string) for each in page.select("[data-island=stage] > script")]


def english_in(page):
    plain = (_NOT_ENGLISH.sub("", text) for text in texts(page))
    return {text.strip() for text in plain if re.search(r"[A-Za-z]{2}|\d\.\d", text)}


def cut_in(page):
    """What a board or a picture has cut short, or lets run over its edge or other words."""
    found = {each.string for each in page.select("svg text") if "…" in (each.string or "")[1:]}
    for scene in scenes(page):
        for piece in {mark.get("piece") for mark in scene["marks"]}:
            marks = [mark for mark in scene["marks"] if mark.get("piece") == piece]
            found |= set(_overlapping(marks, inf if piece else scene["width"]))
        found |= {mark["text"] for mark in scene["marks"] if "…" in mark.get("text", "")[1:]}
    return found


def _overlapping(marks, width):
    shown = []
    for mark in marks:
        if mark["kind"] == "box" and mark.get("fill") and mark.get("alpha", 1) == 1:
            shown = [each for each in shown if not _is_under(each, mark)]
        elif "text" in mark:
            left, right = _ends(mark)
            beside = (each for each in shown if abs(each["y"] - mark["y"]) < mark["size"] / 2)
            is_over = any(left + 3 < _ends(e)[1] and _ends(e)[0] + 3 < right for e in beside)
            if is_over or (width < inf and (left < -4 or right > width + 4)):
                yield mark["text"]
            shown.append(mark)


def _ends(text):
    left = text["x"] - text["w"] * {"left": 0, "center": 0.5, "right": 1}[text["align"]]
    return left, left + text["w"]


def _is_under(text, box):
    return 0 <= text["x"] - box["x"] <= box["w"] and 0 <= text["y"] - box["y"] <= box["h"]


def wander(visitor, presses, seed=0, but=()):
    """Yields after each of some presses that are chosen by chance."""
    chance = random.Random(seed)
    yield
    for _ in range(presses):
        actions = [
            json.loads(each["data-do"]) for each in visitor.page.select("[data-do]:not([disabled])")
        ]
        if actions := [each for each in actions if each[0] not in (*_NOT_PRESSED, *but)]:
            visitor.do(*chance.choice(actions))
            while visitor.wake_in == 0:
                visitor.do("wake")
            yield
