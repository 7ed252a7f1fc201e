"""`lab.env`: PettingZoo's contract, and the engine's rules seen through it."""

import pickle
import subprocess
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import cloudpickle
import numpy as np
import pytest

from kitchen_core import BadInput, IllegalMove, Move, Turn, booth, lab, registry, street
from kitchen_core.booth.rules.cards import Product
from kitchen_core.formats.replays import Record
from kitchen_core.street.rules.cards import Customer
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.table import Table
from tests.core.house.random_rules import random_rule

with warnings.catch_warnings():
    # It imports PettingZoo's own games, in a way that PettingZoo has deprecated.
    warnings.simplefilter("ignore", DeprecationWarning)
    from pettingzoo.test import api_test, render_test, seed_test

FIRST, SECOND = "player_0", "player_1"
each_game = pytest.mark.parametrize("game", ["booth", "street"])


def started(rules, seed=1, **options):
    env = lab.env(rules, **options)
    env.reset(seed=seed)
    return env


def act(env, *moves):
    for move in moves:
        env.step(env.moves(env.agent_selection).index(move))


def part(env, agent, name):
    return env.observe(agent)["observation"][env.layout[name]].tolist()


def allowed(env, agent):
    return {env.moves(agent)[n] for n in env.observe(agent)["action_mask"].nonzero()[0]}


def first_legal(seen):
    return seen["action_mask"].argmax()


def last_words(env):
    """Each agent's reward, termination and truncation, as a loop over the agents meets them."""
    told = {}
    for agent in env.agent_iter():
        told[agent] = env.last()[1:4]
        env.step(None)
    return told


@pytest.mark.filterwarnings(
    "error",
    # The last mask of a game is empty. Older releases also warn of any Dict space but their own.
    "ignore:Action mask numpy array is all zeros",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
)
@pytest.mark.parametrize(("game", "players"), [("booth", 2), ("booth", 5), ("street", 2)])
def test_pettingzoos_own_tests_pass(game, players):
    env = lab.env(game, players)
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    api_test(env, num_cycles=300)
    seed_test(lambda: lab.env(game, players=players), num_cycles=50)
    render_test(lambda render_mode: lab.env(game, players, render_mode=render_mode))


def random_table(game, chance):
    """Knobs at random, rich enough for the rare moves, and often a house rule."""
    spec = registry.find(game)
    rules, knobs = spec.game.rules_type(), spec.game.rules_type.knobs()
    if game == "booth":
        rules = rules.but(starting_coins=60, market_size=25, kids=chance.random() < 0.3)
    else:
        rules = rules.but(tools=tuple(TOOLS), traits=tuple(TRAITS), spices=10, reserve_limit=2)
    for name in chance.sample([name for name in knobs if knobs[name].kind == "whole"], 6):
        with suppress(BadInput):
            rules = rules.but(**{name: chance.randint(knobs[name].low, knobs[name].high)})
    with suppress(BadInput):
        rules = rules.but(house_rules=[random_rule(rules._vocabulary, chance)])
    return rules, chance.choice(spec.player_counts(rules))


@each_game
def test_the_mask_is_the_engines_legal_moves_under_any_rules(game):
    met = set()
    for seed in range(12):
        chance = Random(seed)
        rules, players = random_table(game, chance)
        env = started(rules, seed, players=players).unwrapped
        assert len(set(env.moves(FIRST))) == env.action_space(FIRST).n
        for agent in env.agent_iter(200):
            if env.game.over:
                break
            seat = chance.randrange(players)
            other = env.possible_agents[seat]
            assert allowed(env, other) == set(env.game.legal_moves(seat))
            parts = env._codec.encoding.numbers(env.game.view(seat), seat)
            assert (
                sum(map(len, parts.values()))
                == env.observation_space(other)["observation"].shape[0]
            )
            legal = env.game.legal_moves(env.possible_agents.index(agent))
            assert allowed(env, agent) == set(legal)
            met.update(map(type, legal))
            act(env, chance.choice(legal))
    assert met == set(env.game.move_types)


def test_own_cards_have_their_actions():
    tea = Product("Tea", "blue", 1, 6, cost=1)
    env = started(booth.Rules(cards=(tea,)))
    act(env, booth.Roll(1))
    assert allowed(env, FIRST) == {booth.Pass(), booth.Buy("Tea"), booth.Upgrade("freezer")}
    # Five for the dice, Pass, six Upgrades, Charge, NoSwap, and Tea to buy, offer and take.
    assert env.action_space(FIRST).n == 17


