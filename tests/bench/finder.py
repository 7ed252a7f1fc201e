"""The rule finder

Asks each game's fresh questions (`tests/core/tutor/questions/fresh`). They are model-labelled, and
were written by a model that had not seen the finder's index. Those that must get no answer are
about other games. The writer dropped one question in twenty because no entry then answered it.
Some short questions are in the index by chance, so the counts are also given without those.
Intervals are Wilson's, at 95%.
"""

from kitchen_core import registry
from kitchen_core.tutor import Finder
from tests.bench import Figure, cpu_rate
from tests.bench.rates import with_interval
from tests.core.tutor.questions import (
    FRESH,
    TARGETS,
    TUNING,
    marks,
    pooled,
    questions,
    unlike_the_index,
)

LABELS = {
    "first": "Right entry first",
    "in_three": "Right entry in the first three",
    "silent": "No answer to a question about another game",
}


def measure():
    asked = [(spec, questions(FRESH, spec.id)) for spec in registry.games()]
    by_game = {spec.title: marks(Finder(spec), each) for spec, each in asked}
    unlike = (marks(Finder(spec), unlike_the_index(spec, each)) for spec, each in asked)
    groups = {"all games": pooled(by_game.values()), "those unlike the index": pooled(unlike)}
    for name, least in TARGETS.items():
        for title, each in (groups | by_game).items():
            got = getattr(each, name)
            share = f"{sum(got)} of {len(got)}, {with_interval(got)}"
            met = sum(got) >= least * len(got)
            yield Figure(f"{LABELS[name]}, {title}", share, f"{least:.0%}", met)
    finder = Finder(registry.find("rush"))
    asked = [question for question, _ in questions(TUNING, "rush")]
    finder.ask(asked[0])
    rate = cpu_rate(lambda n: finder.ask(asked[n % len(asked)]) is not None, seconds=1)
    yield Figure("Time to answer", f"{1000 / rate:.1f} ms")
