import json
from dataclasses import replace

import pytest

from kitchen_core import BadInput, registry
from kitchen_core.tutor import Finder, question_files
from kitchen_core.tutor.entries import Entries
from kitchen_core.words import Words
from kitchen_core.words.language import speaking
from kitchen_ui.cli import main
from tests.core.tutor.counting import SPEC, Rules
from tests.core.tutor.questions import (
    FRESH,
    SPANISH_TARGETS,
    TARGETS,
    TUNING,
    bare,
    marks,
    pooled,
    questions,
    unlike_the_index,
)

RUSH = registry.find("rush")
each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def in_scenario(number, players=None, **knobs):
    return Finder(RUSH, RUSH.game.rules_type(scenario=number, **knobs), players)


def best(game_id, question):
    return Finder(registry.find(game_id)).ask(question)[0].rule


def top(finder, question, count=3):
    return [answer.rule.id for answer in finder.ask(question)[:count]]


def fail_on_counts(failed, message):
    """With no traceback, which could show a fresh question."""
    if failed:
        pytest.fail(message, pytrace=False)


def hold_to_the_targets(got):
    got = got._asdict()
    fail_on_counts(
        any(
            not got[name] or sum(got[name]) < least * len(got[name])
            for name, least in TARGETS.items()
        ),
        "; ".join(f"{name}: {sum(each)} of {len(each)}" for name, each in got.items()),
    )


@each_game
def test_fresh_questions_are_answered_and_those_about_other_games_are_not(spec):
    hold_to_the_targets(marks(Finder(spec), questions(FRESH, spec.id)))


def test_the_targets_are_not_met_by_indexing_the_fresh_questions():
    asked = [(spec, questions(FRESH, spec.id)) for spec in registry.games()]
    unlike = [(spec, unlike_the_index(spec, each)) for spec, each in asked]
    left, every = (sum(len(each) for _, each in pairs) for pairs in (unlike, asked))
    # Short questions, such as "who goes first", are alike by chance.
    fail_on_counts(left < 0.75 * every, f"Only {left} of {every} are not in the index.")
    hold_to_the_targets(pooled(marks(Finder(spec), each) for spec, each in unlike))


def test_a_near_copy_is_noticed():
    indexed = question_files.read(RUSH.words.folder)["timers"][0]
    asked = [(f"{indexed.upper()}??", set()), ("how does the grit behave", set())]
    assert unlike_the_index(RUSH, asked) == asked[1:]


@each_game
def test_every_label_and_every_section_of_questions_names_an_entry(spec):
    entries = Entries(spec, None, None)
    sections = question_files.read(spec.words.folder).keys() - {question_files.ALIKE}
    assert sections <= {*entries.ids, *(f"kind.{card.kind}" for card in entries.cards.values())}
    assert sections >= {*entries.rule_ids}
    labels = [ids for folder in (TUNING, FRESH) for _, ids in questions(folder, spec.id)]
    strays = sum(not ids <= {*map(bare, entries.ids)} for ids in labels)
    fail_on_counts(strays, f"{strays} questions name an entry that does not exist.")


@each_game
def test_every_entry_is_found_by_its_title(spec):
    finder, entries = Finder(spec), Entries(spec, None, None)
    assert len(entries.cards) == len([*spec.lookups.cards(spec.rules_of(spec.chapters[0]))])
    for entry_id in [*entries.rule_ids, *entries.cards]:
        rule = finder.rule(entry_id).rule
        assert entry_id in top(finder, rule.title)
        assert {*rule.related} <= {*entries.rule_ids}


