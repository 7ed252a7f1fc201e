import pytest

from kitchen_core import BadInput
from kitchen_ui.boards.typed import seconds, whole_number


@pytest.mark.parametrize(
    "text",
    [
        *("6", " 6s", "6 Sec.", "+6", "06", "６", "4+2", "4 2", "4, 2", "4,2", "4s + 2s"),
        *("4 + 2 = 6", "1+1+1+0+1+0+0+1+0+0+1"),
    ],
)
def test_six_as_people_type_it(text):
    assert whole_number(text, "The penalty", 999, seconds()) == 6


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((t, "whole number") for t in ("", "six", "-6", "8-2", "4.2", "4+", "2x3", "1e1", "²")),
        *((t, "whole number") for t in ("1,000", "1 000", "0:06", "6 min", "s", "1s2", "1s.2")),
        ("4+2=7", "comes to 6"),
        ("999+1", "at most 999"),
        ("1" * 5000, "too long"),
    ],
    ids=lambda text: text[:12],
)
def test_anything_else_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        whole_number(text, "The penalty", 999, seconds())
