"""The program that runs one bot. It reads pickled requests, and answers each with a line of JSON.

It is run by its path and imports nothing of the lab, which would double its size and its start.
"""

import faulthandler
import json
import os
import pickle
import random
import reprlib
import signal
import sys
import threading
from collections.abc import Callable
from dataclasses import fields
from math import isfinite
from numbers import Real
from time import monotonic, sleep
from traceback import walk_tb
from types import FrameType, ModuleType, SimpleNamespace
from typing import IO, Any, NoReturn

from kitchen_core.bots import Bot, Turn
from kitchen_core.chance import Stream
from kitchen_core.game import Move, Refusal, refuse
from kitchen_core.guessing import CannotImagine

Answer = dict[str, Any]
#: The lists of a game that only grow, and are sent as changes.
LOGS = ("history", "events")
_LONGEST_TEXT = 300
#: A move may overrun by this much.
_SLACK_SECONDS = 0.1


class Requests(pickle.Unpickler):
    """Reads what `sending.Sender` writes."""

    def __init__(self, pipe: IO[bytes], kept: list[Any]) -> None:
        super().__init__(pipe)
        self._kept = kept

    def find_class(self, module: str, name: str) -> Any:
        return self._kept.__getitem__ if name == "_kept" else super().find_class(module, name)


class Told:
    """Stands in for a game that cannot be imagined. It has one seat's view and legal moves."""

    _referee = None

    def __init__(self, facts: dict[str, Any]) -> None:
        self.rules, self.players, self.clock = facts["rules"], facts["players"], facts["clock"]
        self._facts = facts

    def view(self, seat: int) -> Any:
        return self._facts["view"]

    def legal_moves(self, seat: int) -> Any:
        return self._facts["moves"]

    def why_not(self, seat: int, move: Move) -> Refusal | None:
        return None if move in self._facts["moves"] else refuse("table", "not_now", seat=seat)

    def phrase(self, refusal: Refusal) -> Any:
        return self._facts["refusal"]

    def describe(self, seat: int, move: Move) -> str:
        labels = zip(self._facts["moves"], self._facts["labels"], strict=True)
        return next((str(label) for each, label in labels if each == move), repr(move))

    def warning(self, seat: int, move: Move) -> None:
        return None

    def __getattr__(self, name: str) -> NoReturn:
        raise CannotImagine(self._facts["why"])


class Player:
    """One bot's class, and an instance of it for each seat that it holds."""

    kind: type[Bot]

    def __init__(self) -> None:
        self._bots: dict[int, Bot] = {}
        self._logs: dict[str, list[Any]] = {name: [] for name in LOGS}

    def load(self, file: str, code: str | bytes) -> Answer:
        found = _bots_in(file, code) if isinstance(code, str) else [pickle.loads(code)]
        if not found:
            return {"cause": "no_bot"}
        self.kind = next((each for each in found if each.__name__ == "MyBot"), found[-1])
        picked = self.kind.__name__ if len(found) > 1 else ""
        return {"picked": picked, "pauses": self.kind.pause is not Bot.pause}

    def choose(self, *position: Any) -> Answer:
        bot, turn = self._seated(*position)
        move, frames = _returned(bot.choose, turn)
        if move is None:
            return {"move": None, "frames": frames}
        if not isinstance(move, Move):
            return {"cause": "not_a_move", "detail": reprlib.repr(move), "frames": frames}
        return {"move": move_as_text(move), "frames": frames}

    def pause(self, *position: Any) -> Answer:
        bot, turn = self._seated(*position)
        pause, frames = _returned(bot.pause, turn)
        if isinstance(pause, Real) and isfinite(pause):
            return {"pause": int(float(pause))}
        return {"cause": "not_a_pause", "detail": reprlib.repr(pause), "frames": frames}

    def _seated(self, seat: int, luck: int | None, game: Any, changes: Any) -> tuple[Bot, Turn]:
        """`luck` comes with a seat's first request of a game."""
        for name, (start, tail, changed) in changes.items():
            log = self._logs[name]
            log[start:] = tail
            for index, entry in changed.items():
                log[index] = entry
            setattr(game, name, log.copy())
        if luck is not None:
            # Students reach for these, and a run must still repeat.
            random.seed(luck)
            if numpy := sys.modules.get("numpy"):
                numpy.random.seed(luck % 2**32)
            self._bots[seat] = self.kind(Stream(luck, "bot"))
            self._bots[seat].people = frozenset()
        table: Any = Told(game) if isinstance(game, dict) else game
        return self._bots[seat], Turn(table, seat)


