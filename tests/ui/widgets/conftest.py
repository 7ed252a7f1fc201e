from types import SimpleNamespace

import pytest

from kitchen_ui.page import metronome


@pytest.fixture
def clock(monkeypatch):
    """The time that the screens' beats go by. Add to its `now`."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(metronome, "time", clock)
    return clock
