"""Food Chain in a real browser."""

import re

from playwright.sync_api import expect

from kitchen_core import Turn
from kitchen_core.chain import Done, Fill, Game, Place, Rules
from kitchen_core.chain.bots.novice import Novice
from kitchen_core.chance import Stream
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.chain import BOARD
from kitchen_ui.boards.chain.asking import answers
from kitchen_ui.boards.chain.placing import nudged
from tests.browser.driver import PHONE, go, press
from tests.browser.keyboard import key, tab_to


def steer(page, game, move):
    """Arrow the piece to one of its squares, turn it until it lies the right way, and confirm."""
    decision, board, sight = game.decision, BOARD(), Sight(game)
    goal = decision.site.shapes[move.turn].keys_at(move.x, move.y)[0]
    here, ways = nudged(decision, None, "up"), ["up"]
    while here != goal:
        across = "left" if goal[0] < here[0] else "right"
        ways.append(across if goal[1] == here[1] else "up" if goal[1] < here[1] else "down")
        here = nudged(decision, here, ways[-1])
    key(page, *(f"Arrow{way.title()}" for way in ways))
    board.tap(sight, "square", *goal)
    while move not in [choice.does for choice in board.prompt(sight).choices]:
        board.tap(sight, "square", *goal)
        key(page, "r")
    key(page, "d")


def test_the_intro_game_is_played_to_its_end_by_keyboard_alone(open_screen):
    page = open_screen(
        "game=chain&tab=play&intro=true&seed=3&seats=you,novice", reduced_motion="reduce"
    )
    key(page, "c")
    tab_to(page, "^Speed")
    key(page, *["Enter"] * 3)
    # The novice uses no chance, so a game played here says what the page must show.
    game, novice, reviewed = Game(Rules(intro=True), seed=3), Novice(Stream(0, "test")), 0
    while not game.over:
        (seat,), dinners = game.to_act(), game.state.dinners
        move = novice.choose(Turn(game, seat))
        if seat == 0:
            expect(page.locator(".players li").first).to_contain_text("to move")
            if len(dinners) > reviewed and dinners[-1].visits:
                expect(page.locator(".stage-name")).to_contain_text("Dinnertime")
                key(page, "d")
            reviewed = len(dinners)
            expect(page.locator(".prompt")).to_contain_text(game.prompt())
            if isinstance(move, Place):
                steer(page, game, move)
            elif isinstance(move, Done | Fill):
                key(page, "d" if move == Done() else "f")
            else:
                key(page, str(answers(Sight(game)).index(move) + 1))
        game.play(seat, move)
    verdict = "You win!" if game.winners() == [0] else "Blue wins"
    expect(page.get_by_role("heading", name=verdict)).to_be_visible()
    expect(page.locator(".ks > [aria-live]")).to_contain_text("The bank ran out for good.")
    expect(page.locator(".ks :focus")).to_have_count(1)
    page.reload()
    for seat, cash in enumerate(game.scores()):
        expect(page.locator(".players li").nth(seat)).to_contain_text(f"${cash} ·")


def test_on_a_phone_the_map_zooms_the_sandbox_answers_and_a_game_begins_by_touch(open_screen):
    page = open_screen("game=chain&tab=table&seed=3", PHONE)
    sheet = page.locator(".sheet")
    narrow = sheet.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert sheet.bounding_box()["width"] > 1.5 * narrow
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    press(page, "More soda: house 2")
    expect(page.locator("[data-island=stage]")).to_have_attribute(
        "aria-label", re.compile("House 2 wants 2 burgers, 1 soda")
    )
    go(page, "game=chain&tab=play&intro=true&seed=3&seats=you,novice")
    square = "Try it on the middle tile, 1 square left of house 15"
    page.get_by_role("button", name=square, exact=True).tap()
    page.get_by_role("button", name="Zoom in").click()
    press(page, "Place it here")
    hire = page.get_by_role("button", name="Hire: Waitress")
    expect(hire).to_be_visible()
    assert sheet.bounding_box()["width"] == narrow
    hire.tap()
    expect(page.locator(".log")).to_contain_text("You hired: Waitress.")