def test_each_way_to_pay_with_spice_has_an_action():
    cards = tuple(Customer(f"Roll {n}", ("bread", "bread", "meat")) for n in range(9))
    env = started(street.Rules(cards=cards, line_size=1))
    act(env, street.Draw())
    env.game.hands[0] = ("bread", "bread", "meat", "spice", "spice")
    keeps = {move.keep for move in allowed(env, FIRST) if isinstance(move, street.Serve)}
    assert keeps == {(), ("bread",), ("meat",), ("bread", "bread"), ("bread", "meat")}


def test_a_ban_shows_in_the_mask():
    env = started(lab.variant("street", "nobody may draw"))
    assert allowed(started("street"), FIRST) - allowed(env, FIRST) == {street.Draw()}


@dataclass(frozen=True)
class Beg(Move):
    pass


class Begging(booth.Game):
    move_types = (*booth.Game.move_types, Beg)

    def _candidates(self, seat):
        return [*super()._candidates(seat), Beg()]

    def _objection(self, seat, move):
        return None if move == Beg() else super()._objection(seat, move)

    def _apply(self, seat, move):
        if move == Beg():
            self.booths[seat].coins += 1
        else:
            super()._apply(seat, move)


def test_a_variants_new_move_is_listed_or_asked_for():
    with pytest.raises(BadInput, match=r"own_moves=\[Beg\(\)\]"):
        started(Begging).last()
    env = started(Begging, own_moves=[Beg()])
    act(env, Beg())
    assert part(env, FIRST, "coins") == [4, 3]


def test_each_seat_sees_itself_first_and_names_rivals_alike():
    env = started("booth", players=3)
    for seat, coins in enumerate([10, 11, 12]):
        env.game.booths[seat].coins = coins
    assert [part(env, agent, "coins") for agent in (FIRST, SECOND)] == [[10, 12, 11], [11, 10, 12]]
    assert env.moves(FIRST).index(booth.Charge(2)) == env.moves(SECOND).index(booth.Charge(0))


def test_street_shows_a_hand_to_its_owner_alone():
    env = started("street")
    before = env.observe(FIRST)["observation"]
    env.game.hands[1] = ("sauce", "sauce")
    assert part(env, SECOND, "hand") == [0, 0, 0, 2, 0, 0]
    assert np.array_equal(env.observe(FIRST)["observation"], before)


@each_game
def test_no_secret_changes_an_observation(game):
    env, chance = started(game).unwrapped, Random(0)
    for agent in env.agent_iter(40):
        real = env.game
        for seat, watcher in enumerate(env.possible_agents):
            seen = env.observe(watcher)
            env.game = Turn(real, seat).imagine()
            assert env.game.deck != real.deck
            assert all(np.array_equal(seen[key], env.observe(watcher)[key]) for key in seen)
            env.game = real
        env.step(chance.choice(env.observe(agent)["action_mask"].nonzero()[0]))


@pytest.mark.parametrize(("players", "rewards"), [(2, [1, -1]), (3, [1, -0.5, -0.5])])
def test_the_winner_gets_one_and_the_losers_share_the_cost(players, rewards):
    env = started(booth.Rules(upgrades_to_win=1, starting_coins=9), players=players)
    act(env, booth.Roll(1))
    assert set(env.rewards.values()) == {0}
    act(env, booth.Upgrade("freezer"))
    assert env.infos[FIRST] == {"score": 1}
    assert list(last_words(env).values()) == [(reward, True, False) for reward in rewards]


def test_a_shared_win_is_worth_nothing():
    env = started(street.Rules(rounds=1))
    act(env, *[street.Draw(), street.EndTurn()] * 2)
    assert last_words(env) == dict.fromkeys([FIRST, SECOND], (0, True, False))


class Brief(booth.Game):
    move_limit = 2


class Stuck(booth.Game):
    def _candidates(self, seat):
        return [] if seat else super()._candidates(seat)


@pytest.mark.parametrize("game", [Brief, Stuck])
def test_a_game_that_cannot_go_on_is_truncated(game):
    env = started(game)
    act(env, booth.Roll(1), booth.Pass())
    assert last_words(env) == dict.fromkeys([FIRST, SECOND], (0, False, True))


def test_an_illegal_action_loses_and_the_next_game_is_unharmed():
    env = started("booth")
    act(env, booth.Pass())
    assert last_words(env) == {FIRST: (-1, True, True), SECOND: (0, True, True)}
    env.reset()
    act(env, booth.Roll(1), booth.Pass())
    assert (env.agent_selection, *env.last()[1:4]) == (SECOND, 0, False, False)


