"""The numbers of The Best Booth that a designer might question."""

from dataclasses import dataclass

from kitchen_core import knobs
from kitchen_core.knobs import knob

FREEZER, EMPLOYEE, CAMERAS = "freezer", "employee", "cameras"
COIN_GAMES, BUS_STOP, AWNING = "coin_games", "bus_stop", "awning"
#: The Upgrades that are for sale. The seventh, Extra Income, is everyone's from the start.
UPGRADES = (FREEZER, EMPLOYEE, CAMERAS, COIN_GAMES, BUS_STOP, AWNING)


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play The Best Booth."""

    kids: bool = knob(False, "Leave out the Products that are for grown-ups.", picks=True)
    market_size: int = knob(12, "Different Products on sale at once.", 1, 25)
    starting_coins: int = knob(3, "Coins that each player starts with.", 0, 100)
    upgrades_to_win: int = knob(6, "Upgrades that a player must buy to win.", 1, 6)
    round_limit: int = knob(0, "Stop after this many rounds; the wealthiest wins. 0: never.", 0, 99)
    blue_payout: int = knob(1, "Blue cards pay this many times what they show.", 0, 5)
    green_payout: int = knob(1, "Green cards pay this many times what they show.", 0, 5)
    red_payout: int = knob(1, "Red cards take this many times what they show.", 0, 5)
    extra_income: int = knob(1, "Coins that Extra Income gives a player who has none.", 0, 10)
    freezer_from: int = knob(10, "The lowest roll that the Freezer can raise.", 1, 12)
    freezer_bonus: int = knob(2, "What the Freezer adds to a roll.", 1, 6)
    camera_bonus: int = knob(1, "What Security Cameras add to each drink and snack.", 0, 10)
    awning_coins: int = knob(10, "What the Luxury Awning pays for buying nothing.", 0, 50)
    freezer_cost: int = knob(2, "The price of the Freezer.", 0, 99)
    employee_cost: int = knob(4, "The price of the Employee.", 0, 99)
    cameras_cost: int = knob(10, "The price of the Security Cameras.", 0, 99)
    coin_games_cost: int = knob(16, "The price of the Coin Games.", 0, 99)
    bus_stop_cost: int = knob(22, "The price of the Bus Stop.", 0, 99)
    awning_cost: int = knob(30, "The price of the Luxury Awning.", 0, 99)
