"""A game's words beside those of other games: to mend typos, and to notice a stray question."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import exp, log

from kitchen_core.tutor import language
from kitchen_core.tutor.ranking import Match

#: How much each sign counts towards the log-odds that a question is about this game.
#: Fitted by cross-validation, with a fair question worth three stray ones.
WEIGHTS = {
    "always": -1.4,
    "score": 0.37,
    "cover": 0.9,
    "length": -0.38,
    "likelier": 0.57,
    "typical": 0.3,
    "foreign": 2.2,
    "common_elsewhere": -0.83,
    "unknown": -0.9,
}
#: A game's counts are mixed with this many words of all the games together.
_SMOOTHING = 500


class Vocabulary:
    def __init__(self, spellings: Counter[str], others: Iterable[Counter[str]]) -> None:
        """Each counts words as they are spelt."""
        self._spellings = spellings
        self._own, *self._others = map(_by_term, (spellings, *others))
        self._all = sum(self._others, self._own)
        self._sizes = [each.total() for each in (self._own, *self._others)]

    def terms_of(self, question: str) -> list[str]:
        """With each word that no game knows replaced by what was probably meant."""
        words = language.words_of(question)
        meant = (self._meant(word, is_last=at == len(words)) for at, word in enumerate(words, 1))
        return [language.stem(word) for each in meant for word in each]

    def signs(self, terms: Sequence[str], best: Match) -> Mapping[str, float]:
        weighty = sorted({*terms} - language.listed("ignored"))
        known = [term for term in weighty if term in self._all]
        foreign = [term for term in known if term not in self._own]
        own, *others = (self._likelihood(known, game) for game in range(len(self._sizes)))
        typical = (
            log((1 + self._own[term]) / (1 + max(each[term] for each in self._others)))
            for term in known
        )
        return {
            "always": 1,
            "score": best.score,
            "cover": best.cover,
            "length": len(weighty),
            # Than in the likeliest other game, as logs: the whole question, and its best word.
            "likelier": own - max(others),
            "typical": max(typical, default=0),
            # Words that only other games have. One that they seldom use says little.
            "foreign": len(foreign),
            "common_elsewhere": sum(log(1 + self._all[term]) for term in foreign),
            "unknown": len({*weighty} - {*known} - language.listed("everyday")),
        }

    def belongs(self, terms: Sequence[str], best: Match) -> float:
        """How sure it is, from 0 to 1, that a question with this best answer is about this game."""
        named = language.listed("other_games") & {*terms, *map(" ".join, pairwise(terms))}
        if any(name not in self._own for name in named):
            return 0
        odds = sum(WEIGHTS[sign] * value for sign, value in self.signs(terms, best).items())
        return 1 / (1 + exp(min(-odds, 50)))

    def _likelihood(self, terms: Iterable[str], game: int) -> float:
        counts, whole = (self._own, *self._others)[game], sum(self._sizes)
        mixed = (counts[term] + _SMOOTHING * self._all[term] / whole for term in terms)
        return sum(log(count / (self._sizes[game] + _SMOOTHING)) for count in mixed)

    def _meant(self, word: str, is_last: bool) -> Sequence[str]:
        term, known = language.stem(word), self._spellings
        is_english = term in language.listed("ignored") or term in language.listed("everyday")
        if term in self._all or is_english or len(word) < 3:
            return [word]
        if is_last and (begun := [each for each in known if each.startswith(word)]):
            return [max(begun, key=known.__getitem__)]
        if len(word) < 4 or not word.isalpha():
            return [word]
        halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
        joined = next((both for both in halves if all(half in known for half in both)), None)
        return (
            self._nearest(word, 1) or joined or self._nearest(word, 2 * (len(word) > 6)) or [word]
        )

    def _nearest(self, word: str, slips: int) -> list[str]:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA, JaroWinkler

        alike = [each for each in self._spellings if each[0] == word[0]]
        near = process.extract(word, alike, scorer=OSA.distance, score_cutoff=slips, limit=None)

        def likelihood(each: str) -> float:
            return JaroWinkler.similarity(word, each) + log(self._spellings[each]) / 100

        return sorted((each for each, _, _ in near), key=likelihood)[-1:]


def _by_term(spellings: Counter[str]) -> Counter[str]:
    terms: Counter[str] = Counter()
    for word, count in spellings.items():
        terms[language.stem(word)] += count
    return terms
