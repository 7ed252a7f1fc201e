"""The board of any game that has no folder of its own.

`guessing` turns a view into the parts of `kitchen_core.sketch`, unless the game's own function
gives them. `layout` finds each part its room, and `painter` draws it.
"""

from kitchen_ui.boards.plain.board import PlainBoard

__all__ = ["PlainBoard"]
