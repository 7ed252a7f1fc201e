"""Bot games and their win rates, for any topic."""

from kitchen_core.lab.stats import wilson
from kitchen_core.table import Table


def played(spec, bots, seed, rules=None):
    """A whole game among the bots with these names."""
    game = spec.game(rules, len(bots), seed)
    Table(game, [spec.bots[name] for name in bots]).play_out()
    return game


def credit(game, seat):
    """1 for a win, 0 for a loss, and an equal part of a shared win."""
    winners = game.winners()
    return 1 / len(winners) if seat in winners else 0


def with_interval(results):
    """The mean of results from 0 to 1, with its 95% Wilson interval."""
    rate = sum(results) / len(results)
    low, high = wilson(rate, len(results))
    return f"{rate:.0%} ({low:.0%} to {high:.0%})"
