"""Any link, any damage to the browser's storage and any run of presses ends on a usable page."""

import json
import random
import re
from functools import cache
from pathlib import Path
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import kitchen_ui
from kitchen_core import registry
from kitchen_ui.page.place import RESERVED
from kitchen_ui.parts.tinker.settings import Settings
from kitchen_ui.shell import routes
from tests.core.test_record import ANY_JSON, slots
from tests.damage import seeded
from tests.ui.visitor import Visitor

TABS = [
    *(
        {"game": spec.id, "tab": tab}
        for spec in registry.games()
        for tab in (*routes.GAME_TABS, *routes.extras_of(spec))
    ),
    *({"tab": tab} for tab in routes.PAGES),
    {"tab": "course", "lesson": "3"},
]
SOURCE = "".join(p.read_text("utf-8") for p in Path(kitchen_ui.__file__).parent.rglob("*.py"))
#: Every parameter that a screen reads, so that a new one is tried too.
PARAMETERS = sorted(
    {*RESERVED, *Settings().parameters(), *re.findall(r'address(?:\.get\(|\[)"(_\w+)"', SOURCE)}
)
VALUES = (
    st.text(max_size=6)
    | st.integers(-2, 14).map(str)
    | st.sampled_from(["", "9" * 5000, "²", "nan", "1e999", "play", "sweep", "tune", "true", "a=b"])
)


def is_usable(visitor):
    return bool(visitor.page.select("main button, main a, main input"))


@seeded(150)
@given(st.sampled_from(TABS), st.data())
def test_any_link(tab, data):
    knobs = list(registry.find(tab["game"]).game.rules_type.knobs()) if "game" in tab else ["x"]
    names = st.sampled_from(PARAMETERS) | st.sampled_from(knobs)
    visitor = Visitor(urlencode(tab | data.draw(st.dictionaries(names, VALUES, max_size=3))))
    visitor.press(data.draw(st.sampled_from(["Rules", "Share"])))
    assert is_usable(visitor)


def test_a_link_beyond_the_limits_is_refused():
    assert "more than 4,000 characters" in Visitor("game=rush&_x=" + "x" * 4001).text
    assert "more than 100 parameters" in Visitor("&".join(f"_{n}=1" for n in range(101))).text


@cache
def used_storage():
    """The stored sample, and the links that read each of its entries."""
    storage = json.loads(
        (Path(__file__).parents[2] / "samples/browser-1.json").read_text(encoding="utf-8")
    )
    game = next(key for key in storage if key.startswith("game/")).removeprefix("game/")
    links = [f"{game}&tab={tab}" for tab in ("play", "debrief", "cards")]
    return storage, [*links, "game=rush&scenario=5&tab=table"]


@seeded(60)
@given(st.data())
def test_any_damage_to_the_browsers_storage(data):
    sample, links = used_storage()
    key = data.draw(st.sampled_from(sorted(sample)))
    if sample[key].startswith("{") and data.draw(st.booleans()):
        value = json.loads(sample[key])
        container, slot = data.draw(st.sampled_from(list(slots(value))[:60]))
        container[slot] = data.draw(ANY_JSON)
        damaged = json.dumps(value)
    else:
        at = data.draw(st.integers(0, len(sample[key])))
        damaged = sample[key][:at] + data.draw(st.text(max_size=3)) + sample[key][at + 2 :]
    visitor = Visitor(data.draw(st.sampled_from(links)), sample | {key: damaged})
    assert is_usable(visitor)


def test_work_from_a_newer_release_is_not_written_over():
    sample, links = used_storage()
    key = next(key for key in sample if key.startswith("ledger/"))
    newer = sample[key].replace('"version": 1', '"version": 3')
    visitor = Visitor(links[-1], {key: newer})
    visitor.press("A right one")
    assert "newer Kitchen School" in visitor.notices[0]
    assert [thing.body == newer for thing in visitor.things()] == [False, True]


def press_at_random(visitor, chance, presses):
    """Some presses are made twice or late, as over a slow line, on a page that has moved on."""
    seen = []
    for _ in range(presses):
        here = [each["data-do"] for each in visitor.page.select("main [data-do]:not([disabled])")]
        seen += here
        if seen:
            action = json.loads(chance.choice(here if here and chance.random() < 0.8 else seen))
            for _ in range(chance.choice((1, 1, 2))):
                with visitor.ignoring_unknown():
                    visitor.do(*action)
        if visitor.wake_in is not None:
            visitor.do("wake")


@pytest.mark.parametrize(
    "tab", [tab for tab in TABS if tab["tab"] != "tinker"], ids=lambda tab: "-".join(tab.values())
)
def test_any_presses(tab):
    visitor = Visitor(urlencode(tab | ({"seed": "1"} if "game" in tab else {})))
    press_at_random(visitor, random.Random(1), 8)
    visitor.reload()
    assert is_usable(visitor)
    assert "does not work" not in visitor.text
