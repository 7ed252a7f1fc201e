"""The rule finder

Asks each game's held-out questions (`tests/core/tutor/questions`), and counts those whose rule is
among the first three answers. The questions are model-labelled and were written before the index,
but by the model that then wrote the finder's list of everyday synonyms. So the count is also given
with that list switched off. Intervals are Wilson's, at 95%.
"""

from unittest.mock import patch

from kitchen_core import registry
from kitchen_core.tutor import Finder, language
from tests.bench import Figure, cpu_rate
from tests.bench.rates import with_interval
from tests.core.tutor.questions import questions


def ranked():
    """For each held-out question: its game, the rules wanted, and the rules found."""
    return [
        (finder.spec, wanted, [answer.rule.id for answer in finder.ask(question)])
        for finder in map(Finder, registry.games())
        for question, wanted in questions(finder.spec.id, held_out=True)
    ]


def hits(rows, places=3):
    return [not wanted.isdisjoint(found[:places]) for _, wanted, found in rows if wanted]


def share(marks):
    return f"{sum(marks)} of {len(marks)}, {with_interval(marks)}"


def measure():
    rows = ranked()
    groups = {"all games": rows} | {
        spec.title: [row for row in rows if row[0] is spec] for spec in registry.games()
    }
    for name, group in groups.items():
        if marks := hits(group):
            met = sum(marks) >= 0.9 * len(marks)
            yield Figure(f"Right rule in the first three, {name}", share(marks), "90%", met)
    yield Figure("Right rule first", share(hits(rows, 1)))
    yield Figure(
        "No answer to a question off the subject", share([not f for _, w, f in rows if not w])
    )
    with patch.object(language, "synonyms", dict), patch.object(language, "everyday_words", set):
        yield Figure("In the first three, without the synonyms", share(hits(ranked())))
    finder = Finder(registry.find("rush"))
    asked = [question for question, _ in questions("rush", held_out=True)]
    rate = cpu_rate(lambda n: finder.ask(asked[n % len(asked)]) is not None, seconds=1)
    yield Figure("Time to answer", f"{1000 / rate:.1f} ms")
