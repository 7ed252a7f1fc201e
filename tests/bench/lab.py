"""The design lab.

Each game is compared with one changed knob, played by the lab's default bots. A pair is one deal
under both rule sets, so 1,000 pairs are 2,000 games. Times are wall times; the 1,000 pairs include
starting the workers, and the other runs use workers that are already up, with the median of three
runs. The first estimate is timed in Chromium under Voila, from the click on Run to the first
sentence and chart. Memory is the peak that tracemalloc sees in the calling process with
`keep=False`. Pairing's saving is how many times more games unrelated deals would need for the same
interval.
"""

import time
import tracemalloc
from statistics import median
from urllib.parse import urlencode

from joblib.externals.loky import get_reusable_executor

from kitchen_core import booth, lab, rush, street
from kitchen_core.lab.workers import cores
from tests.bench import Figure
from tests.browser import driver

CASES = {
    "Kitchen Rush 5": (rush.Rules(scenario=5), {"salary": 4}, 3),
    "Booth": (booth.Rules(), {"starting_coins": 5}, 2),
    "Street": (street.Rules(), {"narrow_counter": True}, 2),
}
#: Games are counted out so that one worker's long run takes about this long.
LONG_SECONDS = 4


def comparison(name, games, **options):
    base, changes, players = CASES[name]
    return lab.Comparison(base, base.but(**changes), players=players, games=games, **options)


def timed(experiment):
    start = time.perf_counter()
    experiment.run()
    return time.perf_counter() - start


def peak_kilobytes(experiment):
    tracemalloc.start()
    experiment.run()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1000


def first_estimates():
    with driver.Server("app") as server, driver.chromium() as browser:
        for name, (base, changes, players) in CASES.items():
            run = comparison(name, 1)
            link = {"game": run.spec.id, **base.settings(), "players": players, "tab": "tinker"}
            link |= {"_base": urlencode(base.settings()) or "printed"}
            link |= base.but(**changes).settings()
            page = driver.new_page(browser)
            page.goto(f"{server.url}?{urlencode(link)}")
            driver.settle(page)
            start = time.perf_counter()
            page.get_by_role("button", name="Run the comparison").click()
            page.wait_for_function(
                """() => document.querySelector(".finding")?.textContent.includes("95% interval")
                    && document.querySelector(".lab-chart [data-drawn], .lab-chart svg")"""
            )
            seconds = time.perf_counter() - start
            page.goto("about:blank")
            page.context.close()
            yield Figure(
                f"{name}: first estimate on screen", f"{seconds:.2f} s", "1 s", seconds <= 1
            )


def measure():
    yield from list(first_estimates())
    for name in CASES:
        get_reusable_executor().shutdown(wait=True)
        run = comparison(name, 1000, workers=2)
        seconds = timed(run)
        label = f"{name}: 1,000 pairs by {run.match.line_up}, 2 workers on {cores()} cores"
        yield Figure(label, f"{seconds:.1f} s", "10 s", seconds <= 10)

        games = max(100, round(LONG_SECONDS / (2 * seconds) * 100) * 10)
        # Dropping the first short run keeps caches that fill once out of the ratio.
        timed(comparison(name, games // 10, workers=1))
        plans = (games // 10, 1), (games, 1), (games, 2)
        rounds = [[timed(comparison(name, n, workers=w)) for n, w in plans] for _ in range(3)]
        short, one, two = map(median, zip(*rounds, strict=True))
        ratio = one / short
        label = f"{name}: time for {games:,} pairs over time for {games // 10:,}"
        yield Figure(label, f"{ratio:.1f}", "11 at most", ratio <= 11)
        gain = one / two
        yield Figure(f"{name}: two workers against one", f"{gain:.2f} times", "1.7", gain >= 1.7)

        for measured in ("win", "score"):
            yield Figure(f"{name}: pairing's saving on {measured}", saving(run, measured))
        yield memory(name)


def saving(run, name):
    gain = run.pairing_gain(name)
    if gain is None:
        return "no deal differed, or all differed alike"
    saved = f"{1000 * (gain - 1):,.0f} games of each saved" if gain >= 1.05 else "no saving"
    return f"{gain:.1f} times: {saved}"


def memory(name):
    few, many = (
        peak_kilobytes(comparison(name, games, workers=2, keep=False)) for games in (150, 1500)
    )
    label = f"{name}: peak memory for 150 pairs, and for 1,500"
    return Figure(label, f"{few:,.0f} kB, {many:,.0f} kB", "flat: under twice", many < 2 * few)
