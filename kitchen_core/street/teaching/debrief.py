"""How a game went for one seat: the score by round, the swings, and what cost most."""

from collections.abc import Iterator

from kitchen_core.bots import Turn
from kitchen_core.game import YOU, Move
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
_RULE_OF: dict[type[Move], str] = {
    moves.Take: "take",
    moves.Draw: "take",
    moves.Reserve: "reserve",
    moves.Coupon: "coupon",
    moves.Serve: "serve",
    moves.Discard: "hand_limit",
    moves.EndTurn: "points",
}


def debrief(game: Game, seat: int) -> Debrief:
    sheet = game.score_sheet
    curves = {
        YOU: [scores[seat] for scores in sheet],
        say("rival"): [scores[1 - seat] for scores in sheet],
    }
    served = [e.facts for e in game.events if e.kind == "served" and e.seat == seat]
    lists = {
        say("swings"): list(_swings(game, seat)) or [say("no_swing")],
        say("serves"): [say("serve", **facts) for facts in served],
    }
    moments = [*_turn_by_turn(game, seat), *_left_over(game, seat)]
    return Debrief(
        headline=_headline(game, seat),
        moments=sorted(moments, key=lambda moment: -moment.cost),
        curves={say("curve"): curves},
        bars={say("bars"): points_by_cause(game, seat)},
        lists={title: lines for title, lines in lists.items() if lines},
    )


def _headline(game: Game, seat: int) -> str:
    mine, theirs, winners = game.scores()[seat], game.scores()[1 - seat], game.winners()
    facts = {"mine": mine, "theirs": theirs, "how": game.ending}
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


def _turn_by_turn(played: Game, seat: int) -> Iterator[Moment]:
    game = type(played)(played.rules, played.players, played.seed)
    turn_began, last_step = 0, None
    for number, (_, mover, move) in enumerate(played.history):
        view = game.view(seat)
        if mover == seat:
            if last_step != number - 1:
                turn_began = number
            last_step = number
            yield from _judged(game, seat, move)
        elif isinstance(move, moves.Serve) and not move.reserved and last_step is not None:
            guest = view.line[move.slot]
            short, points = view.short_by(guest), view.pay(guest)
            could_have = guest.arrived < game.round or seat == 0
            if short == 1 and could_have and len(guest.customer.recipe) > 2:
                facts = {"name": guest.customer.name, "points": points}
                text = say("beaten", round=game.round, **facts)
                # The cards are still in hand, so only part of the serve is lost.
                yield Moment(turn_began, text, "rivals", points / 4)
        game.play(mover, move)


def _judged(game: Game, seat: int, move: Move) -> Iterator[Moment]:
    step, worth = len(game.history), weigh(Turn(game, seat))
    if move not in worth or isinstance(move, moves.Verb):
        return
    best = max(worth, key=worth.__getitem__)
    gap = worth[best] - worth[move]
    if gap < NOTICEABLE:
        return
    facts = {"round": game.round, "chosen": game.describe(seat, move)}
    if warning := game.warning(seat, move):
        text = say("slip", warning=game.phrase(warning), **facts)
        yield Moment(step, text, warning.rule, gap, slip=True)
    else:
        text = say("better", best=game.describe(seat, best), gap=gap, **facts)
        telling = move if isinstance(move, moves.Reserve | moves.Coupon) else best
        yield Moment(step, text, _RULE_OF.get(type(telling), "verbs"), gap)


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
