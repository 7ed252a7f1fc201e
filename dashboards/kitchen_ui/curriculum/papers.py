"""The teacher's pages: one for each lesson, a worksheet for a room with no computers, the plan."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

import htpy as h

from kitchen_core import registry
from kitchen_core.words import capital, listed
from kitchen_ui.curriculum import blocks, catalogue
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Findings, shown
from kitchen_ui.curriculum.model import STEPS, Lesson, step_name
from kitchen_ui.curriculum.words import COURSE, SHARED
from kitchen_ui.page.markup import link, printable, styles

say = SHARED.under("papers").say


def to_print(title: str, *sheets: h.Node) -> str:
    pages = [
        h.div(class_=["course", "sheet-of-paper", {"new-page": number > 0}])[sheet]
        for number, sheet in enumerate(sheets)
    ]
    return printable(title, styles(blocks.STYLES), pages)


def teacher_sheet(lesson: Lesson, found: Sequence[Findings]) -> h.Node:
    """`found` holds the findings of Measure and of each example of Change, as far as are in."""
    titles = [say("expect_measure"), say("expect_change", setting=lesson.setting(lesson.example))]
    return [
        h.h1[lesson.heading],
        h.p(".lead")[say("lead", game=lesson.spec.title, puzzle=lesson.entry.puzzle)],
        _idea(lesson),
        _listed(say("aims"), lesson.lines("teacher.aims")),
        h.h2[say("timing")],
        _timing(lesson),
        _listed(say("notes"), lesson.lines("teacher.notes")),
        [_answers(lesson, each) for each in found[:1] if not lesson.exhibit],
        h.h2[say("exercise")],
        blocks.paragraphs(lesson.lines("exercise.text")),
        h.div(".note")[blocks.paragraphs(lesson.lines("exercise.solution"))],
        lesson.raw("paper.answer")
        and h.p[h.strong[say("on_worksheet"), " "], lesson.say("paper.answer")],
        _listed(say("slips"), [_slip(lesson, name) for name in lesson.form.slips]),
        h.h2[say("discussion")],
        h.p[h.strong[lesson.say("discuss.ask"), " "], " ".join(lesson.lines("teacher.talk"))],
        h.div(".sheet-of-paper.new-page.expected")[
            [
                [h.h2[title], blocks.findings(each, narrow=True)]
                for title, each in zip(titles, found, strict=False)
            ],
            len(found) > len(titles) and h.h2[say("expect_more")],
            [
                [h.h3[lesson.setting(texts)], h.p[" ".join(each.sentences)]]
                for texts, each in zip(lesson.more_examples, found[len(titles) :], strict=False)
            ],
        ],
        h.p(".small.soft")[
            lesson.say("measure.footnote")
            or [SHARED.say("measuring.intervals"), " ", say("same_deals")]
        ],
        blocks.practice_note(lesson),
    ]


def worksheet(lesson: Lesson) -> h.Node:
    def ruled(count: int) -> h.Node:
        return h.div(".lines")[[h.div] * count]

    def task(title: str, *body: h.Node) -> h.Node:
        return h.div(".task-block")[h.h3[title], body]

    paper, idea = lesson.form.paper, _idea(lesson)
    to_play: h.Node = None
    to_note: h.Node = None
    if paper:
        rules = [rule for rule in lesson.needed_rules if rule.id in paper.rules]
        idea = [
            idea,
            h.div(".note")[
                h.p[h.strong[say("todays_game"), " "], " ".join(lesson.lines("paper.text"))],
                h.p[h.strong[say("you_need"), " "], lesson.say("paper.needs")],
                [h.p[h.strong[rule.title, ". "], rule.text] for rule in rules],
            ],
        ]
        ask, cells = (
            [h.p[lesson.say("paper.ask")]],
            [[*map(lesson.filled, row)] for row in paper.grid],
        )
        change = [lesson.say("paper.change"), " ", say("write_down")]
    else:
        # With no paper game, it is a sheet to fill in beside the screen.
        ask = [
            h.p[lesson.say(f"keys.{key}.ask"), _choices(lesson.options(key))]
            for key in lesson.guesses
        ]
        change = [lesson.say("change.ask")]
        to_play = [
            h.p[h.strong[lesson.say(f"plays.{p.id}.title"), ". "], lesson.say(f"plays.{p.id}.text")]
            for p in lesson.plays
        ]
        to_note = [[h.p[lesson.say(f"notes.{key}")], ruled(2)] for key in lesson.form.notes]
        cells = [["", say("result")], *([lesson.label(q.key), ""] for q in lesson.quantities)]
    return [
        h.div(".row.spread")[h.h1[lesson.heading], h.span[say("names"), " ", h.span(".gap")]],
        h.p(".lead")[lesson.entry.puzzle],
        idea,
        task(say("task_predict"), ask, ruled(2)),
        task(say("task_play"), to_play, h.div(".to-fill")[blocks.grid(cells)], to_note),
        task(say("task_change"), h.p[change], ruled(2)),
        task(say("task_exercise"), _paper_exercise(lesson), ruled(2)),
        task(
            say("task_discuss"),
            h.p[lesson.say("discuss.ask")],
            ruled(2),
            h.p[SHARED.say("boxes.claim")],
            ruled(2),
        ),
        paper is not None and h.p(".small.soft")[say("paper_note", game=lesson.spec.title)],
    ]


def plan(linked: bool = False) -> h.Node:
    """With `linked`, each lesson leads to its teacher's page."""
    head = h.tr[[h.th(scope="col")[name] for name in SHARED.lines("papers.plan_columns")]]
    rows = []
    for each in catalogue.entries():
        title = f"{each.number}. {each.title}"
        page = {"tab": "course", "lesson": each.number, "_for": "teacher"}
        rows.append(
            h.tr[
                h.th(scope="row")[link(title, page) if linked else title],
                h.td[registry.find(each.game).title],
                h.td[capital(each.idea)],
            ]
        )
    return [
        h.h1[say("plan", course=COURSE.say("course.title"))],
        h.p(".lead")[COURSE.say("plan.lead")],
        h.div(".contents")[h.table[h.thead[head], h.tbody[rows]]],
        [
            [h.h2[each["title"]], blocks.bullets(each["lines"])]
            for each in COURSE.get("plan.sections")
        ],
    ]


