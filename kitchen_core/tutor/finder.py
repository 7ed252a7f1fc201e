"""The rule finder: BM25 over a game's rules, forgiving of typos and everyday words."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from math import log
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from kitchen_core.errors import unknown
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.tutor import language
from kitchen_core.tutor.syllabus import chapter_of_rule, chapters_in_play
from kitchen_core.tutor.words import WORDS
from kitchen_core.words import Rule

say = WORDS.under("finder").say

#: Only the start of a longer question is read.
MAX_QUESTION = 300
_TITLE, _ALSO, _TEXT, _FINE_POINT = 3.0, 2.0, 1.0, 0.4
_SYNONYM, _TYPO, _BEGINNING, _LIGHT_WORD, _PHRASE = 0.7, 0.8, 0.7, 0.4, 0.5
_SATURATION, _LENGTH_PULL = 1.4, 0.4
_NOT_IN_PLAY = 0.85
#: An answer must match this share of the question's weighty words,
_LEAST_COVER = 0.3
#: and score this share of the best answer's score.
_LEAST_OF_BEST = 0.3

#: The terms that one word of a question may stand for, and how surely.
Meanings = dict[str, float]


@dataclass(frozen=True)
class Answer:
    rule: Rule
    #: Whether the rule applies to the game in hand, comes in a later chapter, or in another one.
    when: Literal["now", "later", "elsewhere"]
    score: float = 0.0
    #: The ruling that speaks to the question, if one does.
    reading: str = ""


class Finder:
    """Finds the rules of one game, as they stand under one rule set.

    Without a rule set, no rule counts as later, and each has the numbers of its own chapter.
    """

    def __init__(self, spec: GameSpec, rules: Rules | None = None) -> None:
        self.spec = spec
        in_play = set() if rules is None else chapters_in_play(spec, rules)
        listed = spec.words.rulebook(rules or spec.game.rules_type())
        #: Every rule, in the rulebook's order.
        self.rulebook = [self._entry(rule, rules, in_play) for rule in listed]
        self._spellings = language.everyday_words()
        self._counts = [self._count_terms(answer.rule) for answer in self.rulebook]
        self._holders = Counter(term for counts in self._counts for term in counts)
        lengths = [sum(counts.values()) for counts in self._counts]
        self._sizes = [length * len(lengths) / sum(lengths) for length in lengths]

    def rule(self, rule_id: str) -> Answer:
        for answer in self.rulebook:
            if answer.rule.id == rule_id:
                return answer
        what = say("rule_of", title=self.spec.title)
        raise unknown(what, rule_id, (a.rule.id for a in self.rulebook))

    def ask(self, question: str) -> list[Answer]:
        """The rules that answer it, best first; none when nothing fits."""
        words = language.words_of(question[:MAX_QUESTION])
        meant = {word: self._meanings(word, unfinished=word == words[-1]) for word in words}
        weighty = [word for word in meant if not language.is_light(word)] or list(meant)
        phrases = [_phrase(meant[first], meant[second]) for first, second in pairwise(words)]
        answers = []
        for index, answer in enumerate(self.rulebook):
            found = {word: self._match(index, meanings) for word, meanings in meant.items()}
            cover = sum(found[word] > 0 for word in weighty) / max(1, len(weighty))
            if cover >= _LEAST_COVER:
                score = sum(v * (1 if w in weighty else _LIGHT_WORD) for w, v in found.items())
                score += _PHRASE * sum(self._match(index, phrase) for phrase in phrases)
                score *= (1 + cover) * (1 if answer.when == "now" else _NOT_IN_PLAY)
                reading = _best_reading(answer.rule, [meant[word] for word in weighty])
                answers.append(replace(answer, score=score, reading=reading))
        answers.sort(key=lambda answer: -answer.score)
        return [answer for answer in answers if answer.score >= _LEAST_OF_BEST * answers[0].score]

    def _entry(self, rule: Rule, rules: Rules | None, in_play: set[str]) -> Answer:
        if rule.chapter in in_play:
            return Answer(rule, "now")
        spec, chapter = self.spec, chapter_of_rule(self.spec, rule.id)
        # Its numbers are those of the chapter that brings it.
        own = spec.words.rule(rule.id, spec.rules_of(chapter))
        if rules is None:
            return Answer(own, "now")
        later = spec.chapters.index(chapter) > spec.chapters.index(spec.chapter_of(rules))
        return Answer(own, "later" if later else "elsewhere")

    def _count_terms(self, rule: Rule) -> dict[str, float]:
        refusals = (self.spec.words.get(f"rules.{rule.id}.says") or {}).values()
        fine_points = [*rule.readings, *(re.sub(r"{.*?}", "", str(text)) for text in refusals)]
        parts = [(rule.title, _TITLE), (rule.also, _ALSO), (rule.text, _TEXT)]
        counts: dict[str, float] = {}
        for text, weight in [*parts, *((point, _FINE_POINT) for point in fine_points)]:
            self._spellings.update(language.words_of(text))
            terms = language.terms_of(text)
            for term in [*terms, *map(" ".join, pairwise(terms))]:
                counts[term] = counts.get(term, 0) + weight
        return counts

    def _meanings(self, word: str, unfinished: bool) -> Meanings:
        term = language.stem(word)
        meanings = {term: 1.0}
        if not (term in self._holders or term in language.synonyms() or language.is_light(word)):
            meanings = dict.fromkeys(self._corrections(word), _TYPO)
            if unfinished and len(word) >= 3:
                begun = (known for known in self._spellings if known.startswith(word))
                meanings = dict.fromkeys(map(language.stem, begun), _BEGINNING) | meanings
        for known, sureness in list(meanings.items()):
            for other in language.synonyms().get(known, ()):
                meanings[other] = max(meanings.get(other, 0), sureness * _SYNONYM)
        return meanings

    def _corrections(self, word: str) -> list[str]:
        """The nearest known words, or the two that it runs together."""
        if len(word) < 4 or not word.isalpha():
            return []
        near = process.extract(
            word,
            [known for known in self._spellings if known[0] == word[0]],
            scorer=OSA.distance,
            score_cutoff=1 if len(word) < 7 else 2,
            limit=None,
        )
        if near:
            return [language.stem(known) for known, distance, _ in near if distance == near[0][1]]
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        pair = next((both for both in halves if self._spellings.issuperset(both)), ())
        return [language.stem(half) for half in pair]

    def _match(self, index: int, meanings: Meanings) -> float:
        counts, best = self._counts[index], 0.0
        damping = _SATURATION * (1 - _LENGTH_PULL + _LENGTH_PULL * self._sizes[index])
        for term in meanings.keys() & counts.keys():
            rarity = log((len(self._counts) + 1) / (self._holders[term] + 0.5))
            best = max(best, meanings[term] * rarity * counts[term] / (counts[term] + damping))
        return best


def _phrase(first: Meanings, second: Meanings) -> Meanings:
    return {f"{a} {b}": first[a] * second[b] for a in first for b in second}


def _best_reading(rule: Rule, question: list[Meanings]) -> str:
    """The ruling that covers more of the question than the rule's own text does."""

    def cover(text: str) -> int:
        terms = language.terms_of(text)
        return sum(not meanings.keys().isdisjoint(terms) for meanings in question)

    best = max(rule.readings, key=cover, default="")
    return best if cover(best) > cover(f"{rule.title} {rule.text}") else ""
