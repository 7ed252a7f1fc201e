"""The form in which the teacher picks the class's next task."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput, Rules, registry
from kitchen_core.errors import unknown
from kitchen_core.house import HouseRule
from kitchen_core.house.rule_set import settings_of_rules
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.hosts.classroom.room import ALONE, DRILLS, KINDS, LESSON, TOGETHER, Room
from kitchen_ui.page.links import address_in
from kitchen_ui.page.markup import action, button, select
from kitchen_ui.page.place import Place, check_size
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.thing import as_text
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
        self._choice = {"kind": LESSON, "lesson": "1", "seed": ""}
        #: By game, so that a look at another game loses nothing.
        self._kept_rules: dict[str, Sequence[HouseRule]] = {}
        self.builder = Builder(visit, self._place, self._take_rules, self._relocate)
        self.on_choose("game", registry.games()[0].id)

    def parts(self) -> Sequence[Screen]:
        return (self.builder,)

    def render(self) -> h.Node:
        choice, spec = self._choice, registry.find(self._choice["game"])

        def menu(label: str, name: str, options: dict[str, str]) -> h.Node:
            return select(label, options, choice[name], "choose", name)

        chapters = {c.id: Place(spec, c, spec.rules_of(c), 0).chapter_title for c in spec.chapters}
        lessons = {str(n): say("numbered", number=n, title=title) for n, title in titles()}
        lesson = [menu(say("lesson"), "lesson", lessons)]
        game = [
            menu(say("game"), "game", {s.id: s.title for s in registry.games()}),
            menu(say("chapter"), "chapter", chapters),
        ]
        deal = [
            menu(say("seats"), "players", {str(n): str(n) for n in spec.game.player_counts}),
            h.label(".field")[
                say("deal"),
                h.input(
                    value=choice["seed"],
                    placeholder=say("new_deal"),
                    inputmode="numeric",
                    data_change=action("choose", "seed"),
                ),
            ],
        ]
        kinds = {kind: kind_name(kind) for kind in (LESSON, DRILLS, TOGETHER, ALONE)}
        return h.div(".stack.chooser")[
            menu(say("task"), "kind", kinds),
            {LESSON: lesson, DRILLS: game}.get(choice["kind"], [game, deal, self._house()]),
            self.builder.render_firing(),
            h.div(".row")[button(say("give"), "set_task", look="main", once=True)],
        ]

    def on_choose(self, name: str, value: str) -> None:
        if name == "kind" and value not in KINDS:
            raise unknown(WORDS.say("classroom.unknown_kind"), value, KINDS)
        if name == "game":
            spec = registry.find(value)
            self._choice |= {
                "chapter": spec.chapters[0].id,
                "players": str(spec.game.player_counts[0]),
            }
        self._choice[name] = str(value)

    def on_set_task(self) -> None:
        # A deal that nobody can guess, unless the teacher wants a known one.
        seed = self._choice["seed"].strip() or str(secrets.randbelow(10**15))
        choice, kind = self._choice | {"seed": seed}, self._choice["kind"]
        if kind == LESSON:
            address = {"tab": "course", "lesson": str(catalogue.entry(choice["lesson"]).number)}
        else:
            wanted = (
                ("game", "chapter") if kind == DRILLS else ("game", "chapter", "players", "seed")
            )
            place = Place.read({name: choice[name] for name in wanted})
            if kind != DRILLS:
                place = self._with_house_rules(place)
            address = as_text(place.address("learn" if kind == DRILLS else "play"))
        self._room.set_task(kind, address)

    def on_take_link(self, form: Mapping[str, str]) -> None:
        """A student's rules, from the link that Tinker copies."""
        address = address_in(str(form.get("link", "")))
        check_size(address)
        if not (wanted := settings_of_rules(address)):
            raise BadInput(say("no_rules_in_link"))
        theirs = Place.read({n: v for n, v in address.items() if n != "deck"})
        self.on_choose("game", theirs.spec.id)
        self._choice |= {"chapter": theirs.chapter.id, "players": str(theirs.players)}
        self._take_rules(theirs.rules)
        self.visit.notice(say("took_rules", count=len(wanted)))

    @property
    def _house_rules(self) -> Sequence[HouseRule]:
        return self._kept_rules.get(self._choice["game"], ())

    def _place(self) -> Place:
        spec = registry.find(self._choice["game"])
        return self._with_house_rules(Place.opening(spec, spec.chapter(self._choice["chapter"])))

    def _with_house_rules(self, place: Place) -> Place:
        if not self._house_rules:
            return place
        return replace(place, rules=place.rules.but(house_rules=self._house_rules))

    def _take_rules(self, rules: Rules) -> None:
        self._kept_rules[self._choice["game"]] = rules._house_rules

    def _relocate(self, knobs: Mapping[str, object]) -> None:
        here = self._place()
        self._choice["chapter"] = here.spec.chapter_of(here.rules.but(**knobs)).id

    def _house(self) -> h.Node:
        if registry.find(self._choice["game"]).game.rules_type._vocabulary is None:
            return None
        pasted = h.input(name="link", aria_label=say("link"), placeholder=say("link"))
        return h.details(data_key="house")[
            h.summary[say("house_rules", count=len(self._house_rules))],
            h.div(".stack")[
                self.builder.render(),
                h.form(".row", data_submit=action("take_link"))[
                    pasted, h.button(".button", type="submit")[say("take_link")]
                ],
            ],
        ]
