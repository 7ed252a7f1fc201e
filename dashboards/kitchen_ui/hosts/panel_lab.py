"""The lab as a Panel dashboard, for a notebook or for `panel serve`."""

import base64
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from io import BytesIO
from time import monotonic
from typing import Any

import htpy as h
import panel as pn

from kitchen_core import BadInput, Rules, lab
from kitchen_core.knobs import Knob
from kitchen_core.lab.export import KINDS as FILE_KINDS
from kitchen_core.lab.variants import Playable
from kitchen_ui.charts.figure import ChartFigure
from kitchen_ui.drawing.svg import to_svg
from kitchen_ui.page.markup import label_of
from kitchen_ui.parts.tinker.charts import chart_of
from kitchen_ui.parts.tinker.replay import Replay
from kitchen_ui.parts.tinker.settings import GAME_COUNTS, KINDS, Settings, typed_number
from kitchen_ui.parts.tinker.view import REDRAW_SECONDS, STEP_SECONDS
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.dashboard").say

_TICK_MILLISECONDS = 60
#: Narrow enough to stand beside the knobs in JupyterLab.
_WIDTH = 680
_NONE = {"–": ""}


class Dashboard:
    """Knobs on the left; the settings, the chart and a replay on the right. Show its `layout`."""

    def __init__(self, rules: Playable, players: int | None = None) -> None:
        start = lab.Simulation(rules, players=players)
        if start.variant.own_rule:
            raise BadInput(say("own_rule"))
        self.base, self.spec = start.variant.rules, start.spec
        self.experiment: lab.Experiment | None = None
        self.knobs = {
            name: _widget(knob, getattr(self.base, name))
            for name, knob in self.base.knobs().items()
        }
        self._replay: Replay | None = None
        self._ticker: Any = None
        self._drawn_at = 0.0
        self._make_form(start.players)
        self._make_result()
        knobs = pn.Column(
            *(
                pn.Column(widget, _text(self.base.knobs()[name].help, "small", margin=(0, 10)))
                for name, widget in self.knobs.items()
            ),
            scroll=True,
            height=640,
            width=320,
        )
        self.layout = pn.Column(
            _text(say("title", game=self.spec.title), "h2"),
            pn.FlexBox(knobs, pn.Column(self._form, self._result, width=_WIDTH + 20)),
        )

    @property
    def rules(self) -> Rules:
        """The rule set that the knobs show now."""
        return self.base.but(**{name: widget.value for name, widget in self.knobs.items()})

    def start(self, *_: object) -> None:
        with self._explaining():
            asked = {name: str(widget.value) for name, widget in self.settings.items()}
            settings, players, guess = Settings(**asked), self.players.value, None
            if settings.kind == "compare" and self.guess.value.strip():
                guess = typed_number(WORDS.say("tinker.guess"), self.guess.value)
                guess /= 100 if settings.is_share(self.rules, players) else 1
            self._begin(settings.experiment(self.base, self.rules, players, guess))

    def stop(self, *_: object) -> None:
        if self.experiment:
            self.experiment.cancel()
            self.tick()

    def tick(self) -> None:
        """Play a little, and draw if it is time to."""
        if (run := self.experiment) is None:
            return
        with self._explaining():
            run.step(STEP_SECONDS)
        if run.done and self._ticker:
            self._ticker.stop()
            self._ticker = None
        if run.done or (run.played and monotonic() - self._drawn_at > REDRAW_SECONDS):
            self._draw(run)

    def _make_form(self, players: int) -> None:
        menu = partial(pn.widgets.Select, width=190)
        turnable = {
            label_of(k.name): k.name for k in self.base.knobs().values() if k.kind != "text"
        }
        kinds = {WORDS.say(f"tinker.kinds.{kind}"): kind for kind in KINDS}
        self.settings = {
            "kind": pn.widgets.RadioButtonGroup(options=kinds),
            "measure": menu(label=say("measure"), width=260),
            "bots": menu(label=say("bots"), options=list(self.spec.bots), value=self.spec.lab_bot),
            "games": menu(label=say("games"), options=list(GAME_COUNTS), value=200, width=100),
            "knob": menu(
                label=say("knob"), options=turnable, value=Settings().first_knob(*[self.base] * 2)
            ),
            "second": menu(label=say("second"), options=_NONE | turnable),
            "target": pn.widgets.TextInput(label=say("target"), width=190),
        }
        counts = list(self.spec.game.player_counts)
        self.players = menu(label=say("players"), options=counts, value=players, width=80)
        self.guess = pn.widgets.TextInput(label=say("guess"), width=260)
        self.run_button = pn.widgets.Button(label=say("run"), color="primary", on_click=self.start)
        self.stop_button = pn.widgets.Button(label=say("stop"), disabled=True, on_click=self.stop)
        self.again = pn.widgets.Button(visible=False, on_click=self._second_opinion)
        self.problem = _text("", "p", styles={"color": "#a93119"})
        for widget in (self.settings["kind"], self.players):
            widget.param.watch(self._fit_form, "value")
        self._fit_form()
        kind, measure, bots, games, *particular = self.settings.values()
        self._form = pn.Column(
            kind,
            pn.Row(measure, self.players, bots, games),
            pn.Row(*particular, self.guess),
            pn.Row(self.run_button, self.stop_button, self.again),
            self.problem,
        )

    def _fit_form(self, *_: object) -> None:
        settings, kind = self.settings, self.settings["kind"].value
        known = Settings(kind).measures(self.spec, self.players.value)
        settings["measure"].options = {measure.label: name for name, measure in known.items()}
        settings["measure"].value = settings["measure"].value or "win"
        settings["measure"].visible = kind != "health"
        settings["knob"].visible = settings["second"].visible = kind in ("sweep", "tune")
        settings["target"].visible, self.guess.visible = kind == "tune", kind == "compare"

    def _make_result(self) -> None:
        self.bar = pn.indicators.Progress(value=0, max=100, width=_WIDTH, visible=False)
        self.sentence = _text(say("begin"), "p", width=_WIDTH)
        self.chart = ChartFigure(self._open_replay)
        self.seek = pn.widgets.IntSlider(label=say("move"), start=0, end=1, width=_WIDTH)
        self.seek.param.watch(self._show_replay, "value")
        self.board, self.code = pn.pane.HTML(width=_WIDTH), pn.pane.HTML(width=_WIDTH)
        self._replay_box = pn.Column(self.seek, self.board, visible=False)
        files = (
            pn.widgets.FileDownload(
                callback=partial(self._file, kind),
                filename=f"{self.spec.id}-lab.{kind}",
                label=WORDS.say(f"tinker.result.files.{kind}"),
            )
            for kind in FILE_KINDS
        )
        self._ending = pn.Column(pn.Row(*files), self.code, visible=False)
        self._chart_pane = chart = pn.pane.Bokeh(self.chart.plot)
        self._result = pn.Column(self.bar, self.sentence, chart, self._replay_box, self._ending)

    def _begin(self, experiment: lab.Experiment) -> None:
        self.stop()
        self.experiment, self._replay, self._drawn_at = experiment, None, 0.0
        self.problem.object, self._replay_box.visible = "", False
        self._ticker = self._every_tick(self.tick)
        self.tick()

    def _every_tick(self, callback: Callable[[], None]) -> Any:
        return pn.state.add_periodic_callback(callback, _TICK_MILLISECONDS)

    def _second_opinion(self, *_: object) -> None:
        if isinstance(self.experiment, lab.Comparison):
            self._begin(self.experiment.with_bots())

    def _draw(self, run: lab.Experiment) -> None:
        with pn.io.hold():
            self.bar.param.update(value=round(100 * run.progress), visible=not run.done)
            self.sentence.object = _html(h.p(style="font-size:16px")[run.sentence])
            self.stop_button.disabled = self._ending.visible = run.done
            self.code.object = _html(h.pre[run.code])
            self.again.visible = run.done and isinstance(run, lab.Comparison)
            if isinstance(run, lab.Comparison):
                self.again.label = WORDS.say("tinker.second_opinion", bot=run.other_bot)
        # In a message of its own: a change of layout makes BokehJS paint at once, and it
        # fails if it has new data that it has not yet indexed.
        self.chart.show(chart_of(run, width=_WIDTH))
        # In a notebook, Panel sends only the changes that were made through Panel.
        pn.io.push_notebook(self._chart_pane)
        self._drawn_at = monotonic()

    def _open_replay(self, part: int, number: int) -> None:
        if self.experiment:
            self._replay = replay = Replay(self.experiment, part, number)
            self.seek.param.update(end=max(1, replay.length), value=replay.length)
            self._show_replay()

    def _show_replay(self, *_: object) -> None:
        if replay := self._replay:
            replay.go_to(self.seek.value)
            words = h.p[h.strong[replay.title], f". {replay.position} ", " ".join(replay.story)]
            self.board.object = _html(words) + to_svg(replay.scene(), replay.game.clock)
            self._replay_box.visible = True

    def _file(self, kind: str) -> BytesIO:
        return BytesIO(self.experiment.export(kind) if self.experiment else b"")

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (BadInput, lab.PlayError) as problem:
            self.problem.object = _html(h.p(role="alert")[str(problem)])


