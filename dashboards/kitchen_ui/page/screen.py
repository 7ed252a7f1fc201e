"""A screen: some state, a `render`, and an `on_<name>` for each thing that a person can do."""

from collections.abc import Callable, Iterator, Sequence

import htpy as h

from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit


class Screen:
    """A page, or a part of one. It is rendered again after every action.

    A handler's arguments come from the browser, so it checks them. It may raise `BadInput` or
    `IllegalMove`, which the person sees as a notice. Two actions come unasked: `on_wake` when the
    time given by `wake_in` is up, and `on_hidden` when the tab is hidden.
    """

    #: The game that it is about, if its address names none. The rule finder then looks there.
    subject: Place | None = None

    def __init__(self, visit: Visit) -> None:
        self.visit = visit

    def render(self) -> h.Node:
        raise NotImplementedError

    def parts(self) -> Sequence["Screen"]:
        """The screens shown inside this one. An action goes to the outermost that knows it."""
        return ()

    def wake_in(self) -> float | None:
        """The seconds after which to call `on_wake`. Screens never sleep or start a thread."""
        return None

    def close(self) -> None:
        """Called when the person leaves it."""

    def family(self) -> Iterator["Screen"]:
        yield self
        for part in self.parts():
            yield from part.family()

    def handlers(self, name: str) -> list[Callable[..., object]]:
        found = (getattr(screen, f"on_{name}", None) for screen in self.family())
        return [handler for handler in found if handler is not None]
