"""An iPhone zooms in on a control whose text is under 16 px, and does not zoom out again."""

from playwright.sync_api import expect

from tests.browser.class_pages import joined, opened
from tests.browser.driver import PHONE, Server, press

FAULTS = """root => {
    const controls = [...root.querySelectorAll("input, select, textarea")]
    const named = (control, fault) => `${control.outerHTML.slice(0, 80)} ${fault}`
    const faults = controls.flatMap(control => {
        const size = parseFloat(getComputedStyle(control).fontSize)
        const beyond = control.getBoundingClientRect().right > screen.width
        if (size < 16) return named(control, `has ${size} px text`)
        if (beyond && !control.closest(".scroll")) return named(control, "is off the screen")
        const cut = control.type === "number" && control.scrollWidth > control.clientWidth
        return cut ? named(control, "cuts its number off") : []
    })
    return document.documentElement.scrollWidth > screen.width ? [...faults, "too wide"] : faults
}"""


def faults(page):
    return page.locator(".ks").evaluate(FAULTS)


def test_no_control_of_a_drawer_is_small_or_cut_off(open_screen):
    """`test_languages.py` walks every other screen, with longer words."""
    page, found = open_screen("game=chain&tab=play", PHONE, reduced_motion="reduce"), {}
    for drawer in "Pages for Food Chain", "New game…", "Rules", "Share":
        press(page, drawer, exact=True)
        found[drawer] = faults(page)
        press(page, "Close", exact=True)
    assert {where: each for where, each in found.items() if each} == {}

    # Nor can a screen's own style sheet make one small.
    page.locator(".ks .content").evaluate(
        """content => content.innerHTML = `<style>.ks #own * { font-size: 9px }</style>
            <p id="own"><input><select></select><textarea></textarea></p>`"""
    )
    assert faults(page) == []


def test_no_control_of_the_classroom_is_small_or_cut_off(new_page, tmp_path):
    with Server("class", "--data", str(tmp_path)) as server:
        teacher, code = opened(server, lambda: new_page(PHONE))
        student = joined(server.url, new_page, code, "Ada", PHONE)
        assert faults(teacher) == []
        press(teacher, "Give it to the class")
        press(student, "Next: Predict")
        assert faults(teacher) == faults(student) == []


def test_the_bar_suits_a_finger_and_a_refused_choice_does_not_stay_chosen(visit):
    page = visit("game=chain&tab=tinker", device=PHONE)
    heights = page.locator(".bar :is(a, button)").evaluate_all(
        "all => all.map(e => e.offsetHeight)"
    )
    assert min(heights) >= 44
    assert page.locator(".bar").bounding_box()["height"] <= 2 * 44
    tick, menu = page.get_by_label("Six Players"), page.locator("[data-change*=table]")
    tick.click()
    expect(page.locator(".notice")).to_contain_text("Six Players needs")
    expect(tick).not_to_be_checked()
    menu.select_option("6")
    expect(page.locator(".notice")).to_contain_text("is for 2 to 5 players")
    expect(menu).to_have_value("2")
