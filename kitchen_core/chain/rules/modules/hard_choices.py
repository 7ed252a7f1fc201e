"""Hard Choices: five of the base milestones go early, claimed or not."""

from collections.abc import Sequence
from types import MappingProxyType

from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Module


class HardChoices(Module):
    name = "hard_choices"
    deadlines = MappingProxyType(
        {
            "burger_marketed": 2,
            "pizza_marketed": 2,
            "drink_marketed": 2,
            "trained": 2,
            "hired_three": 3,
        }
    )

    def objection(self, rules: Rules, names: Sequence[str], players: int | None) -> str | None:
        if "milestones" in names:
            return "hard_choices_with_new_milestones"
        return "hard_choices_in_intro" if rules.intro and not rules.intro_milestones else None
