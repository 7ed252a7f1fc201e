"""My things: all that the person has made, to open, rename, copy, share, delete and back up."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.page import keeping
from kitchen_ui.page.markup import action, button, card, href, link, picture, styles, upload
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import backup, ways
from kitchen_ui.page.things.thing import GAME, LONGEST_NAME, UNREADABLE, Thing, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell import share
from kitchen_ui.shell.things import looks
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

_STYLES = Path(__file__).with_name("things.css")
_A_PAGE = 12


class ThingsScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._first = 0
        self._wanted = ""
        #: The thing that is being renamed or shared, and which of the two.
        self._open: tuple[str, str] = "", ""
        self._deleted = ""
        self._emptying = False
        self._pictures: dict[str, tuple[str, h.Node]] = {}

    def render(self) -> h.Node:
        things = self.visit.things
        every = things.listed()
        found = [thing for thing in every if self._is_wanted(thing)]
        first = self._first = min(self._first, max(0, len(found) - 1) // _A_PAGE * _A_PAGE)
        shown, deleted = found[first : first + _A_PAGE], things.get(self._deleted)
        return h.div(".page.things")[
            styles(_STYLES),
            h.div(".row.spread")[
                h.div[h.h1[say("page.title")], h.p(".lead")[say("page.lead")]],
                h.div(".row")[
                    button(say("page.back_up"), "back_up", look="main"),
                    upload(say("page.open_file"), "open_file", share.FILES),
                ],
            ],
            bool(things.storage.unsaved) and [h.p(".note.bad")[say("page.full")], self._bin()],
            (len(every) > _A_PAGE or bool(self._wanted))
            and h.label(".field")[
                say("page.find"),
                h.input(type="search", value=self._wanted, data_input=action("find_thing")),
            ],
            h.div(".grid.list", style="--least:340px")[map(self._card, shown)]
            if shown
            else card(
                say("page.no_match" if every else "page.empty"),
                not every
                and [h.p[say("page.empty_more")], link(say("page.home"), {"tab": "home"})],
            ),
            len(found) > _A_PAGE
            and h.div(".row")[
                button(say("page.newer"), "turn", -1, disabled=first == 0),
                say("page.showing", first=first + 1, last=first + len(shown), count=len(found)),
                button(say("page.older"), "turn", 1, disabled=first + _A_PAGE >= len(found)),
            ],
            not things.storage.unsaved and self._bin(),
            self._room(),
            deleted is not None
            and deleted.binned
            and h.div(".row.deleted", role="status")[
                say("page.deleted", title=ways.title(deleted)),
                button(say("page.undo"), "put_back", deleted.id, key="z"),
            ],
        ]

    def on_turn(self, by: int) -> None:
        self._first = max(0, self._first + int(by) * _A_PAGE)

    def on_find_thing(self, words: str) -> None:
        self._wanted, self._first = str(words)[:80], 0

    def on_unfold(self, thing_id: str = "", part: str = "") -> None:
        self._open = ("", "") if self._open == (thing_id, part) else (thing_id, part)
        self._deleted = ""

    def on_rename(self, thing_id: str, form: Mapping[str, str]) -> None:
        name = " ".join(str(form.get("name", "")).split())
        if len(name) > LONGEST_NAME:
            raise BadInput(say("page.long_name", most=LONGEST_NAME))
        self.visit.things.put(replace(self._thing(thing_id), name=name))
        self.on_unfold()

    def on_copy(self, thing_id: str) -> None:
        things, thing = self.visit.things, self._thing(thing_id)
        name = say("page.copy_of", title=ways.title(thing))[:LONGEST_NAME]
        thing = replace(thing, name=name, within="", part="")
        if thing.kind == GAME and thing.unfinished:
            thing = replace(thing, source="retry", origin=thing.id)
        things.save(things.copy(thing))
        self._first, self._deleted = 0, ""
        self.visit.notice(say("page.copied", title=name))

    def on_delete(self, thing_id: str) -> None:
        self.visit.things.put(replace(self._thing(thing_id), binned=True))
        self._deleted = thing_id

    def on_put_back(self, thing_id: str) -> None:
        self.visit.things.put(replace(self._thing(thing_id), binned=False))

    def on_empty_bin(self, sure: bool | None) -> None:
        things = self.visit.things
        if sure and self._emptying:
            for thing in things.erasable():
                things.erase(thing)
        self._emptying = sure is None

    def on_back_up(self) -> None:
        things = self.visit.things
        keeping.download(self.visit, backup.with_needs(things, (t for t in things if not t.spare)))

    def on_open_file(self, _: str, content: bytes) -> None:
        share.open_file(self.visit, content)
        self._first = 0

    def _thing(self, thing_id: str) -> Thing:
        if (thing := self.visit.things.get(str(thing_id))) is None:
            raise BadInput(say("page.gone"))
        # One whose head cannot be read is wrapped whole in one that can, under an id of its own.
        if thing.body == self.visit.storage[thing.key]:
            wrapped = replace(thing, id=new_id())
            return self.visit.things.put(wrapped, replaces=[thing.key])
        return thing

    def _is_wanted(self, thing: Thing) -> bool:
        if not self._wanted.strip():
            return True
        text = f"{ways.title(thing)} {looks.about(self.visit.things, thing)}".casefold()
        return all(word in text for word in self._wanted.casefold().split())

    def _card(self, thing: Thing) -> h.Node:
        things, title = self.visit.things, ways.title(thing)
        readable = thing.kind != UNREADABLE

        def tool(name: str, *does: object) -> h.Node:
            label = say(f"tools.{name}")
            named = say("tools.named", label=label, title=title)
            return button(label, str(does[0]), *does[1:], look="quiet", title=named, once=True)

        opener = h.a(
            ".button",
            href=href(ways.opening(things, thing)),
            data_go=True,
            aria_label=say("tools.named", label=say("tools.open"), title=title),
        )[say("tools.open")]
        return h.section(".card.thing", data_key=thing.id, aria_label=title)[
            h.div(".top")[
                h.div(".thumb", aria_hidden="true")[self._picture(thing)],
                h.div(".stack")[
                    h.h2[title],
                    h.p(".small")[looks.about(things, thing)],
                    h.p(".small.soft")[
                        looks.when(thing), " · ", _bytes(things.size(thing)), " ",
                        thing.key in things.storage.unsaved
                        and h.span(".tag.changed")[say("page.unsaved")],
                    ],
                ],
            ],
            h.div(".row.tools")[
                readable and opener,
                readable and tool("rename", "unfold", thing.id, "rename"),
                readable and tool("copy", "copy", thing.id),
                tool("share", "unfold", thing.id, "share"),
                tool("delete", "delete", thing.id),
            ],
            self._open == (thing.id, "rename") and _rename_form(thing),
            self._open == (thing.id, "share")
            and self._sharing(thing),
        ]  # fmt: skip

    def _sharing(self, thing: Thing) -> h.Node:
        try:
            return share.panel(self.visit, ways.showing(thing), thing)
        except BadInput as problem:
            return h.p(".note.bad")[str(problem)]

    def _picture(self, thing: Thing) -> h.Node:
        if self._pictures.get(thing.id, (None,))[0] != thing.body:
            scene = looks.scene_of(self.visit.things, thing)
            self._pictures[thing.id] = thing.body, scene is not None and picture(scene)
        return self._pictures[thing.id][1]

    def _bin(self) -> h.Node:
        things = self.visit.things
        binned = [thing for thing in things if thing.binned]
        erasable = things.erasable()
        going, size = len(erasable), sum(map(things.size, erasable))
        rows = (
            h.li(".row.spread")[
                h.span[
                    h.strong[ways.title(thing)],
                    " ",
                    h.span(".small.soft")[looks.about(things, thing)],
                ],
                button(
                    say("bin.put_back"),
                    "put_back",
                    thing.id,
                    title=say("tools.named", label=say("bin.put_back"), title=ways.title(thing)),
                ),
            ]
            for thing in binned
        )
        return (
            bool(binned)
            and h.details(".card.bin", open=bool(things.storage.unsaved))[
                h.summary[say("bin.title", count=len(binned))],
                h.div(".stack")[
                    h.p(".small.soft")[
                        say("bin.help", size=_bytes(size)),
                        going < len(binned) and [" ", say("bin.needed")],
                    ],
                    h.ul(".stack")[rows],
                    h.div(".note.bad", role="alert")[
                        h.strong[say("bin.sure", count=going)],
                        h.div(".row")[
                            button(say("bin.yes"), "empty_bin", True),
                            button(say("bin.no"), "empty_bin", False, look="main"),
                        ],
                    ]
                    if self._emptying
                    else h.div(".row")[
                        button(say("bin.empty"), "empty_bin", None, disabled=not going)
                    ],
                ],
            ]
        )

    def _room(self) -> h.Node:
        storage = self.visit.storage
        lasting = "lasting" if self.visit.keeps == "lasting" else "fleeting"
        return card(
            say("room.title"),
            h.div(".meter", aria_hidden="true")[
                h.span(style=f"width:{min(100, 100 * storage.used / storage.room):.1f}%")
            ],
            h.p[say("room.used", used=_bytes(storage.used), room=_bytes(storage.room))],
            h.p(".small.soft")[say(f"room.{lasting if storage.in_browser else 'with_class'}")],
        )


def _rename_form(thing: Thing) -> h.Node:
    return h.form(".row.rename", data_submit=action("rename", thing.id))[
        h.input(
            name="name",
            value=thing.name,
            placeholder=ways.default_title(thing),
            maxlength=LONGEST_NAME,
            aria_label=say("page.name"),
            autocomplete="off",
            data_focus=True,
        ),
        h.button(".button.main", type="submit")[say("page.keep_name")],
    ]


def _bytes(count: int) -> str:
    if count < 10**6:
        return say("room.kilobytes", size=-(-count // 1000))
    return say("room.megabytes", size=count / 10**6)
