"""From the home page to a won game on a phone, knowing no rule."""

import pytest
from playwright.sync_api import expect

from kitchen_core import registry
from tests.browser.driver import PHONE, press, stored_games
from tests.browser.follower import first_game


@pytest.mark.parametrize("game_id", ["street", "rally", "rush"])
def test_a_first_game_is_won_by_following_the_screen(open_screen, game_id):
    page = open_screen("", PHONE, reduced_motion="reduce")
    first_game(page, registry.find(game_id), seed=1)
    (game,) = stored_games(page)
    assert 0 in game.winners()
    expect(page.locator(".result")).to_contain_text("star")
    press(page, "See how it went")
    expect(page.locator(".debrief")).to_be_visible()


def test_a_first_sale_is_made_in_food_chain_by_following_the_screen(open_screen):
    page = open_screen("", PHONE, reduced_motion="reduce")
    first_game(page, registry.find("chain"), seed=1)
    (game,) = stored_games(page)
    assert ("sold", 0) in [(event.kind, event.seat) for event in game.events]
