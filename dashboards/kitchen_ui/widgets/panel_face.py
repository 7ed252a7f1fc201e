"""A part as Panel sees it. Its messages go by Bokeh, as Panel's hosts cannot nest ipywidgets."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import param
from panel.custom import JSComponent

from kitchen_ui.page.markup import source_of
from kitchen_ui.page.session import browser_module
from kitchen_ui.widgets import notebook

_ENDING = source_of(Path(__file__).with_name("panel_face.js"))


class KitchenPart(JSComponent):  # type: ignore[misc]
    _esm = browser_module(_ENDING + "export default {render: forPanel(render)};")

    def __init__(self, hear: Callable[[Any], None], **options: Any) -> None:
        super().__init__(**options)
        self._hear = hear

    def show_frame(self, frame: Mapping[str, Any]) -> None:
        self._send_msg(json.dumps(frame))

    def _handle_msg(self, data: str) -> None:
        self._hear(json.loads(data))


def face_of(hear: Callable[[Any], None], layout: Any) -> KitchenPart:
    """It fills the width that Panel gives it, up to any that the part's own layout sets."""
    notebook.draw_panel()
    width = re.fullmatch(r"(\d+)px", layout.width or "")
    most = int(width[1]) if width else None
    return KitchenPart(hear, sizing_mode="stretch_width", max_width=most, margin=0)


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
