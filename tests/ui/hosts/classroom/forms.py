"""A teacher's classes with no server."""

import csv
import io
from functools import partial
from urllib.parse import urlencode

from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.door import Door
from kitchen_ui.hosts.classroom.student import StudentScreen
from kitchen_ui.hosts.classroom.teacher import TeacherScreen
from tests.ui.visitor import Visitor


class Class:
    """The class that is being taught, with the teacher's page."""

    def __init__(self, folder, host="127.0.0.1"):
        self.folder, self.host, self.seconds = folder, host, 0
        self.classes = Classes(folder, lambda: self.seconds)
        self.door = Door(host, 8867, self.room.settings.door)
        self.teacher = self.teachers_tab()

    @property
    def room(self):
        return self.classes.current

    @property
    def code(self):
        return self.room.settings.code

    def teachers_tab(self):
        return Visitor(build=partial(TeacherScreen, classes=self.classes, door=self.door))

    def page(self, storage=None, address="10.0.0.1", link=""):
        build = partial(StudentScreen, classes=self.classes, network_address=address)
        return Visitor(link, storage=storage, build=build)

    def reopened(self, page):
        """The same tab, reloaded or connected again."""
        page.session.close()
        return self.page(page.storage, link=urlencode(page.address))

    def join(self, nickname, code=None, address="10.0.0.1"):
        page = self.page(address=address)
        page.do("join", {"code": code or self.code.lower(), "nickname": nickname})
        return page

    def give(self, **choices):
        for name, value in choices.items():
            self.teacher.do("choose", name, str(value))
        self.teacher.press("Give it to the class")
        if self.room.paused and "anyway" not in self.teacher.text:
            self.teacher.press("Start everyone")

    def add(self, name):
        self.teacher.press("Classes")
        self.teacher.do("add_class", {"name": name})
        self.teacher.press(f"Teach {name}")

    def exported(self):
        self.teacher.do("export", "csv")
        return rows_of(self.teacher.downloads["class.csv"])

    def restarted(self):
        """As after a power cut: nothing more is saved."""
        for room in self.classes.rooms.values():
            room.store.close()
        return Class(self.folder, self.host)


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def now(page):
    page.session.refresh()
    return page.text


def seated(form, *names, **choices):
    pages = [form.join(name) for name in names]
    form.give(kind="together", **choices)
    for page in pages:
        now(page)
    return pages


def at_lesson(form, number, *names):
    pages = [form.join(name) for name in names]
    form.give(kind="lesson", lesson=number)
    for page in pages:
        now(page)
    return pages
