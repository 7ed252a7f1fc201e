"""What flies across the table after a move."""

from kitchen_core.game import Event
from kitchen_core.street.rules.state import View
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.street import cards
from kitchen_ui.boards.street.layout import Layout
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Point, Scene

_TAKES = ("took", "coupon", "drew")


def till(at: Layout, mine: bool) -> Point:
    """The centre of a stall's score."""
    if at.narrow:
        return (28, at.stall.y + 37) if mine else (28, 38)
    return (44, at.stall.y + 56) if mine else (44, 51)


def _latest(sight: Sight[View]) -> list[Event]:
    return [event for event in sight.events[-12:] if event.step == sight.step]


def _source(event: Event, at: Layout) -> Area:
    return at.deck if event.kind == "drew" else at.counter[event.facts["slot"]]


def came_from(sight: Sight[View], at: Layout) -> Point | None:
    """Where the card that has just joined this seat's hand lay before."""
    for event in _latest(sight):
        if event.kind in _TAKES and event.seat == sight.seat:
            return _source(event, at)[:2]
    return None


def animate(scene: Scene, sight: Sight[View], at: Layout) -> None:
    scene.purses = {seat: till(at, seat == sight.seat) for seat in range(sight.players)}
    for event in _latest(sight):
        key, mine = f"{event.kind} {event.step}", event.seat == sight.seat
        if event.kind in _TAKES and not mine:
            source = _source(event, at)
            end = source._replace(x=at.rival_hand.x, y=at.rival.y)
            with scene.piece(key, end.x, end.y, start=source[:2], seconds=0.7, fleeting=True):
                if event.kind == "drew":
                    cards.back(scene, end)
                else:
                    cards.ingredient(scene, end, event.facts["card"])
        elif event.kind == "served":
            stool, slot = at.reserved if mine else at.rival_reserved, event.facts["slot"]
            start = (stool if slot is None else at.line[slot]).centre
            x, y = till(at, mine)
            with scene.piece(key, x, y, start=start, seconds=0.9, fleeting=True):
                cards.coin(scene, x, y, 28, f"+{event.facts['points']}")
