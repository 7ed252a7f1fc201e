"""The numbers of The Best Booth that a designer might question."""

from dataclasses import dataclass

from kitchen_core import knobs
from kitchen_core.booth.words import WORDS
from kitchen_core.knobs import knob

FREEZER, EMPLOYEE, CAMERAS = "freezer", "employee", "cameras"
COIN_GAMES, BUS_STOP, AWNING = "coin_games", "bus_stop", "awning"
#: The Upgrades that are for sale. The seventh, Extra Income, is everyone's from the start.
UPGRADES = (FREEZER, EMPLOYEE, CAMERAS, COIN_GAMES, BUS_STOP, AWNING)


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play The Best Booth. Each knob is explained in `words/knobs.toml`."""

    _words = WORDS

    kids: bool = knob(False, picks=True)
    market_size: int = knob(12, low=1, high=25)
    starting_coins: int = knob(3, low=0, high=100)
    upgrades_to_win: int = knob(6, low=1, high=6)
    round_limit: int = knob(0, low=0, high=99)
    blue_payout: int = knob(1, low=0, high=5)
    green_payout: int = knob(1, low=0, high=5)
    red_payout: int = knob(1, low=0, high=5)
    extra_income: int = knob(1, low=0, high=10)
    freezer_from: int = knob(10, low=1, high=12)
    freezer_bonus: int = knob(2, low=1, high=6)
    camera_bonus: int = knob(1, low=0, high=10)
    awning_coins: int = knob(10, low=0, high=50)
    freezer_cost: int = knob(2, low=0, high=99)
    employee_cost: int = knob(4, low=0, high=99)
    cameras_cost: int = knob(10, low=0, high=99)
    coin_games_cost: int = knob(16, low=0, high=99)
    bus_stop_cost: int = knob(22, low=0, high=99)
    awning_cost: int = knob(30, low=0, high=99)
