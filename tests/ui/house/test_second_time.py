"""Rules that are not finished yet, on a reload, in a second tab and after a restart."""

from urllib.parse import urlencode

import pytest

from kitchen_core import booth, registry, rush
from kitchen_core.formats import card_files
from kitchen_core.formats.rule_sets import rules_to_json
from kitchen_ui.page.things import backup
from tests.ui.curriculum.pairs import designer
from tests.ui.hosts.classroom.forms import Class, now
from tests.ui.house.test_builder import PIGGY, reads
from tests.ui.visitor import Visitor

DECK = card_files.deck_of(registry.find("booth"))


def twin(visitor):
    return Visitor(urlencode(visitor.address), visitor.storage)


def typed(visitor):
    form = visitor.page.select_one("[role=dialog] form")
    menus = {m["name"]: m.select_one("[selected]")["value"] for m in form.select("select[name]")}
    return {box["name"]: box["value"] for box in form.select("input[name]")} | menus


def save(visitor):
    visitor.do("keep", 0, typed(visitor))


def editing(link="game=booth&tab=cards"):
    """Somebody who has begun a rule on the Milk, and raised its cost to 7."""
    student = Visitor(link)
    student.press("Milk")
    student.do("cell", [card.name for card in DECK.cards()].index("Milk"), "cost", "7")
    student.press("Give it a house rule")
    return student


def milk(rules):
    return next(card for card in rules.cards if card.name == "Milk")


def link_of(visitor):
    visitor.do("drawer", "Share")
    return visitor.page.select_one("[role=dialog] [data-copy]")["data-copy"]


@pytest.fixture
def form(tmp_path):
    form = Class(tmp_path)
    form.teacher.do("choose", "kind", "alone")
    return form


def test_a_card_that_is_not_saved_yet_outlasts_a_reload():
    student = editing()
    sentence = reads(student)
    student.reload()
    assert (reads(student), typed(student)["cost"]) == (sentence, "7")
    assert "unsaved" not in link_of(twin(student))
    save(student)
    student.reload()
    assert not student.page.select("[role=dialog]")
    saved = milk(student.session.visit.place.rules)
    assert saved.cost == 7 and saved.house_rule


@pytest.mark.parametrize("away", [("edit", 3), ("use", ""), ("undo",)])
def test_an_unsaved_card_is_not_dropped_for_something_else(away):
    student = editing()
    student.do(*away)
    assert "Keep this card" in student.notices[-1] and typed(student)["cost"] == "7"


def test_a_card_that_another_tab_has_changed_says_that_it_will_be_a_new_one():
    save(student := editing())
    student.press("Edit Milk")
    other = twin(student)
    other.do("keep", 1, typed(other) | {"cost": "5"})
    assert "Another tab" not in student.text
    student.catch_up()
    assert "Another tab has changed or removed this card" in student.text


def test_a_cancelled_card_stays_cancelled():
    student = editing()
    student.press("Cancel")
    student.reload()
    assert not student.page.select("[role=dialog]") and student.things() == []


def test_an_unsaved_card_finds_its_place_after_another_tab_removes_one_before_it():
    student = Visitor("game=street&tab=cards")
    names = [card.name for card in student.screen.cards]
    student.do("edit", 0)
    student.do("remove", 0)
    other = twin(student)
    student.do("edit", 2)
    student.do("cell", 2, "name", "Mine")
    other.do("edit", 1)
    other.do("remove", 1)
    student.reload()
    save(student)
    assert [card.name for card in student.screen.cards] == [names[1], "Mine", *names[4:]]


@pytest.mark.parametrize(
    ("old", "new"), [("when", "whenever"), ('"index": ', '"index": -1'), ("}}", "")]
)
def test_a_damaged_unsaved_card_is_reported_and_the_deck_still_opens(old, new):
    student = editing()
    student.address["_unsaved"] = student.address["_unsaved"].replace(old, new)
    student.reload()
    assert len(student.notices) == 1 and student.page.select(".faces")
    assert "_unsaved" not in student.address


