import pytest

from kitchen_ui.parts.tinker.screen import TinkerScreen
from tests.core.lab.conftest import toy_games  # noqa: F401


@pytest.fixture(autouse=True)
def no_workers(monkeypatch):
    monkeypatch.setattr(TinkerScreen, "workers", 1)
