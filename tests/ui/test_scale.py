"""The one way in which every chart finds its ticks."""

from math import inf, nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitchen_ui.charts.scale import CLOCK, WHOLE, Axis


@pytest.mark.parametrize(
    ("axis", "values", "pixels", "labels", "ends"),
    [
        # 200 pixels hold five steps. 43 / 5 is 8.6, and the next round step is 10.
        (Axis(), [0, 43], 200, "0 10 20 30 40 50", (0, 50)),
        # Three steps of 3.5 become steps of 5. Going on to 15 would waste over a quarter.
        (Axis(), [0, 10.5], 120, "0 5 10", (0, 10.5)),
        # Never more than seven steps: 4,200 / 7 is 600, which becomes 1,000.
        (Axis(), [-1300, 2900], 900, "−2,000 −1,000 0 1,000 2,000 3,000", (-2000, 3000)),
        (Axis(share=True), [0.42, 0.58], 160, "40% 45% 50% 55% 60%", (0.4, 0.6)),
        # Halves would fit, but there is no half of a round.
        (Axis(steps=WHOLE), [0, 2], 400, "0 1 2", (0, 2)),
        # 100 / 4 is 25 seconds, and a clock's next step is 30.
        (Axis(steps=CLOCK, slack=0), [0, 100], 160, "0 30 60 90", (0, 100)),
        # A lone value gets a tenth of itself on each side.
        (Axis(), [50, nan, inf], 100, "45 50 55", (45, 55)),
    ],
)
def test_ticks_are_round_and_as_many_as_fit(axis, values, pixels, labels, ends):
    scale = axis.scale(values, 0, pixels)
    assert list(scale.ticks.values()) == labels.split()
    assert (scale.low, scale.high) == pytest.approx(ends)


def test_a_value_off_the_scale_is_drawn_at_its_end():
    scale = Axis().scale([0, 10], 120, 20)
    assert [scale(value) for value in (-inf, 0, 2.5, 10, 99)] == [120, 120, 95, 20, 20]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.floats(-1e6, 1e6), min_size=1, max_size=4), st.integers(60, 800))
def test_a_scale_holds_its_values_and_has_ticks_to_read_them_by(values, pixels):
    scale = Axis().scale(values, 0, pixels)
    assert scale.low - 1e-6 <= min(values) <= max(values) <= scale.high + 1e-6
    assert 2 <= len(scale.ticks) <= 10
