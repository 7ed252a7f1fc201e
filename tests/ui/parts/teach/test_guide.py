"""The guide, on whole games played by a learner who errs."""

import re

import pytest

from kitchen_core import Turn, registry, rush
from kitchen_core.tutor import Progress
from kitchen_core.tutor.guide import Guide, Help, Tip
from kitchen_core.tutor.syllabus import lesson, next_to_play
from tests.ui.parts.teach.erring import first_game

GAMES = registry.games()
RUSH = registry.find("rush")
DEALS, AT_A_TIME = 200, 50
#: A game of Food Chain takes as long as all the others, so only the benchmark plays its 200.
BATCHES = [
    (spec, first)
    for spec in GAMES
    for first in range(0, AT_A_TIME if spec.id == "chain" else DEALS, AT_A_TIME)
]
#: What a first game for two need not bring up: an option of the set-up, a rule for three players,
#: cards that stay in the deck or out of reach, and a limit or a career that nobody reaches.
MAY_WAIT = {
    "rush": set(),
    "booth": {"kids", "creditors", "purple", "one_purple", "swap", "ice_cubes", "combos", "short"}
    | {"red", "order", "copies", "extra_income"},
    "street": {"hand_limit", "rivals", "reserve", "coupon"},
    "rally": {"red_boxes", "retire", "tie", "order", "retrace", "lost"},
    "chain": {"houses", "restaurants", "drinks", "train", "cook"},
}

each_game = pytest.mark.parametrize("spec", GAMES, ids=lambda spec: spec.id)


def games_on_the_path(spec):
    chapter = spec.chapters[0]
    while chapter:
        yield chapter
        chapter = next_to_play(spec, chapter)


@pytest.mark.parametrize(("spec", "first"), BATCHES, ids=lambda each: getattr(each, "id", each))
def test_a_learner_who_errs_is_told_every_rule_and_is_never_stuck(spec, first):
    chapter = spec.chapters[0]
    topics = {each.id for each in spec.topics_with(chapter)}
    wanted = {r.id for r in spec.words.rulebook(spec.rules_of(chapter)) if r.chapter in topics}
    errors = 0
    for seed in range(first, first + AT_A_TIME):
        evening = first_game(spec, chapter, seed)
        assert wanted <= {*evening.told, *evening.at_the_end}, seed
        assert set(evening.at_the_end) <= MAY_WAIT[spec.id], seed
        errors += evening.errors
    assert errors > AT_A_TIME


@each_game
def test_every_later_chapter_can_be_learnt_in_its_game(spec):
    # Food Chain's games are long, and its modules' cues are all alike.
    later = list(games_on_the_path(spec))[1 : 4 if spec.id == "chain" else None]
    for seed, chapter in enumerate(later):
        evening = first_game(spec, chapter, seed)
        own = {rule.id for rule in lesson(spec, spec.rules_of(chapter))}
        assert own & set(evening.told), chapter.id


@each_game
def test_every_rule_has_a_sentence_and_is_in_some_games_lesson(spec):
    taught = set()
    for chapter in games_on_the_path(spec):
        rules = spec.rules_of(chapter)
        for rule in lesson(spec, rules):
            brief = spec.words.say(f"briefs.{rule.id}", rules=rules)
            assert len(brief.split()) <= 25, brief
            assert len(re.findall(r"[.!?](?: |$)", brief)) == 1, brief
            taught.add(rule.id)
    assert taught == set(spec.words.get("rules"))
    assert {cue.rule for cue in spec.cues} <= taught


def test_a_later_scenario_stops_only_for_what_is_new():
    progress = Progress()
    for rule in "seat", "timers", "order", "ingredients", "cook", "shift_end":
        progress.note_level(RUSH, rule, 1)
    evening = first_game(RUSH, RUSH.chapter("2"), 1, progress=progress)
    assert sorted(evening.told) == ["larger_plates", "multitasking", "spices"]


def test_someone_who_starts_in_a_later_scenario_is_told_the_earlier_rules_too():
    assert {"order", "cook", "spices"} <= set(first_game(RUSH, RUSH.chapter("3"), 1).told)


def test_help_fades_with_each_right_move_and_comes_back_after_a_slip_or_on_asking():
    game, order = rush.Game(rush.Rules(scenario=2)), rush.TakeOrder(0)
    guide, turn = Guide(RUSH, game.rules, {}), Turn(game, 0)
    assert guide.look(game, 0, order) == Tip("order", leads_to_move=True)
    given = []
    for _ in range(3):
        given.append(guide.help_with(turn, order))
        guide.note_move(turn, order)
    assert given == [Help.POINTING, Help.WORDS, Help.NONE]
    guide.note_slip("order")
    assert guide.help_with(turn, order) is Help.POINTING
    guide.note_move(turn, order)
    guide.note_asking(turn, order)
    assert guide.help_with(turn, order) is Help.POINTING
    guide.note_move(turn, order)
    assert guide.help_with(turn, order) is Help.WORDS


def test_a_move_that_glowed_masters_nothing():
    game, order = rush.Game(), rush.TakeOrder(0)
    guide = Guide(RUSH, game.rules, {"order": 1, "timers": 1})
    for _ in range(3):
        guide.note_move(Turn(game, 0), order, pointed=True)
    assert guide.levels == {"order": 2, "timers": 2}


def test_the_first_scenarios_rules_come_first_for_someone_who_starts_in_the_fifth():
    assert first_game(RUSH, RUSH.chapter("5"), 1).told[0] in ("seat", "order")


def test_what_a_route_costs_is_told_before_the_first_line():
    rally = registry.find("rally")
    told = first_game(rally, rally.chapters[0], 1).told
    assert {"changes", "obstacles", "cupboards"} <= set(told[: told.index("route")])
