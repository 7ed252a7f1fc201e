"""Two drills or more for every rule, in the order of learning. Their words: `words/drills.toml`."""

from kitchen_core.rush.teaching.drills import basics, business, mastery
from kitchen_core.teaching import with_guides

DRILLS = with_guides(
    *(*basics.SCENARIO_1, *basics.SCENARIO_2, *basics.SCENARIO_3),
    *(*business.SCENARIO_4, *business.SCENARIO_5, *business.OFTEN_FORGOTTEN, *business.SCENARIO_6),
    *(*mastery.SCENARIO_7, *mastery.SCENARIO_8, *mastery.MASTER_CHEFS),
)
