"""The path through the game: the scenarios in order, then the Missions and the Events."""

from kitchen_core.rush.rules.knobs import LAST_SCENARIO, NEW_IN_SCENARIO
from kitchen_core.rush.rules.missions import MISSIONS
from kitchen_core.teaching import Chapter

#: By scenario: the rules behind the reminders that the rulebook gives there.
REMINDERS = {5: ("earnings", "two_shifts", "drinks", "mistakes", "larger_plates")}

CHAPTERS = (
    *(
        Chapter(
            str(number),
            {"scenario": number},
            after=str(number - 1) if number - 1 in NEW_IN_SCENARIO else None,
            revisits=REMINDERS.get(number, ()),
        )
        for number in NEW_IN_SCENARIO
    ),
    Chapter(
        "missions",
        {"scenario": LAST_SCENARIO, "mission": min(MISSIONS)},
        after=str(LAST_SCENARIO),
        covers={"mission": tuple(MISSIONS)},
    ),
    Chapter("events", {"scenario": LAST_SCENARIO, "events": True}, after=str(LAST_SCENARIO)),
)
