"""The list, its bin, the backup, and links that carry a thing."""

import json
import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest
from hypothesis import given

from kitchen_core import rush
from kitchen_ui.page.things import backup, ways
from tests.damage import JUNK, PLACES, seeded, with_junk
from tests.ui.chain.test_sandbox import table
from tests.ui.curriculum.pairs import Pair
from tests.ui.street.test_journey_screen import on_a_journey
from tests.ui.things.test_keeping_hold import history, in_a_game
from tests.ui.visitor import Visitor

BACKUP = (Path(__file__).parents[2] / "samples/backup-1.json").read_text(encoding="utf-8")


def listed(visitor):
    return [heading.text for heading in visitor.page.select(".thing h2")]


def deck_table(count, seed=0):
    """Names that do not compress."""
    chance = Random(seed)
    rows = (f"{chance.getrandbits(96):x},friend,small,meat\n" for _ in range(count))
    return ("name,kind,plate,ingredients\n" + "".join(rows)).encode()


def shared_link(visitor):
    visitor.press("Share")
    return visitor.page.select_one(".drawer input")["value"].partition("?")[2]


def backup_of(storage):
    visitor = Visitor("tab=things", storage)
    visitor.press("Back up everything")
    (content,) = visitor.downloads.values()
    return content


def test_rename_copy_delete_and_undo():
    visitor = Visitor("tab=things", in_a_game().storage)
    visitor.press("Rename")
    visitor.do("rename", visitor.things()[0].id, {"name": "  <b>Friday</b>\n night "})
    visitor.press("Copy")
    assert listed(visitor) == ["Copy of <b>Friday</b> night", "<b>Friday</b> night"]
    assert not visitor.page.select(".thing b")
    visitor.press("Delete Copy")
    visitor.press("Undo")
    assert len(listed(visitor)) == 2
    visitor.press("Delete <b>")
    visitor.reload()
    visitor.press("Put back")
    visitor.press("Open Copy")
    visitor.press("Take the order")
    visitor.open("tab=things")
    visitor.press("Open <b>")
    assert history(visitor) == [rush.TakeOrder(0)]


def test_emptying_the_bin_asks_and_a_sheet_outlasts_its_deck():
    visitor = Visitor("game=booth&tab=cards")
    visitor.do("edit", 14)
    visitor.press("Remove it")
    visitor.press("Pages for")
    visitor.press("At the table")
    visitor.press("1")
    visitor.open("game=rally&tab=editor")
    visitor.do("paint", [0])
    visitor.open("tab=things")
    for label in "Delete Kitchen Rally map", "Delete The Best Booth deck", "Empty the bin":
        visitor.press(label)
    assert len(visitor.storage) == 3
    visitor.press("Erase for good")
    assert len(visitor.storage) == 1
    visitor.press("Open The Best Booth table sheet")
    assert visitor.screen.sheet.number == 1


def test_a_backup_merges_and_never_takes_a_move_away():
    here = in_a_game()
    early = backup_of(here.storage)
    here.press("Take the order")
    elsewhere = Visitor("game=booth&tab=table")
    elsewhere.press("1")
    elsewhere.open("tab=things")
    for content in early, backup_of(here.storage), early:
        elsewhere.upload("open_file", "backup.json", content)
    assert sorted(listed(elsewhere)) == ["Kitchen Rush game", "The Best Booth table sheet"]
    elsewhere.press("Open Kitchen Rush game")
    assert len(history(elsewhere)) == 2


def test_two_versions_of_one_sheet_are_both_kept_and_once_each():
    visitor = Visitor("game=booth&tab=table")
    visitor.press("1")
    early = backup_of(visitor.storage)
    visitor.press("2")
    visitor.open("tab=things")
    for _ in range(2):
        visitor.upload("open_file", "backup.json", early)
    assert [json.loads(thing.body)["number"] for thing in visitor.things()] == [2, 1]


def test_a_backup_holds_no_classs_token_and_brings_none():
    storage = {"class/teacher": "secret", "coach": "off"}
    content = backup_of(storage)
    assert b"secret" not in content
    visitor = Visitor("tab=things")
    visitor.upload("open_file", "b.json", content.replace(b'"coach"', b'"class/student"'))
    assert visitor.storage == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_that_an_editor_has_saved_opens(encoding):
    visitor = Visitor("tab=things")
    pretty = json.dumps(json.loads(BACKUP), indent=2).replace("\n", "\r\n")
    visitor.upload("open_file", "b.json", pretty.encode(encoding))
    assert "Friday" in listed(visitor)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (BACKUP[:300], "cut short"),
        (BACKUP.replace('"version": 1', '"version": 3', 1), "newer Kitchen School"),
        (BACKUP + " " * 5_000_000, "5 MB"),
    ],
    ids=["short", "newer", "large"],
)
def test_a_bad_backup_is_named_and_changes_nothing(content, cause):
    visitor = Visitor("tab=things")
    visitor.upload("open_file", "b.json", content.encode())
    assert cause in visitor.notices[0] and "backup" in visitor.notices[0]
    assert visitor.storage == {}


