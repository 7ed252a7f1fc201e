"""A game's set-up steps, each marked as new or changed against the chapter before."""

from typing import Any

from kitchen_core.errors import BadInput
from kitchen_core.game import Game
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter, SetupStep
from kitchen_core.words import WORDS


def laying_steps(spec: GameSpec, chapter: Chapter, game: Game[Any]) -> list[tuple[SetupStep, str]]:
    """Each step with "new", "changed" or "". Each house rule is a last step, to be read out."""
    house = [
        (SetupStep(rule.id, rule.title, rule.text, WORDS.say("house.set_up")), "new")
        for rule in game.rules.house_book().values()
    ]
    return _printed_steps(spec, chapter, game) + house


def _printed_steps(
    spec: GameSpec, chapter: Chapter, game: Game[Any]
) -> list[tuple[SetupStep, str]]:
    if spec.setup is None:
        return []
    steps = spec.setup(game).steps
    earlier = _earlier_game(spec, chapter, game)
    before = {step.id: step.text for step in (spec.setup(earlier).steps if earlier else steps)}
    return [
        (
            step,
            "new" if step.id not in before else "changed" if before[step.id] != step.text else "",
        )
        for step in steps
    ]


def _earlier_game(spec: GameSpec, chapter: Chapter, game: Game[Any]) -> Game[Any] | None:
    if chapter.after is None:
        return None
    try:
        return spec.game(spec.rules_of(spec.chapter(chapter.after)), game.players, game.seed)
    except BadInput:
        # The chapter before cannot seat this many, so there is nothing to compare with.
        return None
