"""The settings of an experiment, as the text of a link or a form."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from math import isfinite
from typing import Any, Self

from kitchen_core import BadInput, Rules, lab, registry
from kitchen_core.errors import quoted, unknown
from kitchen_core.knobs import tidied
from kitchen_core.lab.axes import every_value, neighbourhood, spread
from kitchen_core.lab.measures import Measure, Played, measures_of
from kitchen_core.lab.tuning import SEAT_GAP
from kitchen_core.spec import GameSpec
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.settings").say

KINDS = ("compare", "sweep", "tune", "health", "loophole")
GAME_COUNTS = (20, 50, 100, 200, 500, 1000, 5000, 20_000)
SEARCH_SECONDS = ("10", "60", "300")
#: A game's row takes about a kilobyte of memory, so a longer run keeps only its first games.
MOST_KEPT = 100_000


@dataclass(frozen=True)
class Settings:
    """An empty setting stands for the usual choice."""

    kind: str = "compare"
    measure: str = "win"
    bots: str = ""
    #: A different bot for one seat.
    odd: str = ""
    games: str = ""
    deals: str = "0"
    knob: str = ""
    low: str = ""
    high: str = ""
    second: str = ""
    target: str = ""
    seconds: str = "60"

    @classmethod
    def read(cls, address: Mapping[str, str]) -> Self:
        names = [each.name for each in fields(cls)]
        settings = cls(**{name: address[f"_{name}"] for name in names if f"_{name}" in address})
        if settings.kind not in KINDS:
            raise unknown(say("experiment"), settings.kind, KINDS)
        return settings

    def parameters(self) -> dict[str, str | None]:
        """For a link. A usual setting is None, which leaves it out."""
        values = [(each, getattr(self, each.name)) for each in fields(self)]
        return {f"_{each.name}": None if v == each.default else v for each, v in values}

    def but(self, name: str, value: str) -> Self:
        if name not in {each.name for each in fields(self)}:
            raise unknown(say("setting"), name, (each.name for each in fields(self)))
        stale = {"knob": ("low", "high"), "measure": ("target",), "kind": ("games",)}
        changed = replace(self, **dict.fromkeys(stale.get(name, ()), ""), **{name: value})
        unfit = changed.measure == SEAT_GAP and changed.kind != "tune"
        return replace(changed, measure="win") if unfit else changed

    def among(self, rules: Rules) -> Self:
        """Without a knob that has gone with its house rule."""
        known = ("", *rules.knobs())
        kept = self if self.knob in known else self.but("knob", "")
        return kept if self.second in known else replace(kept, second="")

    @property
    def game_count(self) -> int:
        usual = 100 if self.kind in ("sweep", "tune") else 200
        return _whole(say("games"), self.games) if self.games else usual

    def measures(self, spec: GameSpec, players: int) -> dict[str, Measure]:
        odd = self.odd not in ("", self.bots or spec.lab_bot) and players > 1
        known = measures_of(spec, players, bot=self.odd if odd else None)
        if self.kind == "tune" and players > 1 and not spec.game.cooperative:
            meaning = say("seat_gap_help")
            known[SEAT_GAP] = Measure(SEAT_GAP, say("seat_gap"), meaning, lambda _: 0, True)
        return known

    def is_share(self, rules: Rules, players: int) -> bool:
        """True when the measure is a share of games, so that people think in percent."""
        spec = registry.spec_of(rules)
        measure = self.measures(spec, players).get(self.measure)
        if measure and measure.name in spec.metrics and not measure.share:
            # A game's metric shows that it is a share only by answering yes or no.
            with suppress(Exception):
                return isinstance(measure.take(Played(spec.game(rules, players), 0)), bool)
        return bool(measure and measure.share)

    def first_knob(self, base: Rules, changed: Rules) -> str:
        """The knob that was chosen; or else one that was turned, or any number."""
        knobs = changed.knobs()
        turnable = [name for name in knobs if knobs[name].kind != "text"]
        numbers = [n for n in turnable if knobs[n].high is not None and not knobs[n].picks]
        turned = [n for n in turnable if getattr(base, n, None) != getattr(changed, n)]
        return self.knob or next(iter(turned + numbers + turnable), "")

    def usual_span(self, rules: Rules, name: str) -> tuple[float, float]:
        """Where "from" and "to" stand until something is typed."""
        knob = rules.knobs()[name]
        return (
            neighbourhood(rules, name) if self.kind == "sweep" else (knob.low or 0, knob.high or 0)
        )

    def experiment(
        self,
        base: Rules,
        changed: Rules,
        players: int,
        guess: float | None = None,
        most_games: int | None = None,
        workers: int | None = None,
    ) -> lab.Experiment:
        """The experiment, not yet run. With `most_games`, it is cut down to that many in all."""
        spec, games = registry.spec_of(changed), self.game_count
        if self.kind == "loophole":
            seed, seconds = _whole(say("deals"), self.deals), _whole(say("seconds"), self.seconds)
            return lab.Loophole(
                changed, players=players, seconds=seconds, seed=seed, workers=workers
            )
        everyone = self.bots or spec.lab_bot
        options: dict[str, Any] = {
            "players": players,
            "bots": [self.odd] + [everyone] * (players - 1) if self.odd else everyone,
            "seed": _whole(say("deals"), self.deals),
            "measure": None if self.measure == "win" and players > 1 else self.measure,
            "keep": MOST_KEPT,
            "workers": workers,
        }
        if self.kind == "health":
            options |= {"bots": everyone, "measure": None}
        while True:
            made = self._made(base, changed, guess, options | {"games": games})
            if most_games is None or made.planned <= most_games or games == 1:
                return made
            games = max(1, min(games - 1, games * most_games // made.planned))

    def _made(
        self, base: Rules, changed: Rules, guess: float | None, options: dict[str, Any]
    ) -> lab.Experiment:
        if self.kind == "health":
            return lab.Health(changed, **options)
        if self.kind == "compare":
            if base == changed:
                raise BadInput(say("no_change"))
            return lab.Comparison(base, changed, guess=guess, **options)
        first = self.first_knob(base, changed)
        knobs = list(dict.fromkeys(filter(None, [first, self.second])))
        if self.low or self.high:
            most = 9 if len(knobs) == 1 else 5
            values = self._between(changed, knobs.pop(0))
            options[first] = spread(values, most) if self.kind == "sweep" else values
        if self.kind == "sweep":
            return lab.Sweep(changed, *knobs, **options)
        if not self.target.strip() and self.measure != SEAT_GAP:
            raise BadInput(say("no_target"))
        target = typed_number(say("target"), self.target or "0")
        if self.is_share(changed, options["players"]):
            if not 0 <= target <= 100:
                raise BadInput(say("not_a_share", given=target))
            target /= 100
        within = 0.02 if self.measure == SEAT_GAP else None
        return lab.Tuning(changed, *knobs, target=target, within=within, **options)

    def _between(self, rules: Rules, name: str) -> list[Any]:
        if name not in rules.knobs() or rules.knobs()[name].kind not in ("whole", "number"):
            raise BadInput(say("takes_no_number", given=quoted(tidied(name))))
        knob = rules.knobs()[name]
        low, high = (
            knob.checked(knob.parse(text)) if text.strip() else end
            for text, end in zip((self.low, self.high), self.usual_span(rules, name), strict=True)
        )
        if low is None or high is None or not low < high:
            raise BadInput(say("backwards"))
        return every_value(replace(knob, low=low, high=high))


def typed_number(what: str, text: str) -> float:
    with suppress(ValueError):
        if isfinite(number := float(text.replace(",", ".").replace("%", "").replace("−", "-"))):
            return number
    raise BadInput(say("not_a_number", what=what, given=quoted(text)))


def _whole(what: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise BadInput(say("not_whole", what=what, given=quoted(text))) from None
