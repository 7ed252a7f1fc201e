"""The tutor, for any game: it runs drills, plans a chapter, finds rules and keeps progress."""

from kitchen_core.tutor.attempt import Attempt

__all__ = ["Attempt"]
