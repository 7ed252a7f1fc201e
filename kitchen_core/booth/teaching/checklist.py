"""Laying the table, read off a game that the engine has just set up."""

from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.rules.labels import WORDS, money, upgrade_title
from kitchen_core.teaching import Setup, SetupStep


def setup(game: Game) -> Setup:
    rules, catalogue = game.rules, game.catalogue
    fresh = Game(rules, game.players, game.seed)
    left_out = [card for card in catalogue.printed if card.name not in catalogue.products]
    market = {name: fresh.market[name] for name in catalogue.products if name in fresh.market}
    cards = len(fresh.deck) + sum(market.values())
    said = {
        "rules": rules,
        "coins": money(rules.starting_coins),
        "starters": ", ".join(catalogue.starters) or WORDS.say("money.none"),
        "upgrades": ", ".join(map(upgrade_title, UPGRADES)),
        "left_out": ", ".join(card.name for card in left_out),
        "removed": sum(card.copies for card in left_out),
        "cards": cards,
        "market": ", ".join(f"{name} × {copies}" for name, copies in market.items()),
    }
    ids = ["bank", "coins", "starters", "upgrades", *["kids"] * bool(left_out), "deck", "market"]
    steps = [
        SetupStep(
            step, *(WORDS.say(f"setup.{step}.{part}", **said) for part in ("title", "text", "note"))
        )
        for step in [*ids, "first"]
    ]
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
    return Setup(steps, facts)
