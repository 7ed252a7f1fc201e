"""The parts that screens are built from. htpy escapes all text, so people's words stay text."""

import json
import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, Literal, ParamSpec, cast
from urllib.parse import urlencode

import htpy as h
from markupsafe import Markup, escape

from kitchen_core.knobs import tidied
from kitchen_core.words import cached_by_language, language
from kitchen_ui.drawing.palette import SEAT_MARKS, SEATS
from kitchen_ui.drawing.scene import Scene, Spot
from kitchen_ui.drawing.svg import to_svg
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

P = ParamSpec("P")
Look = Literal["plain", "main", "quiet", "on"]
#: For `upload`. The last three are not read, but a greyed-out file would not say how to convert it.
SHEETS = ".csv,.tsv,.txt,.xlsx,.xls,.ods,.numbers"


def remembered(build: Callable[P, h.Node]) -> Callable[P, Markup]:
    """For markup that depends only on its arguments, and is drawn again at every move."""

    @cached_by_language(2048)
    def written(*arguments: P.args, **named: P.kwargs) -> Markup:
        return Markup(h.fragment[build(*arguments, **named)])

    return cast(Callable[P, Markup], wraps(build)(written))


def action(name: str, *arguments: object) -> str:
    """The value of a `data-do`, `data-change`, `data-input`, `data-submit` or `data-upload`.

    It calls the screen's `on_<name>` with these arguments, and then with what the control holds.
    """
    return json.dumps([name, *arguments], separators=(",", ":"))


def button(
    label: h.Node,
    name: str,
    *arguments: object,
    look: Look = "plain",
    key: str = "",
    disabled: bool = False,
    title: str | None = None,
    once: bool = False,
) -> h.Node:
    """A button that calls `on_<name>`. `key` is its keyboard shortcut.

    With `once`, a double click counts as one press.
    """
    make = _plain_button if isinstance(label, str) else _button
    return make(label, action(name, *arguments), look, key, disabled, title, once)


def _button(
    label: h.Node, does: str, look: Look, key: str, disabled: bool, title: str | None, once: bool
) -> h.Node:
    return h.button(
        class_=["button", look],
        type="button",
        data_do=does,
        data_once=once,
        aria_keyshortcuts=key or None,
        aria_pressed="true" if look == "on" else None,
        aria_label=title,
        title=title or (say("key", key=_key_name(key)) if key else None),
        disabled=disabled,
    )[label]


_plain_button = remembered(_button)


def _key_name(key: str) -> str:
    return str(WORDS.get(f"page.key_names.{key}") or key.upper())


def label_of(name: str) -> str:
    """A column's or a fact's name, as words. A knob has a `label` of its own."""
    return tidied(name)


def href(address: Mapping[str, object]) -> str:
    return "?" + urlencode({name: v for name, v in address.items() if v is not None}, safe=",")


def link(label: h.Node, address: Mapping[str, object], look: str = "") -> h.Element:
    """A link within the app. `look` holds its classes, such as "button main"."""
    return h.a(href=href(address), data_go=True, class_=look or None)[label]


def select(
    label: str, options: Mapping[Any, str], chosen: object, name: str, *arguments: object
) -> h.Element:
    """A labelled menu. `on_<name>` gets the arguments, then the chosen key as a string."""
    return h.label(".field")[
        h.span[label],
        h.select(data_change=action(name, *arguments))[
            (h.option(value=str(k), selected=k == chosen)[text] for k, text in options.items())
        ],
    ]


def upload(label: str, name: str, accept: str, several: bool = False) -> h.Element:
    """A file chooser, which also takes a drop. `on_<name>` gets each file's name and its bytes.

    With `several`, `on_too_big` gets the name of each that is not sent.
    """
    return h.label(".button.upload")[
        label, h.input(type="file", accept=accept, multiple=several, data_upload=action(name))
    ]


@remembered
def seat_badge(seat: int) -> h.Node:
    return h.span(".badge", style=f"background:{SEATS[seat]}", aria_hidden="true")[SEAT_MARKS[seat]]


def card(title: h.Node, *body: h.Node, look: str = "") -> h.Element:
    return h.section(class_=["card", look])[title and h.h2[title], body]


def picture(scene: Scene, clock: int = 0) -> h.Element:
    """A still drawing. It is much lighter than a `stage`."""
    return h.div(".picture")[Markup(to_svg(scene, clock))]


