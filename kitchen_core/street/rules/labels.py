"""What the moves, streets, tools and traits are called."""

from kitchen_core.game import Move, wording_name
from kitchen_core.street.rules import moves
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.perks import PERKS
from kitchen_core.street.rules.state import State
from kitchen_core.street.words import WORDS, perk_name


def label(state: State, seat: int, move: Move) -> str:
    key = wording_name(move)
    facts: dict[str, object] = {}
    match move:
        case moves.Take(slot) | moves.Coupon(slot):
            facts = {"card": state.counter[slot]}
        case moves.Reserve(slot) | moves.HurryUp(slot):
            facts = {"name": state.line[slot].customer.name}
        case moves.Discard(card) | moves.PantryKey(card):
            facts = {"card": card}
        case moves.Serve(keep=keep):
            view = state.view(seat)
            guest = view.guest_of(move)
            facts = {"name": guest.customer.name, "points": view.pay(guest), "cards": keep}
            key = "ServeKeeping" if keep else key
    return WORDS.say(f"moves.{key}", **facts)


def street_name(rules: Rules) -> str:
    return WORDS.say(f"streets.{rules.place.id}")


def perk_text(perk_id: str) -> str:
    return WORDS.say(f"perks.{perk_id}.text", perk=PERKS[perk_id])


def about_perks(*perk_ids: str) -> str:
    """A sentence for each: its name, and what it does."""
    return " ".join(
        WORDS.say("perk.about", name=perk_name(each), text=perk_text(each)) for each in perk_ids
    )
