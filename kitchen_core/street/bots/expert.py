"""Master+, the rival that tries every move before it plays one."""

from collections.abc import Sequence

from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.street.bots.master import Master
from kitchen_core.street.bots.outlook import Outlook
from kitchen_core.street.bots.reasons import NOT_NOW, compared
from kitchen_core.street.rules import moves
from kitchen_core.street.rules.cards import SPICE, Cards, minus, plus
from kitchen_core.street.rules.state import View

#: In points, what keeping a once-a-game tool is worth while there is time to use it.
FETCHING_TOOL, HURRYING_TOOL = 2.2, 0.25


class MasterPlus(Master):
    """Tries every move, with each way that the turn could go on and each card it could draw."""

    def choose(self, turn: Turn[View]) -> Move:
        worth = weigh(turn) if len(turn.moves) > 1 else {turn.moves[0]: 0.0}
        ranked = sorted(worth, key=worth.__getitem__, reverse=True)
        # It is also the coach, who must not suggest a move and then warn against it.
        best = next((move for move in ranked if not turn.warning(move)), ranked[0])
        return self.end_turn(turn.view) if isinstance(best, moves.EndTurn) else best

    def explain(self, turn: Turn[View], move: Move) -> str:
        return f"{super().explain(turn, move)} {compared(turn, move, weigh(turn))}".strip()


def weigh(turn: Turn[View]) -> dict[Move, float]:
    """For each legal move, the points that Master+ expects of the rest of the game."""
    search = _Search(turn.view)
    return {move: search.after(move) for move in turn.moves}


class _Search:
    """Plays the rest of one turn in thought, from what one seat can see."""

    def __init__(self, view: View) -> None:
        self.view, self.outlook, self.guests = view, Outlook(view), view.guests
        self.odds = view.odds() if view.turn.takes_left else {}
        self._known: dict[Cards, float] = {}

    def after(self, move: Move) -> float:
        view, outlook, hand = self.view, self.outlook, self.view.hand
        match move:
            case moves.Take(slot):
                return self._taking(hand, view.counter, view.turn.takes_left, slot)
            case moves.Draw():
                return self._drawing(hand, view.counter, view.turn.takes_left)
            case moves.Reserve(slot):
                return Outlook(view, reserving=view.line[slot]).at_best(hand, self.guests)
            case moves.Coupon(slot):
                return self._settled(plus(hand, view.counter[slot])) - outlook.coupon
            case moves.Serve(keep=keep):
                return outlook.serving(hand, self.guests, view.guest_of(move), keep)
            case moves.Discard(card):
                return outlook.holding(minus(hand, (card,)), self.guests)
            case moves.Verb():
                return NOT_NOW if view.turn.takes_left else self._verb(move) - 0.01
        return outlook.holding(hand, self.guests)

    def _verb(self, move: moves.Verb) -> float:
        """A tool must beat what it would be worth later."""
        view, outlook, hand = self.view, self.outlook, self.view.hand
        later = min(1.0, outlook.turns / 3)
        if isinstance(move, moves.DoubleServe):
            return self._settled(hand)
        if isinstance(move, moves.HurryUp):
            others = [guest for guest in self.guests if guest is not view.line[move.slot]]
            return outlook.holding(hand, others) - HURRYING_TOOL * later
        better = plus(hand, move.card if isinstance(move, moves.PantryKey) else SPICE)
        if view.turn.serves_left:
            return self._then(better, view.counter, 0) - FETCHING_TOOL * later
        return outlook.holding(better, self.guests) - FETCHING_TOOL * later

    def _taking(self, hand: Cards, counter: Sequence[str], takes: int, slot: int) -> float:
        rest = [*counter[:slot], *counter[slot + 1 :]]
        return self._then(plus(hand, counter[slot]), rest, takes - 1)

    def _drawing(self, hand: Cards, counter: Sequence[str], takes: int) -> float:
        outcomes = self.odds.items()
        return sum([p * self._then(plus(hand, card), counter, takes - 1) for card, p in outcomes])

    def _then(self, hand: Cards, counter: Sequence[str], takes: int) -> float:
        if takes:
            slots = [counter.index(card) for card in dict.fromkeys(counter)]
            options = [self._taking(hand, counter, takes, slot) for slot in slots]
            return max([*options, self._drawing(hand, counter, takes)])
        worth = self._settled(hand)
        if self.view.coupon_at_hand:
            price = self.outlook.coupon
            worth = max([worth, *(self._settled(plus(hand, card)) - price for card in counter)])
        return worth

    def _settled(self, hand: Cards) -> float:
        if hand not in self._known:
            self._known[hand] = self.outlook.at_best(hand, self.guests)
        return self._known[hand]
