"""The Play tab: a match on the link's deal, saved in the browser after every move."""

import secrets
from dataclasses import replace
from typing import Any

import htpy as h

from kitchen_core import BadInput, Game
from kitchen_core.tutor.syllabus import chapter_noun
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, link, select
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved import PERSON
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.earning import note_play
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.play.match_screen import MatchScreen
from kitchen_ui.parts.stars import progress_of
from kitchen_ui.words import WORDS

say = WORDS.under("play").say


class PlayScreen(MatchScreen):
    def __init__(self, visit: Visit, game: Game[Any] | None = None) -> None:
        """Play `game` itself if one is given, or else the game that the address names."""
        match = _resumed(visit) if game is None else None
        if match is None:
            place = visit.place
            game = game or replace(place, seed=_seed(place)).new_game()
            usual = saved.usual_seats(game.players, game.cooperative)
            named = visit.address.get("seats")
            match = Match(place.spec, game, named.split(",") if named else usual)
        visit.amend(seed=match.game.seed)
        super().__init__(visit, match)
        self.place = visit.place
        self._saved = self._progress()
        self._ended = match.game.over
        self._stored = saved.text_of(visit, self.place)

    def render(self) -> h.Node:
        if saved.text_of(self.visit, self.place) != self._stored:
            self._catch_up_with_another_tab()
        page = super().render()
        if self._saved != self._progress():
            self._saved = self._progress()
            saved.save(self.visit, self.match.game, self.match.seats, self.match.helped)
            self._stored = saved.text_of(self.visit, self.place)
        if self.slips or self.match.game.over != self._ended:
            note_play(self.visit, self.match, self.seat, self.slips)
            self.slips, self._ended = [], self.match.game.over
        return page

    def opening(self) -> h.Node:
        place, spec = self.place, self.place.spec
        counts = {count: str(count) for count in spec.game.player_counts}
        about = "game" if place.is_a_topic else f"chapters.{place.chapter.id}"
        steps = spec.setup(self.match.game).steps if spec.setup else ()
        waits = h.input(type="checkbox", checked=self.match.waits, data_change=action("set_waits"))
        return [
            not place.is_a_topic and self._about(),
            h.h2[spec.title if place.is_a_topic else place.chapter_title],
            h.p[spec.words.say(f"{about}.blurb", rules=place.rules)],
            (h.p[h.strong[step.text]] for step in steps if step.id == "goal"),
            bool(self.mine and self.view.board.can_wait)
            and h.label(".field")[waits, say("clock.wait_while_thinking")],
            h.div(".row")[
                len(counts) > 1 and select(say("players.count"), counts, place.players, "players"),
                self._learn_link(),
            ],
        ]

    def welcome(self) -> h.Node:
        return self._about(self._learn_link())

    def next_steps(self) -> h.Node:
        place, later = self.place, self.place.following()
        won = self.seat in self.match.game.winners()
        noun = chapter_noun(place.spec).lower()
        return [
            link(say("result.debrief"), place.address("debrief"), "button main"),
            button(say("result.again"), "deal_again", once=True),
            won
            and later is not None
            and later.chapter.knobs != place.chapter.knobs
            and link(say("result.next", chapter=noun), later.address("new"), "button"),
        ]

    def seat_control(self, seat: int) -> h.Node:
        spec, seated = self.place.spec, self.match.seats[seat]
        # A bot with two names is offered once.
        names = {bot: name for name, bot in reversed(list(spec.bots.items()))}
        offered = [seated if spec.bots.get(seated) is b else n for b, n in reversed(names.items())]
        options = {PERSON: say("players.person")} | {
            name: say("players.bot", name=spec.bot_label(name)) for name in offered
        }
        return h.select(
            data_change=action("reseat", seat),
            aria_label=say("players.who_plays", name=self.match.names[seat]),
        )[
            (
                h.option(value=name, selected=name == self.match.seats[seat])[text]
                for name, text in options.items()
            )
        ]

    def table_options(self) -> h.Node:
        return [
            saved.has_one_aside(self.visit, self.place)
            and button(say("other_game"), "other_game", look="quiet", once=True),
            button(say("new_deal"), "deal_again", look="quiet", once=True),
        ]

    def on_set_waits(self, waits: bool) -> None:
        self.match.set_pace(self.match.speed, bool(waits))

    def on_other_game(self) -> None:
        saved.set_aside(self.visit, self.place)
        self.visit.arrive(self.visit.address)

    def on_reseat(self, seat: int, who: str) -> None:
        match = self.match
        match.sync()
        match.helped |= bool(match.game.history)
        match.reseat([who if index == seat else old for index, old in enumerate(match.seats)])
        if not match.game.realtime:
            match.pause(not match.people)
        self.visit.amend(seats=",".join(match.seats))

    def on_deal_again(self) -> None:
        self.visit.go({**self.visit.address, "seed": _seed(replace(self.place, seed=None))})

    def _about(self, *more: h.Node) -> h.Node:
        spec = self.place.spec
        blurb = spec.words.get("game.blurb")
        return h.p(".small.soft")[h.strong[spec.title, ". "], blurb, " ", more]

    def _learn_link(self) -> h.Node:
        """Whoever follows a link into a late chapter has still to learn the first."""
        spec = self.place.spec
        chapter = progress_of(self.visit).reached(spec) or spec.chapters[0]
        chapter = min(chapter, self.place.chapter, key=spec.chapters.index)
        return link(say("learn_first"), self.place.in_chapter(chapter).address("learn"))

    def _catch_up_with_another_tab(self) -> None:
        self.match = _resumed(self.visit) or self.match
        self.view.board.reset()
        self._saved, self._stored = self._progress(), saved.text_of(self.visit, self.place)

    def _progress(self) -> object:
        game = self.match.game
        return id(game), len(game.history), game.clock, list(self.match.seats)


def _resumed(visit: Visit) -> Match | None:
    place = visit.place
    try:
        found = saved.load(visit, place)
        if found is None or (found.over and place.seed is None):
            return None
        match = Match(place.spec, found.game(), found.seats)
    except BadInput as problem:
        saved.set_aside(visit, place)
        visit.notice(say("unreadable", problem=problem), problem=True)
        return None
    match.helped = found.helped
    return match


def _seed(place: Place) -> int:
    return secrets.randbelow(100_000) if place.seed is None else place.seed
