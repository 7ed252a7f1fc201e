"""Laying the table, step by step."""

from collections import Counter

from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.labels import about_perks, street_name
from kitchen_core.street.words import WORDS
from kitchen_core.teaching import Checklist, Setup


def checklist(game: Game) -> Setup:
    rules = game.rules
    kinds = Counter(customer.kind for customer in rules.customer_deck)
    specials = [
        WORDS.say("setup.customers.special", count=count, kind=kind)
        for kind, count in kinds.items()
        if kind != "ordinary"
    ]
    steps = Checklist(WORDS, rules=rules)
    size = len(rules.ingredient_deck)
    steps.add("ingredients", "with_spice" if rules.spice_cards else "text", size=size)
    steps.add(
        "customers",
        "with_specials" if specials else "text",
        "note" if rules.cards is None else "",
        count=kinds.total(),
        specials=specials,
    )
    steps.add("hands")
    steps.add("counter")
    steps.add("line", "text", "note" if kinds["hurry"] else "")
    steps.add("coupons")
    if rules.tools:
        steps.add("tools", perks=about_perks(*rules.tools))
    if rules.traits:
        steps.add("traits", perks=about_perks(*rules.traits))
    note = "note" if rules.second_player_bonus else ""
    steps.add("rounds", "with_evening" if rules.rush_rounds else "text", note)
    facts = {
        "players": game.players,
        "street": street_name(rules),
        "rounds": rules.last_round,
        "takes": rules.takes_per_turn,
        "ingredients": dict(Counter(rules.ingredient_deck)),
        "customers": dict(kinds),
        "hand": rules.starting_hand,
        "hand_limit": rules.max_hand,
        "counter": rules.counter_cards,
        "line": rules.line_length,
        "patience": rules.wait,
        "coupons": rules.coupons,
        "target": rules.place.target,
        "tools": list(rules.tools),
        "traits": list(rules.traits),
    }
    return Setup(steps.steps, facts)
