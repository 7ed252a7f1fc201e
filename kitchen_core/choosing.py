"""Choosing among a game's printed ways to play, where each choice brings what it needs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations, islice
from typing import Any, NamedTuple, Self

from kitchen_core.errors import BadInput
from kitchen_core.knobs import Knob, Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter

#: Stands beside the knobs' names for the number of players. No field can have this name.
PLAYERS = "#players"
#: A knob with more values than this is not offered value by value.
LONGEST_MENU = 20
_MOST_STEPS, _MOST_TRIES = 4, 20_000


class Way(NamedTuple):
    """One entry of the list of what to play: a chapter, or one of the values that it covers."""

    id: str
    chapter: Chapter
    knobs: Mapping[str, Any]
    title: str
    blurb: str


class _Step(NamedTuple):
    name: str
    value: Any
    #: True when `value` is one of a list, to be put in or taken out.
    among: bool = False
    #: 1, and a little more the further it goes.
    cost: float = 1


@dataclass(frozen=True)
class Choice:
    """Rules and a number of players for which a table can be laid."""

    spec: GameSpec
    rules: Rules
    players: int

    @property
    def way(self) -> Way:
        every = ways(self.spec)
        fitting = [
            way
            for way in every
            if self.spec.fits(way.chapter, self.rules)
            and (_spread(way.chapter) is None or self._has(way.knobs))
        ]
        return max(fitting, key=lambda way: len(way.knobs), default=every[0])

    def value_of(self, name: str) -> Any:
        """A list is given in full, with no shorthand."""
        if name == PLAYERS:
            return self.players
        return getattr(self.rules.spelled_out(self.players), name)

    def allows(self, name: str, value: Any) -> bool:
        """Whether this can be chosen with no other change."""
        with suppress(BadInput):
            return self._laid({name: value}) is not None
        return False

    def leaving(self, way: Way) -> dict[str, Any]:
        """The knobs that go back to their defaults on the way to another entry."""
        knobs = self.rules.knobs()
        return {name: knobs[name].default for name in self.way.knobs if name not in way.knobs}

    def in_way(self, way: Way) -> Self:
        return self._nearest({**self.leaving(way), **way.knobs})

    def with_value(self, name: str, value: Any) -> Self:
        """With this knob or `PLAYERS` as wished, and as little else changed as will lay a table."""
        return self._nearest({name: value})

    def with_among(self, name: str, choice: str, wanted: bool) -> Self:
        """The same, for one of a list."""
        start = replace(self, rules=self.rules.spelled_out(self.players))
        others = [each for each in start.value_of(name) if each != choice]
        return start._nearest({name: [*others, choice] if wanted else others}, choice)

    def _nearest(self, wish: Mapping[str, Any], among: str | None = None) -> Self:
        """With `among`, the rest of the wished list may still change."""
        knobs = self.rules.knobs()
        wish = {n: v if n == PLAYERS else knobs[n].checked(v) for n, v in wish.items()}
        refusals: list[BadInput] = []
        for changes in islice(self._tries(wish, among), _MOST_TRIES):
            try:
                if found := self._laid(changes):
                    return found
            except BadInput as refusal:
                refusals = refusals or [refusal]
        if refusals:
            raise refusals[0]
        return self

    def _tries(self, wish: Mapping[str, Any], among: str | None) -> Iterator[dict[str, Any]]:
        yield dict(wish)
        start = {name: self.value_of(name) for name in self.rules.knobs()} | dict(wish)
        steps = [
            step
            for step in self._steps(start, among)
            if step.name not in wish or (among and step.value != among)
        ]
        for count in range(1, _MOST_STEPS + 1):
            for some in sorted(combinations(steps, count), key=lambda s: sum(e.cost for e in s)):
                if changes := _taken(start, some):
                    yield {**wish, **changes}

    def _steps(self, start: Mapping[str, Any], among: str | None) -> Iterator[_Step]:
        for count in self.spec.game.player_counts:
            if count != self.players:
                # Who has come to play is the last thing to change.
                yield _Step(PLAYERS, count, cost=1.5 + abs(count - self.players) / 100)
        for name, knob in self.rules.knobs().items():
            now = start[name]
            if not knob.picks:
                if now != knob.default:
                    yield _Step(name, knob.default)
            elif knob.kind == "several":
                yield from (_Step(name, each, among=True) for each in values_of(knob))
                if len(now) > 1 and not among:
                    yield _Step(name, (), cost=len(now))
            else:
                values = values_of(knob)
                at = values.index(now) if now in values else 0
                for index, value in enumerate(values):
                    far = 0 if value == knob.default else abs(index - at)
                    if value != now:
                        yield _Step(name, value, cost=1 + far / 100)

    def _laid(self, changes: Mapping[str, Any]) -> Self | None:
        players = changes.get(PLAYERS, self.players)
        rules = self.rules.but(**{name: v for name, v in changes.items() if name != PLAYERS})
        found = replace(self, rules=rules, players=players)
        # An unusual mix that a link brought may stay.
        if self.rules.is_a_usual_mix() and not rules.is_a_usual_mix():
            return None
        # A rule set may turn one of its own knobs, and that change would not have been counted.
        if not found._has(
            {name: getattr(self.rules, name) for name in rules.knobs()} | {**changes}
        ):
            return None
        self.spec.game(rules, players)
        return found

    def _has(self, knobs: Mapping[str, Any]) -> bool:
        known = self.rules.knobs()
        named = ((name, value) for name, value in knobs.items() if name != PLAYERS)
        return all(getattr(self.rules, name) == known[name].checked(v) for name, v in named)


def ways(spec: GameSpec) -> list[Way]:
    """What there is to play, without the chapters that only switch on an option."""
    switches = {knob.name for knob in options(spec) if knob.kind == "switch"}
    ticks = {each for knob in options(spec) if knob.kind == "several" for each in knob.choices}
    found: dict[Rules, Chapter] = {}
    for chapter in spec.chapters:
        rules, knobs = spec.rules_of(chapter), spec.game.rules_type.knobs()
        if rules in found:
            found[rules] = max(found[rules], chapter, key=lambda each: len(each.knobs))
        elif not found or not (
            chapter.id in ticks
            or any(
                all(getattr(rules, n) == getattr(r, n) for n in knobs.keys() - switches)
                for r in found
            )
        ):
            found[rules] = chapter
    return [way for chapter in found.values() for way in _ways_in(spec, chapter)]


def options(spec: GameSpec) -> list[Knob]:
    """The printed options, without the knobs that the list of `ways` is there to set."""

    def is_the_chapters(knob: Knob) -> bool:
        setting = [chapter for chapter in spec.chapters if knob.name in chapter.knobs]
        values = {getattr(spec.rules_of(chapter), knob.name) for chapter in spec.chapters}
        # Where the chapters leave some of its values out, those must still be within reach.
        is_spanned = knob.kind != "several" and values.issuperset(values_of(knob))
        return any(_spread(chapter) == knob.name for chapter in setting) or (
            is_spanned and 2 * len(setting) > len(spec.chapters)
        )

    knobs = spec.game.rules_type.knobs().values()
    return [knob for knob in knobs if knob.picks and not is_the_chapters(knob)]


def values_of(knob: Knob) -> Sequence[Any]:
    """What a menu can offer for it. Nothing, if it has to be typed."""
    if knob.kind == "switch":
        return (False, True)
    if knob.choices:
        return [each for each in knob.choices if each != knob.shorthand]
    numbers = range(int(knob.low or 0), int(knob.high or 0) + 1)
    if knob.kind != "whole" or len(numbers) > LONGEST_MENU:
        return ()
    return [None, *numbers] if knob.default is None else numbers


def title_within(chapter: Chapter, rules: Rules) -> str:
    """Which of a chapter's several entries this is, such as one Mission. Empty if it has one."""
    name = _spread(chapter)
    return rules.knobs()[name].title_of(getattr(rules, name)) if name else ""


