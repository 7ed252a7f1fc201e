"""A teacher's drill."""

from kitchen_core import booth
from kitchen_core.authoring import Drill

# fmt: off
DRILLS = [
    Drill(
        "buy_some_milk", rule="buy", solution=(booth.Buy("Milk"),), mistake=(booth.Pass(),),
        position=lambda: booth.position(booth.stall(3), booth.stall(3), buying=True),
        success=lambda game: "Milk" in game.booths[0].cards,
        failure=lambda game: 0 not in game.to_act(),
    )
]
