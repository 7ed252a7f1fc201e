"""What the course says. A lesson has a file here only for what its Python says."""

from functools import cache
from pathlib import Path

from kitchen_core.words import Words


@cache
def words_of(name: str) -> Words:
    return Words(Path(__file__).with_name(f"{name}.toml"), book=f"course-{name}")


#: The parts of the course, and its plan.
COURSE = words_of("course")
#: The screens and printed pages that all lessons share.
SHARED = words_of("shared")
