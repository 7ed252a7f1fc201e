"""A newcomer on a phone who knows no rule, and does only what the screen says."""

import json
from dataclasses import dataclass, field

from tests.browser.driver import PATIENCE, settle

#: What the screen asks for, most pressing first. A glow comes between the two lists.
_BEFORE_THE_BOARD = (".veil .main", ".coach .main[data-do*=got_it]", ".coach [data-do*=show_me]")
_AFTER_THE_BOARD = (".coach .main", ".coach [data-do*=skip]")
_LOOK = """([before, after]) => {
  const shown = selector => [...document.querySelectorAll(selector)].find(each => each.checkVisibility({visibilityProperty: true}))
  const island = document.querySelector('[data-key="gadget in_view.js"]')
  const pointed = island && window.kitchenPage.islands.living.get(island)?.json
  const texts = [...document.querySelectorAll(".veil :is(p, li, h2):not(:has(p)), .coach p")].map(each => each.innerText.trim())
  const glowing = pointed && JSON.parse(pointed).props
  const asked = before.find(selector => shown(selector) && !(glowing && selector.includes("show_me")))
  const main = shown(".coach .main")
  return {texts, glowing, over: !!shown(".result"), button: asked ?? (glowing && !main ? null : after.find(shown))}
}"""
_WHERE = """([x, y, wide, high, height]) => {
  const board = document.querySelector(".stage .sheet").getBoundingClientRect(), scale = board.height / height
  const at = [board.left + scale * (x + wide / 2), board.top + scale * (y + high / 2)]
  return [...at, !!document.elementFromPoint(...at)?.closest(".stage")]
}"""
_A_FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


@dataclass
class Tally:
    taps: int = 0
    #: Of the taps: those that asked to be shown a move after the help had faded.
    hints: int = 0
    #: Every sentence of the coach and of the reports, once each.
    sentences: dict = field(default_factory=dict)

    @property
    def words(self):
        return sum(len(sentence.split()) for sentence in self.sentences)


def teach_me_on_screen(page, title, seed):
    """The two taps from the home page. Only the deal is chosen for them."""
    game = page.locator(".home .card", has=page.get_by_role("heading", name=title))
    game.get_by_role("link", name="Teach me").tap()
    way = page.get_by_role("link", name="On screen")
    way.evaluate("(link, seed) => link.href += `&seed=${seed}`", seed)
    way.tap()
    page.locator(".match").wait_for()
    settle(page)


def follow(page, until=lambda tally: False, each_step=lambda tally: None):
    """Play until the result is shown, or `until`. A glow that cannot be tapped is a failure."""
    tally, tapped = Tally(), []
    while True:
        settle(page)
        page.evaluate(_A_FRAME)
        seen = page.evaluate(_LOOK, [_BEFORE_THE_BOARD, _AFTER_THE_BOARD])
        tally.sentences.update(dict.fromkeys(seen["texts"]))
        each_step(tally)
        if until(tally) or (seen["over"] and seen["button"] != ".veil .main"):
            return tally
        if seen["button"]:
            # From the page itself, since a rival's move may replace it before a finger arrives.
            page.evaluate("selector => document.querySelector(selector)?.click()", seen["button"])
            tally.hints += "show_me" in seen["button"]
        elif glowing := seen["glowing"]:
            places = [json.dumps([glowing["step"], glow]) for glow in glowing["glows"]]
            place = min(places, key=tapped.count)
            assert tapped.count(place) < 4, f"Tapping what glows does nothing: {seen['texts']}"
            tapped.append(place)
            x, y, on_the_board = page.evaluate(_WHERE, [*json.loads(place)[1], glowing["height"]])
            assert on_the_board, f"What glows is covered or out of sight: {seen['texts']}"
            page.touchscreen.tap(x, y)
        else:
            page.wait_for_function(
                "shown => window.kitchenPage.shownAt !== shown",
                arg=page.evaluate("window.kitchenPage.shownAt"),
                timeout=PATIENCE * 1000,
            )
            continue
        tally.taps += 1
