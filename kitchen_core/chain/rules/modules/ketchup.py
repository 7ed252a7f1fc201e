"""Ketchup: a chain whose demand a rival served seems nearer from then on."""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.cards import Milestone
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.meals import Dinner
from kitchen_core.chain.rules.module import Module


class Ketchup(Module):
    name = "ketchup"

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return [Milestone("ketchup", "ketchup", {"distance_cut": rules.ketchup_distance})]

    def after_dinner(self, game: Play, dinner: Dinner) -> None:
        for visit in dinner.visits:
            for seat in visit.marketed_by:
                if visit.winner not in (None, seat) and seat in game.state.order:
                    game.claim(game.state.chains[seat], "ketchup")
