"""Numbers about a finished game, for the lab. All are read from its events."""

from collections import Counter
from collections.abc import Iterator, Mapping

from kitchen_core.booth.rules.cards import COLOURS
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.rules.labels import upgrade_title
from kitchen_core.booth.teaching.coins import TRANSFERS
from kitchen_core.game import Event
from kitchen_core.spec import Metric, Tally


def _of_kind(game: Game, *kinds: str) -> Iterator[Event]:
    return (event for event in game.events if event.kind in kinds)


def _count(game: Game, *kinds: str) -> int:
    return sum(1 for _ in _of_kind(game, *kinds))


def _purchases(game: Game) -> Mapping[str, float]:
    bought = Counter(event.facts["product"] for event in _of_kind(game, "bought"))
    return {name: bought[name] for name in game.catalogue.products}


def _earnings(game: Game) -> Mapping[str, float]:
    earned = dict.fromkeys(game.catalogue.products, 0)
    for event in _of_kind(game, "earned", *TRANSFERS):
        earned[event.facts["product"]] += event.facts["coins"]
    return earned


def _earnings_by_colour(game: Game) -> Mapping[str, float]:
    earned = dict.fromkeys(COLOURS, 0.0)
    for name, coins in _earnings(game).items():
        earned[game.catalogue.products[name].colour] += coins
    return earned


def _winners_cards(game: Game) -> Mapping[str, float]:
    booths = [game.booths[seat] for seat in game.winners()]
    return {
        name: sum(booth.cards.get(name, 0) for booth in booths) / max(len(booths), 1)
        for name in game.catalogue.products
    }


def _upgrades(game: Game) -> Mapping[str, float]:
    return {upgrade_title(n): sum(n in booth.upgrades for booth in game.booths) for n in UPGRADES}


def _numbers(game: Game) -> Mapping[str, float]:
    final: list[int] = []
    for event in _of_kind(game, "rolled", "rerolled", "boosted"):
        if event.kind != "rolled":
            final.pop()
        final.append(event.facts["number"])
    highest = 12 + game.rules.freezer_bonus
    return {str(number): final.count(number) for number in range(1, highest + 1)}


def _wealth_gap(game: Game) -> float:
    return max(game.standings()) - min(game.standings())


def _two_dice_share(game: Game) -> float:
    rolls = [len(event.facts["dice"]) == 2 for event in _of_kind(game, "rolled")]
    return sum(rolls) / max(len(rolls), 1)


METRICS = {
    "turns": Metric("turns", "Turns taken by all players.", lambda game: _count(game, "rolled")),
    "wealth": Metric(
        "wealth",
        "The average player's coins in hand plus prices paid, at the end.",
        lambda game: sum(game.standings()) / game.players,
    ),
    "wealth_gap": Metric(
        "wealth gap", "The wealthiest player's lead over the poorest, at the end.", _wealth_gap
    ),
    "products": Metric(
        "Products bought", "Products bought by all players.", lambda game: _count(game, "bought")
    ),
    "coins_taken": Metric(
        "coins taken from rivals",
        "Coins that red and purple cards moved between players.",
        lambda game: sum(event.facts["coins"] for event in _of_kind(game, *TRANSFERS)),
    ),
    "coins_unpaid": Metric(
        "coins left unpaid",
        "Coins that were owed by players who had run short.",
        lambda game: sum(e.facts["owed"] - e.facts["coins"] for e in _of_kind(game, "fell_short")),
    ),
    "two_dice": Metric("share of two-dice turns", "Turns rolled with two dice.", _two_dice_share),
}

TALLIES = {
    "purchases": Tally("purchases by card", "Copies of each Product bought.", _purchases),
    "earnings": Tally("coins earned by card", "Coins that each Product brought in.", _earnings),
    "colours": Tally("coins by colour", "Coins that each colour brought in.", _earnings_by_colour),
    "winners_cards": Tally("the winner's cards", "Copies in the winning booth.", _winners_cards),
    "upgrades": Tally("Upgrades bought", "Players who bought each Upgrade.", _upgrades),
    "numbers": Tally("numbers rolled", "Turns that ended on each number.", _numbers),
}
