"""A drill plays a few chosen steps of a round, by the real rules, and is judged when they end."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from kitchen_core import teaching
from kitchen_core.chain.rules import rounds
from kitchen_core.chain.rules.agenda import Do, Play, Task
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.modules.lobbyists import Lobbying
from kitchen_core.chain.rules.moves import DONE, Advertise, Assign, Hire, Launch, Place, RunFor
from kitchen_core.chain.rules.phases.building import Building, Expanding
from kitchen_core.chain.rules.phases.cleanup import Freezing, close_milestones, send_home
from kitchen_core.chain.rules.phases.marketing import Launching, run_campaigns
from kitchen_core.chain.rules.phases.opening import ChooseReserve, FirstRestaurant, first_site
from kitchen_core.chain.rules.phases.payday import Payday
from kitchen_core.chain.rules.phases.restructuring import (
    ChooseOrder,
    Restructure,
    choosing_order,
    reveal,
)
from kitchen_core.chain.rules.phases.staffing import Hiring, Training
from kitchen_core.chain.rules.phases.supplies import Producing
from kitchen_core.chain.rules.state import Chain
from kitchen_core.chain.rules.tiles import TILES
from kitchen_core.chain.teaching.positions import Pause, Seat, position
from kitchen_core.teaching import Drill, Script

Check = Callable[[Game], bool]
#: For a drill that is only watched, the one slip is to try something else.
OUT_OF_TURN = (Hire("waitress"),)


class Curtain(Pause):
    """Holds the game after a drill's last step."""


def _reveal(game: Play) -> None:
    """The rivals' teams were on show all along, and stay as they are."""
    for chain in game.state.chains[1:]:
        game.drafts[chain.seat] = chain.at_work
        chain.beach += chain.at_work
    reveal(game)


def _dinner(game: Play) -> None:
    payday = len(game.agenda)
    rounds.dinner(game)
    if not game.over:
        del game.agenda[payday]


def _next_round(game: Play) -> None:
    game.round = game.state.round = game.round + 1
    game.tell("round", "goal", round=game.round)


#: Each step's phase, and its tasks for seat 0.
_STEPS: dict[str, tuple[str, Callable[[Play], Sequence[Task]]]] = {
    "first": ("setup", lambda game: [FirstRestaurant(0, first_site(game.state.town))]),
    "reserve": ("setup", lambda game: [ChooseReserve(0)]),
    "tomorrow": ("restructuring", lambda game: [Do(_next_round)]),
    "team": ("restructuring", lambda game: [Restructure(0), Do(_reveal)]),
    "order": ("order", lambda game: [ChooseOrder(choosing_order(game.state))]),
    "hire": ("working", lambda game: [Hiring(0)]),
    "train": ("working", lambda game: [Training(0)]),
    "launch": ("working", lambda game: [Launching(0)]),
    "produce": ("working", lambda game: [Producing(0)]),
    "build": ("working", lambda game: [Building(0)]),
    "lobby": ("working", lambda game: [Lobbying(0)]),
    "expand": ("working", lambda game: [Expanding(0)]),
    "dinner": ("dinnertime", lambda game: [Do(_dinner)]),
    "payday": ("payday", lambda game: [Payday(game.state, 0)]),
    "marketing": ("marketing", lambda game: [Do(run_campaigns)]),
    "cleanup": ("cleanup", lambda game: [Freezing(0), Do(send_home), Do(close_milestones)]),
}


def _enter(step: str, game: Play) -> None:
    game.state.phase, tasks = _STEPS[step]
    game.ask(*tasks(game))


def staged(
    steps: str,
    *seats: Seat,
    last: bool = False,
    unclaimed: str = "",
    spare_tiles: str = "",
    **layout: Any,
) -> Game:
    """A `position` that plays only these steps. A first step of "watch" waits for a tap.

    `last` puts seat 0 last in the turn order. `unclaimed` names the milestones that are open.
    """
    game = position(*seats, **layout)
    state, names = game.state, steps.split()
    state.open_milestones = dict.fromkeys(unclaimed.split())
    state.new_houses = [name for name in state.new_houses if name not in state.town.houses]
    state.spare_tiles = [tile for tile in TILES if tile.name in spare_tiles.split()]
    if last:
        state.order = [*state.order[1:], 0]
    # Reserve cards would only be clutter, except the rivals' where one is being chosen.
    game.reserves[:] = [None, *(c if "reserve" in names else None for c in game.reserves[1:])]
    state.phase = next(_STEPS[name][0] for name in names if name != "watch")
    game.agenda.clear()
    tasks = [Pause(0) if name == "watch" else Do(partial(_enter, name)) for name in names]
    game.ask(*tasks, Curtain(0))
    game.proceed()
    return game


def ended(game: Game) -> bool:
    return game.over or isinstance(game.decision, Curtain)


def drill(
    name: str,
    steps: str,
    *seats: Seat,
    goal: Check,
    right: Script,
    wrong: Script = (DONE,),
    **layout: Any,
) -> Drill:
    """A drill on a `staged` position, whose `goal` must hold once its steps have ended."""
    return teaching.drill(
        name,
        partial(staged, steps, *seats, **layout),
        right,
        lambda game: ended(game) and goal(game),
        wrong,
        ended,
        # Trying cards in the chart and taking them back is no fault.
        counts_moves="team" not in steps,
    )


# Scripts.


def team(cards: str) -> Script:
    return (*map(Assign, cards.split()), DONE)


def campaign(card: str, piece: int, place: Place, item: str = "burger", rounds: int = 2) -> Script:
    return Launch(card, piece), place, Advertise(item), RunFor(rounds)


# Goals, all about seat 0.


def mine(game: Game) -> Chain:
    return game.state.chains[0]


def both(first: Check, second: Check) -> Check:
    return lambda game: first(game) and second(game)


def wins(game: Game) -> bool:
    return 0 in game.winners()


def goes_first(game: Game) -> bool:
    return game.state.order[0] == 0


def earns(dollars: int) -> Check:
    return lambda game: mine(game).cash >= dollars


def serves(*houses: object) -> Check:
    def check(game: Game) -> bool:
        served = {v.house for dinner in game.state.dinners for v in dinner.visits if v.winner == 0}
        return served >= set(map(str, houses))

    return check


def owns(cards: str) -> Check:
    return lambda game: set(cards.split()) <= set(mine(game).cards)


def employs(cards: str) -> Check:
    return lambda game: set(cards.split()) <= set(mine(game).at_work)


def gains(milestone: str) -> Check:
    return lambda game: milestone in mine(game).milestones


def keeps(**stock: int) -> Check:
    return lambda game: mine(game).stock == stock


def hungry(demand: Mapping[Any, str]) -> Check:
    """These houses want at least this. An empty string stands for any one item."""

    def check(game: Game) -> bool:
        wants = {name: game.state.town.houses[str(name)].demand for name in demand}
        return all(
            wants[name] and wants[name].count(item) >= items.split().count(item)
            for name, items in demand.items()
            for item in items.split() or [""]
        )

    return check


def distance(game: Game, house: object, seat: int = 0) -> float:
    """From a chain's nearest entrance, open yet or not; infinite if no road joins them."""
    town = game.state.town
    doors = tuple(each.entrance for each in town.restaurants_of(seat))
    route = town.roads.route(doors, town.houses[str(house)].squares)
    return route.distance if route else float("inf")


def within(limit: int, house: object) -> Check:
    return lambda game: distance(game, house) <= limit
