"""The teacher's pages on a screen, from which they are printed or downloaded."""

import htpy as h

from kitchen_ui.curriculum import blocks, catalogue, papers
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.studies import Bench, Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.markup import button, link, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

say = SHARED.under("teacher_screen").say


class PaperScreen(Screen):
    """Shows one sheet, and offers each of `documents` to print or to download."""

    def documents(self) -> dict[str, str]:
        """The name of each document that is ready, with its label."""
        raise NotImplementedError

    def document(self, name: str) -> str:
        raise NotImplementedError

    def frame(self, links: h.Node, *body: h.Node) -> h.Node:
        offers = [
            h.span(".row.offer")[
                button(say("print", document=label), "print_paper", name, look="main"),
                button(
                    say("download"), "save_paper", name, title=say("download_this", document=label)
                ),
            ]
            for name, label in self.documents().items()
        ]
        return h.div(".course")[
            styles(blocks.STYLES), h.div(".page.for-teacher")[h.div(".row")[offers], links, body]
        ]

    def on_print_paper(self, name: str) -> None:
        if name in self.documents():
            self.visit.print(self.document(name))

    def on_save_paper(self, name: str) -> None:
        if name in self.documents():
            self.visit.download(f"{name}.html", self.document(name))


class TeacherScreen(PaperScreen):
    """One lesson's page. Its charts come from the very games that the class will see."""

    def __init__(self, visit: Visit, number: object, most_games: int | None = None) -> None:
        super().__init__(visit)
        self.lesson = lesson = load(number)
        self._found: list[Findings] = []
        bench, examples = Bench(most_games), [lesson.example, *lesson.more_examples]
        self._runs = [Run(lesson.measure(bench, lesson.example))]
        self._runs += [Run(lesson.change(bench, each)) for each in examples]

    def documents(self) -> dict[str, str]:
        own = {} if self._runs else {f"teacher-{self.lesson.number}": say("this_page")}
        return own | {f"worksheet-{self.lesson.number}": say("the_worksheet")}

    def document(self, name: str) -> str:
        if name.startswith("worksheet"):
            return papers.to_print(self.lesson.heading, papers.worksheet(self.lesson))
        return papers.to_print(self.lesson.heading, papers.teacher_sheet(self.lesson, self._found))

    def render(self) -> h.Node:
        links = h.div(".row")[
            link(say("try_it"), {"tab": "course", "lesson": self.lesson.number}),
            "·",
            link(say("planning"), {"tab": "course", "_for": "teacher"}),
        ]
        sheet = papers.teacher_sheet(self.lesson, self._found)
        return self.frame(
            links,
            [[blocks.progress(run), h.p(".small.soft")[say("not_yet")]] for run in self._runs[:1]],
            _preview(sheet),
            h.details[h.summary[say("worksheet")], _preview(papers.worksheet(self.lesson))],
        )

    def wake_in(self) -> float | None:
        return 0.0 if self._runs else None

    def on_wake(self) -> None:
        # Should a study fail, it must not be woken again.
        runs, self._runs = self._runs, []
        if runs and not runs[0].step(self.visit.slice_seconds):
            self._found.append(runs.pop(0).finish())
        self._runs = runs


class PlanScreen(PaperScreen):
    def documents(self) -> dict[str, str]:
        return {"planning": say("this_page"), "worksheets": say("all_worksheets")}

    def document(self, name: str) -> str:
        if name == "planning":
            return papers.to_print(say("planning"), papers.plan())
        lessons = [load(each.number) for each in catalogue.entries()]
        return papers.to_print(say("worksheets"), *map(papers.worksheet, lessons))

    def render(self) -> h.Node:
        links = h.div(".row")[
            say("choose"),
            link(say("pool"), {"tab": "pool"}),
        ]
        return self.frame(links, _preview(papers.plan(linked=True)))


def _preview(sheet: h.Node) -> h.Node:
    return h.div(".card.preview")[h.div(".sheet-of-paper")[sheet]]
