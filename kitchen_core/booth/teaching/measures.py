"""Numbers about a finished game, for the lab. All are read from its events."""

from collections import Counter
from collections.abc import Iterator, Mapping

from kitchen_core.booth.rules.cards import COLOURS, highest_roll
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.teaching.coins import TRANSFERS
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.game import Event
from kitchen_core.spec import metrics_in, tallies_in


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
    highest = highest_roll(game.rules)
    return {str(number): final.count(number) for number in range(1, highest + 1)}


def _wealth_gap(game: Game) -> float:
    return max(game.standings()) - min(game.standings())


def _two_dice_share(game: Game) -> float:
    rolls = [len(event.facts["dice"]) == 2 for event in _of_kind(game, "rolled")]
    return sum(rolls) / max(len(rolls), 1)


METRICS = metrics_in(
    WORDS,
    turns=lambda game: _count(game, "rolled"),
    wealth=lambda game: sum(game.standings()) / game.players,
    wealth_gap=_wealth_gap,
    products=lambda game: _count(game, "bought"),
    coins_taken=lambda game: sum(event.facts["coins"] for event in _of_kind(game, *TRANSFERS)),
    coins_unpaid=lambda game: sum(
        e.facts["owed"] - e.facts["coins"] for e in _of_kind(game, "fell_short")
    ),
    two_dice=_two_dice_share,
)

TALLIES = tallies_in(
    WORDS,
    purchases=_purchases,
    earnings=_earnings,
    colours=_earnings_by_colour,
    winners_cards=_winners_cards,
    upgrades=_upgrades,
    numbers=_numbers,
)
