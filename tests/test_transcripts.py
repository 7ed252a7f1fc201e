"""Each game still says and does what its transcripts record."""

import pytest

from kitchen_core import registry
from tests.transcripts import FOLDER, transcripts


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_a_game_matches_its_transcripts(spec):
    told = transcripts(spec)
    assert told.keys() == {file.name for file in FOLDER.glob(f"{spec.id}-*.txt")}
    for name, text in told.items():
        assert text.splitlines() == (FOLDER / name).read_text(encoding="utf-8").splitlines(), name
