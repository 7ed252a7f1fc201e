"""Where deals are played: in this process, in joblib's worker processes, or on a Dask cluster.

Results always come back in the order asked for, so that no total depends on who played what.
"""

import logging
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from queue import Empty
from time import perf_counter, sleep
from typing import Any, TypeVar

from kitchen_core.errors import BadInput, quoted
from kitchen_core.lab.faults import PlayError
from kitchen_core.lab.match import Match, Outcome
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.words import WORDS
from kitchen_core.table import finish

say = WORDS.under("errors").say

T = TypeVar("T")
#: The totals that a deal is for, and its seed.
Job = tuple[Totals, int]
Done = tuple[Totals, list[Outcome]]

MAX_WORKERS = 256
#: A batch is long enough to be worth sending, and short enough to cancel.
_BATCH_SECONDS = 0.15
_BATCHES_PER_WORKER = 3
_IDLE_WORKER_SECONDS = 120
_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 30
_POLL_SECONDS = 0.01
_log = logging.getLogger(__name__)


def cores() -> int:
    """The cores that this process may really use. A container can allow fewer than it shows."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    if (count or 1) == 1:
        return 1
    from joblib import cpu_count

    return int(cpu_count())


def play_here(jobs: Iterator[Job]) -> Generator[Done | None, None, None]:
    """Each finished deal; and None after each move, so that the caller can stop in time."""
    for totals, seed in jobs:
        yield totals, (yield from totals.match.play_deal(seed))


def run_task(packed: bytes) -> bytes:
    """What a worker does. Cloudpickle both ways lets it run classes defined in a notebook."""
    import cloudpickle

    return bytes(cloudpickle.dumps(cloudpickle.loads(packed)()))


def _play_batch(batch: list[tuple[Match, int]]) -> tuple[list[list[Outcome] | PlayError], float]:
    start = perf_counter()
    deals: list[list[Outcome] | PlayError] = []
    try:
        deals.extend(finish(match.play_deal(seed)) for match, seed in batch)
    except PlayError as error:
        deals.append(error)
    return deals, perf_counter() - start


class Pool:
    """Worker processes on this machine, shared by all experiments of this process."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._batch = 1
        self._warned = False
        self._executor: Any = None
        self._sent: deque[tuple[bytes, Any]] = deque()

    def play(self, jobs: Iterator[Job]) -> Generator[Done | None, None, None]:
        """Each finished deal; and None whenever the next one has not come back yet."""
        batches = deque[list[Job]]()

        def tasks() -> Iterator[Callable[[], Any]]:
            while batch := list(islice(jobs, self._batch)):
                batches.append(batch)
                yield partial(_play_batch, [(totals.match, seed) for totals, seed in batch])

        for answer in self.run(tasks()):
            yield from self._collect(batches.popleft(), *answer) if answer else [None]

    def run(self, tasks: Iterator[Callable[[], T]]) -> Generator[T | None, None, None]:
        """What each task returns, in order; and None whenever the next has not come back yet."""
        while True:
            for task in islice(tasks, self.size * _BATCHES_PER_WORKER - len(self._sent)):
                packed = _packed(task)
                self._sent.append((packed, self._send(packed)))
            if not self._sent:
                return
            yield self._answer(*self._sent.popleft()) if self._sent[0][1].done() else None

    def wait(self) -> None:
        sleep(_POLL_SECONDS)

    def close(self) -> None:
        while self._sent:
            self._sent.pop()[1].cancel()

    def abandon(self) -> None:
        """End the workers too: after an interrupt, one may be stuck in somebody's endless loop."""
        if self._executor is not None:
            # joblib 1.6 forgets the batches that it kills, and then fails on their queued ids.
            with suppress(Empty):
                while True:
                    self._executor._work_ids.get_nowait()
            self._executor.shutdown(kill_workers=True)
            # This thread frees locks as it ends. If Python exits meanwhile, it warns of a leak.
            for thread in threading.enumerate():
                if thread.name == "QueueFeederThread":
                    thread.join(timeout=1)
            self._sent.clear()

    def _send(self, packed: bytes) -> Any:
        try:
            return self._submit(packed)
        except Exception as error:
            failed = Future[bytes]()
            failed.set_exception(error)
            return failed

    def _answer(self, packed: bytes, future: Any) -> Any:
        import cloudpickle

        try:
            answer = future.result()
        except Exception as error:
            if not self._warned:
                self._warned = True
                _log.warning("A worker failed, so its games are played here instead: %r", error)
            answer = run_task(packed)
        return cloudpickle.loads(answer)

    def _collect(
        self, batch: list[Job], deals: list[list[Outcome] | PlayError], seconds: float
    ) -> Iterator[Done]:
        fitting = int(_BATCH_SECONDS * len(batch) / max(seconds, 1e-6))
        self._batch = max(1, min(fitting, 4 * len(batch), 500))
        for (totals, seed), deal in zip(batch, deals, strict=False):
            if isinstance(deal, PlayError):
                # A worker cannot see a notebook's source, so meet the same fault here if we can.
                finish(totals.match.play_deal(seed))
                raise deal
            yield totals, deal

    def _submit(self, packed: bytes) -> Any:
        with _interrupts_held():
            from joblib.externals.loky import get_reusable_executor

            self._executor = get_reusable_executor(
                self.size, timeout=_IDLE_WORKER_SECONDS, initializer=_leave_interrupts_to_the_caller
            )
        # Held afresh, since making an executor can let them through again.
        with _interrupts_held():
            return self._executor.submit(run_task, packed)


class Cluster(Pool):
    """A Dask cluster. Its scheduler hands a lost worker's batches to the others."""

    def __init__(self, scheduler: Any) -> None:
        try:
            from distributed import Client
        except ImportError:
            how = say("how_to_install", extra="cluster")
            raise BadInput(say("workers.needs_dask", how=how)) from None
        self._ours = isinstance(scheduler, str)
        if not self._ours and not isinstance(scheduler, Client):
            raise BadInput(say("workers.not_a_scheduler", given=quoted(scheduler)))
        self._client = scheduler
        if self._ours:
            try:
                self._client = Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
            except (OSError, ValueError) as error:
                where = quoted(scheduler, 80)
                raise BadInput(say("workers.no_answer", address=where, error=error)) from None
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_WAIT_SECONDS)
        except TimeoutError:
            if self._ours:
                self._client.close()
            raise BadInput(say("workers.no_workers")) from None
        super().__init__(max(1, sum(self._client.nthreads().values())))

    def close(self) -> None:
        with suppress(Exception):
            super().close()
        if self._ours:
            self._client.close()

    def _submit(self, packed: bytes) -> Any:
        return self._client.submit(run_task, packed, pure=False)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Ctrl+C reaches workers too. One started in here holds it back until it can ignore it."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    # Left to start with the first worker, this would let interrupts through.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _leave_interrupts_to_the_caller() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _packed(task: Callable[[], object]) -> bytes:
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(task))
    except Exception as error:
        raise BadInput(say("workers.cannot_send", error=error)) from None