def stage(scene: Scene, clock: int = 0, rate: float = 0, name: str = "board") -> h.Element:
    """A live Bokeh board. Its spots call `on_tap`. The game's `clock` runs at `rate`."""
    data = {
        "width": scene.width, "height": scene.height, "marks": scene.marks,
        "pieces": scene.pieces, "icons": scene.icons, "clock": clock, "rate": rate,
        "sudden": scene.sudden,
    }  # fmt: skip
    size = scene.width, scene.height
    spots = Markup("".join(_spot_button(spot, size) for spot in scene.spots))
    return h.div(
        ".stage", data_key=f"stage {name}", style=f"--aspect:{scene.width / scene.height:.4f}"
    )[
        scene.zoomable
        and h.div(".zoom")[
            h.button(".button", type="button", data_zoom="1", aria_label=say("zoom_in"))["+"],
            h.button(".button", type="button", data_zoom="-1", aria_label=say("zoom_out"))["−"],
        ],
        h.div(".window")[
            h.div(".sheet")[
                _island("stage", name, data, role="img", aria_label=scene.label),
                spots,
                (
                    h.div(".overlay", style=_placed(each.area, size), data_key=each.script.name)[
                        gadget(each.script, each.props)
                    ]
                    for each in scene.overlays
                ),
            ]
        ],
    ]


def gadget(script: Path, props: Any) -> h.Element:
    """A small JavaScript module of the kit's own that runs in the browser without Python.

    It exports `default (element, send, say) => ({update(props), remove()})`.
    `send(name, ...arguments)` calls `on_<name>`, and `say(key, facts)` reads words/browser.toml.
    """
    return _island("gadget", script.name, {"source": source_of(script), "props": props})


def uncover(scene: Scene | None = None) -> h.Node:
    """On a phone: scrolls to what glows in this scene, or with none to a card over the board."""
    shown = {"glows": scene.glows if scene else [], "height": scene.height if scene else 1}
    return _uncovering(json.dumps(shown))


@remembered
def _uncovering(shown: str) -> h.Node:
    return h.div(hidden=True)[gadget(Path(__file__).with_name("uncover.js"), json.loads(shown))]


def ticking(left: int, rate: float) -> h.Element:
    """`left` milliseconds as m:ss, counted down by the browser at `rate`."""
    minutes, seconds = divmod(-(-left // 1000), 60)
    return h.span(data_left=left, data_rate=str(rate))[f"{minutes}:{seconds:02}"]


@remembered
def styles(sheet: Path) -> h.Node:
    """A screen's own style sheet. Start each selector with `.ks`, so that it stays in the kit."""
    return h.style(data_key=sheet.name)[Markup(source_of(sheet))]


def printable(title: str, *body: h.Node) -> str:
    """A whole HTML document in the kit's style that needs no server, to print or to download."""
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title[title],
        styles(Path(__file__).parent / "static/page.css"),
    ]
    tag = language.tag_of(language.current())
    return str(h.html(lang=tag)[head, h.body(".ks.paper")[h.main[body]]])


@cache
def source_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _placed(area: Iterable[float], size: tuple[float, float]) -> str:
    sides = zip(("left", "top", "width", "height"), area, size * 2, strict=True)
    return ";".join(f"{side}:{100 * length / whole:.2f}%" for side, length, whole in sides)


# Spots are the bulk of a busy page, and most stay the same from one frame to the next.
@cached_by_language(4096)
def _spot_button(spot: Spot, size: tuple[float, float]) -> str:
    title = say("with_key", label=spot.label, key=_key_name(spot.key)) if spot.key else spot.label
    shortcut = f' aria-keyshortcuts="{escape(spot.key)}"' if spot.key else ""
    return (
        f'<button type="button" class="spot" style="{_placed(spot.area, size)}" '
        f'data-do="{escape(action("tap", *spot.tap))}" aria-label="{escape(spot.label)}" '
        f'title="{escape(title)}"{shortcut}></button>'
    )


def _island(kind: str, name: str, data: Any, **attributes: str) -> h.Element:
    """An element that the browser fills by itself, from the JSON inside."""
    text = _to_json(data).replace("<", "\\u003c")
    return h.div(data_island=kind, data_key=f"{kind} {name}", **attributes)[
        h.script(type="application/json")[Markup(text)]
    ]


def _to_json(data: Any) -> str:
    # Pydantic is four times as quick at every move, but would hold up a site's first board.
    if sys.platform == "emscripten" and "pydantic_core" not in sys.modules:
        with suppress(TypeError):
            return json.dumps(data)
    from pydantic_core import to_json

    return to_json(data).decode()
