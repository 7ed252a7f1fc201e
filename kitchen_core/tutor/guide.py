"""The guide of a first game: which rule to tell now, and how much help to give with a move."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from kitchen_core.bots import Turn
from kitchen_core.game import Event, Game, Move, wording_name
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Cue
from kitchen_core.tutor import syllabus
from kitchen_core.tutor.progress import MASTERED, PRACTISED, TOLD, Progress


class Help(IntEnum):
    NONE = 0
    WORDS = 1
    POINTING = 2


@dataclass(frozen=True)
class Tip:
    rule: str
    #: What has just happened under the rule, if that is why it is told.
    event: Event | None = None
    #: True if it explains the suggested move, so that moving is the way on.
    leads_to_move: bool = False


class Guide:
    """`levels` says how far each rule has come, as `Progress.level` does. It is all that is kept.

    A kind of move that no cue speaks of has a level too, so that help with it also fades.
    """

    def __init__(self, spec: GameSpec, rules: Rules, levels: dict[str, int]) -> None:
        self.spec = spec
        self.levels = levels
        self.tip: Tip | None = None
        self._lesson = [rule.id for rule in syllabus.lesson(spec, rules)]
        chapters = syllabus.chapters_in_play(spec, rules)
        self._chapter_of = spec.words.rule_chapters
        self._cues = [cue for cue in spec.cues if self._chapter_of[cue.rule] in chapters]
        #: The rules whose moment has come, though another may have been told first.
        self._come_up: list[str] = []
        self._asked: set[str] = set()

    @staticmethod
    def first_levels(
        spec: GameSpec, rules: Rules, progress: Progress, afresh: bool
    ) -> dict[str, int]:
        """`afresh` tells the chapter's own rules again, since someone else may be at the screen."""
        own = syllabus.own_chapters(spec, spec.chapter_of(rules)) if afresh else []
        again = {rule.id for rule in syllabus.rules_brought(spec, rules, own)}
        known = (rule for rule in spec.words.rule_chapters if rule not in again)
        return {rule: level for rule in known if (level := progress.level(spec, rule))}

    def look(self, game: Game[Any], seat: int, suggested: Move | None) -> Tip | None:
        """The rule to tell now. It stays until it is `read`, or until the move that it leads to."""
        turn = Turn(game, seat)
        leading = [cue.rule for cue in self._using(turn, suggested)]
        if game.over:
            self.tip = None
        elif self.tip is None:
            due = [tip for tip in self._due(game, turn) if not self.levels.get(tip.rule)]
            due += [Tip(rule) for rule in leading if not self.levels.get(rule)]
            self.tip = min(
                due, key=lambda tip: (self._stage(tip.rule), tip.rule in leading), default=None
            )
        if self.tip:
            is_last = all(self.levels.get(rule) for rule in leading if rule != self.tip.rule)
            self.tip = Tip(self.tip.rule, self.tip.event, self.tip.rule in leading and is_last)
        return self.tip

    def read(self) -> None:
        if self.tip:
            self.levels.setdefault(self.tip.rule, TOLD)
        self.tip = None

    def untold(self) -> list[str]:
        """The chapter's rules that have not come up."""
        return [rule for rule in self._lesson if not self.levels.get(rule)]

    def read_the_rest(self) -> None:
        self.levels |= dict.fromkeys(self.untold(), TOLD)

    def help_with(self, turn: Turn[Any], move: Move) -> Help:
        """It is pointed at until got right once, and then put into words until got right again."""
        names = self._names(turn, move)
        if not self._asked.isdisjoint(names):
            return Help.POINTING
        level = min(self.levels.get(name, TOLD) for name in names)
        return Help(MASTERED - level)

    def is_new(self, turn: Turn[Any], move: Move) -> bool:
        """True until a move of its kind has been got right."""
        return any(self.levels.get(cue.rule, 0) < PRACTISED for cue in self._using(turn, move))

    def note_asking(self, turn: Turn[Any], move: Move) -> None:
        """The learner wants to be shown. That lasts until they have done it."""
        self._asked.update(self._names(turn, move))

    def note_slip(self, rule: str) -> None:
        if self.levels.get(rule):
            self.levels[rule] = TOLD
        elif rule in self._chapter_of:
            self._come_up.append(rule)

    def note_move(self, turn: Turn[Any], move: Move, pointed: bool = False) -> None:
        """Call it just before a legal move. One that was `pointed` at masters nothing."""
        if self.tip and self.tip.leads_to_move:
            self.read()
        if turn.warning(move):
            return
        shown = [c.rule for c in self._cues if (test := c.shown_by or c.move) and test(turn, move)]
        if not self._using(turn, move):
            shown += self._names(turn, move)
            self.levels.setdefault(shown[-1], TOLD)
        for name in shown:
            if name in self._asked:
                self._asked.remove(name)
            elif name in self.levels:
                most = max(self.levels[name], PRACTISED if pointed else MASTERED)
                self.levels[name] = min(most, self.levels[name] + 1)

    def _stage(self, rule: str) -> int:
        """Someone who starts in a late chapter is told the earlier games' rules first."""
        spec = self.spec
        return spec.chapters.index(spec.topics_with(spec.chapter(self._chapter_of[rule]))[0])

    def _using(self, turn: Turn[Any], move: Move | None) -> list[Cue[Any]]:
        return [cue for cue in self._cues if move and cue.move and cue.move(turn, move)]

    def _names(self, turn: Turn[Any], move: Move) -> list[str]:
        return [cue.rule for cue in self._using(turn, move)] or [f"move {wording_name(move)}"]

    def _due(self, game: Game[Any], turn: Turn[Any]) -> Iterator[Tip]:
        # The learner's own events make the better examples.
        events = sorted(game.events, key=lambda event: event.seat == turn.seat)
        latest = {event.rule: event for event in events}
        waiting = [c for c in self._cues if not (c.rule in self.levels or c.rule in self._come_up)]
        self._come_up += [cue.rule for cue in waiting if cue.when and cue.when(turn)]
        yield from map(Tip, self._come_up)
        yield from (Tip(rule, latest[rule]) for rule in latest if rule in self._chapter_of)
