"""Work that a waiting kernel can do before its visitor arrives."""

import gc
from importlib import import_module

from kitchen_core import registry
from kitchen_core.formats.replays import Record
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.figure import browser_kit


def warm_up(*more_modules: str) -> None:
    browser_kit()
    for name in "kitchen_ui.parts.play.screen", "kitchen_ui.shell.home", *more_modules:
        import_module(name)
    for spec in registry.games():
        game = Record.from_json(Record.of(spec.game()).to_json()).replay()
        spec.words.rulebook(game.rules)
        board_for(spec.id).draw(Sight(game))
    # What is loaded by now stays for good. Looking through it for garbage would stall a tap.
    gc.collect()
    gc.freeze()
