"""My things.

A script plays both seats through the real Play screen, in a game of The Best Booth in which
nobody buys. Each figure is the mean of 20 moves, as JSON text. "Saved" is what Python sends
the browser to store, "to another tab" is what that tab then tells its own Python, and the frame
includes the page.
"""

import json
import statistics
import time
from dataclasses import asdict

from kitchen_core import booth
from kitchen_ui.page import saved
from kitchen_ui.page.patches import patch
from kitchen_ui.page.saved_game import SavedGame
from kitchen_ui.page.storage import ROOM
from kitchen_ui.page.visit import Visit
from tests.bench import Figure
from tests.ui.visitor import Visitor

MOVES = 20
#: Flat means within this many times.
FLAT = 1.1


def idle_move(game):
    moves = game.legal_moves(game.roller)
    return next((move for move in moves if isinstance(move, booth.Pass)), moves[0])


def stored(length):
    game = booth.Game(booth.Rules(round_limit=0), 2, 1)
    while len(game.history) < length:
        game.play(game.roller, idle_move(game))
    return saved.new_game(SavedGame.of(game, ["you", "you"]))


def costs(length):
    """The bytes saved, told to another tab and in the whole frame, and the seconds, of a move."""
    visit = Visit()
    thing = visit.things.save(stored(length - MOVES // 2))
    visitor = Visitor("game=booth&round_limit=0&seed=1", dict(visit.storage) | {"coach": "off"})
    rows = []
    for _ in range(MOVES):
        move, before = idle_move(visitor.screen.match.game), visitor.storage[thing.key]
        visitor.delayed, start = [], time.perf_counter()
        visitor.do("move", type(move).__name__, asdict(move))
        took, (frame,) = time.perf_counter() - start, visitor.delayed
        visitor.deliver()
        news = patch(thing.key, before, visitor.storage[thing.key])
        rows.append([*(len(json.dumps(each)) for each in (frame["keep"], news, frame)), took])
    assert len(visitor.screen.match.game.history) == length + MOVES // 2
    return [statistics.mean(column) for column in zip(*rows, strict=True)]


def measure():
    early, late = costs(60), costs(6000)
    names = "Bytes saved", "Bytes to another tab", "Bytes in the whole frame"
    for name, first, last in zip(names, early, late, strict=False):
        figure = f"{first:,.0f} and {last:,.0f}"
        yield Figure(f"{name}, for the 60th and 6,000th move", figure, "flat", last < FLAT * first)
    yield Figure(
        "Python's time for those moves", f"{early[3] * 1e3:.0f} and {late[3] * 1e3:.0f} ms"
    )
    size = len(stored(200).text())
    yield Figure(
        "Room for games of 200 such moves", f"{ROOM // size:,}, at {size / 1000:.1f} kB each"
    )
