"""How long the course keeps a class waiting

For each lesson, the wall time on one core of the Measure step, of the Change step with every dial
at its highest, and of a check that needs bot games. Each starts with nothing
cached, and the slowest is given. A step that reaches the time limit reports on the games
that it has, and is marked here as cut short.
"""

import time

from kitchen_ui.curriculum import catalogue, studies
from kitchen_ui.curriculum.lessons import load
from tests.bench import Figure

TARGET_SECONDS = 15


def measure():
    for entry in catalogue.entries():
        lesson = load(entry.number)
        highest = {f"dial.{dial.key}": str(dial.values[-1]) for dial in lesson.dials}
        steps = [("Measure", lesson.measure, {}), ("Change", lesson.change, highest)]
        if lesson.examine:
            steps.append(("Check", lesson.examine, highest | {"answer.goal": "30"}))
        seconds, step, cut = max(_timed(*each) for each in steps)
        value = f"{seconds:.1f} s ({step}{', cut short' if cut else ''})"
        yield Figure(lesson.heading, value, f"{TARGET_SECONDS} s", seconds <= TARGET_SECONDS)


def _timed(step, study, texts):
    studies._shared_simulation.cache_clear()
    studies._shared_search.cache_clear()
    start = time.perf_counter()
    found = studies.Run(study(studies.Bench(), texts)).finish()
    return time.perf_counter() - start, step, studies.say("cut_short") in found.sentences
