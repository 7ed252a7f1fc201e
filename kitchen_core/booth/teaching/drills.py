"""Small positions that teach one rule each. The dice are fixed, and the goal says what they do."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from kitchen_core import teaching
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import (
    AWNING,
    BUS_STOP,
    CAMERAS,
    COIN_GAMES,
    EMPLOYEE,
    FREEZER,
    UPGRADES,
    Rules,
)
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
    Offer,
    Take,
    Upgrade,
)
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import BUYING, View
from kitchen_core.booth.teaching.positions import position, stall
from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Move

Test = Callable[[Game], bool]

NEWS, MILK, CARDS, MAGAZINES = "Newspapers", "Milk", "Postcards", "Magazines"
CROISSANT, CHOCOLATE, SWEETS = "Croissant", "Chocolate Bars", "Souvenir Sweets"
COFFEE, LEMONADE, ICE = "Coffee", "Lemonade", "Ice Cubes"
RAFFLE, PHONE, SWAP, RENT = "Raffle Tickets", "Phone Cards", "Stock Swap", "Rent Day"
SHELF = (NEWS, MILK, CROISSANT, COFFEE, CARDS, CHOCOLATE)
FULL_SHELF = (*SHELF, SWEETS, RAFFLE, LEMONADE, "Dairy Shelf", "Fresh Juice", MAGAZINES)
RIVAL = stall(3, NEWS, CROISSANT)


class Bystander(Bot[View]):
    """Rolls one die and buys nothing, so that a drill's story goes as told."""

    def choose(self, turn: Turn[View]) -> Move:
        return turn.moves[0]


def rolling(*booths: Booth, shelf: Sequence[str] = SHELF, **more: Any) -> Callable[[], Game]:
    """The learner's turn, before the roll. Each pile is too high for the drill to empty."""
    seats = booths if len(booths) > 1 else (*booths, RIVAL)
    return partial(position, *seats, **{"market": list(shelf) * 3, **more})


shopping = partial(rolling, buying=True)


def did(kind: str, **facts: object) -> Test:
    return lambda game: any(
        event.kind == kind and event.seat == 0 and facts.items() <= event.facts.items()
        for event in game.events
    )


def owns(*names: str) -> Test:
    return lambda game: Counter(names) <= Counter(game.booths[0].cards)


def earns(coins: int) -> Test:
    """The learner's cards have brought in this much, from the Bank or from rivals."""

    def test(game: Game) -> bool:
        mine = [e for e in game.events if e.kind == "earned" and e.seat == 0]
        mine += [e for e in game.events if "owed" in e.facts and e.facts["other"] == 0]
        return bool(sum(event.facts["coins"] for event in mine) >= coins)

    return test


def turns(count: int) -> Test:
    """The learner has finished this many turns."""
    ends = (Buy, Upgrade, type(PASS))
    return lambda game: sum(s.seat == 0 and isinstance(s.move, ends) for s in game.history) >= count


def paid_out(game: Game) -> bool:
    """The learner has rolled, and the cards have done their work."""
    return did("rolled")(game) and game.stage == BUYING


def all_played(game: Game) -> bool:
    return game.round > 1


def rivals_hold(*coins: int) -> Test:
    return lambda game: paid_out(game) and [b.coins for b in game.booths[1:]] == list(coins)


def all_but(upgrade: str) -> list[str]:
    return [name for name in UPGRADES if name != upgrade]


def won(game: Game) -> bool:
    return 0 in game.winners()


def new_purple(game: Game) -> bool:
    return any(did("bought", product=name)(game) for name in game.catalogue.purples)


def restocked(game: Game) -> bool:
    return any(event.kind == "restocked" for event in game.events)


def last_copies(*names: str) -> list[str]:
    """A full Market in which only these piles are down to one card."""
    return [*FULL_SHELF, *(name for name in FULL_SHELF if name not in names)]


drill = partial(teaching.drill, rivals=Bystander)

