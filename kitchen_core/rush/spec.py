"""Kitchen Rush, as the registry finds it."""

from collections.abc import Sequence

from kitchen_core.rush import bots
from kitchen_core.rush.rules import cards
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.knobs import LAST_SCENARIO
from kitchen_core.rush.teaching import measures
from kitchen_core.rush.teaching.checklist import setup
from kitchen_core.rush.teaching.debrief import debrief
from kitchen_core.rush.teaching.drills import DRILLS
from kitchen_core.rush.teaching.quizzes import QUIZZES
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter

#: The rules behind the five reminders that the rulebook gives in scenario 5.
OFTEN_FORGOTTEN = ("earnings", "two_shifts", "drinks", "mistakes", "larger_plates")

_MISSIONS = range(1, 6)

CHAPTERS = (
    *(
        Chapter(
            str(number),
            {"scenario": number},
            after=str(number - 1) if number > 1 else None,
            revisits=OFTEN_FORGOTTEN if number == 5 else (),
        )
        for number in range(1, LAST_SCENARIO + 1)
    ),
    Chapter(
        "missions",
        {"scenario": LAST_SCENARIO, "mission": 1},
        after="8",
        covers={"mission": _MISSIONS},
    ),
    Chapter("events", {"scenario": LAST_SCENARIO, "events": True}, after="8"),
)


def stars(game: Game, seat: int, rivals: Sequence[str]) -> frozenset[str]:
    """One for a win, one more if none of your own orders was missed, one for the hard way."""
    if seat not in game.winners():
        return frozenset()
    checks = [check for report in game.kitchen.reports for check in report.checks]
    own = [check.order.correct for check in checks if check.seat == seat]
    if not any(own):
        # Strong team-mates can win alone.
        return frozenset()
    rules = game.rules
    has_challenge = rules.has("earnings") and not rules.mission
    hard = rules.goal == "challenge" if has_challenge else not rules.family
    earned = {"win": True, "spotless": all(own), "challenge": hard}
    return frozenset(name for name in earned if earned[name])


SPEC = GameSpec(
    game=Game,
    bots={"random": bots.Careless, "novice": bots.Novice, "expert": bots.Expert},
    chapters=CHAPTERS,
    setup=setup,
    drills=DRILLS,
    quizzes=QUIZZES,
    debrief=debrief,
    stars=stars,
    metrics=measures.METRICS,
    tallies=measures.TALLIES,
    deck=cards.DECK,
    order=1,
)
