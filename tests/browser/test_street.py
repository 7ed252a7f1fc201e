"""The street game under Voila, with real clicks."""

import re

from playwright.sync_api import expect

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.street import Coupon, Discard, Draw, EndTurn, Game, Rules, Serve, Take
from kitchen_core.street.spec import SPEC
from tests.browser.driver import press, settle
from tests.browser.keyboard import key, tab_to

TAKE = re.compile("^Take (?!back)")


def button(page, name):
    return page.locator(".ks").get_by_role("button", name=name)


def test_two_people_play_a_game_to_its_end_by_keyboard_alone(open_screen):
    page = open_screen("game=street&tab=play&seed=1&rounds=3&hand_limit=3&seats=you,you")
    key(page, "c")
    tab_to(page, "Counter 1")
    # With only people at the table, a game played here says what the page must show.
    game = Game(Rules(rounds=3, hand_limit=3), seed=1)
    master = SPEC.bots["master"](Stream(0, "test"))
    while not game.over:
        seat = game.turn.seat
        move = master.choose(Turn(game, seat))
        if page.locator(".curtain").count():
            key(page, "Enter")
        match move:
            case Take(slot) | Coupon(slot):
                key(page, str(slot + 1))
            case Draw():
                key(page, "d")
            case Serve(slot):
                key(page, "asfg"[slot])
            case Discard(card):
                tab_to(page, f"In hand: {card}")
                key(page, "Enter")
        key(page, "e" if isinstance(move, EndTurn) else "y")
        expect(page.locator(".ks :focus")).to_have_count(1)
        game.play(seat, move)
    assert {Take, Serve, Discard} <= {type(step.move) for step in game.history}
    expect(page.locator(".result")).to_be_visible()
    expect(page.locator(".strip")).to_contain_text("Red {} · Blue {}".format(*game.scores()))
    expect(page.locator(".unseen[aria-live]")).to_contain_text(game.narrate(game.events[-1]))


def test_a_journey_game_is_found_again_after_a_reload(open_screen):
    page = open_screen("game=street&tab=journey")
    for label in "Start tier 1", "Play Unkapanı", "Counter 1", TAKE:
        press(page, label)
    page.reload()
    settle(page)
    expect(button(page, "In hand")).to_have_count(3)
    press(page, "Map")
    expect(button(page, "Back to the game")).to_be_visible()
