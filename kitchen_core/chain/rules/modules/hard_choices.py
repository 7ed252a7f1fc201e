"""Hard Choices: five of the base milestones go early, claimed or not."""

from types import MappingProxyType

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
