"""The blocks of markup that the lesson's screens and its printed pages share."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

import htpy as h

from kitchen_core.lab import Estimate
from kitchen_ui.curriculum import charts
from kitchen_ui.curriculum.answers import Mark
from kitchen_ui.curriculum.findings import Chart, Curves, Dots, Findings, Grid, exact
from kitchen_ui.curriculum.model import Lesson, Texts, Value
from kitchen_ui.curriculum.studies import Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import MOST_CHARACTERS, Work
from kitchen_ui.page.markup import action, picture

say = SHARED.under("blocks").say

STYLES = Path(__file__).with_name("course.css")
_MARK_LOOKS = {"right": "good", "slip": "bad", "wrong": "bad"}


def paragraphs(lines: Iterable[str]) -> h.Node:
    return [h.p[line] for line in lines]


def bullets(lines: Iterable[h.Node]) -> h.Node:
    return h.ul[[h.li[line] for line in lines]]


def practice_note(lesson: Lesson) -> h.Node:
    return h.p(".small.soft")[h.span(".tag")[say("practice")], " ", lesson.say("lesson.practice")]


def grid(cells: list[list[str]], marked: Iterable[tuple[int, int]] = ()) -> h.Node:
    """Cells with headings along the top and down the left."""
    stars = set(marked)
    head, *body = cells or [[]]
    return h.table[
        h.thead[h.tr[[h.th(scope="col")[text] if text else h.td for text in head]]],
        h.tbody[
            [
                h.tr[
                    [
                        h.td(class_={"marked": (r, c) in stars})[_cell(text)]
                        if c
                        else h.th(scope="row")[text]
                        for c, text in enumerate(row)
                    ]
                ]
                for r, row in enumerate(body, 1)
            ]
        ],
    ]


def _cell(text: str) -> h.Node:
    """An interval goes under its figure, in smaller type. On a phone, so does B in "A | B"."""
    first, bar, second = text.partition(" | ")
    if bar:
        return [first, bar, h.span(".second")[second]]
    found = re.fullmatch(r"(.*) (\(\S+ to \S+\))", text)
    return [found[1], " ", h.small[found[2]]] if found else text


def figure(chart: Chart, narrow: bool = False, marks: Mapping[str, int] | None = None) -> h.Node:
    width = charts.NARROW if narrow else charts.WIDE
    body: h.Node
    if isinstance(chart, Grid):
        scroll = h.div(".scroll", tabindex="0", role="group", aria_label=chart.title)
        body = scroll[grid(chart.cells, chart.marked)]
    elif isinstance(chart, Dots):
        body = picture(charts.dots(chart, width, marks))
    elif isinstance(chart, Curves):
        body = picture(charts.curves(chart, width))
    else:
        body = picture(charts.timeline(chart, width))
    wide = isinstance(chart, Grid) and max(map(len, chart.cells), default=0) > 5
    return h.figure(class_=["card", "chart", {"wide": wide}])[
        h.h3[chart.title], body, chart.source and h.figcaption(".small.soft")[chart.source]
    ]


def findings(found: Findings, narrow: bool = False) -> h.Node:
    return [
        bool(found.sentences) and h.div(".note.found")[paragraphs(found.sentences)],
        bool(found.charts) and h.div(".charts")[[figure(each, narrow) for each in found.charts]],
    ]


def locked_guesses(lesson: Lesson, work: Work) -> h.Node:
    return [
        h.p[lesson.say(f"keys.{key}.ask"), " ", h.strong[lesson.show(key, value)]]
        for key, value in work.guesses.items()
    ]


def guesses_beside_results(lesson: Lesson, work: Work, narrow: bool = False) -> h.Node:
    answered = [k for k in work.guesses if k in work.hand or lesson.quantity(k).bots_answer]
    return h.div(".charts")[[_beside(lesson, work, key, narrow) for key in answered]]


def _beside(lesson: Lesson, work: Work, key: str, narrow: bool) -> h.Node:
    guess, hand, found = work.guesses[key], work.hand.get(key), work.measured or Findings([], [])
    if isinstance(guess, str):
        return _choice_beside(lesson, key, guess, hand, found.verdicts.get(key))
    share = lesson.quantity(key).kind == "share"
    rows: dict[str, Estimate] = {say("your_guess"): exact(guess, share)}
    if isinstance(hand, int | float):
        rows[say("you_played")] = exact(hand, share)
    verdict = ""
    if (bots := found.figures.get(key)) and bots.known:
        rows[lesson.say(f"keys.{key}.bots") or say("the_bots")] = bots
        if bots.games:
            verdict = say(
                "inside" if bots.covers(guess) else "above" if guess > bots.high else "below",
                games=bots.games,
            )
    marks = {say("your_guess"): charts.GUESS, say("you_played"): charts.HAND}
    return figure(Dots(lesson.label(key), rows, verdict), narrow, marks)


def _choice_beside(
    lesson: Lesson, key: str, guess: str, hand: Value | None, verdict: str | None
) -> h.Node:
    answer = verdict and lesson.show(key, verdict)
    return h.section(".card.chart")[
        h.h3[lesson.label(key)],
        h.p[say("guessed"), " ", h.strong[lesson.show(key, guess)]],
        hand is not None and h.p[say("played"), " ", h.strong[lesson.show(key, hand)]],
        verdict is not None and h.p[say("result"), " ", h.strong[answer or say("too_close")]],
        verdict and h.p(".small.soft")[say("hit" if verdict == guess else "miss")],
    ]


def hand_results(lesson: Lesson, work: Work) -> h.Node:
    rows = [
        h.tr[h.th(scope="row")[lesson.label(each.key)], h.td[lesson.show(each.key, value)]]
        for each in lesson.quantities
        if (value := work.hand.get(each.key)) is not None
    ]
    return bool(rows) and h.table(".results")[h.tbody[rows]]


def mark_note(mark: Mark | None) -> h.Node:
    if mark is None:
        return None
    look, words = _MARK_LOOKS.get(mark.state), say(f"marks.{mark.state}")
    return h.span(class_=["mark", look])[h.strong[words], mark.advice and f". {mark.advice}"]


def progress(run: Run) -> h.Node:
    return h.div(".card.running", role="status")[
        say("progress", games=run.played),
        h.div(".meter")[h.span(style=f"width:{100 * run.progress:.0f}%")],
    ]


def box(
    key: str, label: h.Node, text: str, after: h.Node = None, short: bool = True, most: int = 200
) -> h.Node:
    """A box for one line. Like the two below, it is saved as it is filled in."""
    field = h.input(
        type="text",
        name=key,
        value=text,
        class_={"short": short},
        maxlength=most,
        autocomplete="off",
        data_input=action("write", key),
    )
    return h.label(".ask", data_key=key)[h.span[label], h.span(".given")[field, after]]


def writing(key: str, label: h.Node, text: str, most: int = MOST_CHARACTERS) -> h.Node:
    area = h.textarea(name=key, rows=3, maxlength=most, data_input=action("write", key))
    return h.label(".ask.long", data_key=key)[h.span[label], area[text]]


def menu(
    key: str, label: h.Node, options: Mapping[str, str], chosen: str, blank: bool = True
) -> h.Node:
    listed = ({"": say("choose")} if blank else {}) | dict(options)
    return h.label(".ask", data_key=key)[
        h.span[label],
        h.select(name=key, data_change=action("write", key))[
            [
                h.option(value=value, selected=value == chosen)[text]
                for value, text in listed.items()
            ]
        ],
    ]


def dials(lesson: Lesson, texts: Texts) -> h.Node:
    return [
        menu(
            f"dial.{dial.key}",
            lesson.say(f"dials.{dial.key}.label"),
            lesson.dial_options(dial),
            str(dial.read(texts)),
            blank=False,
        )
        for dial in lesson.dials
    ]


def submit(label: str, disabled: bool = False) -> h.Node:
    return h.button(".button.main", type="submit", disabled=disabled)[label]
