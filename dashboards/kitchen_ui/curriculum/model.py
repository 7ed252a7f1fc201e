"""What a lesson is. The screens, the notebooks and the printed pages are all made from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import htpy as h

from kitchen_core import Game, Rules, registry
from kitchen_core.spec import GameSpec
from kitchen_core.words import Rule
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.answers import Blank, Mark, read_number
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import SHARED, words_of
from kitchen_ui.page.place import Place

say = SHARED.under("lesson").say

STEPS = ("question", "predict", "play", "measure", "change", "exercise", "discuss")
USUAL_MINUTES = (5, 3, 10, 8, 9, 6, 9)

Value = float | str
#: What a pair has typed or picked, by key.
Texts = Mapping[str, str]
#: A game, and who sits in each seat.
Seated = tuple[Game[Any], Sequence[str]]


def step_name(step: str) -> str:
    return say(f"steps.{step}")


def with_bots(game: Game[Any], bot: str = "novice") -> Seated:
    """The pair in the first seat, and this bot in the others."""
    return game, ["you"] + [bot] * (game.players - 1)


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
        return f"{value * 100:.3g}%" if self.kind == "share" else f"{round(value, 2):,.10g}"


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
    values: Sequence[int | str]
    start: int | str
    #: The setting that the teacher's page shows, where that is not `start`.
    example: int | str | None = None

    def read(self, texts: Texts) -> Any:
        """Its setting. One that shares its key with a prediction starts from that."""
        chosen = texts.get(f"dial.{self.key}") or texts.get(f"guess.{self.key}", "").strip()
        # A prediction is typed, so 30 may be "30 coins" or "29.5".
        if chosen not in map(str, self.values) and (typed := read_number(chosen)):
            chosen = str(round(typed.value))
        return next((value for value in self.values if str(value) == chosen), self.start)


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """Its wording is `words/<name>.toml`, filled in from `rules`, `answer[key]` and `facts`."""

    number: int
    rules: Rules
    #: The ids of the game's rules that the lesson needs.
    needs: tuple[str, ...]
    quantities: tuple[Quantity, ...]
    #: The keys of the quantities that are predicted.
    guesses: tuple[str, ...]
    plays: tuple[Play, ...] = ()
    measure: Callable[[Bench, Texts], Study]
    dials: tuple[Dial, ...]
    change: Callable[[Bench, Texts], Study]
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
    facts: Mapping[str, object] = field(default_factory=dict)
    minutes: tuple[int, ...] = USUAL_MINUTES

    @property
    def entry(self) -> catalogue.Entry:
        return catalogue.entry(self.number)

    @property
    def heading(self) -> str:
        return say("heading", number=self.number, title=self.entry.title)

    @property
    def spec(self) -> GameSpec:
        return registry.find(self.entry.game)

    @property
    def place(self) -> Place:
        """Its game and rules, for the rule finder."""
        return Place.of(self.spec.game(self.rules))

    @property
    def needed_rules(self) -> list[Rule]:
        return [self.spec.words.rule(rule, self.rules) for rule in self.needs]

    @property
    def example(self) -> Texts:
        return {f"dial.{d.key}": str(d.example) for d in self.dials if d.example is not None}

    def raw(self, path: str) -> Any:
        return words_of(self.entry.name).get(path)

    def say(self, path: str, /, **facts: object) -> str:
        return words_of(self.entry.name).say(path, **(self._facts() | facts))

    def lines(self, path: str) -> tuple[str, ...]:
        return words_of(self.entry.name).lines(path, **self._facts())

    def quantity(self, key: str) -> Quantity:
        return {each.key: each for each in self.quantities}[key]

    def label(self, key: str) -> str:
        return self.say(f"keys.{key}.label")

    def options(self, key: str) -> dict[str, str]:
        named = self.raw(f"keys.{key}.options") or ()
        return {option: self.say(f"keys.{key}.options.{option}") for option in named}

    def show(self, key: str, value: Value) -> str:
        if isinstance(value, str):
            return self.options(key).get(value, value)
        return self.quantity(key).show(value)

    def dial_options(self, dial: Dial) -> dict[str, str]:
        named = self.raw(f"dials.{dial.key}.options") or {}
        return {str(value): named.get(str(value), str(value)) for value in dial.values}

    def setting(self, texts: Texts) -> str:
        """Where the dials stand, in words."""
        chosen = {dial.key: self.dial_options(dial)[str(dial.read(texts))] for dial in self.dials}
        return "; ".join(
            say("dial_at", dial=self.say(f"dials.{key}.label"), at=at) for key, at in chosen.items()
        )

    def blank_options(self, blank: Blank) -> dict[str, str]:
        return {option: (self.raw("options") or {}).get(option, option) for option in blank.options}

    def mark(self, texts: Texts, findings: Findings | None = None) -> dict[str, Mark]:
        if self.judge:
            return self.judge(texts, findings)
        judged = {b.key: b.judge(texts.get(f"answer.{b.key}", "")) for b in self.blanks}
        return {
            key: Mark(state, self.say(f"slips.{slip}") if slip else "")
            for key, (state, slip) in judged.items()
        }

    def _facts(self) -> dict[str, object]:
        answers = {blank.key: blank.written() for blank in self.blanks}
        return {"rules": self.rules, "answer": answers, **self.facts}
