"""A new game while it is being chosen, and the sentence on what the latest choice brought."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kitchen_core.as_printed import differences, printed_rules
from kitchen_core.choosing import PLAYERS, Choice, Way, options
from kitchen_core.errors import unknown
from kitchen_core.knobs import Knob
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import usual_seats
from kitchen_ui.words import WORDS

say = WORDS.under("shell.new_game.brought").say

_MOST_NAMED = 4


class Draft:
    """`waiting` has the options that the person likes and this place bars."""

    def __init__(
        self, place: Place, seats: Sequence[str] = (), waiting: Mapping[str, Any] | None = None
    ) -> None:
        self.choice = Choice(place.spec, place.rules, place.players)
        self.brought = ""
        self._start, self._waiting = place, dict(waiting or {})
        self._seats = dict(enumerate(seats))

    @property
    def place(self) -> Place:
        spec, rules, chapter = self.choice.spec, self.choice.rules, self._start.chapter
        fitting = spec.chapter_of(rules), self.choice.way.chapter
        best = min(fitting, key=lambda each: len(differences(spec, each, rules)))
        # One of several topics with the same rules stays the one that is open.
        if spec.rules_of(best) != spec.rules_of(chapter):
            chapter = best
        return replace(
            self._start, chapter=chapter, rules=rules, players=self.choice.players, seed=None
        )

    @property
    def seats(self) -> list[str]:
        usual = usual_seats(self.choice.players, self.choice.spec.game.cooperative)
        return [self._seats.get(seat, who) for seat, who in enumerate(usual)]

    def seat(self, seat: int, who: str) -> None:
        self._seats[seat] = who

    def choose_way(self, way: Way) -> None:
        asked = {*self.choice.leaving(way), *way.knobs}
        self._move(self.choice.in_way(way), say("chose", name=way.title), asked, chose_way=True)

    def choose_players(self, typed: object) -> None:
        counts = {str(each): each for each in self.choice.spec.game.player_counts}
        if str(typed) not in counts:
            raise unknown(say("player_count"), typed, counts)
        count = counts[str(typed)]
        what = say("chose", name=say("players", count=count))
        self._move(self.choice.with_value(PLAYERS, count), what, {PLAYERS})

    def choose(self, name: str, value: Any) -> None:
        knob = self.choice.rules.knobs()[name]
        found = self.choice.with_value(name, value)
        label = knob.label_of(value) if knob.choices else knob.title_of(value)
        label = knob.label if knob.kind == "switch" else label
        self._move(found, say("dropped" if value is False else "chose", name=label), {name})

    def choose_among(self, name: str, choice: str, wanted: bool) -> None:
        label = self.choice.rules.knobs()[name].label_of(choice)
        found = self.choice.with_among(name, choice, wanted)
        self._move(found, say("chose" if wanted else "dropped", name=label), {choice})

    def use_printed_rules(self) -> None:
        place = self.place
        rules = printed_rules(place.spec, place.chapter, place.rules)
        replace(place, rules=rules).new_game()
        self.choice, self.brought = replace(self.choice, rules=rules), ""

    def _move(self, to: Choice, what: str, asked: Collection[str], chose_way: bool = False) -> None:
        before = self.choice
        self._waiting = {name: v for name, v in self._waiting.items() if name not in asked}
        for name, value in list(self._waiting.items()):
            if to.allows(name, value):
                to = to.with_value(name, self._waiting.pop(name))
        for knob in options(to.spec):
            was = before.value_of(knob.name)
            is_lost = knob.name not in asked and to.value_of(knob.name) == knob.default != was
            if is_lost and knob.kind != "several":
                self._waiting[knob.name] = was
        changes = list(_changes(before, to, asked))
        if not chose_way and before.way != to.way:
            changes.insert(0, say("way", name=to.way.title))
        self.choice = to
        self.brought = say("sentence", choice=what, changes=changes) if changes else ""


def _changes(before: Choice, after: Choice, asked: Collection[str]) -> Iterator[str]:
    offered = {knob.name for knob in options(after.spec)}
    on: list[str] = []
    off: list[str] = []
    for name, knob in after.rules.knobs().items():
        was, now = before.value_of(name), after.value_of(name)
        if name in asked or was == now or (knob.picks and name not in offered):
            continue
        if not knob.picks:
            yield say("printed", name=knob.label)
        elif knob.kind == "several":
            on += _named(knob, [each for each in now if each not in (*was, *asked)])
            off += _named(knob, [each for each in was if each not in (*now, *asked)])
        elif knob.kind == "switch":
            (on if now else off).append(knob.label)
        else:
            yield say("value", name=knob.label, value=knob.label_of(now))
    if on:
        yield say("on", names=on)
    if off:
        yield say("off", names=off)
    if PLAYERS not in asked and before.players != after.players:
        yield say("count", count=after.players)


def _named(knob: Knob, choices: list[str]) -> list[str]:
    if len(choices) > _MOST_NAMED:
        return [say("many", count=len(choices), name=knob.label.lower())]
    return [knob.label_of(each) for each in choices]