def _idea(lesson: Lesson) -> h.Node:
    idea = lesson.entry.idea and say("idea", idea=lesson.entry.idea)
    return h.p[h.strong[idea, " "], lesson.say("lesson.concept")]


def _listed(title: str, lines: Sequence[h.Node]) -> h.Node:
    return bool(lines) and [h.h2[title], blocks.bullets(lines)]


def _choices(options: Mapping[str, str]) -> str:
    return f" ({listed(options.values(), 'or')})" if options else ""


def _asked(lesson: Lesson) -> str:
    return " ".join(lesson.say(f"keys.{key}.ask") for key in lesson.guesses)


def _timing(lesson: Lesson) -> h.Node:
    doing = {
        "question": say("doing_question"),
        "predict": _asked(lesson),
        "play": "".join(lesson.lines("play.text")[:1])
        or listed(lesson.say(f"plays.{p.id}.title") for p in lesson.plays),
        "measure": say("doing_measure"),
        "change": lesson.say("change.ask"),
        "exercise": say("doing_exercise"),
        "discuss": say("doing_discuss"),
    }
    spans = zip(STEPS, lesson.minutes, accumulate(lesson.minutes), strict=True)
    rows = [[f"{end - length}–{end}", step_name(step), doing[step]] for step, length, end in spans]
    return blocks.grid([[*SHARED.lines("papers.timing_columns")], *rows])


def _answers(lesson: Lesson, measured: Findings) -> h.Node:
    answers = {key: shown(figure) for key, figure in measured.figures.items()}
    answers |= {
        k: lesson.show(k, v) or SHARED.say("blocks.too_close") for k, v in measured.verdicts.items()
    }
    lines: list[h.Node] = [
        [lesson.say(f"keys.{key}.ask"), " ", h.strong[answers.get(key, say("class_decides"))]]
        for key in lesson.guesses
    ]
    return [h.h2[say("expect_answers")], blocks.bullets(lines)]


def _slip(lesson: Lesson, name: str) -> h.Node:
    seen = [
        _wrong_answer(lesson, blank, value)
        for blank in lesson.blanks
        for value, slip in blank.slips.items()
        if slip == name
    ]
    return [[h.strong[each, " "] for each in seen[:1]], lesson.say(f"slips.{name}")]


def _wrong_answer(lesson: Lesson, blank: Blank, value: int | str) -> str:
    written = blank.written(value)
    answer = lesson.blank_options(blank).get(written, written)
    return say("wrong_answer", blank=lesson.blank_label(blank).rstrip("?"), answer=answer)


def _paper_exercise(lesson: Lesson) -> h.Node:
    if lesson.raw("paper.exercise"):
        return h.p[lesson.say("paper.exercise")]
    gaps = [
        h.div(".row.spread")[
            h.span[lesson.blank_label(b), _choices(lesson.blank_options(b))], h.span(".gap")
        ]
        for b in lesson.blanks
    ]
    return [blocks.paragraphs(lesson.lines("exercise.text")), h.div(".gaps")[gaps]]
