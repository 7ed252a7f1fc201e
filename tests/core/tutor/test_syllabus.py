from dataclasses import replace

import pytest

from kitchen_core import registry
from kitchen_core.chance import Stream
from kitchen_core.teaching import Quiz
from kitchen_core.tutor.syllabus import chapters_in_play, exercises, mixed_check
from tests.core.tutor.counting import SPEC, Rules

A, B, C = SPEC.chapters


def test_a_quiz_follows_the_last_drill_of_its_rule():
    spec = replace(SPEC, quizzes=[Quiz("sums", "adding", None)])
    listed = [each.id for each in exercises(spec, A)]
    assert listed == ["adding_1", "adding_2", "sums", "turns_1", "turns_2"]


def test_a_chapter_brings_into_play_only_those_that_it_builds_on():
    assert chapters_in_play(SPEC, Rules(level=3)) == {"a", "c"}


def test_a_check_is_unguided_and_mixes_in_earlier_rules():
    asked = mixed_check(SPEC, C, [], Stream(1, ""))
    assert sorted(each.id for each in asked) == ["adding_2", "top_2", "turns_2"]


@pytest.mark.parametrize("seed", range(5))
def test_a_rule_got_wrong_comes_back_but_not_before_it_is_taught(seed):
    assert {"middle", "top"} <= {e.rule for e in mixed_check(SPEC, C, ["middle"], Stream(seed, ""))}
    assert "top" not in {e.rule for e in mixed_check(SPEC, B, ["top"], Stream(seed, ""))}


def test_every_chapter_with_drills_ends_with_a_check():
    for spec in registry.games():
        for chapter in spec.chapters:
            if exercises(spec, chapter):
                assert mixed_check(spec, chapter, [], Stream(0, "")), (spec.id, chapter.id)
