"""The bot game behind a chart's dot."""

from kitchen_core import BadInput, lab
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.replay.view import ReplayView
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.replay").say


class Replay(ReplayView):
    def __init__(self, visit: Visit, experiment: lab.Experiment, part: int, number: int) -> None:
        if type(part) is not int or not 0 <= part < len(experiment.parts):
            raise BadInput(say("stale"))
        totals = experiment.parts[part]
        super().__init__(visit, totals.replay(number))
        self.title = say("title", n=number + 1, rules=totals.label, deal=self.record.seed)
        self.own_rule = totals.match.variant.own_rule
