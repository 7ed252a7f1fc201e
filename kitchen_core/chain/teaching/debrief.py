"""How a game went for one seat: its cash, where that came from, and the sales that got away."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.meals import Bid, Dinner, Visit
from kitchen_core.chain.teaching.telling import names_for
from kitchen_core.chain.words import WORDS, card_name, milestone_name
from kitchen_core.game import Event
from kitchen_core.house.events import by_rule, moved
from kitchen_core.teaching import Debrief, Moment

say = WORDS.under("debrief").say

SHOWN = 3
_EARNINGS = ("sold", "sold_on_the_way", "tips", "cfo", "marketing_fee")
#: The rule behind each way of losing a sale.
_RULES = {
    "no_road": "distance",
    "no_stock": "whole_order",
    "movie_stars": "movie_stars",
}


class _Round(NamedTuple):
    number: int
    events: list[Event]
    #: By seat.
    profit: list[int]


class _Loss(NamedTuple):
    """An order that a rival served."""

    round: int
    visit: Visit
    bid: Bid
    #: What the rival was paid for it.
    worth: int


def debrief(game: Game, seat: int) -> Debrief:
    names, rounds = names_for(seat), _rounds(game)
    cash = _cash(game, rounds)
    losses = list(_losses(game.state.dinners, seat))
    setbacks = [_setback(alike, rounds, seat) for alike in _grouped(losses)]
    bars = {
        say("income"): _income(game, seat),
        say("lost"): _totals((say(f"causes.{x.bid.verdict}"), x.worth) for x in losses),
        say("profit"): {
            say("earned"): _sum(game.events, seat, _EARNINGS),
            say("paid"): _sum(game.events, seat, ("salaries",)),
        }
        if _sum(game.events, seat, ("salaries",))
        else {},
    }
    lists = {
        say("swings"): _swings(rounds, cash, seat),
        say("lost_sales"): [moment.text for moment in setbacks[: 2 * SHOWN]],
        say("hungry"): _left_hungry(game),
        say("waste"): _waste(game, seat),
        say("milestones"): _milestones(game, names),
    }
    moments = [*setbacks, *_firings(game, rounds, seat)]
    return Debrief(
        _headline(game, seat),
        sorted(moments, key=lambda moment: -moment.cost),
        curves={say("cash"): dict(zip(names, cash, strict=False))},
        bars={title: values for title, values in bars.items() if values},
        lists={title: lines for title, lines in lists.items() if lines},
    )


def _headline(game: Game, seat: int) -> str:
    scores, winners = game.scores(), game.winners()
    facts = {"round": game.round, "cash": scores[seat]}
    if not game.over or not winners:
        return say("no_winner" if game.over else "going", **facts)
    if seat in winners:
        best = max(score for each, score in enumerate(scores) if each != seat)
        return say("won", best=best, **facts)
    return say("beaten", winner=names_for(seat)[winners[0]], best=scores[winners[0]], **facts)


def _sum(events: Sequence[Event], seat: int, kinds: Sequence[str]) -> int:
    return sum(e.facts["amount"] for e in events if e.seat == seat and e.kind in kinds)


def _totals(amounts: Iterator[tuple[str, int]]) -> dict[str, int]:
    totals: Counter[str] = Counter()
    for cause, amount in amounts:
        totals[cause] += amount
    return {cause: amount for cause, amount in totals.most_common() if amount}


def _rounds(game: Game) -> list[_Round]:
    begun = sum(event.kind == "round" for event in game.events)
    number = game.round - begun
    grouped: dict[int, list[Event]] = {}
    for event in game.events:
        number += event.kind == "round"
        grouped.setdefault(max(number, 1), []).append(event)
    seats = range(game.players)
    return [_Round(n, told, [_profit(told, seat) for seat in seats]) for n, told in grouped.items()]


def _profit(events: Sequence[Event], seat: int) -> int:
    by_house_rules = sum(moved(event, "cash").get(seat, 0) for event in events)
    return _sum(events, seat, _EARNINGS) - _sum(events, seat, ("salaries",)) + by_house_rules


def _cash(game: Game, rounds: Sequence[_Round]) -> list[list[int]]:
    """Each seat's cash at the start and after each round. Nobody pays more than they have."""
    return [
        list(
            accumulate(
                (each.profit[seat] for each in rounds),
                lambda cash, profit: max(0, cash + profit),
                initial=game.rules.starting_cash,
            )
        )
        for seat in range(game.players)
    ]


def _income(game: Game, seat: int) -> Mapping[str, int]:
    lines = [(x.kind, x.amount) for dinner in game.state.dinners for x in dinner.lines(seat)]
    lines.append(("marketing", _sum(game.events, seat, ("marketing_fee",))))
    named = [(WORDS.say(f"income.{kind}"), amount) for kind, amount in lines]
    return _totals(iter([*named, *by_rule(game, "cash", seat).items()]))