def test_unwrapped_an_illegal_action_names_its_rule_and_changes_nothing():
    env = started("booth").unwrapped
    with pytest.raises(IllegalMove) as refused:
        act(env, booth.Roll(2))
    assert refused.value.rule == "employee"
    for action in -1, 89, 0.0, None:
        with pytest.raises(BadInput, match="from 0 to 88"):
            env.step(action)
    assert env.game.history == []


def test_a_seed_gives_the_kits_deal_and_fixes_the_deals_after_it():
    def deals(seed):
        env = started("street", seed)
        return [env.reset() or env.game.seed for _ in range(3)]

    assert started("street", np.int64(7)).game.deck == street.Game(seed=7).deck
    assert deals(7) == deals(7)
    assert len({*deals(7), *deals(8), *deals(None), *deals(None)}) == 12


def test_render_tells_the_latest_move(capsys):
    env, shown = (started("street", render_mode=mode) for mode in ("ansi", "human"))
    for each in env, shown:
        act(each, street.Draw())
    assert env.render() == f"{env.game.narrate(env.game.events[-1])}\n{env.game!r}"
    assert capsys.readouterr().out.endswith(f"{env.render()}\n")
    with pytest.warns(UserWarning, match="render_mode"):
        assert started("street").render() is None


def test_a_policy_plays_the_same_game_as_a_bot_and_leaves_a_replay():
    env = started("street", 3)
    while not env.game.over:
        env.step(first_legal(env.last()[0]))
    game = street.Game(seed=3)
    Table(game, [cloudpickle.loads(cloudpickle.dumps(env.bot(first_legal)))] * 2).play_out()
    assert game.history == env.game.history
    assert env.replay() == Record.of(game)


def test_an_environment_can_be_sent_to_a_worker():
    env = started("booth")
    sent = pickle.loads(pickle.dumps(env))
    for each in env, sent:
        each.reset()
        act(each, booth.Roll(1))
    assert allowed(sent, FIRST) == allowed(env, FIRST)


def test_chances_are_drawn_among_the_legal_actions_from_the_seed():
    env = lab.env("street")
    liked = {street.Draw(): 3, street.Take(0): 1, street.EndTurn(): 50}
    bot = env.bot(lambda seen: [liked.get(move, 0) for move in env.moves(FIRST)], "Dicey")

    def opening(seed):
        table = Table(street.Game(seed=seed), [bot, None])
        table.move_one()
        return table.game.history[0].move

    openings = list(map(opening, range(200)))
    assert set(openings) == {street.Draw(), street.Take(0)}
    # 150, give or take three standard deviations.
    assert 132 <= openings.count(street.Draw()) <= 168
    assert openings[:20] == list(map(opening, range(20)))
    assert bot.__name__ == "Dicey"


@pytest.mark.parametrize(
    ("answer", "players", "said"),
    [
        (-1, 2, "from 0 to 88"),
        (None, 2, "from 0 to 88"),
        ([1, 1], 2, "each of the 89"),
        ([0] * 89, 2, "each of the 89"),
        ([np.nan] * 89, 2, "each of the 89"),
        (1, 2, "Agent made an illegal move"),
        (0, 3, "only booth for 2"),
    ],
)
def test_the_lab_explains_a_policys_fault(answer, players, said):
    bot = lab.env("booth").bot(lambda seen: answer)
    with pytest.raises(lab.PlayError, match=said):
        lab.simulate("booth", bots=bot, players=players, games=1, workers=1)


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: lab.env("rush"), "Kitchen Rush has no environment.*The Best Booth and"),
        (lambda: lab.env("street", players=3), "2"),
        (lambda: lab.env("booth", render_mode="rgb_array"), "no render mode"),
        (lambda: lab.env("booth", own_moves=[Beg]), "move_types"),
        (lambda: lab.env("booth").reset(seed="one"), "seed"),
        (lambda: lab.env("booth").bot("novice"), "A policy is a function"),
    ],
)
def test_bad_input_is_explained(make, said):
    with pytest.raises(BadInput, match=said):
        make()


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(BadInput, match="uv sync --inexact --extra agents"):
        lab.env("booth")


def test_the_libraries_load_only_for_an_environment():
    script = "import sys, kitchen_core.lab as lab; lab.variant('booth'); lab.variant('street')"
    command = [sys.executable, "-c", f"{script}; print(*sys.modules)"]
    loaded = subprocess.check_output(command, encoding="utf-8").split()
    assert {"gymnasium", "numpy", "pettingzoo"}.isdisjoint(loaded)
