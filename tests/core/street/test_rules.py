"""The base game, the streets and the modifiers, against the rulebook and our readings of it."""

from collections import Counter

import pytest

from kitchen_core import BadInput
from kitchen_core.street import (
    Coupon,
    Customer,
    Discard,
    Draw,
    EndTurn,
    Game,
    Reserve,
    Rules,
    Serve,
    Take,
)
from kitchen_core.street.teaching.positions import position
from tests.core.street.helpers import ALL_FIVE, in_line, pass_rounds, pass_turn, points_for, refused


def test_the_table_is_laid_as_printed():
    game = Game()
    assert [len(hand) for hand in game.hands] == [2, 2]
    assert (len(game.counter), len(game.deck)) == (3, 43)
    assert [guest.patience for guest in game.line] == [3, 3]
    assert [stall.coupons for stall in game.stalls] == [2, 2]


def test_hands_are_dealt_before_the_counter():
    whole = Game(Rules(starting_hand=0, counter_size=6), seed=4).counter
    game = Game(seed=4)
    assert [sorted(hand) for hand in game.hands] == [sorted(whole[:2]), sorted(whole[2:4])]
    assert game.counter[:2] == whole[4:]


def test_the_same_player_starts_every_round():
    game = Game()
    for _ in range(12):
        assert game.to_act() == (0,)
        pass_rounds(game)
    assert game.over


def test_a_taken_card_is_replaced_in_its_place():
    game = position("", "bread meat sauce", deck="vegetables")
    game.play(0, Take(1))
    assert (game.hands[0], game.counter) == (("meat",), ["bread", "vegetables", "sauce"])


def test_taking_is_compulsory_and_once_and_serving_is_not():
    game = position("bread meat", line="Köfte roll")
    assert refused(game, EndTurn()) == refused(game, Serve(0)) == "take"
    game.play(0, Draw())
    assert refused(game, Draw()) == refused(game, Take(0)) == "take"
    game.play(0, EndTurn())
    assert game.scores() == (0, 0)


@pytest.mark.parametrize(
    ("name", "setting", "points"),
    [
        ("Köfte roll", {}, 3),
        ("Döner wrap", {}, 5),
        ("Loaded dürüm", {}, 8),
        ("Wedding feast", {"street": 8}, 12),
        ("Loaded dürüm", {"round": 9}, 8),
        ("Loaded dürüm", {"round": 10}, 10),
        ("Loaded dürüm", {"round": 5, "street": 7}, 8),
        ("Loaded dürüm", {"round": 6, "street": 7}, 10),
        ("School lunch", {}, 5),
        ("School lunch", {"street": 2, "round": 11}, 9),
        ("Döner wrap", {"street": 2}, 5),
        ("Captain's wrap", {"street": 4}, 8),
        ("Captain's wrap", {"street": 4, "round": 2, "dots": (2,)}, 5),
        ("Captain's wrap", {"street": 4, "round": 12}, 10),
        ("Runner's wrap", {"street": 8}, 7),
        ("Grandpa's usual", {"street": 8}, 5),
        ("Loaded dürüm", {"points_4": 6}, 6),
    ],
)
def test_what_a_serve_scores(name, setting, points):
    assert points_for(name, **setting) == points


def test_dessert_pays_once_even_when_spice_stands_in():
    cards = [Customer(f"Cake {n}", ("dessert", "dessert")) for n in range(5)]
    game = position("dessert spice", line="Cake 0", took=True, street=2, spices=1, cards=cards)
    game.play(0, Serve(0))
    assert game.scores()[0] == 3 + 2


def test_a_serve_needs_every_ingredient_and_is_one_a_turn():
    game = position(
        "bread meat vegetables sauce",
        line="Köfte roll, Shepherd salad, Meze and figs",
        took=True,
        street=3,
    )
    assert refused(game, Serve(2)) == "serve"
    game.play(0, Serve(0))
    assert refused(game, Serve(1)) == "one_serve"


