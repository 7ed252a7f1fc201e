"""What the lab can measure in a finished game, and the stars that one earns."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from kitchen_core.house.events import by_rule
from kitchen_core.spec import metrics_in, tallies_in
from kitchen_core.street.rules.game import Game
from kitchen_core.street.words import WORDS, cause_name

#: The star for beating each rival that gives any. `novice` is the Journeyman's other name.
_RIVAL_STARS = {
    "apprentice": None,
    "journeyman": "journeyman",
    "novice": "journeyman",
    "master": "master",
}


def stars(game: Game, seat: int, rivals: Sequence[str]) -> frozenset[str]:
    rules = game.rules
    as_printed = rules.cards is None and all(rules.knobs()[name].picks for name in rules.changes())
    if not (game.over and rivals and rivals[0] in _RIVAL_STARS):
        return frozenset()
    if not as_printed:
        # The Journey chapter's practice game is no street, so it has one star, for winning.
        return frozenset({"win"} if rules.tools and list(game.winners()) == [seat] else ())
    earned = {"target"} if game.scores()[seat] >= rules.place.target else set()
    if list(game.winners()) == [seat] and (star := _RIVAL_STARS[rivals[0]]):
        earned.add(star)
    return frozenset(earned)


def points_by_cause(game: Game, seat: int | None = None) -> dict[str, float]:
    seats = (0, 1) if seat is None else (seat,)
    points: Counter[str] = Counter(start=sum(game.score_sheet[0][each] for each in seats))
    for event in game.events:
        if event.seat in seats and event.kind == "served":
            points["points"] += event.facts["points"]
        elif event.seat in seats and event.kind == "bonus":
            points["points"] -= event.facts["points"]
            points[event.facts["cause"]] += event.facts["points"]
    named = Counter({cause_name(cause): total for cause, total in points.most_common() if total})
    named.update(by_rule(game, "points", seat))
    return dict(named)


def _count(kind: str) -> Callable[[Game], float]:
    return lambda game: sum(event.kind == kind for event in game.events)


def _by_customer(kind: str) -> Callable[[Game], Mapping[str, float]]:
    def tally(game: Game) -> Mapping[str, float]:
        counts = Counter(event.facts["name"] for event in game.events if event.kind == kind)
        return {customer.name: counts[customer.name] for customer in game.rules.customer_deck}

    return tally


def _by_size(game: Game) -> Mapping[str, float]:
    served = Counter(len(e.facts["spent"]) for e in game.events if e.kind == "served")
    sizes = sorted({len(customer.recipe) for customer in game.rules.customer_deck})
    return {WORDS.say("tallies.sizes.row", size=size): served[size] for size in sizes}


def _evening_share(game: Game) -> float:
    # A house rule may end the game before the evening.
    sheet = [*game.score_sheet, game.scores()][: game.rules.first_rush_round]
    total, by_day = sum(game.scores()), sum(sheet[-1])
    return (total - by_day) / total if total else 0.0


def _blind_share(game: Game) -> float:
    blind, open_ = _count("drew")(game), _count("took")(game)
    return blind / (blind + open_) if blind else 0.0


METRICS = metrics_in(
    WORDS,
    first_player_lead=lambda game: game.scores()[0] - game.scores()[1],
    shared_wins=lambda game: len(game.winners()) > 1,
    served=_count("served"),
    lost=_count("left"),
    reserved=_count("reserved"),
    coupons_used=_count("coupon"),
    discards=_count("discarded"),
    blind_share=_blind_share,
    evening_share=_evening_share,
)

TALLIES = tallies_in(
    WORDS,
    served=_by_customer("served"),
    lost=_by_customer("left"),
    sizes=_by_size,
    points=points_by_cause,
)
