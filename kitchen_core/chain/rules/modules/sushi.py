"""Sushi: a house with a garden would rather have sushi than what it asked for."""

from collections.abc import Iterable

from kitchen_core.chain.rules.cards import ONE_X, Employee, Good, cook
from kitchen_core.chain.rules.meals import Meal
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.town import House


class Sushi(Module):
    name = "sushi"
    goods = (Good("sushi"),)
    extra_cards = ("luxuries_manager",)

    def employees(self, players: int) -> Iterable[Employee]:
        return (
            cook("sushi_cook", 6, ("kitchen_trainee",), makes=("sushi",), amount=2),
            cook("sushi_chef", ONE_X, ("sushi_cook",), makes=("sushi",), amount=5),
        )

    def menu(self, house: House, meals: list[Meal]) -> list[Meal]:
        return [Meal("sushi", {"sushi": len(house.demand)}), *meals] if house.garden else meals