def test_a_newcomer_takes_the_same_place_and_loses_a_dot_that_round():
    game = position("bread meat", line="Köfte roll, İskender", coming="Picnic box", took=True)
    game.play(0, Serve(0))
    assert (in_line(game), game.line[0].patience) == (["Picnic box", "İskender"], 3)
    pass_rounds(game)
    assert game.line[0].patience == 2


@pytest.mark.parametrize(
    ("name", "knobs", "rounds"),
    [
        ("Köfte roll", {}, 3),
        ("Loaded dürüm", {}, 3),
        ("Runner's wrap", {"street": 8}, 2),
        ("Köfte roll", {"impatient": True}, 2),
        ("Runner's wrap", {"street": 8, "impatient": True}, 2),
    ],
)
def test_a_customer_leaves_after_their_rounds_at_no_cost(name, knobs, rounds):
    game = position(line=name, coming="Picnic box", **knobs)
    pass_rounds(game, rounds - 1)
    assert in_line(game) == [name]
    pass_rounds(game)
    assert (in_line(game), game.scores()) == (["Picnic box"], (0, 0))
    assert game.line[0].patience == (2 if "impatient" in knobs else 3)


def test_six_cards_a_take_and_a_coupon_mean_two_discards():
    game = position("bread bread bread meat meat meat")
    game.play(0, Draw())
    game.play(0, Coupon(0))
    for _ in range(2):
        assert refused(game, EndTurn()) == "hand_limit"
        game.play(0, Discard("meat"))
    assert refused(game, Discard("meat")) == "hand_limit"
    game.play(0, EndTurn())


def test_discarding_closes_the_turn():
    game = position("bread bread bread meat meat meat meat", line="Köfte roll", took=True)
    game.play(0, Discard("meat"))
    assert (refused(game, Serve(0)), refused(game, Coupon(0))) == ("hand_limit", "coupon")


def test_a_coupon_comes_between_taking_and_serving_once_a_turn_twice_a_game():
    game = position("bread meat", "bread meat sauce", "Köfte roll", deck="vegetables dessert")
    assert refused(game, Coupon(0)) == "coupon"
    game.play(0, Take(2))
    game.play(0, Coupon(2))
    assert game.hands[0] == ("bread", "meat", "vegetables", "sauce")
    assert refused(game, Coupon(0)) == "coupon"
    pass_rounds(game)
    game.play(0, Draw())
    late = game.copy()
    late.play(0, Serve(0))
    assert refused(late, Coupon(0)) == "coupon"
    game.play(0, Coupon(0))
    pass_rounds(game)
    game.play(0, Draw())
    assert game.why_not(0, Coupon(0)).reason == "none_left"


def test_reserving_replaces_the_take_and_bars_the_coupon_but_not_the_serve():
    game = position("bread meat", line="Köfte roll, Saucy köfte")
    game.play(0, Reserve(0))
    assert (refused(game, Draw()), refused(game, Coupon(0))) == ("reserve", "coupon")
    game.play(0, Serve(reserved=True))
    assert game.scores() == (3, 0)
    pass_rounds(game)
    assert game.why_not(0, Reserve(0)) is None


def test_a_reserved_customer_waits_for_you_alone_and_scores_nothing_at_the_end():
    game = position(line="Köfte roll, Saucy köfte", rival="bread meat", dots=(1, 3), round=3)
    game.play(0, Reserve(0))
    pass_turn(game)
    game.play(1, Draw())
    assert refused(game, Serve(reserved=True), seat=1) == "reserve"
    pass_turn(game)
    assert refused(game, Reserve(0)) == "reserve"
    pass_rounds(game, 9)
    assert (game.over, game.scores(), game.stalls[0].reserved[0].patience) == (True, (0, 0), 1)


def test_you_cannot_reserve_after_taking_nor_a_regular():
    assert refused(position(took=True), Reserve(0)) == "reserve"
    assert refused(position(line="Auntie's usual", street=8), Reserve(0)) == "regular"


