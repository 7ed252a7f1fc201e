"""What the lab can measure in a finished game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.meals import Line, Visit
from kitchen_core.chain.words import WORDS, card_name, item_name, milestone_name
from kitchen_core.spec import metrics_in, tallies_in


def _visits(game: Game) -> list[Visit]:
    return [visit for dinner in game.state.dinners for visit in dinner.visits]


def _lines(game: Game) -> Iterator[Line]:
    return (
        x for dinner in game.state.dinners for s in range(game.players) for x in dinner.lines(s)
    )


def _sales(game: Game) -> list[Line]:
    return [line for line in _lines(game) if line.kind == "sale"]


def _total(game: Game, kind: str, fact: str) -> float:
    return float(sum(event.facts[fact] for event in game.events if event.kind == kind))


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def _average_price(game: Game) -> float:
    sales = _sales(game)
    return _share(sum(line.amount for line in sales), sum(line.count for line in sales))


def _share_of_visits(game: Game, *left_out: str) -> float:
    visits = _visits(game)
    return _share(sum(visit.decided_by not in left_out for visit in visits), len(visits))


def _first_sale(game: Game) -> float:
    sold = (d.round for d in game.state.dinners if any(visit.lines for visit in d.visits))
    return next(sold, game.round)


def _added(pairs: Iterable[tuple[str, float]], keys: Iterable[str] = ()) -> Mapping[str, float]:
    totals = dict.fromkeys(keys, 0.0)
    for key, amount in pairs:
        totals[key] = totals.get(key, 0) + amount
    return totals


def _employees(game: Game) -> Mapping[str, float]:
    gained = [e for e in game.events if e.kind in ("hired", "trained", "gift")]
    cards = (event.facts.get("into", event.facts["card"]) for event in gained)
    return _added(((card_name(card), 1) for card in cards), map(card_name, game.state.box.cards))


def _milestones(game: Game) -> Mapping[str, float]:
    held = Counter(name for chain in game.state.chains for name in chain.milestones)
    return {milestone_name(name): held[name] for name in game.state.box.milestones}


def _income(game: Game) -> Mapping[str, float]:
    fees = [("marketing", e.facts["amount"]) for e in game.events if e.kind == "marketing_fee"]
    pairs = [*((line.kind, line.amount) for line in _lines(game)), *fees]
    return _added((WORDS.say(f"income.{kind}"), amount) for kind, amount in pairs)


METRICS = metrics_in(
    WORDS,
    items_sold=lambda game: sum(x.count for x in _sales(game)),
    average_price=_average_price,
    first_sale=_first_sale,
    served=lambda game: _share_of_visits(game, "nobody"),
    contested=lambda game: _share_of_visits(game, "nobody", "only"),
    waste=lambda game: sum(
        sum(e.facts["goods"].values()) for e in game.events if e.kind == "discarded"
    ),
    salaries=lambda game: _total(game, "salaries", "amount"),
    company_size=lambda game: sum(len(chain.cards) for chain in game.state.chains) / game.players,
    leader_share=lambda game: _share(max(game.scores()), sum(game.scores())),
)

TALLIES = tallies_in(
    WORDS,
    employees=_employees,
    milestones=_milestones,
    income=_income,
    items=lambda game: _added(
        ((item_name(line.item), line.count) for line in _sales(game)),
        map(item_name, game.state.box.goods),
    ),
    decided_by=lambda game: _added(
        (WORDS.say(f"decided_by.{v.decided_by}"), 1) for v in _visits(game)
    ),
)
