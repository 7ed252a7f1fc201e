"""Mass Marketeers: each one at work makes every chain's campaigns run once more."""

from collections.abc import Iterable

from kitchen_core.chain.rules.cards import Employee, marketeer
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.state import State


class MassMarketeers(Module):
    name = "mass_marketeers"

    def employees(self, players: int) -> Iterable[Employee]:
        return [marketeer("mass_marketeer", 6, ("marketing_trainee",))]

    def extra_marketing(self, state: State) -> int:
        return sum(chain.at_work.count("mass_marketeer") for chain in state.chains)
