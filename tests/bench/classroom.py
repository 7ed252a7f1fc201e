"""The classroom

Scripted students speak the page's messages to a real `kitchen class` on loopback, three to a table,
for one whole shift of Kitchen Rush scenario 3. Each makes the coach's move whenever it has one, a
second or two after it appears. Delay runs from sending a move to its showing in the HTML that a
table-mate receives, so a browser's painting is not in it. All tables start at once, so the opening
is the busiest time, and has a figure of its own. The server draws moves before it answers other
taps, so the wait for the coach's "Show me" is given too. A move counts as kept if it is in the
class's file after the server is killed.

"With others at work" adds a second class of 13. Four of them work through 24 settings of lesson 1's
dials, and four run the lab's health check without a break. About every 5 seconds, two upload a page
of lesson work and two a card table. About every 30, one uploads 5 MB that is refused.
"""

import asyncio
import base64
import itertools
import json
import random
import re
import statistics
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from kitchen_core import registry
from kitchen_core.formats import card_files
from kitchen_ui.hosts.classroom.store import Store
from tests.bench import Figure
from tests.browser.class_pages import Scripted, keys_of
from tests.browser.driver import Server
from tests.source import ROOT

TARGET_MS, STUDENTS, SHIFT_SECONDS, OPENING_SECONDS = 250, 120, 250, 20


class Held(NamedTuple):
    made: int
    #: In milliseconds, at the 95th percentile.
    delay: float
    opening_delay: float
    hint_delay: float
    megabytes: float
    experiments: int


def newest_line(html, who):
    found = re.search(rf"<li>{who} ([^<]*)</li>", html)
    return found and found[1]


async def cook(page, name, mates, delays, hints, until):
    """Returns how many moves the server accepted."""
    made = 0
    while time.monotonic() < until and "Time! Shift" not in page.html:
        await asyncio.sleep(random.uniform(1, 2))
        if "Show me" in page.html:
            asked = time.monotonic()
            await page.do("show_me")
            hints.append(time.monotonic() - asked)
        if "Do it<" not in page.html:
            continue
        before, sent = newest_line(page.html, "You"), time.monotonic()
        arrivals = []

        def seen(html, before=before, arrivals=arrivals):
            if newest_line(html, name) not in (before, None):
                arrivals.append(time.monotonic())
                return True
            return False

        for mate in mates:
            mate.watchers.append(seen)
        await page.do("show_me")
        if newest_line(page.html, "You") != before:
            made += 1
            await asyncio.sleep(1)
            late = [time.monotonic()] * (len(mates) - len(arrivals))
            delays += [(sent, at - sent) for at in arrivals + late]
        for mate in mates:
            mate.watchers = [other for other in mate.watchers if other is not seen]
    return made


async def finish(page):
    while page.wake is not None:
        await asyncio.sleep(page.wake)
        await page.do("wake")


async def experiment(page, settings, done):
    await page.do("step", "predict")
    await page.do("lock", {"guess.actions": "8", "guess.tension": "3"})
    await page.do("step", "change")
    for sand, shift in settings:
        await page.do("try_it", {"dial.sand": sand, "dial.shift": shift})
        await finish(page)
        done.append(page)


async def upload(page, address, action, content, seconds):
    await page.ask(kind="go", address=address)
    data = base64.b64encode(content).decode()
    while True:
        await asyncio.sleep(random.uniform(0.5, 1.5) * seconds)
        await page.ask(kind="do", action=[action], file="mine", data=data)


async def others_at_work(server, teacher, code, done):
    pages = await joined(server, code, "Other", 12)
    lesson, cards = {"tab": "course", "lesson": "1"}, {"game": "booth", "tab": "cards"}
    page = (ROOT / "tests/samples/hand-in-1.html").read_bytes()
    deck = card_files.deck_of(registry.find("booth"))
    table = card_files.card_file(deck, deck.cards(), "xlsx")
    settings = itertools.product(["10", "15", "20", "25", "40", "60"], ["270", "180", "90", "60"])
    return [
        *(experiment(each, settings, done) for each in pages[:4]),
        *(tinker(each, number, done) for number, each in enumerate(pages[4:8])),
        *(upload(each, lesson, "open_work", page, 5) for each in pages[8:10]),
        *(upload(each, cards, "load", table, 5) for each in pages[10:]),
        upload(
            (await joined(server, code, "Big", 1))[0],
            lesson,
            "open_work",
            random.randbytes(5 * 10**6),
            30,
        ),
    ]


