"""Kimchi: a house goes to a chain that can add kimchi to its meal, whatever the price."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kitchen_core.chain.rules.dinner import Meal
from kitchen_core.chain.rules.module import Good, Module
from kitchen_core.chain.rules.staff import ONE_X, Employee, cook
from kitchen_core.chain.rules.state import Chain
from kitchen_core.chain.rules.town import House

if TYPE_CHECKING:
    from kitchen_core.chain.rules.game import Game


class Kimchi(Module):
    name = "kimchi"
    goods = (Good("kimchi", freezes_alone=True),)
    extra_cards = ("luxuries_manager",)

    def employees(self, players: int) -> Iterable[Employee]:
        return [cook("kimchi_master", ONE_X)]

    def menu(self, house: House, meals: list[Meal]) -> list[Meal]:
        return [Meal(meal.kind, {**meal.items, "kimchi": 1}, "kimchi") for meal in meals] + meals

    def cleared_stock(self, game: Game, chain: Chain, wasted: int) -> None:
        if "kimchi_master" in chain.at_work:
            chain.add_stock("kimchi", 1)
            game.tell("made", "kimchi", chain.seat, card="kimchi_master", goods={"kimchi": 1})
