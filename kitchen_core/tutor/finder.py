"""The rule finder: answers a question in everyday words with a rule, a set-up step or a card."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from math import exp
from pathlib import Path

from kitchen_core.errors import unknown
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.tutor import language, question_files
from kitchen_core.tutor.entries import Answer, Entries
from kitchen_core.tutor.ranking import Document, Index
from kitchen_core.tutor.vocabulary import Vocabulary
from kitchen_core.tutor.words import WORDS
from kitchen_core.words import Rule, cached_by_language

__all__ = ["MAX_QUESTION", "MOST_ANSWERS", "Answer", "Finder"]

say = WORDS.under("finder").say

#: Only the start of a longer question is read.
MAX_QUESTION = 300
MOST_ANSWERS = 5
#: In log-odds: what an entry loses by not being in play, and how far behind the best it may be.
_NOT_IN_PLAY, _FURTHEST = 0.4, 6.0
#: With fewer questions than this, a game's words cannot be told from those of other games.
_ENOUGH_QUESTIONS = 500
#: It then answers whenever an entry has this share of the question's ideas.
_LEAST_COVER = 0.3


class Finder:
    """Finds the rules of one game, as they stand at one table.

    Without a rule set, no rule counts as later, and each has the numbers of its own chapter.
    """

    def __init__(
        self, spec: GameSpec, rules: Rules | None = None, players: int | None = None
    ) -> None:
        self.spec = spec
        self._entries = Entries(spec, rules, players)
        self._worded = lru_cache(maxsize=256)(self._entries.answer)

    @cached_property
    def rulebook(self) -> list[Answer]:
        """Every rule, in the rulebook's order. Cards and set-up steps must be asked for."""
        return [self._entries.answer(rule_id) for rule_id in self._entries.rule_ids]

    def rule(self, rule_id: str) -> Answer:
        """A rule, a set-up step or a card, by its id."""
        if rule_id not in self._entries.rule_ids and rule_id not in self._entries.ids:
            raise unknown(say("rule_of", title=self.spec.title), rule_id, self._entries.ids)
        return self._entries.answer(rule_id)

    def ask(self, question: str) -> list[Answer]:
        """The entries that answer it, best first; none when nothing fits.

        Scores run from 0 to 1, and those of different games can be compared.
        """
        question = question[:MAX_QUESTION]
        if not language.words_of(question):
            return []
        if self._entries.house and re.search(language.known()["house_rules"], question.lower()):
            return [replace(self.rule(each), score=1) for each in self._entries.house]
        index, vocabulary = self._search
        terms = vocabulary.terms_of(question)
        matches = index.ranked(terms)
        if not matches:
            return []
        if _has_enough(self.spec.words.folder):
            sureness, least = vocabulary.belongs(terms, matches[0]), 0.5
        else:
            sureness, least = matches[0].cover, _LEAST_COVER
        if sureness < least:
            return []
        odds = {
            match.id: exp(match.score - matches[0].score - _NOT_IN_PLAY * self._is_out(match.id))
            for match in matches[: 2 * MOST_ANSWERS]
            if match.score > matches[0].score - _FURTHEST
        }
        named, players = self._entries.settings.named_in(question), language.players_in(question)
        answers = []
        for entry_id in sorted(odds, key=lambda each: -odds[each])[:MOST_ANSWERS]:
            answer = self._worded(entry_id, tuple(named), players)
            point = _best_point(answer.rule, terms, index)
            reading = point if point in answer.rule.readings else ""
            score = sureness * odds[entry_id] / sum(odds.values())
            answers.append(replace(answer, score=score, reading=reading, point=point))
        return answers

    def _is_out(self, entry_id: str) -> bool:
        return self._entries.when(self._entries.plainly(entry_id).chapter) != "now"

    @cached_property
    def _search(self) -> tuple[Index, Vocabulary]:
        """Built at the first question, so that a list of the rules costs nothing."""
        return _search(tuple(map(self._document, self._entries.ids)), self.spec.words.folder)

    def _document(self, entry_id: str) -> Document:
        rule, words = self._entries.plainly(entry_id), self.spec.words
        sections = question_files.read(words.folder)
        asked, card = sections.get(entry_id, ()), self._entries.cards.get(entry_id)
        kind = card.kind if card else ""
        shared = (each.replace("*", rule.title) for each in sections.get(f"kind.{kind}", ()))
        says = (words.get(f"rules.{entry_id}.says") or {}).values()
        refusals = (re.sub(r"{.*?}", "", str(text)) for text in says)
        wording, lines = (rule.text, rule.also, *rule.points), (*refusals, *asked, *shared)
        return Document(entry_id, rule.title, wording, lines, len(asked), kind)


@cached_by_language(16)
def _search(documents: tuple[Document, ...], folder: Path | None) -> tuple[Index, Vocabulary]:
    own = question_files.read(folder)
    index = Index(documents, [*own.get(question_files.ALIKE, ()), *language.known()["alike"]])
    others = [each for each in question_files.folders() if _has_enough(folder) and each != folder]
    return index, Vocabulary(index.spellings, map(_spellings, others))


def _has_enough(folder: Path | None) -> bool:
    return sum(map(len, question_files.read(folder).values())) >= _ENOUGH_QUESTIONS


@cached_by_language(16)
def _spellings(folder: Path) -> Counter[str]:
    lines = (line for section in question_files.read(folder).values() for line in section)
    return Counter(language.words_of(" ".join(lines)))


def _best_point(rule: Rule, terms: Sequence[str], index: Index) -> str:
    """The fine point that has most of the question, if it has some that the rule's text lacks."""

    def meaning(terms: Sequence[str]) -> set[str]:
        views = index.views(terms)
        return {*views.ideas, *views.links, *terms} - language.listed("ignored")

    asked = meaning(terms)

    def found(text: str) -> set[str]:
        return asked & meaning(language.terms_of(text))

    told = found(f"{rule.title} {rule.text}")
    adding = [point for point in rule.points if found(point) - told]
    return max(adding, key=lambda point: len(found(point)) + len(found(point) - told), default="")
