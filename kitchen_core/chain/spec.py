"""Food Chain, as the registry finds it."""

from kitchen_core.bots import RandomBot
from kitchen_core.chain.bots import STRATEGIES, Expert, Novice
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.teaching import DRILLS, QUIZZES, debrief
from kitchen_core.chain.teaching.chapters import CHAPTERS
from kitchen_core.chain.teaching.checklist import setup
from kitchen_core.chain.teaching.measures import METRICS, TALLIES
from kitchen_core.spec import GameSpec

SPEC = GameSpec(
    game=Game,
    bots={"random": RandomBot, "novice": Novice, "expert": Expert, **STRATEGIES},
    strategies=tuple(STRATEGIES),
    chapters=CHAPTERS,
    setup=setup,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    metrics=METRICS,
    tallies=TALLIES,
    order=5,
)
