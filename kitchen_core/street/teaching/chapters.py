"""The path through the game: the Bakery twice, the other streets, the modifiers, the Journey."""

from kitchen_core.street.rules.knobs import MOST_ROUNDS
from kitchen_core.street.rules.streets import STREETS
from kitchen_core.teaching import Chapter

_MODIFIERS = {"impatient": True, "narrow_counter": True, "small_hand": True}
#: A game from the middle of a journey, to try the tools on.
_JOURNEY = {
    "rounds": 7,
    "tools": ("clay_oven", "hurry_up", "pantry_key", "spice_pouch", "double_serve"),
    "traits": ("extra_coupon",),
}
_ANY_LENGTH = range(1, MOST_ROUNDS + 1)

CHAPTERS = (
    Chapter("bakery", {"street": 1}),
    Chapter("tricks", {"street": 1}, after="bakery"),
    *(
        Chapter(street.id, {"street": number}, after="tricks")
        for number, street in enumerate(STREETS[1:-1], 2)
    ),
    Chapter("festival", {"street": 8}, after="tricks", revisits=("tipper",)),
    Chapter("harder", {"street": 1, **_MODIFIERS}, after="tricks"),
    Chapter("journey", {"street": 1, **_JOURNEY}, after="tricks", covers={"rounds": _ANY_LENGTH}),
)
