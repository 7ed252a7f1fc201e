"""Results and rule sets as things: reloads, second tabs and My things."""

from urllib.parse import urlencode

import pytest

from kitchen_core.formats.rule_sets import rules_from_json
from kitchen_core.lab import stored_totals
from kitchen_core.lab.stored_results import result_from_json
from kitchen_ui.page.place import Place
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import LAB, RULES
from kitchen_ui.parts.tinker import view
from kitchen_ui.parts.tinker.screen import TinkerScreen
from kitchen_ui.parts.tinker.thumbnail import picture
from tests.core.lab import toy
from tests.ui.tinker.test_screen import LINK, finish, run, with_own_cards
from tests.ui.visitor import Visitor


def opened(visitor, thing, **options):
    return Visitor(urlencode(ways.at(thing)), visitor.storage, **options)


def rule_sets(visitor):
    return [rules_from_json(thing.body) for thing in visitor.things(RULES)]


@pytest.mark.parametrize("kind", ["compare", "sweep", "tune", "health"])
def test_a_result_is_the_same_after_a_reload_in_a_second_tab_and_from_my_things(kind):
    visitor = Visitor(f"{LINK}&bonus=1&_kind={kind}&_target=50")
    run(visitor)
    before = visitor.page.select_one(".tinker")
    visitor.reload()
    bare = Visitor("game=toy&tab=tinker&bonus=1", visitor.storage)
    listed = Visitor("tab=things", visitor.storage)
    listed.press("Open")
    for each in (visitor, bare, listed):
        assert each.page.select_one(".tinker") == before
        assert each.wake_in is None
    assert len(visitor.things()) == 1


def test_each_run_is_a_thing_and_opens_with_its_own_knobs_and_guess():
    visitor = Visitor(LINK + "&bonus=1")
    visitor.do("guess", {"way": "1", "amount": "10"})
    first = run(visitor)
    visitor.do("turn", "bonus", "2")
    run(visitor)
    newer, older = visitor.things(LAB)
    assert (newer.note, older.note) == tuple(f"Compare: bonus {n} · 40 games" for n in (2, 1))
    again = opened(visitor, older)
    assert first.sentence in again.text
    assert (again.screen.place.rules.bonus, again.screen.guess) == (1, 0.1)


def test_a_second_opinion_comes_back_beside_the_first():
    visitor = Visitor(LINK + "&safe=5&_measure=total")
    first = run(visitor)
    visitor.press("Try it with novice bots")
    second = finish(visitor)
    visitor.reload()
    assert first.sentence in visitor.text and second.sentence in visitor.text


def test_leaving_the_tab_stops_a_run_and_keeps_every_game_of_it(monkeypatch):
    monkeypatch.setattr(view, "STEP_SECONDS", 0)
    visitor = Visitor(LINK + "&bonus=1")
    visitor.do("run")
    while visitor.screen.view.experiment.played < 7:
        visitor.do("wake")
    assert "Stopped early" in Visitor(urlencode(visitor.address), dict(visitor.storage)).text
    visitor.press("Play these rules")
    (thing,) = visitor.things(LAB)
    assert thing.note == "Compare: bonus 1 · stopped after 7 games"
    visitor.press("Tinker")
    assert "partial result: 7 of 40 games" in visitor.text


def test_rows_that_were_not_stored_are_stated_and_can_be_played_again(monkeypatch):
    monkeypatch.setattr(stored_totals, "MOST_GAMES", 10)
    visitor = Visitor(LINK + "&bonus=1")
    whole = run(visitor).export("csv")
    visitor.reload()
    assert "a sample, 10 of the 40 games" in visitor.text
    visitor.press("Play the same deals again")
    finish(visitor)
    visitor.press("CSV")
    assert visitor.downloads == {"toy-compare.csv": whole}
    assert len(visitor.things(LAB)) == 1


def test_a_stored_question_is_held_to_the_hosts_cap():
    visitor = Visitor(LINK + "&bonus=1")
    run(visitor)
    capped = opened(visitor, visitor.things(LAB)[0], build=lambda visit: TinkerScreen(visit, 30))
    capped.press("Try it with novice bots")
    assert "longer than the 30 games" in capped.notices[-1]


