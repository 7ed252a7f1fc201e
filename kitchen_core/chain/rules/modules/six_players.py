"""Six Players: a sixth chain, on a map of 24 tiles."""

from collections.abc import Sequence
from types import MappingProxyType

from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Layout, Module


class SixPlayers(Module):
    name = "six_players"
    layouts = MappingProxyType({6: Layout(6, 4, copies_of_1x=3)})

    def objection(self, rules: Rules, names: Sequence[str], players: int | None) -> str | None:
        if "districts" not in names:
            return "six_without_districts"
        return None if players in (None, 6) else "six_with_fewer"
