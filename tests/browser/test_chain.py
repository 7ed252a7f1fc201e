"""Food Chain in a real browser."""

import json
import re

from playwright.sync_api import expect

from kitchen_core import Turn
from kitchen_core.chain import Done, Fill, Game, Place, Rules
from kitchen_core.chain.bots import Novice
from kitchen_core.chance import Stream
from kitchen_ui.board import Sight
from kitchen_ui.boards.chain import BOARD
from kitchen_ui.boards.chain.asking import tap_for
from tests.browser.driver import PHONE, press, settle


def tap(page, *spot):
    does = json.dumps(["tap", *spot], separators=(",", ":"))
    page.locator(f".spot[data-do='{does}']").click()
    settle(page)


def place(page, game, move):
    """Tap one of the piece's squares until it lies the right way, then confirm."""
    board, sight = BOARD(), Sight(game)
    square = game.question.site.shapes[move.turn].keys_at(move.x, move.y)[0]
    while move not in [choice.does for choice in board.prompt(sight).choices]:
        board.tap(sight, "square", *square)
        tap(page, "square", *square)
    press(page, "Place it here")


def test_the_intro_game_is_played_to_its_end_by_tapping_the_board(visit):
    page = visit("game=chain&tab=play&intro=true&seed=3&seats=you,novice", reduced_motion="reduce")
    press(page, "Coach on")
    for _ in range(3):
        press(page, "Speed")
    # The novice uses no chance, so a game played here says what the page must show.
    game, novice, reviewed = Game(Rules(intro=True), seed=3), Novice(Stream(0, "test")), 0
    while not game.over:
        (seat,), dinners = game.to_act(), game.state.dinners
        move = novice.choose(Turn(game, seat))
        if seat == 0:
            expect(page.locator(".players li").first).to_contain_text("to move")
            if len(dinners) > reviewed and dinners[-1].visits:
                press(page, "Carry on")
            reviewed = len(dinners)
            expect(page.locator(".prompt")).to_contain_text(game.prompt())
            if isinstance(move, Place):
                place(page, game, move)
            elif isinstance(move, Done | Fill):
                press(page, game.describe(0, move), exact=True)
            else:
                tap(page, *tap_for(move))
        game.play(seat, move)
    verdict = "You win!" if game.winners() == [0] else "Blue wins"
    expect(page.get_by_role("heading", name=verdict)).to_be_visible()
    page.reload()
    for seat, cash in enumerate(game.scores()):
        expect(page.locator(".players li").nth(seat)).to_contain_text(f"${cash} ·")


def test_on_a_phone_the_map_zooms_and_the_sandbox_answers(visit):
    page = visit("game=chain&tab=table&seed=3", PHONE)
    sheet = page.locator(".sheet")
    narrow = sheet.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").click()
    assert sheet.bounding_box()["width"] > 1.5 * narrow
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    press(page, "More soda: house 2")
    expect(page.locator("[data-island=stage]")).to_have_attribute(
        "aria-label", re.compile("House 2 wants 2 burgers, 1 soda")
    )
