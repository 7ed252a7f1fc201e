import pytest

from kitchen_core import registry
from tests.core.lab import toy


@pytest.fixture(autouse=True)
def toy_games(monkeypatch):
    """The toys are registered for these tests only, so that no other test meets them."""
    for spec in (toy.SPEC, toy.TEAM_SPEC):
        monkeypatch.setitem(registry._registered, spec.id, spec)
