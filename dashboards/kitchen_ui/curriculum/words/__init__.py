"""What the course says. Each lesson has a file, and all twelve have the same sections."""

from functools import cache
from pathlib import Path

from kitchen_core.words import Words


@cache
def words_of(name: str) -> Words:
    return Words(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


#: The list of lessons, and the plan of the course.
COURSE = words_of("course")
#: The screens and printed pages that all lessons share.
SHARED = words_of("shared")
