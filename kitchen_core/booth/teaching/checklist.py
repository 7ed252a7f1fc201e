"""The set-up for a real table, read off a game that the engine has just set up."""

from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.teaching import Checklist, Setup


def checklist(game: Game) -> Setup:
    rules, catalogue = game.rules, game.catalogue
    fresh = Game(rules, game.players, game.seed)
    left_out = [card for card in catalogue.printed if card.name not in catalogue.products]
    market = {name: fresh.market[name] for name in catalogue.products if name in fresh.market}
    cards = len(fresh.deck) + sum(market.values())
    steps = Checklist(WORDS, rules=rules)
    steps.add("bank")
    steps.add("coins")
    steps.add("starters", "text" if catalogue.starters else "none", starters=catalogue.starters)
    steps.add("upgrades", upgrades=[upgrade_title(name) for name in UPGRADES])
    if left_out:
        removed = sum(card.copies for card in left_out)
        steps.add("kids", removed=removed, left_out=[card.name for card in left_out])
    steps.add("deck", cards=cards)
    steps.add(
        "market", market=[f"{WORDS.named(name)} × {copies}" for name, copies in market.items()]
    )
    steps.add("first")
    facts = {
        "players": game.players,
        "coins": rules.starting_coins,
        "starters": catalogue.starters,
        "upgrades": catalogue.prices,
        "products": cards,
        "left_out": [card.name for card in left_out],
        "market": market,
        "deck": len(fresh.deck),
    }
    return Setup(steps.steps, facts)
