"""Whole games: the books balance, the bots finish, and every module comes into play."""

import pickle
from pathlib import Path

import pytest

from kitchen_core.chain import (
    Advertise,
    Assign,
    Done,
    Fetch,
    Fill,
    Fire,
    Launch,
    Make,
    Place,
    Rules,
    Seat,
    StopAtPayday,
    Train,
    Unassign,
    position,
)
from kitchen_core.chain.rules.cards import DRINKS, FOODS
from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.chain.rules.labels import card_text, milestone_text
from kitchen_core.chain.rules.state import View
from kitchen_core.chain.spec import SPEC
from kitchen_core.chain.teaching.positions import WEST
from kitchen_core.chain.words import WORDS
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.table import Table
from tests.core.chain.helpers import pass_until, play
from tests.core.chain.watching import allowed_pairs, bot_game, check_books, modules_seen, table_for

EVERYTHING = Rules(modules="all")


def audit(game, bot, turn, move):
    assert bot.explain(turn, move)
    assert game.prompt()
    assert turn.describe(move)
    if len(game.history) % 10 == 0:
        check_books(game)


@pytest.mark.parametrize(
    ("rules", "players"), [(Rules(), 2), (Rules(intro=True), 5), (EVERYTHING, 3), (EVERYTHING, 6)]
)
@pytest.mark.parametrize("bots", [["random"], ["expert", "random", "novice"]], ids="-".join)
def test_money_cards_and_squares_are_conserved_and_everything_has_words(rules, players, bots):
    game = bot_game(rules, players, bots, seed=players, moves=1500, watcher=audit)
    check_books(game)
    assert all(game.narrate(event) for event in game.events)


@pytest.mark.parametrize("module", MODULE_NAMES)
def test_each_module_alone_takes_effect_in_the_experts_games(module):
    for seed in range(8):
        game = bot_game(*table_for([module]), ["expert"], seed)
        check_books(game)
        assert game.ending == "bank broken"
        if module in modules_seen(game):
            return
    pytest.fail(f"{module} never mattered")


def test_no_module_is_seen_in_the_base_game():
    assert modules_seen(bot_game(Rules(), 3, ["expert"], 1)) == set()


def test_a_sample_of_the_allowed_pairs_plays_to_the_end():
    pairs = list(allowed_pairs())
    assert len(pairs) == 17 * 16 // 2 - 1
    for seed, pair in enumerate(pairs[::17]):
        game = bot_game(*table_for(pair), ["expert", "novice"], seed)
        check_books(game)
        assert game.ending == "bank broken"


@pytest.mark.parametrize(
    ("better", "worse", "least"), [("expert", "novice", 14), ("novice", "random", 18)]
)
def test_the_bots_rank_in_order_over_both_seats(better, worse, least):
    wins = 0
    for seed in range(10):
        for seat, bots in enumerate([[better, worse], [worse, better]]):
            wins += seat in bot_game(Rules(), 2, bots, seed).winners()
    assert wins >= least


@pytest.mark.parametrize(
    ("strategy", "sign"),
    [
        ("discounter", "pricing_manager"),
        ("luxury", "luxuries_manager"),
        ("barkeeper", "errand_boy"),
        ("tipper", "waitress"),
    ],
)
def test_each_strategy_does_what_its_name_says_and_finishes(strategy, sign):
    game = bot_game(Rules(), 2, [strategy, "novice"], 2, watcher=audit)
    assert game.ending == "bank broken"
    assert sign in game.state.chains[0].cards


@pytest.mark.parametrize(("modules", "items"), [((), FOODS), (("milestones",), DRINKS)])
def test_the_expert_advertises_drinks_only_with_the_new_milestones(modules, items):
    game = bot_game(Rules(modules=modules), 2, ["expert"], 0)
    advertised = {step.move.item for step in game.history if isinstance(step.move, Advertise)}
    assert advertised
    assert advertised <= set(items)


def test_the_candidates_leave_out_no_legal_move():
    def compare(game, bot, turn, move):
        box, tries = game.state.box, []
        if game.decision.kind == "restructure":
            tries = [Fill(), *map(Assign, box.cards), *map(Unassign, box.cards)]
        elif game.decision.kind == "produce":
            tries = [
                Make(card, item) for card in turn.view.chains[turn.seat].cards for item in box.goods
            ]
            tries += [each for each in turn.moves if isinstance(each, Fetch)]
        elif isinstance(move, Place) and len(game.history) % 4 == 0:
            tries = [Place(x, y, t) for x in range(-5, 26) for y in range(-5, 21) for t in range(8)]
        if tries:
            assert {m for m in tries if not turn.why_not(m)} == set(turn.moves) - {Done()}

    assert bot_game(EVERYTHING, 2, ["random", "expert"], 4, watcher=compare).over


