"""The rule finder

Asks each game's fresh questions (`tests/core/tutor/questions/fresh`). They are model-labelled, and
were written by a model that had not seen the finder's index. Those that must get no answer are
about other games. The English writer dropped one in twenty because no entry then answered it.
Some short questions are in the index by chance, so the counts are also given without those.
Intervals are Wilson's, at 95%.
"""

from kitchen_core import registry
from kitchen_core.tutor import Finder
from kitchen_core.words.language import speaking
from tests.bench import Figure, cpu_rate
from tests.bench.rates import with_interval
from tests.core.tutor.questions import (
    FRESH,
    SPANISH_TARGETS,
    TARGETS,
    TUNING,
    marks,
    pooled,
    questions,
    unlike_the_index,
)

LABELS = {
    "first": "right entry first",
    "in_three": "right entry in the first three",
    "silent": "no answer to a question about another game",
}


def measure():
    for code, name, folder in ("en", "English", FRESH), ("es", "Spanish", FRESH / "es"):
        with speaking(code):
            asked = [(spec, questions(folder, spec.id)) for spec in registry.games()]
            every = pooled(marks(Finder(spec), each) for spec, each in asked)
            unlike = pooled(
                marks(Finder(spec), unlike_the_index(spec, each)) for spec, each in asked
            )
        for kind, label in LABELS.items():
            got, new = getattr(every, kind), getattr(unlike, kind)
            least = (TARGETS if code == "en" else SPANISH_TARGETS).get(kind)
            share = f"{sum(got)} of {len(got)}, {with_interval(got)}"
            share += f"; unlike the index, {sum(new)} of {len(new)}"
            target = (f"{least:.0%}", sum(got) >= least * len(got)) if least else ()
            yield Figure(f"{name}: {label}", share, *target)
    finder = Finder(registry.find("rush"))
    asked = [question for question, _ in questions(TUNING, "rush")]
    finder.ask(asked[0])
    rate = cpu_rate(lambda n: finder.ask(asked[n % len(asked)]) is not None, seconds=1)
    yield Figure("Time to answer", f"{1000 / rate:.1f} ms")
