"""Night Shift Managers: everyone at work who has no salary works twice."""

from collections.abc import Iterable

from kitchen_core.chain.rules.cards import ONE_X, Employee, manager
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.state import Chain, State


class NightShift(Module):
    name = "night_shift"

    def employees(self, players: int) -> Iterable[Employee]:
        return [manager("night_shift_manager", ONE_X, slots=0)]

    def crew(self, state: State, chain: Chain, cards: list[str]) -> list[str]:
        if "night_shift_manager" not in cards:
            return cards
        printed = state.box.cards
        return cards + [c for c in cards if not printed[c].salaried and printed[c].slots is None]