@seeded(40)
@given(PLACES, JUNK)
def test_any_damage_to_a_backup_leaves_a_list_that_works(place, junk):
    visitor = Visitor("tab=things")
    visitor.upload("open_file", "b.json", with_junk(BACKUP, place, junk).encode())
    visitor.reload()
    for way in [each["href"] for each in visitor.page.select(".thing a")]:
        visitor.open(way)
    visitor.open("tab=home")
    assert "Learn a board game" in visitor.text


def test_an_entry_from_a_newer_release_is_listed_backed_up_and_never_altered():
    text = '{"format": "kitchen-school/thing", "version": 3}\n\nlater'
    visitor = Visitor("tab=things", {"thing/ab": text})
    assert "newer Kitchen School" in visitor.text and visitor.storage == {"thing/ab": text}
    assert json.loads(backup_of(visitor.storage))["things"][0]["body"] == text
    visitor.press("Delete")
    visitor.press("Put back")
    assert [thing.body for thing in visitor.things()] == [text]


def test_a_link_carries_the_sandbox_and_adds_it_once():
    visitor = table("kimchi")
    link = shared_link(visitor)
    friend = Visitor(link)
    friend.open(link)
    assert (friend.screen.sheet, len(friend.things())) == (visitor.screen.sheet, 1)
    assert "_with" not in friend.address
    friend.press("Empty map")
    friend.open(link)
    assert (friend.screen.sheet, len(friend.things())) == (visitor.screen.sheet, 2)


def test_a_link_carries_a_game_and_another_only_its_deal():
    visitor = in_a_game()
    assert history(Visitor(shared_link(visitor))) == [rush.TakeOrder(0)]
    deal = Visitor(visitor.page.select("[data-copy]")[1]["data-copy"].partition("?")[2])
    assert (deal.screen.match.game.seed, history(deal)) == (7, [])


@pytest.mark.parametrize("via", [[], ["Play with them", "Take the order"]], ids=["deck", "game"])
def test_a_link_from_tinker_carries_the_deck_and_nothing_else(via):
    visitor = Visitor("game=rush&tab=cards")
    visitor.upload("load", "a.csv", deck_table(20))
    for label in *via, "Tinker":
        visitor.press(label)
    friend = Visitor(shared_link(visitor))
    assert friend.screen.place.rules == visitor.screen.place.rules
    assert [thing.kind for thing in friend.things()] == ["deck"]


def test_a_deck_too_large_for_a_link_goes_as_a_file():
    visitor, friend = Visitor("game=rush&tab=cards"), Visitor()
    visitor.upload("load", "a.csv", deck_table(400))
    visitor.press("Tinker")
    visitor.press("Share")
    assert "too much for a link" in visitor.text and not visitor.page.select("[data-copy]")
    visitor.press("Save it as a file")
    friend.press("Share")
    friend.upload("open_replay", "deck.json", *visitor.downloads.values())
    assert friend.screen.cards == visitor.screen.place.rules.cards


def test_a_lessons_link_leaves_the_answers_behind_and_says_so():
    pair = Pair(1)
    pair.do("write", "name", "Ada")
    pair.press("Share")
    assert pair.page.select_one("[aria-label=Link]")["value"].endswith("?tab=course&lesson=1")
    assert "without your answers" in pair.text


@pytest.mark.parametrize(
    "packed", ["", "abc", "é", urlsafe_b64encode(zlib.compress(b"[" * 2_000_000)).decode()[:-8]]
)
def test_a_link_that_was_cut_short_says_so(packed):
    assert "cut short" in Visitor(f"game=chain&tab=table&_with=x{packed}").text


@pytest.mark.parametrize("odd", ["within itself", "game=booth", "players=3", "deck=", "deck=0"])
def test_a_thing_that_points_at_the_wrong_thing_spoils_no_page(odd):
    (game,) = in_a_game().things()
    name, _, value = odd.partition("=")
    if odd == "within itself":
        game = replace(game, within=game.id)
    else:
        game = replace(game, address=game.address | {name: value})
    visitor = Visitor(urlencode(ways.at(game) | {"_with": backup.pack([game])}))
    visitor.open("tab=things")
    visitor.press("Share Kitchen" if name != "game" else "Share The")
    visitor.press("Delete")
    assert "Bin (1)" in visitor.text


def test_a_shared_or_copied_game_earns_no_star():
    visitor = in_a_game()
    assert not visitor.screen.match.helped
    assert Visitor(shared_link(visitor)).screen.match.helped
    visitor.open("tab=things")
    visitor.press("Copy")
    visitor.press("Open Copy")
    assert visitor.screen.match.helped


def test_your_own_earlier_link_does_not_rewind_your_journey():
    visitor = on_a_journey()
    visitor.press("Play Unkapanı")
    visitor.do("move", "Take", {"slot": 0})
    link = shared_link(visitor)
    visitor.do("move", "EndTurn", {})
    for address, moves in (link, 1), ("game=street&tab=journey", 2):
        assert len(Visitor(address, visitor.storage).screen.playing.game.history) == moves


def test_unreadable_stars_do_not_stop_a_restore():
    visitor = Visitor("tab=things", {"progress": "{oops"})
    with_stars = json.loads(BACKUP) | {"settings": {"progress": "[]"}}
    visitor.upload("open_file", "b.json", json.dumps(with_stars).encode())
    assert "Friday" in listed(visitor)
    assert {thing.body for thing in visitor.things("unreadable")} == {"{oops", "[]"}
