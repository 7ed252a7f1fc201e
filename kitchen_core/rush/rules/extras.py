"""Awards, Events and Office cards, and the limits that they change. All are the kit's own."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitchen_core.copying import Fixed, fixed
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import DEAR_SPICES, Items
from kitchen_core.rush.words import WORDS


@fixed
class Card(NamedTuple):
    """An Award or an Event. Its title and text are under `[cards]` in the words."""

    id: str
    #: The field of `Limits` that it changes, and by how much.
    changes: str = ""
    by: int = 0
    #: The station where it shuts `by` action spaces.
    shuts: str = ""
    sold_out: Items = ()

    @property
    def title(self) -> str:
        return WORDS.say(f"cards.{self.id}.title")

    @property
    def text(self) -> str:
        return WORDS.say(f"cards.{self.id}.text", by=abs(self.by))


@fixed
class OfficeCard(NamedTuple):
    id: str
    price: int

    @property
    def title(self) -> str:
        return WORDS.say(f"cards.{self.id}.title")

    @property
    def text(self) -> str:
        return WORDS.say(f"cards.{self.id}.text")


AWARDS = (
    Card("early_bird", "shift_seconds", +15),
    Card("night_owl", "shift_seconds", +30),
    Card("dishwasher", "wash", +2),
    Card("warm_welcome", "seat", +1),
    Card("market_friend", "buy_ingredients", +2),
    Card("spice_trader", "extra_spices", +1),
    Card("silver_service", "tip", +1),
    Card("new_stove", "extra_stoves", +1),
)

_ALL_OF_IT = -99

EVENTS = (
    Card("late_start", "shift_seconds", -15),
    Card("fire_drill", "shift_seconds", -30),
    Card("fuel_prices", "shopping_price", +1),
    Card("small_crates", "buy_ingredients", -2),
    Card("cold_water", "wash", -1),
    Card("tight_purses", "tip", _ALL_OF_IT),
    Card("fussy_critic", "plate_slack", _ALL_OF_IT),
    Card("stuck_door", "seat", -1),
    Card("blown_fuse", shuts="stove", by=1),
    Card("gas_leak", shuts="stove", by=2),
    Card("wet_floor", shuts="dining", by=1),
    Card("hailstorm", shuts="greenhouse", by=1),
    Card("blocked_drain", shuts="sink", by=1),
    Card("fallen_shelf", shuts="store1", by=1),
    Card("flour_cloud", shuts="store3", by=1),
    Card("dairy_holiday", sold_out=("cheese",)),
    Card("baker_overslept", sold_out=("bread",)),
    Card("pasta_festival", sold_out=("pasta",)),
    Card("hungry_snails", sold_out=("salad",)),
    Card("butcher_away", sold_out=("meat",)),
    Card("early_frost", sold_out=("vegetable",)),
    Card("dry_summer", sold_out=("herbs",)),
    Card("sneezing_fit", sold_out=("pepper",)),
    Card("ship_delayed", sold_out=DEAR_SPICES),
)

OFFICE_CARDS = (
    OfficeCard("locksmith", 2),
    OfficeCard("technician", 2),
    OfficeCard("temp", 3),
    OfficeCard("new_plates", 2),
)
OFFICE_CARDS_FACE_UP = 2
MOST_AWARDS = 3


@dataclass(frozen=True, slots=True)
class Limits(Fixed):
    """The numbers that hold for one shift."""

    shift_seconds: int
    seat: int
    wash: int
    buy_ingredients: int
    shopping_price: int
    tip: int
    #: How many sizes too large a plate may be.
    plate_slack: int
    extra_spices: int = 0
    extra_stoves: int = 0
    sold_out: Items = ()


#: No card brings a limit below this, or below 0 if it is not listed.
_FLOORS = {"shift_seconds": 15, "seat": 1, "wash": 1, "buy_ingredients": 1}


def limits_under(rules: Rules, cards: Iterable[Card] = ()) -> Limits:
    limits = Limits(
        shift_seconds=rules.time_limit,
        seat=rules.seat_limit,
        wash=rules.wash_limit,
        buy_ingredients=rules.buy_ingredients,
        shopping_price=rules.shopping_price,
        tip=rules.tip,
        plate_slack=rules.plate_slack if rules.has("larger_plates") else 0,
    )
    for card in cards:
        limits = replace(limits, sold_out=limits.sold_out + card.sold_out)
        if card.changes:
            value = max(_FLOORS.get(card.changes, 0), getattr(limits, card.changes) + card.by)
            limits = replace(limits, **{card.changes: value})  # type: ignore[arg-type]
    return limits