@pytest.mark.parametrize(
    ("game_id", "question", "entry_id", "fact"),
    [
        ("rush", "what is night owl", "card.night_owl", "30 seconds longer"),
        ("rush", "goal of mission 5", "card.mission_5", "24 coins and 21 reputation"),
        ("rush", "pizza margherita", "card.pizza_margherita", "1 cheese and 2 bread"),
        ("rush", "could five of us play", "setup.players", "2 to 4 players"),
        ("booth", "whats the price of the bus stop", "card.bus_stop", "22 coins"),
        ("booth", "fresh juice", "card.fresh_juice", "a rival rolls 9–10"),
        ("booth", "who is first to go", "setup.first", "kiosk"),
        ("street", "what is night owl", "card.night_owl", "evening rush"),
        ("rally", "soap spill?", "card.soap_spill", "through cupboards"),
        ("chain", "whats a pizza chef", "card.pizza_chef", "8 pizzas"),
        ("chain", "first beer sold", "card.first_beer_sold", "pay a salary with one item"),
        ("chain", "reserve card 3", "card.reserve_card_3", "$300"),
        ("chain", "how many map tiles for 6 players", "setup.map", "4 by 6"),
    ],
)
def test_a_card_or_a_step_gives_the_fact_itself(game_id, question, entry_id, fact):
    found = {a.rule.id: a.rule.text for a in Finder(registry.find(game_id)).ask(question)[:2]}
    assert fact in found[entry_id]


def test_only_invented_cards_are_marked_as_the_kits_own():
    assert [best("rally", name).own for name in ("soap spill", "oil slick")] == [False, True]
    assert (best("rush", "night owl").own, best("chain", "guru").own) == (True, False)


def test_cards_follow_the_tables_own_numbers():
    chain = registry.find("chain")
    finder = Finder(chain, chain.game.rules_type(salary=7))
    assert "Salary: $7." in finder.rule("card.guru").rule.text
    assert finder.rule("card.barista").when == "later"


@pytest.mark.parametrize(
    ("finder", "question", "told"),
    [
        (
            Finder(RUSH),
            "how long does a shift go on",
            "4:30 (Scenario 2–8, Mission 1–5, Events: 4:00;",
        ),
        (
            in_scenario(4),
            "how long does a shift go on",
            "4:00 (Scenario 1: 4:30; Family time: 5:00)",
        ),
        (in_scenario(4, family=True), "how long does a shift go on", "lasts 5:00"),
        (in_scenario(4), "how long does a shift go on in the first scenario", "lasts 4:30 ("),
    ],
)
def test_a_number_that_varies_is_given_for_this_table_first(finder, question, told):
    assert told in {a.rule.id: a.rule.text for a in finder.ask(question)}["shift_end"]


@pytest.mark.parametrize(
    ("finder", "question", "told"),
    [
        (
            in_scenario(4, 3),
            "our goal",
            "Scenario 4, 3 players: You need at least 35 coins.",
        ),
        (in_scenario(4, 3), "goal for four players", "4 players: You need at least 48 coins."),
        (
            in_scenario(4, 3),
            "goal in scenario 3",
            "Scenario 3, 3 players: You need at least 25 coins.",
        ),
        (
            Finder(RUSH),
            "challenge goal, level 4, 4 players",
            "mode, 4 players: You need at least 64",
        ),
        (
            Finder(RUSH),
            "goal for 9 players in scenario 3",
            "2 players: You need at least 16 coins (3 players: 25 coins; 4 players: 32 coins).",
        ),
    ],
)
def test_a_step_is_given_for_the_table_or_for_what_the_question_names(finder, question, told):
    answer = finder.ask(question)[0]
    assert told in answer.rule.text
    assert any(line.startswith("Scenario 2, ") for line in answer.otherwise)


def test_a_note_on_one_deal_is_left_out():
    assert Finder(registry.find("rally")).rule("setup.draw").rule.details == ()


