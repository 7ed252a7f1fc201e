"""The engine's sums, put into words for the quizzes and the debrief."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kitchen_core.chain.rules.box import WORDS
from kitchen_core.chain.rules.dinner import Bid, Line, Visit
from kitchen_core.chain.rules.labels import card_name, goods_text, house_name, item_name
from kitchen_core.chain.rules.staff import Employee
from kitchen_core.game import SEAT_NAMES


def say(key: str, /, **facts: object) -> str:
    return WORDS.say(f"telling.{key}", **facts)


def names_for(seat: int) -> list[str]:
    return [say("you") if each == seat else name for each, name in enumerate(SEAT_NAMES)]


def card_with_number(card: Employee) -> str:
    """Its name, with the number on its face that a sum may need."""
    name = card_name(card.id)
    if card.price:
        return say("with_price", name=name, price=card.price)
    return say("with_slots", name=name, slots=card.slots) if card.slots else name


def team_text(names: Iterable[str]) -> str:
    counted = Counter(names).items()
    return ", ".join(f"{n} × {name}" if n > 1 else name for name, n in counted) or say("nobody")


def order_text(demand: Sequence[str]) -> str:
    return goods_text(Counter(demand))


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
        meal=goods_text(bid.meal.items),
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
    return " ".join([*bids, say(f"settled.{reason}", house=house_name(visit.house))])
