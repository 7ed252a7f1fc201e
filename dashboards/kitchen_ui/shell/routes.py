"""Which screen each `tab` of a link opens. A screen's module loads when it is first opened."""

from collections.abc import Callable
from importlib import import_module

from kitchen_core.spec import GameSpec
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Extra
from kitchen_ui.extras import extras_for
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit


def lazily(path: str) -> Callable[[Visit], Screen]:
    module, _, name = path.rpartition(".")

    def build(visit: Visit) -> Screen:
        screen: Screen = getattr(import_module(f"kitchen_ui.{module}"), name)(visit)
        return screen

    return build


GAME_TABS = {
    "new": Extra("What’s new", lazily("parts.chapter.whats_new.WhatsNewScreen")),
    "setup": Extra("Set up", lazily("parts.chapter.setup.SetupScreen")),
    "learn": Extra("Learn", lazily("parts.learn.screen.LearnScreen")),
    "play": Extra("Play", lazily("parts.play.screen.PlayScreen")),
    "debrief": Extra("Debrief", lazily("parts.debrief.screen.DebriefScreen")),
    "tinker": Extra("Tinker", lazily("parts.tinker.screen.TinkerScreen")),
}
#: The pages that need no game.
PAGES = {
    "home": Extra("Home", lazily("shell.home.HomeScreen")),
    "course": Extra("Course", lazily("curriculum.screen.CourseScreen")),
    "pool": Extra("Pool results", lazily("shell.results.screen.CodesScreen")),
    "progress": Extra("Your stars", lazily("parts.learn.progress_screen.ProgressScreen")),
}
_CARDS = Extra("Your own cards", lazily("parts.cards.screen.CardsScreen"))


def extras_of(spec: GameSpec) -> dict[str, Extra]:
    """A game's pages beyond the six that all have."""
    cards = {"cards": _CARDS} if spec.deck else {}
    return {**board_for(spec.id).extras, **extras_for(spec.id), **cards}
