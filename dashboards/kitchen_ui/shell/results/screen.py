"""The page on which a teacher pastes the class's result codes."""

from collections.abc import Sequence

import htpy as h

from kitchen_core.formats import sheets
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.curriculum.pooling import meanings
from kitchen_ui.page.markup import action, button, card
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.hold import Hold
from kitchen_ui.page.things.thing import CODES
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results.codes import Pasted, read_codes
from kitchen_ui.shell.results.pooled import PooledLesson
from kitchen_ui.words import WORDS

say = WORDS.under("results").say


class CodesScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._pooled: dict[int, PooledLesson] = {}
        self._hold = Hold(visit, CODES, {"tab": "pool"}, str, str, str)
        self._text = ""
        self._read(self._hold.value)

    def parts(self) -> Sequence[Screen]:
        return list(self._pooled.values())

    def render(self) -> h.Node:
        if (text := self._hold.value) != self._text:
            self._read(text)
        pasted = self._pasted
        form = h.form(".stack", data_submit=action("paste"))[
            h.textarea(name="codes", rows=6, aria_label=say("codes"))[text],
            h.div(".row")[
                h.button(".button.main", type="submit")[say("draw")],
                bool(pasted.reports) and button(say("save"), "export"),
            ],
        ]
        return h.div(".page", style="max-width:860px")[
            h.h1[say("title")],
            card(
                None,
                h.p[say("help")],
                form,
                bool(pasted.faults)
                and h.div(".note.bad", role="alert")[(h.p[fault] for fault in pasted.faults)],
                bool(text.strip() and not pasted.reports and not pasted.faults)
                and h.p(".note.bad", role="alert")[say("no_code")],
            ),
            (
                [
                    h.h2[say("lesson", number=n, title=dict(titles())[n])],
                    h.p[say("read", count=len(reports))],
                    self._pooled[n].show(reports.values()),
                ]
                for n, reports in pasted.reports.items()
            ),
        ]

    def on_paste(self, form: dict[str, str]) -> None:
        text = str(form.get("codes", ""))
        before = _pairs(read_codes(self._hold.value))
        self._read(text)
        # A list that lacks some of the pairs may be another class's, so both are kept.
        keep = self._hold.save if before <= _pairs(self._pasted) else self._hold.start
        keep(text, unfinished=False)
        self.visit.announce(say("read_aloud", count=sum(map(len, self._pasted.reports.values()))))

    def on_export(self) -> None:
        rows = [
            [lesson, pair, meanings(lesson)[key].source, meanings(lesson)[key].label, value]
            for lesson, reports in self._pasted.reports.items()
            for pair, report in reports.items()
            for key, value in report.items()
        ]
        header = WORDS.lines("results.csv_header")
        self.visit.download("class-results.csv", sheets.to_csv([header, *rows]))

    def _read(self, text: str) -> None:
        self._pasted, self._text = read_codes(text), text
        self._pooled = {
            lesson: self._pooled.get(lesson) or PooledLesson(self.visit, lesson)
            for lesson in self._pasted.reports
        }


def _pairs(pasted: Pasted) -> set[tuple[int, str]]:
    return {(lesson, pair) for lesson, reports in pasted.reports.items() for pair in reports}
