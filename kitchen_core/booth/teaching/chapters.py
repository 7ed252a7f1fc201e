"""The path through the game. Every chapter is played with all the rules, and teaches one more."""

from itertools import pairwise

from kitchen_core.teaching import Chapter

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

CHAPTERS = (
    Chapter(_TOPICS[0]),
    *(Chapter(topic, after=last) for last, topic in pairwise(_TOPICS)),
)
