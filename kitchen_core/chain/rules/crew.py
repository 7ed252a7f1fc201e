"""Who is at work, and who has yet to act this round."""

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.state import Chain, State


def crew(state: State, chain: Chain) -> list[str]:
    """The cards at work, each as often as it acts."""
    cards = chain.at_work
    for module in hooked(state.box, "crew"):
        cards = module.crew(state, chain, cards)
    return cards


def idle(state: State, chain: Chain) -> list[str]:
    """The different cards at work that can still act this round."""
    cards = crew(state, chain)
    return [card for card in dict.fromkeys(cards) if cards.count(card) > chain.acted.count(card)]


def jobs_left(state: State, chain: Chain, card: str) -> int:
    return crew(state, chain).count(card) - chain.acted.count(card)


def use(game: Play, chain: Chain, card: str) -> None:
    """A card at work has done its job."""
    for module in hooked(game.state.box, "used"):
        module.used(game, chain, card)