def test_lesson_twelves_rule_outlasts_a_reload_and_follows_a_second_tab():
    pair = designer()
    pair.do("rule_game", "booth")
    pair.press("Piggy bank")
    pair.reload()
    assert reads(pair) == PIGGY
    twin(pair).do("blank", 0, "amount", 0, "9")
    pair.catch_up()
    assert reads(pair) == PIGGY.replace("15", "9")


def test_a_task_that_is_not_given_yet_outlasts_a_reload_and_a_restart(form):
    for choice in ("game", "booth"), ("players", "3"), ("seed", "12"):
        form.teacher.do("choose", *choice)
    form.teacher.press("Piggy bank")
    form.teacher.do("choose", "game", "street")
    form.teacher.reload()
    form = form.restarted()
    form.join("Mo")
    form.give(game="booth")
    game = form.room.tables.all[0].match.game
    assert (game.players, game.seed, game.rules.house1_then) == (3, 12, 15)


def test_a_teachers_two_tabs_prepare_one_task(form):
    form.teacher.do("choose", "game", "booth")
    other = Visitor(build=form.teacher._build)
    form.teacher.press("Piggy bank")
    assert PIGGY in now(other)
    other.do("blank", 0, "amount", 0, "9")
    assert PIGGY.replace("15", "9") in now(form.teacher)


def test_a_tap_stays_with_the_game_that_its_own_tab_shows(form):
    form.teacher.press("Loyalty card")
    other = Visitor(build=form.teacher._build)
    other.do("choose", "game", "booth")
    other.press("Piggy bank")
    form.teacher.do("blank", 0, "name", 0, "Half")
    names = {game: each.rules.house_rules[0].name for game, each in form.room.plan.places.items()}
    assert names == {"rush": "Half", "booth": "Piggy bank"}


def test_the_next_class_gets_none_of_a_deleted_ones_rules(form):
    form.teacher.press("Loyalty card")
    for label in "Classes", "Delete Class 1", "Yes, delete", "Today":
        form.teacher.press(label)
    assert form.restarted().room.plan.places == {}


def test_a_damaged_unsent_task_costs_only_itself(form):
    form.join("Mo")
    form.room.store.set({"plan": {"choices": {"game": "chess"}, "tables": {}}})
    form.room.store.flush()
    teacher = form.restarted().teacher
    assert "could not be read" in teacher.text and "chess" in teacher.text and "Mo" in teacher.text
    teacher.do("choose", "lesson", "2")
    assert "could not be read" not in teacher.text


def hand_over_link(student, teacher):
    teacher.do("take_link", {"link": link_of(student)})


def hand_over_rule_set(student, teacher):
    text = rules_to_json(student.session.visit.place.rules)
    teacher.upload("take_file", "Ours.JSON", text.encode())


def hand_over_thing(student, teacher):
    teacher.upload("take_file", "ours.json", backup.to_json(student.things("deck")).encode())


@pytest.mark.parametrize("hand_over", [hand_over_link, hand_over_rule_set, hand_over_thing])
def test_a_students_knobs_and_cards_reach_the_classs_tables(form, hand_over):
    student = editing("game=booth&tab=cards&starting_coins=9")
    save(student)
    theirs = student.session.visit.place.rules
    (rule,) = theirs.house_book().values()
    hand_over(student, form.teacher)
    assert rule.text in form.teacher.text
    form = form.restarted()
    mo = form.join("Mo")
    form.give()
    assert rule.text in now(mo)
    mo.do("show_rule", rule.id)
    assert rule.text in mo.page.select_one("[role=dialog]").text
    form = form.restarted()
    assert form.room.store._db.execute("PRAGMA user_version").fetchone() == (2,)
    form.join("Late")
    assert [table.match.game.rules for table in form.room.tables.all] == [theirs] * 2
    assert (theirs.starting_coins, milk(theirs).cost) == (9, 7)