def _swings(rounds: Sequence[_Round], cash: Sequence[Sequence[int]], seat: int) -> list[str]:
    """The rounds that moved this seat furthest against the rival who ended richest."""
    rival = max((each for each in range(len(cash)) if each != seat), key=lambda s: cash[s][-1])

    def swing(each: _Round) -> int:
        return each.profit[seat] - each.profit[rival]

    biggest = sorted(filter(swing, rounds), key=lambda each: -abs(swing(each)))[:SHOWN]
    return [
        say(
            "gained" if swing(each) > 0 else "dropped",
            round=each.number,
            by=abs(swing(each)),
            rival=names_for(seat)[rival],
            yours=_takings(each, seat),
            theirs=_takings(each, rival),
        )
        for each in sorted(biggest, key=lambda each: each.number)
    ]


def _takings(played: _Round, seat: int) -> str:
    houses = sum(event.kind == "sold" and event.seat == seat for event in played.events)
    paid = _sum(played.events, seat, ("salaries",))
    earned = _sum(played.events, seat, _EARNINGS)
    return say("takings_less" if paid else "takings", served=houses, earned=earned, paid=paid)


def _losses(dinners: Sequence[Dinner], seat: int) -> Iterator[_Loss]:
    for dinner in dinners:
        for visit in dinner.visits:
            bid = next((bid for bid in visit.bids if bid.seat == seat), None)
            if bid and visit.winner not in (None, seat):
                assert visit.winner is not None
                yield _Loss(dinner.round, visit, bid, visit.income(visit.winner))


def _grouped(losses: Sequence[_Loss]) -> list[list[_Loss]]:
    """One house lost for one reason is one lesson. The dearest comes first."""
    groups: dict[tuple[str, str], list[_Loss]] = {}
    for loss in losses:
        groups.setdefault((loss.visit.house, loss.bid.verdict), []).append(loss)
    return sorted(groups.values(), key=lambda alike: -sum(loss.worth for loss in alike))


def _loss_text(loss: _Loss, names: Sequence[str]) -> str:
    visit = loss.visit
    best = next(bid for bid in visit.bids if bid.seat == visit.winner)
    assert best.meal
    why = say(
        f"because.{loss.bid.verdict}",
        order=Counter(visit.demand),
        meal=best.meal.items,
        yours=loss.bid.total,
        theirs=best.total,
    )
    facts = {"round": loss.round, "house": visit.house, "worth": loss.worth}
    return say("loss", rival=names[best.seat], why=why, **facts)


def _start_of(number: int, rounds: Sequence[_Round]) -> int:
    """The step at which a round's choices were all still to make."""
    events = next(each.events for each in rounds if each.number == number)
    return next((event.step for event in events if event.kind == "round"), 0)


def _setback(alike: Sequence[_Loss], rounds: Sequence[_Round], seat: int) -> Moment:
    loss, worth = max(alike, key=lambda each: each.worth), sum(each.worth for each in alike)
    meal, rule = loss.visit.meal, _RULES.get(loss.bid.verdict, "competition")
    if loss.bid.verdict == "meal" and meal and loss.bid.meal:
        by_side = meal.side and not loss.bid.meal.side
        rule = meal.side if by_side else loss.bid.meal.kind if meal.kind == "order" else meal.kind
    text = _loss_text(loss, names_for(seat))
    if len(alike) > 1:
        text += " " + say("again", times=len(alike), worth=worth)
    return Moment(_start_of(loss.round, rounds), text, rule, worth)


def _firings(game: Game, rounds: Sequence[_Round], seat: int) -> Iterator[Moment]:
    for each in rounds:
        fired = [e.facts for e in each.events if e.kind == "fired" and e.seat == seat]
        if cards := [card_name(facts["card"]) for facts in fired if facts["forced"]]:
            text = say("fired", round=each.number, cards=cards)
            cost = len(cards) * game.rules.salary
            yield Moment(_start_of(each.number, rounds), text, "payday", cost, slip=True)


def _left_hungry(game: Game) -> list[str]:
    visits = [v for dinner in game.state.dinners for v in dinner.visits if v.winner is None]
    last_order = {visit.house: visit.demand for visit in visits}
    return [
        say("unserved", house=house, times=times, order=Counter(last_order[house]))
        for house, times in Counter(visit.house for visit in visits).most_common(SHOWN)
        if times > 1
    ]


def _waste(game: Game, seat: int) -> list[str]:
    goods: Counter[str] = Counter()
    for event in game.events:
        if event.kind == "discarded" and event.seat == seat:
            goods.update(event.facts["goods"])
    return [say("threw", goods=dict(goods.most_common()))] if goods else []


def _milestones(game: Game, names: Sequence[str]) -> list[str]:
    return [
        say("held", name=names[chain.seat], milestones=map(milestone_name, chain.milestones))
        for chain in game.state.chains
        if chain.milestones
    ]
