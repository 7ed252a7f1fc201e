"""The engine's sums, put into words for the board, the quizzes and the debrief."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kitchen_core.chain.rules.cards import Employee
from kitchen_core.chain.rules.meals import Bid, Dinner, Line, Visit
from kitchen_core.chain.words import WORDS, card_name, item_name
from kitchen_core.game import seat_names, you
from kitchen_core.words import listed

say = WORDS.under("telling").say
DINNER = WORDS.under("dinner")


def names_for(seat: int) -> list[str]:
    return [you() if each == seat else name for each, name in enumerate(seat_names())]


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
    settled = [say(f"settled.{reason}", house=visit.house) for reason in _reasons(visit)]
    return " ".join([*bids, *settled])


def _reasons(visit: Visit) -> list[str]:
    """All that put the winner ahead: better-liked meals, and then what beat the runner-up."""
    return visit.preferences() + [visit.decided_by] * (visit.decided_by != "meal")


def decision_text(visit: Visit) -> str:
    """Why a house that was served ate where it did."""
    return " ".join(DINNER.say(f"decided.{reason}") for reason in _reasons(visit))


def verdict_text(dinner: Dinner, visit: Visit, bid: Bid) -> str:
    """Why a chain did or did not sell to a house, with what it was short of."""
    if bid.verdict == "meal":
        assert visit.meal and bid.meal
        edge = visit.meal.edge_over(bid.meal)
        side = visit.meal.side
        # A side dish that it would not have won with is beside the point.
        needs = {i: n for i, n in visit.meal.items.items() if (i == side) == (edge == side)}
        preference = DINNER.say(f"preferences.{edge}")
        verdict = DINNER.say("could_serve", goods=bid.meal.items, preference=preference)
    else:
        verdict = DINNER.say(f"verdicts.{bid.verdict}", waitresses=bid.waitresses)
        needs = _could_have_served(dinner, visit, bid.seat) if bid.verdict == "no_stock" else {}
    return " ".join([verdict, *_shortages(dinner, visit, bid.seat, needs)])


def _could_have_served(dinner: Dinner, visit: Visit, seat: int) -> dict[str, int]:
    """The order, and any dish in its place of which the chain had some."""
    return {
        item: count
        for meal in visit.menu
        for item, count in meal.items.items()
        if not meal.side and (meal.kind == "order" or dinner.stocked(seat, item))
    }


def _shortages(dinner: Dinner, visit: Visit, seat: int, needs: Mapping[str, int]) -> Iterator[str]:
    if never := [item_name(item, 0) for item in needs if not dinner.stocked(seat, item)]:
        yield DINNER.say("stock.none", items=never)
    for item, count in needs.items():
        had, gone = dinner.stocked(seat, item), dinner.sold_before(visit, seat, item)
        left = had - sum(gone.values())
        if gone and left < count:
            went = [DINNER.say("went", count=n, house=house) for house, n in gone.items()]
            yield DINNER.say("stock.sold", had={item: had}, went=went, left=left, needs=count)
        elif 0 < left < count:
            yield DINNER.say("stock.few", has={item: had}, needs=count)
