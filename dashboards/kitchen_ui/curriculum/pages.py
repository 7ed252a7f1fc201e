"""Pages that were handed in, as lines of a gradebook."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import sha256
from pathlib import PurePath

from kitchen_core import BadInput
from kitchen_core.errors import printable
from kitchen_core.formats import sheets, stored
from kitchen_ui.curriculum.gradebook import Line, given_keys, strays
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import Work, read_work

say = SHARED.under("gradebook").say

_BETWEEN_NAMES = re.compile(
    r"\s*[,;]\s*|\s+(?:and|(?-i:[ye])|[&+/])\s+|(?<=\w\w)[&+/](?=\w\w)", re.I
)
_MOST_NAMES = 6


@dataclass(frozen=True)
class Page:
    file: str
    work: Work

    @classmethod
    def read(cls, file: str, content: bytes) -> "Page":
        if sheets.is_workbook(content):
            raise BadInput(say("zipped"))
        if len(content) > stored.MAX_BYTES:
            raise BadInput(too_big())
        work = read_work(content)
        lesson = load(work.lesson)
        if given_keys(work) and given_keys(work) == strays(lesson, work):
            raise BadInput(say("other_lesson", number=lesson.number, title=lesson.entry.title))
        return cls(printable(file)[-200:], work)

    @property
    def digest(self) -> str:
        """The same for two downloads of the same work."""
        return sha256(replace(self.work, step=STEPS[0]).to_json().encode()).hexdigest()[:16]

    @cached_property
    def names(self) -> list[str]:
        """A page with no names goes by its file's."""
        typed = _BETWEEN_NAMES.split(printable(self.work.texts.get("name", "")))
        names = list(dict.fromkeys(filter(None, typed)))[:_MOST_NAMES]
        return names or [str(PurePath(self.file).with_suffix(""))]

    def is_by_the_pair_of(self, other: "Page") -> bool:
        same_pair = bool(self.work.pair) and self.work.pair == other.work.pair
        same_name = not self._folded.isdisjoint(other._folded)
        return self.work.lesson == other.work.lesson and (same_pair or same_name)

    @cached_property
    def _folded(self) -> set[str]:
        return {name.casefold() for name in self.names}


def too_big() -> str:
    return say("too_big", megabytes=stored.MAX_BYTES // 10**6)


def lines_of(pages: Mapping[str, Page]) -> Iterator[Line]:
    """A line for each name on each page. `pages` are by their digests."""
    for digest, page in pages.items():
        twins = [say("same_pair", file=other.file) for other in twins_of(page, pages)]
        for place, name in enumerate(page.names):
            others = [each for each in page.names if each != name]
            key = f"{digest}/{place}"
            yield Line(
                name,
                page.work.lesson,
                page.work,
                partners=others,
                remarks=twins,
                file=page.file,
                key=key,
            )


def twins_of(page: Page, pages: Mapping[str, Page]) -> list[Page]:
    return [
        other for other in pages.values() if other is not page and page.is_by_the_pair_of(other)
    ]
