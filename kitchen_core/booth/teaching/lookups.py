"""The Products and the Upgrades, for the rule finder."""

from collections.abc import Iterator

from kitchen_core.booth.rules.cards import DICE, SWAP, Product, products
from kitchen_core.booth.rules.catalogue import catalogue_of
from kitchen_core.booth.rules.knobs import Rules
from kitchen_core.booth.rules.labels import effect_of, numbers_of
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.teaching.lookups import Card, Lookups, Way

say = WORDS.under("lookups").say

_RULE_OF_EFFECT = {DICE: "ice_cubes", SWAP: "swap"}


def cards(rules: Rules) -> Iterator[Card]:
    catalogue = catalogue_of(rules)
    yield from map(_product, catalogue.printed)
    for name, price in catalogue.prices.items():
        rule = WORDS.rule(name, rules)
        text = say("upgrade", price=price, text=rule.text)
        yield Card(upgrade_title(name), "upgrade", text, (name, "upgrades"), own=rule.own)
    free = WORDS.rule("extra_income", rules)
    text = say("free_upgrade", text=free.text)
    yield Card(upgrade_title(free.id), "upgrade", text, (free.id, "upgrades"), own=free.own)


def _product(card: Product) -> Card:
    when = WORDS.say(f"lookups.when.{card.colour}")
    text = say("product", card=card, numbers=numbers_of(card), when=when, effect=effect_of(card))
    details = [say("copies", count=card.copies)]
    if card.type:
        details.append(say("type", card=card))
    if card.starter:
        details.append(say("starter"))
    if card.grown_up:
        details.append(say("grown_up"))
    explained = card.colour, _RULE_OF_EFFECT.get(card.effect), card.per and "combos", card.needs
    related = tuple(rule for rule in explained if rule)
    return Card(card.name, "product", text, related, "buy", card in products(), tuple(details))


LOOKUPS = Lookups(cards, lambda: [Way(WORDS.rule("kids", Rules()).title, {"kids": True})])
