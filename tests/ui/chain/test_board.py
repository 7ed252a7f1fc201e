"""Food Chain's board, without a browser."""

import pytest

from kitchen_core.chain import (
    Assign,
    Done,
    Fetch,
    Fire,
    Game,
    Hire,
    Launch,
    Lobby,
    Make,
    PickTile,
    Place,
    Rules,
    Seat,
    position,
)
from kitchen_core.chain.rules.town import Fixture
from kitchen_core.chain.teaching.checklist import checklist
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.chain import BOARD
from kitchen_ui.boards.chain.asking import pages, tap_for
from kitchen_ui.boards.chain.placing import ARROWS, coverable, nudged
from tests.core.chain.helpers import play
from tests.core.chain.watching import bot_game
from tests.ui.visitor import Visitor


def texts(scene):
    return " ".join(mark["text"] for mark in scene.marks if mark["kind"] == "text")


def by_tapping(board, sight, move):
    """Find the move on the board or its buttons, as a person would."""
    scene, decision = board.draw(sight), sight.view.decision
    if isinstance(move, Place):
        squares = {("square", *square) for square in decision.squares(move)}
        taps = [next(spot.tap for spot in scene.spots if spot.tap in squares)] * 200
    else:
        taps = []
        for _ in pages(sight):
            taps += [s.tap for s in scene.spots if s.tap[:2] == ("do", type(move).__name__)]
            board.tap(sight, "page")
            scene = board.draw(sight)
    for tap in taps:
        meant = board.tap(sight, *tap)
        made = meant if isinstance(meant, list) else [meant]
        if move in [*made, *(c.does for c in board.prompt(sight).choices)]:
            return True
    return move in [choice.does for choice in board.prompt(sight).choices]


@pytest.mark.parametrize(("bot", "narrow"), [("expert", False), ("random", True)])
def test_every_kind_of_move_can_be_made_by_tapping_and_all_stays_on_the_scene(bot, narrow):
    tried = set()

    def check(game, _, turn, move):
        if (kind := (game.decision.kind, type(move))) not in tried:
            tried.add(kind)
            board, sight = BOARD(), Sight(game, turn.seat, narrow=narrow)
            assert by_tapping(board, sight, move), kind
            for tab in "move", "chains", "dinner", "careers", "milestones":
                board.tap(sight, "tab", tab)
                scene = board.draw(sight)
                for x, y, w, h in (spot.area for spot in scene.spots):
                    assert 0 <= x <= x + w <= scene.width + 1
                    assert 0 <= y <= y + h <= scene.height + 1

    bot_game(Rules(modules="all", salary=1), 3, [bot], 1, moves=1500, watcher=check)
    assert len({kind for kind, _ in tried}) >= 15


def test_a_campaign_shows_its_reach_before_it_is_placed_and_a_bad_square_gets_the_rules_answer():
    game = play(
        position(Seat([WEST], "marketing_trainee"), phase="launch"), Launch("marketing_trainee", 14)
    )
    board = BOARD()
    assert board.tap(Sight(game), "square", 2, 1) is None
    prompt = board.prompt(Sight(game))
    assert prompt.text == "From here it reaches house 1."
    assert game.why_not(0, prompt.choices[0].does) is None
    assert game.why_not(0, board.tap(Sight(game), "square", 0, 0)).reason == "taken"


def test_a_new_tile_can_be_placed_by_tapping():
    game = position(
        Seat([WEST], "lobbyist"), phase="lobby", modules="lobbyists", open_milestones=True
    )
    play(game, Lobby("i_park"), Place(3, 3, 0))
    pick = PickTile(game.state.spare_tiles[0].name)
    assert by_tapping(BOARD(), Sight(game), pick)
    board = BOARD()
    assert by_tapping(board, Sight(play(game, pick)), Place(-5, 0, 2))
    assert board.draw(Sight(game)).marks


def test_a_drink_route_is_drawn_at_the_first_tap_and_driven_at_the_second():
    game, board = position(Seat([WEST], "cart_operator"), phase="produce"), BOARD()
    tap, before = ("do", "Fetch", "cart_operator", 1, 1, 0), len(board.draw(Sight(game)).marks)
    assert board.tap(Sight(game), *tap) is None
    assert len(board.draw(Sight(game)).marks) > before
    assert board.tap(Sight(game), *tap) == Fetch("cart_operator", 1, 1, 0)


def test_all_cooks_can_be_set_to_work_with_one_tap():
    game = position(Seat([WEST], "burger_cook burger_cook pizza_chef errand_boy"), phase="produce")
    assert BOARD().tap(Sight(game), "cook_all") == [
        *[Make("burger_cook", "burger")] * 2,
        Make("pizza_chef", "pizza"),
    ]