def hosted(rules: Playable, players: int | None = None) -> Any:
    """The dashboard in the form that this host can show."""
    from IPython import get_ipython

    if getattr(get_ipython(), "kernel", None) is not None:
        _prepare_notebook()
    layout = Dashboard(rules, players).layout
    # Voila does not carry Panel's own messages. JupyterLab does, and would build an ipywidget
    # before Bokeh's script, sent by the same cell, had run.
    return pn.ipywidget(layout) if "VOILA_KERNEL_ID" in os.environ else layout


@cache
def _prepare_notebook() -> None:
    """Panel's own `inline` leaves its style sheets on a CDN, so those are inlined here too."""
    from panel.io.resources import CDN_DIST, DIST_DIR, LOCAL_DIST

    def inline(sheet: Any, dist_url: str) -> None:
        url = getattr(sheet, "url", "")
        if url.startswith((CDN_DIST, LOCAL_DIST)):
            name = url.removeprefix(CDN_DIST).removeprefix(LOCAL_DIST).partition("?")[0]
            text = base64.b64encode((DIST_DIR / name).read_bytes()).decode()
            sheet.url = f"data:text/css;base64,{text}"

    pn.reactive.patch_stylesheet = pn.theme.base.patch_stylesheet = inline
    pn.extension(inline=True)


def _html(element: h.Element) -> str:
    """A plain string: Panel would escape htpy's `Markup` a second time."""
    return "".join(element.iter_chunks())


def _text(words: str, tag: str, **options: Any) -> Any:
    return pn.pane.HTML(_html(getattr(h, tag)[words]) if words else "", **options)


def _widget(knob: Knob, value: Any) -> Any:
    named = {"label": label_of(knob.name), "value": value, "width": 270, "margin": (12, 10, 0, 10)}
    if knob.kind == "switch":
        return pn.widgets.Checkbox(**named)
    if knob.kind == "choice":
        return pn.widgets.Select(options=list(knob.choices), **named)
    if knob.kind == "several":
        return pn.widgets.MultiChoice(options=list(knob.choices), **named | {"value": list(value)})
    if knob.kind == "text":
        return pn.widgets.TextInput(**named)
    limits = {"start": knob.low, "end": knob.high}
    if knob.default is None:
        return pn.widgets.IntInput(placeholder=say("as_printed"), **limits, **named)
    if knob.kind == "whole":
        return pn.widgets.IntSlider(**limits, **named)
    return pn.widgets.FloatSlider(
        step=((knob.high or 1) - (knob.low or 0)) / 100, **limits, **named
    )
