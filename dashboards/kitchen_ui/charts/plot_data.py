"""Readings as the columns of a Bokeh figure's source."""

from collections.abc import Sequence
from math import isfinite, nan

from bokeh.models import ColumnDataSource

from kitchen_ui.charts.marks import Reading
from kitchen_ui.charts.plot_frame import name_of, say
from kitchen_ui.charts.scale import Axis


def source_of(
    readings: Sequence[Reading], axis: Axis, **more: Sequence[object]
) -> ColumnDataSource:
    """`value`, `low` and `high` as numbers, and `shown` and `interval` as the hover says them."""
    return ColumnDataSource(
        {
            **{name: list(column) for name, column in more.items()},
            "value": [_finite(each.value) for each in readings],
            "low": [_finite(each.low) for each in readings],
            "high": [_finite(each.high) for each in readings],
            "shown": [shown(each.value, axis) for each in readings],
            "interval": [_interval(each, axis) for each in readings],
        }
    )


def hover_rows(readings: Sequence[Reading], axis: Axis) -> list[tuple[str, str]]:
    """The value, and the interval if any of them has one."""
    interval = [(say("interval"), "interval")] * any(each.has_interval for each in readings)
    return [(name_of(axis), "shown"), *interval]


def shown(value: float, axis: Axis) -> str:
    if not isfinite(value):
        return say("unknown")
    value = round(value, 3 if axis.share else 2) if abs(value) >= 0.1 else float(f"{value:.2g}")
    return axis.text(value)


def _interval(each: Reading, axis: Axis) -> str:
    if not isfinite(each.low + each.high):
        return say("unknown")
    return say("span", low=shown(each.low, axis), high=shown(each.high, axis))


def _finite(value: float) -> float:
    return value if isfinite(value) else nan
