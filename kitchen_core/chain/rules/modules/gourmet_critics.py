"""Gourmet Food Critics: a campaign that reaches every house with a garden."""

from collections.abc import Iterable

from kitchen_core.chain.rules.campaigns import Piece
from kitchen_core.chain.rules.cards import Employee, marketeer
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.town import House, Town


def _gardens(town: Town, squares: Squares, turn: int) -> list[House]:
    return [house for house in town.houses.values() if house.garden]


class GourmetCritics(Module):
    name = "gourmet_critics"
    pieces = tuple(Piece(number, "gourmet", _gardens) for number in (17, 18, 19, 20))

    def employees(self, players: int) -> Iterable[Employee]:
        trainee = ("marketing_trainee",)
        return [marketeer("gourmet_critic", 6, trainee, media=("gourmet",), longest=3)]
