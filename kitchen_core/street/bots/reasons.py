"""A bot's reason for a move, in numbers that the player can check on the board."""

from collections.abc import Mapping

from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.street.rules import moves
from kitchen_core.street.rules.cards import SPICE, plus, short_by
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View
from kitchen_core.street.words import WORDS

say = WORDS.under("reasons").say

#: The worth of a move that is legal but not yet worth weighing.
NOT_NOW = float("-inf")


def reason(view: View, move: Move, target: Guest | None) -> str:
    match move:
        case moves.Take(slot) | moves.Coupon(slot):
            return _for_card(view, view.counter[slot])
        case moves.PantryKey(card):
            return _for_card(view, card)
        case moves.SpicePouch():
            return _for_card(view, SPICE)
        case moves.Draw():
            return _for_draw(view, target)
        case moves.Reserve(slot):
            guest = view.line[slot]
            return say("reserve", **_about(view, guest), short=view.short_by(guest))
        case moves.HurryUp(slot):
            return say("hurry", **_about(view, view.line[slot]))
        case moves.DoubleServe():
            return say("double", points=max(map(view.pay, _ready(view))))
        case moves.Serve():
            guest = view.guest_of(move)
            size = len(guest.customer.recipe)
            facts = {"bill": view.bill(guest), "size": size, "rate": view.pay(guest) / size}
            return say("serve", **_about(view, guest), **facts)
        case moves.Discard(card):
            facts = {"limit": view.stall.hand_limit, "copies": view.hand.count(card)}
            return say("discard", card=card, **facts)
    if view.turn.serves_left and not view.turn.discarded and (ready := _ready(view)):
        guest = max(ready, key=view.pay)
        return say("wait", **_about(view, guest), size=len(guest.customer.recipe))
    if target and view.turns_left(target) and view.short_by(target):
        return say("next", **_about(view, target), cards=view.lacks(target))
    return say("done", turns=view.turns_left())


def compared(turn: Turn[View], move: Move, worth: Mapping[Move, float]) -> str:
    """How far ahead of the next-best different move Master+ puts this one."""
    chosen = turn.describe(move)
    others = {turn.describe(each): value for each, value in worth.items()}
    others = {name: v for name, v in others.items() if name != chosen and v > NOT_NOW}
    if move not in worth or not others:
        return ""
    runner_up = max(others, key=others.__getitem__)
    gap = worth[move] - others[runner_up]
    return say("ahead" if gap >= 0.25 else "close", gap=gap, other=runner_up)


def _ready(view: View) -> list[Guest]:
    return [guest for guest in view.guests if not view.short_by(guest)]


def _about(view: View, guest: Guest) -> dict[str, object]:
    return {"name": guest.customer.name, "points": view.pay(guest)}


def _for_card(view: View, card: str) -> str:
    hand = plus(view.hand, card)
    short = {guest.ticket: short_by(hand, guest.customer.recipe) for guest in view.guests}
    helped = [
        guest
        for guest in view.guests
        if short[guest.ticket] < view.short_by(guest)
        and short[guest.ticket] <= view.turns_left(guest) * view.rules.takes_per_turn + 1
    ]
    if not helped:
        return say("variety", card=card, kinds=len({*hand}))
    guest = max(helped, key=lambda each: view.pay(each) / (short[each.ticket] + 1))
    facts = {"card": card, "short": short[guest.ticket], **_about(view, guest)}
    return say("closer" if short[guest.ticket] else "completes", **facts)


def _for_draw(view: View, target: Guest | None) -> str:
    odds = view.odds()
    if target and view.short_by(target):
        lacking = tuple(dict.fromkeys(view.lacks(target)))
        chance = sum(odds.get(card, 0.0) for card in (*lacking, SPICE))
        said = say("draw_for", **_about(view, target), cards=lacking, chance=chance)
        on_show = [card for card in lacking if card in view.counter]
        if on_show and view.coupon_at_hand:
            return " ".join([said, say("then_coupon", card=on_show[0])])
        return said
    chance = sum(p for card, p in odds.items() if card not in view.hand)
    return say("draw", chance=chance)
