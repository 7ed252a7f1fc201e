import json
from pathlib import Path

import pytest

from kitchen_core.rally import Rules
from kitchen_core.rally.rules.scorecard import Scorecard
from kitchen_ui.boards.rally.table_sheet import TableSheet
from tests.ui.visitor import Visitor

LINK = "game=rally&tab=table&players=3&seed=1"
SAMPLES = Path(__file__).parents[2] / "samples"


def race(visitor, **form):
    visitor.press("Draw the locations")
    submit(visitor, {f"{name[:-1]} {name[-1]}": str(value) for name, value in form.items()})


def submit(visitor, boxes):
    """Send the form as a browser would, with these boxes changed. Each must be on the page."""
    fields = visitor.page.select("form input")
    assert boxes.keys() <= {field["name"] for field in fields}
    sent = [
        field for field in fields if field.get("type") != "checkbox" or field.has_attr("checked")
    ]
    visitor.do("score", {field["name"]: field.get("value", "on") for field in sent} | boxes)


def row(visitor, name):
    """Each player's figure under this heading of the standings."""
    headings, *rows = visitor.page.select(".standings tr")
    column = [heading.text for heading in headings.select("th")].index(name)
    return [each.select("td")[column].text for each in rows]


def verdict(visitor):
    return visitor.page.select_one(".verdict h2").text


def clocked(link):
    visitor, clock = Visitor(link), [100.0]
    visitor.screen.now = lambda: clock[0]
    return visitor, clock


def penalties(visitor):
    return [box["value"] for box in visitor.page.select("[name^=penalty]")]


def test_it_adds_up_a_championship_and_remembers_it():
    visitor = Visitor(LINK + "&damage_die=2&races=2&events=true")
    race(visitor, changes0=16, penalty0=4, event0=6, changes1=20, rolls1=4, lost2="on")
    assert row(visitor, "Race 1") == ["24", "20", "44"]
    visitor.reload()
    race(visitor, changes0=9, changes1=9, changes2=9, damage2=30)
    assert row(visitor, "Damage") == ["0", "8", "12"]
    assert row(visitor, "Total") == ["31", "37", "out"]
    assert verdict(visitor) == "Red wins!"
    visitor.press("Enter that race again")
    assert "Mark race 2" in visitor.text


def test_the_penalty_die_starts_with_the_first_finisher():
    visitor, clock = clocked(LINK + "&penalty_die=1")
    visitor.press("Draw the locations")
    assert visitor.wake_in is None
    visitor.press("Blue finished")
    assert visitor.wake_in == pytest.approx(2, abs=0.1)
    clock[0] += 7
    visitor.press("Red finished")
    assert penalties(visitor) == ["3", "0", ""]
    submit(visitor, {f"changes {seat}": "5" for seat in range(3)})
    assert "Gold has not finished" in visitor.notices[0]


def finishes(*taps):
    """Taps five seconds apart. A die of all ones lands every two seconds."""
    visitor, clock = clocked(LINK + "&penalty_die=1")
    visitor.press("Draw the locations")
    for label in taps:
        visitor.press(label)
        clock[0] += 5
    return visitor


def test_taking_back_the_first_finish_starts_the_die_from_the_second():
    visitor = finishes("Red finished", "Blue finished", "Gold finished")
    assert penalties(visitor) == ["0", "2", "4"]
    visitor.press("Red is still racing")
    assert penalties(visitor) == ["", "0", "2"]
    visitor.press("Red finished")
    assert penalties(visitor) == ["4", "0", "2"]


def test_taking_back_the_only_finish_stops_the_die():
    visitor = finishes("Red finished", "Red is still racing")
    assert (visitor.wake_in, penalties(visitor)) == (None, ["", "", ""])


def test_giving_up_does_not_start_the_die():
    visitor = finishes("Give up: Red", "Blue finished", "Gold finished")
    assert (visitor.wake_in, penalties(visitor)) == (None, ["", "0", "2"])
    submit(visitor, {"changes 1": "5", "changes 2": "6"})
    assert row(visitor, "Race 1") == ["28", "3", "8"]


def test_a_faulty_first_finish_counts_only_if_its_line_reached_the_finish():
    visitor = finishes("Red finished", "Blue finished", "Gold finished")
    visitor.do("fill", "lost 0", True)
    assert penalties(visitor) == ["0", "2", "4"]
    visitor.press("Red stopped short")
    assert penalties(visitor) == ["", "0", "2"]


def test_a_sum_is_added_up_and_what_cannot_be_read_is_kept_and_marked():
    visitor = finishes()
    for box, text in {"penalty 0": "4+2", "penalty 1": "4 or 5"}.items():
        visitor.do("fill", box, text)
    changes = {f"changes {seat}": "5" for seat in range(3)}
    submit(visitor, changes)
    visitor.reload()
    assert "Blue’s penalty must be" in visitor.notices[0]
    assert [box["value"] for box in visitor.page.select("[aria-invalid]")] == ["4 or 5"]
    assert "= 6" in visitor.text
    submit(visitor, changes | {"penalty 1": " 4s"})
    assert row(visitor, "Race 1") == ["9", "7", "3"]


def test_seconds_are_refused_in_a_box_that_counts_times():
    visitor = Visitor(LINK + "&map=4")
    race(visitor, changes0=5, changes1=5, changes2=5, jam0="4s")
    assert "Red’s times on jam" in visitor.notices[0]