@pytest.mark.parametrize(
    ("other", "coming", "card"),
    [
        ("Garden feast", "Saucy köfte", "meat"),  # the newcomer counts
        ("Shepherd salad", "Porter's supper", "vegetables"),  # fewest missing, not most points
        ("Sweet simit", "Meze and figs", "vegetables"),  # both one short: the richer
        ("Falafel wrap", "Sultan's plate", "bread"),  # bread or vegetables: the rulebook's order
    ],
)
def test_the_leftover_is_the_most_useful_card(other, coming, card):
    game = position(
        "bread meat vegetables sauce", line=f"Döner wrap, {other}", coming=coming, took=True
    )
    game.play(0, Serve(0))
    assert sorted(game.hands[0]) == sorted(["sauce", card])


def test_the_leftover_looks_at_your_reserved_customer_too():
    game = position(
        "bread meat sauce", line="Saucy köfte, Köfte roll", coming="Picnic box, Garden feast"
    )
    game.play(0, Reserve(0))
    game.play(0, Serve(1))
    assert game.hands[0] == ("meat", "sauce")


def test_only_the_first_two_serves_leave_a_leftover_and_spice_never_returns():
    line = "Shepherd salad, Köfte roll, Sweet simit"
    game = position(
        "spice spice bread bread meat", line=line, took=True, street=6, line_size=3, patience=6
    )
    returned = []
    for slot in range(3):
        returned.append([e.kind for e in game.play(0, Serve(slot))].count("leftover"))
        pass_rounds(game)
        game.play(0, Draw())
    assert returned == [0, 1, 0]


def test_real_cards_are_spent_before_spice_unless_you_keep_one():
    start = position("bread meat spice", line="Köfte roll", took=True, street=6, leftovers=0)
    hands = []
    for move in (m for m in start.legal_moves(0) if isinstance(m, Serve)):
        game = start.copy()
        game.play(0, move)
        hands.append(game.hands[0])
    assert hands == [("spice",), ("bread",), ("meat",)]
    for keep in ("bread", "meat"), ("sauce",), ("spice",), ("meat", "meat"):
        assert refused(start, Serve(0, keep=keep)) == "spice"


def test_a_tipper_who_comes_as_a_round_ends_tips_in_the_next():
    game = position(
        ALL_FIVE, line="Köfte roll", coming="Captain's wrap", dots=(1,), round=3, street=4
    )
    pass_rounds(game)
    game.play(0, Draw())
    game.play(0, Serve(0))
    assert game.scores()[0] == 8


def test_a_tipper_who_comes_mid_round_tips_only_then_even_if_reserved():
    game = position(
        ALL_FIVE,
        line="Köfte roll",
        coming="Captain's wrap",
        rival="bread meat vegetables",
        street=4,
    )
    game.play(0, Reserve(0))
    pass_turn(game)
    at_once = game.copy()
    at_once.play(1, Draw())
    at_once.play(1, Serve(0))
    game.play(1, Reserve(0))
    pass_rounds(game)
    game.play(1, Draw())
    game.play(1, Serve(reserved=True))
    assert (at_once.scores()[1], game.scores()[1]) == (8, 5)


@pytest.mark.parametrize(
    ("street", "line", "counter", "spices", "rounds", "specials"),
    [
        (1, 2, 3, 0, 12, {}),
        (2, 2, 3, 0, 12, {}),
        (3, 3, 3, 0, 12, {}),
        (4, 2, 3, 0, 12, {"tipper": 6}),
        (5, 2, 4, 0, 12, {}),
        (6, 2, 3, 2, 12, {}),
        (7, 2, 3, 0, 8, {}),
        (8, 2, 3, 0, 12, {"hurry": 2, "tipper": 2, "big_table": 2, "regular": 2}),
    ],
)
def test_each_street_changes_only_its_own_rule(street, line, counter, spices, rounds, specials):
    game = Game(Rules(street=street))
    assert (len(game.line), len(game.counter)) == (line, counter)
    assert Counter(game.rules.ingredient_deck) == +Counter(
        ALL_FIVE.split() * 10 + ["spice"] * spices
    )
    assert Counter(c.kind for c in game.rules.customer_deck) == {"ordinary": 25, **specials}
    pass_rounds(game, rounds)
    assert game.over


