"""What people and bots found in each version of a design, side by side."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any

import htpy as h

from kitchen_core import BadInput, Game
from kitchen_core.formats.replays import Record
from kitchen_core.lab import Estimate, Simulation
from kitchen_core.lab.measures import Measure, Played, measures_of
from kitchen_core.lab.stats import Mean
from kitchen_core.words import capital, numeral
from kitchen_ui.curriculum.findings import shown, with_interval
from kitchen_ui.curriculum.reading import average, source
from kitchen_ui.curriculum.studies import Bench
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.playtest.dealing import DealtTables
from kitchen_ui.hosts.classroom.playtest.shelf import RATED, RATINGS, Design, Edition, Rated, Said
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.page.markup import card
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest.evidence").say

STYLES = Path(__file__).with_name("playtest.css")
_BOT_GAMES = 60
_SHOWN_VERSIONS = 2


def finished_games(room: Room, edition: Edition) -> list[Game[Any]]:
    games, where = [], room.shelf.tables_of(edition)
    live = room.tables.all if isinstance(room.tables, DealtTables) else []
    for task in dict.fromkeys(task for task, _ in where):
        if task == room.task.number:
            games += [t.match.game for t in live if (task, t.number) in where]
            continue
        for stored in room.store.games(task):
            with suppress(BadInput):
                games += [_replayed(stored.replay)] if (task, stored.number) in where else []
    return [game for game in games if game.over]


def answers_on(room: Room, edition: Edition) -> list[Said]:
    return [s for s in room.shelf.said() if s.answers.edition == edition and s.answers.sent]


def _for_authors(said: Said) -> h.Node:
    return not said.answers.hidden and h.li[said.answers.comment]


class Evidence(Screen):
    """The latest two versions, with the others folded away."""

    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._room = room
        self._waiting: list[Simulation] = []

    def wake_in(self) -> float | None:
        return 0.0 if self._waiting else None

    def on_wake(self) -> None:
        # Should a bot fail, its games must not be woken again.
        waiting, self._waiting = self._waiting, []
        has_more = bool(waiting) and waiting[0].step(self.visit.slice_seconds)
        self._waiting = waiting if has_more else waiting[1:]

    def show(self, design: Design, comment: Callable[[Said], h.Node] = _for_authors) -> h.Node:
        self._waiting = []
        cards = [self._version(design, number, comment) for number in range(len(design.versions))]
        earlier, latest = cards[:-_SHOWN_VERSIONS], cards[-_SHOWN_VERSIONS:]
        return [
            h.div(".versions")[latest],
            bool(earlier) and h.details[h.summary[say("earlier")], h.div(".versions")[earlier]],
            h.p(".small.soft")[say("footnote")],
        ]

    def _version(self, design: Design, number: int, comment: Callable[[Said], h.Node]) -> h.Node:
        version, edition = design.versions[number], design.editions[number]
        place, said = version.place, answers_on(self._room, edition)
        games = finished_games(self._room, edition)
        bots = Bench().simulate(place.rules, place.players, place.spec.lab_bot, _BOT_GAMES)
        self._waiting += [] if bots.done else [bots]
        comments = [
            line for each in said if each.answers.comment.strip() and (line := comment(each))
        ]
        rows = [
            _row(
                capital(each.label),
                _of_people(each, games),
                shown(average(bots, each.name)) if bots.done else say("playing"),
            )
            for each in _measures(place)
        ]
        rows += [_row(say(f"rated.{name}"), _rating(name, said), "") for name in RATED]
        head = h.tr[h.td, (h.th(scope="col")[name] for name in (say("people"), say("bots")))]
        return card(
            say("version", number=number + 1, title=place.title),
            h.p(".small")[in_brief(place)],
            version.aim and h.p(".small.soft")[say("aim", aim=version.aim)],
            h.table[h.thead[head], h.tbody[rows]],
            h.p(".small.soft")[
                say("games", count=len(games)),
                " ",
                say("answered", count=len(said)),
                " ",
                bots.done and say("of_bots", source=source(bots)),
            ],
            h.h3[say("comments")],
            h.ul(".comments")[comments] if comments else h.p(".soft")[say("no_comments")],
        )


def in_brief(place: Place) -> str:
    game = f"{place.spec.title}, {place.spec.title_of(place.chapter)}"
    found = [f"{c}: {c.house_rule.text}" if c.house_rule else str(c) for c in changes(place)]
    return " · ".join([game, say("seats", count=place.players), *found])


@lru_cache(maxsize=256)
def _replayed(replay: str) -> Game[Any]:
    return Record.from_json(replay).replay()


def _measures(place: Place) -> list[Measure]:
    known = measures_of(place.spec, place.players)
    names = ["win", "score"] + ["margin", "rounds"] * (not place.spec.game.cooperative)
    return [known[name] for name in names if name in known]


def _row(label: str, people: str, bots: str) -> h.Node:
    return h.tr[h.th(scope="row")[label], h.td[people], h.td[bots]]


def _of_people(measure: Measure, games: Sequence[Game[Any]]) -> str:
    values = [float(v) for game in games if (v := measure.take(Played(game, 0))) is not None]
    return _in_words(Mean(measure.share).plus(*values).estimate().within(0, inf, values))


def _rating(name: Rated, said: Sequence[Said]) -> str:
    given = [rating for each in said if (rating := each.answers.ratings.get(name))]
    found = Mean().plus(*given).estimate().within(RATINGS[0], RATINGS[-1])
    if len(set(given)) < 2:
        return _in_words(found)
    return with_interval(*(numeral(n, ".1f") for n in (found.value, found.low, found.high)))


def _in_words(found: Estimate) -> str:
    if not found.known:
        return "–"
    is_alike = found.games == 1 or not found.margin
    return (
        say("alike", value=found.show(found.value), count=found.games) if is_alike else shown(found)
    )
