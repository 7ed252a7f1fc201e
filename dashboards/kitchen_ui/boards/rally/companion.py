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
from kitchen_ui.boards.companion import Companion
from kitchen_ui.boards.rally import art, panels, paper
from kitchen_ui.boards.rally.editor import STYLES
from kitchen_ui.boards.rally.pictures import map_picture
from kitchen_ui.boards.rally.table_sheet import LONGEST_ENTRY, TableSheet
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import markup
from kitchen_ui.page.markup import button, card, seat_badge
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say


class CompanionScreen(Companion[TableSheet]):
    is_dealt = True

    def __init__(self, visit: Visit) -> None:
        place = visit.place
        assert isinstance(place.rules, Rules)
        self.rules = place.rules
        self.now = time.time
        self._first_seed = secrets.randbelow(100_000) if place.seed is None else place.seed
        super().__init__(visit)

    @property
    def card(self) -> Scorecard:
        return self.sheet.card

    def blank(self) -> TableSheet:
        return TableSheet(Scorecard(self.place.players, self._first_seed))

    def read(self, text: str, place: Place) -> TableSheet:
        kept = TableSheet.from_json(text)
        if kept.card.players != place.players:
            raise BadInput(say("other_players", players=kept.card.players))
        return kept

    def carried(self, kept: TableSheet, old: Place, /) -> TableSheet | None:
        """A championship cannot change its map or its field once a kart has finished."""
        if kept.card.races or kept.penalties or kept.typed:
            return None
        return replace(kept, card=replace(kept.card, players=self.place.players))

    def summary(self, kept: TableSheet, /) -> str:
        if kept.card.over(self.rules):
            return self._champions(kept.card)
        return WORDS.say("board.stage", number=len(kept.card.races) + 1, races=self.rules.races)

    def is_over(self, kept: TableSheet, /) -> bool:
        return kept.card.over(self.rules)

    def seed_of(self, kept: TableSheet, /) -> int:
        return kept.card.seed

    def _champions(self, scores: Scorecard) -> str:
        winners = [SEAT_NAMES[seat] for seat in scores.leaders(self.rules)]
        return say("champion", count=len(winners), names=winners)

    def _rolls(self) -> list[int]:
        """The Penalty die's rolls so far. They follow the wall clock, whenever we look."""
        since = self.sheet.rolling_since
        return [] if since is None else self.card.penalty_rolls(self.now() - since, self.rules)

    def wake_in(self) -> float | None:
        all_done = len(self.sheet.penalties) == len(self.card.running(self.rules))
        if self.sheet.rolling_since is None or all_done:
            return None
        wait = next_roll_in(self.now() - self.sheet.rolling_since, self.rules)
        return None if wait is None else wait + 0.01

    def render(self) -> h.Node:
        maps = {n: say("map_choice", number=n, name=WORDS.say(f"maps.{n}")) for n in KIT_MAPS}
        switch = {False: say("off"), True: say("on")}
        return h.div(".page.rally-table")[
            markup.styles(STYLES),
            h.h1[say("heading")],
            h.div(".row")[
                self.players_menu(),
                not self.rules.layout
                and markup.select(say("map"), maps, self.rules.map, "choose", "map"),
                markup.select(say("events"), switch, self.rules.events, "choose", "events"),
                h.div(".row")[button(say("print"), "print"), self.undo_button()],
            ],
            h.div(".grid", style="--least:340px")[
                self._race_cards(), bool(self.card.races) and self._standings()
            ],
        ]

    def _race_cards(self) -> h.Node:
        rules, number = self.rules, len(self.card.races) + 1
        if self.card.over(rules):
            return card(
                self._champions(self.card),
                button(say("new"), "start_again", look="main"),
            )
        if not self.sheet.drawn:
            return card(
                WORDS.say("board.stage", number=number, races=rules.races),
                h.p[say("needs")],
                h.div(".row")[button(say("draw"), "draw", look="main")],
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
        name, done = SEAT_NAMES[seat], seat in self.sheet.penalties
        label = say(
            "penalty" if done else "finished", name=name, seconds=self.sheet.penalties.get(seat)
        )
        return button([seat_badge(seat), label], "finished", seat, disabled=done)

    def _form(self, race: Race) -> h.Node:
        def entry(seat: int) -> h.Node:
            penalty = self.sheet.penalties.get(seat)
            filled = {f"penalty {seat}": "" if penalty is None else str(penalty)} | self.sheet.typed
            fields = [
                h.label[
                    say(f"boxes.{box}.label"),
                    h.input(
                        type="number", name=f"{box} {seat}", min="0", max=str(MOST),
                        inputmode="numeric",
                        placeholder="?" if box == "changes" else "0",
                        value=filled.get(f"{box} {seat}", ""),
                        data_input=markup.action("fill", f"{box} {seat}"),
                    ),
                ]
                for box in _boxes(race)
            ]  # fmt: skip
            tick = h.input(
                type="checkbox",
                name=f"lost {seat}",
                checked=bool(filled.get(f"lost {seat}")),
                data_change=markup.action("fill", f"lost {seat}"),
            )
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
            h.div(".row")[
                not self.sheet.drawn and button(say("undo"), "enter_again"),
                button(say("afresh"), "start_again"),
            ],
        )

    def on_choose(self, name: str, value: str) -> None:
        if name in ("map", "events"):
            self.visit.change_settings({**self.visit.address, "chapter": None, name: value.lower()})

    def on_print(self) -> None:
        self.visit.print(paper.pack(self.rules, self.place.players))

    def on_draw(self) -> None:
        self.write(replace(self.sheet, drawn=True))

    def on_finished(self, seat: int) -> None:
        kept = self.sheet
        if kept.drawn and seat in self.card.running(self.rules) and seat not in kept.penalties:
            penalties = kept.penalties | {seat: sum(self._rolls())}
            since = self.now() if kept.rolling_since is None else kept.rolling_since
            self.write(replace(kept, penalties=penalties, rolling_since=since))

    def on_fill(self, name: str, value: str | bool) -> None:
        text = "1" if value is True else str(value or "")[:LONGEST_ENTRY]
        if self.sheet.drawn:
            self.write(replace(self.sheet, typed=self.sheet.typed | {str(name)[:20]: text}))

    def on_score(self, form: Mapping[str, str]) -> None:
        if not self.sheet.drawn or self.card.over(self.rules):
            return
        running = self.card.running(self.rules)
        slips = [self._slip(s, form) if s in running else None for s in range(self.card.players)]
        self.write(TableSheet(self.card.with_race(slips)))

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

    def on_enter_again(self) -> None:
        if self.card.races and not self.sheet.drawn:
            slips = {seat: slip for seat, slip in enumerate(self.card.races[-1]) if slip}
            typed = {
                f"{box} {seat}": str(int(value))
                for seat, slip in slips.items()
                for box, value in slip.as_reported(self.rules).items()
                if value or box != "lost"
            }
            penalties = {seat: slip.entry.penalty for seat, slip in slips.items()}
            earlier = replace(self.card, races=self.card.races[:-1])
            self.write(TableSheet(earlier, True, None, penalties, typed))

    def on_start_again(self) -> None:
        if self.card.races or self.sheet.drawn:
            self.start(TableSheet(Scorecard(self.place.players, secrets.randbelow(100_000))))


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
