"""Food Chain, as the registry finds it."""

from kitchen_core.chain.bots import BOTS, STRATEGIES
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.teaching.chapters import CHAPTERS
from kitchen_core.chain.teaching.checklist import checklist
from kitchen_core.chain.teaching.cues import CUES
from kitchen_core.chain.teaching.debrief import debrief
from kitchen_core.chain.teaching.drills import DRILLS
from kitchen_core.chain.teaching.lookups import LOOKUPS
from kitchen_core.chain.teaching.measures import METRICS, TALLIES
from kitchen_core.chain.teaching.quizzes import QUIZZES
from kitchen_core.lookahead import Lookahead
from kitchen_core.spec import GameSpec

SPEC = GameSpec(
    game=Game,
    bots=BOTS,
    strategies=tuple(STRATEGIES),
    lookahead=Lookahead(moves=900, props_up=False),
    chapters=CHAPTERS,
    cues=CUES,
    setup=checklist,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    metrics=METRICS,
    tallies=TALLIES,
    lookups=LOOKUPS,
    order=5,
)
