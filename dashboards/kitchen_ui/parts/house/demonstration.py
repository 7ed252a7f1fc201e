"""Show me: bots play until a house rule fires, and that moment is played on the board."""

from collections.abc import Generator, Sequence
from time import monotonic

import htpy as h

from kitchen_core.house.rule import SOON
from kitchen_core.lab import firing
from kitchen_core.lab.firing import Firing
from kitchen_core.tutor.syllabus import chapter_needed
from kitchen_ui.boards.base import Sight
from kitchen_ui.page.markup import action, button, card, styles
from kitchen_ui.page.metronome import Metronome
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.house.sentence import STYLES
from kitchen_ui.parts.replay.view import ReplayView
from kitchen_ui.words import WORDS

say = WORDS.under("house.show").say

#: In seconds: the bots' share of each frame, and the look at the board before the rule fires.
_SLICE, _LEAD_IN = 0.15, 1.2
_MOST_LINES = 4


class _Moment(ReplayView):
    """It opens one move before the end, and then makes that move."""

    def __init__(self, visit: Visit, found: Firing) -> None:
        self._forbidden, self._lead_in = found.forbidden, Metronome()
        super().__init__(visit, found.record, found.seat)
        self.begin()

    @property
    def has_a_move_to_play(self) -> bool:
        return self._forbidden is None and self.last > 0

    def begin(self) -> None:
        self._is_leading_in = self.has_a_move_to_play
        self.go_to(self.last - self._is_leading_in)
        self._lead_in.set(_LEAD_IN)

    def wake_in(self) -> float | None:
        return self._lead_in.left() if self._is_leading_in else super().wake_in()

    def on_wake(self) -> None:
        if not self._is_leading_in:
            super().on_wake()
        elif self._lead_in.left() == 0:
            self._is_leading_in = False
            self.go_to(self.at + (self.at == self.last - 1))

    def _sight(self) -> Sight:
        sight = super()._sight()
        sight.hint = self._forbidden if self.at == self.last else None
        return sight


class Demonstration(Screen):
    """It lies over the page. Whoever shows it has an `on_hide_firing`."""

    def __init__(self, visit: Visit, place: Place, rule_id: str) -> None:
        super().__init__(visit)
        self._place, self._rule = place, place.rules.house_book()[rule_id]
        self._moment: _Moment | None = None
        self._story: list[str] = []
        self._played_by = ""
        self._search: Generator[None] | None = self._look(0)
        self.on_wake()

    def parts(self) -> Sequence[Screen]:
        return [self._moment] if self._moment else []

    def wake_in(self) -> float | None:
        return 0.0 if self._search else None

    def on_wake(self) -> None:
        # Should a bot fail, the search must not be woken again.
        search, self._search = self._search, None
        until = monotonic() + min(_SLICE, self.visit.slice_seconds)
        for _ in search or ():
            if monotonic() > until:
                self._search = search
                return

    def on_firing_again(self) -> None:
        if self._moment:
            self._moment.begin()

    def on_other_firing(self) -> None:
        if self._moment:
            self._search, self._moment = self._look(self._moment.record.seed + 1), None
            self.on_wake()

    def render(self) -> h.Node:
        rule, moment = self._rule, self._moment
        close = h.button(
            ".button",
            type="button",
            data_do=action("hide_firing"),
            aria_keyshortcuts="Escape",
            data_focus=True,
        )[say("close")]
        told = [say("looking")] if self._search else self._story
        return h.div(".firing", role="dialog", aria_label=say("title", title=rule.title))[
            styles(STYLES),
            card(
                None,
                h.div(".row.spread.top")[h.p[h.strong[rule.title], " ", rule.text], close],
                h.div(class_=["note", "story", {"good": bool(moment)}], role="status")[
                    h.p[" ".join(told)],
                    moment is not None
                    and h.div(".row")[
                        h.span(".small.soft")[self._played_by],
                        moment.has_a_move_to_play
                        and button(say("again"), "firing_again", look="quiet"),
                        button(say("another"), "other_firing", look="quiet", once=True),
                    ],
                ],
                moment is not None and moment.render(),
            ),
        ]

    def _look(self, seed: int) -> Generator[None]:
        spec, rules, players = self._place.spec, self._place.rules, self._place.players
        rule = next(each.rule for each in rules.in_force if each.id == self._rule.id)
        if needed := chapter_needed(spec, rules, rule):
            chapter = spec.title_of(needed)
            self._story = [WORDS.say("house.builder.not_in_play", chapter=chapter)]
            return
        found = yield from firing.first_firing(spec, rules, players, self._rule.id, seed)
        if found:
            self._moment, self._story = _Moment(self.visit, found), _story(found)
            self._played_by = say("played_by", bot=spec.bot_label(found.bot))
            return
        bare = firing.without_conditions(rules, self._rule.id)
        came = bare and (yield from firing.first_firing(spec, bare, players, self._rule.id))
        why = "never_true" if came or rule.subject == SOON else "never_came"
        self._story = [say("never", games=firing.GAMES), say(why)]


def _story(found: Firing) -> list[str]:
    game = found.record.replay()
    if move := found.forbidden:
        who, label = game.seat_names[found.seat], game.describe(found.seat, move)
        return [say("forbidden", who=who, move=label.rstrip("."))]
    told = [game.narrate(event) for event in found.events[-_MOST_LINES:]]
    return told + [say("moves_nothing")] * (not found.share_moved)
