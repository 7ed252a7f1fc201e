import gc

import pytest


def pytest_collection_finish():
    # Looking through all that is imported for garbage, again and again, would slow every test.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def brief_reviews(monkeypatch):
    """A debrief's review would keep each test that waits for it busy for many seconds."""
    monkeypatch.setattr("kitchen_ui.parts.debrief.choices.EFFORT", 0.02)
