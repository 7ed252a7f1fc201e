"""House rules at work on any board: marks on cards, a notice of each firing, and its payments."""

from collections.abc import Iterator
from dataclasses import replace

from kitchen_core import Rules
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
    if not sight.rules.in_force:
        return scene
    _mark_cards(scene, sight.rules)
    if not (recent := list(_recent(sight))[:_MOST_AT_ONCE][::-1]):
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


def rules_on(rules: Rules, card: str) -> str:
    """What a card's house rules say; nothing for a card that has none."""
    ids = [each.id for each in rules.in_force if each.card == card]
    return " ".join(rules.house_book()[each].text for each in ids)


def _mark_cards(scene: Scene, rules: Rules) -> None:
    """A small house, and the sentence for whoever hovers over the card or hears it."""
    for name, area in scene.cards:
        if text := rules_on(rules, name):
            x, y = area[0] + area[2] - 10, area[1] + area[3] / 2
            outline = [(0, -10), (10, -1), (7, -1), (7, 8), (-7, 8), (-7, -1), (-10, -1)]
            scene.shape([(x + dx, y + dy) for dx, dy in outline], fill=GLOW, stroke=INK, width=1.5)
            scene.spots = [
                replace(spot, label=f"{spot.label} {text}") if spot.area == area else spot
                for spot in scene.spots
            ]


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