async def tinker(page, number, done):
    game = ("rush", "booth", "street", "chain")[number]
    for seed in itertools.count():
        await page.ask(
            kind="go", address={"game": game, "tab": "tinker", "_kind": "health", "_deals": seed}
        )
        await page.do("run")
        await finish(page)
        done.append(page)


async def joined(server, code, name, count):
    pages = [await Scripted().open(server, {}) for _ in range(count)]
    for number, page in enumerate(pages):
        await page.do("join", {"code": code, "nickname": f"{name}{number}"})
    return pages


async def hold_class(server, size, seconds, with_others):
    secret, first_code = keys_of(server)
    teacher, done = await Scripted().open(server, {"teacher": secret}), []
    await teacher.do("set_task")
    await teacher.ask(kind="go", address={"teacher": "", "view": "classes"})
    await teacher.do("add_class", {"name": "Cooks"})
    await teacher.do("teach", 2)
    pages = await joined(server, re.search('class="code">(\\w+)', teacher.html)[1], "Cook", size)
    others = await others_at_work(server, teacher, first_code, done) if with_others else []
    others = [asyncio.create_task(each) for each in others]
    for choice in {"kind": "together", "chapter": "3", "players": "3", "seed": "7"}.items():
        await teacher.do("choose", *choice)
    await teacher.do("set_task")
    await asyncio.sleep(2)
    await teacher.do("pause", False)
    delays, hints, start = [], [], time.monotonic()
    tables = [pages[first : first + 3] for first in range(0, size, 3)]
    cooks = (
        cook(
            page,
            f"Cook{n}",
            [mate for mate in tables[n // 3] if mate is not page],
            delays,
            hints,
            start + seconds,
        )
        for n, page in enumerate(pages)
    )
    made = await asyncio.gather(*cooks)
    for each in others:
        if not each.cancel():
            each.result()

    def slowest(until):
        return 1000 * statistics.quantiles([d for at, d in delays if at < start + until], n=20)[-1]

    hint = 1000 * statistics.quantiles(hints, n=20)[-1]
    memory = server.process.memory_info().rss / 1e6
    return Held(sum(made), slowest(seconds + 5), slowest(OPENING_SECONDS), hint, memory, len(done))


def run(size, seconds, with_others=False):
    with tempfile.TemporaryDirectory() as folder:
        with Server("class", "--data", folder) as server:
            held = asyncio.run(hold_class(server, size, seconds, with_others))
        return held, sum(len(json.loads(g.replay)["moves"]) for g in Store(Path(folder), 2).games())


def measure():
    random.seed(1)
    for size, with_others in (30, False), (STUDENTS, False), (STUDENTS, True):
        held, stored = run(size, SHIFT_SECONDS, with_others)
        who, target = f"{size} students{', with others at work' * with_others}", f"{TARGET_MS} ms"
        yield Figure(
            f"{who}: delay, 95th percentile",
            f"{held.delay:.0f} ms",
            target,
            held.delay <= TARGET_MS,
        )
        yield Figure(f"The same in the first {OPENING_SECONDS} s", f"{held.opening_delay:.0f} ms")
        yield Figure("The answer to “Show me”, 95th percentile", f"{held.hint_delay:.0f} ms")
        kept = f"{held.made} seen, {stored} on disk"
        yield Figure("Their moves", kept, "none lost", stored >= held.made)
        yield Figure(
            "The server's memory", f"{held.megabytes:.0f} MB", "500 MB", held.megabytes < 500
        )
    yield Figure("Experiments that the others finished", str(held.experiments))