def test_real_events_can_begin_in_mid_championship():
    visitor = Visitor(LINK)
    race(visitor, changes0=5, changes1=6, changes2=7)
    visitor.do("events", "real")
    visitor.press("Draw the locations")
    assert "Turn up an Event from your box" in visitor.text
    assert len(visitor.page.select(".card .note")) == 1
    changes = {f"changes {seat}": "5" for seat in range(3)}
    submit(visitor, changes | {"event 0": "6", "event_damage 0": "2", "damage 0": "1"})
    assert (row(visitor, "Race 2")[0], row(visitor, "Damage")[0]) == ("9", "3")


@pytest.mark.parametrize(
    ("damage", "headline", "why"),
    [
        ((0, 0, 1), "Red and Blue share the win!", "Level with Gold on 3 s"),
        ((0, 0, 0), "Red, Blue and Gold share the win!", "Level on time"),
        ((1, 0, 12), "Blue wins!", "Level with Red on 3 s, but with less damage"),
        ((12, 11, 12), "Blue wins!", "The only kart that did not retire, in 28 s"),
        ((12, 12, 12), "Nobody wins", "Every kart retired"),
    ],
)
def test_it_says_who_won_and_why(damage, headline, why):
    visitor = Visitor(LINK + "&races=1")
    damages = {f"damage{seat}": count for seat, count in enumerate(damage)}
    race(visitor, changes0=5, changes1=5, changes2=5, **damages)
    assert verdict(visitor) == headline
    assert why in visitor.text
    assert visitor.page.select_one(".verdict a[href*='tab=teach']")


def test_names_stay_text_and_go_on_to_the_next_championship_and_the_next_map():
    visitor = Visitor(LINK + "&races=1")
    visitor.do("name", 0, "  <i>{Zoë} ")
    race(visitor, changes0=5, changes1=6, changes2=7)
    assert verdict(visitor) == "<i>{Zoë} wins!"
    visitor.press("Play again")
    visitor.open("game=rally&tab=table&map=2")
    visitor.press("Draw the locations")
    assert "<i>{Zoë} finished" in visitor.text
    visitor.do("name", 0, " ")
    assert "Red finished" in visitor.text


@pytest.mark.parametrize("since", [100.0, None])
def test_a_first_version_sheet_keeps_its_penalties(since):
    old = {
        "format": "kitchen-school/rally-table", "version": 1, "card": {"players": 3, "seed": 1},
        "drawn": True, "rolling_since": since, "penalties": {"1": 0, "0": 3, "2": 30},
    }  # fmt: skip
    key = "rally/scorecard?players=3&penalty_die=1"
    visitor = Visitor("game=rally&tab=table&players=3&penalty_die=1", {key: json.dumps(old)})
    assert penalties(visitor) == ["3", "0", "30"]


def test_the_stored_samples_of_the_second_version_open():
    rules = Rules(events=True, penalty_die="1")
    kept = TableSheet.from_json((SAMPLES / "rally-table-2.json").read_text("utf-8"), rules)
    assert (kept.names[:2], kept.real_events) == (("Zoë", "Al"), True)
    assert (kept.penalties(rules), kept.typed) == ({1: 0, 0: 3}, {"changes 0": "4+2"})
    assert Scorecard.from_json((SAMPLES / "rally-scorecard-2.json").read_text("utf-8")) == kept.card
    assert [kept.card.damage(seat, rules) for seat in (0, 1)] == [2 + 1 + 3, 0]


@pytest.mark.parametrize(
    ("entry", "cause"), [("-3", "Blue’s changes must be"), ("", "Fill in Blue")]
)
def test_a_bad_entry_is_refused_by_name(entry, cause):
    visitor = Visitor(LINK)
    race(visitor, changes0=5, changes1=entry, changes2=5)
    assert cause in visitor.notices[0]
    assert "Mark race 1" in visitor.text


def test_it_prints_a_map_and_a_time_sheet_for_each_player():
    visitor = Visitor(LINK + "&map=4&events=true")
    visitor.press("Print maps")
    (document,) = visitor.printed
    assert document.count("Time sheet") == document.count("Jam is sticky") == 3
    assert "Soap Spill" in document


def test_a_race_entered_again_starts_from_what_was_entered():
    visitor = Visitor(LINK + "&map=4&jam_seconds=3&events=true")
    blue = {"changes1": 20, "rolls1": 4, "damage1": 1, "event_damage1": 2}
    race(visitor, changes0=16, penalty0=4, jam0=2, lost2="on", **blue)
    before = visitor.screen.card
    visitor.press("Enter that race again")
    submit(visitor, {})
    assert visitor.screen.card == before


def test_a_championship_put_away_by_a_stray_tap_comes_back():
    visitor = Visitor(LINK)
    race(visitor, changes0=5, changes1=6, changes2=7)
    visitor.press("Start afresh")
    visitor.reload()
    visitor.press("Back to your table sheet")
    visitor.reload()
    assert row(visitor, "Race 1") == ["3", "6", "7"]


def test_a_damaged_scorecard_is_named():
    visitor = Visitor(LINK)
    race(visitor, changes0=5, changes1=6, changes2=7)
    visitor.damage(visitor.things()[0], '"changes": 5', '"changes": -5')
    visitor.reload()
    assert "This scorecard is damaged" in visitor.notices[-1]
    assert "Race 1 of 4" in visitor.text
