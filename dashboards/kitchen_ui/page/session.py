"""The conversation between one browser and one screen, whatever carries the messages."""

import base64
import json
import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import htpy as h

from kitchen_core import BadInput, IllegalMove
from kitchen_core.formats import stored
from kitchen_core.words import language
from kitchen_ui.page import keeping, languages
from kitchen_ui.page.markup import source_of
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

#: The largest upload in base64, and room for what goes with it. Every host carries this much.
MAX_MESSAGE = stored.MAX_BYTES * 4 // 3 + 1_000_000
_STATIC = Path(__file__).parent / "static"
_BROADCASTS = ("wake", "hidden")
_MOST_LANGUAGES = 30
_log = logging.getLogger(__name__)


def browser_module(ending: str = "export default {render};") -> str:
    """The browser's half, as one ES module with the `render` that every host calls."""
    parts = (
        "words.js",
        "storage.js",
        "patch.js",
        "stage.js",
        "islands.js",
        "effects.js",
        "focus.js",
        "controls.js",
        "page.js",
    )
    sheet = source_of(_STATIC / "page.css").replace("\\", "\\\\")
    given = (
        f"const STYLES = `{sheet}`",
        f"const MAX_UPLOAD = {stored.MAX_BYTES}",
        f"const WORDS = {json.dumps(WORDS.get('browser'))}",
    )
    return "\n".join([*given, *(source_of(_STATIC / part) for part in parts), ending])


class Session:
    """Turns the browser's messages into calls on a screen, and answers each with a frame."""

    def __init__(
        self,
        build: Callable[[Visit], Screen],
        send: Callable[[dict[str, Any]], None],
        address: Mapping[str, object] | None = None,
    ) -> None:
        self.visit = Visit(address)
        self.screen: Screen | None = None
        self._build = build
        self._send = send
        self._html = ""
        self._greeted = False
        #: The language that the screen was built in, and the one that the browser was told of.
        self._language = self._told = ""

    def receive(self, message: Mapping[str, Any]) -> None:
        if message.get("kind") == "kit":
            from kitchen_ui.drawing.figure import browser_kit

            kit = browser_kit()
            # A dashboard's page has BokehJS already, and it is a megabyte.
            has_it = message.get("bokeh") == kit["figure"]["version"]
            self._send({"kit": kit | {"bokeh": None} if has_it else kit})
            return
        self.take(message)
        self.refresh(answering=True)

    def take(self, message: Mapping[str, Any]) -> None:
        """Act on a message. The browser then awaits its answer, which `refresh` gives."""
        with language.speaking(languages.of(self.visit)):
            try:
                self._act(message)
            except BadInput as problem:
                self.visit.notice(problem.plain, problem=True)
            except IllegalMove as problem:
                self.visit.notice(str(problem), problem=True)
            except Exception:
                self.report_fault()

    def refresh(self, answering: bool = False) -> None:
        """Send the screen as it is now. Call it when something else has changed what it shows."""
        with language.speaking(languages.of(self.visit)):
            frame = self._frame(answering)
        self._send(frame)

    def _frame(self, answering: bool) -> dict[str, Any]:
        frame: dict[str, Any] = {"answer": answering, "wake": None}
        try:
            if self.screen is not None:
                self._follow_the_language()
                html = str(h.fragment[self.screen.render()])
                # Drawing it may have shown that another student is now at the page.
                if self._follow_the_language():
                    html = str(h.fragment[self.screen.render()])
                frame["keep"] = keeping.flush(self.visit)
                html = keeping.warning(self.visit) + html
                if html != self._html:
                    frame["html"] = self._html = html
                frame["wake"] = self.wake_in()
        except Exception:
            self.report_fault()
            frame["keep"] = frame.get("keep") or keeping.flush(self.visit)
        frame["effects"], self.visit.effects = self.visit.effects, []
        if self._greeted:
            frame["greeted"], self._greeted = True, False
        if self._told != (code := language.current()):
            frame["language"] = {"tag": language.tag_of(code), "words": WORDS.get("browser")}
            self._told = code
        return frame

    def _follow_the_language(self) -> bool:
        """Speak the visit's language from here on. True if it is not the screen's."""
        languages.heed_the_link(self.visit)
        before, self._language = self._language, languages.of(self.visit)
        language.switch_to(self._language)
        if has_changed := before not in ("", self._language):
            # Screens keep sentences, so they are built again from what they have saved.
            self.visit.journeys += 1
        return has_changed

    def wake_in(self) -> float | None:
        parts = self.screen.family() if self.screen else ()
        return min((w for part in parts if (w := part.wake_in()) is not None), default=None)

    def report_fault(self) -> None:
        """Log the exception being handled, and keep its traceback off the page."""
        _log.exception("A screen failed")
        self.visit.notice(say("fault"), problem=True)

    def report_unknown(self, action: str) -> None:
        """No handler is no fault: the tap was made on a screen that has since been left."""

    def close(self) -> None:
        for part in list(self.screen.family()) if self.screen else ():
            part.close()

    def _act(self, message: Mapping[str, Any]) -> None:
        visit, kind = self.visit, message.get("kind")
        visit.width = int(message.get("width") or visit.width)
        visit.url = str(message.get("url", visit.url))
        visit.typed_for = str(message.get("typed_for", ""))
        self._greeted |= kind == "hello"
        if keeping.hear(visit, message) and kind == "do" and self.screen is not None:
            # The action must find the screen as another tab has left it.
            self.screen.render()
        name, *arguments = message.get("action") or [""]
        visit.storage.by_hand = kind == "go" or (kind == "do" and name not in _BROADCASTS)
        if kind == "hello":
            visit.owns_page = bool(message.get("owns_page"))
            visit.browser_languages = list(message.get("languages") or ())[:_MOST_LANGUAGES]
            self._html = self._told = ""
            address = dict(message.get("address", {}))
            if (linked := address.pop("lang", None)) and visit.owns_page:
                visit.linked_language = linked
            # A notebook's own place gives way only to a link that names another.
            elsewhere = {"game", "tab", "lesson"} & address.keys() or not visit.address
            # A page that is connected again may have been moved by Back meanwhile.
            if visit.owns_page and elsewhere and address != visit.address:
                visit.arrive(address)
            self._follow_the_language()
            if self.screen is None:
                self.screen = self._build(visit)
            elif message.get("again"):
                for pause in self.screen.handlers("hidden"):
                    pause()
        elif kind == "go":
            visit.arrive(message["address"])
        elif name == languages.CHOOSE:
            languages.choose(visit, *arguments)
        elif name == keeping.SAVE_UNSAVED:
            keeping.save_unsaved(visit)
        elif kind == "do" and self.screen is not None:
            if "file" in message:
                arguments += [str(message["file"]), base64.b64decode(message["data"])]
            handlers = self.screen.handlers(str(name))
            if not handlers and name not in _BROADCASTS:
                self.report_unknown(str(name))
            for handler in handlers if name in _BROADCASTS else handlers[:1]:
                handler(*arguments)
