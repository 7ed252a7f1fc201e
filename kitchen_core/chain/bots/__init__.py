"""The bots."""

from kitchen_core.bots import Bot, Turn
from kitchen_core.chain.moves import DONE, Advertise, Fill, Fire, Hire, Launch, Make, Place, RunFor
from kitchen_core.chain.phases.marketing import PlaceCampaign
from kitchen_core.game import Move

_STAFF = (
    *("kitchen_trainee", "marketing_trainee", "waitress", "management_trainee", "kitchen_trainee"),
    *("waitress", "management_trainee", "kitchen_trainee", "waitress"),
)


class Novice(Bot):
    """Advertises burgers, makes burgers, and hires Waitresses."""

    def choose(self, turn: Turn) -> Move:
        view, moves = turn.view, turn.moves
        cards = view.chains[turn.seat].cards
        wanted = [c for i, c in enumerate(_STAFF) if cards.count(c) <= _STAFF[:i].count(c)]
        liked = [Fill(), *map(Hire, wanted), Advertise("burger"), RunFor(2)]
        liked += [move for move in moves if isinstance(move, Make) and move.item == "burger"]
        liked += [move for move in moves[::-1] if isinstance(move, Launch)]
        liked += [Fire(card) for card in cards if view.box.cards[card].salaried]
        places = [m for m in moves if isinstance(m, Place) and not turn.warning(m)]
        if places and isinstance(view.question, PlaceCampaign):
            return max(places, key=lambda place: len(view.question.reach(view, place)))
        if places:
            return self.chance.choice(places)
        return next((move for move in [*liked, DONE] if move in moves), moves[0])


class Expert(Novice):
    """Plays as the novice does."""
