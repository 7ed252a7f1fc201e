"""One game's debrief: its review beside the replay, then its charts and the bots."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

import htpy as h
from markupsafe import Markup

from kitchen_core.errors import BadInput, quoted
from kitchen_core.game import SECOND, rule_named, you
from kitchen_core.guessing import CannotImagine
from kitchen_core.house.events import has_ended_it
from kitchen_core.teaching import Debrief, Moment
from kitchen_ui.boards import board_for
from kitchen_ui.page.markup import card, link, picture, select
from kitchen_ui.page.saved_game import PERSON, SavedGame, seats_in_link
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.debrief.choices import Choices
from kitchen_ui.parts.debrief.replay import Replay
from kitchen_ui.parts.debrief.same_deal import SameDeal
from kitchen_ui.parts.drill_links import practice_address
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

COSTLIEST = 3


def worth_showing(moments: Sequence[Moment]) -> list[Moment]:
    """Mistakes first, then by cost. A rule gets a second place only if no other rule wants it."""
    distinct: dict[str, Moment] = {}
    for moment in sorted(moments, key=lambda moment: (not moment.slip, -moment.cost)):
        distinct.setdefault(moment.text, moment)
    ranked = list(distinct.values())
    repeats = [sum(m.rule == moment.rule for m in ranked[:n]) for n, moment in enumerate(ranked)]
    chosen = sorted(range(len(ranked)), key=repeats.__getitem__)[:COSTLIEST]
    return [ranked[n] for n in sorted(chosen)]


class Review(Screen):
    def __init__(self, visit: Visit, thing: Thing, found: SavedGame) -> None:
        super().__init__(visit)
        self.game = game = found.game()
        self._thing, self._seats = thing, found.seats
        self.place, spec = visit.place, visit.place.spec
        self._people = [seat for seat, who in enumerate(found.seats) if who == PERSON]
        # Until it is over, the other seats' cards are still secret.
        secret = game.has_secrets and self._people and not game.over
        self._viewpoints = self._people[:1] if secret else list(range(game.players))
        self.seat = self._seat_asked_for()
        # Seen from another seat, "you" is that seat, and the person goes by their colour.
        self._names = [
            you() if self._people == [seat] == [self.seat] else name
            for seat, name in enumerate(game.seat_names[: game.players])
        ]
        self.debrief = spec.debrief(game, self.seat) if spec.debrief else Debrief("")
        self.replay = Replay(visit, game, found.seats, self.seat, self._names)
        self.choices: Choices | None = None
        self._unreviewed = ""
        try:
            self.choices = Choices(visit, self.replay.record, found.seats, self.seat)
        except CannotImagine as problem:
            self._unreviewed = str(problem)
        self.bots = SameDeal(visit, spec, game, found.seats, self.seat)
        self._opened_at_moment = "moment" in visit.address
        self._figures: tuple[bool, Markup] | None = None

    def parts(self) -> list[Screen]:
        # The review comes first, and the bots on the same deal have the time that it leaves.
        is_busy = self.choices is not None and not self.choices.review.done
        return [part for part in (self.replay, self.choices, not is_busy and self.bots) if part]

    def render(self) -> h.Node:
        if self._figures is None or self._figures[0] != self.visit.narrow:
            self._figures = self.visit.narrow, Markup(h.fragment[self._draw_figures()])
        review = self.choices.render() if self.choices else card(None, h.p[self._unreviewed])
        return [
            h.div(class_=["split", "review", {"at-moment": self._opened_at_moment}])[
                self.replay.render(), h.div(".stack.findings")[self._summary(), review]
            ],
            h.div(".grid.figures")[self._lessons(), self._figures[1], self.bots.render()],
        ]

    def on_seat(self, seat: str) -> None:
        self.visit.go({**self.visit.address, "_seat": seat})

    def on_timeline(self, step: int) -> None:
        self.visit.go({**self.visit.address, "moment": step})

    def _seat_asked_for(self) -> int:
        asked = self.visit.address.get("_seat")
        if asked is None:
            return next(iter(self._people), 0)
        if asked not in map(str, self._viewpoints):
            raise BadInput(say("no_seat", given=quoted(asked)))
        return int(asked)

    def _summary(self) -> h.Node:
        game, names = self.game, {seat: self._names[seat] for seat in self._viewpoints}
        whose = self._thing.source == "retry" and say("aside_yours")
        if self._people != [self.seat]:
            whose = say("aside_seat" if self._people else "aside_bots", name=names[self.seat])
        by_house_rule = has_ended_it(game) and game.narrate(game.events[-1], self._names)
        headline = by_house_rule or self.debrief.headline
        seats = names | {seat: you() for seat in names if self._people == [seat]}
        return card(
            None,
            whose and h.p(".small.soft")[whose],
            h.h1[headline or say("over" if game.over else "so_far")],
            not game.over and h.p(".soft")[say("unfinished")],
            h.div(".row")[
                self._ways_on(),
                len(names) > 1 and select(say("seat"), seats, self.seat, "seat"),
            ],
        )

    def _ways_on(self) -> h.Node:
        place, thing, things = self.place, self._thing, self.visit.things
        fresh = replace(place, seed=None)
        if first := things.get(thing.origin):
            return link(say("leave_aside"), ways.at(first, "debrief"), "button")
        if thing.source == "bots":
            return link(say("leave_demo"), fresh.address("play"), "button main")
        if whole := things.whole_of(thing):
            back = WORDS.say("things.back_to", noun=ways.noun(whole))
            return link(back, ways.playing(things, thing), "button main")
        if not self.game.over:
            return link(say("resume"), ways.at(thing), "button main")
        afresh = fresh.address("play", seats=seats_in_link(self.game, self._seats))
        later = place.following()
        noun = place.spec.chapter_noun.lower()
        return [
            link(say("again"), afresh, "button"),
            later is not None
            and link(
                say("next", chapter=noun),
                later.address("new"),
                "button main" if self.seat in self.game.winners() else "button",
            ),
        ]

    def _lessons(self) -> h.Node:
        moments = worth_showing(self.debrief.moments)
        return bool(moments) and card(say("lessons"), h.ol(".moments")[map(self._moment, moments)])

    def _moment(self, moment: Moment) -> h.Node:
        rule = rule_named(self.place.spec.words, self.place.rules, moment.rule)
        title = rule.title if rule else ""
        drill = practice_address(self.place, moment.rule)
        step = min(moment.step, len(self.game.history))
        here = step == self.replay.at and "moment" in self.visit.address
        return h.li(aria_current=here and "true")[
            h.p[moment.text],
            h.div(".row")[
                link(say("see"), {**self.visit.address, "moment": step}, "button"),
                drill and link(say("practise", title=title), drill),
            ],
        ]

    def _draw_figures(self) -> h.Node:
        from kitchen_ui.parts.debrief import charts

        debrief, game, narrow = self.debrief, self.game, self.visit.narrow
        clocks = [step.clock for step in game.history]
        return [
            (
                card(
                    chart.title,
                    charts.tappable(chart, lambda at: bisect_left(clocks, at * SECOND - 1)),
                    h.p(".small.soft")[say("timeline_help")],
                    look="wide",
                )
                if chart.stretches
                else card(chart.title, picture(chart.frame.finish()))
                for chart in charts.charts_of(debrief, game, narrow, self.visit.width)
            ),
            (
                card(title, h.ul(".listed", tabindex="0")[(h.li[line] for line in lines)])
                for title, lines in debrief.lists.items()
                if lines
            ),
            (own := board_for(game.id).debrief(game, self.seat, narrow))
            and h.div(".stack.wide")[own],
        ]
