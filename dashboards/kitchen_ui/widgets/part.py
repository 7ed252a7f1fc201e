"""What all parts share: traits that follow a screen, and a face for ipywidgets and for Panel."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any, ClassVar, Self

from ipywidgets import Layout, ValueWidget
from traitlets import Bool, TraitError, Unicode, validate

from kitchen_core import BadInput, Game, Rules
from kitchen_core.errors import quoted
from kitchen_core.words import Words
from kitchen_ui.hosts.widget import PicturedWidget
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import browser_module
from kitchen_ui.page.visit import Visit
from kitchen_ui.widgets import notebook
from kitchen_ui.widgets.frame import PartFrame, PartSession
from kitchen_ui.widgets.turns import one_at_a_time
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say

#: Half a laptop's screen is too wide for a phone's board, which would be two screens tall.
_NARROW = 560


def new_visit() -> Visit:
    visit = Visit()
    visit.narrow_below = _NARROW
    return visit


def a_game(given: object, part: str) -> Game[Any]:
    if not isinstance(given, Game):
        raise BadInput(say("not_a_game", part=part, given=quoted(given)))
    return given


class Part(PicturedWidget, ValueWidget):  # type: ignore[misc]
    """The screen holds the state, and the traits repeat it."""

    _esm = browser_module()
    _is_part = Bool(True).tag(sync=True)
    #: `interact` gives each widget one.
    description = Unicode()
    #: The traits that can be set. `_set` carries them to the screen.
    _settable: ClassVar[tuple[str, ...]] = ()
    _usual_layout: ClassVar[dict[str, str]] = {"width": "100%", "min_width": "260px"}

    def __init__(
        self,
        screen: Screen,
        rulebook: tuple[Words, Rules] | None = None,
        layout: Layout | Mapping[str, str] | None = None,
        **traits: Any,
    ) -> None:
        box = layout if isinstance(layout, Layout) else Layout(**layout or {})
        for name, usual in self._usual_layout.items():
            setattr(box, name, getattr(box, name) or usual)
        self._frame = PartFrame(screen, rulebook)
        self._session = PartSession(self._frame, self._send_frame)
        self._in_browsers_turn = self._seen_as_widget = False
        super().__init__(layout=box, **self._facts())
        self.on_msg(self._hear_widget)
        box.observe(self._fit_box, "height")
        self._fit_box()
        for name in self._settable:
            self.observe(self._obey, name)
        for name, value in traits.items():
            if not self.has_trait(name):
                raise TypeError(say("no_such_argument", part=type(self).__name__, name=name))
            setattr(self, name, value)
        notebook.draw_figures()
        notebook.close_with_session(self)

    # What each part supplies.

    def _facts(self) -> dict[str, Any]:
        """Each trait, as the screen has it now. `value` is what `interact` and `pn.bind` follow."""
        return {"value": None}

    def _allowed(self, value: Any) -> Any:
        """What a settable trait becomes when it is given this."""
        return value

    def _set(self, value: Any) -> None:
        raise NotImplementedError

    def _after_change(self) -> None:
        """Called once the traits are up to date."""

    # Panel.

    @cached_property
    def param(self) -> Any:
        """The traits as Panel's parameters, for `pn.bind`, `from_param` and `rx`."""
        from kitchen_ui.widgets.panel_face import mirror_of

        return mirror_of(self, self._facts()).param

    def __panel__(self) -> Any:
        return self._face

    def servable(self, title: str | None = None) -> Self:
        """Put it on the page under `panel serve`."""
        self._face.servable(title)
        return self

    @cached_property
    def _face(self) -> Any:
        from kitchen_ui.widgets.panel_face import face_of

        return face_of(self._hear, self.layout)

    # Between the screen, the traits and the browser.

    def _send_frame(self, frame: dict[str, Any]) -> None:
        if self._seen_as_widget:
            self.send(frame)
        if "_face" in vars(self):
            self._face.show_frame(frame)

    def _hear_widget(self, _: object, message: Mapping[str, Any], buffers: object) -> None:
        self._seen_as_widget = True
        self._hear(message)

    @one_at_a_time
    def _hear(self, message: Mapping[str, Any]) -> None:
        self._session.receive(message)
        self._in_browsers_turn = True
        try:
            self._publish()
        finally:
            self._in_browsers_turn = False

    def _changed(self) -> None:
        """Call it when Python has changed the screen."""
        self._frame.halted = False
        self._session.refresh()
        self._publish()

    def _publish(self) -> None:
        # All are set before any observer hears, so that none sees half a change.
        with self.hold_trait_notifications():
            for name, value in self._facts().items():
                setattr(self, name, value)
        self._after_change()

    def _obey(self, change: Mapping[str, Any]) -> None:
        if (wanted := getattr(self, change["name"])) != self._facts()[change["name"]]:
            self._set(wanted)
            self._changed()

    @validate("value", "step", "steps", "over", "outcome", "played", "done")
    def _check(self, proposal: Mapping[str, Any]) -> Any:
        name, value = proposal["trait"].name, proposal["value"]
        if name in self._settable:
            return self._allowed(value)
        # `link` sets its target at once, even to the value that it has.
        if value != self._facts()[name]:
            raise TraitError(say("follows", part=type(self).__name__, name=name))
        return value

    @one_at_a_time
    def notify_change(self, change: Mapping[str, Any]) -> None:
        with self._authors_code():
            super().notify_change(change)

    @contextmanager
    def _authors_code(self) -> Iterator[None]:
        """A fault is shown on the part, since a tap or a slider has no cell to show it under."""
        try:
            yield
        except Exception as error:
            self._frame.show_fault(error)
            self._session.refresh()
            if not self._in_browsers_turn:
                raise

    def _fit_box(self, _: object = None) -> None:
        self._frame.room = self.layout.height
        self._session.refresh()

    def close(self) -> None:
        if self.comm is not None:
            self._session.close()
        super().close()

    def __repr__(self) -> str:
        facts = self._facts()
        shown = ", ".join(f"{name}={facts[name]!r}" for name in facts if name != "value")
        return f"{type(self).__name__}({shown})"
