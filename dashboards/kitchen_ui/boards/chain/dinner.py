"""Dinnertime, explained: the engine's account of it, house by house."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kitchen_core.chain import Dinner
from kitchen_core.chain.rules.meals import Bid, Line, Visit
from kitchen_core.chain.rules.roads import Route
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.teaching import telling
from kitchen_core.chain.words import WORDS, item_name
from kitchen_core.words import capital
from kitchen_ui.boards.chain.art import badge, icon, pill, say
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import EDGE, GOOD, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene


def visit_to(dinner: Dinner, house: str) -> Visit | None:
    return next((visit for visit in dinner.visits if visit.house == house), None)


def routes(dinner: Dinner, house: str) -> list[tuple[int, Route]]:
    """Each chain's way to this house; with none picked, the way of every sale."""
    if visit := visit_to(dinner, house):
        ways = [(b.seat, visit.route if b.seat == visit.winner else b.route) for b in visit.bids]
        return [(seat, route) for seat, route in ways if route]
    return [(v.winner, v.route) for v in dinner.visits if v.winner is not None and v.route]


def orders(dinner: Dinner) -> dict[str, Sequence[str]]:
    return {visit.house: visit.demand for visit in dinner.visits}


def point_out(town_map: TownMap, dinner: Dinner, house: str) -> None:
    if house in town_map.state.town.houses:
        town_map.ring(town_map.state.town.houses[house])
    visit = visit_to(dinner, house)
    for stop in visit.stops if visit else ():
        x, y = town_map.middle(stop.square)
        town_map.scene.disc(x, y, 14, fill=WHITE, stroke=SEATS[stop.seat], width=3)
        town_map.scene.icon(icon(stop.item), x, y, 20)


def deliveries(town_map: TownMap, dinner: Dinner) -> None:
    """Each meal travels its route once."""
    for index, visit in enumerate(each for each in dinner.visits if each.route):
        assert visit.route and visit.meal
        first, *via, last = map(town_map.middle, visit.route.squares)
        key = f"meal {dinner.round} {visit.house}"
        with town_map.scene.piece(
            key, *last, start=first, via=via, delay=index * 0.3, seconds=1.1, fleeting=True
        ):
            town_map.scene.icon(icon(next(iter(visit.meal.items))), *last, 30)


def _sum(state: State, bid: Bid) -> str:
    if bid.route is None:
        return ""
    weight = state.rules.distance_cost
    return say(
        "sum_nearer" if bid.cut else "sum",
        price=bid.price,
        distance=bid.route.distance,
        weight=weight,
        cut=bid.cut * weight,
        total=bid.total,
    )


def in_short(state: State, visit: Visit, names: Sequence[str]) -> str:
    """One house's dinner in a sentence or two."""
    order = {"house": visit.house, "goods": Counter(visit.demand)}
    best = next((bid for bid in visit.bids if bid.seat == visit.winner), None)
    if best is None:
        return say("in_short_hungry", **order)
    facts = {"name": names[best.seat], "amount": visit.income(best.seat), "sum": _sum(state, best)}
    why = [*_meal_notes(visit), telling.decision_text(visit), *_on_the_way(visit)]
    why += [
        WORDS.say("dinner.sold_coffee", name=names[seat], amount=visit.income(seat))
        for seat in dict.fromkeys(stop.seat for stop in visit.stops if stop.seat != best.seat)
    ]
    return say("in_short", why=" ".join(why), **order, **facts)


def _meal_notes(visit: Visit) -> list[str]:
    """What it ate, if that was not just its order, and why unless the decision says so."""
    meal = visit.meal
    if meal is None or meal.items == Counter(visit.demand):
        return []
    kinds = [kind for kind in (meal.kind, meal.side) if kind and kind not in visit.preferences()]
    notes = filter(None, (WORDS.say(f"dinner.meals.{kind}") for kind in kinds))
    return [say("instead", goods=meal.items), *notes]


def _on_the_way(visit: Visit) -> list[str]:
    bought = Counter(stop.item for stop in visit.stops)
    return [say("on_the_way", goods=bought)] if bought else []


def _line(line: Line) -> str:
    what = (
        capital(item_name(line.item)) if line.kind == "sale" else WORDS.say(f"income.{line.kind}")
    )
    return say("line", what=what, count=line.count, each=line.each, amount=line.amount)


def _itemised(lines: Iterable[Line]) -> list[str]:
    """One house's lines, with those that differ only in their item joined."""
    joined: Counter[Line] = Counter()
    for line in lines:
        joined[line._replace(count=0, item=line.item * (line.kind == "sale"))] += line.count
    return [_line(line._replace(count=count)) for line, count in joined.items()]


def _account(
    scene: Scene, seat: int, title: str, lines: Sequence[str], x: float, y: float, w: float
) -> float:
    badge(scene, seat, x + 11, y + 10)
    scene.text(x + 27, y + 10, title, 14, bold=True)
    return scene.text(x + 27, y + 28, " · ".join(lines), 12, width=w - 30, lines=5) - 3


