"""Journeymen with one fixed idea, for the lab to set against each other."""

from kitchen_core.street.bots.novice import Journeyman
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View


class SmallRecipes(Journeyman):
    """Goes for the smallest recipe on show, and never reserves."""

    def wants(self, view: View, guest: Guest) -> bool:
        smallest = min([len(each.customer.recipe) for each in view.guests])
        return len(guest.customer.recipe) == smallest or not view.turns_left()

    def would_reserve(self, view: View, guest: Guest) -> bool:
        return False


class BigRecipes(Journeyman):
    """Waits for recipes of four or more, unless its hand is full or the game is ending."""

    def wants(self, view: View, guest: Guest) -> bool:
        return len(guest.customer.recipe) >= 4 or view.over_limit > 0 or not view.turns_left()

    def would_reserve(self, view: View, guest: Guest) -> bool:
        return False


class EveningSaver(Journeyman):
    """Reserves a big customer by day, and serves them only in the evening rush."""

    def wants(self, view: View, guest: Guest) -> bool:
        return view.evening or not view.turns_left() or guest not in view.stall.reserved

    def would_reserve(self, view: View, guest: Guest) -> bool:
        last_call = view.round >= view.rules.first_rush_round - 2
        return not view.evening and len(guest.customer.recipe) >= (3 if last_call else 4)
