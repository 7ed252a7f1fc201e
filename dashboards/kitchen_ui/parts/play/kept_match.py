"""A match that is one of the person's things: saved at every move, and in step with other tabs."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.page import saved
from kitchen_ui.page.saved_game import SavedGame
from kitchen_ui.page.things.thing import GAME, Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play import panels
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.play.match_screen import MatchScreen
from kitchen_ui.words import WORDS

say = WORDS.under("play").say

#: A tab that is following another leaves the bots' moves to that one for this long.
_FOLLOWING_SECONDS = 3.0


class KeptMatchScreen(MatchScreen):
    """`thing` is the match as it is stored. Without one, `facts` are the fields of a new one."""

    def __init__(
        self, visit: Visit, match: Match, thing: Thing | None, in_charge: bool = True, **facts: Any
    ) -> None:
        super().__init__(visit, match, in_charge=in_charge)
        self.thing = thing
        self._facts = facts
        self._kept = self._state()
        # A spare game was not on offer: another tab may have begun it, and be about to move.
        self._passed_over = {each.id for each in visit.things if not each.spare}
        if thing:
            self.took_up(thing, edited=False)

    def took_up(self, thing: Thing, edited: bool) -> None:
        """Called when it is saved, and when it is opened or another tab's copy is taken."""
        if self.visit.address.get("_play") != thing.id:
            self.visit.amend(_play=thing.id)

    def alike(self) -> Iterable[Thing]:
        """The games that this one would be, if another tab had begun it first."""
        whole, part = self._facts.get("within"), self._facts.get("part", "")
        return (t for t in self.visit.things.listed(GAME) if (t.within, t.part) == (whole, part))

    def render(self) -> h.Node:
        self._follow_other_tabs()
        if self.thing is None and self._kept != self._state():
            self.keep()
        page = super().render()
        thing = self.thing
        # It may never have reached the browser. A spare one may have been erased for its room.
        is_missing = thing and not thing.spare and not self.visit.things.get(thing.id)
        if self._kept != self._state() or is_missing:
            self.keep()
        match = self.match
        if self.thing is None or not match.rate:
            return page
        at = _moment(self.thing, match)
        return [page, h.span(hidden=True, data_running=at, data_rate=str(match.rate))]

    def keep(self, untouched: bool = False) -> None:
        match, things = self.match, self.visit.things
        game, self._kept = match.game, self._state()
        found = replace(
            SavedGame.of(game, match.seats, match.helped),
            shared=match.shared,
            speed=match.speed,
            waits=match.waits,
            guide=dict(match.guide.levels) if match.guide else None,
        )
        thing = self.thing and (things.get(self.thing.id) or self.thing)
        thing = thing or saved.new_game(found, spare=True, **self._facts)
        stage = self.view.board.status(self.sight()).stage
        thing = replace(
            thing,
            body=found.to_json(),
            note=panels.verdict(game, self.sight().names) if game.over else stage,
            unfinished=not game.over,
            spare=untouched or (thing.spare and not (thing.within or self._has_been_played())),
        )
        self.thing = things.save(thing)
        self.took_up(self.thing, edited=True)

    def _has_been_played(self) -> bool:
        people = self.match.people
        return any(step.seat in people for step in self.match.game.history)

    def _follow_other_tabs(self) -> None:
        if self.thing:
            newest = self.visit.things.get(self.thing.id)
        else:
            begun = (t for t in self.alike() if not (t.spare or t.id in self._passed_over))
            newest = next(begun, None)
        if newest is None or (self.thing and newest.body == self.thing.body):
            return
        self._passed_over.add(newest.id)
        self.uncovered = self.uncovered if self.thing else None
        match = resumed(self.visit, newest)
        # What cannot be read is left as it is, and play goes on in a thing of its own.
        self.thing = newest if match else None
        if match:
            match.given_names = self.match.given_names
            match.hold_bots(_FOLLOWING_SECONDS)
            self.take_over(match)
            self._kept = self._state()
            self.took_up(newest, edited=False)

    def _state(self) -> object:
        match, game = self.match, self.match.game
        pace, levels = (match.speed, match.waits), match.guide and dict(match.guide.levels)
        return match.rewinds, len(game.history), game.clock, list(match.seats), pace, levels


def resumed(visit: Visit, thing: Thing | None) -> Match | None:
    """The stored match as it was left. None, with a notice, if it cannot be read."""
    if thing is None:
        return None
    try:
        found = saved.read(thing)
        match = Match.of(found, visit.loans.get(thing.id))
        # Someone else may have made its moves, or it may be another try at them.
        match.helped |= bool(thing.source)
    except BadInput as problem:
        visit.notice(say("unreadable", problem=problem), problem=True)
        return None
    with suppress(KeyError, BadInput):
        note = stored.unwrap(visit.storage["clock"], "clock", 1)
        if note["at"] == _moment(thing, match):
            match.run_on(stored.parsed(int, note["ran"], ""))
    return match


def _moment(thing: Thing, match: Match) -> str:
    return f"{thing.id} {len(match.game.history)} {match.game.clock}"
