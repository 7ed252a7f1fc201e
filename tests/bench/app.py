"""The app.

Headless Chromium, painting in software, shares the two cores with `kitchen app`. Each load is a
new browser profile, once the server has a kernel warm: Kitchen Rush scenario 4 five times, and each
other game three times. A load ends when Bokeh has drawn the board. Tap to paint runs from the click
to the first frame after Bokeh has the new board. Times are medians.
"""

import statistics
import subprocess
import time

from kitchen_core import registry
from tests.bench import Figure
from tests.browser import driver

LINK = "?game=rush&scenario=4&players=3&seed=7&tab=play&seats=you,you,you"
TAP = """label => new Promise(resolve => {
  const board = document.querySelector("[data-island=stage]"), start = performance.now()
  const watcher = new MutationObserver(() => {
    watcher.disconnect()
    setTimeout(() => resolve(performance.now() - start))
  })
  watcher.observe(board, {attributeFilter: ["data-drawn"]})
  document.querySelector(`.spot[aria-label^="${label}"]`).click()
})"""
FRAMES = """() => new Promise(resolve => {
  let frames = 0
  const start = performance.now()
  const count = now => {
    frames++
    now - start < 4000 ? requestAnimationFrame(count) : resolve(frames / 4)
  }
  requestAnimationFrame(count)
})"""


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def load(browser, server, link=LINK):
    time.sleep(7)
    page, messages = driver.new_page(browser), []
    page.context.unroute_all()
    page.on(
        "websocket",
        lambda s: [s.on(way, messages.append) for way in ("framesent", "framereceived")],
    )

    def open_it():
        page.goto(server.url + link, wait_until="commit")
        page.wait_for_function("document.querySelector('[data-drawn]')")

    return page, messages, timed(open_it)


def link_to_board(title, loads):
    took = statistics.median(loads)
    return Figure(f"Link to board, {title}", f"{took:.1f} s", "2 s", took <= 2)


def measure():
    def show_help():
        subprocess.run([driver.KITCHEN, "--help"], check=True, capture_output=True)

    took = statistics.median(timed(show_help) for _ in range(7))
    yield Figure("`kitchen --help`", f"{took:.2f} s", "0.3 s", took <= 0.3)
    with driver.Server("app") as server, driver.chromium() as browser:
        for spec in registry.games()[1:]:
            loads = []
            for _ in range(3):
                page, _, seconds = load(browser, server, f"?game={spec.id}&seed=7&tab=play")
                loads.append(seconds)
                page.goto("about:blank")
            yield link_to_board(spec.title, loads)
        loads = []
        for _ in range(5):
            page, messages, seconds = load(browser, server)
            loads.append(seconds)
            if len(loads) < 5:
                page.goto("about:blank")
        yield link_to_board("Kitchen Rush", loads)
        time.sleep(8)
        page.locator(".veil").get_by_role("button", name="Start").click()
        driver.press(page, "Take the order")
        driver.press(page, "Reception:")
        page.wait_for_timeout(1500)
        messages.clear()
        rate = page.evaluate(FRAMES)
        yield Figure(
            "Frames a second while sand runs", f"{rate:.0f}", "the screen's 60", rate >= 57
        )
        yield Figure("Messages in those 4 s", str(len(messages)), "0", not messages)
        taps = []
        for _ in range(15):
            taps.append(page.evaluate(TAP, "Your dish"))
            page.wait_for_timeout(300)
        took = statistics.median(taps)
        yield Figure("Tap to paint", f"{took:.0f} ms (worst {max(taps):.0f})", "100 ms", took < 100)
        memory = max(kernel.memory_info().rss for kernel in server.process.children()) / 1e6
        yield Figure("A kernel's memory", f"{memory:.0f} MB", "200 MB", memory < 200)
