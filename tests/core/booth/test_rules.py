"""The rulebook's examples, and our rulings where it is silent."""

import pytest

from kitchen_core import IllegalMove
from kitchen_core.booth import (
    Boost,
    Buy,
    Charge,
    Game,
    Keep,
    NoSwap,
    Offer,
    Pass,
    Reroll,
    Roll,
    Rules,
    Take,
    Upgrade,
    position,
    products,
    stall,
)
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.game import refuse

NOBODY = stall(0)


def rolled(*booths, dice, **more):
    game = position(*booths, dice=dice, **more)
    game.play(game.roller, Roll(min(len(dice), 2)))
    return game


def coins(game):
    return [booth.coins for booth in game.booths]


def refused(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(game.roller, move)
    return caught.value.rule


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_player_starts_with_three_coins_and_two_starters(players):
    game = Game(players=players)
    for booth in game.booths:
        assert (booth.coins, booth.cards) == (3, {"Newspapers": 1, "Croissant": 1})
        assert not booth.upgrades
    assert len(game.market) == 12
    assert len(game.deck) + sum(game.market.values()) == 153
    assert game.to_act() == (0,)


def test_the_deck_has_56_blue_42_green_30_red_and_25_purple_cards():
    colours = ("blue", "green", "red", "purple")
    counts = [sum(c.copies for c in products() if c.colour == colour) for colour in colours]
    assert counts == [56, 42, 30, 25]


def test_the_childrens_option_leaves_133_cards_and_none_depends_on_the_rest():
    game = Game(Rules(kids=True))
    assert len(game.deck) + sum(game.market.values()) == 133
    assert not {"Tobacco Products", "Beers", "Advertising Sign"} & {*game.deck, *game.market}
    assert not any("adult" in card.per for card in game.catalogue.products.values())


def test_the_dice_pass_to_the_left():
    game, rollers = Game(players=3), []
    for _ in range(4):
        rollers.append(game.roller)
        game.play(game.roller, Roll())
        game.play(game.roller, Pass())
    assert (rollers, game.round) == ([0, 1, 2, 0], 2)


def test_blue_pays_everyone_and_green_only_the_roller():
    booth = stall(1, "Postcards", "Chocolate Bars")
    assert coins(rolled(booth, booth, dice=[4])) == [5, 2]


def test_every_copy_pays():
    assert coins(rolled(stall(0, "Croissant", "Croissant", "Milk"), NOBODY, dice=[2])) == [3, 0]


def test_red_works_only_on_other_players_rolls():
    assert coins(rolled(stall(5, "Coffee", "Coffee"), stall(5, "Coffee"), dice=[3])) == [4, 6]


def test_red_is_paid_before_any_income():
    assert coins(rolled(stall(0, "Croissant"), stall(0, "Coffee"), dice=[3])) == [1, 0]


def test_creditors_are_paid_in_full_from_the_right_and_the_log_shows_what_was_paid():
    juice = stall(0, "Fresh Juice")
    game = rolled(stall(3, "employee"), juice, juice, dice=[4, 5])
    assert coins(game) == [1, 1, 2]
    assert [game.narrate(event) for event in game.events[1:]] == [
        "Ana paid Cleo 2 coins for Fresh Juice.",
        "Ana owed Ben 2 for Fresh Juice, but could pay only 1.",
        "Ana had no coins, so Extra Income gave 1.",
    ]


def test_the_right_of_a_middle_seat_is_the_seat_before_it():
    coffee = stall(0, "Coffee")
    assert coins(rolled(coffee, stall(1), coffee, dice=[3], roller=1)) == [1, 1, 0]


def test_purple_comes_after_blue():
    game = rolled(stall(1, "Rent Day", "employee"), stall(5, "Beers"), dice=[4, 5])
    assert coins(game) == [6, 5]


def test_rent_day_takes_half_from_rivals_with_ten_or_more():
    game = rolled(stall(1, "Rent Day", "employee"), stall(9), stall(11), dice=[3, 5])
    assert coins(game) == [6, 9, 6]


def test_wholesale_deal_counts_each_rivals_drinks_and_snacks():
    rival = stall(9, "Coffee", "Coffee", "Croissant", "Milk")
    game = rolled(stall(1, "Wholesale Deal", "Coffee", "employee"), rival, dice=[3, 4])
    assert coins(game) == [4, 6]


def test_purples_act_in_table_order_and_the_coins_must_be_taken():
    game = rolled(stall(0, "Phone Cards", "Raffle Tickets"), stall(6), stall(6), dice=[6])
    assert coins(game) == [4, 4, 4]
    assert game.legal_moves(0) == [Charge(2), Charge(1)]
    assert refused(game, Charge(0)) == "purple"
    game.play(0, Charge(1))
    assert coins(game) == [8, 0, 4]


def test_phone_cards_need_no_choice_against_one_rival():
    assert coins(rolled(stall(0, "Phone Cards"), stall(6), dice=[6])) == [5, 1]


def test_a_swap_may_trade_a_starter_and_the_new_card_does_not_pay_yet():
    mine = stall(1, "Stock Swap", "Croissant", "Postcards")
    game = rolled(mine, stall(1, "Souvenir Sweets", "Rent Day"), dice=[6])
    assert refused(game, Take(1, "Souvenir Sweets")) == "swap"
    assert refused(game, Offer("Stock Swap")) == "swap"
    game.play(0, Offer("Croissant"))
    assert refused(game, Take(1, "Rent Day")) == "swap"
    game.play(0, Take(1, "Souvenir Sweets"))
    assert game.booths[0].cards == {"Stock Swap": 1, "Postcards": 1, "Souvenir Sweets": 1}
    assert game.booths[1].cards == {"Croissant": 1, "Rent Day": 1}
    assert coins(game) == [1, 1]


def test_a_swap_may_be_declined_and_is_skipped_when_there_is_nothing_to_trade():
    game = rolled(stall(1, "Stock Swap", "Milk"), stall(1, "Coffee"), dice=[6])
    game.play(0, NoSwap())
    assert (game.stage, game.booths[1].cards) == ("buy", {"Coffee": 1})
    assert rolled(stall(1, "Stock Swap", "Milk"), NOBODY, dice=[6]).stage == "buy"


def test_one_purchase_a_turn_and_no_credit():
    game = position(stall(2), NOBODY, market=["Milk", "Milk", "Magazines"], buying=True)
    assert refused(game, Buy("Magazines")) == "buy"
    assert refused(game, Buy("Coffee")) == "market"
    game.play(0, Buy("Milk"))
    assert (coins(game), game.booths[0].cards, game.to_act()) == ([1, 0], {"Milk": 1}, (1,))


def test_a_second_copy_of_a_purple_is_refused_and_its_pile_stays():
    game = position(stall(9, "Rent Day"), stall(9, "Rent Day"), market=["Rent Day"], buying=True)
    assert refused(game, Buy("Rent Day")) == "one_purple"
    game.play(0, Pass())
    assert game.market == {"Rent Day": 1}


def test_the_market_refills_only_when_a_pile_empties_and_stops_at_its_size():
    small = Rules(market_size=2)
    game = position(stall(9), stall(9), market=["Milk", "Milk", "Coffee"], rules=small, dice=[5])
    game.deck, game.stage = ["Postcards", "Lemonade", "Coffee"], "buy"
    game.play(0, Buy("Milk"))
    assert len(game.deck) == 3
    game.play(1, Roll())
    game.play(1, Buy("Milk"))
    assert (game.market, game.deck) == ({"Coffee": 2, "Lemonade": 1}, ["Postcards"])


def test_an_empty_deck_leaves_the_market_short():
    game = position(stall(9), NOBODY, market=["Milk"], buying=True)
    game.deck = []
    game.play(0, Buy("Milk"))
    assert game.market == {}


def test_the_bank_has_more_than_the_420_coins_in_the_box():
    assert coins(rolled(stall(420, "Milk"), NOBODY, dice=[2])) == [421, 0]


def test_extra_income_is_only_for_a_roller_with_nothing():
    assert coins(rolled(NOBODY, NOBODY, dice=[5])) == [1, 0]
    assert coins(rolled(stall(1), NOBODY, dice=[5])) == [1, 0]


def test_two_dice_need_the_employee_and_only_their_sum_counts():
    assert refused(position(NOBODY, NOBODY), Roll(2)) == "employee"
    mine = stall(1, "employee", "Postcards", "Magazines")
    assert coins(rolled(mine, NOBODY, dice=[4, 6])) == [4, 0]


@pytest.mark.parametrize(("dice", "raised"), [([4, 6], 12), ([5, 6], 13), ([6, 6], 14)])
def test_the_freezer_adds_two_once(dice, raised):
    game = rolled(stall(1, "employee", "freezer"), NOBODY, dice=dice)
    game.play(0, Boost())
    assert game.number == raised
    assert refused(game, Boost()) == "turn"


def test_the_freezer_is_refused_on_nine():
    game = rolled(stall(1, "employee", "freezer", "bus_stop"), NOBODY, dice=[4, 5])
    assert refused(game, Boost()) == "freezer"


def test_the_freezer_is_optional_and_everyone_uses_only_the_new_number():
    for move, after in ((Keep(), [1, 3]), (Boost(), [1, 0])):
        game = rolled(stall(1, "employee", "freezer"), stall(0, "Magazines"), dice=[4, 6])
        game.play(0, move)
        assert coins(game) == after


def test_the_freezer_works_after_a_reroll():
    game = rolled(stall(1, "employee", "freezer", "bus_stop"), NOBODY, dice=[1, 2, 5, 6])
    game.play(0, Reroll())
    assert game.legal_moves(0) == [Keep(), Boost()]


def test_ice_cubes_share_one_roll_which_sets_off_nothing():
    mine = stall(0, "Ice Cubes", "Ice Cubes", "employee", "freezer", "bus_stop")
    rival = stall(0, "Ice Cubes", "Lemonade", "freezer")
    game = rolled(mine, rival, dice=[6, 6], extra_dice=[3, 4, 6, 6])
    game.play(0, Keep())
    assert (coins(game), game.stage) == ([14, 7], "buy")


def test_there_is_no_ice_cubes_roll_unless_a_copy_will_pay():
    game = rolled(stall(1, "Ice Cubes", "employee"), NOBODY, dice=[6, 6])
    assert [event.kind for event in game.events] == ["rolled", "asleep"]


def test_a_double_on_the_ice_cubes_roll_gives_no_extra_turn():
    mine = stall(0, "Ice Cubes", "employee", "freezer", "coin_games")
    game = rolled(mine, NOBODY, dice=[5, 6], extra_dice=[2, 2])
    game.play(0, Boost())
    game.play(0, Pass())
    assert game.roller == 1


def test_cameras_add_one_for_each_sweets_card_not_for_each_postcards():
    sweets = ["Souvenir Sweets"] * 2
    assert coins(rolled(stall(0, *sweets, *["Postcards"] * 3, "cameras"), NOBODY, dice=[6]))[0] == 8
    assert coins(rolled(stall(0, *sweets, "cameras"), NOBODY, dice=[6]))[0] == 2


def test_cameras_and_the_freezer_work_on_a_rivals_turn_but_not_cameras_alone():
    assert coins(rolled(stall(9), stall(0, "Slushies", "freezer", "cameras"), dice=[1])) == [5, 4]
    assert coins(rolled(stall(9), stall(0, "Slushies", "cameras"), dice=[1])) == [9, 0]


def test_the_bus_stop_rerolls_all_the_dice_once_before_any_card_pays():
    mine = stall(5, "employee", "bus_stop", "Magazines")
    game = rolled(mine, stall(0, "Lemonade"), dice=[3, 4, 4, 6])
    game.play(0, Reroll())
    assert (game.dice, coins(game)) == ((4, 6), [8, 0])
    assert refused(game, Reroll()) == "bus_stop"


def test_each_double_gives_another_turn_with_a_fresh_reroll():
    mine = stall(1, "employee", "coin_games", "bus_stop")
    game = position(mine, NOBODY, dice=[1, 2, 4, 4, 1, 2, 3, 3, 5, 5, 1, 2])
    seen = []
    for _ in range(3):
        for move in Roll(2), Reroll(), Pass():
            game.play(0, move)
        seen.append((game.number, game.roller))
    assert seen == [(8, 0), (6, 0), (3, 1)]


def test_a_double_counts_when_the_freezer_raises_it():
    game = rolled(stall(1, "employee", "coin_games", "freezer"), NOBODY, dice=[5, 5])
    game.play(0, Boost())
    game.play(0, Pass())
    assert game.roller == 0


def test_coin_games_bought_after_a_double_give_no_extra_turn():
    game = rolled(stall(16, "employee"), NOBODY, dice=[4, 4])
    game.play(0, Upgrade("coin_games"))
    assert game.roller == 1


def test_the_awning_pays_for_a_pass_but_not_on_the_turn_it_is_bought():
    game = position(stall(30), stall(1, "awning"), buying=True, dice=[5])
    game.play(0, Upgrade("awning"))
    game.play(1, Roll())
    game.play(1, Pass())
    assert coins(game) == [0, 11]


@pytest.mark.parametrize("last", UPGRADES)
def test_the_sixth_upgrade_wins_at_once_in_any_order(last):
    owned = [name for name in UPGRADES if name != last]
    game = position(stall(30, *owned), stall(99), buying=True)
    assert refused(game, Upgrade(owned[0])) == "upgrades"
    assert game.warning(0, Pass()).reason == "could_win"
    game.play(0, Upgrade(last))
    assert (game.winners(), game.to_act()) == ([0], ())


def test_at_a_round_limit_the_wealthiest_wins():
    game = position(stall(3), stall(4), rules=Rules(round_limit=1), buying=True, dice=[5])
    game.play(0, Upgrade("freezer"))
    game.play(1, Roll())
    game.play(1, Pass())
    assert (game.standings(), game.winners()) == ([3, 4], [1])


@pytest.mark.parametrize(("times", "taken"), [(0, 0), (1, 2), (2, 4)])
def test_the_red_payout_knob_scales_the_whole_payment(times, taken):
    rules = Rules(red_payout=times)
    game = rolled(stall(9), stall(0, "Coffee", "cameras"), dice=[3], rules=rules)
    assert coins(game) == [9 - taken, taken]


@pytest.mark.parametrize(
    ("product", "reason"),
    [("Ice Pops", "asleep"), ("Magazines", "out_of_reach"), ("Souvenir Sweets", "nothing")],
)
def test_the_coach_warns_of_a_card_that_cannot_pay_yet(product, reason):
    game = position(stall(9), NOBODY, market=[product, "Milk"], buying=True)
    assert game.warning(0, Buy(product)).reason == reason
    assert product in game.phrase(game.warning(0, Buy(product)))
    assert game.warning(0, Buy("Milk")) is None


def test_a_fraction_is_no_number_of_dice_and_no_rival():
    assert position(stall(0), NOBODY).why_not(0, Roll(1.0)).rule == "employee"
    game = rolled(stall(0, "Phone Cards"), stall(5), stall(5), dice=[6])
    assert game.why_not(0, Charge(1.0)).reason == "no_rival"


def test_an_objection_added_in_a_subclass_is_heeded():
    class MustBuy(Game):
        def _objection(self, seat, move):
            return refuse("buy", "must") if move == Pass() else super()._objection(seat, move)

    game = MustBuy()
    game.play(0, Roll())
    assert game.why_not(0, Pass()).reason == "must"
    assert Upgrade("freezer") in game.legal_moves(0) and Pass() not in game.legal_moves(0)
