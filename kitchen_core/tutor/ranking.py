"""Scores a game's entries against a question, by their wording and their everyday questions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from math import log
from typing import NamedTuple

from kitchen_core.tutor import language

_SATURATION, _LENGTH_PULL = 4.0, 0.85
_TITLE_COUNTS = 3
#: How much each sign counts towards an entry's log-odds. Fitted by cross-validation.
WEIGHTS = {
    "words": 0.34,
    "ideas": 1.3,
    "wording": 0.7,
    "pairs": 0.7,
    "links": 0.42,
    "cover": 1.0,
    "title": 1.2,
    "name": 1.1,
    "breadth": 0.85,
}


class Document(NamedTuple):
    id: str
    title: str
    #: Its text, its `also` words and its fine points.
    wording: tuple[str, ...]
    #: The questions that it answers, and its refusals.
    lines: tuple[str, ...]
    #: How many questions are about it alone. A broad rule has more, and is asked for more.
    asked: int = 0
    #: Cards have one.
    kind: str = ""


class Match(NamedTuple):
    id: str
    score: float
    #: The share of the question's ideas that the entry has.
    cover: float


class Views(NamedTuple):
    """A text's terms, seen in four ways."""

    words: Sequence[str]
    #: The words that carry meaning, each under the first of its synonyms.
    ideas: Sequence[str]
    #: Words side by side, which tell "after cooking" from "cooking after".
    pairs: Sequence[str]
    #: Ideas near each other, in either order.
    links: Sequence[str]


class Bag:
    """How often each entry has each term."""

    def __init__(self, terms: Sequence[Iterable[str]], groups: Sequence[str]) -> None:
        self._counts = list(map(Counter, terms))
        self._groups, self._group_count = groups, len(set(groups))
        sizes = [counts.total() for counts in self._counts]
        usual = sum(dict(zip(groups, sizes, strict=True)).values()) / self._group_count or 1
        self._sizes = [max(size, usual / 2) for size in sizes]
        self._damping = [
            _SATURATION * (1 - _LENGTH_PULL + _LENGTH_PULL * size / usual) for size in self._sizes
        ]

    def holders(self, term: str) -> dict[int, int]:
        return {entry: counts[term] for entry, counts in enumerate(self._counts) if term in counts}

    def rarity(self, holders: Iterable[int]) -> float:
        """All the cards of one kind count as one holder, or "patron" would be worth nothing."""
        return log((self._group_count + 1) / (len({self._groups[each] for each in holders}) + 0.5))

    def bm25(self, terms: Iterable[str]) -> Mapping[int, float]:
        scores: dict[int, float] = defaultdict(float)
        for holders in map(self.holders, dict.fromkeys(terms)):
            rarity = self.rarity(holders)
            for entry, count in holders.items():
                scores[entry] += rarity * count / (count + self._damping[entry])
        return scores

    def bayes(self, terms: Iterable[str]) -> Mapping[int, float]:
        """How much likelier the terms are in each entry than in the average one, as a log."""
        scores: dict[int, float] = defaultdict(float)
        for holders in map(self.holders, dict.fromkeys(terms)):
            shares = {entry: count / self._sizes[entry] for entry, count in holders.items()}
            usual = (
                sum({self._groups[e]: s for e, s in shares.items()}.values()) / self._group_count
            )
            for entry, share in shares.items():
                scores[entry] += log(1 + share / usual)
        return scores

    def cover(self, terms: Iterable[str]) -> Mapping[int, float]:
        """The share of the terms that each entry has. Rare terms count for more."""
        scores: dict[int, float] = defaultdict(float)
        found = [(each, self.rarity(each)) for each in map(self.holders, dict.fromkeys(terms))]
        whole = sum(rarity for _, rarity in found)
        for holders, rarity in found:
            for entry in holders:
                scores[entry] += rarity / whole
        return scores


class Index:
    def __init__(self, documents: Sequence[Document], alike: Sequence[str]) -> None:
        self.documents = documents
        self._ideas: dict[str, str] = {}
        for terms in map(language.terms_of, alike):
            self._ideas = dict.fromkeys(terms, self._ideas.get(terms[0], terms[0])) | self._ideas
        self._ignored = language.listed("ignored")
        #: How often each word comes, as it is spelt.
        self.spellings = Counter(language.words_of(" ".join(alike)))

        @cache
        def read(line: str) -> Views:
            words = language.words_of(line)
            self.spellings.update(words)
            return self.views(list(map(language.stem, words)))

        groups = [each.kind or each.id for each in documents]
        seen = [[*map(read, (each.title,) * _TITLE_COUNTS + each.wording)] for each in documents]
        self._wording = Bag([[t for line in lines for t in line.ideas] for lines in seen], groups)
        for lines, each in zip(seen, documents, strict=True):
            lines += map(read, each.lines)
        self._words, self._meanings, self._pairs, self._links = (
            Bag([[term for line in lines for term in line[view]] for lines in seen], groups)
            for view in range(len(Views._fields))
        )
        titles = [read(each.title).words for each in documents]
        self._titles = [{*title} - self._ignored or {*title} for title in titles]
        self._rarity = {
            term: self._words.rarity(self._words.holders(term))
            for term in set().union(*self._titles)
        }

    def views(self, terms: Sequence[str]) -> Views:
        ideas = [self._ideas.get(term, term) for term in terms if term not in self._ignored]
        near = [*pairwise(ideas), *zip(ideas, ideas[2:], strict=False)]
        links = [f"{a} {b}" if a < b else f"{b} {a}" for a, b in near]
        return Views(terms, ideas, list(map(" ".join, pairwise(terms))), links)

    def signs(self, terms: Sequence[str]) -> Mapping[str, Mapping[int, float]]:
        """For each kind of evidence, what it says of each entry."""
        views, asked = self.views(terms), set(terms)
        cover = self._meanings.cover(views.ideas)
        titled, named = {}, {}
        for entry, title in enumerate(self._titles):
            if self.documents[entry].kind:
                if title and title <= asked:
                    named[entry] = title
            elif found := title & asked:
                titled[entry] = self._worth(found) / self._worth(title)
        return {
            "words": self._words.bayes(views.words),
            "ideas": self._meanings.bm25(views.ideas),
            "wording": self._wording.bm25(views.ideas),
            "pairs": self._pairs.bm25(views.pairs),
            "links": self._links.bm25(views.links),
            "cover": cover,
            "title": titled,
            # "Junior Vice President" does not name the Vice President.
            "name": {e: 1 for e in named if not any(named[e] < each for each in named.values())},
            "breadth": {entry: log(1 + self.documents[entry].asked) for entry in cover},
        }

    def ranked(self, terms: Sequence[str]) -> list[Match]:
        """The entries that share an idea or a pair of words with the question, best first."""
        signs = self.signs(terms)
        matches = [
            Match(
                self.documents[entry].id,
                sum(weight * signs[sign].get(entry, 0) for sign, weight in WEIGHTS.items()),
                signs["cover"].get(entry, 0),
            )
            for entry in sorted({*signs["cover"], *signs["pairs"]})
        ]
        return sorted(matches, key=lambda match: -match.score) if signs["cover"] else []

    def _worth(self, terms: Iterable[str]) -> float:
        return sum(self._rarity[term] for term in sorted(terms))
