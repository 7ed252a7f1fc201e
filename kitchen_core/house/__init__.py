"""House rules: sentences that change a game. They are data, so a link or a file can carry them.

`rule.py` and `notation.py` hold one, `vocabulary.py` is what a game lets them speak of, and
`referee.py` applies them. No file here names a game.
"""

from kitchen_core.house.rule import HouseRule, nobody_may, when

__all__ = ["HouseRule", "nobody_may", "when"]
