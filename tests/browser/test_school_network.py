"""The classroom on a Mac, and on a network that gets in the way."""

import asyncio
import socket
from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psutil
import pytest
from playwright.sync_api import expect

from kitchen_core.formats import stored
from kitchen_ui.hosts.classroom.roll import MOST_STUDENTS
from tests.browser.axe import serious_faults
from tests.browser.class_pages import Scripted, joined, keys_of, opened
from tests.browser.driver import PHONE, Server, eventually, leave, press, run, with_open_files
from tests.browser.proxy import proxy_to

only_posix = pytest.mark.skipif(not psutil.POSIX, reason="Windows has no such limit.")


def connections_of(server):
    return [each for each in server.process.net_connections() if each.raddr]


def give_a_game(teacher):
    teacher.get_by_label("Task").select_option("alone")
    press(teacher, "Give it to the class")
    press(teacher, "Start everyone")


def upload(page, size):
    file = {"name": "ours.json", "mimeType": "application/json", "buffer": b"x" * size}
    page.locator("input[type=file]").first.set_input_files(file)


@only_posix
def test_a_full_class_fits_in_256_open_files_that_cannot_be_raised(new_page, tmp_path):
    async def join_all(server, code):
        pages = await asyncio.gather(
            *(Scripted().open(server, {}) for _ in range(MOST_STUDENTS - 1))
        )
        for number, page in enumerate(pages):
            await page.do("join", {"code": code, "nickname": f"Cook{number}"})
        return [page.html for page in pages]

    program = with_open_files(256, hard=True)
    with Server("class", "--data", str(tmp_path), program=program) as server:
        teacher, code = opened(server, new_page)
        joined(server.url, new_page, code, "Ada", PHONE)
        # Scripted students hold one connection each, so a browser must hold no more.
        eventually(lambda: len(connections_of(server)) == 2, "spare connections to close")
        assert all("You are in" in html for html in run(join_all(server, code)))
        expect(teacher.get_by_text(f"Students: {MOST_STUDENTS}")).to_be_visible()

        with ExitStack() as flood:
            for _ in range(260):
                flood.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            eventually(lambda: "all are in use" in server.output, "the warning")
            give_a_game(teacher)
            expect(teacher.get_by_role("button", name="Pause everyone")).to_be_visible()
            expect(teacher.get_by_text("Not saved")).to_have_count(0)
        assert server.press_ctrl_c() == 0
        assert len(server.output.splitlines()) == 4


def test_a_class_plays_through_a_proxy_with_no_websockets_and_outlasts_its_502(new_page, tmp_path):
    arguments = "class", "--data", str(tmp_path)
    with Server(*arguments) as server, proxy_to(server, tmp_path, "/year-8") as proxy:
        teacher, code = opened(server, new_page)
        press(teacher, "Use another address")
        assert serious_faults(teacher) == []
        teacher.get_by_label("public address").fill(f"127.0.0.1:{proxy.port}/year-8")
        press(teacher, "Use it")
        page = joined(teacher.locator(".address").inner_text(), new_page, code, "Ada", PHONE)
        leave(page)
        page.goto(f"{proxy.url}year-8")
        expect(page.get_by_text("Who is there?")).to_be_visible()
        assert page.url == f"{proxy.url}year-8/"
        press(page, "I am Ada")
        give_a_game(teacher)
        expect(page.locator("[data-drawn]")).to_be_visible()
        press(page, "Take the order")
        page.evaluate("window.neverReloaded = true")

        with page.expect_response(lambda answer: answer.status == 502):
            server.stop()
        expect(page.get_by_text("The connection dropped")).to_be_visible()
        with Server(*arguments, port=server.port) as again:
            press(teacher, "Start everyone")
            expect(page.get_by_role("button", name="Your dish")).to_have_count(1)
            assert page.evaluate("window.neverReloaded")
            expect(teacher.locator(".address")).to_have_text(f"{proxy.url}year-8/")
            leave(page)
            expect(teacher.get_by_role("cell", name="Away")).to_be_visible()
            assert "Traceback" not in again.output


def test_a_file_gets_an_answer_whatever_its_size_and_whatever_carries_it(new_page, tmp_path):
    with Server("class", "--data", str(tmp_path)) as server, proxy_to(server, tmp_path) as proxy:
        teacher, code = opened(server, new_page)
        press(teacher, "Give it to the class")
        direct = joined(server.url, new_page, code, "Ada")
        behind = joined(proxy.url, new_page, code, "Bo")
        for page, size, answer in (
            (direct, stored.MAX_BYTES, "is not"),
            (direct, stored.MAX_BYTES + 1, "is over 5 MB"),
            (behind, 2_400_000, "more than this network lets through"),
        ):
            upload(page, size)
            expect(page.locator(".notice")).to_contain_text(answer)
        press(behind, "Next: Predict")
        expect(behind.get_by_role("button", name="Lock")).to_be_visible()


def test_a_link_is_copied_on_plain_http_where_browsers_withhold_the_clipboard(new_page, tmp_path):
    with Server("class", "--data", str(tmp_path)) as server:
        teacher, code = opened(server, new_page)
        teacher.get_by_role("combobox", name="Lesson").last.select_option("12")
        press(teacher, "Give it to the class")
        page = joined(server.url, new_page, code, "Ada")
        page.evaluate("delete Navigator.prototype.clipboard")
        press(page, "Next: Predict")
        for name, choice in {"team": "family", "twist": "stove", "players": "2"}.items():
            page.locator(f"[name='guess.{name}']").select_option(choice)
        for name, number in {"target": "50", "goal": "14"}.items():
            page.locator(f"[name='guess.{name}']").fill(number)
        press(page, "Lock it in")
        press(page, "Next: Play")
        press(page, "Copy the link")
        expect(page.locator(".notice")).to_contain_text("Copied. On another computer, paste")
        expect(page.get_by_role("button", name="Copy the link")).to_be_focused()
        page.get_by_label("Their link or code").press("ControlOrMeta+v")
        press(page, "Open", exact=True)
        expect(page.get_by_text("Somebody made you a scenario")).to_be_visible()
        expect(page.locator(".scenario")).to_contain_text("stove-2-14")


def test_a_private_class_tells_a_page_from_another_site_why_it_is_refused(tmp_path):
    def line_from(origin):
        with urlopen(Request(f"{server.url}line", b"", {"Origin": origin})) as answer:
            return answer.status

    with Server("class", "--data", str(tmp_path), "--url", "https://class.example/8b") as server:
        keys_of(server)
        assert "Students join at https://class.example/8b/ " in server.output
        assert line_from("https://class.example") == line_from("http://localhost:1") == 200
        with pytest.raises(HTTPError) as refused:
            line_from("https://elsewhere.example")
        assert b"open only to the computer that runs it" in refused.value.read()
