"""Small positions that teach one rule each: the base game's, then the modules'."""

from kitchen_core.chain.teaching.drills import base, modules
from kitchen_core.teaching import with_guides

DRILLS = with_guides(*base.DRILLS, *modules.DRILLS)
