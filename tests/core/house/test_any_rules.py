"""Random rules from each game's vocabulary, played by every bot."""

from random import Random

import pytest

from kitchen_core import Record, registry
from kitchen_core.house import editing, nobody_may, notation, when
from kitchen_core.house.wording import Wording
from kitchen_core.table import Table
from tests.core.house.random_rules import random_rule

GAMES = registry.games()
#: By game: the rule sets for each bot, and the moves after which a game is cut off.
SIZES = {"chain": (2, 350), "rally": (3, 400)}
USUAL_SIZE = 6, 400

each_game = pytest.mark.parametrize("spec", GAMES, ids=lambda spec: spec.id)


def vocabulary_of(spec):
    return spec.game.rules_type._vocabulary


@pytest.mark.parametrize(
    ("game_id", "bot"), [(spec.id, bot) for spec in GAMES for bot in spec.quick_bots]
)
def test_they_never_crash_or_hang_and_replay_exactly(game_id, bot):
    spec = registry.find(game_id)
    sets, most_moves = SIZES.get(game_id, USUAL_SIZE)
    for number in range(sets):
        chance = Random(f"{game_id} {bot} {number}")
        own = [random_rule(vocabulary_of(spec), chance) for _ in range(chance.choice([2, 4, 8]))]
        rules = spec.rules_of(chance.choice(spec.chapters)).but(house_rules=own)
        game = spec.game(rules, chance.choice(spec.player_counts(rules)), number)
        table = Table(game, [spec.bot(bot)] * game.players)
        table.move_limit = most_moves
        table.play_out()
        assert game.over or len(game.history) >= most_moves, own
        again = Record.from_json(Record.of(game).to_json()).replay()
        assert (again.events, again.ending) == (game.events, game.ending), own
        assert (again.scores(), again.winners()) == (game.scores(), game.winners()), own
        assert all(game.narrate(event) for event in game.events if event.kind.startswith("house_"))


@each_game
def test_a_rule_is_the_same_as_text_as_python_and_as_a_link(spec):
    chance, kind = Random(spec.id), spec.game.rules_type
    for _ in range(150):
        rule = random_rule(vocabulary_of(spec), chance).called(
            chance.choice(["", 'A "b", called ç'])
        )
        assert notation.read(str(rule)) == rule
        assert eval(repr(rule), {"when": when, "nobody_may": nobody_may}) == rule
        rules = kind(house_rules=[rule])
        assert kind.parse(rules.settings()) == rules
        assert "_" not in rules.house_book()["house1"].text


@each_game
@pytest.mark.parametrize("ending", ["when soon if round >= 1", "when soon if round >= 2"])
def test_a_game_that_a_rule_cuts_short_can_still_be_measured_and_debriefed(spec, ending):
    winner = "team" if spec.game.cooperative else "everyone"
    rules = spec.rules_of(spec.chapters[-1]).but(house_rules=f"{ending} then {winner} wins")
    game = spec.game(rules, spec.player_counts(rules)[0], 1)
    Table(game, [spec.bot(spec.lab_bot)] * game.players).play_out()
    assert (list(game.winners()), list(game.to_act())) == (list(range(game.players)), [])
    assert "House rule 1" in game.ending and not game.running
    assert spec.debrief(game, 0) is not None
    assert {name: each.measure(game) for name, each in spec.metrics.items()}
    assert {name: each.count(game) for name, each in spec.tallies.items()}


@each_game
def test_every_example_can_be_built_from_the_menus(spec):
    vocabulary = vocabulary_of(spec)
    for wanted in vocabulary.examples.values():
        blanks = [("opening", 0, editing.opening_of(wanted)), ("subject", 0, wanted.subject)]
        blanks += [("every", 0, wanted.every)] * bool(wanted.every)
        for at, each in enumerate(wanted.conditions):
            blanks += [("add_if", 0, "")] * (wanted.subject != "soon")
            blanks += [(blank, at, value) for blank, value in each._asdict().items()]
        for at, each in enumerate(wanted.outcomes):
            blanks += [("action", at, f"{each.does} {each.stock}"), ("who", at, each.who)]
            blanks += [("amount", at, each.amount), ("to", at, each.to)]
        rule = editing.first_rule(vocabulary)
        for blank, at, value in (each for each in blanks if each[2] is not None):
            rule = editing.filled(vocabulary, rule, blank, at, str(value))
        assert rule == wanted.called("")


@each_game
def test_every_word_of_a_vocabulary_has_its_wording_and_its_printed_rule(spec):
    vocabulary, worded = vocabulary_of(spec), spec.words.get("house")
    occasions = [*vocabulary.moments.values(), *vocabulary.deeds.values()]
    details = {name for each in occasions for name in each.details}
    assert (details | vocabulary.quantities.keys()) - worded["quantities"].keys() <= {"round"}
    for kind in "moments", "deeds", "pointers", "effects", "examples":
        assert getattr(vocabulary, kind).keys() <= worded.get(kind, {}).keys()
    for kind in "moments", "deeds":
        with_a_card = {name for name, each in getattr(vocabulary, kind).items() if each.card}
        assert with_a_card == worded.get(f"card_{kind}", {}).keys()
    entries = [*occasions, *vocabulary.quantities.values(), *vocabulary.effects.values()]
    assert {each.rule for each in entries} - {""} <= spec.words.rule_chapters.keys()


@pytest.mark.parametrize(
    ("game", "rule", "sentence"),
    [
        (
            "booth",
            "when round if coins lowest and die >= 4 then player gains 2 coins per red",
            "When a round starts, for each player, if they have the fewest coins and an extra die "
            "shows at least 4, that player gains 2 coins for each red Product that they have.",
        ),
        (
            "street",
            "when draw every 2 then player gains 1 cards and others loses 1 points",
            "Every 2nd time that a player draws from the deck, counted for each player, that "
            "player draws 1 card and the other player loses 1 point.",
        ),
        ("chain", "nobody may hire", "Nobody may hire."),
    ],
)
def test_a_rule_reads_back_in_plain_words(game, rule, sentence):
    vocabulary = vocabulary_of(registry.find(game))
    assert Wording(vocabulary).sentence(vocabulary.checked(rule)) == sentence


@pytest.mark.parametrize(
    ("game_id", "deed"),
    [(s.id, deed) for s in GAMES for deed in s.game.rules_type._vocabulary.deeds],
)
def test_the_bots_play_on_whatever_is_banned_outright(game_id, deed):
    spec = registry.find(game_id)
    rules = spec.rules_of(spec.chapters[-1]).but(house_rules=[f"nobody may {deed}"])
    game = spec.game(rules, 2, 1)
    table = Table(game, [spec.expert, spec.bot("novice")])
    table.move_limit = 200
    table.play_out()
    assert game.over or len(game.history) >= 200