def test_the_ordinary_customers_are_every_pair_triple_and_four():
    recipes = {customer.recipe for customer in Rules().customer_deck}
    assert Counter(map(len, map(set, recipes))) == {2: 10, 3: 10, 4: 5}


def test_at_eminonu_both_takes_are_compulsory_and_reserving_replaces_both():
    game = position("", "bread meat sauce", deck="vegetables", street=7)
    reserver = game.copy()
    game.play(0, Take(0))
    assert [refused(game, m) for m in (EndTurn(), Coupon(0), Reserve(0))] == [
        "lunch",
        "coupon",
        "reserve",
    ]
    game.play(0, Take(0))
    assert (game.hands[0], refused(game, Draw())) == (("bread", "vegetables"), "lunch")
    reserver.play(0, Reserve(0))
    assert refused(reserver, Draw()) == "reserve"


def test_modifiers_combine_and_set_absolute_values():
    game = Game(Rules(street=5, impatient=True, narrow_counter=True, small_hand=True))
    assert (len(game.counter), game.line[0].patience) == (2, 2)
    pass_rounds(game, 6)
    assert [len(hand) for hand in game.hands] == [5, 5]


@pytest.mark.parametrize(
    ("scores", "hand", "rival", "served", "winners", "ending"),
    [
        ((30, 29), "bread bread", "", (1, 9), [0], "won on points"),
        ((30, 30), "bread", "meat meat", (1, 9), [0], "won on fewer cards"),
        ((30, 30), "bread meat", "meat", (9, 1), [1], "won on fewer cards"),
        ((30, 30), "bread " * 6, "meat " * 5, (4, 5), [1], "won on more customers"),
        ((30, 30), "bread", "meat", (5, 5), [0, 1], "shared win"),
    ],
)
def test_who_wins(scores, hand, rival, served, winners, ending):
    game = position(hand, rival=rival, scores=scores, served=served, round=12)
    assert game.winners() == []
    pass_rounds(game)
    assert (game.winners(), game.ending) == (winners, ending)


def test_the_second_player_can_be_given_a_start():
    assert Game(Rules(second_player_bonus=3)).scores() == (0, 3)


def test_decks_that_run_out_are_made_again_from_their_discards():
    cards = [Customer(f"Roll {n}", ("bread", "meat")) for n in range(5)]
    game = Game(Rules(copies=5, rounds=30, cards=cards))
    pass_rounds(game, 30)
    kinds = Counter(event.kind for event in game.events)
    assert game.over and kinds["shuffled"] and kinds["arrived"] == 2 * 9


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: Customer("Crumb", ("bread",)), "2 to 5 ingredients"),
        (lambda: Customer("Hot", ("bread", "spice")), "no basic ingredient"),
        (lambda: Customer("Few", ("bread", "meat"), "big_table"), "needs 5"),
        (lambda: Game(Rules(cards=Rules().customer_deck[:4])), "at least 5 customers"),
        (lambda: Game(Rules(street=4, cards=Rules().customer_deck)), "Big Tipper"),
        (lambda: Rules(copies=5, hand_limit=8, counter_size=6, takes=3), "Raise copies"),
        (lambda: Rules(tools=("spoon",)), "spoon"),
    ],
)
def test_what_cannot_be_played_says_why(build, message):
    with pytest.raises(BadInput, match=message):
        build()


def test_your_own_cards_may_repeat_an_ingredient_and_set_their_points():
    cards = [Customer(f"Double {n}", ("meat", "bread", "meat"), points=9) for n in range(5)]
    game = position("bread meat", "meat sauce sauce", "Double 0", took=True, cards=cards)
    assert refused(game, Serve(0)) == "serve"
    game.play(0, Coupon(0))
    game.play(0, Serve(0))
    assert game.scores()[0] == 9
