"""What a game hands to the tutor. Its own `teaching/` folder has a file for each of these."""

from kitchen_core.teaching.chapters import Chapter
from kitchen_core.teaching.checklist import Checklist, Setup, SetupStep
from kitchen_core.teaching.cues import Cue, at_once, kinds
from kitchen_core.teaching.debrief import Debrief, Moment, Span
from kitchen_core.teaching.drills import Drill, Script, Wait, drill, with_guides
from kitchen_core.teaching.quizzes import CHOICES, Question, Quiz, near, number_question

__all__ = [
    "CHOICES",
    "Chapter",
    "Checklist",
    "Cue",
    "Debrief",
    "Drill",
    "Moment",
    "Question",
    "Quiz",
    "Script",
    "Setup",
    "SetupStep",
    "Span",
    "Wait",
    "at_once",
    "drill",
    "kinds",
    "near",
    "number_question",
    "with_guides",
]
