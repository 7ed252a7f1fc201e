import pytest

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.rally import Game, Rules
from kitchen_core.rally.spec import SPEC
from kitchen_core.rally.teaching.positions import position
from kitchen_core.table import Table

# The safe way round costs 4 s more than the obstacle.
GAMBLE = "tA t! t tB t tC / f g m t t t / f g m t t t"
SAFE, SHORTCUT = "A DRRURRR", "A RRRRR"


def win_share(bot, rival, rules, deals=6):
    wins = 0
    for seed in range(deals):
        for seat, names in enumerate([(bot, rival), (rival, bot)]):
            game = Game(rules, 2, seed)
            Table(game, [SPEC.bots[name] for name in names]).play_out()
            wins += (seat in game.winners()) / max(1, len(game.winners()))
    return wins / (2 * deals)


@pytest.mark.parametrize(("bot", "rival"), [("expert", "novice"), ("novice", "random")])
def test_the_better_bot_wins_most_championships(bot, rival):
    shares = [win_share(bot, rival, Rules(map=number)) for number in range(1, 7)]
    assert sum(shares) / len(shares) >= 0.65


def finished_by(bot, game):
    Table(game, [SPEC.bots[bot], None]).run_until(game.clock + 120_000)
    return game.results[-1].runs[0]


@pytest.mark.parametrize(
    ("first_race", "rolls"), [((SAFE, SHORTCUT), 1), ((SHORTCUT, SAFE), 0)], ids=["behind", "ahead"]
)
def test_in_the_last_race_the_expert_gambles_only_when_behind(first_race, rolls):
    earlier = [first_race, (SAFE, SAFE), (SAFE, SAFE)]
    game = position(GAMBLE, earlier=earlier, rival=SAFE, damage=6, red_box_seconds=15)
    assert finished_by("expert", game).route.rolls == rolls


def test_the_expert_spends_plain_boxes_but_will_not_risk_retiring():
    assert finished_by("expert", position(GAMBLE, rival=SAFE)).route.rolls == 1
    worn = position(GAMBLE, rival=SAFE, damage=11, rival_damage=11)
    assert finished_by("expert", worn).route.rolls == 0


@pytest.mark.parametrize("line", ["A D", "A D(RD)R", "A DRRURRRD", "B DD"])
def test_a_bot_mends_and_completes_any_line_that_it_is_handed(line):
    assert finished_by("expert", position(GAMBLE, line=line)).fault is None


def test_hurried_bots_slip_but_the_coach_never_does():
    class Clumsy(SPEC.bots["expert"]):
        slip = 1.0

    timed, coached = Game(seed=1), Game(seed=1)
    Table(timed, [Clumsy, Clumsy]).run_until(170_000)
    assert all(run.fault for run in timed.results[0].runs)
    while coached.karts[0].finished_at is None:
        coached.play(0, Clumsy(Stream(0, "coach")).choose(Turn(coached, 0)))
    assert coached.race.verdict(coached.karts[0].line) is None
