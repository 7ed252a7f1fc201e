"""A pair's work on one lesson as one page, which also carries it back into the lesson."""

import re
from collections.abc import Sequence

import htpy as h

from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.model import Lesson, step_name
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import CARRIER, GAMES_CARRIER, Work
from kitchen_ui.page.markup import printable, styles
from kitchen_ui.page.things import backup
from kitchen_ui.page.things.thing import Thing

say = SHARED.under("handing_in").say


def file_name(work: Work) -> str:
    names = "-".join(re.findall(r"\w+", work.texts.get("name", "")))[:40]
    return f"lesson-{work.lesson}{'-' if names else ''}{names}.html"


def page(lesson: Lesson, work: Work, games: Sequence[Thing] = ()) -> str:
    def written(label: str, key: str) -> h.Node:
        text = work.texts.get(key, "").strip()
        return [h.h3[label], h.p(".written")[text] if text else h.p(".soft")[say("not_answered")]]

    def or_not_done(done: object, *body: h.Node) -> h.Node:
        return list(body) if done else h.p(".soft")[say("not_done")]

    trials = work.trials
    return printable(
        lesson.heading,
        styles(blocks.STYLES),
        h.div(".course.sheet-of-paper")[
            h.h1[lesson.heading],
            h.p(".lead")[lesson.entry.puzzle],
            h.p[say("by"), " ", h.strong[work.texts.get("name", "").strip() or say("no_name")]],
            lesson.exhibit and lesson.exhibit(work.texts),
            h.h2[step_name("predict")],
            or_not_done(
                work.guesses,
                blocks.locked_guesses(lesson, work),
                blocks.guesses_beside_results(lesson, work, True),
            ),
            written(say("reason"), "reason"),
            h.h2[step_name("play")],
            or_not_done(work.hand, blocks.hand_results(lesson, work)),
            [blocks.findings(found, True) for found in work.reviews.values()],
            [written(lesson.say(f"notes.{key}"), key) for key in lesson.form.notes],
            h.h2[step_name("measure")],
            or_not_done(work.measured, blocks.findings(work.measured or Findings([], []), True)),
            h.h2[step_name("change")],
            [[h.h3[t.setting], blocks.bullets(t.findings.sentences)] for t in trials[:-1]],
            or_not_done(
                trials, [[h.h3[t.setting], blocks.findings(t.findings, True)] for t in trials[-1:]]
            ),
            written(lesson.say("change.ask"), "note"),
            h.h2[step_name("exercise")],
            _exercise(lesson, work),
            h.h2[step_name("discuss")],
            written(lesson.say("discuss.ask"), "talk"),
            written(SHARED.say("boxes.claim"), "claim"),
            blocks.practice_note(lesson),
        ],
        h.div({"hidden": True, CARRIER: work.to_json()}),
        bool(games) and h.div({"hidden": True, GAMES_CARRIER: backup.to_json(games)}),
    )


def _exercise(lesson: Lesson, work: Work) -> h.Node:
    rows = []
    for blank in lesson.blanks:
        text = work.texts.get(f"answer.{blank.key}", "")
        rows.append(
            h.tr[
                h.th(scope="row")[lesson.blank_label(blank)],
                h.td[lesson.blank_options(blank).get(text, text)],
                h.td[blocks.mark_note(work.marks.get(blank.key)) or say("not_checked")],
            ]
        )
    helped = say("saw_solution" if work.saw_solution else "no_solution", hints=work.hints)
    return [
        h.table(".results")[h.tbody[rows]],
        h.p(".small.soft")[helped],
    ]
