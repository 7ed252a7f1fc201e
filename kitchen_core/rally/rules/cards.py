"""The twelve Events. Soap Spill is the rulebook's; the other eleven are the kit's own."""

from dataclasses import dataclass
from typing import Literal

from kitchen_core.rally.rules.floor import FLOUR, GREASE, MOULD, TILE

Counted = Literal["", "steps", "corners", "crossings", "rolls", "squares", "borders"]


@dataclass(frozen=True)
class EventCard:
    """Charges `seconds` and `damage` for every `per` of what it `counts` on a route."""

    id: str
    counts: Counted = ""
    #: The texture whose squares, or whose borders, are counted.
    texture: str = ""
    per: int = 1
    seconds: int = 0
    damage: int = 0
    opens_cupboards: bool = False


NO_EVENT = EventCard("none")
EVENTS = {
    card.id: card
    for card in (
        EventCard("soap_spill", opens_cupboards=True),
        EventCard("oil_slick", "borders", GREASE, seconds=1),
        EventCard("wet_mop", "borders", TILE, seconds=1),
        EventCard("flour_cloud", "squares", FLOUR, seconds=1),
        EventCard("mould_bloom", "squares", MOULD, seconds=1),
        EventCard("wobbly_wheel", "corners", per=2, seconds=1),
        EventCard("flat_battery", "steps", per=4, seconds=1),
        EventCard("bumpy_ride", "rolls", seconds=2),
        EventCard("spaghetti", "crossings", damage=2),
        EventCard("hot_fat", "squares", GREASE, per=4, damage=1),
        EventCard("loose_bolts", "rolls", per=2, damage=1),
        EventCard("worn_tyres", "steps", per=15, damage=1),
    )
}