class Alarm:
    """Ends this process when a request takes too long, and writes where it was.

    Faulthandler's timer needs no signal and no turn in the interpreter, so it ends any loop.
    Setting it costs more than a move, so it is left running between requests that come quickly.
    """

    def __init__(self, report: IO[bytes]) -> None:
        self._report, self._lock = report, threading.Lock()
        self._busy, self._due = False, 0.0
        threading.Thread(target=self._stand_by, daemon=True).start()

    def start(self, seconds: float) -> None:
        with self._lock:
            self._busy = True
            if not 0 <= self._due - monotonic() - seconds <= _SLACK_SECONDS:
                limit = seconds + _SLACK_SECONDS
                self._due = monotonic() + limit
                faulthandler.dump_traceback_later(limit, file=self._report, exit=True)

    def stop(self) -> None:
        self._busy = False
        if self._due - monotonic() < 10 * _SLACK_SECONDS:
            self._clear()

    def _stand_by(self) -> None:
        while True:
            sleep(_SLACK_SECONDS)
            self._clear()

    def _clear(self) -> None:
        with self._lock:
            if self._due and not self._busy:
                faulthandler.cancel_dump_traceback_later()
                self._due = 0.0


def move_as_text(move: Move) -> str:
    values = {each.name: getattr(move, each.name) for each in fields(move)}
    return json.dumps([type(move).__name__, values], default=_plain)


def _bots_in(file: str, source: str) -> list[type[Bot]]:
    """The bots that a file defines, but for those that it only builds on."""
    module = sys.modules["entrant"] = ModuleType("entrant")
    module.__file__ = file
    random.seed(0)
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    own = [each for each in classes if issubclass(each, Bot) and each.__module__ == "entrant"]
    bases = {base for each in own for base in each.__mro__[1:]}
    return [each for each in own if each not in bases or each.__name__ == "MyBot"]


def _returned(method: Callable[[Turn], object], turn: Turn) -> tuple[object, list[Any]]:
    """What a method returns, and from which line. A frame still knows its line afterwards."""
    caught: list[FrameType] = []

    def catch(frame: FrameType, event: str, _: object) -> None:
        sys.setprofile(None)
        caught.append(frame)

    sys.setprofile(catch)
    value = method(turn)
    return value, [_place(frame, frame.f_lineno) for frame in caught]


def _place(frame: FrameType, line: int) -> tuple[str, int]:
    return frame.f_code.co_filename, line


def _plain(value: Any) -> Any:
    return value.__index__() if hasattr(value, "__index__") else [reprlib.repr(value)]


def _crash(error: BaseException) -> Answer:
    frames, text = [_place(*each) for each in walk_tb(error.__traceback__)], str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        frames, text = [*frames, (error.filename, error.lineno)], error.msg
    causes = {SystemExit: "exited", EOFError: "input"}
    detail = f"{type(error).__name__}: {text}".removesuffix(": ")[:_LONGEST_TEXT]
    return {"cause": causes.get(type(error), "crashed"), "detail": detail, "frames": frames[-50:]}


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Standard input and output, moved to where `print` and `input` do not reach them."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    return pipes


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = _private_pipes()
    faulthandler.enable(answers)
    leave, process = os._exit, os.getpid()
    # As an exception, it has a line to report.
    os._exit = lambda status: sys.exit(status) if os.getpid() == process else leave(status)
    # Without `peek`, since two readers take turns at the pipe and neither may read ahead.
    exactly = SimpleNamespace(read=requests.read, readline=requests.readline)
    player, lasting, kept = Player(), pickle.Unpickler(exactly), list[Any]()
    alarm = Alarm(answers)
    try:
        while True:
            kept += lasting.load()
            verb, seconds, *arguments = Requests(requests, kept).load()
            alarm.start(seconds)
            try:
                answer = getattr(player, verb)(*arguments) if verb else {}
            except BaseException as error:
                answer = _crash(error)
            alarm.stop()
            answers.write(json.dumps(answer).encode() + b"\n")
            answers.flush()
    finally:
        # The pipe has closed. A thread of the bot's must not keep the process alive.
        leave(0)


if __name__ == "__main__":
    main()
