"""Products: what a card can say, and the kit's own deck."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.cards import Deck, column
from kitchen_core.errors import BadInput, quoted, unknown

RED, BLUE, GREEN, PURPLE = COLOURS = ("red", "blue", "green", "purple")
COINS, DICE = "coins", "dice"
EACH_RIVAL, ONE_RIVAL, HALF, SWAP = PURPLE_EFFECTS = ("each_rival", "one_rival", "half", "swap")
#: The types of Product that Security Cameras watch over.
GUARDED_TYPES = ("drink", "snack")
#: Two sixes, and the most that the Freezer can be set to add.
HIGHEST_ROLL = 18


@dataclass(frozen=True)
class Product:
    """One kind of Product card. Its numbers are two columns, as "2-3" would become a date."""

    name: str = column("What the card is called.")
    colour: str = column("On whose turn it works, and who pays.", choices=COLOURS)
    roll_from: int = column("The lowest roll that sets it off.", 1, HIGHEST_ROLL)
    roll_to: int = column("The highest roll that sets it off.", 1, HIGHEST_ROLL)
    cost: int = column("Its price in the Market.", 0, 99)
    copies: int = column("How many are in the deck.", 0, 30, default=6)
    type: str = column("Its family, such as drink or snack. Any word will do.", default="")
    effect: str = column(
        "coins: pays the amount. dice: pays the amount times a roll of two dice. For purple "
        "cards, each_rival or one_rival: takes the amount. half: takes half from each rival who "
        "holds at least the amount. swap: trades a card.",
        choices=(COINS, DICE, *PURPLE_EFFECTS),
        default=COINS,
    )
    amount: int = column("The number of coins in its effect.", 0, 99, default=1)
    per: tuple[str, ...] = column(
        "Types or card names. The amount is paid once for each such card that the owner has "
        "(for a purple card, that the rival has). Leave it empty to pay once.",
        default=(),
    )
    needs: str = column("An Upgrade without which it does nothing.", choices=UPGRADES, default="")
    starter: bool = column("Whether every player starts with one.", default=False)
    grown_up: bool = column("Whether the children's option leaves it out.", default=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "per", tuple(self.per))
        if not self.name.strip():
            raise BadInput("A Product needs a name.")
        if self.colour not in COLOURS:
            raise unknown("colour", self.colour, COLOURS)
        if self.needs not in ("", *UPGRADES):
            raise unknown("Upgrade", self.needs, UPGRADES)
        name = quoted(self.name)
        if not 1 <= self.roll_from <= self.roll_to <= HIGHEST_ROLL:
            raise BadInput(
                f"{name} has roll_from {self.roll_from} and roll_to {self.roll_to}. Both must be "
                f"from 1 to {HIGHEST_ROLL}, and roll_to must not be the lower."
            )
        if min(self.cost, self.copies, self.amount) < 0:
            raise BadInput(f"The cost, copies and amount of {name} cannot be below zero.")
        effects = PURPLE_EFFECTS if self.colour == PURPLE else (COINS, DICE)
        if self.effect not in effects:
            raise BadInput(
                f"{name} is {self.colour}, so its effect must be one of {', '.join(effects)}, "
                f"not {quoted(self.effect)}."
            )
        if self.per and self.effect in (HALF, SWAP):
            raise BadInput(f"{name} has the effect {self.effect}, so its per must be empty.")

    @property
    def numbers(self) -> range:
        """The rolls that set it off."""
        return range(self.roll_from, self.roll_to + 1)


@cache
def products() -> tuple[Product, ...]:
    """The kit's own stand-in Products."""
    table = tomllib.loads((Path(__file__).parent / "products.toml").read_text(encoding="utf-8"))
    return tuple(Product(**row) for row in table["products"])


DECK = Deck("Products", Product, products)
