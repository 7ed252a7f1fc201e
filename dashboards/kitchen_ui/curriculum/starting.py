"""Starts a lesson in a course folder, from the starter or from another lesson."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from kitchen_core import BadInput
from kitchen_core.formats import course_folder, stored
from kitchen_core.formats.authored import Fault, text_of
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.lessons import python_of
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("starting").say

STARTER = catalogue.OURS / "starter.toml"
_NUMBER = re.compile(r"^number\s*=\s*([0-9]+).*", re.MULTILINE)


def start(folder: Path, source: catalogue.Entry | None) -> list[Path]:
    """The files that it wrote, the lesson's first. It writes over none."""
    entry, number = source or catalogue.read(STARTER), _free_number(folder)
    lines = [f"number = {number}"]
    has_python = source is not None and python_of(source).exists()
    if has_python and entry.is_ours:
        lines += [say("borrows", number=entry.number), f"borrows = {entry.number}"]
    name = source.name if source else "my-lesson"
    target = folder / course_folder.LESSONS / f"{number}-{name}.toml"
    files = {target: _NUMBER.sub("\n".join(lines), entry.file.text, count=1).encode()}
    if has_python and not entry.is_ours:
        files[target.with_suffix(".py")] = stored.read_bytes(python_of(entry))
    for deck in set(_decks_in(entry.file.data)):
        found = course_folder.deck_file(entry.game, deck, entry.file.path.parents[1])
        if deck not in course_folder.decks(entry.game, folder):
            files[folder / course_folder.DECKS / entry.game / found.name] = found.read_bytes()
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(say("cannot_write", path=path, why=error.strerror)) from None
        stored.write_bytes(path, content)
    return list(files)


def _free_number(folder: Path) -> int:
    """Past those of files with faults too, which may be half written."""
    taken = [len(catalogue.ours())]
    for path in catalogue.files(folder):
        with suppress(Fault):
            taken += map(int, _NUMBER.findall(text_of(path))[:1])
        taken += map(int, re.findall(r"^[0-9]{1,2}(?![0-9])", path.stem))
    free = [n for n in range(taken[0] + 1, catalogue.HIGHEST + 1) if n not in taken]
    if not free:
        raise BadInput(say("full"))
    return next((number for number in free if number > max(taken)), free[0])


def _decks_in(table: dict[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, dict) and key != "facts":
            yield from _decks_in(value)
        elif key == "cards" and isinstance(value, str):
            yield value
