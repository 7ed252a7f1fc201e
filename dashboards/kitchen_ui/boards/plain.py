"""The board that any game gets for nothing: its view as labelled tiles, its moves as buttons."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from kitchen_ui.boards.base import Board, Choice, Prompt, Sight
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import label_of
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

_MOST_BUTTONS = 8


class PlainBoard(Board):
    def draw(self, sight: Sight) -> Scene:
        facts = _facts(sight.view)
        across, width = (2, 390) if sight.narrow else (4, 1024)
        across = max(1, min(across, len(facts)))
        pitch = (width - 12) / across
        rows = max(1, -(-len(facts) // across))
        scene = Scene(
            width, rows * 112 + 12, "; ".join(f"{k}: {v}" for k, v in facts.items())[:600]
        )
        scene.box(0, 0, width, scene.height, 14, fill=palette.EDGE)
        for index, (name, text) in enumerate(facts.items()):
            x, y = 12 + index % across * pitch, 12 + index // across * 112
            scene.box(x, y, pitch - 12, 100, 10, fill=palette.CARD)
            scene.text(x + 12, y + 20, name, 14, palette.SOFT_INK, width=pitch - 36)
            size = 30 if len(text) < 10 else 14
            scene.text(x + 12, y + 52, text, size, bold=True, width=pitch - 36, lines=3)
        return scene

    def prompt(self, sight: Sight) -> Prompt:
        if not sight.may_act:
            return Prompt()
        moves = sight.moves[:_MOST_BUTTONS]
        choices = [Choice(sight.describe(move), move, main=move == sight.hint) for move in moves]
        return Prompt(say("choose"), choices)


def _facts(view: Any) -> dict[str, str]:
    if is_dataclass(view):
        view = {each.name: getattr(view, each.name) for each in fields(view)}
    elif hasattr(view, "_asdict"):
        view = view._asdict()
    elif not isinstance(view, Mapping):
        view = {say("position"): view}
    return {label_of(str(name)): _text(value) for name, value in view.items()}


def _text(value: Any) -> str:
    return (", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value))[:120]
