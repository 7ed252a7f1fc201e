"""The classroom.

Scripted students speak the page's messages to a real `kitchen class` on loopback, three to a table,
for one whole shift of Kitchen Rush scenario 3. Each makes the coach's move whenever it has one, a
second or two after it appears. Delay runs from sending a move to its showing in the HTML that a
table-mate receives, so a browser's painting is not in it. Other sizes play the first 45 seconds,
with the room's limit lifted; all tables start at once, so those are the busiest.
"""

import asyncio
import json
import random
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from kitchen_ui.hosts.classroom.store import Store
from tests.bench import Figure
from tests.browser.class_pages import Scripted, keys_of
from tests.browser.driver import Server

UNLIMITED = (
    "from kitchen_ui.hosts.classroom import roll; roll.MOST_STUDENTS = 999\n"
    "from kitchen_ui.cli import main; main()"
)


def newest_line(html, who):
    found = re.search(rf"<li>{who} ([^<]*)</li>", html)
    return found and found[1]


async def cook(page, name, mates, delays, until):
    """Returns how many moves the server accepted."""
    made = 0
    while time.monotonic() < until and "Time! Shift" not in page.html:
        await asyncio.sleep(random.uniform(1, 2))
        if "Show me" in page.html:
            await page.do("show_me")
        if "Do it<" not in page.html:
            continue
        before, sent = newest_line(page.html, "You"), time.perf_counter()
        arrivals = []

        def seen(html, before=before, arrivals=arrivals):
            if newest_line(html, name) not in (before, None):
                arrivals.append(time.perf_counter())
                return True
            return False

        for mate in mates:
            mate.watchers.append(seen)
        await page.do("show_me")
        if newest_line(page.html, "You") != before:
            made += 1
            await asyncio.sleep(1)
            late = [time.perf_counter()] * (len(mates) - len(arrivals))
            delays += [at - sent for at in arrivals + late]
        for mate in mates:
            mate.watchers = [other for other in mate.watchers if other is not seen]
    return made


async def hold_class(server, size, seconds):
    secret, code = keys_of(server)
    teacher = await Scripted().open(server, {"teacher": secret})
    pages = [await Scripted().open(server, {}) for _ in range(size)]
    for number, page in enumerate(pages):
        await page.do("join", {"code": code, "nickname": f"Cook{number}"})
    for choice in {"kind": "together", "chapter": "3", "players": "3", "seed": "7"}.items():
        await teacher.do("choose", *choice)
    await teacher.do("set_task")
    await teacher.do("pause", False)
    delays, until = [], time.monotonic() + seconds
    tables = [pages[first : first + 3] for first in range(0, size, 3)]
    cooks = (
        cook(page, f"Cook{n}", [mate for mate in tables[n // 3] if mate is not page], delays, until)
        for n, page in enumerate(pages)
    )
    made = await asyncio.gather(*cooks)
    return sum(made), statistics.quantiles(delays, n=20)[-1], server.process.memory_info().rss


def run(size, seconds):
    with tempfile.TemporaryDirectory() as folder:
        program = sys.executable, "-c", UNLIMITED
        with Server("class", "--data", folder, program=program) as server:
            made, delay, memory = asyncio.run(hold_class(server, size, seconds))
        stored = sum(len(json.loads(game[3])["moves"]) for game in Store(Path(folder)).games())
    return made, stored, delay * 1000, memory / 1e6


def measure():
    random.seed(1)
    made, stored, delay, memory = run(30, 250)
    yield Figure("30 students: delay, 95th percentile", f"{delay:.0f} ms", "250 ms", delay <= 250)
    kept = f"{made} seen, {stored} on disk after a kill"
    yield Figure("30 students: moves", kept, "none lost", stored >= made)
    yield Figure("30 students: server memory", f"{memory:.0f} MB", "500 MB", memory < 500)
    held = delay <= 250
    for size in (45, 60, 90, 120) if held else (24, 18, 12):
        _, _, delay, memory = run(size, 45)
        yield Figure(f"{size} students: delay, memory", f"{delay:.0f} ms, {memory:.0f} MB")
        if (delay <= 250) != held:
            return
