import pytest
from playwright.sync_api import expect

from kitchen_core import Record, registry, rush
from kitchen_core.table import Table
from kitchen_ui.parts.replay_page.document import replay_page


def opened(record, new_page, folder):
    file = folder / "replay.html"
    file.write_text(replay_page(record), encoding="utf-8")
    assert file.stat().st_size < 3_000_000
    page = new_page()
    page.goto(file.as_uri())
    expect(page.locator("#board[data-drawn]")).to_be_visible()
    return page


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_a_replay_page_plays_and_scrubs_from_disk(spec, new_page, tmp_path):
    game = spec.game(seed=1)
    game.move_limit = 60
    Table(game, [spec.bots["novice"]] * game.players).play_out()
    page = opened(Record.of(game), new_page, tmp_path)
    page.get_by_role("button", name="Play").click()
    expect(page.get_by_role("slider")).not_to_have_value("0")
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("slider").press("End")
    last_said = next(filter(None, map(game.narrate, reversed(game.events))))
    expect(page.get_by_role("listitem").first).to_have_text(last_said)


def test_a_cards_name_stays_text_in_a_replay_page(new_page, tmp_path):
    name = "</script><b>Soup</b>"
    game = rush.Game(rush.Rules(cards=[rush.PatronCard(name, "friend", "medium", ("meat",))] * 4))
    game.play(0, rush.TakeOrder(0))
    page = opened(Record.of(game), new_page, tmp_path)
    page.get_by_role("button", name="On one step").click()
    expect(page.get_by_role("listitem").first).to_contain_text(name)
