"""A card as it looks, with any house rule of its own."""

from typing import Any

import htpy as h

from kitchen_core.formats import card_files
from kitchen_core.house.rule_set import CARD_FIELD
from kitchen_core.house.wording import Wording
from kitchen_core.spec import GameSpec
from kitchen_ui.boards import board_for
from kitchen_ui.drawing.lettering import wrapped
from kitchen_ui.drawing.palette import INK
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import (
    picture,
)


def face(spec: GameSpec, which: Any) -> h.Node:
    scene = board_for(spec.id).draw_card(which)
    if scene is not None:
        return picture(_with_its_rule(spec, scene, getattr(which, CARD_FIELD, "")))
    return h.div(".card.small")[(h.p[f"{k}: {v}"] for k, v in card_files.cells_of(which).items())]


def _with_its_rule(spec: GameSpec, scene: Scene, text: str) -> Scene:
    """The rule goes on a flap below, since a card's own face is full."""
    if not (text and (vocabulary := card_files.deck_of(spec).vocabulary)):
        return scene
    sentence = Wording(vocabulary, on_a_card=True).sentence(vocabulary.checked(text))
    rows, top = wrapped(sentence, scene.width - 20, 12, False, 20), scene.height
    scene.box(1, top + 2, scene.width - 2, len(rows) * 14.4 + 12, 8, fill="#fff3d6", stroke=INK)
    scene.height = scene.text(10, top + 15, sentence, 12, width=scene.width - 20, lines=20) + 2
    scene.label += f" {sentence}"
    return scene
