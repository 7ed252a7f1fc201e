"""The District Journey: each tool and trait, the way across the map, and what is stored."""

import json
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from kitchen_core import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.street import (
    DoubleServe,
    Draw,
    EndTurn,
    Game,
    HurryUp,
    PantryKey,
    Rules,
    Serve,
    SpicePouch,
)
from kitchen_core.street.rules.journey import Journey
from kitchen_core.street.rules.labels import perk_text
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.street.spec import SPEC
from kitchen_core.street.teaching.positions import position
from kitchen_core.street.teaching.progress import Progress
from kitchen_core.table import Table
from tests.core.street.helpers import ALL_FIVE, in_line, pass_rounds, pass_turn, points_for, refused

SAMPLE = Path(__file__).parents[2] / "samples/street-journey-1.json"
DAY = date(2030, 5, 1)
#: Each tool that scores: its points, a serve that earns them, and one that does not.
SCORING = {
    "clay_oven": (1, ("Köfte roll", {}), ("Shish kebab", {})),
    "butchers_block": (1, ("Köfte roll", {}), ("Garden wrap", {})),
    "market_garden": (1, ("Garden wrap", {}), ("Köfte roll", {})),
    "sauce_maker": (1, ("Saucy köfte", {}), ("Köfte roll", {})),
    "sherbet_seller": (1, ("Sweet simit", {}), ("Köfte roll", {})),
    "small_plates": (1, ("Köfte roll", {}), ("Döner wrap", {})),
    "copper_tray": (2, ("Döner wrap", {}), ("Loaded dürüm", {})),
    "big_cauldron": (2, ("Loaded dürüm", {}), ("Döner wrap", {})),
    "morning_tea": (2, ("Köfte roll", {"round": 3}), ("Köfte roll", {"round": 4})),
    "evening_lantern": (1, ("Köfte roll", {"round": 10}), ("Köfte roll", {"round": 9})),
    "quick_ladle": (2, ("Köfte roll", {"dots": (3,)}), ("Köfte roll", {"dots": (2,)})),
    "ferry_bell": (2, ("Köfte roll", {"dots": (1,)}), ("Köfte roll", {"dots": (2,)})),
    "mixed_plate": (3, ("Shish kebab", {}), ("Köfte roll", {})),
}


def test_there_are_nineteen_tools_and_each_has_a_test_here():
    others = {
        "masters_hand",
        "wicker_basket",
        "hurry_up",
        "pantry_key",
        "spice_pouch",
        "double_serve",
    }
    assert len(TOOLS) == 19 and {*TOOLS} == {*SCORING} | others
    assert all(map(perk_text, [*TOOLS, *TRAITS]))


@pytest.mark.parametrize("tool", SCORING)
def test_a_scoring_tool_pays_for_its_serves_only(tool):
    points, *serves = SCORING[tool]
    gains = [points_for(name, tools=(tool,), **at) - points_for(name, **at) for name, at in serves]
    assert gains == [points, 0]


@pytest.mark.parametrize(("rounds_later", "score"), [(1, 3 + 3 + 2), (2, 3 + 3)])
def test_masters_hand_pays_for_serving_two_rounds_running(rounds_later, score):
    game = position(
        ALL_FIVE, line="Köfte roll, Shepherd salad", took=True, leftovers=0, tools=("masters_hand",)
    )
    game.play(0, Serve(0))
    pass_rounds(game, rounds_later)
    game.play(0, Draw())
    game.play(0, Serve(1))
    assert game.scores()[0] == score


def test_the_wicker_basket_holds_one_more_card():
    game = Game(Rules(tools=("wicker_basket",)))
    assert [len(hand) for hand in game.hands] == [3, 2]
    pass_rounds(game, 7)
    assert [len(hand) for hand in game.hands] == [7, 6]


