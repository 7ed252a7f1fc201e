"""Fry Chefs: a bonus for each house that the chain sells anything to."""

from collections.abc import Iterable

from kitchen_core.chain.rules.dinner import Line, Sitting, Visit
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.staff import Employee, cook

_COOKS = ("burger_cook", "pizza_cook", "sushi_cook", "noodle_cook")


class FryChefs(Module):
    name = "fry_chefs"

    def employees(self, players: int) -> Iterable[Employee]:
        return [cook("fry_chef", 6, _COOKS)]

    def after_meal(self, sitting: Sitting, visit: Visit) -> None:
        state = sitting.state
        for seat in dict.fromkeys(line.seat for line in visit.lines):
            if chefs := state.chains[seat].at_work.count("fry_chef"):
                visit.lines.append(Line(seat, "fry_chefs", chefs, state.rules.fry_bonus))
