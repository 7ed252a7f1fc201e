"""Patches, full storage, and what may be dropped."""

import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from kitchen_ui.page import keeping
from kitchen_ui.page.patches import patch, patched, splice
from kitchen_ui.page.storage import ROOM, Storage
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import Thing
from kitchen_ui.page.visit import Visit
from tests.damage import seeded
from tests.ui.things.test_keeping_hold import in_a_game
from tests.ui.things.test_my_things import deck_table
from tests.ui.visitor import Visitor

TEXTS = st.none() | st.text("ab\né🙂🙃", max_size=8)


@seeded(300)
@given(TEXTS, TEXTS)
def test_a_patch_makes_the_new_text(old, new):
    assert patched(old, json.loads(json.dumps(patch("key", old, new)))) == new


def test_a_splice_is_measured_as_a_browser_measures():
    assert splice("🙂a-z", "🙂bc-z") == (2, 2, "bc")


def test_a_move_sends_the_move_and_not_those_before_it():
    visitor = in_a_game()
    visitor.delayed = []
    visitor.do("move", "Seat", {"count": 1})
    sent = json.dumps(visitor.delayed[-1]["keep"])
    assert "Seat" in sent and "TakeOrder" not in sent


def with_decks(count):
    visitor = Visitor("game=rush&tab=cards")
    for seed in range(count):
        visitor.upload("load", "a.csv", deck_table(40, seed))
    visitor.quota = sum(len(key) + len(text) for key, text in visitor.storage.items()) + 500
    visitor.notices.clear()
    return visitor


def test_a_deck_that_does_not_fit_is_not_called_saved_and_can_be_had_as_a_file():
    visitor = with_decks(3)
    kept = dict(visitor.storage)
    visitor.upload("load", "a.csv", deck_table(40, 99))
    assert (visitor.notices, visitor.storage) == ([], kept)
    visitor.press("Play with them")
    assert "Not saved" in visitor.text
    visitor.press("Save it as a file")
    elsewhere = Visitor("tab=things")
    elsewhere.upload("open_file", "a.json", *visitor.downloads.values())
    elsewhere.press("Open")
    assert elsewhere.screen.cards == visitor.screen.place.rules.cards


def test_only_emptying_the_bin_makes_room():
    visitor = with_decks(3)
    newest, middle, oldest = visitor.things()
    visitor.upload("load", "a.csv", deck_table(40, 99))
    visitor.press("Make room")
    visitor.do("delete", oldest.id)
    visitor.do("delete", middle.id)
    assert "Not saved" in visitor.text and len(visitor.storage) == 3
    visitor.press("Empty the bin")
    visitor.press("Erase for good")
    assert "Not saved" not in visitor.text
    assert newest in visitor.things() and len(visitor.things()) == 2


def test_a_bots_game_gives_way_to_a_persons_work():
    visitor = Visitor("game=street&tab=debrief&seed=1")
    visitor.press("bots’ game")
    visitor.quota = sum(len(key) + len(text) for key, text in visitor.storage.items())
    visitor.open("game=booth&tab=table")
    visitor.press("1")
    assert "Not saved" not in visitor.text and len(visitor.storage) == len(visitor.things()) == 1


def test_the_kits_own_limit_is_in_bytes():
    visitor = Visitor("game=rush&tab=cards", {"filler": "é" * (ROOM // 2 - 1000)})
    visitor.upload("load", "a.csv", deck_table(40))
    assert "Not saved" in visitor.text and not visitor.notices and not visitor.things()


def test_no_number_of_games_pushes_one_out():
    visitor = Visitor()
    for seed in range(20):
        visitor.open(f"game=street&seed={seed}")
        visitor.do("move", "Take", {"slot": 0})
    assert len(visitor.things()) == 20


def test_two_tabs_do_not_fight_over_a_spare_deal():
    full = with_decks(1)
    other = Visitor("game=street&seats=you,you", full.storage)
    full.upload("load", "a.csv", deck_table(40, 99))
    other.catch_up()
    assert len(full.storage) == 1


def test_a_students_tab_that_waits_for_room_does_not_cover_their_other_tab():
    held = {}
    first, second = (Things(Storage(held, lambda *_: None, room=1000)) for _ in range(2))
    thing = first.save(Thing("a", "lesson", body="begun"))
    first.storage.flush()
    first.save(replace(thing, body="long" * 300))
    first.storage.flush()
    second.save(replace(thing, body="short"))
    second.storage.flush()
    visit = Visit()
    visit.things, first.storage.room = first, 5000
    keeping.flush(visit)
    assert [each.body for each in second.listed()] == ["short", "long" * 300]
