"""A pair of students with no browser."""

from functools import partial

from kitchen_ui.curriculum.screen import CourseScreen
from kitchen_ui.shell.frame import Shell
from tests.ui.visitor import Visitor

FEW_GAMES = 4


class Pair(Visitor):
    def __init__(self, lesson=None, link="", storage=None, listener=None, **options):
        course = partial(CourseScreen, listener=listener, most_games=FEW_GAMES)
        link = link or f"tab=course&lesson={lesson}"
        super().__init__(link, storage, build=partial(Shell, first=course), **options)

    @property
    def lesson(self):
        return self.screen.inner

    @property
    def work(self):
        return self.lesson.desk.work

    def predict(self, **guesses):
        self.do("step", "predict")
        self.do("lock", {f"guess.{key}": text for key, text in guesses.items()})

    def check(self, **answers):
        """Each blank's mark, after giving these answers."""
        self.do("step", "exercise")
        self.do("check", {f"answer.{key}": text for key, text in answers.items()})
        self.wait()
        return self.work.marks

    def wait(self):
        while self.wake_in is not None:
            self.do("wake")


def designer():
    """A pair with a scenario of their own, in lesson 12."""
    pair = Pair(12)
    pair.predict(team="family", twist="short", players="2", target="50", goal="14")
    pair.do("step", "play")
    pair.do("write", "title", "<b>Rush & hush</b>")
    return pair
