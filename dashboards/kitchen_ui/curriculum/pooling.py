"""For a host that gathers a class's results: what each key means, and what the bots say."""

from dataclasses import dataclass, field
from math import inf

from kitchen_core.lab import Estimate
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS, Lesson, Texts, step_name
from kitchen_ui.curriculum.studies import Bench, Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import LARGEST

say = SHARED.under("pooling").say

#: The boxes of lessons 11 and 12 that a teacher would read.
_OF_ACTIVITIES = ("title", "authors", "story", "house_rule", "prices")


@dataclass(frozen=True)
class Meaning:
    label: str
    #: "number", "share" (from 0 to 1, shown in percent) or "choice".
    kind: str
    #: "Predicted", "Played by hand" or "Measured with bots"; empty for the two progress keys.
    source: str = ""
    #: Keys with the same quantity belong on one chart.
    quantity: str = ""
    low: float = 0
    high: float = 1
    #: For a choice, the words for each value. The bots' verdict may also be "": too close to call.
    options: dict[str, str] = field(default_factory=dict)

    @property
    def spans_magnitudes(self) -> bool:
        return self.low >= 1 and self.high >= 1000 * self.low

    @property
    def possible(self) -> tuple[float, float]:
        """A game may go past `high`. A prediction may not, nor a rating, which starts above 0."""
        return self.low, self.high if self.low > 0 or self.source == say("sources.guess") else inf

    def allows(self, value: object) -> bool:
        """Whether it is an answer of this kind. A game may well go past `low` or `high`."""
        if self.kind == "choice":
            return isinstance(value, str) and value in self.options
        return isinstance(value, int | float) and abs(value) <= LARGEST


def meanings(number: int) -> dict[str, Meaning]:
    """Every key that a listener may hear in this lesson, in a fixed order."""
    lesson = load(number)
    found = {
        "step": Meaning(say("step"), "choice", options={step: step_name(step) for step in STEPS}),
        "exercise": Meaning(
            step_name("exercise"),
            "choice",
            options={"trying": say("trying"), "right": say("solved")},
        ),
    }
    for each in lesson.quantities:
        heard = {"guess": each.key in lesson.guesses, "hand": True, "bots": each.bots_answer}
        for prefix in filter(heard.get, heard):
            found[f"{prefix}.{each.key}"] = Meaning(
                lesson.label(each.key), each.kind, say(f"sources.{prefix}"), each.key,
                each.low, each.high, lesson.options(each.key),
            )  # fmt: skip
    return found


def in_words(number: int, texts: Texts) -> list[tuple[str, str]]:
    """What each of a pair's boxes asked them, and what they wrote or picked."""
    lesson = load(number)
    asked: dict[str, tuple[str, dict[str, str]]] = {
        **{key: (say(f"boxes.{key}"), {}) for key in _OF_ACTIVITIES},
        **{key: (label, {}) for key, label in written_prompts(lesson).items()},
        "name": (SHARED.say("boxes.name"), {}),
    }
    for key in lesson.guesses:
        asked[f"guess.{key}"] = lesson.say(f"keys.{key}.ask"), lesson.options(key)
    for dial in lesson.dials:
        asked[f"dial.{dial.key}"] = lesson.say(f"dials.{dial.key}.label"), lesson.dial_options(dial)
    for blank in lesson.blanks:
        asked[f"answer.{blank.key}"] = lesson.blank_label(blank), lesson.blank_options(blank)
    given = [(asked[key], text) for key, text in texts.items() if key in asked and text]
    return [(label, options.get(text, text)) for (label, options), text in given]


def written_prompts(lesson: Lesson) -> dict[str, str]:
    """Those that are answered in words."""
    return {
        "reason": SHARED.say("boxes.reason"),
        **{key: lesson.say(f"notes.{key}") for key in lesson.form.notes},
        "note": lesson.say("change.ask"),
        "talk": lesson.say("discuss.ask"),
        "claim": SHARED.say("boxes.claim"),
    }


def bots_run(number: int, most_games: int | None = None) -> Run:
    """The lesson's Measure step, to step or to finish. Its games are shared with the pairs'."""
    return Run(load(number).measure(Bench(most_games), {}))


def bots_figure(findings: Findings, key: str) -> Estimate | str | None:
    """The bots' figure or verdict for a key; None if they have none."""
    quantity = key.rpartition(".")[2]
    return findings.figures.get(quantity) or findings.verdicts.get(quantity)
