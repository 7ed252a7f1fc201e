"""The Best Booth, as the registry finds it."""

from itertools import pairwise

from kitchen_core.booth.bots import novice as bots
from kitchen_core.booth.bots.expert import Expert
from kitchen_core.booth.rules.cards import DECK
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.teaching import measures
from kitchen_core.booth.teaching.checklist import setup
from kitchen_core.booth.teaching.debrief import debrief
from kitchen_core.booth.teaching.drills import DRILLS
from kitchen_core.booth.teaching.quizzes import QUIZZES
from kitchen_core.bots import RandomBot
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter

# Every chapter is played with the whole game; each teaches one more part of it.
_TOPICS = (
    "roll",
    "buy",
    "colours",
    "special",
    "paying",
    "two_dice",
    "freezer",
    "cameras",
    "coin_games",
    "bus_stop",
    "awning",
    "winning",
)

SPEC = GameSpec(
    game=Game,
    bots={
        "random": RandomBot,
        "saver": bots.Saver,
        "red": bots.RedFan,
        "green": bots.GreenFan,
        "blue": bots.BlueFan,
        "novice": bots.Novice,
        "expert": Expert,
    },
    strategies=("saver", "red", "green", "blue"),
    chapters=[
        Chapter(_TOPICS[0]),
        *(Chapter(topic, after=last) for last, topic in pairwise(_TOPICS)),
    ],
    setup=setup,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    metrics=measures.METRICS,
    tallies=measures.TALLIES,
    deck=DECK,
    order=2,
)
