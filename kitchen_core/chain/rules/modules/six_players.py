"""Six Players: a sixth chain, on a map of 24 tiles."""

from types import MappingProxyType

from kitchen_core.chain.rules.box import Layout
from kitchen_core.chain.rules.module import Module


class SixPlayers(Module):
    name = "six_players"
    layouts = MappingProxyType({6: Layout(6, 4, copies_of_1x=3)})