def _spread(chapter: Chapter) -> str | None:
    """The knob of which each covered value is an entry of its own."""
    return next((n for n, values in chapter.covers.items() if len(values) <= LONGEST_MENU), None)


def _ways_in(spec: GameSpec, chapter: Chapter) -> Iterator[Way]:
    words, rules = spec.words, spec.rules_of(chapter)
    title = words.get(f"ways.{chapter.id}.title") or spec.title_of(chapter)
    blurb = words.get(f"ways.{chapter.id}.blurb") or words.get(f"chapters.{chapter.id}.blurb")
    way = Way(chapter.id, chapter, chapter.knobs, title, words.format(blurb or "", rules=rules))
    if (name := _spread(chapter)) is None:
        yield way
        return
    knob = rules.knobs()[name]
    for value in chapter.covers[name]:
        knobs = {**chapter.knobs, name: value}
        yield Way(
            f"{chapter.id} {value}", chapter, knobs, knob.title_of(value), knob.help_of(value)
        )


def _taken(start: Mapping[str, Any], steps: Sequence[_Step]) -> dict[str, Any] | None:
    """The changes that these steps make. None if two of them set the same thing."""
    changes = {step.name: step.value for step in steps if not step.among}
    ticks = [step for step in steps if step.among]
    if len(changes) + len(ticks) < len(steps) or any(step.name in changes for step in ticks):
        return None
    for step in ticks:
        changes[step.name] = set(changes.get(step.name, start[step.name])) ^ {step.value}
    return changes
