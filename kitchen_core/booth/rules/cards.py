"""Products: what a card can say, and the kit's own deck."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kitchen_core.booth.rules.knobs import UPGRADES, Rules
from kitchen_core.booth.words import WORDS
from kitchen_core.cards import Deck, column, house_rule_column
from kitchen_core.copying import Fixed
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.words import prepared

RED, BLUE, GREEN, PURPLE = COLOURS = ("red", "blue", "green", "purple")
COINS, DICE = "coins", "dice"
EACH_RIVAL, ONE_RIVAL, HALF, SWAP = PURPLE_EFFECTS = ("each_rival", "one_rival", "half", "swap")
#: The types of Product that Security Cameras watch over.
GUARDED_TYPES = ("drink", "snack")
FACES = 6
#: Two sixes, and the most that the Freezer can be set to add.
HIGHEST_ROLL = 18

say = WORDS.under("cards").say


@dataclass(frozen=True)
class Product(Fixed):
    """One kind of Product card. Its numbers are two columns, as "2-3" would become a date."""

    name: str = column()
    colour: str = column(choices=COLOURS)
    roll_from: int = column(low=1, high=HIGHEST_ROLL)
    roll_to: int = column(low=1, high=HIGHEST_ROLL)
    cost: int = column(low=0, high=99)
    copies: int = column(low=0, high=30, default=6)
    type: str = column(default="")
    effect: str = column(choices=(COINS, DICE, *PURPLE_EFFECTS), default=COINS)
    amount: int = column(low=0, high=99, default=1)
    per: tuple[str, ...] = column(default=())
    needs: str = column(choices=UPGRADES, default="")
    starter: bool = column(default=False)
    grown_up: bool = column(default=False)
    house_rule: str = house_rule_column()

    def __post_init__(self) -> None:
        object.__setattr__(self, "per", tuple(self.per))
        if not self.name.strip():
            raise BadInput(say("no_name"))
        if self.colour not in COLOURS:
            raise unknown(say("colour"), self.colour, COLOURS)
        if self.needs not in ("", *UPGRADES):
            raise unknown(say("upgrade"), self.needs, UPGRADES)
        name = quoted(self.name)
        if not 1 <= self.roll_from <= self.roll_to <= HIGHEST_ROLL:
            raise BadInput(say("rolls", name=name, card=self, highest=HIGHEST_ROLL))
        if min(self.cost, self.copies, self.amount) < 0:
            raise BadInput(say("negative", name=name))
        effects = PURPLE_EFFECTS if self.colour == PURPLE else (COINS, DICE)
        if self.effect not in effects:
            given = quoted(self.effect)
            raise BadInput(say("effect", name=name, card=self, effects=effects, given=given))
        if self.per and self.effect in (HALF, SWAP):
            raise BadInput(say("per", name=name, card=self))

    @property
    def numbers(self) -> range:
        """The rolls that set it off."""
        return range(self.roll_from, self.roll_to + 1)


def highest_roll(rules: Rules) -> int:
    """Two sixes, raised by the Freezer."""
    return 2 * FACES + rules.freezer_bonus


@cache
def products() -> tuple[Product, ...]:
    """The kit's own stand-in Products."""
    data = prepared.read(Path(__file__).with_name("products.toml"))
    return tuple(Product(**row) for row in data["products"])


DECK = Deck(WORDS.later("cards.noun"), Product, products, WORDS)
