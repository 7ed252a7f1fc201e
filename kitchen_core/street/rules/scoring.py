"""What a serve pays, which card comes back from it, and who wins a tie."""

from collections.abc import Sequence

from kitchen_core.street.rules.cards import SPICE, Cards, plus, short_by
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.perks import Sale
from kitchen_core.street.rules.pieces import Guest

Bill = list[tuple[str, int]]


def bill(rules: Rules, seat: int, guest: Guest, round: int, last_served_in: int = -1) -> Bill:
    """What serving `guest` in that round pays, cause by cause."""
    customer, evening = guest.customer, rules.is_evening(round)
    items = [("points", rules.points_of(customer))]
    if rules.place.sweet and "dessert" in customer.recipe:
        items.append(("dessert", rules.dessert_bonus))
    if customer.kind == "tipper" and guest.arrived == round:
        items.append(("tipper", rules.tip))
    if evening:
        items.append(("rush", rules.rush_bonus))
    if perks := rules.perks[seat]:
        fresh, leaving = guest.arrived == round, guest.patience == 1
        sale = Sale(customer.recipe, round, evening, fresh, leaving, last_served_in == round - 1)
        items += [(perk.id, perk.points) for perk in perks if perk.when and perk.when(sale)]
    return items


def leftover(rules: Rules, hand: Cards, spent: Cards, guests: Sequence[Guest]) -> str | None:
    """The spent card that brings `hand` closest to a customer; on a tie, to the richer one."""
    choices = []
    for guest in guests:
        recipe, points = guest.customer.recipe, rules.points_of(guest.customer)
        for place, card in enumerate(spent):
            if card != SPICE:
                choices.append((short_by(plus(hand, card), recipe), -points, place))
    return spent[min(choices)[-1]] if choices else None


def tie_break(score: int, cards: int, served: int) -> tuple[int, int, int]:
    """Higher is better: points, then fewer cards in hand, then more customers served."""
    return score, -cards, served
