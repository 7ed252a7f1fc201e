"""What the seats, moves and cards are called."""

from dataclasses import asdict

from kitchen_core.booth.rules import moves
from kitchen_core.booth.rules.cards import Product
from kitchen_core.booth.rules.knobs import AWNING
from kitchen_core.booth.rules.state import State
from kitchen_core.booth.words import WORDS
from kitchen_core.game import Move, wording_name, you


def seat_names() -> tuple[str, ...]:
    """The usual seat names are colours, and here colours belong to the cards."""
    return WORDS.lines("game.seat_names")


def label(state: State, seat: int, move: Move) -> str:
    key, facts = wording_name(move), asdict(move)
    match move:
        case moves.Buy(name):
            facts["price"] = state.catalogue.products[name].cost
        case moves.Upgrade(name):
            facts["price"] = state.catalogue.prices[name]
        case moves.Charge(rival) | moves.Take(rival):
            facts["rival"] = seat_names()[rival]
        case moves.Pass() if AWNING in state.booths[seat].upgrades:
            key = "PassAwning"
    raised = state.number + state.rules.freezer_bonus
    known = {"rules": state.rules, "number": state.number, "raised": raised}
    return WORDS.say(f"moves.{key}", offered=state.offered, **known, **facts)


def names_for(seat: int) -> list[str]:
    """The seats' names as this seat would say them."""
    return [you() if each == seat else name for each, name in enumerate(seat_names())]


def numbers_of(card: Product) -> str:
    return f"{card.roll_from}" if len(card.numbers) == 1 else f"{card.roll_from}–{card.roll_to}"


def effect_of(card: Product) -> str:
    """What the card does, in the few words that fit on its face."""
    text = WORDS.say(f"effects.{card.colour}_{card.effect}", amount=card.amount)
    if card.per:
        text = WORDS.say("effects.per", effect=text, counted=card.per)
    if card.needs:
        text = WORDS.say("effects.needs", effect=text, upgrade=card.needs)
    return text