@pytest.mark.parametrize("by", ["link", "file"])
def test_a_pairs_rule_from_lesson_twelve_reaches_the_class(form, by):
    pair = designer()
    pair.do("rule_game", "booth")
    pair.press("Piggy bank")
    pair.press("Save as a file")
    if by == "link":
        form.teacher.do("take_link", {"link": pair.page.select_one("[data-copy]")["data-copy"]})
    else:
        form.teacher.upload("take_file", *pair.downloads.popitem())
    form.give()
    assert PIGGY in now(form.join("Mo"))


def test_a_table_of_cards_joins_the_teachers_rules_and_can_be_put_back(form):
    form.teacher.do("take_link", {"link": "?game=booth&house1=piggy_bank&starting_coins=9"})
    form.teacher.upload("take_file", "ours.csv", card_files.card_file(DECK, DECK.cards(), "csv"))
    rules = form.room.plan.place.rules
    assert (rules.starting_coins, rules.house1_then, rules.cards) == (9, 15, DECK.cards())
    form.teacher.press("Put these back as printed")
    assert form.room.plan.place.rules == booth.Rules(house_rules="piggy_bank")


def test_a_students_changes_go_along_to_another_scenario(form):
    link = "?game=rush&scenario=2&timer_seconds=20&house1=two_hands"
    form.teacher.do("take_link", {"link": link})
    form.give(chapter="4")
    rules = form.room.task.place.rules
    assert (rules.scenario, rules.timer_seconds, rules.house1_if) == (4, 20, 2)


def test_a_students_options_are_named_go_along_and_can_be_put_back(form):
    form.teacher.do("take_link", {"link": "?game=rush&scenario=5&goal=challenge&family=true"})
    knobs = rush.Rules.knobs()
    for label in knobs["goal"].label_of("challenge"), knobs["family"].label:
        assert label in form.teacher.page.select_one(".chooser .note").text
    form.give(chapter="4")
    assert form.room.task.place.rules == rush.Rules(scenario=4, goal="challenge", family=True)
    form.teacher.press("Put these back as printed")
    assert form.room.plan.place.rules == rush.Rules(scenario=4)


def test_the_form_says_when_cards_are_for_another_game_or_part(form):
    form.teacher.upload("take_file", "ours.csv", card_files.card_file(DECK, DECK.cards(), "csv"))
    assert "as cards for Kitchen Rush" in form.teacher.notices[-1]
    soups = [rush.PatronCard("Soup", "friend", "medium", ("meat",))] * 8
    form.teacher.upload("take_file", "r.json.txt", rules_to_json(rush.Rules(cards=soups)).encode())
    assert not form.teacher.page.select(".chooser .bad")
    form.teacher.do("choose", "chapter", "8")
    assert "Scenario 8" in form.teacher.page.select_one(".chooser .bad").text


def test_the_export_says_which_rules_a_game_was_played_with(form):
    form.join("Mo")
    form.teacher.do("take_link", {"link": "?game=booth&house1=piggy_bank&starting_coins=9"})
    form.give()
    form.teacher.press("Save as CSV")
    exported = form.teacher.downloads["class.csv"].decode()
    assert PIGGY in exported and "Starting coins: 9" in exported


@pytest.mark.parametrize(
    ("action", "said"),
    [
        (("take_link", {"link": "hello"}), "names no game"),
        (("take_link", {"link": "?game=booth"}), "only the printed rules"),
        (("take_link", {"link": "?game=booth&deck=ab12"}), "own cards"),
        (("take_link", {"link": "?game=booth&deck=ab12&_with=eNq"}), "cut"),
        (("choose", "players", "9"), "number of seats"),
    ],
)
def test_a_refusal_leaves_the_unsent_task_as_it_was(form, action, said):
    form.teacher.press("Only two hands")
    before = form.room.plan
    form.teacher.do(*action)
    assert said in form.teacher.notices[-1] and form.room.plan == before
