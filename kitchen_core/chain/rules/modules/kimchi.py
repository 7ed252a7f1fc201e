"""Kimchi: a house goes to a chain that can add kimchi to its meal, whatever the price."""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.cards import ONE_X, Employee, Good, cook
from kitchen_core.chain.rules.meals import Meal
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.state import Chain
from kitchen_core.chain.rules.town import House


class Kimchi(Module):
    name = "kimchi"
    goods = (Good("kimchi", freezes_alone=True),)
    extra_cards = ("luxuries_manager",)

    def employees(self, players: int) -> Iterable[Employee]:
        return [cook("kimchi_master", ONE_X)]

    def menu(self, house: House, meals: list[Meal]) -> list[Meal]:
        return [Meal(meal.kind, {**meal.items, "kimchi": 1}, "kimchi") for meal in meals] + meals

    def cleared_stock(self, game: Play, chain: Chain, wasted: int) -> None:
        if "kimchi_master" in chain.at_work:
            chain.add_stock("kimchi", 1)
            game.tell("made", "kimchi", chain.seat, card="kimchi_master", goods={"kimchi": 1})
