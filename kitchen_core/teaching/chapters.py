"""The stops on a game's path."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Chapter:
    """One stop on a game's path: a scenario, a street, a module or a topic.

    Its words are `chapters.<id>.title` and `.blurb`. What is new in it are the rules that name it.
    """

    id: str
    #: The knobs that it is played with.
    knobs: Mapping[str, Any] = field(default_factory=dict)
    #: The chapter that it builds on. Its set-up is marked against that one's.
    after: str | None = None
    #: The player count to open it with, where the game's smallest will not do.
    players: int | None = None
    #: Earlier rules that it stops to go over again.
    revisits: tuple[str, ...] = ()
    #: For any of its knobs, all the values that still count as this chapter, such as each mission.
    covers: Mapping[str, Collection[Any]] = field(default_factory=dict)
