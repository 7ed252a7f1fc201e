"""A shared host caps the Tinker tab through this name."""

from kitchen_ui.parts.tinker.screen import TinkerScreen

__all__ = ["TinkerScreen"]
