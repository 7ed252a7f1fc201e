"""Whole games: conservation, secrets, the rivals' limits, stars, the coach and the debrief."""

import pickle
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.game import refuse
from kitchen_core.street import (
    Coupon,
    Discard,
    DoubleServe,
    Draw,
    EndTurn,
    Game,
    HurryUp,
    PantryKey,
    Reserve,
    Rules,
    Serve,
    SpicePouch,
    Take,
)
from kitchen_core.street.bots.reckoner import Reckoner
from kitchen_core.street.rules.cards import INGREDIENTS, Customer, in_order, minus
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.street.spec import SPEC
from kitchen_core.street.teaching.positions import position
from kitchen_core.table import Table
from tests.core.street.helpers import pass_rounds, played

SAMPLES = Path(__file__).parents[2] / "samples"
RIVALS = ("apprentice", "journeyman", "master", "master+")
EVERYTHING = Rules(street=8, spices=6, reserve_limit=2, tools=tuple(TOOLS), traits=tuple(TRAITS))


@pytest.mark.parametrize("street", range(1, 9))
def test_random_play_loses_no_card_on_any_street_with_any_modifiers(street):
    for seed, (a, b, c) in enumerate(product((False, True), repeat=3)):
        rules = Rules(street=street, impatient=a, narrow_counter=b, small_hand=c, copies=6)
        game = played("random", rules=rules, seed=seed)
        cards = [*game.deck, *game.counter, *game.discards, *game.hands[0], *game.hands[1]]
        guests = [*game.line, *game.stalls[0].reserved, *game.stalls[1].reserved]
        customers = [*game.crowd, *game.gone, *(guest.customer for guest in guests)]
        assert Counter(cards) == Counter(rules.ingredient_deck)
        assert Counter(customers) == Counter(rules.customer_deck)
        assert game.over and max(map(len, game.hands)) <= (5 if c else 6)
        assert not any(minus(s.seen, hand) for s, hand in zip(game.stalls, game.hands, strict=True))
        again = Record.from_json(Record.of(game).to_json()).replay()
        assert again.events == game.events


@pytest.mark.parametrize("bot", [*SPEC.quick_bots, Reckoner])
def test_every_bot_finishes_everywhere_and_can_say_why(bot):
    odd = [
        EVERYTHING,
        Rules(rounds=1, starting_hand=0, rush_rounds=12),
        Rules(rounds=2, starting_hand=6, hand_limit=2, takes=3),
        Rules(takes=3, counter_size=1, line_size=4, hand_limit=2, patience=1, rounds=3, copies=5),
        Rules(points_2=0, points_3=0, points_4=0, coupons=0, reserve_limit=0, rush_rounds=0),
    ]
    for rules in [*odd, *(Rules(street=n, small_hand=n % 2 == 0) for n in range(1, 9))]:
        game = played(bot, rules=rules, watcher=lambda b, turn, move: b.explain(turn, move)[0])
        assert game.over


@pytest.mark.parametrize(("hand", "round", "served"), [("bread", 12, 1), ("sauce", 2, 0)])
def test_the_reckoner_spends_a_coupon_to_serve_and_not_for_nothing(hand, round, served):
    cards = (Customer("Roll", ("bread", "meat")),) * 12
    counter = "dessert meat dessert"
    game = position(hand, line="Roll", counter=counter, took=True, round=round, cards=cards)
    Table(game, [Reckoner, None]).play_out()
    assert (game.stalls[0].served, game.stalls[0].coupons) == (served, 2 - served)


def test_the_list_of_moves_is_just_those_with_no_objection():
    keeps = [(), *((card,) for card in INGREDIENTS)]
    slots = range(-1, 7)
    every = [Draw(), EndTurn(), SpicePouch(), DoubleServe()]
    every += [kind(slot) for kind in (Take, Coupon, Reserve, HurryUp) for slot in slots]
    every += [kind(card) for kind in (Discard, PantryKey) for card in INGREDIENTS]
    every += [Serve(*each) for each in product(range(-1, 4), (False, True), keeps)]

    def check(bot, turn, move):
        assert {m for m in every if turn.why_not(m) is None} == set(turn.moves) & set(every)
        assert not any(map(turn.why_not, turn.moves))

    for seed, rules in product(range(4), (Rules(), Rules(street=7), EVERYTHING)):
        assert played("random", rules=rules, seed=seed, watcher=check).over


def test_an_objection_added_in_a_subclass_is_heeded():
    class NoBlindDraws(Game):
        def _objection(self, seat, move):
            return refuse("take", "blind") if move == Draw() else super()._objection(seat, move)

    game = NoBlindDraws()
    assert game.why_not(0, Draw()).reason == "blind"
    assert game.legal_moves(0) == [Take(0), Take(1), Take(2), Reserve(0), Reserve(1)]


