"""One pair at one lesson: their work, kept in the browser, and whoever is listening."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.answers import Mark, read_count, read_number, read_share
from kitchen_ui.curriculum.marking import MARKED_BY_BOTS
from kitchen_ui.curriculum.model import STEPS, Lesson, Value, step_name
from kitchen_ui.curriculum.studies import Bench
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import (
    MOST_CHARACTERS,
    MOST_TEXTS,
    Work,
    address_of,
    check_fits,
    read_work,
)
from kitchen_ui.page.things.hold import Hold
from kitchen_ui.page.things.thing import LESSON, Thing, new_id
from kitchen_ui.page.visit import Visit

say = SHARED.under("desk").say

#: Called with the lesson's number, a key that `pooling.meanings` explains, and its value.
Listener = Callable[[int, str, Value], object]


def report_of(work: Work) -> dict[str, Value]:
    """All that a listener hears of this work. Nothing that a student wrote in words is in it."""
    report: dict[str, Value] = {"step": work.step}
    report |= {f"guess.{key}": value for key, value in work.guesses.items()}
    report |= {f"hand.{key}": value for key, value in work.hand.items()}
    if work.measured:
        report |= {f"bots.{k}": e.value for k, e in work.measured.figures.items() if e.known}
        report |= {f"bots.{key}": verdict for key, verdict in work.measured.verdicts.items()}
    if work.marks:
        report["exercise"] = "right" if work.has_done("exercise") else "trying"
    return report


class Desk:
    def __init__(
        self,
        visit: Visit,
        lesson: Lesson,
        listener: Listener | None = None,
        most_games: int | None = None,
        in_cells: bool = False,
    ) -> None:
        self.visit = visit
        self.lesson = lesson
        self.bench = Bench(most_games)
        self._listener = listener
        self._told: dict[str, Value] = {}
        #: True in a notebook that has the prose in its cells, and a widget for each step.
        self.in_cells = in_cells
        self._latest = ""
        self._hold = self._take_hold()
        self._tell(self.work)

    @property
    def work(self) -> Work:
        """The work as it is stored now. Another tab may have added to it."""
        return self._hold.value

    @property
    def games(self) -> list[Thing]:
        """The games played for this work, the newest first."""
        return self.visit.things.within(self._hold.thing)

    def follow(self) -> bool:
        """Move to work that another step's widget, or a partner, has begun. True if it did."""
        visit, held = self.visit, self._hold.thing
        if held and visit.storage.in_browser and not self.in_cells:
            return False
        latest = visit.things.latest(LESSON, self._hold.address)
        if latest is None or latest.id == self._latest:
            return False
        self._latest = latest.id
        if held and held.id == latest.id:
            return False
        visit.amend(_thing=latest.id, _back=None)
        self._hold = self._take_hold()
        return True

    def save(self) -> Thing:
        work = self.work
        self._tell(work)
        done = work.has_done(STEPS[-1])
        return self._hold.save(
            work,
            undoable=False,
            note=say("at_step", step=step_name(work.step)),
            unfinished=not done,
        )

    def start(self, work: Work, games: Sequence[Thing] = ()) -> None:
        """Go on with other work. What was here stays in My things."""
        self._check(work)
        whole = self._hold.start(work)
        self._tell(work)
        for game in games:
            if all(each.body != game.body for each in self.games):
                self.visit.things.put(replace(game, id=new_id(), within=whole.id))

    def text(self, key: str) -> str:
        return self.work.texts.get(key, "")

    def write(self, texts: Mapping[str, object]) -> None:
        work = self.work
        for key, given in texts.items():
            text = str(given)
            if len(text) > MOST_CHARACTERS:
                raise BadInput(say("too_long", most=MOST_CHARACTERS))
            if key not in work.texts and (len(work.texts) >= MOST_TEXTS or len(key) > 40):
                raise BadInput(say("no_such_box", given=quoted(key)))
            # Where bots do the marking, they play what the dials say.
            marked = MARKED_BY_BOTS if self.lesson.examine else "answer."
            if key.startswith(marked) and work.texts.get(key, "") != text:
                # A mark belongs to the answer that earned it. A judge's marks depend on them all.
                stale = list(work.marks) if self.lesson.judge else [key.removeprefix("answer.")]
                work.marks |= {blank: Mark("unchecked") for blank in stale if blank in work.marks}
            work.texts[key] = text
        self.save()

    def record(self, results: Mapping[str, Value]) -> None:
        """Note the results of playing by hand."""
        self.work.hand.update(results)
        self.save()

    def value_of(self, key: str, text: str) -> Value:
        """A quantity as a person gave it, or a `BadInput` that says what it should be."""
        quantity, ask = self.lesson.quantity(key), self.lesson.say(f"keys.{key}.ask")
        if not text.strip():
            raise BadInput(say("unanswered", ask=ask))
        if quantity.kind == "choice":
            if text not in self.lesson.options(key):
                raise BadInput(say("pick_one", ask=ask))
            return text
        value = read_share(text) if quantity.kind == "share" else _read_amount(text, quantity.high)
        if value is None or not quantity.low <= float(value) <= quantity.high:
            low, high = quantity.show(quantity.low), quantity.show(quantity.high)
            raise BadInput(say("out_of_range", low=low, high=high, given=quoted(text), ask=ask))
        return float(value)

    def _take_hold(self) -> Hold[Work]:
        visit, number = self.visit, self.lesson.number
        latest = visit.things.latest(LESSON, address_of(number))
        self._latest = latest.id if latest else ""
        return Hold(
            visit, LESSON, address_of(number), self._read, Work.to_json, lambda: Work(number)
        )

    def _read(self, text: str) -> Work:
        work = read_work(text)
        self._check(work)
        return work

    def _check(self, work: Work) -> None:
        check_fits(work, self.lesson)
        charted = [work.measured, *work.reviews.values(), *(t.findings for t in work.trials)]
        try:
            # Charts that cannot be drawn would spoil the lesson at every visit.
            blocks.guesses_beside_results(self.lesson, work)
            for found in filter(None, charted):
                blocks.findings(found)
        except (ArithmeticError, LookupError, ValueError):
            raise BadInput(say("damaged_charts")) from None

    def _tell(self, work: Work) -> None:
        for key, value in report_of(work).items():
            if self._listener and self._told.get(key) != value:
                self._told[key] = value
                self._listener(self.lesson.number, key, value)


def _read_amount(text: str, most: float) -> Fraction | None:
    reading = read_number(text)
    return read_count(text) if most >= 1000 else reading.value if reading else None
