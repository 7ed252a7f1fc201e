import re

from playwright.sync_api import expect

from tests.browser.driver import Server, press, settle


def test_the_tour_draws_a_game_and_takes_moves_in_jupyterlab(new_page, tmp_path):
    private = {
        f"JUPYTERLAB_{name}_DIR": str(tmp_path / name) for name in ("WORKSPACES", "SETTINGS")
    }
    with Server(
        "notebooks", str(tmp_path / "work"), env=private | {"JUPYTER_TOKEN": "t"}
    ) as server:
        page = new_page()
        page.goto(f"{server.url}lab/tree/tour.ipynb?token=t")
        expect(page.get_by_text(re.compile(r"\| Idle"))).to_be_visible()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu-item[data-command='runmenu:run-all']").click()
        expect(page.get_by_text("95% interval").last).to_be_attached()
        expect(page.locator(".jp-OutputArea svg[aria-label*='Rush board']")).to_be_attached()
        expect(page.get_by_text("official Jupyter news")).to_have_count(0)
        page.get_by_text("Now play on by hand").last.scroll_into_view_if_needed()
        settle(page)
        press(page, "Take the order")
        expect(page.locator(".ks").get_by_role("button", name="Your dish")).to_have_count(2)
        press(page, "Step to the next moment")
        cells = page.locator(".jp-Cell").count()
        # In a notebook, A would insert a cell.
        page.keyboard.press("a")
        expect(page.locator(".ks .log")).to_contain_text(re.compile("You took .* storeroom 1"))
        assert page.locator(".jp-Cell").count() == cells
