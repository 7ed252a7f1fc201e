"""Kitchen Rally, as the registry finds it."""

from kitchen_core.rally.bots import BOTS, STRATEGIES
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.teaching.chapters import CHAPTERS
from kitchen_core.rally.teaching.checklist import checklist
from kitchen_core.rally.teaching.cues import CUES
from kitchen_core.rally.teaching.debrief import debrief
from kitchen_core.rally.teaching.drills import DRILLS
from kitchen_core.rally.teaching.measures import METRICS, TALLIES, stars
from kitchen_core.rally.teaching.quizzes import QUIZZES
from kitchen_core.spec import GameSpec

SPEC = GameSpec(
    game=Game,
    bots=BOTS,
    strategies=tuple(STRATEGIES),
    chapters=CHAPTERS,
    cues=CUES,
    setup=checklist,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    stars=stars,
    metrics=METRICS,
    tallies=TALLIES,
    order=4,
)
