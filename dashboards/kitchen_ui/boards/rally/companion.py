"""The table companion, for people who draw on paper: the draw, the dice and the sums."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_core.game import SEAT_NAMES
from kitchen_core.rally import Race, Rules
from kitchen_core.rally.rules import sheet
from kitchen_core.rally.rules.files import KIT_MAPS
from kitchen_core.rally.rules.floor import JAM
from kitchen_core.rally.rules.scorecard import BOXES, MOST, Scorecard, Slip, next_roll_in
from kitchen_core.rally.rules.setup import programme
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.rally import art, panels, paper
from kitchen_ui.boards.rally.editor import STYLES
from kitchen_ui.boards.rally.pictures import map_picture
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import markup
from kitchen_ui.page.markup import button, card, seat_badge
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say

_KEY = "rally/scorecard"


class CompanionScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.place = place = visit.place
        assert isinstance(place.rules, Rules)
        self.rules = place.rules
        self.now = time.monotonic
        seed = secrets.randbelow(100_000) if place.seed is None else place.seed
        self.card = Scorecard(place.players, seed)
        #: The championship that say("afresh") put away, so that a stray tap loses nothing.
        self._put_away: Scorecard | None = None
        kept = visit.recall(self._key, self._read)
        if kept and place.seed in (None, kept.seed):
            self.card = kept
        self._open_race()

    def _read(self, text: str) -> Scorecard:
        kept = Scorecard.from_json(text)
        if kept.players != self.place.players:
            raise BadInput(say("other_players", players=kept.players))
        return kept

    @property
    def _key(self) -> str:
        return _KEY + markup.href({**self.rules.settings(), "players": self.place.players})

    def _open_race(self) -> None:
        self._drawn = False
        self._rolling_since: float | None = None
        self._penalties: dict[int, int] = {}
        #: The slips of a race that is being entered again, by seat.
        self._entered: dict[int, Slip] = {}

    def _rolls(self) -> list[int]:
        """The Penalty die's rolls so far. They follow the wall clock, whenever we look."""
        if self._rolling_since is None:
            return []
        return self.card.penalty_rolls(self.now() - self._rolling_since, self.rules)

    def wake_in(self) -> float | None:
        all_done = len(self._penalties) == len(self.card.running(self.rules))
        if self._rolling_since is None or all_done:
            return None
        wait = next_roll_in(self.now() - self._rolling_since, self.rules)
        return None if wait is None else wait + 0.01

    def render(self) -> h.Node:
        counts = {count: str(count) for count in self.place.spec.game.player_counts}
        maps = {n: say("map_choice", number=n, name=WORDS.say(f"maps.{n}")) for n in KIT_MAPS}
        switch = {False: say("off"), True: say("on")}
        return h.div(".page.rally-table")[
            markup.styles(STYLES),
            h.h1[say("heading")],
            h.div(".row")[
                markup.select(say("players"), counts, self.place.players, "choose", "players"),
                not self.rules.layout
                and markup.select(say("map"), maps, self.rules.map, "choose", "map"),
                markup.select(say("events"), switch, self.rules.events, "choose", "events"),
                button(say("print"), "print"),
            ],
            h.div(".grid", style="--least:340px")[
                self._race_cards(), bool(self.card.races) and self._standings()
            ],
        ]

    def _race_cards(self) -> h.Node:
        rules, number = self.rules, len(self.card.races) + 1
        if self.card.over(rules):
            winners = [SEAT_NAMES[seat] for seat in self.card.leaders(rules)]
            return card(
                say("champion", count=len(winners), names=winners),
                button(say("new"), "again", look="main"),
            )
        if not self._drawn:
            return card(
                WORDS.say("board.stage", number=number, races=rules.races),
                h.p[say("needs")],
                h.div(".row")[
                    button(say("draw"), "draw", look="main"),
                    bool(self._put_away) and button(say("bring_back"), "bring_back"),
                ],
            )
        race = programme(rules, self.card.seed)[number - 1]
        return [self._draw_card(race, number), self._dice_card(), self._form(race)]

    def _draw_card(self, race: Race, number: int) -> h.Node:
        scene = Scene(365, 98, say("course", **race.stops))
        panels.course(scene, Area(1, 1, 363, 96), race)
        return card(
            say("mark", number=number),
            markup.picture(scene),
            (h.p(".note")[h.strong[name], text] for name, text in panels.notices(race)),
            h.details[h.summary[say("show_map")], markup.picture(map_picture(race, side=372))],
        )

    def _dice_card(self) -> h.Node:
        rolls = self._rolls()
        face = rolls[-1] if rolls else 0
        die = Scene(72, 72, say("die", face=face))
        die.icon(art.die(face), 36, 36, 70)
        return card(
            say("finish"),
            h.div(".row.penalty", role="status")[
                h.div(class_={"rattling": self.wake_in() is not None})[markup.picture(die)],
                h.strong[WORDS.say("board.added", seconds=sum(rolls))],
            ],
            h.div(".finishers")[map(self._finisher, self.card.running(self.rules))],
            h.p(".small.soft")[say("real_dice")],
        )

    def _finisher(self, seat: int) -> h.Node:
        name, done = SEAT_NAMES[seat], seat in self._penalties
        label = say("penalty" if done else "finished", name=name, seconds=self._penalties.get(seat))
        return button([seat_badge(seat), label], "finished", seat, disabled=done)

    def _form(self, race: Race) -> h.Node:
        def entry(seat: int) -> h.Node:
            slip = self._entered.get(seat)
            filled = slip.as_reported(self.rules) if slip else {}
            filled |= {"penalty": self._penalties[seat]} if seat in self._penalties else {}
            fields = [
                h.label[
                    say(f"boxes.{box}.label"),
                    h.input(
                        type="number", name=f"{box} {seat}", min="0", max=str(MOST),
                        inputmode="numeric",
                        placeholder="?" if box == "changes" else "0",
                        value=str(filled.get(box, "")),
                    ),
                ]
                for box in _boxes(race)
            ]  # fmt: skip
            tick = h.input(type="checkbox", name=f"lost {seat}", checked=bool(filled.get("lost")))
            lost = h.label(".lost")[tick, say("got_lost")]
            return h.fieldset[h.legend[seat_badge(seat), SEAT_NAMES[seat]], fields, lost]

        return card(
            say("check"),
            h.form(".stack", data_submit=markup.action("score"), novalidate=True)[
                map(entry, self.card.running(self.rules)),
                h.p(".small.soft")[say("other_damage")],
                h.button(".button.main", type="submit")[say("score")],
            ],
        )

    def _standings(self) -> h.Node:
        scores, rules = self.card, self.rules
        seats, races = range(scores.players), range(len(scores.races))
        rows: list[tuple[str, list[h.Node]]] = [
            (say("race", number=race + 1), [times.total for times in scores.times(race, rules)])
            for race in races
        ]
        damage = [scores.damage(seat, rules) for seat in seats]
        ticked: list[h.Node] = [
            say("retired", damage=n) if sheet.retires(n, rules) else n for n in damage
        ]
        rows.append((say("damage"), ticked))
        rows.append((say("red_boxes"), [f"+{sheet.red_seconds(n, rules)}" for n in damage]))
        rows.append((say("total"), [h.strong[scores.total(seat, rules)] for seat in seats]))
        last = zip(seats, scores.races[-1], scores.times(races[-1], rules), strict=True)
        return card(
            say("standings"),
            h.div(".scroll")[
                h.table[
                    h.tr[h.td, (h.th(scope="col")[SEAT_NAMES[seat]] for seat in seats)],
                    (h.tr[h.th(scope="row")[name], (h.td[v] for v in row)] for name, row in rows),
                ]
            ],
            h.h3[say("working.title", number=len(scores.races))],
            h.ul[(h.li[_working(seat, slip, times)] for seat, slip, times in last if slip)],
            h.div(".row")[button(say("undo"), "undo"), button(say("afresh"), "again")],
        )

    def on_choose(self, name: str, value: str) -> None:
        if name in ("players", "map", "events"):
            self.visit.go({**self.visit.address, "chapter": None, name: value.lower()})

    def on_print(self) -> None:
        self.visit.print(paper.pack(self.rules, self.place.players))

    def on_draw(self) -> None:
        self._drawn = True
        self._keep(self.card)

    def on_finished(self, seat: int) -> None:
        if seat in self.card.running(self.rules) and seat not in self._penalties:
            self._penalties[seat] = sum(self._rolls())
            if self._rolling_since is None:
                self._rolling_since = self.now()

    def on_score(self, form: Mapping[str, str]) -> None:
        if not self._drawn or self.card.over(self.rules):
            return
        running = self.card.running(self.rules)
        slips = [self._slip(s, form) if s in running else None for s in range(self.card.players)]
        self._keep(self.card.with_race(slips))
        self._put_away = None
        self._open_race()

    def _slip(self, seat: int, form: Mapping[str, str]) -> Slip:
        name = SEAT_NAMES[seat]

        def number(box: str) -> int:
            text = str(form.get(f"{box} {seat}", "")).strip() or "0"
            if not text.isdecimal() or len(text) > len(str(MOST)):
                noun, given = say(f"boxes.{box}.noun"), quoted(text)
                raise BadInput(say("bad_number", name=name, box=noun, most=MOST, given=given))
            return int(text)

        lost = f"lost {seat}" in form
        if not lost and not str(form.get(f"changes {seat}", "")).strip():
            raise BadInput(say("no_changes", name=name))
        return self.card.slip(seat, {box: number(box) for box in BOXES}, lost, self.rules)

    def on_undo(self) -> None:
        if self.card.races:
            undone = self.card.races[-1]
            self._keep(replace(self.card, races=self.card.races[:-1]))
            self._open_race()
            self._drawn = True
            self._entered = {seat: slip for seat, slip in enumerate(undone) if slip}
            self._penalties = {seat: slip.entry.penalty for seat, slip in self._entered.items()}

    def on_again(self) -> None:
        self._put_away = self.card if self.card.races else self._put_away
        self._keep(Scorecard(self.place.players, secrets.randbelow(100_000)))
        self.visit.amend(seed=None)
        self._open_race()

    def on_bring_back(self) -> None:
        if self._put_away:
            self._keep(self._put_away)
            self._put_away = None
            self._open_race()

    def _keep(self, scores: Scorecard) -> None:
        self.card = scores
        self.visit.keep(self._key, scores.to_json())


def _boxes(race: Race) -> list[str]:
    """The boxes that this race needs filled in."""
    jam = ["jam"] if JAM in race.floor.things else []
    event = ["event"] if race.card.seconds else []
    return ["penalty", "changes", *jam, *event, "rolls", "damage"]


def _working(seat: int, slip: Slip, times: sheet.Times) -> str:
    parts = [
        say(f"working.{row}", seconds=seconds)
        for row in ("penalty", "terrain", "jam", "bonus", "event")
        if (seconds := getattr(times, row))
    ]
    facts = {"name": SEAT_NAMES[seat], "total": times.total, "count": len(parts), "parts": parts}
    time_taken = say("working.lost" if times.lost else "working.sum", **facts)
    damage = say("working.damage", count=len(slip.faces), faces=slip.faces, damage=slip.damage)
    return f"{time_taken} {damage}"
