"""Turns a lesson's file, and any Python that goes with it, into a `Lesson`."""

import ast
import re
import secrets
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from kitchen_core import BadInput, Game, Rules, registry
from kitchen_core.errors import quoted, unknown
from kitchen_core.formats import card_files, course_folder
from kitchen_core.formats.authored import Fault, Key
from kitchen_core.knobs import Knob
from kitchen_core.words import Words, capital
from kitchen_ui.curriculum import form, standard
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.catalogue import Entry
from kitchen_ui.curriculum.measures import Measures
from kitchen_ui.curriculum.model import (
    Changes,
    Dial,
    Experiment,
    Lesson,
    Play,
    Quantity,
    Seated,
    Setting,
    Texts,
)
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.parts.play.match import SPEEDS

say = SHARED.under("building").say

#: What the Python of one of our lessons may define. Each is handed the lesson first.
_HOOKS = ("measure", "change", "more_changes", "judge", "examine", "exhibit")
#: These are shown as they are written, with no facts filled in.
_VERBATIM = (
    ("format",), ("facts",), ("further",), ("lesson", "title"), ("lesson", "puzzle"),
    ("lesson", "idea"),
)  # fmt: skip
_USUAL_HIGH, _MOST_VALUES, _RANDOM_DEALS = 1000, 100, 100_000
#: The boxes that every lesson has, whose names a note may not take.
_BOXES = ("name", "reason", "note", "talk", "claim")


