"""The table companion, for people who draw on paper: the draw, the dice and the sums."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

import htpy as h

from kitchen_core import BadInput
from kitchen_core.choosing import values_of
from kitchen_core.game import seat_names
from kitchen_core.rally import Race, Rules
from kitchen_core.rally.rules.cards import NO_EVENT
from kitchen_core.rally.rules.files import KIT_MAPS
from kitchen_core.rally.rules.scorecard import Scorecard, next_roll_in
from kitchen_core.rally.rules.setup import programme
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards import seating
from kitchen_ui.boards.companion import Companion
from kitchen_ui.boards.rally import art, panels, paper, standings, time_form
from kitchen_ui.boards.rally.editor import STYLES
from kitchen_ui.boards.rally.pictures import map_picture
from kitchen_ui.boards.rally.table_sheet import TableSheet
from kitchen_ui.boards.typed import within_length
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import markup
from kitchen_ui.page.markup import button, card, seat_badge
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say

_EVENT_CARDS = ("off", "real", "kit")
_TRACK = ("plain_boxes", "red_boxes")


class CompanionScreen(Companion[TableSheet]):
    is_dealt = True

    def __init__(self, visit: Visit) -> None:
        place = visit.place
        assert isinstance(place.rules, Rules)
        self.rules = place.rules
        self.now = time.time
        self._first_seed = secrets.randbelow(100_000) if place.seed is None else place.seed
        self._last = seating.last_sheet(visit, lambda text: TableSheet.from_json(text, self.rules))
        super().__init__(visit)

    @property
    def card(self) -> Scorecard:
        return self.sheet.card

    def blank(self) -> TableSheet:
        scores = Scorecard(self.place.players, self._first_seed)
        last = self._last
        names = last.names if last else seat_names()
        return TableSheet(scores, names=names, real_events=bool(last and last.real_events))

    def read(self, text: str, place: Place) -> TableSheet:
        kept = TableSheet.from_json(text, cast(Rules, place.rules))
        if kept.card.players != place.players:
            raise BadInput(say("other_players", players=kept.card.players))
        return kept

    def carried(self, kept: TableSheet, old: Place, /) -> TableSheet | None:
        """Once a kart has finished, a championship can change only its Events and its track."""
        free = {name: getattr(self.rules, name) for name in ("events", *_TRACK)}
        same_rules = old.rules.but(**free) == self.rules
        if same_rules and old.players == self.place.players:
            return kept
        if kept.card.races or kept.finished_at or kept.typed:
            return None
        return replace(kept, card=replace(kept.card, players=self.place.players))

    def summary(self, kept: TableSheet, /) -> str:
        if kept.card.over(self.rules):
            return standings.headline(kept, self.rules)
        return WORDS.say("board.stage", number=len(kept.card.races) + 1, races=self.rules.races)

    def is_over(self, kept: TableSheet, /) -> bool:
        return kept.card.over(self.rules)

    def won(self) -> bool | None:
        return bool(self.card.leaders(self.rules)) if self.is_over(self.sheet) else None

    def seed_of(self, kept: TableSheet, /) -> int:
        return kept.card.seed

    def _anyone_drawing(self) -> bool:
        kept = self.sheet
        seats = kept.card.running(self.rules)
        return not all(seat in kept.finished_at or kept.is_lost(seat) for seat in seats)

    def wake_in(self) -> float | None:
        """The Penalty die follows the wall clock, whenever we look."""
        finishes = self.sheet.finished_at.values()
        if not finishes or not self._anyone_drawing():
            return None
        wait = next_roll_in(self.now() - min(finishes), self.rules)
        return None if wait is None else wait + 0.01

    def render(self) -> h.Node:
        kept = self.sheet
        return h.div(".page.at-table.rally-table")[
            markup.styles(STYLES),
            seating.table_styles(),
            h.h1[say("heading")],
            self._settings(),
            h.div(".grid", style="--least:340px")[
                seating.keep_in_view((kept.card.seed, len(kept.card.races), kept.drawn)),
                self._race_cards(),
                bool(kept.card.races) and self._standings(),
            ],
        ]

    def _settings(self) -> h.Node:
        rules, kept = self.rules, self.sheet
        maps = {n: say("map_choice", number=n, name=WORDS.say(f"maps.{n}")) for n in KIT_MAPS}
        decks = {deck: say(f"event_cards.{deck}") for deck in _EVENT_CARDS}
        deck = "off" if not rules.events else "real" if kept.real_events else "kit"
        return h.div(".row")[
            self.players_menu(),
            not rules.layout and markup.select(say("map"), maps, rules.map, "map"),
            markup.select(say("events"), decks, deck, "events"),
            h.div(".row")[button(say("print"), "print"), self.undo_button()],
            seating.naming(kept.names[: kept.card.players]),
            h.details(".naming")[
                h.summary[say("track")],
                h.p(".small.soft")[say("track_help")],
                h.div(".row")[map(self._track_menu, _TRACK)],
            ],
        ]

    def _track_menu(self, name: str) -> h.Node:
        knob = self.rules.knobs()[name]
        counts = {count: str(count) for count in values_of(knob)}
        return markup.select(knob.label, counts, getattr(self.rules, name), "track", name)

    def _race_cards(self) -> h.Node:
        rules, kept, number = self.rules, self.sheet, len(self.card.races) + 1
        if kept.card.over(rules):
            return seating.result(
                kept.card.leaders(rules),
                standings.headline(kept, rules),
                h.p[standings.reason(kept, rules)],
                h.div(".row")[self.onward()],
            )
        if not kept.drawn:
            return card(
                WORDS.say("board.stage", number=number, races=rules.races),
                h.p[say("needs")],
                h.div(".row.to-press")[button(say("draw"), "draw", look="main")],
            )
        race = programme(rules, kept.card.seed)[number - 1]
        return [self._draw_card(race, number), self._dice_card(), time_form.form(kept, rules)]

    def _draw_card(self, race: Race, number: int) -> h.Node:
        notes = []
        if self.rules.events and self.sheet.real_events:
            race, notes = replace(race, card=NO_EVENT), [(say("real_event"), say("real_costs"))]
        scene = Scene(365, 98, say("course", **race.stops))
        panels.course(scene, Area(1, 1, 363, 96), race)
        return card(
            say("mark", number=number),
            markup.picture(scene),
            h.p(".small.soft")[say("drawn_here")],
            (h.p(".note")[h.strong[name], text] for name, text in notes + panels.notices(race)),
            race.card is not NO_EVENT and h.p(".small.soft")[say("stand_in")],
            h.details[h.summary[say("show_map")], markup.picture(map_picture(race, side=372))],
        )

    def _dice_card(self) -> h.Node:
        kept, drawing, rolling = self.sheet, self._anyone_drawing(), self.wake_in() is not None
        until = self.now() if drawing else max(kept.finished_at.values(), default=0)
        rolls = kept.rolls_by(until, self.rules)
        face = rolls[-1] if rolls else 0
        die = Scene(72, 72, say("die", face=face))
        die.icon(art.die(face), 36, 36, 70)
        stopped = bool(kept.finished_at) and drawing and not rolling
        return card(
            say("finish"),
            h.div(".row.penalty", role="status")[
                h.div(class_={"rattling": rolling})[markup.picture(die)],
                h.strong[WORDS.say("board.added", seconds=sum(rolls))],
            ],
            h.div(".finishers.to-press")[map(self._finisher, kept.card.running(self.rules))],
            stopped and h.p(".note")[say("die_stopped", rules=self.rules)],
            h.p(".small.soft")[say("real_dice")],
        )

    def _finisher(self, seat: int) -> h.Node:
        """Each button says what it will do, so that a tap from a second tab cannot reverse it."""
        kept = self.sheet
        name, penalty = kept.names[seat], kept.penalties(self.rules).get(seat)
        if penalty is None and not kept.is_lost(seat):
            return [
                button([seat_badge(seat), say("finished", name=name)], "finished", seat),
                button(say("give_up"), "give_up", seat, title=say("gives_up", name=name)),
            ]
        told = say("gave_up" if penalty is None else "penalty", name=name, seconds=penalty)
        return [
            h.p(class_={"home": penalty is not None})[seat_badge(seat), told],
            button(say("take_back"), "still_racing", seat, title=say("still_racing", name=name)),
        ]

    def _standings(self) -> h.Node:
        kept = self.sheet
        return card(
            say("standings"),
            standings.table(kept, self.rules),
            standings.working(kept, self.rules),
            h.div(".row")[
                not kept.drawn and button(say("undo"), "enter_again"),
                not self.is_over(kept) and button(say("afresh"), "start_again"),
            ],
            look="standings",
        )

    def on_map(self, number: str) -> None:
        self._choose(map=number)

    def on_track(self, name: str, boxes: str) -> None:
        if name in _TRACK:
            self.rules.parse({name: boxes})
            self._choose(**{name: boxes})

    def on_events(self, deck: str) -> None:
        if deck in _EVENT_CARDS:
            if self.sheet.real_events != (deck == "real"):
                self.write(replace(self.sheet, real_events=deck == "real"))
            if self.rules.events != (deck != "off"):
                self._choose(events=str(deck != "off").lower())

    def _choose(self, **setting: str) -> None:
        self.visit.change_settings({**self.visit.address, "chapter": None, **setting})

    def on_name(self, seat: int, typed: str) -> None:
        if seat in range(self.card.players):
            names = list(self.sheet.names)
            names[seat] = seating.tidied(typed, seat, names[: self.card.players], seat_names())
            self.write(replace(self.sheet, names=tuple(names)))

    def on_print(self) -> None:
        self.visit.print(paper.pack(self.rules, self.place.players))

    def on_draw(self) -> None:
        self.write(replace(self.sheet, drawn=True))

    def on_finished(self, seat: int) -> None:
        if seat not in self.sheet.finished_at:
            self._mark(seat, finished_at=self.now())

    def on_give_up(self, seat: int) -> None:
        """Only a line that reaches the Finish starts the Penalty die."""
        self._mark(seat, lost=True)

    def on_still_racing(self, seat: int) -> None:
        self._mark(seat)

    def _mark(self, seat: int, finished_at: float | None = None, lost: bool = False) -> None:
        """Say afresh how a seat's race ended. Every penalty then follows from who finished when."""
        kept = self.sheet
        if kept.drawn and seat in kept.card.running(self.rules):
            finishes = {other: at for other, at in kept.finished_at.items() if other != seat}
            finishes |= {} if finished_at is None else {seat: finished_at}
            stale = f"penalty {seat}", f"lost {seat}"
            typed = {name: text for name, text in kept.typed.items() if name not in stale}
            typed |= {f"lost {seat}": "1"} if lost else {}
            self.write(replace(kept, finished_at=finishes, typed=typed))

    def on_fill(self, name: str, value: str | bool) -> None:
        text = "1" if value is True else within_length(value or "")
        if self.sheet.drawn:
            self.write(replace(self.sheet, typed=self.sheet.typed | {str(name)[:20]: text}))

    def on_score(self, form: Mapping[str, str]) -> None:
        kept, rules = self.sheet, self.rules
        if kept.drawn and not kept.card.over(rules):
            slips = [
                time_form.slip(kept, seat, form, rules)
                if seat in kept.card.running(rules)
                else None
                for seat in range(kept.card.players)
            ]
            self.write(kept.between_races(kept.card.with_race(slips)))

    def on_enter_again(self) -> None:
        kept = self.sheet
        if kept.card.races and not kept.drawn:
            typed = {
                f"{box} {seat}": str(int(value))
                for seat, slip in enumerate(kept.card.races[-1])
                if slip
                for box, value in slip.as_reported(self.rules).items()
                if value or box != "lost"
            }
            earlier = replace(kept.card, races=kept.card.races[:-1])
            self.write(replace(kept, card=earlier, drawn=True, typed=typed))

    def on_start_again(self) -> None:
        if self.card.races or self.sheet.drawn:
            scores = Scorecard(self.place.players, secrets.randbelow(100_000))
            self.start(self.sheet.between_races(scores))