def with_secrets_changed(game, seat, chance):
    """The same table, with the rival's unseen cards and both decks dealt anew."""
    twin, other = game.copy(), 1 - seat
    seen = twin.stalls[other].seen
    hidden = minus(twin.hands[other], seen)
    pool = chance.shuffled([*hidden, *twin.deck])
    twin.hands[other], twin.deck = in_order([*seen, *pool[: len(hidden)]]), pool[len(hidden) :]
    twin.crowd, twin.seed = chance.shuffled(twin.crowd), game.seed + 1
    return twin


@pytest.mark.parametrize("name", ["random", *RIVALS, *SPEC.strategies])
def test_changing_what_is_hidden_changes_no_bots_move(name):
    chance, changed_hands = Stream(1, "secrets"), 0
    for rules in Rules(street=6), EVERYTHING.but(takes=2, rounds=5):
        game = Game(rules, seed=2)
        while not game.over:
            seat = game.turn.seat
            twin = with_secrets_changed(game, seat, chance)
            changed_hands += twin.hands != game.hands
            moves = [
                SPEC.bots[name](Stream(len(game.history), "")).choose(Turn(g, seat))
                for g in (game, twin)
            ]
            assert twin.view(seat) == game.view(seat)
            assert repr(moves[0]) == repr(moves[1])
            game.play(seat, moves[0])
    assert changed_hands > 5


def test_a_blind_draw_tells_the_table_nothing():
    games = [position(deck=card) for card in ("bread", "meat")]
    events = [game.play(0, Draw()) for game in games]
    assert events[0] == events[1]
    assert games[0].view(1) == games[1].view(1) and games[0].view(None) == games[1].view(None)
    assert games[0].view(0) != games[1].view(0)


def test_the_odds_of_a_blind_draw_count_only_seen_cards():
    game = position("bread bread", "bread meat meat", rival="bread bread")
    assert game.view(0).odds()["bread"] == pytest.approx(7 / 45)


@pytest.mark.parametrize(
    ("rival", "kinds"),
    [
        ("apprentice", {Draw, Serve}),
        ("journeyman", {Draw, Serve, Take, Coupon, Reserve}),
        ("master", {Draw, Serve, Take, Coupon}),
    ],
)
def test_rivals_keep_to_the_moves_that_the_rulebook_gives_them(rival, kinds):
    games = [played(rival, rules=Rules(street=n % 8 + 1), seed=n) for n in range(40)]
    assert {type(step.move) for game in games for step in game.history} - {
        EndTurn,
        Discard,
    } == kinds


@pytest.mark.parametrize("rival", RIVALS)
def test_a_rival_shows_what_it_is_collecting_for(rival):
    game = position(
        line="Meze and figs, Loaded dürüm",
        rival="bread meat",
        counter="bread bread bread",
        deck="vegetables",
    )
    table = Table(game, [None, SPEC.bots[rival]])
    table.play(0, Take(0))
    table.play(0, EndTurn())
    table.play_out()
    assert game.view(0).aim_of(1).customer.name == "Loaded dürüm"
    assert game.view(0).aim_of(0) is None


@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [
        ("random", "apprentice"),
        ("apprentice", "journeyman"),
        ("journeyman", "master"),
        ("master", "master+"),
    ],
)
def test_each_rival_outscores_the_one_below(weaker, stronger):
    lead = 0
    for seed in range(50 if stronger == "master+" else 150):
        first, second = played(stronger, weaker, seed=seed), played(weaker, stronger, seed=seed)
        lead += first.scores()[0] - first.scores()[1] + second.scores()[1] - second.scores()[0]
    assert lead > 0


