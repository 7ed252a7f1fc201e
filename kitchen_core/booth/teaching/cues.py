"""The moment at which each rule first matters.

A card's rule is told once somebody owns one, or, after the first rounds, when one could be bought.
"""

from collections.abc import Callable

from kitchen_core.booth.rules import moves
from kitchen_core.booth.rules.cards import COLOURS, DICE, PURPLE, RED, SWAP, Product
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.rules.state import BUYING, View
from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.teaching import Cue, at_once, kinds

#: These bring enough rules by themselves.
_BUSY_ROUNDS = 6


def _bought(turn: Turn[View]) -> list[Product]:
    products = turn.view.catalogue.products
    owned = (products[name] for booth in turn.view.booths for name in booth.cards)
    return [card for card in owned if not card.starter]


def _of_a_card(rule: str, fits: Callable[[Product], object]) -> Cue[View]:
    def buys(turn: Turn[View], move: Move) -> object:
        return isinstance(move, moves.Buy) and fits(turn.view.catalogue.products[move.product])

    def matters(turn: Turn[View]) -> bool:
        on_offer = turn.view.round > _BUSY_ROUNDS and any(buys(turn, m) for m in turn.moves)
        return on_offer or any(map(fits, _bought(turn)))

    return Cue(rule, buys, matters)


def _of_a_colour(colour: str) -> Cue[View]:
    return _of_a_card(colour, lambda card: card.colour == colour)


def _of_an_upgrade(name: str) -> Cue[View]:
    def matters(turn: Turn[View]) -> bool:
        nearly_all = turn.rules.upgrades_to_win - 1
        return any(name in b.upgrades or len(b.upgrades) >= nearly_all for b in turn.view.booths)

    return Cue(name, lambda turn, move: move == moves.Upgrade(name), matters)


def _colours_meet(turn: Turn[View]) -> bool:
    view = turn.view
    owned = (view.catalogue.products[name] for booth in view.booths for name in booth.cards)
    colours = {card.colour for card in owned if view.number in card.numbers}
    return view.stage == BUYING and RED in colours and len(colours) > 1


def _two_rivals_own_red(turn: Turn[View]) -> bool:
    products = turn.view.catalogue.products
    rivals = (booth for seat, booth in enumerate(turn.view.booths) if seat != turn.seat)
    return sum(any(products[name].colour == RED for name in booth.cards) for booth in rivals) > 1


CUES: tuple[Cue[View], ...] = (
    Cue("winning", when=at_once),
    Cue("turn", kinds(moves.Roll)),
    Cue("buy", kinds(moves.Buy, moves.Pass)),
    Cue("upgrades", kinds(moves.Upgrade), lambda t: any(b.upgrades for b in t.view.booths)),
    Cue("copies", when=lambda t: any(n > 1 for n in t.view.booths[t.seat].cards.values())),
    *map(_of_a_colour, COLOURS),
    _of_a_card("combos", lambda card: card.per),
    _of_a_card("one_purple", lambda card: card.colour == PURPLE),
    _of_a_card("swap", lambda card: card.effect == SWAP),
    _of_a_card("ice_cubes", lambda card: card.effect == DICE),
    Cue("order", when=_colours_meet),
    Cue("creditors", when=_two_rivals_own_red),
    *map(_of_an_upgrade, UPGRADES),
)
