"""Two rule sets on the same deals."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import isfinite
from typing import Any, Unpack

from kitchen_core import registry
from kitchen_core.errors import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.habits import Habitual
from kitchen_core.knobs import Rules
from kitchen_core.lab import source, stats
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.match import Bots, Outcome
from kitchen_core.lab.measures import Measure
from kitchen_core.lab.options import Options, number
from kitchen_core.lab.stats import Estimate, Mean
from kitchen_core.lab.totals import Totals, values_of
from kitchen_core.lab.variants import HouseRules, OwnRule, Playable, Variant, variant
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job
from kitchen_core.searching import Search

say = WORDS.under("comparison").say

#: Below this many deals an interval is too rough to rest a verdict on.
_FEWEST_DEALS = 10
_HOPELESS_GAMES = 100_000


class Comparison(Experiment):
    """`games` is the number for each rule set, and `guess` is the change that one expects."""

    verb = "compare"
    usual_games = 400

    def __init__(
        self,
        rules: Playable,
        changed: Playable | OwnRule | HouseRules,
        *,
        guess: float | None = None,
        paired: bool = True,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(rules, **options)
        is_a_game = isinstance(changed, str) and changed in [spec.id for spec in registry.games()]
        whole_set = is_a_game or isinstance(changed, Rules | Variant)
        self.changed = variant(changed) if whole_set else variant(self.variant, changed)  # type: ignore[arg-type]
        if self.changed.game.id != self.spec.id:
            raise BadInput(WORDS.say("errors.two_games"))
        limits = (-1, 1) if self.measure.share else ()
        self.guess = None if guess is None else number("guess", guess, *limits)
        self.paired = paired
        self.before = self._part(self.variant.differences(self.changed) or say("these_rules"))
        self.after = self._part(
            self.changed.differences(self.variant) or say("same_rules"), self.changed
        )
        self.planned = 2 * self._games_for(self.asked)
        self._waiting: list[Outcome] = []
        #: For each measure: before, after and their difference, over the deals that have both.
        self.pairs = {name: (Mean(), Mean(), Mean()) for name in self.before.means}

    @property
    def title(self) -> str:
        return say("title", game=self.spec.title, after=self.after.label, before=self.before.label)

    @property
    def difference(self) -> Estimate:
        """After minus before, for the measure that was asked for."""
        return self.change(self.measure.name)

    def change(self, name: str) -> Estimate:
        """After minus before, for any measure of the run."""
        share = self.before.estimate(name).share and self.after.estimate(name).share
        if name not in self.pairs:
            raise BadInput(WORDS.say("errors.no_change", name=name))
        if self.paired:
            return stats.paired_difference(self.pairs[name][2], share)
        return stats.independent_difference(self.before.means[name], self.after.means[name])

    def sides(self, name: str | None = None) -> tuple[Estimate, Estimate]:
        """Before and after, over the very games that the difference rests on."""
        name = name or self.measure.name
        share = self.change(name).share
        if not self.paired:
            return self.before.estimate(name), self.after.estimate(name)
        old, new, _ = self.pairs[name]
        old.share = new.share = share
        return old.estimate(), new.estimate()

    @property
    def clear(self) -> bool:
        """True when the interval leaves out "no change"."""
        enough = self.difference.games >= _FEWEST_DEALS * len(self.match.shifts)
        return enough and not self.difference.covers(0)

    @property
    def more_games(self) -> int | None:
        """About how many more games of each would settle it, if the gap seen is the real one."""
        return 0 if self.clear else stats.games_to_settle(self.difference)

    def pairing_gain(self, name: str | None = None) -> float | None:
        """How many times more games the same precision would take on unrelated deals."""
        old, new, change = self.pairs[name or self.measure.name]
        if not self.paired or not change.variance or not isfinite(change.variance):
            return None
        return (old.variance + new.variance) / change.variance

    @property
    def other_bot(self) -> str:
        """A bot worth asking for a second opinion."""
        unused = [bot for bot in ("expert", "novice", "random") if bot not in self.match.names]
        return unused[0] if unused else self.spec.lab_bot

    def with_bots(self, bots: Bots = None) -> "Comparison":
        """The same question, not yet run, for other bots: a finding may be the bot's own."""
        return self._like_this({"bots": bots or self.other_bot}, None)

    def with_games(self, games: int) -> "Comparison":
        """The same question, not yet run, on fresh deals.

        Adding games to a run until it looks clear would make luck look like a finding.
        """
        return self._like_this({"games": games, "seed": self.seed + 1}, self.guess)

    def _like_this(self, changes: Options, guess: float | None) -> "Comparison":
        where: Options = {
            "keep": self._keep,
            "workers": self._workers,
            "scheduler": self._scheduler,
        }
        options = self.options | where | changes
        return Comparison(self.variant, self.changed, guess=guess, paired=self.paired, **options)

    def again(self, bots: Bots = None) -> "Comparison":
        """Repeat it with other bots."""
        return self.with_bots(bots).run()

    def replay(self, number: int = 0, *, changed: bool = True) -> Record:
        return (self.after if changed else self.before).replay(number)

    def summary_rows(self) -> list[dict[str, Any]]:
        changes = {name: self.change(name) for name in self.pairs}
        return super().summary_rows() + [
            {"rules": "change", "measure": name, **stats.row(change)}
            for name, change in changes.items()
        ]

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield (
            (part, self._deal(deal, fresh=part is self.after and not self.paired))
            for deal in range(self._deals_for(self.asked))
            for part in self.parts
        )

    def _took(self, part: Totals, deal: list[Outcome]) -> None:
        part.add(deal)
        if part is self.before:
            self._waiting = deal
            return
        for name, (before, after, change) in self.pairs.items():
            old, new = values_of(self._waiting, name), values_of(deal, name)
            if old and new:
                games, was, now = min(len(old), len(new)), sum(old) / len(old), sum(new) / len(new)
                before.add(was, games)
                after.add(now, games)
                change.add(now - was, games)

    def _finding(self) -> str:
        change = self.difference
        if not change.known:
            return say("no_value", measure=self.measure.label)
        parts = [self._verdict()]
        if self.guess is not None:
            guess = change.show(self.guess, "+", WORDS.say("estimate.points"))
            parts.append(change.on_guess(self.guess, guess))
        return " ".join(filter(None, [*parts, self.blind_spot]))

    @property
    def blind_spot(self) -> str:
        """With a rule of one's own in play, whether the bots could have noticed it."""
        if not (self.changed.rules.in_force or self.changed.own_rule):
            return ""
        bots = {bot for bot in self.match.bots if not issubclass(bot, Habitual)}
        if not bots <= set(self.spec.bots.values()):
            return WORDS.say("loophole.blind_spot.own")
        is_blind = not any(issubclass(bot, Search) for bot in bots)
        return WORDS.say("loophole.blind_spot.habits" if is_blind else "loophole.blind_spot.search")

    def _verdict(self) -> str:
        change, (old, new) = self.difference, self.sides()
        after, movement = self.after.label, self._movement(self.measure)
        enough = change.games >= _FEWEST_DEALS
        if self.clear:
            return say("clear", after=after, movement=movement)
        if enough and not change.margin and not change.value:
            return say("no_difference", after=after, movement=movement)
        if enough and change.share and old.value == new.value and old.value in (0, 1):
            # A rate that is stuck at its limit hides a change that the score can still show.
            return say(
                "stuck",
                after=after,
                subject=self.measure.subject,
                rate=old.value,
                span=_span(change),
                movement=self._movement(self.known_measures["score"]),
            )
        return say("too_close", after=after, movement=movement, advice=self._advice())

    def _movement(self, measure: Measure) -> str:
        change, (old, new) = self.change(measure.name), self.sides(measure.name)
        show = partial(change.show, finer=not change.adds_up(old.value, new.value))
        return say(
            "movement.paired" if self.paired else "movement.unpaired",
            subject=measure.subject,
            old=show(old.value),
            new=show(new.value),
            change=show(change.value, "+", WORDS.say("estimate.points")),
            span=_span(change),
            games=change.games,
            bots=self.match.line_up,
        )

    def _advice(self) -> str:
        more = self.more_games
        if self.difference.games >= _FEWEST_DEALS and more and more < _HOPELESS_GAMES:
            return say("advice.settle", more=more)
        return say(
            "advice.narrow" if self.difference.games < 10 * _FEWEST_DEALS else "advice.halve"
        )

    def _arguments(self) -> list[str]:
        changes = source.changes(self.changed, self.variant)
        changed = f"base.but({changes})" if changes else "base"
        if self.changed.game is not self.variant.game:
            own = self.changed.own_rule
            changed = f"lab.variant(base, {own})" if own else "base.rules"
            changed += f".but({changes})" if changes else ""
        guess = [] if self.guess is None else [f"guess={self.guess:g}"]
        return [changed, *guess, *([] if self.paired else ["paired=False"])]


def _span(change: Estimate) -> str:
    if not isfinite(change.margin):
        return WORDS.say("estimate.no_interval")
    if not change.margin:
        return say("constant")
    low, high = (change.show(end, "+", "") for end in (change.low, change.high))
    return WORDS.say("estimate.interval", low=low, high=high)


def compare(
    rules: Playable,
    changed: Playable | OwnRule | HouseRules,
    *,
    guess: float | None = None,
    paired: bool = True,
    **options: Unpack[Options],
) -> Comparison:
    """What a change does. `changed` is another rule set, or a rule of your own to add."""
    return Comparison(rules, changed, guess=guess, paired=paired, **options).run()
