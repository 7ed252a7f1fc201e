"""Reads `questions.txt`: everyday questions, under the ids of the entries that answer them."""

from collections.abc import Mapping
from pathlib import Path

from kitchen_core.words import cached_by_language, language

FILE = "questions.txt"
_CORE = Path(__file__).parent.parent
#: The section whose lines are groups of words that mean much the same in one game.
ALIKE = "alike"

Sections = Mapping[str, tuple[str, ...]]


@cached_by_language()
def read(folder: Path | None) -> Sections:
    """Nothing for a game that has no such file."""
    sections: dict[str, list[str]] = {}
    if folder is not None and (file := _file_of(folder)).is_file():
        lines: list[str] = []
        for line in map(str.strip, file.read_text(encoding="utf-8-sig").splitlines()):
            if line.startswith("[") and line.endswith("]"):
                lines = sections.setdefault(line[1:-1], [])
            elif line and not line.startswith("#"):
                lines.append(line)
    return {name: tuple(lines) for name, lines in sections.items()}


def folders() -> list[Path]:
    """Those of the kit's games, found without importing them, and the tutor's own."""
    return sorted(file.parent for file in _CORE.glob(f"*/words/{FILE}"))


def _file_of(folder: Path) -> Path:
    if (code := language.current()) == language.ENGLISH:
        return folder / FILE
    return language.OURS / code / "questions" / f"{folder.parent.name}.txt"
