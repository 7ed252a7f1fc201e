"""An experiment on a screen: it runs in short steps, draws as it goes, and can be stopped."""

from collections.abc import Sequence
from time import monotonic

import htpy as h
from markupsafe import Markup

from kitchen_core import BadInput, lab
from kitchen_core.lab.export import KINDS
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, card, stage, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.tinker import painting
from kitchen_ui.parts.tinker.charts import chart_of
from kitchen_ui.parts.tinker.kept_result import KeptResult
from kitchen_ui.parts.tinker.replay import Replay
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.result").say

#: A classroom shares one process, so no step may hold it for long.
STEP_SECONDS = 0.05
_WORKER_POLL_SECONDS = 0.1
_REDRAW_SECONDS = 0.35
_EAGER_GAMES = 6
#: The files that list games. A tap is answered within seconds, and Excel is slow to write.
_MOST_ROWS = {"csv": None, "xlsx": 5000}


class ExperimentView(Screen):
    """Give it an experiment that has not been run, and list it among your screen's `parts`."""

    def __init__(
        self, visit: Visit, experiment: lab.Experiment, kept: KeptResult | None = None
    ) -> None:
        super().__init__(visit)
        self._kept = kept
        self.experiment = experiment
        self.replay: Replay | None = None
        self._in_app = "game" in visit.address
        self._drawn: h.Node = None
        self._drawn_for: object = None
        self._drawn_at = 0.0
        self._drawn_games = 0

    def render(self, next_steps: h.Node = None, every_game: h.Node = None) -> h.Node:
        """`every_game` is a way to the games that a file would leave out, if there is one."""
        run = self.experiment
        state = run.done, self.visit.narrow
        # The first numbers are shown at once; after that, drawing must not crowd out playing.
        due = monotonic() - self._drawn_at > _REDRAW_SECONDS or self._drawn_games < _EAGER_GAMES
        if state != self._drawn_for or (due and run.played != self._drawn_games):
            self._drawn = Markup(h.fragment[self._result(next_steps, every_game)])
            self._drawn_for, self._drawn_at, self._drawn_games = state, monotonic(), run.played
        return h.div(".experiment.stack")[
            styles(painting.STYLES), self._drawn, self._replay(self.replay) if self.replay else None
        ]

    def parts(self) -> Sequence[Screen]:
        return [self.replay] if self.replay else []

    def wake_in(self) -> float | None:
        if self.experiment.done:
            return None
        return _WORKER_POLL_SECONDS if self.experiment.waiting else 0

    def close(self) -> None:
        self.experiment.cancel()
        if self._kept:
            self._kept.save()

    def on_wake(self) -> None:
        if self.experiment.done:
            return
        try:
            if not self.experiment.step(min(STEP_SECONDS, self.visit.slice_seconds)):
                self.visit.announce(self.experiment.sentence)
        except lab.PlayError as error:
            raise BadInput(say("went_wrong", error=error)) from None
        finally:
            if self._kept:
                self._kept.keep_up()

    def on_lab_stop(self) -> None:
        self.close()

    def on_lab_save(self, kind: str) -> None:
        run = self.experiment
        content = run.export(kind, _MOST_ROWS.get(kind))
        partial = "-partial" if run.shortfall else ""
        sample = "-sample" if kind in self._samples() else ""
        self.visit.download(f"{run.spec.id}-{run.verb}{partial}{sample}.{kind}", content)

    def on_lab_replay(self, part: int, number: int) -> None:
        self.replay = Replay(self.visit, self.experiment, part, number)

    def on_lab_close_replay(self) -> None:
        self.replay = None

    def on_lab_debrief(self) -> None:
        if self.replay and not self.replay.own_rule:
            game, self.replay = self.replay.record.replay(), None
            saved.open_game(self.visit, game)

    def _result(self, next_steps: h.Node, every_game: h.Node) -> h.Node:
        run = self.experiment
        health = run if isinstance(run, lab.Health) else None
        scene = None if health or not run.played else chart_of(run, self.visit.narrow)
        has_dots = bool(scene and scene.spots)
        played = [index for index, part in enumerate(run.parts) if part.outcomes]
        return [
            card(
                None,
                not run.done and self._progress(),
                h.p(".finding")[run.sentence if run.played or run.done else say("dealing")],
                run.cancelled and bool(played) and h.p(".small.soft")[run.shortfall],
                run.done and bool(next_steps) and h.div(".row")[next_steps],
                _chart(scene) if scene else None,
                run.done
                and bool(played)
                and h.div(".row")[
                    button(say("watch"), "lab_replay", *_game_to_watch(run, played)),
                    has_dots and h.span(".small.soft")[say("or_tap")],
                    h.span(".small.soft.push")[say("save_as")],
                    (button(say(f"files.{kind}"), "lab_save", kind) for kind in KINDS),
                ],
                run.done and self._sample_note(),
                every_game and h.div(".row")[every_game],
                run.done and h.details[h.summary[say("python")], h.pre(tabindex="0")[run.code]],
                look="result",
            ),
            painting.findings(health, self.visit.narrow) if health else None,
        ]

    def _samples(self) -> dict[str, int]:
        """The files that would list only some of the games, each with how many."""
        run = self.experiment
        listed = {kind: run.listed(most) for kind, most in _MOST_ROWS.items()}
        return {kind: count for kind, count in listed.items() if count < run.played}

    def _sample_note(self) -> h.Node:
        played, samples = self.experiment.played, self._samples()
        if not samples or isinstance(self.experiment, lab.Loophole):
            return None
        csv, excel = samples.get("csv", played), samples["xlsx"]
        key = "alike" if csv == excel else "excel" if csv == played else "both"
        return h.p(".small.soft")[say(f"sample.{key}", csv=csv, excel=excel, played=played)]

    def _progress(self) -> h.Node:
        run = self.experiment
        percent = round(100 * run.progress)
        return h.div(".row.running")[
            h.div(".meter", role="progressbar", aria_label=say("progress"), aria_valuenow=percent)[
                h.span(style=f"width:{percent}%")
            ],
            h.span(".small")[
                say("at_most", seconds=run.limit)
                if isinstance(run, lab.Loophole)
                else say("played", played=run.played, count=run.planned)
            ],
            button(say("stop"), "lab_stop"),
        ]

    def _replay(self, replay: Replay) -> h.Node:
        return h.div(".lab-replay", role="dialog", aria_label=replay.title)[
            card(
                None,
                h.div(".row.spread")[
                    h.h2[replay.title],
                    h.div(".row")[
                        self._in_app
                        and not replay.own_rule
                        and button(say("debrief"), "lab_debrief"),
                        h.button(
                            ".button.main",
                            type="button",
                            data_do=action("lab_close_replay"),
                            aria_keyshortcuts="Escape",
                            data_focus=True,
                        )[say("close")],
                    ],
                ],
                replay.render(),
            )
        ]


def _game_to_watch(run: lab.Experiment, played: Sequence[int]) -> tuple[int, int]:
    if isinstance(run, lab.Loophole):
        return 0, run.example
    return played[0 if isinstance(run, lab.Health) else -1], 0


def _chart(scene: Scene) -> h.Node:
    """The dots are buttons of their own, so that a board on the same page keeps its taps."""
    spots, scene.spots = scene.spots, []
    sides = ("left", "top", "width", "height"), (scene.width, scene.height) * 2
    return h.div(".lab-chart", style=f"max-width:{scene.width * 1.15:.0f}px")[
        stage(scene, name="lab chart"),
        (
            h.button(
                ".spot",
                type="button",
                style=";".join(
                    f"{side}:{100 * length / whole:.2f}%"
                    for length, side, whole in zip(spot.area, *sides, strict=True)
                ),
                data_do=action("lab_replay", *spot.tap),
                aria_label=spot.label,
                title=spot.label,
            )
            for spot in spots
        ),
    ]
