"""The employees, milestones and reserve cards, for the rule finder."""

from collections.abc import Iterator, Sequence

from kitchen_core.chain.rules.cards import EMPLOYEES, ONE_X, Employee
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.labels import card_text, milestone_text, reserve_text
from kitchen_core.chain.rules.modules import MODULES
from kitchen_core.chain.rules.modules.base_milestones import BaseMilestones
from kitchen_core.chain.rules.modules.reserve_prices import ReservePrices
from kitchen_core.chain.rules.setup import LAYOUTS, box_for
from kitchen_core.chain.words import WORDS, card_name, milestone_name
from kitchen_core.teaching.lookups import Card, Lookups, Way

say = WORDS.under("lookups").say

#: The rule that explains the work of each row of the career map.
_RULE_OF_FAMILY = {
    "management": "chart",
    "office": "income",
    "pricing": "price",
    "drinks": "drinks",
    "marketing": "campaign",
    "kitchen": "cook",
}


def cards(rules: Rules) -> Iterator[Card]:
    yield from _employees(rules)
    for module in BaseMilestones(), *MODULES:
        for milestone in module.milestones(rules):
            earn, gives = milestone_text(milestone.id, rules)
            text = say("milestone", earn=earn, gives=gives)
            yield Card(milestone_name(milestone.id), "milestone", text, (milestone.rule,))
    usual = box_for(rules.but(modules=()), min(LAYOUTS)).reserves
    for number, card in enumerate(usual, 1):
        text = say("reserve", text=reserve_text(card))
        yield Card(say("reserve_name", number=number), "reserve", text, ("bank",))
    for card in ReservePrices().reserves(rules, usual):
        text = say("reserve", text=reserve_text(card))
        yield Card(say("price_name", price=card.price), "reserve", text, (ReservePrices.name,))


def _employees(rules: Rules) -> Iterator[Card]:
    text = say("ceo", does=WORDS.say("cards.ceo.does"), rules=rules)
    yield Card(card_name("ceo"), "employee", text, ("chart", "hire"))
    added = {card: module.name for module in MODULES for card in module.employees(max(LAYOUTS))}
    everyone = [*EMPLOYEES, *added]
    rulebook = WORDS.rulebook(rules)
    for card in everyone:
        into = [each for each in everyone if card.id in each.trained_from]
        base = [each for each in into if each not in added or added[each] == added.get(card)]
        text = " ".join([card_text(card, rules), *_career(card, base, rules)])
        details = [say("one_x") if card.count == ONE_X else say("pile", count=card.count)]
        if others := [card_name(each.id) for each in into if each not in base]:
            details.append(say("with_modules", cards=others))
        explained = [rule.id for rule in rulebook if rule.chapter == added.get(card)]
        related = tuple(explained or [_rule_of(card)])
        yield Card(card_name(card.id), "employee", text, related, details=tuple(details))


def _career(card: Employee, into: Sequence[Employee], rules: Rules) -> Iterator[str]:
    sources = [card_name(each) for each in card.trained_from]
    yield say("hired") if card.entry else say("trained", cards=sources)
    yield say("salaried", rules=rules) if card.salaried else say("unpaid")
    if into:
        yield say("trains_into", cards=[card_name(each.id) for each in into])


def _rule_of(card: Employee) -> str:
    jobs = {"hire": card.hires, "train": card.trains, "houses": card.builds}
    jobs["restaurants"] = card.opens
    return next(filter(jobs.get, jobs), None) or _RULE_OF_FAMILY[card.family]


LOOKUPS = Lookups(
    cards,
    lambda: (
        Way(say("intro"), {"intro": True}, WORDS.lines("lookups.intro_said")),
        Way(say("full"), {"intro": False}),
    ),
)
