"""Someone looking at a part without a browser."""

import json
from dataclasses import asdict

from tests.ui.visitor import Visitor


class Viewer(Visitor):
    """It speaks the widget's own messages, as JupyterLab does."""

    def __init__(self, part, width=1100):
        self.part = part
        part.send = lambda frame: self._receive(frame | {"keep": None})
        super().__init__(width=width)

    def reload(self):
        self.greet()

    def _send(self, **message):
        message = json.loads(json.dumps({**message, "owns_page": False, "width": self._width}))
        self.part._handle_custom_msg(message, [])

    def move(self, move):
        self.do("move", type(move).__name__, asdict(move))

    @property
    def fault(self):
        shown = self.page.select_one(".aside pre")
        return shown.get_text() if shown else ""