@pytest.mark.parametrize(
    ("rival", "over_target", "lead", "knobs", "stars"),
    [
        ("journeyman", -1, 1, {}, {"journeyman"}),
        ("novice", 0, 1, {}, {"journeyman", "target"}),
        ("master", 0, 1, {"impatient": True}, {"master", "target"}),
        ("master", 0, 0, {}, {"target"}),
        ("master", -1, -1, {}, set()),
        ("apprentice", 0, 1, {}, {"target"}),
        ("master+", 9, 9, {}, set()),
        ("expert", 9, 9, {}, set()),
        ("random", 9, 9, {}, set()),
        ("master", 9, 9, {"points_2": 30}, set()),
        ("master", 9, 9, {"tools": ("clay_oven",)}, {"win"}),
    ],
)
def test_street_mastery_stars(rival, over_target, lead, knobs, stars):
    mine = Rules().place.target + over_target
    game = position(round=12, scores=(mine, mine - lead), **knobs)
    assert SPEC.stars(game, 0, [rival]) == set()
    pass_rounds(game)
    assert SPEC.stars(game, 0, [rival]) == stars


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (position("bread meat", "meat sauce sauce", "İskender", coupons=0), Draw(), "on_counter"),
        (position("bread meat", "meat sauce sauce", "İskender"), Draw(), None),
        (position("bread", "sauce sauce sauce", "Köfte roll"), Draw(), None),
        (position("bread", round=11), Reserve(0), "no_time"),
        (position("bread", round=11, aim=0), Reserve(0), None),
        (position("bread", round=5), Reserve(0), None),
        (position("bread meat", line="Köfte roll", took=True, round=12), EndTurn(), "last_chance"),
        (position("bread meat", line="Köfte roll", took=True, round=9), EndTurn(), None),
        (position("bread", line="Sweet simit", took=True, round=12), EndTurn(), "unused"),
        (
            position("bread " * 6 + "meat", line="Köfte roll", took=True),
            Discard("bread"),
            "serve_first",
        ),
        (position("bread " * 6 + "meat", took=True), Discard("meat"), "only_copy"),
        (position("bread " * 6 + "meat", took=True), Discard("bread"), None),
    ],
)
def test_the_coach_warns_only_of_plain_mistakes(game, move, reason):
    warning = game.warning(0, move)
    assert (warning and warning.reason) == reason
    assert warning is None or game.phrase(warning)


def test_the_coach_takes_the_winning_card_and_gives_its_points():
    game = position(
        "bread meat vegetables",
        "dessert sauce bread",
        "Loaded dürüm, Köfte roll",
        round=12,
        coupons=0,
    )
    coach, turn = SPEC.bots["expert"](Stream(0, "")), Turn(game, 0)
    assert coach.choose(turn) == Take(1)
    assert "Loaded dürüm is ready to serve for 10 points" in coach.explain(turn, Take(1))


def test_the_coach_never_suggests_a_move_that_it_would_warn_against():
    warnings = []
    for street in range(1, 9):
        rules = Rules(street=street, coupons=street % 2)
        played(
            "expert", rules=rules, watcher=lambda _, turn, move: warnings.append(turn.warning(move))
        )
    assert set(warnings) == {None}


def test_the_debrief_adds_up_and_points_at_the_seats_own_moves():
    rules_seen = set()
    for seed, seat in product(range(5), (0, 1)):
        game = played("random", rules=EVERYTHING if seed else None, seed=seed)
        told = SPEC.debrief(game, seat)
        curve = told.curves["Score by round"]["You"]
        assert (len(curve), curve[-1]) == (13, game.scores()[seat])
        assert sum(told.bars["Where your points came from"].values()) == game.scores()[seat]
        assert all(game.history[moment.step].seat == seat for moment in told.moments)
        rules_seen |= {moment.rule for moment in told.moments}
        assert "So far" in SPEC.debrief(Record.of(game).replay(3), seat).headline
    assert {"reserve"} <= rules_seen <= {r.id for r in SPEC.words.rulebook(Rules())}


def test_the_debrief_names_coupons_left_unspent():
    moments = SPEC.debrief(played("apprentice"), 0).moments
    assert any("2 of your coupons unspent" in moment.text and moment.slip for moment in moments)


def test_the_labs_measures_of_a_game_in_which_nobody_serves():
    game = Game()
    pass_rounds(game, 12)
    found = {name: metric.measure(game) for name, metric in SPEC.metrics.items()}
    # Two customers leave after each of rounds 3, 6 and 9; each player draws 12 and keeps 6 of 14.
    assert {name: value for name, value in found.items() if value} == {
        "lost": 6,
        "discards": 16,
        "blind_share": 1,
        "shared_wins": 1,
    }
    assert sum(SPEC.tallies["lost"].count(game).values()) == 6


def test_tallies_agree_with_the_scores():
    game = played("master", rules=Rules(street=2))
    totals = {name: sum(tally.count(game).values()) for name, tally in SPEC.tallies.items()}
    assert totals["points"] == sum(game.scores())
    assert totals["served"] == totals["sizes"] == sum(stall.served for stall in game.stalls)


def test_rules_with_tools_can_travel_to_a_worker():
    assert EVERYTHING.perks
    assert pickle.loads(pickle.dumps(EVERYTHING)) == EVERYTHING


def test_the_stored_replay_still_plays():
    game = Record.load(SAMPLES / "street-replay-1.json").replay()
    assert (game.over, game.scores()) == (True, (20, 35))
