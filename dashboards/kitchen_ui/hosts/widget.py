"""A screen as an ipywidget, for JupyterLab and Voila."""

from collections.abc import Callable, Mapping
from typing import Any

from anywidget import AnyWidget

from kitchen_ui.drawing.scene import Scene
from kitchen_ui.drawing.svg import to_image
from kitchen_ui.hosts.stills import of_address
from kitchen_ui.page.links import under_voila
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session, browser_module
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("hosts").say


class PicturedWidget(AnyWidget):  # type: ignore[misc]
    """A widget that leaves a picture in the notebook, for readers who have no kernel."""

    def _still(self) -> tuple[Scene, int]:
        """The picture, and the game's clock in it."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options)
        if not under_voila():
            data["image/svg+xml"] = to_image(*self._still())
        return data, metadata


class ScreenWidget(PicturedWidget):
    """The screen is built when a browser first shows the widget and says who it is."""

    _esm = browser_module()

    def __init__(
        self,
        build: Callable[[Visit], Screen],
        address: Mapping[str, object] | None = None,
        still: Callable[[], tuple[Scene, int]] | None = None,
    ) -> None:
        super().__init__()
        self._session = Session(build, self.send, address)
        self._picture = still or (lambda: (of_address(self._session.visit.address), 0))
        self.on_msg(self._receive)

    def _still(self) -> tuple[Scene, int]:
        return self._picture()

    def _receive(self, _: object, message: Mapping[str, Any], buffers: object) -> None:
        self._session.receive(message)

    def __repr__(self) -> str:
        return say("not_run")
