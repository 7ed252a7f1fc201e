"""Kitchen Rush, as the registry finds it."""

from kitchen_core.lookahead import Lookahead
from kitchen_core.rush.bots import BOTS
from kitchen_core.rush.rules.cards import DECK
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.teaching.chapters import CHAPTERS
from kitchen_core.rush.teaching.checklist import checklist
from kitchen_core.rush.teaching.cues import CUES
from kitchen_core.rush.teaching.debrief import debrief
from kitchen_core.rush.teaching.drills import DRILLS
from kitchen_core.rush.teaching.lookups import LOOKUPS
from kitchen_core.rush.teaching.measures import METRICS, TALLIES, stars
from kitchen_core.rush.teaching.quizzes import QUIZZES
from kitchen_core.spec import GameSpec

SPEC = GameSpec(
    game=Game,
    bots=BOTS,
    lookahead=Lookahead(moves=4000, slips=0, props_up=False),
    chapters=CHAPTERS,
    cues=CUES,
    setup=checklist,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    stars=stars,
    metrics=METRICS,
    tallies=TALLIES,
    deck=DECK,
    lookups=LOOKUPS,
    order=1,
)
