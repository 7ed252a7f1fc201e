"""What all experiments share: they run whole or a slice at a time, and can be read at any point."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from math import ceil
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, Self

from kitchen_core import display, registry
from kitchen_core.errors import unknown
from kitchen_core.formats.stored import write_bytes
from kitchen_core.game import MAX_SEED
from kitchen_core.lab import stats
from kitchen_core.lab import workers as pools
from kitchen_core.lab.export import KINDS, noted, to_csv, to_xlsx
from kitchen_core.lab.match import Bots, Match, Outcome, line_up
from kitchen_core.lab.measures import Measure, OfGame, Wanted, find_measure, measures_of
from kitchen_core.lab.options import Options, whole
from kitchen_core.lab.source import source_of
from kitchen_core.lab.totals import Totals, fair_share
from kitchen_core.lab.variants import Playable, Variant, variant
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job

if TYPE_CHECKING:
    from pandas import DataFrame

say = WORDS.under("experiment").say

MAX_GAMES = 5_000_000
_SEED_SPACE = 999_999_999_999_989
#: Workers take a moment to start, so the first games are played here, and short runs stay here.
_HEAD_START_SECONDS = 0.3
_WORTH_WORKERS_SECONDS = 1.5

Progress = Callable[[Any], object]


class Experiment(ABC):
    """Bot games that answer one question. Making one plays nothing: call `run` or `step`."""

    #: The function of `lab` that runs it.
    verb: ClassVar[str]
    usual_games: ClassVar[int]
    rotates: ClassVar[bool] = True
    #: A game's own metrics can cost as much as playing it, so most kinds take only those asked for.
    takes_all_metrics: ClassVar[bool] = False

    def __init__(
        self,
        rules: Playable,
        *,
        players: int | None = None,
        bots: Bots = None,
        games: int | None = None,
        seed: int = 0,
        measure: Wanted | None = None,
        also: Sequence[Wanted] = (),
        rotate: bool | None = None,
        keep: bool | int = True,
        workers: int | None = None,
        scheduler: Any = None,
    ) -> None:
        self.variant = variant(rules)
        self.spec = registry.find(self.variant.game.id)
        self.asked = whole("games", self.usual_games if games is None else games, 1, MAX_GAMES)
        self.seed = whole("seed", seed, -MAX_SEED, MAX_SEED)
        if workers is not None:
            whole("workers", workers, 1, pools.MAX_WORKERS)
        if not isinstance(keep, bool):
            whole("keep", keep, 0, MAX_GAMES)
        names, classes = line_up(self.variant, bots, players)
        self.players = len(names)
        rotate = (self.rotates if rotate is None else rotate) and len(set(classes)) > 1
        self.known_measures = measures_of(self.spec, self.players, bot=names[0] if rotate else None)
        alone = self.players == 1 and not self.spec.game.cooperative
        wanted = measure or ("score" if alone else "win")
        self.measure = find_measure(wanted, self.known_measures)
        also = [also] if isinstance(also, str) or callable(also) else also
        self.match = Match(self.variant, names, classes, self._to_take(also), rotate=rotate)
        #: One `Totals` for each rule set or line-up that is played.
        self.parts: list[Totals] = []
        #: Games played, and games to play in all.
        self.played = self.planned = 0
        #: The wall time spent on games.
        self.seconds = 0.0
        self.done = self.cancelled = False
        #: True when the last step found nothing to do but wait for workers.
        self.waiting = False
        #: The options that repeat it, without those that only say where and how it is played.
        self.options: Options = {
            "players": self.players,
            "bots": bots or self.spec.lab_bot,
            "games": self.asked,
            "seed": seed,
            "measure": measure,
            "also": also,
            "rotate": None if rotate == (self.rotates and len(set(classes)) > 1) else rotate,
        }
        self._keep, self._workers, self._scheduler = keep, workers, scheduler
        self._pool: pools.Pool | None = None
        self._work: Generator[bool, None, None] | None = None

    # What each kind of experiment supplies.

    @abstractmethod
    def _stages(self) -> Iterator[Iterable[Job]]:
        """The deals to play. A stage is complete before the next is asked for."""

    @abstractmethod
    def _finding(self) -> str:
        """What the games so far show."""

    @abstractmethod
    def _arguments(self) -> list[str]:
        """The source of its own arguments, for `code`."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    def summary_rows(self) -> list[dict[str, Any]]:
        """Each average, with its interval."""
        return [
            {"rules": part.label, "measure": name, **stats.row(part.estimate(name))}
            for part in self.parts
            for name in part.means
        ]

    def _took(self, part: Totals, deal: list[Outcome]) -> None:
        part.add(deal)

    # Running.

    def step(self, seconds: float = 0.05) -> bool:
        """Play for about this long, and never wait for a worker. True while there is more to do."""
        self._advance(seconds, wait=False)
        return not self.done

    def run(self, progress: Progress | None = None) -> Self:
        """Play to the end, calling `progress` with the experiment a few times a second.

        An interrupt, such as a notebook's stop button, cancels it and keeps the games so far.
        """
        with nullcontext(progress) if progress else display.live_progress() as report:
            try:
                while not self.done:
                    self._advance(0.25, wait=True)
                    if report:
                        report(self)
            except KeyboardInterrupt:
                if self._pool:
                    self._pool.abandon()
                self.cancel()
        return self

    def cancel(self) -> None:
        """Stop for good. The results so far can still be read."""
        self.cancelled = self.cancelled or not self.done
        self._stop()

    @property
    def progress(self) -> float:
        return 1.0 if self.done and not self.cancelled else self.played / max(1, self.planned)

    def _advance(self, seconds: float, wait: bool) -> None:
        if self.done:
            return
        if self._work is None:
            if self._scheduler is not None:
                self._pool = pools.Cluster(self._scheduler)
            elif (self._workers or 1) > 1:
                self._pool = pools.Pool(self._workers or 1)
            self._work = self._play()
        start = perf_counter()
        try:
            for waiting in self._work:
                self.waiting = waiting
                if perf_counter() - start >= seconds or (waiting and not wait):
                    break
                if waiting and self._pool:
                    self._pool.wait()
            else:
                self.done = True
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and self._pool:
                self._pool.abandon()
            self.done = self.cancelled = True
            raise
        finally:
            self.seconds += perf_counter() - start
            if self.done:
                self._stop()

    def _play(self) -> Generator[bool, None, None]:
        """Pauses often. It yields True when there is nothing to do but wait for a worker."""
        for stage in self._stages():
            jobs = iter(stage)
            for done in pools.play_here(self._until_workers_pay(jobs)):
                self._note(done)
                yield False
            for done in self._pool.play(jobs) if self._pool else ():
                self._note(done)
                yield done is None

    def _until_workers_pay(self, jobs: Iterator[Job]) -> Iterator[Job]:
        while self._pool is None:
            if self._workers is None and self.played and self.seconds > _HEAD_START_SECONDS:
                left = self.seconds * (self.planned - self.played) / self.played
                if left > _WORTH_WORKERS_SECONDS:
                    self._workers = pools.cores()
                    self._pool = pools.Pool(self._workers) if self._workers > 1 else None
                    continue
            job = next(jobs, None)
            if job is None:
                return
            yield job

    def _note(self, done: pools.Done | None) -> None:
        if done:
            # True, or 1, keeps every game. A larger number keeps them until so many are played.
            done[0].keep = self._keep == 1 or self.played < self._keep
            self._took(*done)
            self.played += len(done[1])

    def _stop(self) -> None:
        self.done = True
        if self._pool:
            self._pool.close()
        self._pool = self._work = None

    # Planning.

    def _part(self, label: str, rules: Variant | None = None, **changes: Any) -> Totals:
        match = replace(self.match, variant=rules or self.variant, **changes)
        self.parts.append(Totals(match, label))
        return self.parts[-1]

    def _deal(self, number: int, fresh: bool = False) -> int:
        """The seed of a deal. Fresh deals are ones that no ordinary run of this seed meets."""
        return ((2 * self.seed + fresh) * MAX_GAMES + number) % _SEED_SPACE

    def _deals_for(self, games: int, match: Match | None = None) -> int:
        return ceil(games / len((match or self.match).shifts))

    def _games_for(self, games: int, match: Match | None = None) -> int:
        """`games`, rounded up so that every deal is played from every seat."""
        return self._deals_for(games, match) * len((match or self.match).shifts)

    def _side_by_side(
        self, parts: Sequence[Totals], games: int, fresh: bool = False
    ) -> Iterator[Job]:
        """The same deals for each part, in turn, so that all have results from the start."""
        deals = [self._deals_for(games, part.match) for part in parts]
        for number in range(max(deals, default=0)):
            seed = self._deal(number, fresh)
            yield from ((p, seed) for p, most in zip(parts, deals, strict=True) if number < most)

    def _to_take(self, also: Sequence[Wanted]) -> tuple[Measure, ...]:
        taken = {
            name: each
            for name, each in self.known_measures.items()
            if not each.watched and (self.takes_all_metrics or not isinstance(each.take, OfGame))
        }
        taken[self.measure.name] = self.measure
        for wanted in also:
            extra = find_measure(wanted, self.known_measures)
            while taken.get(extra.name, extra) != extra:
                extra = replace(extra, name=extra.name + "_")
            taken[extra.name] = extra
        return tuple(taken.values())

    # Reading.

    @property
    def sentence(self) -> str:
        """The finding, with its interval, its number of games and its bots."""
        if not self.played:
            return say("not_started")
        finding = self._finding()
        if self.cancelled or not self.done:
            finding = say("stopped" if self.cancelled else "running", finding=finding)
        if cut := sum(part.unfinished for part in self.parts):
            return " ".join([finding, say("unfinished", count=cut, played=self.played)])
        return finding

    @property
    def shortfall(self) -> str:
        """A sentence that says how far it got, if it has not played all its games."""
        if self.done and not self.cancelled:
            return ""
        return say("partial", played=self.played, planned=self.planned)

    def listed(self, most: int | None = None) -> int:
        """How many games a table lists: all that were kept, or at most `most`."""
        each = self._share_of(most)
        return sum(min(len(part.outcomes), each) for part in self.parts)

    def game_rows(self, each: int | None = None) -> list[dict[str, Any]]:
        return [{"rules": part.label, **row} for part in self.parts for row in part.rows(each)]

    def _share_of(self, most: int | None) -> int:
        return fair_share(self.parts, self.played if most is None else most)

    @property
    def table(self) -> "DataFrame":
        """One row for each game. Unless `keep` is True, only the first of each setting."""
        from pandas import DataFrame

        return DataFrame(self.game_rows())

    @property
    def summary(self) -> "DataFrame":
        """One row for each average, with its interval."""
        from pandas import DataFrame

        return DataFrame(self.summary_rows())

    @property
    def rivals(self) -> bool:
        return self.players > 1 and not self.spec.game.cooperative

    @property
    def code(self) -> str:
        """The lines of Python that repeat this experiment."""
        return source_of(self.verb, self.spec, self.variant, self._arguments(), self.options)

    def figure(self) -> Any:
        """The main chart as a new Bokeh figure, to show or restyle."""
        return display.result_figure(self)

    def figures(self) -> dict[str, Any]:
        """Every chart as a new Bokeh figure, by title. The main one is first."""
        return display.result_figures(self)

    def export(self, kind: str, most: int | None = None) -> bytes:
        """The content of a file: "csv", "xlsx", "svg" or "html".

        The first two list the games that were kept, or at most `most` of them. A file says so if
        it lists fewer games than were played, or if the run was not finished.
        """
        if kind not in KINDS:
            raise unknown(WORDS.say("errors.unknown.file"), kind, KINDS)
        if kind not in ("csv", "xlsx"):
            return display.result_picture(self, "page" if kind == "html" else "svg").encode()
        listed = self.listed(None if most is None else whole("most", most, 1, MAX_GAMES))
        notes = [self.shortfall] if self.shortfall else []
        if listed < self.played:
            notes.append(say("sample", listed=listed, played=self.played))
        games = noted(self.game_rows(self._share_of(most)), notes)
        if kind == "csv":
            return to_csv(games)
        about = [self.title, self.sentence, *notes, *self.code.splitlines()]
        return to_xlsx(self.summary_rows(), games, about)

    def save(self, path: str | Path) -> None:
        """Write the games as `.csv` or `.xlsx`, the chart as `.svg`, or a page as `.html`."""
        write_bytes(path, self.export(Path(path).suffix.lower().removeprefix(".")))

    def __repr__(self) -> str:
        return self.sentence

    def _repr_html_(self) -> str:
        return display.result_picture(self, "html")
