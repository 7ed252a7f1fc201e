"""Fry Chefs: a bonus for each house that the chain sells anything to."""

from collections.abc import Iterable

from kitchen_core.chain.rules.cards import Employee, cook
from kitchen_core.chain.rules.meals import Line, Visit
from kitchen_core.chain.rules.module import Module, Till

_COOKS = ("burger_cook", "pizza_cook", "sushi_cook", "noodle_cook")


class FryChefs(Module):
    name = "fry_chefs"

    def employees(self, players: int) -> Iterable[Employee]:
        return [cook("fry_chef", 6, _COOKS)]

    def after_meal(self, till: Till, visit: Visit) -> None:
        state = till.state
        for seat in dict.fromkeys(line.seat for line in visit.lines):
            if chefs := state.chains[seat].at_work.count("fry_chef"):
                visit.lines.append(Line(seat, "fry_chefs", chefs, state.rules.fry_bonus))