def test_dinner_is_explained_house_by_house_until_the_person_carries_on():
    seats = (
        Seat([EAST], "pricing_manager", stock={"noodles": 2, "kimchi": 1}),
        Seat([WEST], stock={"beer": 2, "coffee": 1}),
        Seat([MIDDLE]),
    )
    shop = Fixture("coffee_shop", ((4, 3),), 1)
    game = position(
        *seats, demand={1: "beer beer"}, fixtures=[shop], modules="kimchi,noodles,coffee"
    )
    board = BOARD()
    board.draw(Sight(game))
    sight = Sight(play(game, Done()))
    board.tap(sight, "house", "")
    assert "Red: $27 Sales: $27" in texts(board.draw(sight))
    board.tap(sight, *board.prompt(sight).choices[0].does)
    said = texts(board.draw(sight))
    for part in (
        "House 1 wants 2 beers",
        "price $9 + distance 2 = 11",
        "It could serve 2 beers, but a meal with kimchi comes first.",
        "It cannot serve the whole order.",
        "Kimchi won it",
        "Bought on the way: 1 coffee.",
        "Noodles: 2 × $9 = $18",
    ):
        assert part in said
    assert "= 11. It ate 2 noodles, 1 kimchi." in board.prompt(sight).text
    board.tap(sight, "carry_on")
    assert board.prompt(sight).text == "Who goes to work this round?"


def test_a_rivals_chart_and_reserve_are_not_drawn():
    def drawn(card, reserve):
        game = position(
            Seat(beach="waitress trainer", reserve=reserve),
            Seat(beach="trainer"),
            phase="restructuring",
        )
        return BOARD().draw(Sight(play(game, Assign(card)), 1)).marks

    assert drawn("waitress", 1) == drawn("trainer", 3)


def test_milestones_show_who_holds_them_and_which_are_closing():
    game = position(
        Seat(milestones="have_20"),
        phase="hire",
        round=2,
        modules="hard_choices",
        open_milestones=True,
    )
    board = BOARD()
    board.tap(Sight(game), "tab", "milestones")
    labels = [spot.label for spot in board.draw(Sight(game)).spots]
    assert "First to Have $20: Closed" in labels
    assert "First Pizza Marketed: Last chance: this round" in labels
    assert "First to Hire 3: Open until round 3 ends" in labels


@pytest.mark.parametrize(
    "tap",
    [
        (),
        ("do",),
        ("do", "Hire", 5),
        ("square", 1, 1),
        ("house", "x"),
        ("career", "x"),
        ("chain", 9),
        ("milestone", "x"),
        ("tab", 3),
        ("nudge", "up"),
    ],
)
def test_a_stale_tap_does_nothing(tap):
    game, board = position(phase="hire"), BOARD()
    assert board.tap(Sight(game), *tap) is None
    assert board.draw(Sight(game)).spots
    assert board.tap(Sight(game), "do", "Hire", "waitress") == Hire("waitress")


def test_a_game_is_saved_and_resumed():
    visitor = Visitor("game=chain&tab=play&seed=1&intro=true&seats=you,you")
    if "Pass the screen" in visitor.text:
        visitor.press("I am")
    place = visitor.screen.match.game.legal_moves(visitor.screen.seat)[0]
    visitor.do("tap", "square", place.x, place.y)
    visitor.press("Place it here")
    if "Do it anyway" in visitor.text:
        visitor.press("Do it anyway")
    visitor.reload()
    assert len(visitor.screen.match.game.state.town.restaurants) == 1


def test_a_position_held_for_a_question_shows_no_sums():
    seat = Seat([WEST], "discount_manager", stock={"beer": 1})
    said = texts(BOARD().draw(Sight(position(seat, demand={1: "beer"}), watching=True)))
    assert "Discount Manager" in said
    assert "$7" not in said
    assert "$5" not in said


def test_the_chart_says_what_cards_do_and_the_price_that_the_team_would_give():
    game = position(Seat(beach="discount_manager burger_cook"), phase="restructuring")
    said = texts(BOARD().draw(Sight(play(game, Assign("discount_manager")))))
    assert "With this team: price $7, open slots 2" in said
    assert "Burger Cook: Makes 3 burgers." in said


@pytest.mark.parametrize("seed", range(3))
def test_the_arrows_reach_every_square_that_a_piece_could_cover(seed):
    decision = Game(seed=seed).decision
    found = [nudged(decision, None, "up")]
    for square in found:
        found += {nudged(decision, square, way) for way in ARROWS} - set(found)
    assert sorted(found) == coverable(decision)


