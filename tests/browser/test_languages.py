"""A first game and a lesson in Spanish, and a made-up language of long words on a phone."""

import sys

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from kitchen_core import registry
from kitchen_core.words.language import speaking
from tests.browser.axe import serious_faults
from tests.browser.conftest import THE_APP_IN_PLACE_OF_A_CLASS
from tests.browser.driver import LAPTOP, PHONE, Server, go, press, settle, stored_games
from tests.browser.follower import first_game
from tests.browser.test_accessibility import LINKS
from tests.browser.test_phones import faults
from tests.words import made_up

RULE = "game=booth&tab=tinker&house1=robin_hood&_changing=rules"
CLIPPED = """root => {
    const found = [...root.querySelectorAll("*")].filter(each => {
        const hasWords = [...each.childNodes].some(n => n.nodeName === "#text" && n.data.trim())
        const isOurs = !each.closest("svg, style, script, option, .unseen, .scroll, .crumb")
        if (!hasWords || !isOurs || !each.checkVisibility()) return false
        const {left, right} = each.getBoundingClientRect()
        const spills = each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 2
        return spills || left < -1 || right > screen.width + 1
    }).map(each => `${each.parentNode.className} > ${each.nodeName} ${each.textContent}`)
    return document.documentElement.scrollWidth > screen.width ? [...found, "too wide"] : found
}"""


def test_a_spanish_phone_wins_a_first_game_and_the_menu_changes_its_language(open_screen):
    page = open_screen("", PHONE, locale="es-MX", reduced_motion="reduce")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    with speaking("es"):
        first_game(page, registry.find("booth"), seed=1)
    (game,) = stored_games(page)
    assert 0 in game.winners()
    expect(page.locator(".log")).to_contain_text("Compraste")
    page.locator(".bar .game").tap()
    assert serious_faults(page, ".drawer") == []
    page.get_by_label("Idioma").select_option("English")
    expect(page.locator(".log")).to_contain_text("You bought")
    page.reload()
    settle(page)
    press(page, "See how it went")
    expect(page.locator(".debrief")).to_be_visible()


def test_a_pair_does_lesson_1_in_spanish_and_hands_it_in(open_screen):
    page = open_screen("tab=course&lesson=1&lang=es")
    press(page, "Siguiente: Predice")
    for box, guess in zip(page.locator("form input").all(), ("7", "4"), strict=True):
        box.fill(guess)
    page.locator("form [type=submit]").click()
    press(page, "Siguiente: Juega")
    page.locator("[data-do*=sit_down]").first.click()
    press(page, "Empezar", exact=True)
    while not page.locator(".coach.result").count():
        page.keyboard.press("n")
        settle(page)
    press(page, "Volver a la lección")
    press(page, "Siguiente: Mide")
    page.locator("[data-do*=measure].main").click()
    expect(page.locator(".charts").last).to_contain_text("partidas")
    press(page, "Siguiente: Cambia")
    page.locator("form [type=submit]").click()
    expect(page.get_by_role("heading", name="Segundos de arena")).to_be_visible()
    press(page, "Siguiente: Ejercicio")
    # A shift of 270 seconds has room for 9 actions of 30 seconds, and 11 of 25.
    for box, answer in zip(page.locator("form input").all(), ("9,0", "11 acciones"), strict=True):
        box.fill(answer)
    press(page, "Comprobar", exact=True)
    press(page, "Siguiente: Debate")
    page.locator("[name=claim]").fill("Cambié la arena")
    with page.expect_download() as download:
        page.locator("form [type=submit]").click()
    handed_in = BeautifulSoup(download.value.path().read_bytes(), "html.parser")
    assert handed_in.html["lang"] == "es"
    assert "Cambié la arena" in handed_in.get_text() and handed_in.get_text().count("✓") == 2


def test_long_words_fit_every_kind_of_screen(new_page, tmp_path):
    program, found = (sys.executable, "-c", THE_APP_IN_PLACE_OF_A_CLASS), {}
    course = str(made_up.course_folder(tmp_path / "course"))
    with Server("class", "--with", course, program=program, cwd=tmp_path) as server:
        for device, links in (PHONE, [*LINKS, RULE]), (LAPTOP, LINKS[::6]):
            page = new_page(device, reduced_motion="reduce")
            page.goto(f"{server.url}?lang={made_up.CODE}")
            settle(page)
            expect(page.locator("h1")).to_contain_text("Ĺééááŕñ")
            for link in links:
                go(page, link)
                small = faults(page) if device is PHONE else []
                found[link, device is PHONE] = page.locator(".ks").evaluate(CLIPPED) + small
    assert {where: each for where, each in found.items() if each} == {}
