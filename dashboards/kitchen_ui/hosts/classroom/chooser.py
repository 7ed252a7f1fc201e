"""The form in which the teacher picks the class's next task."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput, Rules, registry
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.hosts.classroom import designs
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.plan import LONGEST_SEED, Plan
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.task import ALONE, DRILLS, LESSON, TOGETHER
from kitchen_ui.page.markup import SHEETS, action, button, select, upload
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.house.builder import Builder
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.chooser").say


def kind_name(kind: str) -> str:
    return WORDS.say(f"classroom.kinds.{kind}")


class Chooser(Screen):
    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._room = room
        #: Each page keeps to its game, so that a tap never lands on another game's rules.
        self._game = room.plan.game
        self.builder = Builder(visit, lambda: self._plan.place, self._take_rules, self._relocate)

    @property
    def _plan(self) -> Plan:
        return replace(self._room.plan, game=self._game)

    @_plan.setter
    def _plan(self, plan: Plan) -> None:
        self._room.plan, self._game = plan, plan.game

    def parts(self) -> Sequence[Screen]:
        return (self.builder,)

    def render(self) -> h.Node:
        plan = self._plan
        place, spec = plan.place, plan.place.spec

        def menu(label: str, name: str, options: dict[str, str], chosen: object) -> h.Node:
            return select(say(label), options, str(chosen), "choose", name)

        chapters = {c.id: spec.title_of(c) for c in spec.chapters}
        lessons = {str(n): say("numbered", number=n, title=title) for n, title in titles()}
        lesson = [menu("lesson", "lesson", lessons, plan.lesson)]
        game = [
            menu("game", "game", {s.id: s.title for s in registry.games()}, plan.game),
            menu("chapter", "chapter", chapters, place.chapter.id),
        ]
        counts = {str(n): str(n) for n in spec.game.player_counts}
        deal = [
            menu("seats", "players", counts, place.players),
            h.label(".field")[
                say("deal"),
                h.input(
                    value=plan.seed,
                    placeholder=say("new_deal"),
                    inputmode="numeric",
                    maxlength=LONGEST_SEED,
                    data_input=action("choose", "seed"),
                    data_change=action("choose", "seed"),
                ),
            ],
        ]
        kinds = {kind: kind_name(kind) for kind in (LESSON, DRILLS, TOGETHER, ALONE)}
        return h.div(".stack.chooser")[
            self._room.lost_plan and h.p(".note.bad", role="alert")[self._room.lost_plan],
            menu("task", "kind", kinds, plan.kind),
            {LESSON: lesson, DRILLS: game}.get(plan.kind) or [game, deal, self._house(place)],
            self.builder.render_firing(),
            h.div(".row")[button(say("give"), "set_task", look="main", once=True)],
        ]

    def on_choose(self, name: str, value: str) -> None:
        self._plan = self._plan.choosing(str(name), str(value))

    def on_set_task(self) -> None:
        self._room.set_task(self._plan.task())

    def on_take_link(self, form: Mapping[str, str]) -> None:
        self._take(designs.from_link(str(form.get("link", ""))))

    def on_take_file(self, name: str, content: bytes) -> None:
        notes: list[str] = []
        self._take(designs.from_file(name, content, self._plan.place, notes.append), *notes)

    def on_drop_changes(self) -> None:
        """House rules stay, since they may have been built here and be nowhere else."""
        place = self._plan.place
        own = place.rules._own_parts() | {"cards": None}
        self._take_rules(place.spec.rules_of(place.chapter).but(**own))

    def _take(self, theirs: Place, *notes: str) -> None:
        if not (found := changes(theirs)):
            raise BadInput(say("nothing_changed"))
        self._plan = self._plan.at(theirs)
        took = say("took", game=theirs.spec.title, count=len(found))
        self.visit.notice(" ".join([took, *notes]))

    def _take_rules(self, rules: Rules) -> None:
        self._plan = self._plan.with_rules(rules)

    def _relocate(self, knobs: Mapping[str, object]) -> None:
        here = self._plan.place
        self.on_choose("chapter", here.spec.chapter_of(here.rules.but(**knobs)).id)

    def _house(self, place: Place) -> h.Node:
        pasted = h.input(name="link", aria_label=say("link"), placeholder=say("link"))
        count = len(place.rules._house_rules)
        return [
            h.details(data_key="house")[
                h.summary[say("house_rules", count=count)],
                h.div(".stack")[
                    place.rules._vocabulary is not None and self.builder.render(),
                    h.h3[say("theirs")],
                    h.form(".row", data_submit=action("take_link"))[
                        pasted, h.button(".button", type="submit")[say("take_link")]
                    ],
                    h.div(".row")[upload(say("take_file"), "take_file", f".json,{SHEETS}")],
                ],
            ],
            _other_changes(place),
            _obstacle(place),
        ]


def _other_changes(place: Place) -> h.Node:
    """The options, knobs and cards that came with a link or a file."""
    names = [str(each) for each in changes(place) if not each.house_rule]
    on_cards = [place.rules.house_book()[e.id] for e in place.rules.in_force if e.card]
    return (
        bool(names)
        and h.div(".note.small.stack")[
            h.strong[say("also_changed")],
            h.ul[
                (h.li[name] for name in names),
                (h.li[h.strong[rule.title], " ", rule.text] for rule in on_cards),
            ],
            h.div(".row")[button(say("drop_changes"), "drop_changes")],
        ]
    )


def _obstacle(place: Place) -> h.Node:
    try:
        place.new_game()
    except BadInput as problem:
        return h.p(".note.bad", role="status")[problem.plain]
    return None
