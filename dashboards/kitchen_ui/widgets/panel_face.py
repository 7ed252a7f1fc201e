"""A part as Panel sees it. Its messages go by Bokeh, as Panel's hosts cannot nest ipywidgets."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import param
from IPython import get_ipython
from panel.custom import JSComponent
from panel.io.state import state
from panel.models.esm import ESMEvent

from kitchen_ui.page.markup import source_of
from kitchen_ui.page.session import browser_module
from kitchen_ui.widgets import notebook
from kitchen_ui.widgets.bridge import offline_panel

_ENDING = source_of(Path(__file__).with_name("panel_face.js"))


class KitchenPart(JSComponent):  # type: ignore[misc]
    _esm = browser_module(_ENDING + "export default {render: forPanel(render)};")

    def __init__(self, hear: Callable[[Any], None], **options: Any) -> None:
        super().__init__(**options)
        self._hear = hear

    def show_frame(self, frame: Mapping[str, Any]) -> None:
        text = json.dumps(frame)
        self._send_msg(text)
        for root, (model, _) in self._models.items():
            # `pn.ipywidget` shows its models in another document than the one that Panel tells.
            if root in state._views and model.document not in (None, state._views[root][2]):
                model.document.callbacks.send_event(ESMEvent(model=model, data=text))

    def _handle_msg(self, data: str) -> None:
        self._hear(json.loads(data))


def face_of(hear: Callable[[Any], None], layout: Any) -> KitchenPart:
    """It fills the width that Panel gives it, up to any that the part's own layout sets."""
    notebook.draw_panel()
    if get_ipython():
        offline_panel()
    limits = {"min_width": _pixels(layout.min_width), "max_width": _pixels(layout.width)}
    return KitchenPart(hear, sizing_mode="stretch_width", margin=0, **limits)


def _pixels(length: str | None) -> int | None:
    found = re.fullmatch(r"(\d+)px", length or "")
    return int(found[1]) if found else None


def mirror_of(part: Any, names: Iterable[str]) -> Any:
    """A `Parameterized` whose parameters and the part's traits follow each other."""
    notebook.draw_panel()
    values = {name: getattr(part, name) for name in names}
    declared = {name: _parameter(part, name, value) for name, value in values.items()}
    mirror = type(type(part).__name__, (param.Parameterized,), declared)()

    def follow_traits(_: object = None) -> None:
        mirror.param.update({name: getattr(part, name) for name in values})

    def follow_parameter(event: Any) -> None:
        # Events queue up while a watcher runs, so this one may be out of date.
        if (wanted := getattr(mirror, event.name)) != getattr(part, event.name):
            try:
                setattr(part, event.name, wanted)
            finally:
                follow_traits()

    part.observe(follow_traits, list(values))
    for name in values:
        mirror.param.watch(follow_parameter, name)
    return mirror


def _parameter(part: Any, name: str, value: Any) -> Any:
    if type(value) is bool:
        return param.Boolean(value)
    if type(value) is int:
        # With bounds, Panel makes a slider that fits. A slider must have two different ends.
        ends = (0, max(1, part._allowed(2**31))) if name in part._settable else None
        return param.Integer(value, softbounds=ends)
    return param.Parameter(value)
