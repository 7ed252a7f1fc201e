"""The bot that plays by habit. It is quick, so the lab uses it."""

from kitchen_core.booth.rules.cards import FACES, PURPLE, RED, SWAP, Product
from kitchen_core.booth.rules.knobs import EMPLOYEE
from kitchen_core.booth.rules.moves import (
    BOOST,
    KEEP,
    NO_SWAP,
    ONE_DIE,
    PASS,
    REROLL,
    TWO_DICE,
    Buy,
    Charge,
    Upgrade,
)
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import BUYING, CHARGING, DECIDING, ROLLING, View
from kitchen_core.booth.words import WORDS
from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Move, wording_name


class Novice(Bot[View]):
    """Buys an Upgrade when it can, or else any card that could pay. It works out no odds."""

    #: It stops buying Products, and saves up, once it has this many.
    enough = 14
    #: It buys cards of this colour when it can.
    favourite = ""

    def choose(self, turn: Turn[View]) -> Move:
        view = turn.view
        booth = view.booths[turn.seat]
        if view.stage == ROLLING:
            two = EMPLOYEE in booth.upgrades and self._mostly_high(view, booth)
            return TWO_DICE if two else ONE_DIE
        if view.stage == BUYING:
            return self._shop(turn, view, booth)
        if view.stage == DECIDING:
            return self._decide(turn, view, booth)
        if view.stage == CHARGING:
            rivals = [move for move in turn.moves if isinstance(move, Charge)]
            return max(rivals, key=lambda move: view.booths[move.rival].coins)
        return NO_SWAP

    def explain(self, turn: Turn[View], move: Move) -> str:
        return WORDS.say(f"habits.{wording_name(move)}", move=turn.describe(move))

    def _decide(self, turn: Turn[View], view: View, booth: Booth) -> Move:
        if self._pays(view, booth, view.number):
            return KEEP
        raised = view.number + view.catalogue.rules.freezer_bonus
        if BOOST in turn.moves and self._pays(view, booth, raised):
            return BOOST
        return REROLL if REROLL in turn.moves else KEEP

    def _shop(self, turn: Turn[View], view: View, booth: Booth) -> Move:
        moves, products = turn.moves, view.catalogue.products
        if isinstance(moves[-1], Upgrade):
            return moves[-1]
        if sum(booth.cards.values()) >= self.enough:
            return PASS
        buys = [
            m for m in moves if isinstance(m, Buy) and self._wants(view, booth, products[m.product])
        ]
        liked = [move for move in buys if products[move.product].colour == self.favourite]
        return self.chance.choice(liked or buys) if buys else PASS

    def _wants(self, view: View, booth: Booth, card: Product) -> bool:
        if card.effect == SWAP or not view.catalogue.works(card, booth):
            return False
        if card.per and card.colour != PURPLE and not view.catalogue.count(card, booth):
            return False
        return card.roll_from <= FACES or EMPLOYEE in booth.upgrades

    def _mostly_high(self, view: View, booth: Booth) -> bool:
        """True when one die could not reach a third of the cards that pay on its own turn."""
        balance = 0
        for name, copies in booth.cards.items():
            card = view.catalogue.products[name]
            if card.colour != RED:
                balance += 2 * copies if card.roll_from > FACES else -copies
        return balance >= 0

    def _pays(self, view: View, booth: Booth, number: int) -> bool:
        _, blues_and_greens, purples = view.catalogue.set_off_by[number]
        return any(card.name in booth.cards for card in blues_and_greens + purples)