# Each drill is its id and position; its solution and success; its mistake and failure.
# fmt: off
DRILLS = teaching.with_guides(
    drill("turn_1", rolling(stall(3, NEWS, CROISSANT), dice=[2]),
          (ONE_DIE,), earns(1), (Buy(MILK),)),
    drill("turn_2", rolling(stall(3, NEWS, CROISSANT), dice=[3, 5]),
          (ONE_DIE, PASS), turns(1), (PASS,)),
    drill("copies_1", rolling(stall(0, MILK, CROISSANT, CROISSANT), dice=[2]),
          (ONE_DIE,), earns(3), (PASS,)),

    drill("buy_1", shopping(stall(3, NEWS, CROISSANT), dice=[5]),
          (Buy(CHOCOLATE),), lambda game: owns(CHOCOLATE)(game) or owns(CARDS)(game),
          (Buy(MILK),), turns(1)),
    drill("buy_2", shopping(stall(2, CROISSANT), shelf=(*SHELF, MAGAZINES), dice=[5, 2, 5]),
          (PASS, ONE_DIE, Buy(MAGAZINES)), owns(MAGAZINES), (Buy(CARDS), ONE_DIE, PASS), turns(2)),
    drill("market_1", shopping(stall(3, NEWS), market=last_copies(MILK), dice=[5]),
          (Buy(MILK),), restocked, (Buy(NEWS),), turns(1)),
    drill("market_2",
          shopping(stall(2, NEWS), market=last_copies(RAFFLE, MAGAZINES, COFFEE), dice=[5]),
          (Buy(COFFEE),), restocked, (Buy(MILK),), turns(1)),
    drill("kids_1", shopping(stall(6, NEWS), shelf=FULL_SHELF, rules=Rules(kids=True), dice=[5]),
          (Buy(MAGAZINES),), owns(MAGAZINES), (Buy("Beers"),), turns(1)),
    drill("upgrades_1", shopping(stall(4, NEWS, CROISSANT), dice=[5]),
          (Upgrade(EMPLOYEE),), did("upgraded"), (Buy(MILK),), turns(1)),
    drill("upgrades_2", shopping(stall(17, NEWS, CROISSANT), dice=[5]),
          (Upgrade(COIN_GAMES),), did("upgraded", upgrade=COIN_GAMES),
          (Upgrade(FREEZER),), turns(1)),

    drill("blue_1", shopping(stall(2, NEWS), dice=[4]),
          (Buy(CARDS),), earns(1), (Buy(CHOCOLATE),), all_played),
    drill("blue_2", shopping(stall(2, NEWS), RIVAL, RIVAL, dice=[2, 2]),
          (Buy(MILK),), earns(2), (Buy(CROISSANT),), all_played),
    drill("green_1", shopping(stall(2, NEWS), dice=[5, 4]),
          (Buy(CHOCOLATE), ONE_DIE), earns(3), (Buy(CARDS), ONE_DIE), paid_out),
    drill("green_2", shopping(stall(2, NEWS), dice=[5, 3]),
          (Buy(CROISSANT), ONE_DIE), earns(1), (Buy(COFFEE), ONE_DIE), paid_out),
    drill("combos_1", shopping(stall(2, CARDS, CARDS, CARDS), shelf=(*SHELF, SWEETS), dice=[5, 6]),
          (Buy(SWEETS), ONE_DIE), earns(3), (Buy(CARDS), ONE_DIE), paid_out),
    drill("combos_2",
          shopping(stall(2, SWEETS, SWEETS, CARDS), shelf=(*SHELF, SWEETS), dice=[5, 6]),
          (Buy(CARDS), ONE_DIE), earns(4), (Buy(SWEETS), ONE_DIE), paid_out),
    drill("red_1", shopping(stall(2, NEWS), dice=[3]),
          (Buy(COFFEE),), earns(1), (Buy(CROISSANT),), all_played),
    drill("red_2", shopping(stall(2, COFFEE), RIVAL, RIVAL, dice=[3, 3]),
          (Buy(COFFEE),), earns(4), (Buy(CROISSANT),), all_played),
    drill("purple_1", rolling(stall(1, PHONE), stall(2, NEWS), stall(8, NEWS), dice=[6]),
          (ONE_DIE, Charge(2)), earns(5), (ONE_DIE, Charge(1)), paid_out),
    drill("purple_2",
          shopping(stall(7, NEWS), RIVAL, RIVAL, RIVAL, shelf=(SWEETS, RAFFLE, PHONE),
                   dice=[5, 5, 5, 6]),
          (Buy(RAFFLE), ONE_DIE), earns(6), (Buy(PHONE), ONE_DIE, Charge(1)), paid_out),
    drill("one_purple_1", shopping(stall(7, RAFFLE), shelf=(MILK, RAFFLE, PHONE), dice=[5]),
          (Buy(PHONE),), new_purple, (Buy(RAFFLE),), turns(1)),
    drill("one_purple_2",
          shopping(stall(7, RAFFLE, PHONE), shelf=(MILK, RAFFLE, PHONE, SWAP, RENT), dice=[5]),
          (Buy(RENT),), new_purple, (Buy(PHONE),), turns(1)),
    drill("swap_1", rolling(stall(2, SWAP, NEWS), stall(3, NEWS, CHOCOLATE), dice=[6]),
          (ONE_DIE, Offer(NEWS), Take(1, CHOCOLATE)), owns(CHOCOLATE),
          (ONE_DIE, NO_SWAP), paid_out),
    drill("swap_2",
          rolling(stall(2, SWAP, MILK, SWEETS, CARDS), stall(3, RAFFLE, NEWS),
                  stall(3, CARDS, COFFEE), dice=[6]),
          (ONE_DIE, Offer(MILK), Take(2, CARDS)), owns(SWEETS, CARDS, CARDS),
          (ONE_DIE, Offer(SWEETS), Take(2, CARDS)), paid_out),

    drill("order_1", rolling(stall(0, CROISSANT), stall(3, COFFEE), dice=[3]),
          (ONE_DIE,), rivals_hold(3), (PASS,)),
    drill("order_2",
          shopping(stall(2, CROISSANT, CROISSANT), stall(3, COFFEE, COFFEE), dice=[5, 3]),
          (Buy(CARDS), ONE_DIE), rivals_hold(3), (PASS, ONE_DIE), paid_out),
    drill("short_1", rolling(stall(1, NEWS), stall(3, COFFEE, COFFEE, COFFEE), dice=[3]),
          (ONE_DIE,), did("fell_short"), (PASS,)),
    drill("short_2",
          rolling(stall(0, PHONE), stall(1, CHOCOLATE, CHOCOLATE, EMPLOYEE, CAMERAS),
                  stall(4, NEWS), stall(2, MILK, CARDS), dice=[6]),
          (ONE_DIE, Charge(2)), earns(4), (ONE_DIE, Charge(1)), paid_out),
    drill("creditors_1", rolling(stall(1, NEWS), stall(3, COFFEE), stall(3, COFFEE), dice=[3]),
          (ONE_DIE,), rivals_hold(3, 4), (PASS,)),
    drill("creditors_2",
          shopping(stall(3, NEWS), stall(3, COFFEE), stall(3, COFFEE, COFFEE), dice=[5, 5, 3]),
          (Buy(MILK), ONE_DIE), rivals_hold(3, 5), (PASS, ONE_DIE), paid_out),
    drill("extra_income_1", rolling(stall(0, NEWS), dice=[5, 5]),
          (ONE_DIE, Buy(MILK)), did("bought"), (ONE_DIE, PASS), turns(1)),
    drill("extra_income_2", shopping(stall(2, NEWS), dice=[5, 5, 5]),
          (Buy(CARDS), ONE_DIE, Buy(MILK)), lambda game: game.booths[0].spent >= 3,
          (Buy(MILK), ONE_DIE, Buy(MILK)), turns(2)),

    drill("employee_1", rolling(stall(1, MAGAZINES, EMPLOYEE), dice=[4, 6]),
          (TWO_DICE,), earns(3), (ONE_DIE,), paid_out),
    drill("employee_2", shopping(stall(4, "Dairy Shelf", MILK, MILK), dice=[5, 3, 4]),
          (Upgrade(EMPLOYEE), TWO_DICE), earns(6), (Buy(MILK), ONE_DIE), paid_out),
    drill("employee_3", rolling(stall(1, NEWS, NEWS, NEWS, EMPLOYEE), dice=[1, 1]),
          (ONE_DIE,), earns(3), (TWO_DICE,), paid_out),

    drill("freezer_1",
          rolling(stall(1, "Drinks Crate", COFFEE, LEMONADE, EMPLOYEE, FREEZER), dice=[5, 6]),
          (TWO_DICE, BOOST), earns(4), (TWO_DICE, KEEP), paid_out),
    drill("freezer_2", shopping(stall(2, "Slushies"), stall(5, CROISSANT), dice=[1]),
          (Upgrade(FREEZER),), earns(3), (Buy(NEWS),), all_played),
    drill("freezer_3",
          rolling(stall(1, MAGAZINES, MAGAZINES, "Reading Rack", EMPLOYEE, FREEZER), dice=[4, 6]),
          (TWO_DICE, KEEP), earns(6), (TWO_DICE, BOOST), paid_out),
    drill("ice_cubes_1",
          rolling(stall(0, ICE, ICE, EMPLOYEE, FREEZER), dice=[5, 6], extra_dice=[3, 4]),
          (TWO_DICE, BOOST), earns(14), (TWO_DICE, KEEP), paid_out),
    drill("ice_cubes_2",
          rolling(stall(0, MAGAZINES, EMPLOYEE, FREEZER), stall(3, ICE, ICE, FREEZER),
                  dice=[4, 6], extra_dice=[4, 5]),
          (TWO_DICE, KEEP), lambda game: earns(1)(game) and rivals_hold(3)(game),
          (TWO_DICE, BOOST), paid_out),

    drill("cameras_1", shopping(stall(10, CROISSANT, CROISSANT, CROISSANT), dice=[5, 2]),
          (Upgrade(CAMERAS), ONE_DIE), earns(6), (Buy(CROISSANT), ONE_DIE), paid_out),
    drill("cameras_2", shopping(stall(2, NEWS, CAMERAS), dice=[5, 2]),
          (Buy(CROISSANT), ONE_DIE), earns(2), (Buy(MILK), ONE_DIE), paid_out),

    drill("coin_games_1", rolling(stall(1, NEWS, EMPLOYEE, COIN_GAMES), dice=[4, 4, 5]),
          (TWO_DICE, PASS), did("again"), (ONE_DIE, PASS), turns(1)),
    drill("coin_games_2", rolling(stall(4, NEWS, EMPLOYEE, COIN_GAMES), dice=[3, 3, 5, 2, 5]),
          (TWO_DICE, Buy(MILK), ONE_DIE, Buy(CARDS)),
          lambda game: sum(game.booths[0].cards.values()) == 3,
          (ONE_DIE, Buy(MILK)), lambda game: game.roller != 0 or all_played(game)),

    drill("bus_stop_1", rolling(stall(1, CHOCOLATE, BUS_STOP), dice=[5, 4]),
          (ONE_DIE, REROLL), earns(3), (ONE_DIE, KEEP), paid_out),
    drill("bus_stop_2",
          rolling(stall(3, MAGAZINES, EMPLOYEE, BUS_STOP), stall(3, LEMONADE, LEMONADE),
                  dice=[3, 4, 6, 4]),
          (TWO_DICE, REROLL), earns(3), (ONE_DIE, REROLL), paid_out),

    drill("awning_1", shopping(stall(2, NEWS, AWNING), dice=[5]),
          (PASS,), did("awning"), (Buy(MILK),), turns(1)),
    drill("awning_2", shopping(stall(6, NEWS, AWNING), dice=[5, 5, 5]),
          (PASS, ONE_DIE, Upgrade(COIN_GAMES)), did("upgraded", upgrade=COIN_GAMES),
          (Buy(CHOCOLATE), ONE_DIE, PASS), turns(2)),

    drill("winning_1", shopping(stall(30, NEWS, *all_but(AWNING)), dice=[5]),
          (Upgrade(AWNING),), won, (Buy(MILK),), turns(1)),
    drill("winning_2",
          rolling(stall(26, CHOCOLATE, *all_but(AWNING)), stall(40, NEWS, *all_but(AWNING)),
                  dice=[5, 4, 6, 3]),
          (ONE_DIE, REROLL, Upgrade(AWNING)), won, (ONE_DIE, KEEP, PASS), turns(1)),
)
# fmt: on
