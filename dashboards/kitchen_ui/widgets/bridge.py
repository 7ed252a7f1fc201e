"""A Bokeh figure or a Panel layout as an ipywidget, which brings its own scripts and styles.

jupyter_bokeh's widget does less than a dashboard needs: BokehJS must be in an earlier cell's
output, and a reloaded page shows the figure as it first was.
"""

import base64
import json
import sys
from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self

from bokeh.core.json_encoder import serialize_json
from bokeh.core.serialization import Serializer
from bokeh.document import Document
from bokeh.document.events import DocumentPatchedEvent
from bokeh.models import LayoutDOM
from bokeh.settings import settings

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_ui.drawing.figure import browser_kit
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.stills import placard
from kitchen_ui.hosts.widget import PicturedWidget
from kitchen_ui.page.markup import source_of
from kitchen_ui.widgets.faults import own_lines
from kitchen_ui.widgets.turns import one_at_a_time
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say

#: In the order in which they must run: each one's package, and its file there.
_SCRIPTS = {
    "bokeh": ("bokeh", "server/static/js/bokeh.min.js"),
    "widgets": ("bokeh", "server/static/js/bokeh-widgets.min.js"),
    "tables": ("bokeh", "server/static/js/bokeh-tables.min.js"),
    "shims": ("panel", "dist/bundled/reactiveesm/es-module-shims*/dist/es-module-shims.min.js"),
    "panel": ("panel", "dist/panel.min.js"),
}


def as_widget(content: Any) -> "Bridge":
    """A Bokeh figure or a Panel layout, to put in an `HBox` or a `Tab`. It stays live both ways."""
    return content if isinstance(content, Bridge) else Bridge(content)


def holds_ipywidgets(layout: Any) -> bool:
    return bool(layout.select(sys.modules["panel"].pane.IPyWidget))


class _Unheld(Document):  # type: ignore[misc]
    def hold(self, policy: str = "combine") -> None:
        """Panel throws away the changes that it holds back, unless a server has the document."""


class Bridge(PicturedWidget):
    _esm = source_of(Path(__file__).with_name("bridge.js"))

    def __init__(self, content: Any) -> None:
        self._content = content
        self._root = _root_of(content)
        self._document = self._root.document
        self._greeted = False
        super().__init__(layout={"width": "100%", "min_width": "0"})
        self._document.on_change(self._pass_on)
        self.on_msg(self._hear)

    def __panel__(self) -> Any:
        return self._content

    def servable(self, *_: object, **__: object) -> Self:
        """In a notebook, as with Panel's own, this changes nothing."""
        return self

    @one_at_a_time
    def _hear(self, _: object, message: Mapping[str, Any], buffers: object) -> None:
        if message["kind"] == "hello":
            return self._greet(message["view"], message["has"])
        try:
            self._document.apply_json_patch(json.loads(message["patch"]), setter=message["view"])
        except Exception as error:
            self.send({"kind": "fault", "title": say("fault"), "text": own_lines(error)})
            raise

    def _greet(self, view: str, present: list[str]) -> None:
        self._greeted = True
        homes = {type(model).__module__ for model in self._document.models}
        is_plain = self._root is self._content and not any("widgets" in home for home in homes)
        names = [name for name in (["bokeh"] if is_plain else _SCRIPTS) if name not in present]
        document = serialize_json(self._document.to_json(deferred=False))
        # As buffers, the megabytes pass through Jupyter without being parsed on the way.
        self.send(
            {"kind": "page", "view": view, "document": document, "scripts": names},
            [_script(*_SCRIPTS[name]) for name in names],
        )
        if not is_plain:
            # Its boards will ask for this, and the browser is busy meanwhile.
            browser_kit()

    def _pass_on(self, event: Any) -> None:
        if not (self._greeted and isinstance(event, DocumentPatchedEvent)):
            return
        models = self._document.models
        writer = Serializer(references=models.synced_references, deferred=False)
        patch = serialize_json({"events": writer.encode([event])})
        models.flush_synced(lambda model: not writer.has_ref(model))
        self.send({"kind": "patch", "patch": patch, "view": event.setter})

    def _still(self) -> tuple[Scene, int]:
        return placard(say("live"), [WORDS.say("hosts.run_it")]), 0

    def __repr__(self) -> str:
        return say("live")


def _root_of(content: Any) -> Any:
    """Its Bokeh model, as the root of a document of its own."""
    # Counted ids would clash with those of another kernel's figures on the same page.
    settings.simple_ids.set_value(False)
    document = _Unheld()
    if isinstance(content, LayoutDOM):
        root = content
    elif hasattr(content, "get_root") or hasattr(content, "__panel__"):
        layout = offline_panel().panel(content)
        if holds_ipywidgets(layout):
            raise BadInput(say("nested"))
        root = layout.get_root(document)
    else:
        raise BadInput(say("not_a_figure", given=quoted(content)))
    # A model lives in one document, so a figure that is shown again moves to the new place.
    for model in root.references():
        model._detach_document()
    document.add_root(root)
    return root


@cache
def _script(package: str, pattern: str) -> bytes:
    found = find_spec(package)
    assert found and found.origin
    return next(Path(found.origin).parent.glob(pattern)).read_bytes()


@cache
def offline_panel() -> Any:
    """Panel, with its style sheets written into its models. It would fetch them from a CDN."""
    import panel as pn
    from panel.io.resources import CDN_DIST, DIST_DIR, LOCAL_DIST

    def inline(sheet: Any, dist_url: str) -> None:
        url = getattr(sheet, "url", "")
        if url.startswith((CDN_DIST, LOCAL_DIST)):
            name = url.removeprefix(CDN_DIST).removeprefix(LOCAL_DIST).partition("?")[0]
            text = base64.b64encode((DIST_DIR / name).read_bytes()).decode()
            sheet.url = f"data:text/css;base64,{text}"

    pn.reactive.patch_stylesheet = pn.io.resources.patch_stylesheet = inline
    return pn
