"""A run on the Tinker tab, as one of the person's things."""

from collections.abc import Mapping
from dataclasses import replace
from textwrap import shorten
from time import monotonic

from kitchen_core import lab
from kitchen_core.lab.stored_results import result_to_json
from kitchen_core.lab.variants import spoken
from kitchen_core.words import listed
from kitchen_ui.page.things.thing import LAB, Thing, as_text, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("tinker").say

#: A reload gives no warning, so a run is stored as it goes.
_SAVE_SECONDS = 5
_LONGEST_SUBJECT = 80


class KeptResult:
    """It becomes a thing, and the one in use, with its first game."""

    def __init__(self, visit: Visit, run: lab.Experiment, address: Mapping[str, object]) -> None:
        self._visit, self._run = visit, run
        self._blank = Thing(new_id(), LAB, as_text(address))
        self._saved: tuple[int, bool] | None = None
        self._saved_at = 0.0

    def keep_up(self) -> None:
        """Store it if it has ended, or if it is time to."""
        first = self._saved is None
        if first or self._run.done or monotonic() - self._saved_at > _SAVE_SECONDS:
            thing = self.save()
            if thing and first:
                self._visit.take_up(thing, edited=True)

    def save(self) -> Thing | None:
        run, things = self._run, self._visit.things
        if not run.played or self._saved == (run.played, run.done):
            return None
        self._saved, self._saved_at = (run.played, run.done), monotonic()
        # Another tab may have named it meanwhile.
        thing = things.get(self._blank.id) or self._blank
        return things.save(replace(thing, body=result_to_json(run), note=_note(run)))


def _note(run: lab.Experiment) -> str:
    subject = ""
    if isinstance(run, lab.Comparison):
        subject = run.after.label
    elif isinstance(run, lab.Sweep | lab.Tuning):
        subject = listed([spoken(run.variant.rules, name) for name in run.axes], "and")
    what = say(f"kinds.{run.verb}")
    if subject:
        subject = shorten(subject, _LONGEST_SUBJECT, placeholder="…")
        what = say("things.about", what=what, subject=subject)
    return say("things.stopped" if run.shortfall else "things.run", what=what, count=run.played)
