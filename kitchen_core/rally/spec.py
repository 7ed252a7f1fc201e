"""Kitchen Rally, as the registry finds it."""

from kitchen_core.bots import RandomBot
from kitchen_core.rally.bots import novice as bots
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.teaching.checklist import setup
from kitchen_core.rally.teaching.debrief import debrief, stars
from kitchen_core.rally.teaching.drills import DRILLS
from kitchen_core.rally.teaching.measures import METRICS, TALLIES
from kitchen_core.rally.teaching.quizzes import QUIZZES
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter

CHAPTERS = (
    Chapter("drive", {"map": 1}),
    Chapter("time", {"map": 1}, after="drive", revisits=("changes",)),
    Chapter("damage", {"map": 1}, after="time"),
    Chapter("events", {"map": 1, "events": True}, after="damage"),
    Chapter("map2", {"map": 2}, after="damage"),
    Chapter("map3", {"map": 3}, after="map2"),
    Chapter("map4", {"map": 4}, after="map3"),
    Chapter("map5", {"map": 5}, after="map4"),
    Chapter("map6", {"map": 6}, after="map5", revisits=("jam", "ice")),
)

SPEC = GameSpec(
    game=Game,
    bots={
        "random": RandomBot,
        "novice": bots.Novice,
        "careful": bots.Careful,
        "scribbler": bots.Scribbler,
        "daredevil": bots.Daredevil,
        "expert": bots.Expert,
    },
    chapters=CHAPTERS,
    setup=setup,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    stars=stars,
    metrics=METRICS,
    tallies=TALLIES,
    strategies=("scribbler", "daredevil", "careful"),
    order=4,
)