def _totals(
    scene: Scene, dinner: Dinner, names: Sequence[str], x: float, y: float, w: float
) -> float:
    if not dinner.visits:
        y = scene.text(x, y + 10, say("none_hungry"), 13, width=w, lines=2)
    for seat, income in enumerate(dinner.income):
        sums: Counter[str] = Counter()
        for line in dinner.lines(seat):
            sums[line.kind] += line.amount
        lines = [say("line_once", what=WORDS.say(f"income.{k}"), amount=n) for k, n in sums.items()]
        title = say("earned", name=names[seat], amount=income)
        y = _account(scene, seat, title, lines or [say("nothing_earned")], x, y, w) + 6
    # A long list would not fit, and the buttons above already say who sold where.
    for visit in dinner.visits if len(dinner.visits) + 2 * len(dinner.income) <= 16 else ():
        scene.line([(x, y), (x + w, y)], stroke=EDGE, width=1)
        wants = say("wants", house=visit.house, goods=Counter(visit.demand))
        outcome = say("unserved")
        if visit.winner is not None:
            outcome = say("earned", name=names[visit.winner], amount=visit.income(visit.winner))
        scene.text(x + 4, y + 12, wants, 12.5, width=w - 130)
        colour = SOFT_INK if visit.winner is None else INK
        scene.text(x + w - 4, y + 12, outcome, 12.5, colour, bold=colour == INK, align="right")
        y += 24
    return y


def _house(
    scene: Scene,
    state: State,
    dinner: Dinner,
    visit: Visit,
    names: Sequence[str],
    x: float,
    y: float,
    w: float,
) -> float:
    title = say("wants", house=visit.house, goods=Counter(visit.demand))
    y = scene.text(x, y + 8, title, 14, bold=True, width=w, lines=2) - 5
    for bid in visit.bids:
        won = bid.seat == visit.winner
        why = telling.verdict_text(dinner, visit, bid)
        if not state.town.restaurants_of(bid.seat):
            why = WORDS.say("dinner.verdicts.no_restaurant")
        rows = len(lettering.wrapped(why, w - 38, 12, won))
        tall = 24 + 14.4 * rows
        scene.box(
            x,
            y,
            w,
            tall,
            8,
            fill="#e4f3e8" if won else WHITE,
            stroke=GOOD if won else EDGE,
            width=1 + won,
        )
        badge(scene, bid.seat, x + 16, y + 19)
        scene.text(x + 32, y + 12, names[bid.seat], 12.5, bold=True, width=70)
        scene.text(x + w - 8, y + 12, _sum(state, bid), 12.5, bold=won, align="right")
        scene.text(
            x + 32, y + 28, why, 12, GOOD if won else SOFT_INK, bold=won, width=w - 38, lines=rows
        )
        y += tall + 3
    if visit.meal is None:
        return scene.text(x, y + 12, say("hungry"), 13, width=w, lines=2)
    decision = [telling.decision_text(visit)] if visit.preferences() else []
    if notes := [*_meal_notes(visit), *decision, *_on_the_way(visit)]:
        y = scene.text(x, y + 10, " ".join(notes), 12, width=w, lines=8) - 8
    for seat in dict.fromkeys(line.seat for line in visit.lines):
        lines = _itemised(line for line in visit.lines if line.seat == seat)
        y = _account(
            scene,
            seat,
            say("earned", name=names[seat], amount=visit.income(seat)),
            lines,
            x,
            y + 5,
            w,
        )
    return y


def explain(
    scene: Scene,
    state: State,
    dinner: Dinner,
    house: str,
    names: Sequence[str],
    x: float,
    y: float,
    w: float,
) -> float:
    """A button for each house in the order of eating, and one house's sums or else the totals."""
    visit = visit_to(dinner, house)
    # A phone's scene is drawn a little smaller than its units, and a finger needs 44 px.
    tall = 46 if scene.width < 500 else 32
    pill(scene, x, y, 56, tall, say("totals"), visit is None)
    scene.spot(x, y, 56, tall, say("totals"), ("house", ""))
    left = x + 60
    for each in dinner.visits:
        wide = 40 + 7 * len(each.house)
        if left + wide > x + w:
            left, y = x, y + tall + 4
        on, level = each is visit, y + tall / 2
        scene.box(left, y, wide, tall, 8, fill=INK if on else WHITE, stroke=EDGE, width=1)
        scene.text(left + 8, level, each.house, 13, WHITE if on else INK, bold=True)
        if each.winner is None:
            scene.text(left + wide - 15, level, "–", 13, WHITE if on else INK, align="center")
        else:
            badge(scene, each.winner, left + wide - 15, level, 9)
        scene.spot(left, y, wide, tall, in_short(state, each, names), ("house", each.house))
        left += wide + 4
    if visit:
        return _house(scene, state, dinner, visit, names, x, y + tall + 10, w)
    return _totals(scene, dinner, names, x, y + tall + 10, w)
