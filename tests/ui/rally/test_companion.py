import pytest

from tests.ui.visitor import Visitor

LINK = "game=rally&tab=table&players=3&seed=1"


def race(visitor, **form):
    visitor.press("Draw the locations")
    visitor.do("score", {f"{name[:-1]} {name[-1]}": str(value) for name, value in form.items()})


def row(visitor, name):
    heading = visitor.page.find("th", string=name)
    return [cell.get_text() for cell in heading.find_next_siblings("td")]


def test_it_adds_up_a_championship_and_remembers_it():
    visitor = Visitor(LINK + "&damage_die=2&races=2")
    race(visitor, changes0=16, penalty0=4, event0=6, changes1=20, rolls1=4, lost2="on")
    assert row(visitor, "Race 1") == ["24", "20", "44"]
    visitor.reload()
    race(visitor, changes0=9, changes1=9, changes2=9, damage2=30)
    assert row(visitor, "Damage") == ["0", "8", "12, out"]
    assert row(visitor, "Total") == ["31", "37", "76"]
    assert "Champion: Red" in visitor.text
    visitor.press("Enter that race again")
    assert "Mark race 2" in visitor.text


def test_the_penalty_die_starts_with_the_first_finisher():
    visitor, clock = Visitor(LINK + "&penalty_die=1"), [100.0]
    visitor.screen.now = lambda: clock[0]
    visitor.press("Draw the locations")
    assert visitor.wake_in is None
    visitor.press("Blue finished")
    assert visitor.wake_in == pytest.approx(2, abs=0.1)
    clock[0] += 7
    visitor.press("Red finished")
    penalties = [visitor.page.select_one(f"[name='penalty {seat}']")["value"] for seat in range(3)]
    assert penalties == ["3", "0", ""]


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
    visitor = Visitor(LINK + "&map=4&jam_seconds=3")
    race(visitor, changes0=16, penalty0=4, jam0=2, changes1=20, rolls1=4, damage1=1, lost2="on")
    before = visitor.screen.card
    visitor.press("Enter that race again")
    boxes = visitor.page.select("form input[type=number], form input[checked]")
    visitor.do("score", {box["name"]: box.get("value", "on") for box in boxes})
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
