"""A game's ledger: the names of its marks in a fixed order, which keeps progress codes short.

It is `ledger.txt` in the game's folder. Lines are only ever added at the end, so a code means the
same in every later release. `python -m kitchen_core.tutor.ledger` adds those that are missing.
"""

import inspect
from pathlib import Path

from kitchen_core import registry
from kitchen_core.spec import GameSpec
from kitchen_core.tutor.syllabus import exercises


def ledger(spec: GameSpec) -> list[str]:
    file = _file_of(spec)
    return file.read_text(encoding="utf-8").splitlines() if file and file.is_file() else []


def missing(spec: GameSpec, stars: tuple[str, ...] = ()) -> list[str]:
    """The marks that the ledger lacks. A game's stars are known only if named here or in it."""
    listed = ledger(spec)
    known_stars = (name.split("/", 2)[2] for name in listed if name.startswith("won/"))
    stars = tuple(dict.fromkeys([*stars, *known_stars]))
    rulebook = spec.words.rulebook(spec.game.rules_type())
    names: list[str] = []
    for chapter in spec.chapters:
        names += [f"drill/{each.id}" for each in exercises(spec, chapter)]
        names += [f"check/{chapter.id}", *(f"won/{chapter.id}/{star}" for star in stars)]
        own = [rule.id for rule in rulebook if rule.chapter == chapter.id]
        names += [f"{mark}/{rule}" for mark in ("shaky", "met") for rule in own]
        names.append(f"played/{chapter.id}")
    return [name for name in names if name not in listed]


def extend(spec: GameSpec, stars: tuple[str, ...] = ()) -> int:
    """Add the missing marks, and say how many there were."""
    file, added = _file_of(spec), missing(spec, stars)
    if file is None or not added:
        return 0
    lines = "".join(f"{name}\n" for name in ledger(spec) + added)
    file.write_text(lines, encoding="utf-8", newline="\n")
    return len(added)


def _file_of(spec: GameSpec) -> Path | None:
    # A game written in a notebook has no folder.
    source = getattr(inspect.getmodule(spec.game), "__file__", None)
    if source is None:
        return None
    folder = Path(source).parent
    beside_the_spec = folder.name == "rules" and (folder.parent / "spec.py").is_file()
    return (folder.parent if beside_the_spec else folder) / "ledger.txt"


if __name__ == "__main__":
    for each in registry.games():
        print(f"{each.id}: {extend(each)} added")
