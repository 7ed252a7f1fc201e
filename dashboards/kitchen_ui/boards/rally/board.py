"""What the rally's board shows, and what a stroke of the pen means."""

from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, ClassVar

import htpy as h

from kitchen_core import Game, Move
from kitchen_core.game import SECOND, you
from kitchen_core.knobs import Rules
from kitchen_core.rally import Draw, Finish, NextRace, RubOut
from kitchen_core.rally.rules.legality import MAX_LINE
from kitchen_core.rally.rules.state import View
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.base import Board, Choice, Extra, Prompt, Sight, Status
from kitchen_ui.boards.rally import panels, pictures, scene, scoring
from kitchen_ui.boards.rally.companion import CompanionScreen
from kitchen_ui.boards.rally.editor import EditorScreen, thumbnail
from kitchen_ui.drawing.palette import SEATS
from kitchen_ui.drawing.scene import Scene

say = WORDS.under("board").say

_PEN = Path(__file__).with_name("pen.js")
_SUSPENSE = Path(__file__).with_name("suspense.js")
_BOARDS = count()
#: A race that closes later than this shows no countdown.
_NO_HURRY = 600 * SECOND


class RallyBoard(Board[View]):
    extras: ClassVar[Mapping[str, Extra]] = {
        "editor": Extra(WORDS.later("editor.title"), EditorScreen, thumbnail),
        "table": Extra(WORDS.later("companion.title"), CompanionScreen),
    }

    def __init__(self) -> None:
        self._name = next(_BOARDS)
        #: The last report from the pen, so that it knows when the game has caught up.
        self._heard = 0
        self._shown: int | None = None
        self._best = False

    def reset(self) -> None:
        self._shown, self._best = None, False

    def draw(self, sight: Sight[View]) -> Scene:
        view = sight.view
        if not view.racing:
            sheet = scene.result_scene(sight, self._on_show(sight), self._best, not self._best)
            if self._shown is None and not (self._best or sight.watching):
                line = view.karts[self._on_show(sight)].line
                seconds = scoring.Show("", len(line)).row(len(scoring.rows(view)))
                sheet.overlay(0, 0, 0, 0, _SUSPENSE, {"race": view.number, "seconds": seconds})
            return sheet
        board, ground = scene.race_scene(sight)
        if not sight.may_act:
            scene.own_line(board, ground, sight)
            return board
        scene.coach_marks(board, ground, sight)
        race, floor = view.race, view.race.floor
        pen = {
            "race": self._race_name(sight), "heard": self._heard, "colour": SEATS[sight.seat],
            "line": view.karts[sight.seat].line, "start": race.start, "finish": race.finish,
            "checkpoint": race.checkpoint, "names": panels.square_names(floor),
            "width": floor.width, "height": floor.height, "tunnels": floor.tunnels,
            "blocked": [square for square in range(len(floor.textures)) if race.blocked(square)],
        }  # fmt: skip
        board.overlay(*ground.area, _PEN, pen)
        return board

    def _race_name(self, sight: Sight[View]) -> str:
        return f"{self._name} {sight.seat} {sight.view.number}"

    def _on_show(self, sight: Sight[View]) -> int:
        runs = sight.view.results[-1].runs
        raced = [seat for seat, run in enumerate(runs) if run]
        return next(
            seat for seat in (self._shown, sight.seat, *raced) if seat in raced and seat is not None
        )

    def tap(self, sight: Sight[View], *tap: Any) -> Sequence[Move] | None:
        match tap:
            case ("show", int(seat)):
                self._shown = seat
            case ("best",):
                self._best = not self._best
            case ("follow", int(square)) if sight.hint and square == scene.square_to_tap(sight):
                return [sight.hint]
            case ("line", race, int(serial), str(text), lifted):
                self._heard = serial
                parts = text.split(",", MAX_LINE) if text else []
                current = race == self._race_name(sight) and sight.view.racing and sight.may_act
                if current and all(part.isdecimal() and len(part) < 5 for part in parts):
                    return _strokes(sight, tuple(map(int, parts)), bool(lifted))
        return None

    def prompt(self, sight: Sight[View]) -> Prompt:
        view = sight.view
        race, kart = view.race, view.karts[sight.seat]
        line = kart.line
        if not view.racing:
            label = say("prompt.hide_best" if self._best else "prompt.show_best")
            go_on = Choice(sight.describe(NextRace()), NextRace(), main=True, key="r")
            best = Choice(label, ("best",), key="b")
            text = say("prompt.scored")
            if name := _pen_holder(sight):
                text = say("prompt.next_pen", prompt=text, name=name)
            return Prompt(text, [go_on, best] if sight.may_act else [best])
        if kart.retired:
            return Prompt(say("prompt.retired"))
        if not sight.may_act:
            return Prompt(say("prompt.gave_up" if kart.gave_up else "prompt.finished"))
        fault = next(race.faults(line), None) if sight.coached else None
        if fault:
            rule, why = scoring.fault_words(race, line, fault)
            text = say("prompt.fault", why=why, rule=rule)
        elif not line:
            text = say("prompt.start" if sight.narrow else "prompt.start_or_keys", **race.stops)
        elif race.arrived(line):
            text = say("prompt.arrived")
        elif race.heading_for(line) == race.checkpoint:
            text = say("prompt.checkpoint", **race.stops)
        else:
            text = say("prompt.finish", **race.stops)
        if scene.square_to_tap(sight) is not None:
            text = say("prompt.or_tap", prompt=text)
        text = _with_whose_pen(sight, text)
        if not line:
            return Prompt(text)
        choices = [
            Choice(
                sight.describe(Finish()), Finish(), main=race.arrived(line) and not fault, key="f"
            ),
            Choice(say("prompt.rub_out"), RubOut(len(line)), key="x"),
        ]
        if race.finish not in line:
            # Giving up is the last thing to offer.
            choices.reverse()
        twin = race.floor.tunnels.get(line[-1])
        if twin is not None and twin not in line[-2:]:
            choices.insert(0, Choice(say("prompt.hole"), Draw((twin,)), main=True, key="t"))
        return Prompt(text, choices)

    def status(self, sight: Sight[View]) -> Status:
        view = sight.view
        rules = view.race.rules
        seats = [
            say("standing_retired" if kart.retired else "standing", time=time, damage=kart.damage)
            for kart, time in zip(view.karts, view.scores, strict=True)
        ]
        hurried = view.racing and view.closes_at - view.clock < _NO_HURRY
        stage = say("stage", number=view.number, races=rules.races)
        if view.racing and (name := _pen_holder(sight)):
            stage = say("pen" if sight.narrow else "stage_and_pen", stage=stage, name=name)
        return Status(
            stage=stage,
            score=say("score" if view.over else "score_so_far", time=view.scores[sight.seat]),
            countdown=(view.started_at, view.closes_at) if hurried else None,
            seats=seats,
        )

    def rest(self, sight: Sight[View]) -> float:
        view = sight.view
        longest = max(len(kart.line) for kart in view.karts)
        return scoring.Show("", longest).row(len(scoring.rows(view))) + 2

    def draw_setup(self, sight: Sight[View], laid: Sequence[str]) -> Scene:
        return scene.setup_scene(sight, laid)

    def illustrate(self, rule: str, rules: Rules) -> Scene | None:
        return pictures.illustration(rule, rules)

    def cover(self) -> Scene:
        return pictures.cover()

    def debrief(self, game: Game[Any, View], seat: int, narrow: bool) -> h.Node:
        return pictures.against_the_best(game.view(seat), seat)


