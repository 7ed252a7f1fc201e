"""All that the street game offers to the rest of the kit."""

from kitchen_core.bots import RandomBot
from kitchen_core.cards import Deck
from kitchen_core.spec import GameSpec
from kitchen_core.street.bots import novice as bots
from kitchen_core.street.bots.expert import MasterPlus
from kitchen_core.street.rules.cards import Customer, own_customers
from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.streets import STREETS
from kitchen_core.street.teaching import measures
from kitchen_core.street.teaching.checklist import setup
from kitchen_core.street.teaching.debrief import debrief
from kitchen_core.street.teaching.drills import DRILLS
from kitchen_core.street.teaching.quizzes import QUIZZES
from kitchen_core.teaching import Chapter

_MODIFIERS = {"impatient": True, "narrow_counter": True, "small_hand": True}
#: A game from the middle of a journey, to try the tools on.
_JOURNEY = {
    "rounds": 7,
    "tools": ("clay_oven", "hurry_up", "pantry_key", "spice_pouch", "double_serve"),
    "traits": ("extra_coupon",),
}

SPEC = GameSpec(
    game=Game,
    bots={
        "random": RandomBot,
        "apprentice": bots.Apprentice,
        "small": bots.SmallRecipes,
        "big": bots.BigRecipes,
        "evening": bots.EveningSaver,
        "journeyman": bots.Journeyman,
        "novice": bots.Journeyman,
        "master": bots.Master,
        "master+": MasterPlus,
        "expert": MasterPlus,
    },
    chapters=(
        Chapter("bakery", {"street": 1}),
        Chapter("tricks", {"street": 1}, after="bakery"),
        *(
            Chapter(street.id, {"street": number}, after="tricks")
            for number, street in enumerate(STREETS[1:-1], 2)
        ),
        Chapter("festival", {"street": 8}, after="tricks", revisits=("tipper",)),
        Chapter("harder", {"street": 1, **_MODIFIERS}, after="tricks"),
        Chapter("journey", {"street": 1, **_JOURNEY}, after="tricks"),
    ),
    setup=setup,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    stars=measures.stars,
    metrics=measures.METRICS,
    tallies=measures.TALLIES,
    strategies=("small", "big", "evening"),
    lab_bot="master",
    deck=Deck("customers", Customer, own_customers),
    order=3,
)
