"""`Heading`: the app's bar, for the top of a dashboard."""

from pathlib import Path
from typing import Any

import htpy as h

from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.files import PAGE_STYLES
from kitchen_ui.hosts.stills import placard
from kitchen_ui.page.markup import gadget, source_of
from kitchen_ui.page.screen import Screen
from kitchen_ui.widgets import notebook
from kitchen_ui.widgets.part import Part, new_visit

_DRESS_PAGE = Path(__file__).with_name("dress_page.js")


class _Bar(Screen):
    def __init__(self, title: str, lead: str) -> None:
        super().__init__(new_visit())
        self.title, self.lead = title, lead
        # Voila's page has these styles from the kit's template, and JupyterLab's is not ours.
        self._dresses_page = notebook.under_panel_serve()

    def render(self) -> h.Node:
        return h.div(".page-heading")[
            h.h1[self.title],
            self.lead and h.p[self.lead],
            self._dresses_page and gadget(_DRESS_PAGE, source_of(PAGE_STYLES)),
        ]


class Heading(Part):
    """A title and a line under it. Under `panel serve`, it also gives the page the kit's look."""

    def __init__(self, title: str, lead: str = "", **options: Any) -> None:
        self._bar = _Bar(str(title), str(lead))
        super().__init__(self._bar, **options)

    def _still(self) -> tuple[Scene, int]:
        return placard(self._bar.title, [self._bar.lead]), 0
