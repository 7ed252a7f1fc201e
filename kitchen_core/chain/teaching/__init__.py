"""What Food Chain hands to the tutor: drills, quizzes and the debrief."""

from kitchen_core.chain.teaching import base_drills, module_drills
from kitchen_core.chain.teaching.debrief import debrief
from kitchen_core.chain.teaching.quizzes import QUIZZES

DRILLS = (*base_drills.DRILLS, *module_drills.DRILLS)

__all__ = ["DRILLS", "QUIZZES", "debrief"]