def test_a_game_with_no_question_file_is_searched_by_its_text_and_its_also():
    words = Words("""
        rules.adding = { title = "Adding", text = "Add up.", chapter = "a", also = "plus robber" }
        rules.turns = { title = "Turns", text = "Take turns.", chapter = "a" }
        game.title = "Counting"
    """)
    finder = Finder(replace(SPEC, game=type("Mine", (SPEC.game,), {"words": words})))
    assert top(finder, "what does the robber do") == ["adding"]
    assert top(finder, "how do trrns go") == ["turns"]
    assert finder.ask("quantum zebra") == []


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can i add salt after cooking", "spices"),
        ("can I put carrots on after cooking", "ingredients"),
        ("how do I make a customer leave", "throwing_out"),
        ("cant pay wages", "salary"),
        ("SALLARY", "salary"),
        ("reputa", "reputation"),
        ("latepayment", "late_payment"),
    ],
)
def test_everyday_words_typos_and_half_typed_words_are_understood(question, rule):
    assert top(in_scenario(5), question, 1) == [rule]


@pytest.mark.parametrize(
    "question",
    [
        "",
        "?!",
        "what is the",
        "quantum zebra",
        "☃" * 9999,
        "\0",
        "coins in catan",
        "who rolls the penalty die",
    ],
)
def test_nothing_is_offered_when_nothing_fits(question):
    assert in_scenario(8).ask(question) == []


def test_rules_that_are_not_in_play_are_marked_and_keep_their_own_numbers():
    marked = {a.rule.id: (a.when, a.rule.text) for a in Finder(SPEC, Rules(level=2)).rulebook}
    assert marked["middle"] == ("now", "This is level 2.")
    assert marked["top"] == ("later", "This is level 3.")
    assert Finder(SPEC, Rules(level=3)).rule("middle").when == "elsewhere"


def test_the_ruling_that_answers_a_question_is_picked_out():
    best = in_scenario(2).ask("is the deck shuffled again when it runs out")[0]
    assert (best.rule.id, "not shuffled again" in best.reading) == ("seat", True)


def test_an_unknown_rule_is_bad_input():
    with pytest.raises(BadInput, match="Did you mean salary"):
        in_scenario(1).rule("salery")


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["rules", *arguments])
    return stop.value.code, *capsys.readouterr()


def test_the_command_lists_all_rules_or_the_best_answers(capsys):
    every = json.loads(run(capsys, "rush", "--json")[1])
    assert [rule["id"] for rule in every] == list(RUSH.words.get("rules"))
    best = json.loads(run(capsys, "rush", "wash", "plates", "--json")[1])[0]
    assert (best["id"], "sink" in best["text"]) == ("washing", True)
    assert json.loads(run(capsys, "rush", "zebra", "--json")[1]) == []


def test_the_command_marks_later_rules_and_our_readings(capsys):
    _, printed, _ = run(capsys, "rush", "salary", "--set", "scenario=2")
    assert "Comes later: Scenario 5" in printed
    assert "The rulebook is silent" in printed


def test_the_command_refuses_an_unknown_game(capsys):
    code, _, complaint = run(capsys, "chess")
    assert (code, "no game 'chess'" in complaint) == (2, True)


@each_game
def test_fresh_spanish_questions_have_their_answer_in_the_first_three(spec):
    with speaking("es"):
        got = marks(Finder(spec), unlike_the_index(spec, questions(FRESH / "es", spec.id)))
        sections = question_files.read(spec.words.folder).keys() - {question_files.ALIKE}
    for name, least in SPANISH_TARGETS.items():
        each = getattr(got, name)
        fail_on_counts(
            not each or sum(each) < least * len(each), f"{name}: {sum(each)} of {len(each)}"
        )
    assert sections <= question_files.read(spec.words.folder).keys() | {
        *Entries(spec, None, None).ids
    }


def test_a_spanish_question_names_its_scenario_and_a_card_keeps_its_id():
    with speaking("es"):
        goal = Finder(RUSH).ask("cual es el objetivo del tercer escenario con 4 jugadores")[0].rule
        milk = best("booth", "que hace la leche")
    assert goal.text.startswith("Escenario 3, 4 jugadores")
    assert (milk.id, milk.title) == ("card.milk", "Leche")
