"""A family's first evening, in a real browser."""

from playwright.sync_api import expect

from kitchen_core import registry
from kitchen_core.teaching import Drill, Wait
from kitchen_core.tutor import Attempt
from kitchen_ui.parts.play.coach import advise
from tests.browser.driver import PHONE, press, settle, stored_games
from tests.ui.parts.learn.learner import solve
from tests.ui.visitor import Visitor

RUSH = registry.find("rush")
SEED = 4
#: These drills are done on the board itself. The others, and the game, use the list of moves.
TAPS = {
    "seat_1": ["Reception"],
    "order_1": ["Pizza Margherita"],
    "ingredients_1": ["Storeroom 1: take"],
    "cook_1": ["Stoves", "Wait", "Stoves"],
}


def fix_the_deal(page):
    page.evaluate(f"history.pushState(null, '', location.search + '&seed={SEED}')")
    page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
    settle(page)


def tap(page, name):
    """Click a room on its name, since its pieces lie over its middle."""
    page.get_by_role("button", name=name).first.click(position={"x": 14, "y": 14})
    settle(page)


def make(page, game, move):
    if page.get_by_role("button", name="List all my moves").count():
        press(page, "List all my moves")
    page.locator(".moves").get_by_role(
        "button", name=game.describe(0, move), exact=True
    ).first.click()
    settle(page)


def do_drill(page, drill):
    if drill.id in TAPS:
        for label in TAPS[drill.id]:
            tap(page, label)
        return
    attempt = Attempt(drill)
    for step in drill.solution:
        if isinstance(step, Wait):
            press(page, "Wait")
        else:
            make(page, attempt.game, step)
        attempt.take(step)


def learn(page):
    # The same link without a browser sets the same questions, and so knows their answers.
    twin = Visitor(page.url.partition("?")[2])
    while (exercise := twin.screen.current) is not None:
        expect(page.locator(".goal h1")).to_have_text(twin.screen.task.goal())
        if isinstance(exercise, Drill):
            do_drill(page, exercise)
        else:
            page.locator(".choices button").nth(twin.screen.task.question.answer).click()
        expect(page.locator(".note.good").get_by_label("3 of 3 stars")).to_be_visible()
        press(page, "Next ›")
        solve(twin)
        twin.press("Next ›")


def play(page):
    """Play well, with the clock stepped by hand so that a busy machine changes nothing."""
    for label in ("Wait for me", "Start", "Pause"):
        press(page, label, exact=True)
    while not (game := stored_games(page)[0]).over:
        if advice := advise(RUSH, game, 0):
            make(page, game, advice.move)
        else:
            press(page, "Step to the next moment")
    return game


def test_from_the_home_page_through_scenario_1_to_its_stars(open_screen):
    page = open_screen()
    press(page, "Opening night")
    fix_the_deal(page)
    press(page, "Set it up")
    while page.get_by_role("button", name="Next ›").count():
        press(page, "Next ›")
    press(page, "Learn the moves")
    learn(page)
    press(page, "Play now")
    game = play(page)
    assert game.winners()

    press(page, "Debrief", exact=True)
    expect(page.get_by_role("heading", name=RUSH.debrief(game, 0).headline)).to_be_visible()
    expect(page.get_by_role("img", name="Timeline")).to_be_visible()
    expect(page.locator(".same-deal")).to_contain_text("Expert bot")
    page.get_by_role("slider").fill("3")
    expect(page.locator(".caption")).to_contain_text("After move 3 ")

    press(page, "Kitchen School")
    page.reload()
    settle(page)
    earned = 2 + len(RUSH.stars(game, 0, ["expert"]))
    stop = page.get_by_role("link", name="Opening night")
    expect(stop.locator(".stars")).to_have_text("★" * earned)


def test_on_a_phone_a_question_leads_to_a_drill_that_shows_itself(open_screen):
    page = open_screen("tab=progress", PHONE)
    press(page, "Rules")
    page.get_by_role("searchbox").press_sequentially("can i add salt after cooking")
    expect(page.locator(".finder .answer h3").first).to_have_text("Spices")
    press(page, "Try it on the board")
    press(page, "Show me")
    press(page, "Now you try")
    tap(page, "Greenhouse")
    expect(page.get_by_role("button", name="Next ›")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
