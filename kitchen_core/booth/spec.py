"""The Best Booth, as the registry finds it."""

from kitchen_core.booth.bots import BOTS, STRATEGIES
from kitchen_core.booth.bots.encoding import Encoding
from kitchen_core.booth.bots.reckoner import Reckoner
from kitchen_core.booth.rules.cards import DECK
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.teaching.chapters import CHAPTERS
from kitchen_core.booth.teaching.checklist import checklist
from kitchen_core.booth.teaching.cues import CUES
from kitchen_core.booth.teaching.debrief import debrief
from kitchen_core.booth.teaching.drills import DRILLS
from kitchen_core.booth.teaching.lookups import LOOKUPS
from kitchen_core.booth.teaching.measures import METRICS, TALLIES
from kitchen_core.booth.teaching.quizzes import QUIZZES
from kitchen_core.lookahead import Lookahead
from kitchen_core.spec import GameSpec

SPEC = GameSpec(
    game=Game,
    bots=BOTS,
    strategies=tuple(STRATEGIES),
    lookahead=Lookahead(bot=Reckoner, bot_leads=True, moves=13_000, slips=0, props_up=False),
    chapters=CHAPTERS,
    cues=CUES,
    setup=checklist,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    metrics=METRICS,
    tallies=TALLIES,
    deck=DECK,
    lookups=LOOKUPS,
    encoding=Encoding,
    order=2,
)
