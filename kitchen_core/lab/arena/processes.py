"""A bot's process, from outside: start it, ask it, believe none of its answers, and end it."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from kitchen_core.bots import Bot, Turn
from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput
from kitchen_core.formats.replays import read_move
from kitchen_core.game import MAX_SEED, Move
from kitchen_core.lab.arena import child
from kitchen_core.lab.arena.entrants import Entry
from kitchen_core.lab.arena.forfeits import Fault, Forfeit, Frames
from kitchen_core.lab.arena.sending import Sender
from kitchen_core.lab.variants import Variant
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena").say

#: Set in a bot's process, so that a file which starts an arena of its own folder cannot multiply.
INSIDE = "KITCHEN_INSIDE_ARENA"
#: Loading a file may take as long as this many moves.
MOVES_TO_LOAD = 5
_START_SECONDS = 120
#: A process ends itself when its time is up. This much later, it is ended from outside.
_GRACE_SECONDS = 3
_TICK_SECONDS = 0.5
_LONGEST_ANSWER = 100_000
_CAUSES = ("crashed", "exited", "input", "no_bot", "not_a_move", "not_a_pause")
_DUMPED_FRAME = re.compile(r'File "(.*)", line (\d+)')
_ESCAPE = re.compile(r"\\(x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})")


@dataclass(frozen=True)
class _Answer:
    move: str | None = None
    pause: int = 0
    picked: str = ""
    pauses: bool = False
    cause: str = ""
    detail: str = ""
    frames: tuple[tuple[str, int], ...] = ()


@cache
def _answers() -> TypeAdapter[_Answer]:
    return TypeAdapter(_Answer)


class _Process:
    """One run of `child.py`."""

    def __init__(self) -> None:
        settings = {
            INSIDE: "1",
            "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
            # So that a bot which goes through a set plays alike in every run.
            "PYTHONHASHSEED": "0",
            "PYTHONIOENCODING": "utf-8:replace",
        }
        self.sender = Sender()
        self._limit: list[float] | None = None
        self._ended = threading.Event()
        self.overdue = False
        # If this process dies first, the other finds its pipe closed or its time up, and ends.
        self._popen: Any = subprocess.Popen(
            [sys.executable, "-P", child.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | settings,
            start_new_session=True,
        )
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def ask(self, verb: str, seconds: float, *arguments: Any) -> bytes:
        """Its answer; or else all that it wrote as it died."""
        request = self.sender.packed((verb, seconds, *arguments))
        self._limit = [seconds + _GRACE_SECONDS]
        with suppress(OSError):
            self._popen.stdin.write(request)
            self._popen.stdin.flush()
        line: bytes = self._popen.stdout.readline(_LONGEST_ANSWER)
        if not line.startswith(b"{"):
            line += self._popen.stdout.read(_LONGEST_ANSWER)
        self._limit = None
        return line

    def end(self) -> None:
        self._ended.set()
        self._kill()
        self._watcher.join()
        self._popen.wait()
        for pipe in self._popen.stdin, self._popen.stdout:
            with suppress(OSError):
                pipe.close()

    def _watch(self) -> None:
        # Ticks are counted, since a clock would run on while this process is suspended.
        while not self._ended.wait(_TICK_SECONDS):
            if limit := self._limit:
                limit[0] -= _TICK_SECONDS
                if limit[0] < 0:
                    self.overdue = True
                    self._kill()

    def _kill(self) -> None:
        """With any processes that the bot has started."""
        if sys.platform == "win32":
            import psutil

            with suppress(psutil.Error):
                for each in psutil.Process(self._popen.pid).children(recursive=True):
                    each.kill()
            self._popen.kill()
        else:
            with suppress(OSError):
                os.killpg(self._popen.pid, signal.SIGKILL)


class Contender:
    """One entry for the length of a heat. Its process is started again whenever it has died."""

    def __init__(self, entry: Entry, variant: Variant, seconds: float) -> None:
        self.entry, self._variant, self._seconds = entry, variant, seconds
        #: While this is set, it forfeits its games without playing them.
        self.benched = self.fault("unread", detail=entry.trouble) if entry.trouble else None
        #: The class that plays, if its file has several.
        self.picked = ""
        #: The line from which `choose` last returned.
        self.frames: Frames = ()
        self.pauses = False
        self._process: _Process | None = None
        self._moves: dict[str, Move] = {}

    def fault(self, cause: str, frames: Frames = (), **facts: object) -> Fault:
        return Fault.of(self.entry, cause, frames, **facts)

    def get_ready(self) -> None:
        if self._process or self.benched:
            return
        self._process = _Process()
        # The game is loaded first, so that neither its time nor its faults count as the bot's.
        if self._process.ask("", _START_SECONDS, self._variant.game).strip() != b"{}":
            raise BadInput(say("errors.no_process", game=self._variant.game.__name__))
        try:
            seconds = MOVES_TO_LOAD * self._seconds
            answer = self._ask("load", seconds, self.entry.file, self.entry.code)
            self.picked, self.pauses = answer.picked, answer.pauses
        except Forfeit as forfeit:
            self.benched = forfeit.fault
            self.close()

    def close(self) -> None:
        if self._process:
            self._process.end()
        self._process = None

    def consult(self, verb: str, turn: Turn, luck: int | None) -> _Answer:
        assert self._process
        return self._ask(verb, self._seconds, turn.seat, luck, *self._process.sender.position(turn))

    def move_in(self, answer: _Answer, turn: Turn) -> Move | None:
        self.frames, text = answer.frames, answer.move
        if text is None or text in self._moves:
            return None if text is None else self._moves[text]
        try:
            name, values = json.loads(text)
            # A variant may offer a kind of move that the game does not list.
            unlisted = (each for each in turn.moves if type(each) not in turn._game.move_types)
            alike = (each for each in unlisted if child.move_as_text(each) == text)
            move = next(alike, None) or read_move(self._variant.game, name, values, say("its_move"))
        except (ValueError, TypeError, AttributeError) as error:
            raise Forfeit(self.fault("illegal", self.frames, detail=error)) from None
        return self._moves.setdefault(text, move)

    def _ask(self, verb: str, seconds: float, *arguments: Any) -> _Answer:
        assert self._process
        said = self._process.ask(verb, seconds, *arguments)
        try:
            answer = _answers().validate_json(said, strict=True)
        except ValidationError:
            late = self._process.overdue or said.startswith(b"Timeout")
            self.close()
            cause = ("slow_to_load" if verb == "load" else "slow") if late else "died"
            raise Forfeit(self.fault(cause, _frames_in(said), seconds=seconds)) from None
        if answer.cause in _CAUSES:
            raise Forfeit(self.fault(answer.cause, answer.frames, detail=answer.detail))
        return answer


class StandIn(Bot):
    """Sits at the real table, and asks the bot's process what to do."""

    def __init__(self, contender: Contender, chance: Stream) -> None:
        super().__init__(chance)
        self.contender = contender
        # One draw from a stream that is seeded through a hash does not lead back to the deal.
        self._luck: int | None = chance.below(MAX_SEED)

    def choose(self, turn: Turn) -> Move | None:
        return self.contender.move_in(self._consult("choose", turn), turn)

    def pause(self, turn: Turn) -> int:
        return self._consult("pause", turn).pause if self.contender.pauses else super().pause(turn)

    def _consult(self, verb: str, turn: Turn) -> _Answer:
        luck, self._luck = self._luck, None
        return self.contender.consult(verb, turn, luck)


def _frames_in(dump: bytes) -> Frames:
    """Reads a traceback as `faulthandler` writes it: innermost first, and in ASCII."""
    text = _ESCAPE.sub(lambda found: chr(int(found[1][1:], 16)), dump.decode("ascii", "replace"))
    return [(file, int(line)) for file, line in reversed(_DUMPED_FRAME.findall(text))]
