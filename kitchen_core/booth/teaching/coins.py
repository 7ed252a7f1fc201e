"""Coins followed through a game's events."""

from collections.abc import Iterable
from typing import NamedTuple

from kitchen_core.booth.rules.game import Game
from kitchen_core.game import Event
from kitchen_core.house.events import moved

FROM_BANK = ("earned", "extra_income", "awning")
TRANSFERS = ("paid", "fell_short")
PURCHASES = ("bought", "upgraded")


class PlayedTurn(NamedTuple):
    """One player's turn, from the roll on."""

    round: int
    events: list[Event]
    #: Each seat's wealth before and after it.
    before: list[int]
    after: list[int]


def changes(event: Event) -> dict[int, int]:
    """What an event did to each seat's wealth. A purchase does nothing to it."""
    if event.seat is not None and event.kind in FROM_BANK:
        return {event.seat: event.facts["coins"]}
    if event.seat is not None and event.kind in TRANSFERS:
        return {event.seat: -event.facts["coins"], event.facts["other"]: event.facts["coins"]}
    return moved(event, "coins")


def net(events: Iterable[Event], players: int) -> list[int]:
    totals = [0] * players
    for event in events:
        for seat, coins in changes(event).items():
            totals[seat] += coins
    return totals


def turns_of(game: Game) -> list[PlayedTurn]:
    gained = net(game.events, game.players)
    wealth = [booth.wealth - gain for booth, gain in zip(game.booths, gained, strict=True)]
    starts = [index for index, event in enumerate(game.events) if event.kind == "rolled"]
    turns: list[PlayedTurn] = []
    round_number = 1
    for start, end in zip(starts, [*starts[1:], None], strict=False):
        events = game.events[start:end]
        if turns and events[0].seat == 0 and turns[-1].events[0].seat != 0:
            round_number += 1
        after = [sum(pair) for pair in zip(wealth, net(events, game.players), strict=True)]
        turns.append(PlayedTurn(round_number, events, wealth, after))
        wealth = after
    return turns
