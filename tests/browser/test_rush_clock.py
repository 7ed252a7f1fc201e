"""The shift clock for a real table: its sound, its wake lock and what it stores."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE, go, press

TABLE = "game=rush&scenario=3&tab=table"
# A headless browser has no speaker and no screen to keep awake, so these count the calls.
LISTEN = """() => {
    Object.assign(window, {spoken: [], beeps: 0, locks: 0})
    speechSynthesis.speak = ({text}) => text && spoken.push(text)
    OscillatorNode.prototype.start = () => beeps++
    OscillatorNode.prototype.stop = () => {}
    navigator.wakeLock.request = async () => (locks++, {release: async () => locks--})
}"""
# An iPhone's rules. Audio starts, and the first words are spoken, only during a tap. After a lock
# the audio may be resumed at any time, but after a call only by a tap. Beeps wait meanwhile.
IPHONE = """() => {
    let maySpeak = false, mayPlay = false, state = "suspended", waiting = []
    const tapping = () => window.event?.isTrusted && ["click", "touchend"].includes(event.type)
    const whenRunning = then => state === "running" ? then() : waiting.push(then)
    window.heard = []
    window.interrupt = by => { state = "interrupted"; mayPlay = by === "lock" }
    speechSynthesis.speak = ({text}) => (maySpeak ||= tapping()) && text && heard.push(text)
    Object.defineProperty(AudioContext.prototype, "state", {get: () => state})
    AudioContext.prototype.resume = () => new Promise(resolve => {
        if (mayPlay ||= tapping()) state = "running"
        for (const then of [...waiting.splice(0), resolve]) whenRunning(then)
    })
    OscillatorNode.prototype.start = () => whenRunning(() => heard.push("beep"))
    OscillatorNode.prototype.stop = () => {}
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
    page.wait_for_function("beeps")
    assert page.evaluate("[spoken, beeps, locks]") == [["Two minutes left"], 1, 1]
    page.clock.fast_forward(120_000)
    expect(face).to_have_text("0:00")
    page.wait_for_function("beeps > 1")
    assert page.evaluate("[spoken.at(-1), beeps, locks]") == ["Time! Finish your action.", 6, 0]

    for damage in {"left": "soon"}, {"length": 0}, {"ends": 1e300}, {"left": -1}, {"version": 3}:
        page.get_by_role("button", name="Reset", exact=True).tap()
        page.get_by_role("button", name="+ 15 s").tap()
        run.tap()
        go(page, "tab=home")
        assert page.evaluate("locks") == 0
        page.evaluate(DAMAGE, damage)
        go(page, TABLE)
        expect(face).to_have_text("4:00")
        expect(run).to_have_text("Start")


def test_the_clock_is_heard_under_an_iphones_rules(visit):
    page = visit(TABLE, PHONE)
    page.clock.install()
    page.evaluate(IPHONE)
    asks_for_a_tap = page.get_by_text("Tap anywhere to let the clock sound")

    def heard_after(seconds, warning):
        page.clock.fast_forward(seconds * 1000)
        expect(page.get_by_text(warning)).to_be_visible()
        return set(page.evaluate("heard.splice(0)"))

    page.locator("[name=run]").tap()
    assert heard_after(121, "Two minutes left") == {"beep", "Two minutes left"}
    expect(asks_for_a_tap).to_be_hidden()

    page.evaluate("interrupt('lock')")
    assert heard_after(60, "One minute left") == {"beep", "One minute left"}

    page.evaluate("interrupt('call')")
    assert "beep" not in heard_after(30, "Thirty seconds")
    page.clock.fast_forward(4000)
    asks_for_a_tap.tap()
    expect(asks_for_a_tap).to_be_hidden()
    assert page.evaluate("heard") == []
    assert heard_after(30, "Time! Finish your action.") == {"beep", "Time! Finish your action."}


def test_the_clock_follows_the_sheet_and_stays_in_sight(visit):
    page = visit("game=rush&scenario=8&events=true&tab=table", PHONE)
    face, run = page.get_by_role("timer"), page.locator("[name=run]")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    run.tap()
    page.clock.fast_forward(60_000)
    press(page, "Less: Seconds")
    expect(face).to_have_text("2:55")
    press(page, "Reset")
    expect(face).to_have_text("3:55")
    press(page, "Undo reset")
    expect(face).to_have_text("2:55")

    press(page, "New game", exact=True)
    expect(face).to_have_text("4:00")
    expect(run).to_have_text("Start")
    expect(run).to_be_in_viewport(ratio=1)

    run.tap()
    page.clock.fast_forward(240_000)
    page.get_by_label("Coins in the Office", exact=True).fill("15")
    press(page, "Add it up")
    expect(page.get_by_text("Shift 1 is over")).to_be_in_viewport(ratio=1)
    press(page, "On to shift 2")
    expect(run).to_have_text("Start")
    for part in face, run:
        expect(part).to_be_in_viewport(ratio=1)
