"""Noodles: a house that nobody can serve makes do with noodles."""

from collections.abc import Iterable

from kitchen_core.chain.rules.cards import ONE_X, Employee, Good, cook
from kitchen_core.chain.rules.meals import Meal
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.town import House


class Noodles(Module):
    name = "noodles"
    goods = (Good("noodles"),)
    extra_cards = ("luxuries_manager",)

    def employees(self, players: int) -> Iterable[Employee]:
        return (
            cook("noodle_cook", 6, ("kitchen_trainee",), makes=("noodles",), amount=6),
            cook("noodle_chef", ONE_X, ("noodle_cook",), makes=("noodles",), amount=16),
        )

    def menu(self, house: House, meals: list[Meal]) -> list[Meal]:
        return [*meals, Meal("noodles", {"noodles": len(house.demand)})]
