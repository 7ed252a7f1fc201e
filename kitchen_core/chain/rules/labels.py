"""What the decisions, moves and cards are called."""

from dataclasses import asdict

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.cards import Employee, Reserve
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.moves import Done, PickReserve, Place, StopAtPayday, Train
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.words import WORDS
from kitchen_core.game import Move, wording_name


def prompt(game: Play) -> str:
    """The decision in hand, as a sentence."""
    decision = game.decision
    if decision is None:
        return ""
    return WORDS.say(f"asks.{decision.kind}.prompt", **decision.facts(game, None))


def label(game: Play, seat: int, move: Move) -> str:
    decision, key = game.decision, wording_name(move)
    assert decision
    match move:
        case PickReserve(choice):
            return reserve_text(game.state.box.reserves[choice - 1])
        case Train(at_work=True):
            key = "TrainAtWork"
        case StopAtPayday():
            return WORDS.say("asks.any.StopAtPayday")
    kind = decision.kind if WORDS.get(f"asks.{decision.kind}.{key}") else "any"
    facts = asdict(move) | decision.facts(game, None if isinstance(move, Done) else move)
    if isinstance(move, Place) and isinstance(decision, Placing):
        facts["where"] = decision.in_words(game.state.town, move)
    return WORDS.say(f"asks.{kind}.{key}", **facts)


def reserve_text(card: Reserve) -> str:
    return WORDS.say("reserves.slots" if card.price is None else "reserves.price", **card._asdict())


def card_text(card: Employee, rules: Rules) -> str:
    """What a card does at work."""
    return WORDS.say(f"cards.{card.id}.does", card=card, change=abs(card.price), rules=rules)


def milestone_text(milestone: str, rules: Rules) -> tuple[str, str]:
    """How it is earned, and what it gives."""
    earn = WORDS.say(f"milestones.{milestone}.earn", rules=rules)
    return earn, WORDS.say(f"milestones.{milestone}.gives", rules=rules)
