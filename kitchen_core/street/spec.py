"""The street game, as the registry finds it."""

from kitchen_core.lookahead import Lookahead
from kitchen_core.spec import GameSpec
from kitchen_core.street.bots import BOTS, STRATEGIES
from kitchen_core.street.bots.encoding import Encoding
from kitchen_core.street.bots.reckoner import Reckoner
from kitchen_core.street.rules.cards import DECK
from kitchen_core.street.rules.game import Game
from kitchen_core.street.teaching.chapters import CHAPTERS
from kitchen_core.street.teaching.checklist import checklist
from kitchen_core.street.teaching.cues import CUES
from kitchen_core.street.teaching.debrief import debrief
from kitchen_core.street.teaching.drills import DRILLS
from kitchen_core.street.teaching.lookups import LOOKUPS
from kitchen_core.street.teaching.measures import METRICS, TALLIES, stars
from kitchen_core.street.teaching.quizzes import QUIZZES

SPEC = GameSpec(
    game=Game,
    bots=BOTS,
    strategies=tuple(STRATEGIES),
    lab_bot="master",
    lookahead=Lookahead(bot=Reckoner, bot_leads=True, moves=6_000, slips=0, props_up=False),
    chapters=CHAPTERS,
    first_rival="apprentice",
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
    encoding=Encoding,
    order=3,
)
