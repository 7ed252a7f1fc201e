"""The Tinker tab under Voila."""

import re

from playwright.sync_api import expect

from tests.browser.driver import press


def test_turn_a_knob_compare_open_a_replay_and_cancel_a_long_run(visit):
    page = visit("game=booth&tab=tinker&_games=20&_measure=rounds")
    slider = page.get_by_label("Upgrades to win slider")
    slider.press("Home")
    expect(page.get_by_text("What if we play with upgrades to win 1?")).to_be_visible()
    page.get_by_label("Which way").select_option("go down")
    page.get_by_label("By how much").fill("1")
    press(page, "Lock it in")
    page.get_by_role("button", name="Run the comparison").click()
    finding = page.locator(".finding")
    expect(finding).to_contain_text(re.compile(r"^With upgrades to win 1, .* a change of −\d"))
    expect(finding).to_contain_text("Your guess, −1")

    press(page, "Replay game 2, upgrades to win 1")
    replay = page.get_by_role("dialog", name="Replay of game 2")
    expect(replay).to_contain_text("The end")
    replay.get_by_role("slider").press("Home")
    expect(replay).to_contain_text("The start")
    page.keyboard.press("Escape")
    expect(replay).to_have_count(0)

    page.get_by_role("combobox", name=re.compile("^Games")).select_option("20,000")
    page.get_by_role("button", name="Run the comparison").click()
    expect(finding).to_contain_text("So far")
    expect(page.get_by_text("of 40,000 games")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(finding).to_contain_text("Stopped early")
    with page.expect_download() as download:
        press(page, "CSV")
    assert download.value.path().read_text("utf-8-sig").startswith("rules,game,seed")
