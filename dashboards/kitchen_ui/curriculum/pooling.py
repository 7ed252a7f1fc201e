"""For a host that gathers a class's results: what each key means, and what the bots say."""

from dataclasses import dataclass, field

from kitchen_core.lab import Estimate
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS, step_name
from kitchen_ui.curriculum.studies import Bench, Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import LARGEST

say = SHARED.under("pooling").say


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


def prompts(number: int) -> dict[str, str]:
    """What each of a pair's boxes asked them, where the lesson has words for it."""
    lesson = load(number)
    return {
        "name": SHARED.say("boxes.name"),
        "reason": SHARED.say("boxes.reason"),
        "note": lesson.say("change.ask"),
        "talk": lesson.say("discuss.ask"),
        "claim": SHARED.say("boxes.claim"),
        **{f"guess.{key}": lesson.say(f"keys.{key}.ask") for key in lesson.guesses},
        **{f"dial.{dial.key}": lesson.say(f"dials.{dial.key}.label") for dial in lesson.dials},
        **{f"answer.{blank.key}": lesson.say(f"blanks.{blank.key}") for blank in lesson.blanks},
        **{key: lesson.say(f"notes.{key}") for key in lesson.raw("notes") or ()},
    }


def bots_run(number: int, most_games: int | None = None) -> Run:
    """The lesson's Measure step, to step or to finish. Its games are shared with the pairs'."""
    return Run(load(number).measure(Bench(most_games), {}))


def bots_figure(findings: Findings, key: str) -> Estimate | str | None:
    """The bots' figure or verdict for a key; None if they have none."""
    quantity = key.rpartition(".")[2]
    return findings.figures.get(quantity) or findings.verdicts.get(quantity)
