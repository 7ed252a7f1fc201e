import pytest

from kitchen_core import BadInput, booth, habits, registry
from kitchen_core.lab.habit_survey import Survey
from kitchen_core.lab.variants import variant
from kitchen_core.table import Table

BOOTH = registry.find("booth")


def turns_of(name, rules=None):
    """Each turn of the bot with this habit: the round, the legal moves and the one that it made."""
    seen, game = [], booth.Game(rules, seed=1)

    def note(bot, turn, move):
        if turn.seat == 0:
            seen.append((game.round, game.legal_moves(0), move))

    Table(game, [BOOTH.bot(name), BOOTH.expert], note).play_out()
    assert game.over
    return seen


def test_never_is_never_but_only_while_its_condition_holds():
    buys = [at for at, _, move in turns_of("never:buy@round>=4") if isinstance(move, booth.Buy)]
    assert buys and max(buys) < 4


def test_always_is_whenever_it_can():
    turns = turns_of("always:buy:Milk", booth.Rules(market_size=25))
    chances = [move for _, legal, move in turns if booth.Buy("Milk") in legal]
    assert len(chances) > 2 and set(chances) == {booth.Buy("Milk")}


def test_a_habit_gives_way_to_a_house_rule_that_leaves_no_other_move():
    made = [
        move for *_, move in turns_of("never:buy", booth.Rules(house_rules=["nobody may pass"]))
    ]
    assert any(isinstance(move, booth.Buy) for move in made)


@pytest.mark.parametrize(
    ("game", "name", "advice"),
    [
        ("booth", "never:buy", "Never buy a Product"),
        ("booth", "never:buy@round>=4", "From round 4 on, never buy a Product"),
        (
            "booth",
            "never:pass@coins>=3",
            "If you have at least 3 coins, never end a turn without buying",
        ),
        ("booth", "always:buy:Ice%20Pops", "Whenever you can buy a Product, choose Ice Pops"),
        (
            "booth",
            "never:buy&always:upgrade",
            "Never buy a Product, and buy an Upgrade whenever you can",
        ),
        ("chain", "never:hire:waitress", "Never choose Waitress when you hire"),
        (
            "rally",
            "never:finish@seconds>=9",
            "If your championship time is at least 9 seconds, never finish, or give up",
        ),
    ],
)
def test_a_habit_reads_as_advice(game, name, advice):
    kind = registry.find(game).game
    assert habits.advice(kind, habits.read(kind, name)) == advice
    assert habits.named(habits.read(kind, name)) == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("never:", "not a habit"),
        ("never:fly", "fly"),
        ("never:pass:Milk", "not a habit"),
        ("never:buy@luck>=2", "luck"),
        ("never:buy@upgrades>=99", "99"),
        ("never:buy&never:pass&never:swap", "not a habit"),
    ],
)
def test_a_bad_habit_is_refused_by_its_cause(name, cause):
    with pytest.raises(BadInput, match=cause):
        BOOTH.bot(name)


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_plain_habit_that_a_survey_offers_can_be_said_and_played(spec):
    rules = spec.rules_of(spec.chapters[0])
    survey = Survey(variant(rules))
    list(survey.watch(spec.bot("novice"), 2))
    plain = survey.plain()
    narrowed = [each for habit in plain for each in survey.narrowed(habit)]
    assert plain and narrowed
    for habit in [*plain, *survey.by_card(), *narrowed]:
        assert " they " not in f" {spec.bot(habit.name).__doc__} "
    for habit in plain:
        table = Table(spec.game(rules, 2, 1), [spec.bot(habit.name), spec.bot("novice")])
        table.move_limit = 40
        table.play_out()
        assert table.game.history
