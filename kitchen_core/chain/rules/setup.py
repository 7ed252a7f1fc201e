"""Laying the table: the modules in play, the box, the map and the first turn order."""

from functools import lru_cache

from kitchen_core.chain.rules import rounds
from kitchen_core.chain.rules.agenda import Do, Play
from kitchen_core.chain.rules.box import Box, Layout
from kitchen_core.chain.rules.cards import DRINKS
from kitchen_core.chain.rules.grid import rectangle
from kitchen_core.chain.rules.knobs import Rules, has_milestones, modules_in_play
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.modules import MODULES
from kitchen_core.chain.rules.modules.base_milestones import BaseMilestones
from kitchen_core.chain.rules.phases.opening import opening
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import SUPPLIERS, Town
from kitchen_core.chance import Stream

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
