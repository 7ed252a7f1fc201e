"""Kitchen Rally, as the registry finds it."""

from kitchen_core.lookahead import Lookahead
from kitchen_core.rally.bots import BOTS, STRATEGIES
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.teaching.chapters import CHAPTERS
from kitchen_core.rally.teaching.checklist import checklist
from kitchen_core.rally.teaching.cues import CUES
from kitchen_core.rally.teaching.debrief import debrief
from kitchen_core.rally.teaching.drills import DRILLS
from kitchen_core.rally.teaching.lookups import LOOKUPS
from kitchen_core.rally.teaching.measures import METRICS, TALLIES, stars
from kitchen_core.rally.teaching.quizzes import QUIZZES
from kitchen_core.spec import GameSpec

SPEC = GameSpec(
    game=Game,
    bots=BOTS,
    strategies=tuple(STRATEGIES),
    lookahead=Lookahead(moves=4500, slips=0, props_up=False),
    chapters=CHAPTERS,
    cues=CUES,
    setup=checklist,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    stars=stars,
    metrics=METRICS,
    tallies=TALLIES,
    lookups=LOOKUPS,
    order=4,
)
