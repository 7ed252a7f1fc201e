"""Games set up in mid-play, for drills, tests, notebooks and the real table."""

from collections import Counter
from collections.abc import Iterable, Sequence

from kitchen_core.booth.rules.cards import HIGHEST_ROLL
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import EMPLOYEE, UPGRADES, Rules
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import BUYING, DECIDING, ROLLING
from kitchen_core.booth.words import WORDS
from kitchen_core.errors import BadInput, quoted, unknown


def stall(coins: int, *things: str) -> Booth:
    """A booth with these coins, Products and Upgrades: `stall(3, "Milk", "Milk", "freezer")`."""
    if type(coins) is not int or coins < 0:
        raise BadInput(WORDS.say("positions.coins", given=quoted(coins)))
    cards = Counter(thing for thing in things if thing not in UPGRADES)
    upgrades = frozenset(things) & frozenset(UPGRADES)
    return Booth(coins, dict(cards), upgrades, dice=2 if EMPLOYEE in upgrades else 1)


def position(
    *booths: Booth,
    dice: Iterable[int] = (),
    extra_dice: Iterable[int] = (),
    market: Sequence[str] | None = None,
    roller: int = 0,
    number: int = 0,
    buying: bool = False,
    rules: Rules | None = None,
    seed: int = 0,
) -> Game:
    """A game with these booths, one to a seat, in which `dice` are the next faces to come up.

    `extra_dice` are those of the Ice Cubes roll. `market` names a card once for each copy.
    Given a `number`, the roller has just ended on it, and `Keep` makes the cards pay.
    """
    game = Game(rules, len(booths), seed)
    for name in [*(market or ()), *(name for booth in booths for name in booth.cards)]:
        if name not in game.catalogue.products:
            raise unknown(WORDS.say("cards.product"), name, game.catalogue.products)
    if roller not in range(game.players):
        raise BadInput(WORDS.say("positions.seat", given=quoted(roller)))
    game.booths = [booth.but() for booth in booths]
    if market is not None:
        game.market = dict(Counter(market))
    game.roller, game.stage = roller, BUYING if buying else ROLLING
    if number:
        if number not in range(1, HIGHEST_ROLL + 1):
            raise BadInput(
                WORDS.say("positions.number", highest=HIGHEST_ROLL, given=quoted(number))
            )
        game.number, game.stage, game.rerolled = number, DECIDING, True
    game.chance("dice").script(*dice)
    game.chance("extra").script(*extra_dice)
    return game
