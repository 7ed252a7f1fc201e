"""Novices with one fixed idea, for the lab to set against each other."""

from kitchen_core.booth.bots.novice import Novice
from kitchen_core.booth.rules.cards import BLUE, GREEN, RED


class Saver(Novice):
    """Never buys a Product: every coin goes to Upgrades."""

    enough = 0


class BlueFan(Novice):
    """A novice that buys blue cards when it can."""

    favourite = BLUE


class GreenFan(Novice):
    """A novice that buys green cards when it can."""

    favourite = GREEN


class RedFan(Novice):
    """A novice that buys red cards when it can."""

    favourite = RED
