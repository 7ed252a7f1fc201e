"""The shift clock for a real table: its sound, its wake lock and what it stores."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, go

TABLE = "game=rush&scenario=3&tab=table"
# A headless browser has no speaker and no screen to keep awake, so these count the calls.
LISTEN = """() => {
    Object.assign(window, {spoken: [], beeps: 0, locks: 0})
    speechSynthesis.speak = ({text}) => spoken.push(text)
    OscillatorNode.prototype.start = () => beeps++
    OscillatorNode.prototype.stop = () => {}
    navigator.wakeLock.request = async () => (locks++, {release: async () => locks--})
}"""
DAMAGE = """changes => {
    const key = "kitchen-school-clock"
    localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), ...changes})
}"""


def test_the_clock_sounds_keeps_the_screen_awake_and_survives_damage(visit):
    page = visit(TABLE, PHONE)
    face, run = page.get_by_role("timer"), page.locator("[name=run]")
    page.clock.install()
    page.evaluate(LISTEN)
    run.tap()
    run.evaluate("button => { button.click(); button.click() }")
    page.clock.fast_forward(121_000)
    expect(page.get_by_text("Two minutes left")).to_be_visible()
    assert page.evaluate("[spoken, beeps, locks]") == [["Two minutes left"], 1, 1]
    page.clock.fast_forward(120_000)
    expect(face).to_have_text("0:00")
    assert page.evaluate("[spoken.at(-1), beeps, locks]") == ["Time! Hands off.", 6, 0]

    for damage in {"left": "soon"}, {"length": 0}, {"ends": 1e300}, {"left": -1}, {"version": 2}:
        page.get_by_role("button", name="Reset").tap()
        page.get_by_role("button", name="+ 15 s").tap()
        run.tap()
        go(page, "tab=home")
        assert page.evaluate("locks") == 0
        page.evaluate(DAMAGE, damage)
        go(page, TABLE)
        expect(face).to_have_text("4:00")
        expect(run).to_have_text("Start")
