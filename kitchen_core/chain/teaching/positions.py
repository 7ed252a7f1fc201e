"""Small positions, for drills, tests and the Dinnertime sandbox.

They set the state directly, so they cannot be replayed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kitchen_core.chain.rules import rounds
from kitchen_core.chain.rules.agenda import Decision, Do, Play
from kitchen_core.chain.rules.campaigns import Campaign, Posting, shapes_of
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.phases.opening import opening
from kitchen_core.chain.rules.phases.restructuring import ceo_slots
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import Fixture, Restaurant, Town
from kitchen_core.chain.words import WORDS
from kitchen_core.errors import unknown

say = WORDS.under("positions.unknown").say

#: Three tiles in a row, with house 1, 2 and 3 (which has a garden) on one each.
STREET = """
    11.....22..33g.
    11..b..22l.33gs
    ###############
    ...............
    ...............
"""
#: Restaurants on `STREET`, one for each tile.
WEST, MIDDLE, EAST = (0, 3, 0), (6, 3, 0), (12, 3, 0)

_HOUSES = {**{digit: digit for digit in "123456789"}, "P": "Pi", "N": "9¾"}
_ASKING = {"restructuring": rounds.restructuring, "order": rounds.order_of_business}
_RUNNING = {"dinnertime": rounds.dinner, "marketing": rounds.marketing, "cleanup": rounds.cleanup}


class Pause(Decision):
    """Holds a built position just before a phase that would run by itself."""

    kind, rule, optional = "pause", "goal", True

    def waits(self, game: Play) -> bool:
        return True


@dataclass(frozen=True)
class Seat:
    """One chain. Cards and milestones are ids with spaces between them."""

    #: Each is x, y and the entrance's corner, clockwise from 0 at the top left.
    restaurants: Sequence[tuple[int, int, int]] = ()
    at_work: str = ""
    beach: str = ""
    stock: Mapping[str, int] = field(default_factory=dict)
    cash: int = 0
    milestones: str = ""
    reserve: int = 1


@dataclass(frozen=True)
class Running:
    """A campaign that is already out."""

    number: int
    item: str
    #: x, y and turn; None for a piece that needs no place.
    at: tuple[int, int, int] | None = None
    seat: int = 0
    rounds: int | None = 2
    #: Its busy marketeer, if any.
    card: str | None = "marketing_trainee"


def position(
    *seats: Seat,
    town: str = STREET,
    phase: str = "dinnertime",
    demand: Mapping[Any, str] | None = None,
    marketed_by: Mapping[Any, int] | None = None,
    campaigns: Sequence[Running] = (),
    fixtures: Sequence[Fixture] = (),
    tray: Mapping[str, int] | None = None,
    round: int = 3,
    in_bank: int | None = None,
    breaks: int = 0,
    open_milestones: bool = False,
    **knobs: Any,
) -> Game:
    """A game at the start of a phase, with the seats in turn order. Missing seats are empty.

    `town` is drawn as in `tiles.py`, with a digit for each house, `P` for Pi and `N` for 9¾.
    `demand` gives houses their items, as in `{1: "burger beer"}`.

    `phase` is "setup", one of `PHASES`, or a step of seat 0's working turn: "hire", "train",
    "launch", "produce", "build", "lobby" or "expand". Before "dinnertime", "marketing" and
    "cleanup", which run by themselves, the game waits for seat 0's `Done`.

    Milestones are closed unless `open_milestones` is set, so that none gets in a lesson's way.
    """
    seats += (Seat(),) * (2 - len(seats))
    game = Game(Rules(**knobs), len(seats))
    spare_tiles = game.state.spare_tiles
    state = game.state = State(game.state.box, Town())
    state.spare_tiles, state.breaks = spare_tiles, breaks
    game.round = state.round = 1 if phase == "setup" else round
    if in_bank is not None:
        state.bank = in_bank
    if not open_milestones:
        state.open_milestones.clear()
    state.town.draw(town.split(), _HOUSES)
    for fixture in fixtures:
        state.town.add(fixture)
    for module in hooked(state.box, "map_laid"):
        module.map_laid(state.town)
    for name, items in (demand or {}).items():
        state.town.houses[str(name)].demand = items.split()
    for name, seat in (marketed_by or {}).items():
        state.town.houses[str(name)].marketed_by = [seat]
    for seat, given in enumerate(seats):
        _seat(state, seat, given)
        game.reserves[seat] = None if phase == "setup" or state.rules.intro else given.reserve
    for running in campaigns:
        _launch(state, running)
    for card in (card for chain in state.chains for card in chain.cards):
        state.tray[card] = max(0, state.tray[card] - 1)
    state.tray.update(tray or {})
    game.agenda.clear()
    _begin(game, phase)
    game.proceed()
    return game


def _seat(state: State, seat: int, given: Seat) -> None:
    chain = state.chains[seat]
    chain.cash, chain.stock = given.cash, {i: n for i, n in given.stock.items() if n}
    chain.at_work, chain.beach = given.at_work.split(), given.beach.split()
    for card in chain.cards:
        if card not in state.box.cards:
            raise unknown(say("employee"), card, state.box.cards)
    for name in given.milestones.split():
        if name not in state.box.milestones:
            raise unknown(say("milestone"), name, state.box.milestones)
        chain.gain(state.box.milestones[name], state.round - 1)
        state.open_milestones.pop(name, None)
    chain.slots = ceo_slots(state, chain)
    for x, y, turn in given.restaurants:
        state.town.add_restaurant(Restaurant(seat, x, y, turn))


def _launch(state: State, running: Running) -> None:
    piece = state.box.pieces[running.number]
    campaign = Campaign(piece, running.seat, (running.item,), running.rounds)
    if running.at and piece.size:
        x, y, campaign.turn = running.at
        campaign.squares = shapes_of(piece.size, piece.flies)[campaign.turn].at(x, y)
        state.town.occupy(campaign.squares)
    if running.card:
        campaign.posting = Posting(running.card)
        state.chains[running.seat].busy.append(campaign.posting)
    state.campaigns.append(campaign)


def _begin(game: Game, phase: str) -> None:
    state = game.state
    state.phase = phase
    if phase == "setup":
        game.ask(*opening(state), Do(rounds.restructuring))
    elif phase in _RUNNING:
        game.ask(Pause(0), Do(_RUNNING[phase]))
    elif phase in _ASKING:
        _ASKING[phase](game)
    elif phase == "payday":
        rounds.payday(game)
    else:
        # The other chains have had their turn, so that Dinnertime follows seat 0's.
        steps = rounds.working_turn(state, 0)
        kinds = [step.kind for step in steps if isinstance(step, Decision)]
        if phase not in ("working", *kinds):
            raise unknown(say("phase"), phase, [*_ASKING, *_RUNNING, *kinds])
        state.phase = "working"
        game.ask(*steps[kinds.index(phase) if phase in kinds else 0 :], Do(rounds.dinner))
