"""The five games read as one codebase."""

import ast
from graphlib import TopologicalSorter
from importlib import import_module
from typing import Any, get_args

import pytest

from kitchen_core import Game, registry
from kitchen_ui.boards import board_for
from tests.source import ROOT, modules

#: The files that every game has, and a name that each offers.
SHAPE = {
    "spec": "SPEC",
    "rules.knobs": "Rules",
    "rules.moves": "Move",
    "rules.cards": "__doc__",
    "rules.state": "__doc__",
    "rules.setup": "set_up",
    "rules.legality": "objection",
    "rules.mistakes": "warning",
    "rules.labels": "label",
    "rules.game": "Game",
    "bots": "BOTS",
    "bots.novice": "__doc__",
    "bots.expert": "__doc__",
    "teaching.chapters": "CHAPTERS",
    "teaching.checklist": "checklist",
    "teaching.drills": "DRILLS",
    "teaching.quizzes": "QUIZZES",
    "teaching.debrief": "debrief",
    "teaching.lookups": "LOOKUPS",
    "teaching.measures": "METRICS",
    "teaching.positions": "position",
    "words": "WORDS",
}

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


@each_game
def test_a_game_has_the_same_file_for_the_same_job(spec):
    for module, name in SHAPE.items():
        assert getattr(import_module(f"kitchen_core.{spec.id}.{module}"), name)
    at_the_top = {file.name for file in (ROOT / "kitchen_core" / spec.id).glob("*.py")}
    assert at_the_top == {"__init__.py", "spec.py"}


@each_game
@pytest.mark.parametrize("method", ["legal_moves", "why_not", "play", "narrate", "phrase"])
def test_a_game_leaves_the_shared_methods_alone(spec, method):
    assert getattr(spec.game, method) is getattr(Game, method)


@each_game
def test_every_knob_and_column_has_its_line_of_help(spec):
    declared = spec.game.rules_type.knobs() | (spec.deck.columns if spec.deck else {})
    assert [name for name, each in declared.items() if not each.help] == []


def view_of(kind):
    """The view that a game, a bot or a board declares in its base class."""
    bases = (base for each in kind.__mro__ for base in vars(each).get("__orig_bases__", ()))
    return next((get_args(base)[-1] for base in bases if get_args(base)), None)


@each_game
def test_a_games_bots_and_board_declare_its_view(spec):
    view = view_of(spec.game)
    assert isinstance(view, type)
    assert view is not Any
    users = spec.bots["novice"], spec.bots["expert"], type(board_for(spec.id))
    assert [view_of(each) for each in users] == [view] * 3


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in modules() else node.module
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_no_modules_import_each_other_in_a_ring():
    """Imports inside functions, and those only for types, count too."""
    graph = {name: set(imported_by(tree)) for name, tree in modules().items()}
    assert set(TopologicalSorter(graph).static_order()) >= graph.keys()
