"""Ketchup: a chain whose demand a rival served seems nearer from then on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kitchen_core.chain.rules.dinner import Dinner
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Milestone, Module

if TYPE_CHECKING:
    from kitchen_core.chain.rules.game import Game


class Ketchup(Module):
    name = "ketchup"

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return [Milestone("ketchup", "ketchup", {"distance_cut": rules.ketchup_distance})]

    def after_dinner(self, game: Game, dinner: Dinner) -> None:
        for visit in dinner.visits:
            for seat in visit.marketed_by:
                if visit.winner not in (None, seat) and seat in game.state.order:
                    game.claim(game.state.chains[seat], "ketchup")
