"""The engine's sums, put into words for the quizzes and the debrief."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kitchen_core.chain.rules.cards import Employee
from kitchen_core.chain.rules.meals import Bid, Line, Visit
from kitchen_core.chain.words import WORDS, card_name, item_name
from kitchen_core.game import SEAT_NAMES, YOU
from kitchen_core.words import listed

say = WORDS.under("telling").say


def names_for(seat: int) -> list[str]:
    return [YOU if each == seat else name for each, name in enumerate(SEAT_NAMES)]


def card_with_number(card: Employee) -> str:
    """Its name, with the number on its face that a sum may need."""
    if card.price:
        return say("with_price", card=card.id, price=card.price)
    return say("with_slots", card=card.id, slots=card.slots) if card.slots else card_name(card.id)


def team_text(names: Iterable[str]) -> str:
    copies = [say("copies", name=name, count=count) for name, count in Counter(names).items()]
    return listed(copies, "commas") or say("nobody")


def line_text(line: Line) -> str:
    """One line of an income, as a sum."""
    item = item_name(line.item, line.count) if line.item else ""
    facts = {"count": line.count, "each": line.each, "amount": line.amount, "item": item}
    return say(f"lines.{line.kind}", **facts)


def bid_text(bid: Bid, name: str) -> str:
    if bid.route is None or bid.meal is None:
        return say(f"bids.{bid.verdict}", name=name)
    return say(
        "bids.nearer" if bid.cut else "bids.plain",
        name=name,
        meal=bid.meal.items,
        price=bid.price,
        distance=bid.route.distance,
        cut=bid.cut,
        total=bid.total,
    )


def visit_text(visit: Visit, names: Sequence[str]) -> str:
    """How each chain stood with a house, and what settled it."""
    bids = [bid_text(bid, names[bid.seat]) for bid in visit.bids]
    reason = visit.decided_by
    if reason == "meal":
        assert visit.meal
        rivals = [bid.meal for bid in visit.bids if bid.meal and bid.verdict == "meal"]
        by_side = visit.meal.side and not any(meal.side for meal in rivals)
        reason = visit.meal.side if by_side else visit.meal.kind
    return " ".join([*bids, say(f"settled.{reason}", house=visit.house)])
