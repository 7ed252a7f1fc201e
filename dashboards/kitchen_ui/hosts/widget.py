"""A screen as an ipywidget, for JupyterLab and Voila."""

from collections.abc import Callable, Mapping
from typing import Any

from anywidget import AnyWidget

from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session, browser_module
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("hosts").say


class ScreenWidget(AnyWidget):  # type: ignore[misc]
    """The screen is built when a browser first shows the widget and says who it is."""

    _esm = browser_module()

    def __init__(
        self, build: Callable[[Visit], Screen], address: Mapping[str, object] | None = None
    ) -> None:
        super().__init__()
        self._session = Session(build, self.send, address)
        self.on_msg(self._receive)

    def _receive(self, _: object, message: Mapping[str, Any], buffers: object) -> None:
        self._session.receive(message)

    def __repr__(self) -> str:
        return say("not_run")
