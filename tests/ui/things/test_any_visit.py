"""Random edits, reloads, second tabs, Back, changed settings and full storage lose nothing.

An edit is acknowledged when its answer has been shown with no warning above it. All that was then
on the screen must open from My things at the end, here and from a backup in another browser.
"""

import math
import random
import secrets
from urllib.parse import urlencode

import pytest

from kitchen_ui.boards.street.painter import Painter
from kitchen_ui.page.things import ways
from kitchen_ui.parts.tinker.screen import TinkerScreen
from kitchen_ui.shell.holding import Question
from tests.ui.things.kinds import KINDS
from tests.ui.visitor import Visitor

STEPS = 45


class Household:
    def __init__(self, kind, seed, monkeypatch):
        self.kind, self.chance = kind, random.Random(seed)
        monkeypatch.setattr(TinkerScreen, "workers", 1)
        monkeypatch.setattr(secrets, "randbelow", random.Random(seed).randrange)
        self.storage, self.quota = {"coach": "off"}, math.inf
        self.tabs = [Visitor(kind.link, self.storage)]
        self.page = type(self.tabs[0].screen)
        self.acknowledged, self.edits, self.story = [], 0, []

    def step(self):
        deeds = {
            self.edit: 8, self.race: 2, self.reload: 2, self.second_tab: 1, self.back: 1,
            self.wander: 2, self.change_settings: 1, self.begin_another: 1, self.fill_or_free: 1,
            self.lose_an_answer: 1,
        }  # fmt: skip
        (deed,) = self.chance.choices(list(deeds), list(deeds.values()))
        tab = self.chance.choice(self.tabs)
        self.story.append((deed.__name__, self.tabs.index(tab)))
        deed(tab)

    def marks(self, tab):
        return self.kind.marks(tab.screen) if isinstance(tab.screen, self.page) else None

    def is_warned(self, tab):
        return 'class="unsaved' in tab.html

    def to_work(self, tab):
        if isinstance(tab.screen, Question):
            tab.do("settle", self.chance.random() < 0.5)
        if not isinstance(tab.screen, self.page):
            tab.open(self.kind.link)

    def send_edit(self, tab):
        self.edits += 1
        with tab.ignoring_unknown():
            self.kind.edit(tab, self.chance, self.edits)

    def acknowledge(self, tab, marks):
        if marks and not self.is_warned(tab):
            self.acknowledged.append(marks)

    def edit(self, tab):
        # Half of the time, the news from other tabs comes only with the tap.
        if self.chance.random() < 0.5:
            tab.catch_up()
        self.to_work(tab)
        self.send_edit(tab)
        self.acknowledge(tab, self.marks(tab))

    def race(self, tab):
        """Two tabs edit at once. One's answers are on their way while the other's are stored."""
        if len(self.tabs) < 2:
            self.second_tab(tab)
        other = next(each for each in self.tabs if each is not tab)
        tab.catch_up()
        self.to_work(tab)
        tab.delayed = []
        self.send_edit(tab)
        if self.chance.random() < 0.5 and "Pass the screen" not in tab.html:
            self.send_edit(tab)
        marks = self.marks(tab)
        self.edit(other)
        tab.deliver()
        self.acknowledge(tab, marks)

    def lose_an_answer(self, tab):
        self.to_work(tab)
        tab.delayed = []
        self.send_edit(tab)
        tab.delayed = None
        tab.greet(again=True)

    def reload(self, tab):
        tab.catch_up()
        shown = None if self.is_warned(tab) else self.marks(tab)
        is_a_thing = tab.session.visit.showing or "deck" in tab.address
        tab.reload()
        if shown is not None and is_a_thing:
            assert self.marks(tab) == shown, self.story

    def second_tab(self, tab):
        link = self.chance.choice([self.kind.link, urlencode(tab.address)])
        self.tabs = [tab, Visitor(link, self.storage)]
        self.tabs[1].quota = self.quota

    def back(self, tab):
        if tab.history:
            tab.back()

    def wander(self, tab):
        ways_out = [each["href"] for each in tab.page.select(".bar [data-go], .ribbon [data-go]")]
        tab.open(self.chance.choice([*ways_out, "tab=things"]))

    def change_settings(self, tab):
        self.to_work(tab)
        if self.kind.settings:
            tab.do(*self.chance.choice(self.kind.settings))

    def begin_another(self, tab):
        self.to_work(tab)
        if self.kind.afresh:
            with tab.ignoring_unknown():
                tab.do(*self.kind.afresh)

    def fill_or_free(self, _):
        used = sum(len(key) + len(text) for key, text in self.storage.items())
        self.quota = used + self.chance.choice((0, 200)) if self.quota == math.inf else math.inf
        for tab in self.tabs:
            tab.quota = self.quota

    def lost_from(self, storage):
        found = []
        visitor = Visitor("tab=things", dict(storage))
        for thing in visitor.things():
            visitor.open(urlencode(ways.opening(visitor.session.visit.things, thing)))
            if thing.kind == "game" and not (thing.unfinished or thing.within):
                visitor.press("Play")
            found.append(self.marks(visitor) or set())
        assert not visitor.notices
        return [marks for marks in self.acknowledged if not any(marks <= each for each in found)]


@pytest.mark.parametrize("name", KINDS)
def test_nothing_acknowledged_is_lost(monkeypatch, name, seed=1):
    home = Household(KINDS[name], f"{name} {seed}", monkeypatch)
    for _ in range(STEPS):
        home.step()
    assert len(home.acknowledged) >= 3
    assert home.lost_from(home.storage) == [], home.story

    here, elsewhere = Visitor("tab=things", dict(home.storage)), Visitor("tab=things")
    here.press("Back up everything")
    (backup,) = here.downloads.values()
    elsewhere.upload("open_file", "backup.json", backup)
    assert home.lost_from(elsewhere.storage) == [], home.story


@pytest.mark.parametrize("seed", [1, 2])
def test_no_seat_is_sent_anothers_cards(monkeypatch, seed):
    """A hand is drawn only where its owner has said, since the page last moved, that they look."""
    draw, send = Painter.__init__, Visitor._send
    sending, looking, dealt, shown = [], {}, set(), set()

    def send_noting_who(visitor, **message):
        if message["kind"] in ("hello", "go") and not message.get("again"):
            looking[visitor] = None
        if message.get("action", [""])[0] == "sit":
            looking[visitor] = message["action"][1]
        sending.append(visitor)
        send(visitor, **message)
        sending.pop()

    def draw_noting_whose(painter, sight, *more):
        draw(painter, sight, *more)
        visitor, game = sending[-1], sight._game
        if "_thing" not in visitor.address and game.seed not in dealt:
            # Whoever opens a new game's link is its first player.
            looking[visitor] = 0
        things = visitor.session.visit.things
        games = {int(thing.address["seed"]) for thing in things if thing.kind == "game"}
        dealt.update(games)
        if game.seed in games and not game.over:
            shown.add(sight.seat)
            assert looking[visitor] == sight.seat

    monkeypatch.setattr(Painter, "__init__", draw_noting_whose)
    monkeypatch.setattr(Visitor, "_send", send_noting_who)
    home = Household(KINDS["secret game"], seed, monkeypatch)
    for _ in range(2 * STEPS):
        home.step()
    assert shown == {0, 1}
