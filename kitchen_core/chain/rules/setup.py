"""Laying the table: the modules in play, the box, the map and the first turn order."""

from functools import lru_cache
from operator import attrgetter

from kitchen_core.chain.rules import rounds
from kitchen_core.chain.rules.agenda import Do, Play
from kitchen_core.chain.rules.box import Box, Layout
from kitchen_core.chain.rules.cards import DRINKS
from kitchen_core.chain.rules.grid import rectangle
from kitchen_core.chain.rules.knobs import Rules, has_milestones, modules_in_play
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.modules import MODULES
from kitchen_core.chain.rules.modules.base_milestones import BaseMilestones
from kitchen_core.chain.rules.moves import PickReserve
from kitchen_core.chain.rules.phases.opening import opening
from kitchen_core.chain.rules.phases.restructuring import Restructure, filled
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import SUPPLIERS, Town
from kitchen_core.chance import Stream
from kitchen_core.game import Step

#: By the number of players.
LAYOUTS = {
    2: Layout(3, 3, copies_of_1x=1, billboards_out=(12, 15, 16)),
    3: Layout(4, 3, copies_of_1x=1, billboards_out=(15, 16)),
    4: Layout(4, 4, copies_of_1x=2, billboards_out=(16,)),
    5: Layout(5, 4, copies_of_1x=3),
}


def set_up(game: Play) -> None:
    game.state = state = _lay_map(box_for(game.rules, game.players), game.chance("map"))
    state.order = game.chance("turn order").shuffled(range(game.players))
    game.reserves = [None] * game.players
    game.drafts = [[] for _ in range(game.players)]
    game.agenda = []
    game.ask(*opening(state), Do(rounds.restructuring))
    game.proceed()


def guess(game: Play, seat: int, chance: Stream) -> None:
    """Rivals have any reserve card, and as full a chart as they can make."""
    state, history = game.state, game.history
    state.spare_tiles.sort(key=attrgetter("name"))
    if not (state.breaks or state.chains[seat].perks.sees_reserves):
        # Only the first restaurants are placed before the reserve cards are chosen.
        for index, (clock, other, move) in enumerate(history[: 3 * game.players]):
            if other != seat and isinstance(move, PickReserve):
                game.reserves[other] = choice = 1 + chance.below(len(state.box.reserves))
                history[index] = Step(clock, other, PickReserve(choice))
    if isinstance(game.decision, Restructure):
        waiting = {task.seat for task in game.agenda if isinstance(task, Restructure)}
        for other in set(state.order) - {seat}:
            chain = state.chains[other]
            game.drafts[other] = [] if other in waiting else filled(state.box, chain, ())
        since = game.events[-1].step
        history[since:] = [step for step in history[since:] if step.seat == seat]


def usual_players(rules: Rules) -> int:
    """How many play when nobody says."""
    counts = [n for module in MODULES if module.name in rules.modules for n in module.layouts]
    return min(counts or LAYOUTS)


@lru_cache(maxsize=64)
def box_for(rules: Rules, players: int) -> Box:
    names = modules_in_play(rules, players)
    modules = [module for module in MODULES if module.name in names]
    if has_milestones(rules) and not any(module.replaces_milestones for module in modules):
        modules.insert(0, BaseMilestones())
    layouts = LAYOUTS | {n: layout for m in modules for n, layout in m.layouts.items()}
    return Box(rules, players, layouts[players], modules)


def _lay_map(box: Box, chance: Stream) -> State:
    places = rectangle(box.layout.columns, box.layout.rows)
    while True:
        tiles = chance.shuffled(box.tiles)
        drinks = SUPPLIERS.keys() & "".join(tile.drawing for tile in tiles[: len(places)])
        if not box.rules.intro or len(drinks) == len(DRINKS):
            break
    state = State(box, Town())
    for tile, place in zip(tiles, places, strict=False):
        state.town.lay(tile, place, chance.below(4))
    for module in hooked(box, "map_laid"):
        module.map_laid(state.town)
    state.spare_tiles = tiles[len(places) :]
    return state