def test_hurry_up_sends_a_customer_away_once():
    game = position(line="Köfte roll, İskender", coming="Picnic box", tools=("hurry_up",))
    game.play(0, HurryUp(1))
    assert in_line(game) == ["Köfte roll", "Picnic box"]
    assert refused(game, HurryUp(0)) == "verbs"


@pytest.mark.parametrize(("move", "card"), [(PantryKey("sauce"), "sauce"), (SpicePouch(), "spice")])
def test_the_key_and_the_pouch_fetch_a_card_once_and_only_for_their_owner(move, card):
    game = position(tools=(move.tool,))
    rivals = game.copy()
    pass_turn(rivals)
    assert refused(rivals, move, seat=1) == refused(game, PantryKey("spice")) == "verbs"
    game.play(0, move)
    assert (game.hands[0], refused(game, move)) == ((card,), "verbs")


def test_double_serve_allows_a_second_serve_and_cannot_be_wasted():
    game = position(
        ALL_FIVE, line="Köfte roll, Shepherd salad", took=True, leftovers=0, tools=("double_serve",)
    )
    assert refused(game, DoubleServe()) == "verbs"
    for move in Serve(0), DoubleServe(), Serve(1):
        game.play(0, move)
    assert game.scores()[0] == 6
    lone = position("bread meat", line="Köfte roll", took=True, tools=("double_serve",))
    lone.play(0, Serve(0))
    assert refused(lone, DoubleServe()) == "verbs"


def test_traits_give_the_rival_alone_a_better_start():
    game = Game(Rules(traits=("extra_coupon", "full_pockets", "thrifty", "head_start")))
    starts = [
        (s.coupons, len(h), s.leftovers, s.score)
        for s, h in zip(game.stalls, game.hands, strict=True)
    ]
    assert starts == [(2, 2, 2, 0), (3, 3, 3, 2)]


@pytest.mark.parametrize(
    ("trait", "extra"), [("night_owl", 1), ("sweet_tooth", 1), ("big_cook", 2)]
)
def test_scoring_traits_pay_the_rival_alone(trait, extra):
    game = position(
        ALL_FIVE,
        line="Garden feast, Ferry lunch",
        rival=ALL_FIVE,
        took=True,
        round=10,
        traits=(trait,),
    )
    for seat, move in (0, Serve(0)), (0, EndTurn()), (1, Draw()), (1, Serve(1)):
        game.play(seat, move)
    assert game.scores() == (10, 10 + extra)


def after(journey, results):
    """Play out a game for each letter (Won, Lost, Shared), picking the first tool each time."""
    for result in results:
        if journey.offer:
            journey = journey.with_tool(journey.offer[0])
        game = journey.next_game()
        pass_rounds(game, game.rules.last_round - 1)
        game.hands = [(), ()]
        game.stalls[0].score, game.stalls[1].score = {"W": (9, 5), "L": (5, 9), "S": (5, 5)}[result]
        pass_rounds(game)
        journey = journey.after(game)
    return journey


def test_six_districts_of_six_then_seven_rounds_on_different_streets():
    route = [Journey(3).rules(district) for district in range(6)]
    assert [rules.last_round for rules in route] == [6, 7, 7, 7, 7, 7]
    assert len({rules.street for rules in route}) == 6


def test_each_win_offers_three_new_tools_and_one_must_be_picked():
    journey = Journey(5)
    assert journey.offer == ()
    for wins in range(1, 6):
        journey = after(journey, "W")
        assert len({*journey.offer} - {*journey.tools}) == 3
        with pytest.raises(BadInput, match="Pick a tool"):
            journey.next_game()
        with pytest.raises(BadInput, match="on offer"):
            journey.with_tool(next(tool for tool in TOOLS if tool not in journey.offer))
        journey = journey.with_tool(journey.offer[2])
        assert len(journey.next_game().rules.tools) == wins


