"""An action that no screen knows is ignored for a person, and fails a test."""

import re

import htpy as h
import pytest

from kitchen_ui.page.markup import action, button, gadget
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session, browser_module
from kitchen_ui.page.strict import SENDERS, UnknownAction
from kitchen_ui.shell.frame import Shell
from tests.ui.visitor import Visitor


class Bell(Screen):
    def on_ring(self):
        pass


def showing(body):
    class Door(Screen):
        def parts(self):
            return [Bell(self.visit)]

        def render(self):
            return body

    return Visitor(build=Door)


def test_a_tap_on_a_screen_since_left_is_ignored(caplog):
    frames = []
    session = Session(Shell, frames.append, {"game": "rush", "seed": 1})
    session.receive({"kind": "hello"})
    assert session.screen.handlers("tap")
    session.receive({"kind": "go", "address": {"tab": "home"}})
    assert not session.screen.handlers("tap")
    session.receive({"kind": "do", "action": ["tap", "room", "reception"]})
    assert frames[-1] == {"answer": True, "wake": None, "keep": None, "effects": []}
    assert caplog.records == []


def test_an_unknown_action_fails_a_test_unless_it_is_meant():
    visitor = showing(button("Ring", "ring"))
    visitor.press("Ring")
    with visitor.ignoring_unknown():
        visitor.do("knock")
    with pytest.raises(UnknownAction, match="'knock' is unknown to Door, Bell"):
        visitor.do("knock")


@pytest.mark.parametrize("name", ["wake", "hidden"])
def test_a_broadcast_needs_no_handler(name):
    showing("Nothing").do(name)


@pytest.mark.parametrize("attribute", SENDERS)
def test_a_dead_control_fails_without_being_pressed(attribute):
    showing(h.input({attribute: action("ring")}))
    with pytest.raises(UnknownAction, match="knock"):
        showing(h.input({attribute: action("knock", 1)}))


def test_a_gadget_that_would_send_an_unknown_action_fails(tmp_path):
    script = tmp_path / "knocker.js"
    script.write_text('export default (_, send) => { send("ring"); send("knock", 2) }', "utf-8")
    with pytest.raises(UnknownAction, match=r"\['knock'\]"):
        showing(gadget(script, None))


def test_every_way_that_the_browser_reads_an_action_is_checked():
    read = re.findall(r"\.act\(.*?JSON\.parse\((?:\w+\.dataset\.)?(\w+)\)", browser_module())
    assert {"data-do" if name == "action" else f"data-{name}" for name in read} == set(SENDERS)
