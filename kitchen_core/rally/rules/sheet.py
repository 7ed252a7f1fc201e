"""The sums of the Time Check and the damage track. The table companion uses them too."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kitchen_core.rally.rules.knobs import Rules


@dataclass(frozen=True)
class Entry:
    """What one player brings to the Time Check."""

    changes: int = 0
    penalty: int = 0
    #: Seconds from the Event, and from the map's own rule.
    event: int = 0
    jam: int = 0
    lost: bool = False


@dataclass(frozen=True)
class Times:
    """One column of a time sheet, in seconds. A lost player has only a total."""

    total: int
    penalty: int = 0
    terrain: int = 0
    jam: int = 0
    #: Zero or less.
    bonus: int = 0
    event: int = 0
    lost: bool = False


def time_check(entries: Sequence[Entry], rules: Rules) -> list[Times]:
    fewest = min((entry.changes for entry in entries if not entry.lost), default=0)

    def timed(entry: Entry) -> Times:
        terrain = entry.changes * rules.change_seconds
        bonus = -rules.speed_bonus if entry.changes == fewest else 0
        total = entry.penalty + terrain + entry.jam + bonus + entry.event
        return Times(total, entry.penalty, terrain, entry.jam, bonus, entry.event)

    columns = [None if entry.lost else timed(entry) for entry in entries]
    slowest = max((column.total for column in columns if column), default=0)
    return [column or Times(slowest + rules.lost_seconds, lost=True) for column in columns]


def ticked(damage: int, rules: Rules) -> int:
    """The boxes that this much damage fills: the track ends at the box that retires the kart."""
    return min(damage, rules.retire_box)


def red_boxes(damage: int, rules: Rules) -> int:
    return min(max(damage - rules.plain_boxes, 0), rules.red_boxes)


def red_seconds(damage: int, rules: Rules) -> int:
    return red_boxes(damage, rules) * rules.red_box_seconds


def retires(damage: int, rules: Rules) -> bool:
    return damage >= rules.retire_box


def championship_time(race_totals: Iterable[int], damage: int, rules: Rules) -> int:
    return sum(race_totals) + red_seconds(damage, rules)


def champions(times: Sequence[float], damages: Sequence[int], rules: Rules) -> list[int]:
    """The running karts with the least time, and of those the least damage."""
    running = {
        seat: result
        for seat, result in enumerate(zip(times, damages, strict=True))
        if not retires(result[1], rules)
    }
    return [seat for seat, result in running.items() if result == min(running.values())]