def test_an_arrow_at_the_edge_leaves_the_piece_as_it_lies():
    sight, board = Sight(Game(Rules(intro=True), seed=3), 0), BOARD()
    for _ in range(20):
        board.tap(sight, "nudge", "left")
    prompt = board.prompt(sight)
    board.tap(sight, "nudge", "left")
    assert board.prompt(sight) == prompt
    assert [choice.label for choice in prompt.choices if choice.key == "d"] == ["Place it here"]


def test_a_long_list_of_answers_comes_in_pages_and_a_hint_turns_to_its_own():
    game = position(Seat([WEST], "guru", "management_trainee kitchen_trainee"), phase="train")
    board, moves = BOARD(), game.legal_moves(0)[:-1]
    assert len(moves) > 12
    shown = []
    for _ in pages(Sight(game)):
        scene = board.draw(Sight(game))
        assert scene.height == 650
        shown += [spot.tap for spot in scene.spots if spot.key.isdigit()]
        board.tap(Sight(game), "page")
    assert shown == [*map(tap_for, moves)]
    assert tap_for(moves[-1]) in [s.tap for s in board.draw(Sight(game, hint=moves[-1])).spots]


def test_a_reviewed_dinner_shows_its_own_round_and_the_orders_as_they_were():
    game, board = position(Seat([WEST], stock={"beer": 2}), demand={1: "beer beer"}), BOARD()
    board.draw(Sight(game))
    dined, sight = game.round, Sight(play(game, Done()))
    assert not game.state.town.houses["1"].demand
    reviewed = [mark.get("name") for mark in board.draw(sight).marks].count("chain-beer")
    assert board.status(sight).stage == f"Round {dined} · Dinnertime"
    assert board.prompt(sight).looks_back
    board.tap(sight, "carry_on")
    assert board.status(sight).stage.startswith(f"Round {dined + 1} ·")
    # The supplier, the order's bubble, and the meal on its way.
    assert reviewed == 3


@pytest.mark.parametrize(("modules", "players"), [("hard_choices", 2), ("all", 6)])
@pytest.mark.parametrize("narrow", [False, True])
def test_each_step_of_the_set_up_has_a_picture_of_its_own(modules, players, narrow):
    game = Game(Rules(modules=modules), players)
    steps, sight = [step.id for step in checklist(game).steps], Sight(game, narrow=narrow)
    scenes = {step: BOARD().draw_setup(sight, steps[: n + 1]) for n, step in enumerate(steps)}
    assert len({texts(scene) for scene in scenes.values()}) == len(steps)
    assert f"${50 * players}" in texts(scenes["bank"])
    assert "Waitress ×12" in texts(scenes["tray"])
    assert not any("…" in texts(scene) for scene in scenes.values())
    assert narrow or {scene.height for scene in scenes.values()} == {650}


def test_a_bank_that_has_run_out_shows_no_debt():
    game = position(Seat([WEST], stock={"beer": 1}), demand={1: "beer"}, intro=True, in_bank=4)
    assert BOARD().status(Sight(game)).score == "Bank $4 · ends when it runs out"
    sight = Sight(play(game, Done()))
    assert BOARD().status(sight).score == "The bank has run out"
    assert "It has no restaurant." in texts(BOARD().draw(sight))


def test_the_hire_step_offers_a_stop_at_payday_where_anyone_can_be_fired():
    game, board = position(Seat(at_work="waitress", beach="trainer"), phase="hire"), BOARD()
    stop = board.prompt(Sight(game)).choices[-1]
    assert (stop.label, stop.main) == ("Let me fire at Payday", False)
    prompt = board.prompt(Sight(play(game, stop.does)))
    assert prompt.text.endswith("The game will stop for you at Payday.")
    assert [choice.does for choice in prompt.choices] == [Done()]
    assert board.tap(Sight(play(game, Done())), "do", "Fire", "trainer", False) == Fire("trainer")
    intro = position(Seat(at_work="waitress"), phase="hire", intro=True)
    assert [choice.does for choice in board.prompt(Sight(intro)).choices] == [Done()]


def test_firing_the_last_salaried_card_by_a_tap_leaves_payday_open_for_the_others():
    game = position(Seat(at_work="waitress", beach="coach"), phase="payday")
    play(game, *BOARD().tap(Sight(game), "do", "Fire", "coach", False))
    assert game.legal_moves(0) == [Fire("waitress"), Done()]
