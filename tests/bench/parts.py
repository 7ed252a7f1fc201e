"""The parts and the dashboards.

Headless Chromium, painting in software, shares the two cores with Voila. Slider to paint runs from
setting an ipywidgets slider, linked to a `Replay`, to the first frame after Bokeh has the new
board: 40 jumps to random moves, the last among them. Each opening is a new browser profile and a
cold kernel, on one server, and ends when Bokeh has drawn. The bare page is `show(figure)` with
BokehJS inline. Openings are medians of five, taken in turn.

Python takes about 10 ms of a jump, and most of the rest is the browser painting. A Panel dashboard
must import Panel and fetch its scripts, and `watch.ipynb` also plays a game and draws two figures.
"""

import random
import statistics
import tempfile
import time
from itertools import chain
from pathlib import Path

from kitchen_core import Record, registry
from kitchen_core.table import Table
from tests.bench import Figure
from tests.browser import driver

BARE = """
from bokeh.io import output_notebook, show
from bokeh.plotting import figure
output_notebook(hide_banner=True)
plot = figure()
plot.line([1, 2, 3], [2, 1, 3])
show(plot)
"""
SLIDER = """
import ipywidgets as w
import kitchen_ui as ui
from kitchen_core import Record
replay = ui.Replay(Record.load("{game}.json"))
slider = w.IntSlider(max=replay.steps)
w.link((slider, "value"), (replay, "step"))
w.VBox([slider, replay])
"""
JUMP = """move => new Promise((resolve, reject) => {
  const board = document.querySelector("[data-island=stage]"), start = performance.now()
  const watcher = new MutationObserver(() => {
    watcher.disconnect()
    setTimeout(() => resolve(performance.now() - start))
  })
  watcher.observe(board, {attributeFilter: ["data-drawn"]})
  document.querySelector(".noUi-target").noUiSlider.set(move)
  setTimeout(() => reject(`Move ${move} was not drawn.`), 5000)
})"""
DRAWN = {
    "bare": "canvas",
    "scenarios": "[data-drawn]",
    "watch": "[data-drawn]",
    "bench": "[data-drawn]",
}
#: The longest game and the busiest board, each with its chapter and its bots.
LONG_GAMES = {"chain": ("everything", "novice"), "booth": ("roll", "random")}


def long_record(game_id):
    spec, (chapter, bot) = registry.find(game_id), LONG_GAMES[game_id]
    rules = spec.rules_of(spec.chapter(chapter))
    games = [spec.game(rules, spec.player_counts(rules)[-1], seed) for seed in range(40)]
    for game in games:
        Table(game, [spec.bot(bot)] * game.players).play_out()
    return Record.of(max(games, key=lambda game: len(game.history)))


def opened(browser, server, notebook, drawn):
    page, start = driver.new_page(browser), time.perf_counter()
    page.context.unroute_all()
    page.goto(f"{server.url}voila/render/{notebook}.ipynb?token=t", wait_until="commit")
    page.locator(drawn).first.wait_for(state="attached")
    return page, time.perf_counter() - start


def close(page):
    driver.leave(page)
    page.context.close()
    time.sleep(1)


def measure():
    with tempfile.TemporaryDirectory() as name:
        folder, records = Path(name), {game: long_record(game) for game in LONG_GAMES}
        driver.write_notebook(folder / "bare.ipynb", BARE)
        for game, record in records.items():
            record.save(folder / f"{game}.json")
            driver.write_notebook(folder / f"{game}.ipynb", SLIDER.format(game=game))
        server = driver.Server("notebooks", name, env={"JUPYTER_TOKEN": "t"})
        with server, driver.chromium() as browser:
            for game, record in records.items():
                yield slider_to_paint(browser, server, game, len(record.steps))
            yield from openings(browser, server)


def slider_to_paint(browser, server, game, moves):
    page, _ = opened(browser, server, game, "[data-drawn]")
    times = []
    # Each jump crosses the middle of the game, so that the board always changes.
    chance = random.Random(1)
    early, late = (chance.sample(range(start, start + moves // 2), 20) for start in (0, moves // 2))
    for move in chain(*zip([moves, *late], early, strict=False)):
        page.wait_for_timeout(400)
        times.append(page.evaluate(JUMP, move))
    close(page)
    return Figure(
        f"Slider to paint, {registry.find(game).title}, {moves:,} moves",
        f"{statistics.median(times):.0f} ms (worst {max(times):.0f}); "
        f"{sum(took < 100 for took in times)} of {len(times)} under 100",
        "100 ms",
        max(times) < 100,
    )


def openings(browser, server):
    times = {name: [] for name in DRAWN}
    for _ in range(5):
        for name, drawn in DRAWN.items():
            page, took = opened(browser, server, name if name == "bare" else f"apps/{name}", drawn)
            times[name].append(took)
            close(page)
    bare, *others = (statistics.median(each) for each in times.values())
    yield Figure("A bare Voila page with one figure", f"{bare:.1f} s")
    for name, took in zip(list(DRAWN)[1:], others, strict=True):
        shown = f"{took:.1f} s, {took / bare:.2f} times"
        yield Figure(f"Opening `{name}.ipynb`", shown, "1.5 times", took <= 1.5 * bare)
