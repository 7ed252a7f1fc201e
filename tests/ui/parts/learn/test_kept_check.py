"""A check through reloads and second tabs."""

from pathlib import Path
from urllib.parse import urlencode

import pytest

from kitchen_core import registry
from kitchen_core.teaching import Drill
from kitchen_core.tutor import Progress
from kitchen_ui.parts.learn.kept_check import check_from_json
from tests.ui.parts.learn.learner import solve, solve_all, take
from tests.ui.visitor import Visitor

BOOTH = registry.find("booth")
LINK = "game=booth&chapter=awning&tab=learn&_part=check"


def at_first(wanted):
    """A check that opens with a drill, or with a quiz. Its address has no seed to repeat it by."""
    visitors = (Visitor(f"{LINK}&seed={seed}") for seed in range(20))
    visitor = next(
        v for v in visitors if isinstance(v.screen.current, Drill) == (wanted == "drill")
    )
    del visitor.address["seed"]
    return visitor


def miss(visitor):
    screen = visitor.screen
    if isinstance(screen.current, Drill):
        take(visitor, screen.current.mistake)
    else:
        visitor.do("answer", int(screen.task.question.answer == 0))


@pytest.mark.parametrize("kind", ["drill", "quiz"])
def test_a_reload_gives_no_fresh_first_try(kind):
    visitor = at_first(kind)
    asked = visitor.screen.check.exercises
    miss(visitor)
    before = visitor.text
    visitor.reload()
    assert visitor.text == before if kind == "quiz" else "that mark stands" in visitor.text
    assert solve_all(visitor) == asked
    visitor.reload()
    assert f"You got {len(asked) - 1} of {len(asked)} right first time" in visitor.text
    assert visitor.things() == []


def test_two_tabs_share_one_check():
    visitor = at_first("quiz")
    other = Visitor(urlencode(visitor.address), visitor.storage)
    assert other.screen.task.question.prompt == visitor.screen.task.question.prompt
    miss(visitor)
    solve(other)
    other.press("Next ›")
    visitor.catch_up()
    assert "Quick check: 2 of" in visitor.text
    solve_all(visitor)
    progress = Progress.from_json(visitor.storage["progress"])
    assert progress.check_stars(BOOTH, BOOTH.chapter("awning")) == 2


def test_a_check_that_cannot_be_read_gives_way_to_a_new_one():
    visitor = at_first("quiz")
    (key,) = visitor.storage
    visitor.storage[key] = visitor.storage[key].replace(visitor.screen.current.id, "withdrawn")
    visitor.reload()
    assert "Quick check: 1 of" in visitor.text


def test_the_sample_still_opens():
    text = (Path(__file__).parents[3] / "samples/check-1.json").read_text(encoding="utf-8")
    check = check_from_json(BOOTH, text)
    assert (len(check.exercises), check.at, check.marks) == (3, 1, {0: True, 1: False})