def build(entry: Entry, ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> Lesson:
    """`ours` is what our Python for it defines. Of `theirs`, the teacher's, only measures count."""
    return _Builder(entry, ours, theirs).finished()


class _Builder:
    def __init__(self, entry: Entry, ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> None:
        self.entry, self.file, self.python = entry, entry.file, ours
        self.blaming, self.faults = entry.file.blaming, list[Fault]()
        with self.blaming("game", "id"):
            self.spec = spec = registry.find(entry.game)
        opening = Setting(spec.game.rules_type(), spec.game.player_counts[0])
        asked = form.checked(form.Game, self.file.data["game"], self.file, "game")
        self.game = self._under(opening, asked, "game")
        self.facts = self._facts()
        filled = form.worked_out(self.file.data | {"facts": {}}, self.facts, self.file)
        self.form = form.checked(form.Form, filled, self.file)
        self.measures = Measures(spec, self.game.players, {**ours, **theirs})

    def finished(self) -> Lesson:
        asked, python = self.form, {"measure": standard.measure, "change": standard.change}
        python |= {name: self.python[name] for name in _HOOKS if name in self.python}

        self._check_names()
        experiment = self._experiment()
        dials = self._each(self._dial, asked.dials)
        self.lesson: Lesson = Lesson(
            entry=self.entry,
            form=asked,
            facts=self.facts,
            game=self.game,
            experiment=experiment,
            quantities=self._each(self._quantity, asked.keys),
            plays=self._each(self._play, asked.plays),
            dials=dials,
            blanks=self._each(self._blank, asked.blanks),
            words=Words(self._wording()),
            more_examples=tuple(
                {f"dial.{key}": str(value) for key, value in each.items()}
                for each in asked.change.examples
            ),
            changed_game=self._changed_game if asked.change.play else None,
            activity=self.python.get("activity"),
            card_page=self.python.get("card_page"),
            **{name: self._bound(function) for name, function in python.items()},
        )
        if not self.faults:
            self._check_sentences(self.file.data, ())
        if self.faults:
            raise Fault.of_all(self.faults)
        return self.lesson

    def _bound(self, function: Callable[..., Any]) -> Any:
        return lambda *more: function(self.lesson, *more)

    def _each(self, make: Callable[[str, Any], Any], asked: Mapping[str, Any]) -> tuple[Any, ...]:
        made = []
        for key, part in asked.items():
            try:
                made.append(make(key, part))
            except Fault as fault:
                self.faults.append(fault)
        return tuple(made)

    def _facts(self) -> dict[str, Any]:
        rules, given = self.game.rules, self.file.data.get("facts", {})
        printed = self.spec.rules_of(self.spec.chapter_of(rules))
        facts = {"rules": rules, "printed": printed, "players": self.game.players}
        if "facts" in self.python:
            with self.blaming("game"):
                facts |= self.python["facts"](self.game)
        for name, value in given.items() if isinstance(given, dict) else ():
            facts[name] = form.worked_out(value, facts, self.file, ("facts", name))
        return facts

    def _knob(self, name: str) -> Knob:
        knobs = self.spec.game.rules_type.knobs()
        if name not in knobs:
            raise unknown(say("knob"), name, knobs)
        return knobs[name]

    def _changes(self, asked: form.Changes, *key: str) -> Changes:
        changes = dict(asked.knobs)
        for name, value in asked.knobs.items():
            with self.blaming(*key, "knobs", name):
                changes[name] = self._knob(name).checked(value)
        if asked.cards is not None:
            with self.blaming(*key, "cards"):
                folder = self.file.path.parents[1]
                deck = course_folder.deck_file(self.spec.id, asked.cards, folder)
                changes["cards"] = card_files.read_cards(self.spec.id, deck)
        if asked.house:
            with self.blaming(*key, "house"):
                changes["house_rules"] = (
                    self.spec.game.rules_type().but(house_rules=asked.house).house_rules
                )
        if asked.bots is not None:
            with self.blaming(*key, "bots"):
                names = [asked.bots] if isinstance(asked.bots, str) else asked.bots
                for name in names or [""]:
                    self.spec.bot(name)
                changes["bots"] = names[0] if len(names) == 1 else tuple(names)
        return changes | ({} if asked.players is None else {"players": asked.players})

    def _under(self, base: Setting, asked: form.Changes, *key: str) -> Setting:
        changes = self._changes(asked, *key)
        with self.blaming(*key):
            setting = base.but(changes)
            setting.seated(0)
        return setting

    def _among(self, what: str, name: str, known: Collection[str], *key: str | int) -> None:
        if name not in known:
            why = unknown(what, name, known) if known else say("none", what=what, name=quoted(name))
            self.faults.append(self.file.fault(key, why))

    def _check_names(self) -> None:
        asked, rules = self.form, self.spec.words.rule_chapters
        for rule in asked.game.needs:
            self._among(say("rule"), rule, rules, "game", "needs")
        for rule in asked.paper.rules if asked.paper else ():
            self._among(say("needed_rule"), rule, asked.game.needs, "paper", "rules")
        for key in asked.predict.keys:
            self._among(say("key"), key, asked.keys, "predict", "keys")
        for key in (key for each in asked.change.examples for key in each):
            self._among(say("dial"), key, asked.dials, "change", "examples")
        if isinstance(asked.change.play, str):
            self._among(say("play"), asked.change.play, asked.plays, "change", "play")
        for key in asked.notes.keys() & _BOXES:
            self.faults.append(self.file.fault(("notes", key), say("taken", name=quoted(key))))
        for number, each in enumerate(asked.further):
            try:
                ast.parse(re.sub(r"(?m)^[%!].*", "", each.code))
            except (SyntaxError, ValueError) as error:
                self.faults.append(
                    self.file.fault(("further", number, "code"), say("bad_code", why=error))
                )
        if not (asked.plays or "activity" in self.python):
            self.faults.append(self.file.fault(["play"], say("no_plays")))
        if not (asked.measure.show or "measure" in self.python):
            self.faults.append(self.file.fault(["measure"], say("no_show")))

    def _measured(self) -> Iterator[tuple[str, Key]]:
        """Each measure that bots' games must give, and where it is named."""
        asked = self.form
        yield from ((name, ("measure", "show")) for name in asked.measure.show)
        yield from ((name, ("change", "show")) for name in asked.change.show)
        yield from ((name, ("experiment", "even")) for name in asked.experiment.even)
        yield from ((q.measure, ("keys", k, "measure")) for k, q in asked.keys.items() if q.measure)
        yield from ((name, ("measures", name)) for name in asked.measures if name != standard.LEAD)
        if asked.experiment.spread not in ("", standard.LEAD):
            yield asked.experiment.spread, ("experiment", "spread")

    def _experiment(self) -> Experiment:
        asked = self.form.experiment
        setting = self._under(self.game, asked, "experiment")
        trials = {
            key: self._under(setting, trial, "experiment", "trials", key)
            for key, trial in asked.trials.items()
        }
        for each in setting, *trials.values():
            with self.blaming("experiment", "bots"):
                if not isinstance(each.bots, str):
                    self.spec.line_up(each.bots, each.players)
        also = {}
        for name, key in self._measured():
            try:
                also[name] = self.measures.for_bots(name)
            except BadInput as problem:
                self.faults.append(self.file.fault(key, problem))
        return Experiment(setting, asked.games, trials or {"bots": setting}, (*also.values(),))

    def _quantity(self, key: str, asked: form.Quantity) -> Quantity:
        trials = self.form.experiment.trials
        if asked.trial:
            self._among(say("trial"), asked.trial, trials, "keys", key, "trial")
        compares = asked.options.keys() == {*standard.WAYS} or asked.options.keys() <= trials.keys()
        if asked.measure and asked.options and not (compares and len(trials) > 1):
            raise self.file.fault(("keys", key, "options"), say("no_verdict", ways=standard.WAYS))
        high = asked.high if asked.high is not None else 1
        if asked.high is None and not (asked.share or asked.options):
            high = _USUAL_HIGH
        if high <= asked.low or (asked.share and high > 1):
            raise self.file.fault(("keys", key, "high"), say("bad_range"))
        by_bots = asked.by_bots or bool(asked.measure)
        if asked.options:
            return Quantity(key, "choice", bots_answer=by_bots)
        return Quantity(key, "share" if asked.share else "number", asked.low, high, by_bots)

    def _play(self, key: str, asked: form.Play) -> Play:
        where, keys = ("plays", key), self.form.keys
        setting = self._under(self.game, asked, *where)
        for name in asked.reads:
            self._among(say("key"), name, keys, *where, "reads")
        for name in asked.asks:
            self._among(say("key"), name, keys, *where, "asks")
            rated = keys.get(name)
            if rated and not (rated.options or (rated.high or _USUAL_HIGH) - rated.low <= 20):
                raise self.file.fault((*where, "asks"), say("no_scale", key=name))
        with self.blaming(*where, "reads"):
            readers = {name: self.measures.by_hand(each) for name, each in asked.reads.items()}
        if not (asked.reads or asked.asks):
            raise self.file.fault(where, say("no_results"))
        if asked.speed not in SPEEDS:
            speeds = [f"{each:g}" for each in SPEEDS]
            raise self.file.fault((*where, "speed"), say("bad_speed", speeds=speeds))

        def deal() -> Seated:
            if "deal" in self.python:
                return self.python["deal"](self.lesson, key)  # type: ignore[no-any-return]
            return setting.seated(self._seed(asked), asked.people)

        def read(game: Game[Any], seat: int) -> dict[str, Any]:
            found = {name: reader(game, seat) for name, reader in readers.items()}
            return {
                name: str(value) if keys[name].options else float(value)
                for name, value in found.items()
                if value is not None
            }

        review, study = self.python.get("review"), partial(self._bound(standard.luck), key)
        return Play(
            key, deal, read, tuple(asked.asks),
            review and partial(self._bound(review), key), study if asked.reviewed else None,
            asked.waits, asked.speed, asked.coached,
        )  # fmt: skip

    def _seed(self, play: form.Play | None) -> int:
        deal = self.form.game.deal if play is None or play.deal is None else play.deal
        return secrets.randbelow(_RANDOM_DEALS) if deal == "random" else deal

    def _changed_game(self, texts: Texts) -> Seated:
        key = str(self.form.change.play)
        play = self.form.plays.get(key)
        base = self._under(self.game, play, "plays", key) if play else self.game
        return replace(base.but(self.lesson.changes(texts)), bots=base.bots).seated(
            self._seed(play)
        )

    def _dial(self, key: str, asked: form.Dial) -> Dial:
        where, values = ("dials", key), asked.values or list(asked.options)
        if asked.low is not None and asked.high is not None:
            values = list(range(asked.low, min(asked.high, asked.low + _MOST_VALUES) + 1))
        simple = all(type(value) in (int, float, str) for value in values)
        if not (simple and 2 <= len(values) <= _MOST_VALUES):
            raise self.file.fault((*where, "values"), say("bad_values", most=_MOST_VALUES))
        for option in asked.sets:
            self._among(say("value"), option, [*map(str, values)], *where, "sets", option)
        has_own_use = "change" in self.python or "more_changes" in self.python
        if not (asked.knob or asked.knobs or asked.sets or has_own_use):
            raise self.file.fault(where, say("idle_dial"))
        sets = {value: self._turned(asked, value, *where) for value in values}
        now = self.game.players if asked.knob == "players" else None
        now = getattr(self.game.rules, asked.knob, now)
        start: Any = asked.start if asked.start is not None else now if now in values else values[0]
        for name, value in ("start", start), ("example", asked.example):
            if value is not None and value not in values:
                why = unknown(say("value"), value, map(str, values))
                raise self.file.fault((*where, name), why)
        return Dial(key, sets, start, asked.example)

    def _turned(self, asked: form.Dial, value: Any, *where: str) -> Changes:
        own = asked.sets.get(str(value), form.Changes())
        changes = dict(self._changes(own, *where, "sets", str(value)))
        knobs = form.worked_out(
            asked.knobs, self.facts | {"value": value}, self.file, (*where, "knobs")
        )
        changes |= self._changes(form.Changes(knobs=knobs), *where)
        if asked.knob == "players":
            changes["players"] = value
        elif asked.knob:
            with self.blaming(*where, "knob"):
                self._knob(asked.knob)
            changes[asked.knob] = value
        with self.blaming(*where, "values"):
            self.game.but(changes).seated(0)
        return changes

    def _blank(self, key: str, asked: form.Blank) -> Blank:
        def answer(given: Any, *where: str) -> Fraction | str:
            if asked.options:
                self._among(say("option"), str(given), asked.options, "blanks", key, *where)
                return str(given)
            if type(given) not in (int, float, Fraction) or not abs(given) < 10**12:
                raise self.file.fault(("blanks", key, *where), say("no_number"))
            return Fraction(given).limit_denominator(10**6)

        for name in asked.slips:
            self._among(say("slip"), name, self.form.slips, "blanks", key, "slips")
        slips = {answer(value, "slips"): name for name, value in asked.slips.items()}
        right = None if "judge" in self.python else answer(asked.answer, "answer")
        if asked.percent and isinstance(right, Fraction) and not 0 <= right <= 1:
            raise self.file.fault(("blanks", key, "answer"), say("no_share"))
        # With other numbers, a slip may come to the right answer.
        slips = {value: name for value, name in slips.items() if value != right}
        return Blank(key, right, slips, tuple(asked.options), asked.percent)

    def _wording(self) -> dict[str, Any]:
        """The file's, with what it may leave out filled in."""
        tree = self.form.model_dump()
        for each in tree["keys"].values():
            each["ask"] = each["ask"] or each["label"]
            each["after"] = each["after"] or each["ask"]
        names = [name for name, _ in self._measured()]
        labels = {name: capital(self.measures.label(name)) for name in names}
        tree["measures"] = labels | {standard.LEAD: say("lead")} | tree["measures"]
        tree["lesson"]["practice"] = tree["lesson"]["practice"] or say("practice")
        tree["exercise"]["solution"] = tree["exercise"]["solution"] or [
            f"{each['label']} → {{answer[{key}]}}" for key, each in tree["blanks"].items()
        ]
        trials = tree["experiment"]["trials"]
        tree["experiment"]["trials"] = trials or {"bots": {"label": say("the_bots")}}
        return tree

    def _check_sentences(self, value: Any, key: Key) -> None:
        if tuple(key) in _VERBATIM or "knobs" in key:
            return
        if isinstance(value, dict | list):
            for name, each in value.items() if isinstance(value, dict) else enumerate(value):
                self._check_sentences(each, (*key, name))
        elif isinstance(value, str):
            try:
                self.lesson.filled(value)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                why = say("bad_field", why=error, facts=[*self.facts, "answer"])
                if isinstance(error, AttributeError) and isinstance(error.obj, Rules):
                    why = str(unknown(say("knob"), error.name, error.obj.knobs()))
                self.faults.append(self.file.fault(key, why))