def test_every_card_and_milestone_has_its_words():
    for rules in Rules(), EVERYTHING:
        box = SPEC.game(rules, 5).state.box
        assert all(card_text(card, rules) for card in box.cards.values())
        assert all(all(milestone_text(name, rules)) for name in box.milestones)
    assert {rule.chapter for rule in WORDS.rulebook(rules)} >= set(MODULE_NAMES)


def test_the_base_game_names_no_module():
    folder = Path(SPEC.game.words._source).parent / "rules"
    rules = [
        *folder.glob("phases/*.py"),
        *(folder / f"{n}.py" for n in ("rounds", "bank", "state")),
    ]
    for file in rules:
        assert not [
            name
            for name in {*MODULE_NAMES} - {"milestones"}
            if name in file.read_text(encoding="utf-8")
        ]


def test_the_measures_add_up():
    game = bot_game(EVERYTHING, 3, ["expert"], 1)
    metrics = {name: metric.measure(game) for name, metric in SPEC.metrics.items()}
    tallies = {name: sum(tally.count(game).values()) for name, tally in SPEC.tallies.items()}
    assert tallies["income"] - metrics["salaries"] == sum(game.scores())
    assert tallies["items"] == metrics["items_sold"] > 0
    assert 0 < metrics["contested"] <= metrics["served"] <= 1


def test_a_view_shows_every_part_of_the_position():
    game = bot_game(EVERYTHING, 2, ["expert"], 1, moves=150)
    parts = dict.fromkeys(vars(game.state).keys() - {"rules", "box", "town"}, object())
    vars(game.state).update(parts)
    assert vars(View.of(game.state)) == vars(game.state)


def test_a_game_survives_being_sent_to_another_process():
    game = bot_game(EVERYTHING, 2, ["expert"], 1, moves=150)
    twin = pickle.loads(pickle.dumps(game))
    assert twin.legal_moves(twin.decision.seat) == game.legal_moves(game.decision.seat)


def test_the_coach_questions_legal_mistakes():
    def warned(game, move):
        warning = game.warning(0, move)
        assert warning is None or game.phrase(warning)
        return warning and warning.reason

    game = position(Seat([WEST], "marketing_trainee"), phase="launch")
    play(game, Launch("marketing_trainee", 14))
    assert (warned(game, Place(3, 3)), warned(game, Place(2, 1))) == ("reaches_nobody", None)
    assert warned(position(Seat(beach="waitress"), phase="restructuring"), Done()) == "nobody_works"
    assert warned(position(phase="hire"), Done()) == "no_staff"
    game = position(Seat([WEST], "burger_cook"), phase="produce", demand={1: "burger"})
    assert warned(game, Done()) == "nothing_made"
    for cash, warning in (0, "unaffordable"), (5, None):
        game = position(Seat([WEST], "trainer", "errand_boy", cash=cash), phase="train")
        assert warned(game, Train("errand_boy", "cart_operator")) == warning


def test_the_stored_replay_still_plays():
    game = Record.load(Path(__file__).parents[2] / "samples/chain-replay-1.json").replay()
    assert (game.ending, game.scores()) == ("bank broken", [548, 140])
    check_books(game)


def test_a_stored_game_whose_chain_was_not_asked_at_payday_plays_as_it_did_and_plays_on():
    # Red owes nothing in rounds 1 and 3. In round 2, firing its free cook ends its Payday.
    game = Record.load(Path(__file__).parents[2] / "samples/chain-owes-nothing-1.json").replay()
    assert (game.round, len(game.history), game.state.chains[0].cards) == (
        4,
        20,
        ["kitchen_trainee"],
    )
    play(pass_until(play(game, StopAtPayday()), "payday"), Fire("kitchen_trainee"))
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert (again.round, again.state.chains[0].cards) == (5, [])


@pytest.mark.parametrize("seed", range(4))
def test_bots_cope_with_knobs_at_their_ends_and_a_position_that_random_play_left(seed):
    chance = Stream(seed, "knobs")
    numbers = [knob for knob in Rules.knobs().values() if knob.kind == "whole"]
    ends = {k.name: chance.choice([k.low, k.default, k.high]) for k in numbers}
    rules = Rules(**ends | {"starting_cash": 0}, modules="all" if seed % 2 else "")
    game = bot_game(rules, 2 + seed % 3, ["random"], seed, moves=300)
    game.move_limit = 600
    Table(game, [SPEC.bots["expert"], *[SPEC.bots["novice"]] * (game.players - 1)]).play_out()
    assert game.over or len(game.history) == 600
    check_books(game)


def test_a_bot_can_still_ask_for_the_question():
    view = SPEC.game().view(0)
    assert view.question is view.decision is not None


@pytest.mark.parametrize(("intro", "hires"), [(False, True), (True, False)])
def test_the_expert_opens_with_an_errand_boy_only_where_he_earns_a_milestone(intro, hires):
    game = SPEC.game(Rules(intro=intro), 2, 1)
    table = Table(game, [SPEC.expert] * 2)
    while game.round < 4:
        table.move_one()
    assert all(("errand_boy" in chain.cards) == hires for chain in game.state.chains)
