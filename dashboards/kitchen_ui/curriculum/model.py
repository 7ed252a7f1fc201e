"""What a lesson is. The screens, the notebooks and the printed pages are all made from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, cycle, islice
from typing import Any, Literal

import htpy as h

from kitchen_core import BadInput, Game, Rules, registry
from kitchen_core.lab import Simulation
from kitchen_core.spec import GameSpec
from kitchen_core.words import Rule, Words, numeral
from kitchen_core.words.grammar import with_marks
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.answers import Blank, Mark, read_number
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.form import Form
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.screen import Screen

say = SHARED.under("lesson").say

STEPS = ("question", "predict", "play", "measure", "change", "exercise", "discuss")

Value = float | str
#: What a pair has typed or picked, by key.
Texts = Mapping[str, str]
#: A game, and who sits in each seat.
Seated = tuple[Game[Any], Sequence[str]]
#: Knobs by name, with `cards`, `house_rules` to add, `players` and `bots`.
Changes = Mapping[str, Any]


def step_name(step: str) -> str:
    return say(f"steps.{step}")


@dataclass(frozen=True)
class Setting:
    """Who plays, and by which rules. Different bots take turns at each seat."""

    rules: Rules
    players: int
    bots: str | tuple[str, ...] = "novice"

    def but(self, changes: Changes) -> "Setting":
        knobs = {name: v for name, v in changes.items() if name not in ("players", "bots")}
        if "house_rules" in knobs:
            knobs["house_rules"] = (*self.rules.house_rules, *knobs["house_rules"])
        players, bots = changes.get("players", self.players), changes.get("bots", self.bots)
        return Setting(self.rules.but(**knobs), players, bots)

    def seated(self, seed: int, people: int = 1) -> Seated:
        """People in the first seats, and the bots in the others."""
        bots = cycle([self.bots] if isinstance(self.bots, str) else self.bots)
        game = registry.spec_of(self.rules).game(self.rules, self.players, seed)
        return game, list(islice(chain([PERSON] * people, bots), self.players))


@dataclass(frozen=True)
class Experiment:
    """The bots' games. A measure's words are `measures.<name>`."""

    setting: Setting
    games: int
    #: What Measure sets side by side. Each has `experiment.trials.<id>.label`.
    trials: Mapping[str, Setting]
    #: The measures that a simulation does not take unasked.
    also: tuple[Any, ...]

    def simulate(
        self, bench: Bench, setting: Setting, *more: Any, games: int | None = None, seed: int = 0
    ) -> Simulation:
        rules, players, bots = setting.rules, setting.players, setting.bots
        return bench.simulate(
            rules, players, bots, games or self.games, *self.also, *more, seed=seed
        )


@dataclass(frozen=True)
class Quantity:
    """Something to predict, to note after a game, or to measure.

    Its words are `keys.<key>.label`, `.ask` where a person gives it, and `.options.<id>`.
    """

    key: str
    #: A share runs from 0 to 1 and is shown in percent. A choice is one of its options' ids.
    kind: Literal["number", "share", "choice"] = "number"
    low: float = 0
    high: float = 1
    #: False when the class's own answers are all there is, as for a feeling.
    bots_answer: bool = True

    def show(self, value: float) -> str:
        return (
            with_marks(f"{value * 100:.3g}%")
            if self.kind == "share"
            else numeral(round(value, 2), ",.10g")
        )


@dataclass(frozen=True)
class Play:
    """A game played by hand. Its words are `plays.<id>.title` and `.text`."""

    id: str
    deal: Callable[[], Seated]
    #: The quantities that the finished game gives, for the person in this seat.
    read: Callable[[Any, int], Mapping[str, Value]]
    #: The quantities that the players are asked for afterwards.
    asks: tuple[str, ...] = ()
    #: A closer look at the finished game.
    review: Callable[[Any, int], Findings] | None = None
    #: The same, where bots must play first. A button starts it.
    study: Callable[[Bench, Any, int], Study] | None = None
    #: Hold the clock while the person thinks.
    waits: bool = False
    speed: float = 1
    #: False where the coach's advice would spoil the task.
    coached: bool = True


@dataclass(frozen=True)
class Dial:
    """A menu of the Change step. Its words are `dials.<key>.label` and `.options.<value>`."""

    key: str
    #: Each value, and what it changes.
    sets: Mapping[Value, Changes]
    start: Value
    #: The setting that the teacher's page shows, where that is not `start`.
    example: Value | None = None

    @property
    def values(self) -> list[Value]:
        return list(self.sets)

    def read(self, texts: Texts) -> Any:
        """Its setting. One that shares its key with a prediction starts from that."""
        chosen = texts.get(f"dial.{self.key}") or texts.get(f"guess.{self.key}", "").strip()
        # A prediction is typed, so 30 may be "30 coins" or "29.5".
        if chosen not in map(str, self.values) and (typed := read_number(chosen)):
            chosen = str(round(typed.value))
        return next((value for value in self.values if str(value) == chosen), self.start)


@dataclass(frozen=True, kw_only=True, eq=False)
class Lesson:
    """Its wording is its file's, filled in from `facts` and `answer[key]`."""

    entry: catalogue.Entry
    form: Form
    words: Words
    facts: Mapping[str, Any]
    #: The game that pairs play, and the games that bots do.
    game: Setting
    experiment: Experiment
    quantities: tuple[Quantity, ...]
    plays: tuple[Play, ...] = ()
    measure: Callable[[Bench, Texts], Study]
    dials: tuple[Dial, ...]
    change: Callable[[Bench, Texts], Study]
    #: What the dials change together, besides what each does alone.
    more_changes: Callable[[Texts], Changes] | None = None
    #: Settings besides the dials' own example, whose results the teacher's page gives in words.
    more_examples: tuple[Texts, ...] = ()
    #: A game under the Change step's setting, and its seats, to feel the change by hand.
    changed_game: Callable[[Texts], Seated] | None = None
    blanks: tuple[Blank, ...]
    #: Marks the exercise as a whole, where it has many right answers. It is given `examine`'s
    #: findings.
    judge: Callable[[Texts, Findings | None], dict[str, Mark]] | None = None
    #: Bot games that the marking needs.
    examine: Callable[[Bench, Texts], Study] | None = None
    #: What the pair has made, to go at the top of the page that they hand in. Measure is then
    #: about that, so no one figure from the bots stands for the class.
    exhibit: Callable[[Texts], h.Node] | None = None
    #: A screen for the Play step in place of `plays`, made from the pair's desk.
    activity: Callable[[Any], Any] | None = None
    #: The page that a link with `_card` opens, made from the visit and the lesson.
    card_page: Callable[..., Screen] | None = None

    @property
    def number(self) -> int:
        return self.entry.number

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def minutes(self) -> Sequence[int]:
        return self.form.lesson.minutes

    @property
    def guesses(self) -> tuple[str, ...]:
        """The keys of the quantities that are predicted."""
        return tuple(self.form.predict.keys)

    @property
    def heading(self) -> str:
        return say("heading", number=self.number, title=self.entry.title)

    @property
    def spec(self) -> GameSpec:
        return registry.find(self.entry.game)

    @property
    def place(self) -> Place:
        """Its game and rules, for the rule finder."""
        return Place.of(self.spec.game(self.rules, self.game.players))

    @property
    def needed_rules(self) -> list[Rule]:
        return [self.spec.words.rule(rule, self.rules) for rule in self.form.game.needs]

    @property
    def example(self) -> Texts:
        return {f"dial.{d.key}": str(d.example) for d in self.dials if d.example is not None}

    def raw(self, path: str) -> Any:
        return self.words.get(path)

    def say(self, path: str, /, **facts: object) -> str:
        return self.words.say(path, **(self._facts | facts))

    def lines(self, path: str) -> tuple[str, ...]:
        return self.words.lines(path, **self._facts)

    def quantity(self, key: str) -> Quantity:
        return {each.key: each for each in self.quantities}[key]

    def dial(self, key: str) -> Dial:
        for each in self.dials:
            if each.key == key:
                return each
        raise BadInput(say("no_dial", key=key))

    def changes(self, texts: Texts) -> Changes:
        """What the dials do, as they stand."""
        found = dict(self.more_changes(texts) if self.more_changes else {})
        for own in (dial.sets[dial.read(texts)] for dial in self.dials):
            house = (*found.get("house_rules", ()), *own.get("house_rules", ()))
            found |= {**own, "house_rules": house} if house else own
        return found

    def label(self, key: str) -> str:
        return self.say(f"keys.{key}.label")

    def options(self, key: str) -> dict[str, str]:
        return self._worded(f"keys.{key}.options")

    def show(self, key: str, value: Value) -> str:
        if isinstance(value, str):
            return self.options(key).get(value, value)
        return self.quantity(key).show(value)

    def dial_options(self, dial: Dial) -> dict[str, str]:
        named = self._worded(f"dials.{dial.key}.options")
        usual = {str(v): self.spec.words.named(self.words.format_field(v, "")) for v in dial.values}
        return {value: named.get(value, text) for value, text in usual.items()}

    def setting(self, texts: Texts) -> str:
        """Where the dials stand, in words."""
        chosen = {dial.key: self.dial_options(dial)[str(dial.read(texts))] for dial in self.dials}
        return "; ".join(
            say("dial_at", dial=self.say(f"dials.{key}.label"), at=at) for key, at in chosen.items()
        )

    def blank_options(self, blank: Blank) -> dict[str, str]:
        return self._worded(f"blanks.{blank.key}.options")

    def blank_label(self, blank: Blank) -> str:
        return self.say(f"blanks.{blank.key}.label")

    def mark(self, texts: Texts, findings: Findings | None = None) -> dict[str, Mark]:
        if self.judge:
            return self.judge(texts, findings)
        judged = {b.key: b.judge(texts.get(f"answer.{b.key}", "")) for b in self.blanks}
        return {
            key: Mark(state, self.say(f"slips.{slip}") if slip else "")
            for key, (state, slip) in judged.items()
        }

    def filled(self, template: str) -> str:
        return self.words.vformat(template, (), self._facts)

    def _worded(self, path: str) -> dict[str, str]:
        return {key: self.filled(text) for key, text in (self.raw(path) or {}).items()}

    @cached_property
    def _facts(self) -> dict[str, object]:
        answers = {}
        for blank in self.blanks:
            written = blank.written()
            label = self.form.blanks[blank.key].options.get(written)
            answers[blank.key] = self.words.vformat(label, (), self.facts) if label else written
        return {**self.facts, "answer": answers}
