"""The table companion, for people who draw on paper: the draw, the dice and the sums."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import asdict, replace

import htpy as h

from kitchen_core import BadInput
from kitchen_core.chance import Stream
from kitchen_core.errors import quoted
from kitchen_core.game import SEAT_NAMES
from kitchen_core.rally import Race, Rules
from kitchen_core.rally.rules import labels, sheet
from kitchen_core.rally.rules.draw import programme
from kitchen_core.rally.rules.floor import JAM
from kitchen_core.rally.rules.scorecard import MOST, Scorecard, Slip
from kitchen_ui.boards.rally import art, panels, paper
from kitchen_ui.boards.rally.editor import STYLES
from kitchen_ui.boards.rally.pictures import map_picture
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import markup
from kitchen_ui.page.markup import button, card, seat_badge
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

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
        #: The championship that "Start afresh" put away, so that a stray tap loses nothing.
        self._put_away: Scorecard | None = None
        kept = visit.recall(self._key, self._read)
        if kept and place.seed in (None, kept.seed):
            self.card = kept
        self._open_race()

    def _read(self, text: str) -> Scorecard:
        kept = Scorecard.from_json(text)
        if kept.players != self.place.players:
            raise BadInput(f"This scorecard is for {kept.players} players.")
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
        spent = min(self.now() - self._rolling_since, self.rules.close_seconds)
        die = Stream(self.card.seed, f"paper penalty {len(self.card.races)}")
        return [
            die.roll(self.rules.penalty_faces) for _ in range(int(spent / self.rules.roll_seconds))
        ]

    def wake_in(self) -> float | None:
        if self._rolling_since is None or len(self._penalties) == len(
            self.card.running(self.rules)
        ):
            return None
        spent, gap = self.now() - self._rolling_since, self.rules.roll_seconds
        return gap - spent % gap + 0.01 if spent < self.rules.close_seconds else None

    def render(self) -> h.Node:
        counts = {count: str(count) for count in self.place.spec.game.player_counts}
        maps = {number: f"{number}. {labels.say(f'maps.{number}')}" for number in range(1, 7)}
        return h.div(".page.rally-table")[
            markup.styles(STYLES),
            h.h1["Kitchen Rally at the table"],
            h.div(".row")[
                markup.select("Players", counts, self.place.players, "choose", "players"),
                not self.rules.layout
                and markup.select("Map", maps, self.rules.map, "choose", "map"),
                markup.select(
                    "Events", {False: "off", True: "on"}, self.rules.events, "choose", "events"
                ),
                button("Print maps and time sheets", "print"),
            ],
            h.div(".grid", style="--least:340px")[
                self._race_cards(), bool(self.card.races) and self._standings()
            ],
        ]

    def _race_cards(self) -> h.Node:
        rules, number = self.rules, len(self.card.races) + 1
        if self.card.over(rules):
            winners = " and ".join(SEAT_NAMES[seat] for seat in self.card.leaders(rules))
            return card(
                f"Champion: {winners}" if winners else "Every kart retired, so nobody wins",
                button("New championship", "again", look="main"),
            )
        if not self._drawn:
            return card(
                f"Race {number} of {rules.races}",
                h.p["Everyone needs a map and a pen. This page draws, rolls and adds up."],
                h.div(".row")[
                    button("Draw the locations", "draw", look="main"),
                    bool(self._put_away) and button("Back to the last championship", "bring_back"),
                ],
            )
        race = programme(rules, self.card.seed)[number - 1]
        return [self._draw_card(race, number), self._dice_card(), self._form(race)]

    def _draw_card(self, race: Race, number: int) -> h.Node:
        stops = ", ".join(f"{role}: {name}" for role, name in labels.stops(race).items())
        scene = Scene(365, 98, stops)
        panels.course(scene, Area(1, 1, 363, 96), race)
        return card(
            f"1. Mark race {number}. Then: 3, 2, 1, race!",
            markup.picture(scene),
            (h.p(".note")[h.strong[name], text] for name, text in panels.notices(race)),
            h.details[
                h.summary["Show them on the map"], markup.picture(map_picture(race, side=372))
            ],
        )

    def _dice_card(self) -> h.Node:
        rolls = self._rolls()
        die = Scene(72, 72, f"The Penalty die shows {rolls[-1] if rolls else 0}")
        die.icon(art.die(rolls[-1] if rolls else 0), 36, 36, 70)
        return card(
            "2. Tap your colour when you finish",
            h.div(".row.penalty", role="status")[
                h.div(class_={"rattling": self.wake_in() is not None})[markup.picture(die)],
                h.strong[f"+{sum(rolls)} s"],
            ],
            h.div(".finishers")[map(self._finisher, self.card.running(self.rules))],
            h.p(".small.soft")["The first tap starts the Penalty die. With real dice, skip this."],
        )

    def _finisher(self, seat: int) -> h.Node:
        name, done = SEAT_NAMES[seat], seat in self._penalties
        label = f"{name}: +{self._penalties[seat]} s" if done else f"{name} finished"
        return button([seat_badge(seat), label], "finished", seat, disabled=done)

    def _boxes(self, race: Race) -> dict[str, str]:
        boxes = {"penalty": "Penalty", "changes": "Terrain changes"}
        if JAM in race.floor.things:
            boxes["jam"] = "Times on jam"
        if race.card.seconds:
            boxes["event"] = "Event seconds"
        return boxes | {"rolls": "Damage rolls to make", "damage": "Other damage"}

    def _form(self, race: Race) -> h.Node:
        def entry(seat: int) -> h.Node:
            slip = self._entered.get(seat)
            filled = _as_entered(slip, self.rules) if slip else {}
            filled |= {"penalty": self._penalties[seat]} if seat in self._penalties else {}
            fields = [
                h.label[
                    label,
                    h.input(
                        type="number", name=f"{box} {seat}", min="0", max=str(MOST),
                        inputmode="numeric",
                        placeholder="?" if box == "changes" else "0",
                        value=str(filled.get(box, "")),
                    ),
                ]
                for box, label in self._boxes(race).items()
            ]  # fmt: skip
            tick = h.input(type="checkbox", name=f"lost {seat}", checked=bool(filled.get("lost")))
            lost = h.label(".lost")[tick, "Got lost"]
            return h.fieldset[h.legend[seat_badge(seat), SEAT_NAMES[seat]], fields, lost]

        return card(
            "3. Check each other’s routes",
            h.form(".stack", data_submit=markup.action("score"), novalidate=True)[
                map(entry, self.card.running(self.rules)),
                h.p(".small.soft")["Other damage is from the Event, or from a real Damage die."],
                h.button(".button.main", type="submit")["Roll the damage and add it up"],
            ],
        )

    def _standings(self) -> h.Node:
        scores, rules = self.card, self.rules
        seats, races = range(scores.players), range(len(scores.races))
        rows: list[tuple[str, list[h.Node]]] = [
            (f"Race {race + 1}", [times.total for times in scores.times(race, rules)])
            for race in races
        ]
        damage = [scores.damage(seat, rules) for seat in seats]
        rows.append(("Damage", [f"{n}, out" if sheet.retires(n, rules) else n for n in damage]))
        rows.append(("Red boxes", [f"+{sheet.red_seconds(n, rules)}" for n in damage]))
        rows.append(("Total", [h.strong[scores.total(seat, rules)] for seat in seats]))
        last = zip(seats, scores.races[-1], scores.times(races[-1], rules), strict=True)
        return card(
            "The championship, in seconds",
            h.div(".scroll")[
                h.table[
                    h.tr[h.td, (h.th(scope="col")[SEAT_NAMES[seat]] for seat in seats)],
                    (h.tr[h.th(scope="row")[name], (h.td[v] for v in row)] for name, row in rows),
                ]
            ],
            h.h3[f"How race {len(scores.races)} added up"],
            h.ul[(h.li[_working(seat, slip, times)] for seat, slip, times in last if slip)],
            h.div(".row")[button("Enter that race again", "undo"), button("Start afresh", "again")],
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
        def number(box: str) -> int:
            text = str(form.get(f"{box} {seat}", "")).strip() or "0"
            if not text.isdecimal() or len(text) > len(str(MOST)):
                raise BadInput(
                    f"{SEAT_NAMES[seat]}’s {box} must be a whole number from 0 to {MOST}, "
                    f"not {quoted(text)}."
                )
            return int(text)

        lost = f"lost {seat}" in form
        if not lost and not str(form.get(f"changes {seat}", "")).strip():
            raise BadInput(f"Fill in {SEAT_NAMES[seat]}’s terrain changes, or tick Got lost.")
        jam = number("jam") * self.rules.jam_seconds
        entry = sheet.Entry(number("changes"), number("penalty"), number("event"), jam, lost)
        return Slip(entry, self.card.rolled(seat, number("rolls"), self.rules), number("damage"))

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


def _as_entered(slip: Slip, rules: Rules) -> dict[str, int]:
    entry = slip.entry
    jam = entry.jam // (rules.jam_seconds or 1)
    return asdict(entry) | {"jam": jam, "rolls": len(slip.faces), "damage": slip.other_damage}


def _working(seat: int, slip: Slip, times: sheet.Times) -> str:
    parts = {"penalty": times.penalty, "changes": times.terrain, "jam": times.jam}
    parts |= {"Speed Bonus": times.bonus, "Event": times.event}
    sums = ", ".join(f"{name} {value:+}" for name, value in parts.items() if value)
    rolled = f"Rolled {', '.join(map(str, slip.faces))}. " if slip.faces else ""
    return (
        f"{SEAT_NAMES[seat]}: {'lost' if times.lost else sums or 'nothing to add'}, so "
        f"{times.total} s. {rolled}Damage: {slip.damage}."
    )
