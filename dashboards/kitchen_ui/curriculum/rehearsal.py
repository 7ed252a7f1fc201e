"""Works a lesson's controls with no browser, as a check that it runs on this computer.

A fault in a widget's handler is logged and not raised, so a notebook that only showed a lesson
would pass its tests with every button broken.
"""

import json
from html.parser import HTMLParser
from typing import Any

from kitchen_core.table import Table
from kitchen_ui.curriculum.lesson_screen import LessonScreen
from kitchen_ui.curriculum.model import STEPS
from kitchen_ui.curriculum.screen import CourseScreen
from kitchen_ui.curriculum.steps.playing import PlayStep
from kitchen_ui.curriculum.studies import FEWEST_GAMES
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.strict import StrictSession

say = SHARED.under("rehearsal").say

#: The buttons that move a Play step on, where it is not a game on a board.
_ACTIVITY_BUTTONS = ("group", "next", "pick", "price", "guests")
_MOST_PRESSES = 40


class _Controls(HTMLParser):
    """The actions of a page's buttons and forms."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.actions: list[list[Any]] = []
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        if "disabled" not in found and (does := found.get("data-do") or found.get("data-submit")):
            self.actions.append(json.loads(does))


class _StandIn(StrictSession):
    """A visitor whose work is kept nowhere, and for whom any fault or refusal is an error."""

    def __init__(self, address: dict[str, object]) -> None:
        super().__init__(lambda v: CourseScreen(v, most_games=FEWEST_GAMES), self._see, address)
        self.page = ""
        self.papers = 0
        self._busy = False
        self.receive({"kind": "hello"})

    def controls(self, *names: str) -> list[list[Any]]:
        return [each for each in _Controls(self.page).actions if each[0] in names]

    def press(self, name: str, *given: object) -> None:
        """Press the button whose action starts like this, or send this form."""
        form = [each for each in given if isinstance(each, dict)]
        wanted = [each for each in given if not isinstance(each, dict)]
        fitting = [each for each in self.controls(name) if each[1 : 1 + len(wanted)] == wanted]
        if not fitting:
            raise RuntimeError(f"The page has no control for {name} {wanted}.")
        self.receive({"kind": "do", "action": [*fitting[0], *form]})

    def wait(self) -> None:
        while self._busy:
            self.receive({"kind": "do", "action": ["wake"]})

    def _see(self, frame: dict[str, Any]) -> None:
        self.page, self._busy = frame.get("html", self.page), frame["wake"] is not None
        for effect in frame["effects"]:
            self.papers += effect["kind"] in ("download", "print")
            if effect.get("problem"):
                raise RuntimeError(effect["text"])


def rehearse_lesson(number: int) -> str:
    pair = _StandIn({"lesson": number})
    screen = pair.screen.parts()[0] if pair.screen else None
    assert isinstance(screen, LessonScreen)
    lesson = screen.lesson
    guesses = {}
    for key in lesson.guesses:
        quantity = lesson.quantity(key)
        guesses[f"guess.{key}"] = next(iter(lesson.options(key)), quantity.show(quantity.high))
    pair.press("step", "predict")
    pair.press("lock", guesses)
    pair.press("step", "play")
    _play(pair, screen)
    pair.press("step", "measure")
    pair.press("measure")
    pair.wait()
    pair.press("step", "change")
    pair.press("try_it", {})
    pair.wait()
    pair.press("step", "exercise")
    if lesson.form.exercise.hints:
        pair.press("hint")
    pair.press("solution")
    pair.press("check", {f"answer.{blank.key}": blank.written() for blank in lesson.blanks})
    pair.wait()
    pair.press("step", "discuss")
    pair.press("hand_in", {"claim": "A rehearsal."})
    # An exercise with a judge has no one answer to type, so it was checked blank.
    due = [step for step in STEPS if step != "exercise" or not lesson.judge]
    if (missed := [step for step in due if not screen.desk.work.has_done(step)]) or not pair.papers:
        raise RuntimeError(f"Lesson {number} could not be finished: {missed or 'no page'}.")
    return say("lesson_works", number=number)


def rehearse_papers(number: int | None) -> str:
    teacher = _StandIn({"_for": "teacher"} | ({} if number is None else {"lesson": number}))
    teacher.wait()
    for action in teacher.controls("print_paper"):
        teacher.press(*action)
    if teacher.papers != 2:
        raise RuntimeError(f"{teacher.papers} of the 2 documents could be printed.")
    return say("papers_work")


def _play(pair: _StandIn, screen: LessonScreen) -> None:
    for play in screen.lesson.plays:
        pair.press("sit_down", play.id)
        assert isinstance(screen.body, PlayStep) and screen.body.playing
        game = screen.body.playing.match.game
        Table(game, [screen.lesson.spec.bot(screen.lesson.spec.lab_bot)] * game.players).play_out()
        pair.refresh()
        pair.press("put_away")
        for key in play.asks:
            lesson = screen.lesson
            given = next(iter(lesson.options(key)), str(int(lesson.quantity(key).high)))
            pair.receive({"kind": "do", "action": ["rate", key, given]})
        if play.study:
            pair.press("study", play.id)
            pair.wait()
    for _ in range(_MOST_PRESSES):
        if screen.desk.work.has_done("play"):
            return
        for action in pair.controls(*_ACTIVITY_BUTTONS)[:1]:
            pair.press(*action)
