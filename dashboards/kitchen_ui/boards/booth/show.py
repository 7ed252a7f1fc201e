"""A turn acted out: cards light up in paying order, and coins travel."""

from collections.abc import Sequence
from typing import NamedTuple

from kitchen_core.booth.rules.state import View
from kitchen_core.booth.teaching.coins import PURCHASES, changes, net
from kitchen_core.game import Event
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.booth.art import icon, icon_of, say
from kitchen_ui.boards.booth.layout import Layout
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.lettering import width_of
from kitchen_ui.drawing.palette import COIN, INK, WHITE
from kitchen_ui.drawing.scene import Point, Scene

#: In seconds.
THROW, FLIGHT, BEAT, LONGEST_PAYOUT = 0.55, 0.6, 0.55, 3.0
_MOST_COINS = 5


class Cue(NamedTuple):
    number: int
    event: Event
    #: The seconds after its move at which it is shown.
    at: float


def cues(events: Sequence[Event]) -> list[Cue]:
    """The events since the dice were last picked up, each with its moment."""
    start = next((n for n in reversed(range(len(events))) if events[n].kind == "rolled"), 0)
    beat = min(BEAT, LONGEST_PAYOUT / max(1, len(events) - start))
    timed: list[Cue] = []
    step, clock = -1, 0.0
    for number, event in enumerate(events[start:], start):
        if event.step != step:
            step, clock = event.step, 0.0
        timed.append(Cue(number, event, round(clock, 2)))
        clock += THROW if "dice" in event.facts else beat if "coins" in event.facts else 0
    return timed


def seconds_needed(sight: Sight[View]) -> float:
    """How long the last move takes to act out."""
    fresh = [cue for cue in cues(sight.events) if cue.event.step == sight.step]
    return max((cue.at + FLIGHT for cue in fresh), default=0)


def purse(scene: Scene, area: Area, coins: int) -> None:
    scene.box(*area, 13, fill=INK)
    scene.icon(icon("coin"), area.x + 14, area.centre[1], 22)
    scene.text(area.x + 44, area.centre[1] + 1, coins, 17, WHITE, bold=True, align="center")


def act_out(scene: Scene, sight: Sight[View], layout: Layout) -> None:
    turn = cues(sight.events)
    scene.purses = {seat: layout.purse(seat).centre for seat in range(sight.players)}
    payments = [cue for cue in turn if "product" in cue.event.facts and changes(cue.event)]
    for order, cue in enumerate(payments, 1):
        _light_up(scene, layout, cue, order if len(payments) > 1 else 0)
    fresh = [cue for cue in turn if cue.event.step == sight.step]
    _hold_purses(scene, sight, layout, fresh)
    for cue in turn:
        event, facts = cue.event, cue.event.facts
        if event.seat is None or not facts.get("coins"):
            continue
        own = layout.purse(event.seat).centre
        if event.kind in PURCHASES:
            _fly_coins(scene, cue, own, layout.bank)
        elif "other" in facts:
            _fly_coins(scene, cue, own, layout.purse(facts["other"]).centre)
        else:
            _fly_coins(scene, cue, layout.bank, own)
        if event.kind == "bought" and (shelf := layout.cards[event.seat].get(facts["product"])):
            start = layout.piles.get(facts["product"], layout.market).centre
            with scene.piece(
                f"carry {cue.number}", *shelf.centre, start=start, seconds=FLIGHT, fleeting=True
            ):
                scene.icon(
                    icon_of(sight.view.catalogue.products[facts["product"]]), *shelf.centre, 56
                )


def _light_up(scene: Scene, layout: Layout, cue: Cue, order: int) -> None:
    facts = cue.event.facts
    area = layout.cards[facts.get("other", cue.event.seat)].get(facts["product"])
    if area is None:
        return  # It was swapped away after it had paid.
    short = facts["coins"] < facts.get("owed", 0)
    paid = say("part_paid", **facts) if short else f"+{facts['coins']}"
    width, middle = width_of(paid, 13, True) + 10, area.centre[0]
    with scene.piece(f"lit {cue.number}", area.x, area.y, delay=cue.at, seconds=0.05):
        scene.box(*area.inset(-2, -2, -2, -2), 8, stroke=INK, width=5)
        scene.box(*area.inset(-2, -2, -2, -2), 8, stroke="#ffe600", width=3)
        scene.box(middle - width / 2, area.bottom - 13, width, 17, 8, fill=COIN, stroke=INK)
        scene.text(middle, area.bottom - 4, paid, 13, bold=True, align="center")
        if order:
            scene.disc(area.x, area.y - 2, 8.5, fill=WHITE, stroke=INK, width=1.5)
            scene.text(area.x, area.y - 1.5, order, 12, bold=True, align="center")


def _hold_purses(scene: Scene, sight: Sight[View], layout: Layout, fresh: Sequence[Cue]) -> None:
    """Show each old total until its coins have moved, so that it does not give the roll away."""
    gained = net((cue.event for cue in fresh), sight.players)
    for seat, booth in enumerate(sight.view.booths):
        if gained[seat]:
            last = max(cue.at for cue in fresh if seat in changes(cue.event))
            area, seconds = layout.purse(seat), last + FLIGHT * (gained[seat] > 0)
            key = f"purse {seat} {sight.step}"
            with scene.piece(key, area.x, area.y, seconds=seconds, fleeting=True):
                purse(scene, area, booth.coins - gained[seat])


def _fly_coins(scene: Scene, cue: Cue, start: Point, end: Point) -> None:
    for coin in range(min(cue.event.facts["coins"], _MOST_COINS)):
        with scene.piece(
            f"coin {cue.number} {coin}",
            *end,
            start=start,
            delay=cue.at + coin * 0.07,
            seconds=FLIGHT + 0.2,
            fleeting=True,
        ):
            scene.icon(icon("coin"), *end, 30)
