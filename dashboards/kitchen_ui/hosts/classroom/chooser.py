"""The form in which the teacher picks the class's next task."""

import secrets

import htpy as h

from kitchen_core import registry
from kitchen_core.errors import unknown
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.hosts.classroom.room import ALONE, DRILLS, KINDS, LESSON, TOGETHER, Room
from kitchen_ui.page.markup import action, button, select
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.thing import as_text
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.chooser").say


def kind_name(kind: str) -> str:
    return WORDS.say(f"classroom.kinds.{kind}")


class Chooser(Screen):
    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._room = room
        self._choice = {"kind": LESSON, "lesson": "1", "seed": ""}
        self.on_choose("game", registry.games()[0].id)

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
            {LESSON: lesson, DRILLS: game}.get(choice["kind"], game + deal),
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
            address = as_text(place.address("learn" if kind == DRILLS else "play"))
        self._room.set_task(kind, address)
