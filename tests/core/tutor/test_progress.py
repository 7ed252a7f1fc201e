import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitchen_core import BadInput, registry
from kitchen_core.tutor import Progress, codes
from kitchen_core.tutor.ledger import ledger
from kitchen_core.tutor.progress import stars_for_check
from kitchen_core.tutor.syllabus import exercises
from tests.core.tutor.counting import SPEC

SAMPLES = Path(__file__).parents[2] / "samples"
FIRST = SPEC.chapters[0]
BOOTH = {"booth": {"drill/turn_1": 3, "drill/turn_2": 2, "check/roll": 3, "shaky/turn": 1}}


def test_a_worse_try_takes_no_star_away():
    progress, drill = Progress(), SPEC.drills[0]
    for stars in (2, 3, 1, 0):
        progress.note_drill(SPEC, drill, stars)
    assert progress.stars(SPEC, drill) == 3


def test_a_chapter_has_a_star_for_its_drills_its_check_and_each_of_its_games_stars():
    progress = Progress()
    for drill in exercises(SPEC, FIRST):
        assert progress.chapter(SPEC, FIRST).count == 0
        progress.note_drill(SPEC, drill, 1)
    progress.note_check(SPEC, FIRST, stars_for_check(1, 3))
    assert (progress.chapter(SPEC, FIRST).count, progress.chapter(SPEC, FIRST).out_of) == (1, 3)
    progress.note_check(SPEC, FIRST, stars_for_check(2, 3))
    for star in ("win", "win", "spotless"):
        progress.note_win(SPEC, FIRST, star)
    assert (progress.chapter(SPEC, FIRST).count, progress.chapter(SPEC, FIRST).out_of) == (4, 4)


def test_only_the_games_own_rules_can_be_shaky():
    progress = Progress()
    for rule in ("table", "adding", "turns"):
        progress.note_slip(SPEC, rule)
    progress.note_mended(SPEC, "turns")
    assert progress.shaky(SPEC) == ["adding"]


def test_the_stored_sample_and_its_code_still_open():
    sample = Progress.from_json((SAMPLES / "progress-1.json").read_bytes())
    assert sample.games["rush"]["won/1/win"] == 1
    assert codes.from_code((SAMPLES / "progress-code-1.txt").read_text(encoding="utf-8")) == sample


@pytest.mark.parametrize(
    "games", [None, [], {"booth": {"drill/x": 4}}, {"booth": {"drill/x": "3"}}]
)
def test_damaged_progress_is_refused(games):
    text = json.dumps({"format": "kitchen-school/progress record", "version": 1, "games": games})
    with pytest.raises(BadInput, match="damaged"):
        Progress.from_json(text)


LISTED = [(spec.id, name) for spec in registry.games() for name in ledger(spec)]
UNLISTED = [("booth", "won/roll/a new star"), ("a game of one’s own", "drill/first")]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(LISTED) | st.sampled_from(UNLISTED), st.integers(1, 3)))
def test_a_code_carries_every_mark(marks):
    progress = Progress()
    for (game_id, name), mark in marks.items():
        progress.merge(Progress({game_id: {name: mark}}))
    assert codes.from_code(codes.to_code(progress)) == progress


def test_the_code_for_a_first_chapter_is_short_enough_to_copy_by_hand():
    for spec in registry.games():
        progress = Progress()
        for exercise in exercises(spec, spec.chapters[0]):
            progress.note_drill(spec, exercise, 3)
        if all(name in ledger(spec) for name in progress.games.get(spec.id, ())):
            assert len(codes.to_code(progress).replace("-", "")) <= 28, spec.id


def test_a_code_still_opens_after_drills_are_added(monkeypatch):
    code = codes.to_code(Progress(BOOTH))
    monkeypatch.setattr(codes, "ledger", lambda spec: [*ledger(spec), "drill/new_1", "drill/new_2"])
    assert codes.from_code(code) == Progress(BOOTH)


def test_case_spacing_and_look_alike_letters_do_not_matter():
    code = codes.to_code(Progress(BOOTH))
    typed = f" {code.lower().replace('-', ' ').replace('0', 'O').replace('1', 'l')}\n"
    assert codes.from_code(typed) == Progress(BOOTH)


def test_every_wrong_dropped_or_swapped_letter_is_refused():
    code = codes.to_code(Progress(BOOTH)).replace("-", "")
    slips = {"", "hello!", "ü" * 9, "0" * 50_000}
    for at in range(len(code)):
        before, after = code[:at], code[at + 1 :]
        slips |= {before + new + after for new in ["", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"]}
        slips.add(before + after[:1] + code[at] + after[1:])
    for slip in slips - {code}:
        with pytest.raises(BadInput):
            codes.from_code(slip)


def test_a_code_from_a_newer_format_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(codes, "VERSION", 2)
        code = codes.to_code(Progress(BOOTH))
    with pytest.raises(BadInput, match="newer"):
        codes.from_code(code)
