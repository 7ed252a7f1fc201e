"""Rules acted out one after another, by themselves and large, for a whole table to watch."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from kitchen_core.spec import GameSpec
from kitchen_core.tutor import Attempt
from kitchen_core.tutor.syllabus import first_drill
from kitchen_core.words import Rule
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, gadget, styles, uncover
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.chapter.mechanics import BEAT, MechanicsSteps
from kitchen_ui.parts.chapter.stepper import STYLES as STEPPER_STYLES
from kitchen_ui.parts.learn.task import names_for
from kitchen_ui.words import WORDS

say = WORDS.under("teach.show").say

STYLES = Path(__file__).with_name("teach.css")
_SPEECH = Path(__file__).with_name("speech.js")
#: The pace of someone reading aloud to children, and the breath between two captions.
_WORDS_A_SECOND, _BREATH = 2.5, 0.8


def reading_time(caption: str) -> float:
    return len(caption.split()) / _WORDS_A_SECOND + _BREATH


def running_order(place: Place, rules: Sequence[Rule], longest: float) -> list[float]:
    """Each rule's seconds. The acting is hurried to fit into `longest`, but never the reading."""
    times = []
    for rule in rules:
        reading = reading_time(place.spec.brief(rule.id, place.rules))
        leisurely = max(reading + BEAT, BEAT * _beats(place.spec, rule))
        times.append(max(reading, min(leisurely, longest / len(rules))))
    return times


def _beats(spec: GameSpec, rule: Rule) -> int:
    drill = first_drill(spec, rule.id)
    return 1 + len(drill.solution if drill else ())


class Show(MechanicsSteps):
    """A subclass says what comes at the end. The link's `_rule` keeps the place for a reload."""

    def __init__(self, visit: Visit, rules: Sequence[Rule], longest: float) -> None:
        self.times = running_order(visit.place, rules, longest)
        self.playing = True
        self.ended = not rules
        self._can_speak = False
        super().__init__(visit, visit.place, rules)
        listed, asked = [rule.id for rule in rules], visit.address.get("_rule")
        if asked in listed:
            self.go_to(listed.index(asked))

    def heading(self) -> h.Node:
        return None

    def ending(self) -> h.Node:
        raise NotImplementedError

    def told(self, rule: Rule) -> None:
        """Called as each rule's turn ends."""

    def caption(self) -> tuple[str, str]:
        rule = self.rules[self.at]
        return rule.title, self.place.spec.brief(rule.id, self.place.rules)

    def render(self) -> h.Node:
        if not self.rules:
            return [styles(STYLES), h.div(".page")[self.heading(), self.ending()]]
        return h.div(".led")[
            styles(STEPPER_STYLES),
            styles(STYLES),
            self.heading(),
            h.div(".split.show")[
                self.board(),
                h.section(".card.captions")[self._the_end() if self.ended else self._now_showing()],
            ],
        ]

    def beside_board(self, scene: Scene) -> h.Node:
        return self.visit.narrow and not self.ended and bool(scene.glows) and uncover(scene)

    def wake_in(self) -> float | None:
        return self._beat.left() if self._is_running else None

    def on_wake(self) -> None:
        if self.wake_in() != 0:
            return
        if self.attempt and self._acting:
            self.attempt.demonstrate()
            self._spent += self.pace
            self._beat.set(self.pace if self._acting else self.times[self.at] - self._spent)
        else:
            self.on_step(1)

    def on_step(self, by: int) -> None:
        if int(by) > 0:
            self.told(self.rules[self.at])
        if self.at + int(by) > self.last:
            self.ended = True
        else:
            super().on_step(by)

    def on_hidden(self) -> None:
        self.playing = False

    def on_play(self, playing: bool) -> None:
        self.playing = bool(playing)
        if self.playing:
            self.go_to(0 if self.ended else self.at)

    def on_speech(self, wanted: bool) -> None:
        self.visit.storage.keep("speech", "on" if wanted else None)
        self.go_to(self.at)

    def on_can_speak(self) -> None:
        self._can_speak = True

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self.ended = False
        self.visit.amend(_rule=self.rules[self.at].id)

    @property
    def _is_running(self) -> bool:
        return self.playing and self._in_sight and not self.ended

    def _pace_of(self, attempt: Attempt | None) -> float:
        rehearsal, beats = attempt and Attempt(attempt.drill), 1
        while rehearsal and (rehearsal.rivals_due or rehearsal.next_step() is not None):
            rehearsal.demonstrate()
            beats += 1
        self._spent = 0.0
        slot = self.times[self.at] if self.times else BEAT
        return slot if beats == 1 else min(BEAT, slot / beats)

    def _now_showing(self) -> h.Node:
        text, speaks = self.caption()[1], self.visit.storage.get("speech") == "on"
        players = self.attempt.game.players if self.attempt else self.place.players
        share = 100 * sum(self.times[: self.at + 1]) / sum(self.times)
        return [
            h.div(".row.spread")[
                h.span(".soft")[say("position", number=self.at + 1, count=self.last + 1)],
                self._can_speak
                and button(say("speech"), "speech", not speaks, look="on" if speaks else "plain"),
            ],
            h.div(".meter")[h.span(style=f"width:{share:.0f}%")],
            h.div(".said", aria_live="polite")[h.h1[self.titles[self.at]], h.p[text]],
            h.p(".happened")[self._latest_event()],
            players != self.place.players
            and h.p(".small.soft.example")[say("example", players=players)],
            h.div(".row.ways")[
                button(say("back"), "step", -1, key="ArrowLeft", disabled=not self.at),
                button(
                    say("pause" if self.playing else "play"),
                    "play",
                    not self.playing,
                    look="plain" if self.playing else "main",
                    key="p",
                ),
                button(say("next"), "step", 1, key="ArrowRight"),
            ],
            h.div(hidden=True)[gadget(_SPEECH, text if speaks and self._is_running else "")],
        ]

    def _latest_event(self) -> str:
        if (attempt := self.attempt) is None:
            return ""
        names = names_for(attempt.game, attempt.drill.seat)
        events = sorted(attempt.events, key=lambda e: (e.step, e.rule == self.rules[self.at].id))
        return next(filter(None, (attempt.game.narrate(e, names) for e in reversed(events))), "")

    def _the_end(self) -> h.Node:
        return [self.ending(), button(say("again"), "play", True, look="quiet")]