def _pen_holder(sight: Sight[View]) -> str:
    """Who may draw, where people share the screen. Someone who is alone there is called "You"."""
    name = sight.names[sight.seat]
    return name if sight.may_act and name != you() else ""


def _with_whose_pen(sight: Sight[View], prompt: str) -> str:
    view, name = sight.view, _pen_holder(sight)
    if not name:
        return prompt
    if view.roller is None or not any(view.race.rules.penalty_faces):
        return say("prompt.held" if sight.paused else "prompt.whose_pen", name=name, prompt=prompt)
    facts = {"name": name, "prompt": prompt, "first": sight.names[view.roller]}
    return say("prompt.held_die" if sight.paused else "prompt.die_rolls", **facts)


def _strokes(sight: Sight[View], wanted: tuple[int, ...], lifted: bool) -> list[Move]:
    """The moves that turn the seat's line into the one that the pen shows."""
    view = sight.view
    race, line = view.race, view.karts[sight.seat].line
    shared = 0
    while shared < min(len(line), len(wanted)) and line[shared] == wanted[shared]:
        shared += 1
    moves: list[Move] = [RubOut(len(line) - shared)] if shared < len(line) else []
    if shared < len(wanted):
        moves.append(Draw(wanted[shared:]))
    if lifted and race.arrived(wanted) and race.heading_for(wanted) == race.finish:
        moves.append(Finish())
    return moves
