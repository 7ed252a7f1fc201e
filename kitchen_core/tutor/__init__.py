"""The tutor, for any game: it runs drills, finds rules and keeps progress."""

from kitchen_core.tutor.attempt import Attempt
from kitchen_core.tutor.finder import Answer, Finder
from kitchen_core.tutor.progress import Progress

__all__ = ["Answer", "Attempt", "Finder", "Progress"]
