"""Does exercises through the screen's own actions."""

from dataclasses import asdict

from kitchen_core.teaching import Drill, Wait


def take(visitor, script):
    for step in script:
        let_rivals_play(visitor)
        if isinstance(step, Wait):
            visitor.do("wait")
        else:
            visitor.do("move", type(step).__name__, asdict(step))
    let_rivals_play(visitor)


def let_rivals_play(visitor):
    while visitor.wake_in is not None:
        visitor.do("wake")


def solve(visitor):
    screen = visitor.screen
    if isinstance(screen.current, Drill):
        take(visitor, screen.current.solution)
    else:
        visitor.do("answer", screen.task.question.answer)


def solve_all(visitor):
    """Go on to the chapter's end. Returns the exercises met."""
    met = []
    while visitor.screen.task is not None:
        met.append(visitor.screen.current)
        solve(visitor)
        visitor.press("Next ›")
    return met