@pytest.mark.parametrize(
    ("results", "won", "over"),
    [
        ("LLLWLLLW", 2, False),
        ("WWL", 2, False),
        ("WWLL", 2, True),
        ("WWSS", 2, True),
        ("WWLWWL", 4, True),
        ("LWLWWWWLW", 6, True),
    ],
)
def test_the_safe_start_and_the_one_second_chance(results, won, over):
    journey = after(Journey(1), results)
    assert (journey.won, journey.over, journey.finished) == (won, over, won == 6)


def test_a_retry_is_a_new_deal_and_only_the_journeys_own_game_counts():
    journey = Journey(1)
    assert after(journey, "L").next_game().seed != journey.next_game().seed
    other = Journey(2).next_game()
    pass_rounds(other, 6)
    for game in other, journey.next_game():
        with pytest.raises(BadInput, match="next game"):
            journey.after(game)


def test_a_districts_game_has_a_replay_like_any_other():
    journey = after(Journey(8, tier=5), "WWWL")
    game = journey.next_game()
    Table(game, [SPEC.bots["expert"], SPEC.bots[journey.rival(3)]]).play_out()
    assert game.rules.tools and game.rules.traits
    assert Record.from_json(Record.of(game).to_json()).replay().events == game.events


def test_districts_stay_on_the_map_and_tools_do_not():
    progress = Progress().start(1)
    progress = progress.at(after(progress.journey, "WWWLL")).start(2)
    assert progress.districts == {"unkapani": 1, "fener": 1, "balat": 1}
    assert progress.journey.next_game().rules.tools == ()
    assert len(progress.at(after(progress.journey, "L")).districts) == 3


def test_finishing_opens_the_next_of_five_tiers():
    progress = Progress()
    for tier in range(1, 6):
        with pytest.raises(BadInput, match="ier"):
            progress.start(0, tier + 1)
        progress = progress.start(0, tier)
        progress = progress.at(after(progress.journey, "WWWWWW"))
    assert progress.open_tier == 5


def test_the_daily_route_is_the_same_for_all_and_the_first_try_counts():
    veteran = Progress({"haskoy": 4}).start_daily(DAY)
    progress = Progress().start_daily(DAY)
    assert veteran.journey == progress.journey != Progress().start_daily(DAY + timedelta(1)).journey
    progress = progress.at(after(progress.journey, "WWLL")).start_daily(DAY)
    progress = progress.at(after(progress.journey, "WWWWWW"))
    assert progress.days == {"2030-05-01": (2, 18)}
    assert progress.open_tier == 2


def test_giving_up_the_daily_journey_is_still_the_first_try():
    progress = replace(Progress().start_daily(DAY), journey=None).start_daily(DAY)
    assert not progress.journey.counts


def test_progress_survives_storage_and_the_stored_sample_opens():
    progress = Progress().start_daily(DAY)
    progress = progress.at(after(progress.journey, "WLW"))
    assert Progress.from_json(progress.to_json()) == progress
    assert Progress.from_json(SAMPLE.read_bytes()) == progress


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"districts": {"atlantis": 1}},
        {"districts": {"fener": 9}},
        {"journey": {"seed": 1, "tier": 0}},
        {"journey": {"seed": 1, "tools": ["clay_oven"]}},
        {"journey": {"seed": 1, "games": [[True, 1]], "tools": ["spoon"]}},
        {"journey": {"seed": 1, "games": [[True, 1]] * 7}},
        {"journey": {"seed": 1, "games": [[True, -1]]}},
        {"journey": {"seed": 1, "day": "soon"}},
        {
            "journey": {
                "seed": 1,
                "games": [[won, 1] for won in (True, True, False, False, True)],
                "tools": ["clay_oven", "ferry_bell"],
            }
        },
        {"days": {"2030-05-01": "lots"}},
        {"days": {"2030-05-01": [7, 1]}},
        {"days": {f"{year}-05-01": [1, 1] for year in range(2030, 2091)}},
    ],
)
def test_damaged_progress_is_refused(damage):
    with pytest.raises(BadInput):
        Progress.from_json(json.dumps(json.loads(SAMPLE.read_text(encoding="utf-8")) | damage))
