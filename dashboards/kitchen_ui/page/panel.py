"""A screen as a Panel component, for a server that many people share."""

from collections.abc import Callable, Mapping
from typing import Any

from panel.custom import JSComponent

from kitchen_ui.page.session import browser_module


class ScreenPane(JSComponent):  # type: ignore[misc]
    """It carries messages and nothing else: `receive` gets the browser's, and `send` answers."""

    _esm = browser_module()

    def __init__(self, receive: Callable[[Mapping[str, Any]], None]) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0)
        self._receive = receive

    def send(self, frame: dict[str, Any]) -> None:
        self._send_msg(frame)

    def _handle_msg(self, data: Any) -> None:
        if isinstance(data, dict):
            self._receive(data)
