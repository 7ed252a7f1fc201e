"""House rules at work on any board: a notice that names the rule, and its payments in flight."""

from collections.abc import Iterator

from kitchen_core.game import SECOND, Event
from kitchen_core.house import events as house
from kitchen_core.house.rule import GAINS, LOSES
from kitchen_core.house.wording import Wording
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.lettering import width_of, wrapped
from kitchen_ui.drawing.palette import COIN, GLOW, INK, SEATS, WHITE
from kitchen_ui.drawing.scene import Point, Scene

#: In seconds.
_NOTICE, _FLIGHT, _BEAT = 3.0, 1.4, 0.3
#: A piece vanishes with its event, so events stay for a few moves, in case bots are quick.
_RECENT_MOVES, _MOST_AT_ONCE = 3, 6
_NOTICE_TOP, _SIZE = 8, 15


def show_house_rules(scene: Scene, sight: Sight) -> Scene:
    recent = list(_recent(sight))[:_MOST_AT_ONCE][::-1] if sight.rules.in_force else []
    if not recent:
        return scene
    number, last = recent[-1]
    book, newest = sight.rules.house_book(), [e for _, e in recent if e.step == last.step]
    # A payment in flight speaks for itself, and a short notice hides less of the board.
    unseen = [sight.narrate(event) for event in newest if not _is_a_payment(event)]
    titles = " · ".join(dict.fromkeys(book[event.rule].title for event in newest))
    bottom = _notice(scene, number, unseen[-1] if unseen else titles)
    for place, (number, event) in enumerate(recent):
        if _is_a_payment(event):
            earlier = sum(each.step == event.step for _, each in recent[:place])
            _fly(scene, sight, number, event, (scene.width / 2, bottom + 60), earlier * _BEAT)
    return scene


def _is_a_payment(event: Event) -> bool:
    return bool(event.kind == house.FIRED and event.facts["stock"] and event.facts["amount"])


def _recent(sight: Sight) -> Iterator[tuple[int, Event]]:
    """The newest first."""
    for number in reversed(range(len(sight.events))):
        event = sight.events[number]
        is_lately = sight.clock and sight.clock - event.clock < _NOTICE * SECOND
        if event.step <= sight.step - _RECENT_MOVES and not is_lately:
            return
        if event.kind in house.KINDS:
            yield number, event


def _notice(scene: Scene, number: int, text: str) -> float:
    rows = wrapped(text, min(scene.width, 760) - 44, _SIZE, True, 3)
    width, middle = max(width_of(row, _SIZE, True) for row in rows) + 24, scene.width / 2
    height = len(rows) * _SIZE * 1.2 + 14
    with scene.piece(f"house {number}", middle, _NOTICE_TOP, seconds=_NOTICE, fleeting=True):
        scene.box(
            middle - width / 2, _NOTICE_TOP, width, height, 10, fill=GLOW, stroke=INK, width=2
        )
        for at, row in enumerate(rows):
            level = _NOTICE_TOP + 16 + at * _SIZE * 1.2
            scene.text(middle, level, row, _SIZE, bold=True, align="center")
    return _NOTICE_TOP + height


def _fly(scene: Scene, sight: Sight, number: int, event: Event, bank: Point, delay: float) -> None:
    def purse(seat: int | None) -> Point:
        # A board that names no places gets a row of them, in seat order.
        share = 0.5 if seat is None else (seat + 1) / (sight.players + 1)
        return scene.purses.get(seat, (scene.width * share, min(scene.height - 30, 420)))

    facts, own = event.facts, purse(event.seat)
    taker = event.seat if facts["does"] == GAINS else facts["other"]
    other = bank if facts["other"] is None else purse(facts["other"])
    start, (x, y) = (other, own) if facts["does"] == GAINS else (own, other)
    amount = Wording(sight.rules._vocabulary).amount(facts["stock"], facts["amount"])
    text = {GAINS: "+", LOSES: "−"}.get(facts["does"], "") + amount
    width = width_of(text, _SIZE, True) + 20
    x = min(max(x, width / 2), scene.width - width / 2)
    whose = event.seat if taker is None else taker
    fill, ink = (COIN, INK) if whose is None else (SEATS[whose], WHITE)
    with scene.piece(
        f"flight {number}", x, y, start=start, delay=delay, seconds=_FLIGHT, fleeting=True
    ):
        scene.box(x - width / 2, y - 14, width, 28, 14, fill=fill, stroke=INK, width=2)
        scene.text(x, y, text, _SIZE, ink, bold=True, align="center")
