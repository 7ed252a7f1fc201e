"""Which screen each `tab` of a link opens. A screen's module loads when it is first opened."""

from collections.abc import Callable
from importlib import import_module

from kitchen_core.spec import GameSpec
from kitchen_ui.board import Extra
from kitchen_ui.boards import board_for
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit


def lazily(path: str) -> Callable[[Visit], Screen]:
    module, _, name = path.rpartition(".")

    def build(visit: Visit) -> Screen:
        screen: Screen = getattr(import_module(f"kitchen_ui.{module}"), name)(visit)
        return screen

    return build


GAME_TABS = {
    "new": Extra("What’s new", lazily("screens.whats_new.WhatsNewScreen")),
    "setup": Extra("Set up", lazily("screens.setup.SetupScreen")),
    "learn": Extra("Learn", lazily("learning.screen.LearnScreen")),
    "play": Extra("Play", lazily("live.screen.PlayScreen")),
    "debrief": Extra("Debrief", lazily("debrief.screen.DebriefScreen")),
    "tinker": Extra("Tinker", lazily("tinker.screen.TinkerScreen")),
}
#: The pages that need no game.
PAGES = {
    "home": Extra("Home", lazily("screens.home.HomeScreen")),
    "course": Extra("Course", lazily("course.screen.CourseScreen")),
    "pool": Extra("Pool results", lazily("results.screen.CodesScreen")),
    "progress": Extra("Your stars", lazily("learning.progress_screen.ProgressScreen")),
}
_CARDS = Extra("Your own cards", lazily("cards.screen.CardsScreen"))


def extras_of(spec: GameSpec) -> dict[str, Extra]:
    """A game's pages beyond the six that all have."""
    return dict(board_for(spec.id).extras) | ({"cards": _CARDS} if spec.deck else {})