def test_a_damaged_result_is_reported_and_left_alone():
    visitor = Visitor(LINK + "&bonus=1")
    run(visitor)
    visitor.damage(visitor.things(LAB)[0], '"planned": 40', '"planned": 4')
    visitor.reload()
    assert "do not add up" in visitor.notices[-1]
    run(visitor)
    assert ['"planned": 4,' in thing.body for thing in visitor.things(LAB)] == [False, True]


def test_a_guess_survives_a_reload_typed_or_locked():
    visitor = Visitor(LINK + "&bonus=1")
    visitor.do("guessing", "way", "-1")
    visitor.do("guessing", "amount", "12")
    visitor.reload()
    assert visitor.page.select_one("[name=amount]")["value"] == "12"
    assert visitor.page.select_one("[name=way] [selected]").text == "go down"
    visitor.do("guess", {"way": "-1", "amount": "12"})
    visitor.reload()
    assert run(visitor).guess == -0.12


def test_turns_edit_one_rule_set_through_reloads_and_runs_and_can_be_undone():
    visitor = Visitor(LINK)
    assert visitor.things() == []
    visitor.do("turn", "sides", "8")
    visitor.reload()
    visitor.do("turn", "bonus", "1")
    run(visitor)
    visitor.reload()
    visitor.do("turn", "bonus", "2")
    assert rule_sets(visitor) == [toy.Rules(sides=8, bonus=2)]
    assert visitor.things(RULES)[0].note == "Sides 8, bonus 2"
    visitor.press("Undo")
    assert rule_sets(visitor) == [visitor.screen.place.rules] == [toy.Rules(sides=8, bonus=1)]


def test_putting_all_back_keeps_the_rule_set_and_the_way_to_it():
    # These rules came by a link, so no turn has stored them.
    visitor = Visitor(LINK + "&sides=8")
    visitor.press("Put all back")
    visitor.reload()
    assert visitor.screen.place.rules == toy.Rules()
    other = Visitor(urlencode(visitor.address), visitor.storage)
    other.press("Back to your rule set")
    assert other.screen.place.rules.sides == 8
    visitor.do("turn", "bonus", "1")
    assert rule_sets(visitor) == [toy.Rules(bonus=1), toy.Rules(sides=8)]


def test_a_knob_turned_there_and_back_leaves_nothing_in_the_list():
    visitor = Visitor(LINK)
    for sides in ("7", "6", "5", "6"):
        visitor.do("turn", "sides", sides)
    assert (visitor.things(), len(visitor.storage)) == ([], 1)


def test_an_old_tab_catches_up_with_the_rule_set_and_undoes_no_turn():
    visitor = Visitor(LINK)
    visitor.do("turn", "sides", "8")
    other = opened(visitor, visitor.things(RULES)[0])
    other.do("turn", "bonus", "1")
    visitor.do("turn", "rounds", "2")
    other.reload()
    wanted = toy.Rules(sides=8, bonus=1, rounds=2)
    assert rule_sets(visitor) == [other.screen.place.rules] == [wanted]


def test_a_tab_that_shows_a_result_forks_the_rule_set_that_another_has_turned():
    visitor = Visitor(LINK)
    visitor.do("turn", "sides", "8")
    other = opened(visitor, visitor.things(RULES)[0])
    run(visitor)
    other.do("turn", "bonus", "1")
    visitor.do("turn", "rounds", "2")
    assert rule_sets(visitor) == [toy.Rules(sides=8, rounds=2), toy.Rules(sides=8, bonus=1)]


def test_a_rule_set_and_a_result_each_open_with_their_own_cards_alone():
    visitor, rules = with_own_cards()
    visitor.do("turn", "market_size", "8")
    visitor.do("ask", "games", "1")
    run(visitor)
    assert [thing.kind for thing in visitor.things()] == [LAB, RULES]
    for thing in visitor.things():
        alone = Visitor(urlencode(ways.at(thing)), {thing.key: visitor.storage[thing.key]})
        assert alone.screen.place.rules == rules.but(market_size=8)


def test_the_small_pictures_show_the_knob_and_the_two_sides():
    visitor = Visitor(LINK + "&_measure=total")
    visitor.do("turn", "bonus", "6")
    run(visitor)
    result, rules = visitor.things()
    place = Place.read(rules.address)
    assert "bonus 6" in [mark.get("text") for mark in picture(place, rules.body).marks]
    before, after = (m["h"] for m in picture(place, result.body).marks if m["kind"] == "box")
    old = result_from_json(result.body).sides()[0].value
    assert after / before == pytest.approx((old + 6) / old, rel=0.01)
