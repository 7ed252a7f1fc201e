"""Whose turn it is on the server."""

import base64

from kitchen_ui.hosts.classroom.school import Connection, School


class Page:
    def __init__(self, school, log, name, **address):
        self.frames, self.school = [], school
        self.line = Connection(
            school, "10.0.0.1", lambda f: (self.frames.append(f), log.append(name))
        )
        self.line.receive({"kind": "hello", "owns_page": True, "address": address, "storage": {}})

    def do(self, *action, **more):
        self.line.receive({"kind": "do", "action": list(action), **more})

    @property
    def answers(self):
        return sum(frame["answer"] for frame in self.frames)


def serve(school, rounds=400):
    for _ in range(rounds):
        school._round()


def at_tables(form, log):
    school = School(form.classes, form.door)
    pages = [Page(school, log, name) for name in "ABCD"]
    for name, page in zip("ABCD", pages, strict=True):
        page.do("join", {"code": form.code, "nickname": name})
    serve(school)
    form.give(kind="together")
    school.tick()
    serve(school)
    return school, pages


def test_a_move_reaches_its_table_before_an_earlier_tap_is_answered(form):
    log = []
    school, (a, _, c, _) = at_tables(form, log)
    log.clear()
    c.do("show_me")
    a.do("move", "TakeOrder", {"table": 0})
    serve(school)
    assert log == ["A", "B", "C"]


def test_every_one_of_a_hundred_dropped_files_is_answered(form):
    school = School(form.classes, form.door)
    teacher = Page(school, [], "T", teacher=form.classes.secret, view="marks")
    for number in range(100):
        teacher.do("drop_page", file=f"{number}.html", data=base64.b64encode(b"x").decode())
    serve(school)
    assert teacher.answers == 101


def test_what_a_closing_page_has_sent_is_still_done(form):
    _, (a, *_) = at_tables(form, [])
    a.do("move", "TakeOrder", {"table": 0})
    a.line.close()
    assert len(form.room.tables.all[0].match.game.history) == 1
