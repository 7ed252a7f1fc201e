"""A browser as release 39fa178 left it, with one entry of every kind that it wrote."""

import json
from collections import Counter
from pathlib import Path

import pytest

from kitchen_core import booth, rush, street
from tests.ui.visitor import Visitor

SAMPLES = Path(__file__).parents[2] / "samples"
OLD = json.loads((SAMPLES / "browser-full-1.json").read_text(encoding="utf-8"))


def made(game):
    return [step.move for step in game.history]


def test_every_entry_becomes_a_thing_once():
    visitor = Visitor("tab=things", dict(OLD))
    assert Counter(thing.kind for thing in visitor.things()) == {
        "game": 8, "deck": 1, "sheet": 3, "map": 1, "sandbox": 1, "journey": 1, "lesson": 1,
        "codes": 1, "unreadable": 1,
    }  # fmt: skip
    rest = {key: text for key, text in visitor.storage.items() if not key.startswith("thing/")}
    assert rest == {key: OLD[key] for key in ("coach", "pair", "progress")}
    migrated = dict(visitor.storage)
    visitor.reload()
    assert visitor.storage == migrated and not visitor.notices


@pytest.mark.parametrize(
    ("link", "read", "expected"),
    [
        ("game=rush&scenario=2&seed=7", lambda s: made(s.match.game), [rush.Seat()]),
        ("game=booth&seed=1", lambda s: made(s.match.game)[-1], booth.Upgrade("freezer")),
        ("game=street&seed=1", lambda s: s.match.seats, ["you", "you"]),
        ("game=rush&deck=6ea118b40f", lambda s: made(s.match.game), [rush.TakeOrder(0)]),
        ("game=rush&deck=6ea118b40f&tab=cards", lambda s: s.cards[3].name, "Çorba"),
        ("game=rush&scenario=5&players=3&tab=table", lambda s: s.sheet.coins, 17),
        ("game=booth&players=3&tab=table", lambda s: s.sheet.names[2], "José"),
        ("game=rally&players=3&map=2&tab=table", lambda s: s.card.races[0][2].entry.changes, 7),
        ("game=rally&tab=editor&races=1&layout=tAtt/ttBt/tttC", lambda s: s.floor.textures[0], "g"),
        ("game=chain&tab=table", lambda s: s.sheet.stalls[0].price, 11),
        ("game=street&tab=journey", lambda s: made(s.playing.game), [street.Take(1)]),
        ("tab=course&lesson=1", lambda s: s.inner.desk.text("name"), "Ada and Bo"),
        ("tab=course&lesson=1", lambda s: [g.part for g in s.inner.desk.games], ["running"]),
        ("tab=pool", lambda s: list(s._pasted.reports), [1]),
    ],
)
def test_an_old_link_opens_the_old_work(link, read, expected):
    visitor = Visitor(link, dict(OLD))
    assert (read(visitor.screen), visitor.notices) == (expected, [])


def test_the_game_that_was_set_aside_opens_too():
    visitor, histories = Visitor("tab=things", dict(OLD)), []
    for thing in visitor.things("game"):
        if thing.address.get("scenario") == "2":
            visitor.open(f"game=rush&scenario=2&_thing={thing.id}")
            histories.append(made(visitor.screen.match.game))
    assert histories == [[rush.Seat()], [rush.TakeOrder(0)]]


def test_in_a_full_browser_an_old_entry_stays_until_its_thing_fits():
    storage = {key: OLD[key] for key in ("street/journey", "course/1")}
    visitor = Visitor("tab=home", {})
    visitor.quota = 0
    visitor.storage.update(storage)
    visitor.reload()
    assert visitor.storage == storage
    assert "Not saved" in visitor.text and "Street Food Journey" in visitor.text
    visitor.quota = 10_000
    visitor.reload()
    assert len(visitor.things()) == len(visitor.storage) == 2


@pytest.mark.parametrize("sample", ["things-1.json", "backup-1.json"])
def test_the_stored_samples_of_things_open(sample):
    content = (SAMPLES / sample).read_bytes()
    visitor = Visitor("tab=things", json.loads(content) if sample == "things-1.json" else {})
    if sample == "backup-1.json":
        visitor.upload("open_file", sample, content)
    visitor.press("Open Friday")
    assert made(visitor.screen.match.game) == [rush.TakeOrder(0)] and visitor.screen.match.waits
    visitor.open("game=rally&tab=table")
    assert visitor.screen.sheet.typed == {"changes 0": "12"}
    if sample == "things-1.json":
        visitor.press("Undo")
        assert visitor.screen.sheet.typed == {}
