"""The form for a game with rules of one's own: a teacher's task, or a student's design."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput, Rules, registry
from kitchen_core.formats import course_folder, stored
from kitchen_ui.hosts.classroom import designs
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.plan import Plan
from kitchen_ui.page.markup import SHEETS, action, button, select, upload
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.house.builder import Builder
from kitchen_ui.parts.tinker.knobs import KnobList
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.chooser").say


class PlaceForm(Screen):
    """`present` gives the plan as it is kept, and `changed` is handed each new one."""

    def __init__(
        self, visit: Visit, present: Callable[[], Plan], changed: Callable[[Plan], object]
    ) -> None:
        super().__init__(visit)
        self._present, self._changed = present, changed
        #: Each page keeps to its game, so that a tap never lands on another game's rules.
        self._game = present().game
        self.builder = Builder(visit, lambda: self.plan.place, self._take_rules, self._relocate)
        self.knobs = KnobList(visit, self._against_printed, self._take_rules)

    @property
    def plan(self) -> Plan:
        return replace(self._present(), game=self._game)

    @plan.setter
    def plan(self, plan: Plan) -> None:
        self._changed(plan)
        is_another_game, self._game = plan.game != self._game, plan.game
        if is_another_game:
            self.knobs = KnobList(self.visit, self._against_printed, self._take_rules)

    def parts(self) -> Sequence[Screen]:
        return self.builder, self.knobs

    def menu(self, label: str, name: str, options: Mapping[str, str], chosen: object) -> h.Node:
        return select(label, options, str(chosen), "choose", name)

    def game_menus(self, seats: bool = True) -> h.Node:
        place = self.plan.place
        spec = place.spec
        chapters = {c.id: spec.title_of(c) for c in spec.chapters}
        counts = {str(n): str(n) for n in spec.game.player_counts}
        return [
            self.menu(say("game"), "game", {s.id: s.title for s in registry.games()}, spec.id),
            self.menu(say("chapter"), "chapter", chapters, place.chapter.id),
            seats and self.menu(say("seats"), "players", counts, place.players),
        ]

    def house_rules(self) -> h.Node:
        return self.plan.place.rules._vocabulary is not None and self.builder.render()

    def from_elsewhere(self, open_file: str) -> h.Node:
        pasted = h.input(name="link", aria_label=say("link"), placeholder=say("link"))
        decks = course_folder.decks(self._game)
        return [
            h.form(".row", data_submit=action("take_link"))[
                pasted, h.button(".button", type="submit")[say("take_link")]
            ],
            h.div(".row")[
                upload(open_file, "take_file", f".json,{SHEETS}"),
                (button(WORDS.say("cards.course_deck", name=n), "take_deck", n) for n in decks),
            ],
        ]

    def other_changes(self) -> h.Node:
        """The options, knobs and cards, and why the game cannot be played, if it cannot."""
        place, obstacle = self.plan.place, None
        names = [str(each) for each in changes(place) if not each.house_rule]
        on_cards = [place.rules.house_book()[e.id] for e in place.rules.in_force if e.card]
        try:
            place.new_game()
        except BadInput as problem:
            obstacle = h.p(".note.bad", role="status")[problem.plain]
        listed = h.div(".note.small.stack")[
            h.strong[say("also_changed")],
            h.ul[
                (h.li[name] for name in names),
                (h.li[h.strong[rule.title], " ", rule.text] for rule in on_cards),
            ],
            h.div(".row")[button(say("drop_changes"), "drop_changes")],
        ]
        return [bool(names) and listed, obstacle]

    def on_choose(self, name: str, value: str) -> None:
        self.plan = self.plan.choosing(str(name), str(value))

    def on_take_link(self, form: Mapping[str, str]) -> None:
        self.take(designs.from_link(str(form.get("link", ""))))

    def on_take_file(self, name: str, content: bytes) -> None:
        notes: list[str] = []
        self.take(designs.from_file(name, content, self.plan.place, notes.append), *notes)

    def on_take_deck(self, name: str) -> None:
        path = course_folder.deck_file(self._game, str(name))
        self.on_take_file(path.name, stored.read_bytes(path))

    def on_drop_changes(self) -> None:
        """House rules stay, since they may have been built here and be nowhere else."""
        place = self.plan.place
        own = place.rules._own_parts() | {"cards": None}
        self._take_rules(place.spec.rules_of(place.chapter).but(**own))

    def take(self, theirs: Place, *notes: str) -> None:
        if not (found := changes(theirs)):
            raise BadInput(say("nothing_changed"))
        self.plan = self.plan.at(replace(theirs, seed=None))
        took = say("took", game=theirs.spec.title, count=len(found))
        self.visit.notice(" ".join([took, *notes]))

    def _against_printed(self) -> tuple[Rules, Rules]:
        place = self.plan.place
        return place.spec.rules_of(place.chapter), place.rules

    def _take_rules(self, rules: Rules) -> None:
        place = replace(self.plan.place, rules=rules)
        if not place.spec.fits(place.chapter, rules):
            place = replace(place, chapter=place.spec.chapter_of(rules))
        # The name was that of somebody's design, which the printed game is not.
        self.plan = self.plan.at(place if changes(place) else replace(place, title=""))

    def _relocate(self, knobs: Mapping[str, object]) -> None:
        here = self.plan.place
        self.on_choose("chapter", here.spec.chapter_of(here.rules.but(**knobs)).id)
