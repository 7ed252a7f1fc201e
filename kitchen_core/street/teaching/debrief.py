"""How a game went for one seat: the score by round, the swings, and its slips."""

from collections.abc import Iterator
from math import inf

from kitchen_core.bots import Turn
from kitchen_core.game import you
from kitchen_core.house.events import moved
from kitchen_core.street.bots.expert import weigh
from kitchen_core.street.bots.outlook import COUPON
from kitchen_core.street.rules import moves
from kitchen_core.street.rules.game import Game
from kitchen_core.street.teaching.measures import points_by_cause
from kitchen_core.street.words import WORDS
from kitchen_core.teaching import Debrief, Moment

say = WORDS.under("debrief").say

#: Master+ only estimates, so smaller gaps than this many points are not worth a mention.
NOTICEABLE = 1.5


def debrief(game: Game, seat: int) -> Debrief:
    sheet = game.score_sheet
    curves = {
        you() if each == seat else say("rival"): [scores[each] for scores in sheet]
        for each in range(game.players)
    }
    served = [e.facts for e in game.events if e.kind == "served" and e.seat == seat]
    lists = {
        say("swings"): list(_swings(game, seat)) or [say("no_swing")],
        say("serves"): [say("serve", **facts) for facts in served],
    }
    moments = [*_slips(game, seat), *_left_over(game, seat)]
    return Debrief(
        headline=_headline(game, seat),
        moments=sorted(moments, key=lambda moment: -moment.cost),
        curves={say("curve"): curves},
        bars={say("bars"): points_by_cause(game, seat)},
        lists={title: lines for title, lines in lists.items() if lines},
    )


def _headline(game: Game, seat: int) -> str:
    mine, theirs, winners = game.scores()[seat], game.scores()[1 - seat], game.winners()
    facts = {"mine": mine, "theirs": theirs, "how": game._worded_ending}
    if len(winners) != 1:
        return say("shared" if winners else "unfinished", **facts)
    if mine == theirs:
        return say("won_tie" if seat in winners else "lost_tie", **facts)
    return say("won" if seat in winners else "lost", **facts)


def _swings(game: Game, seat: int) -> Iterator[str]:
    scores, leader = list(game.score_sheet[0]), None
    for event in game.events:
        for whose, points in moved(event, "points").items():
            scores[whose] += points
        if event.kind == "served" and event.seat is not None:
            scores[event.seat] += event.facts["points"]
            if scores[event.seat] > scores[1 - event.seat] and leader != event.seat:
                leader = event.seat
                facts = {"mine": scores[seat], "theirs": scores[1 - seat], **event.facts}
                yield say("swing_to_you" if leader == seat else "swing_to_rival", **facts)


def _slips(played: Game, seat: int) -> Iterator[Moment]:
    """The moves that the coach would have warned of, where another was plainly better."""
    game = type(played)(played.rules, played.players, played.seed)
    for step, (_, mover, move) in enumerate(played.history):
        if mover == seat and (warning := game.warning(seat, move)):
            worth = weigh(Turn(game, seat))
            gap = max(worth.values()) - worth.get(move, inf)
            if gap >= NOTICEABLE and not isinstance(move, moves.Verb):
                facts = {"round": game.round, "chosen": game.describe(seat, move)}
                text = say("slip", warning=game.phrase(warning), **facts)
                yield Moment(step, text, warning.rule, gap, slip=True)
        game.play(mover, move)


def _left_over(game: Game, seat: int) -> Iterator[Moment]:
    if not game.over:
        return
    stall = game.stalls[seat]
    mine = [event for event in game.events if event.seat == seat]
    for guest in stall.reserved:
        name = guest.customer.name
        steps = [e.step for e in mine if e.kind == "reserved" and e.facts["name"] == name]
        round_ = 1 + sum(
            step.seat == 1 and isinstance(step.move, moves.EndTurn)
            for step in game.history[: steps[-1]]
        )
        text = say("stranded", round=round_, name=name)
        yield Moment(steps[-1] - 1, text, "reserve", COUPON * game.rules.takes_per_turn, slip=True)
    if stall.coupons:
        last_end = max(number for number, step in enumerate(game.history) if step.seat == seat)
        text = say("coupons", count=stall.coupons)
        yield Moment(last_end, text, "coupon", COUPON * stall.coupons, slip=True)
