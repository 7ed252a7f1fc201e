"""A newcomer on a phone who knows no rule, and does only what the screen says."""

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from kitchen_ui.words import WORDS
from tests.browser.driver import settle

_LOOK = Path(__file__).with_name("follower.js").read_text("utf-8")
_NEWS = """at => window.kitchenPage.shownAt !== at
  || document.querySelector(".result")?.checkVisibility({visibilityProperty: true})"""


@dataclass
class Tally:
    #: From the home page to the game, and on the page between them.
    taps_before: int = 0
    words_before: int = 0
    taps: int = 0
    #: Of the taps: those that asked to be shown a move after the help had faded.
    hints: int = 0
    #: Every sentence of the coach and of the reports, once each.
    sentences: dict = field(default_factory=dict)

    @property
    def words(self):
        return sum(len(sentence.split()) for sentence in self.sentences)


def first_game(page, spec, seed, each_step=lambda tally: None):
    """From the home page to the result, or in Food Chain to the first sale.

    Only the deal is chosen for them, and in a game of turns the bots are hurried.
    """
    page.evaluate("window.taps = 0; addEventListener('click', () => window.taps++, true)")
    card = page.locator(".home .card", has=page.get_by_role("heading", name=spec.title))
    card.get_by_role("link", name=WORDS.from_english("Teach me")).tap()
    way = page.get_by_role("link", name=WORDS.from_english("On screen"))
    way.evaluate("(link, seed) => link.href += `&seed=${seed}`", seed)
    words = len(page.locator("main").inner_text().split())
    way.tap()
    page.locator(".match .tip").wait_for()
    before = {"taps_before": page.evaluate("window.taps"), "words_before": words}
    for _ in range(0 if spec.game.realtime else 3):
        page.evaluate("window.kitchenPage.act(['speed'])")

    def has_seen_a_sale():
        return spec.id == "chain" and page.locator(".log li", has_text="You sold").count()

    return replace(follow(page, has_seen_a_sale, each_step), **before)


def follow(page, until, each_step):
    """Play until the result is shown, or `until`. What cannot be tapped is a failure."""
    tally, tried = Tally(), Counter()
    labels = {each: WORDS.from_english(each) for each in ("Got it", "Show me", "Skip the wait")}
    while True:
        settle(page)
        seen = page.evaluate(_LOOK.partition("export default")[2], labels)
        tally.sentences.update(dict.fromkeys(seen["texts"]))
        each_step(tally)
        if until() or seen["over"]:
            return tally
        if not seen["targets"]:
            page.wait_for_function(_NEWS, arg=seen["shownAt"])
            continue
        target = min(seen["targets"], key=lambda each: tried[each["name"]])
        assert target["clear"], f"{target['name']} is covered or out of sight: {seen['texts']}"
        tried[target["name"]] += 1
        assert tried[target["name"]] < 4, f"{target['name']} leads nowhere: {seen['texts']}"
        page.mouse.click(target["x"], target["y"])
        tally.taps += 1
        tally.hints += target["name"].startswith(labels["Show me"])
