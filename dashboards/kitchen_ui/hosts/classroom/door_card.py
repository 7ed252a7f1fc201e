"""The way in, for the projector: the address, the code and the QR code."""

from typing import Any

import htpy as h

from kitchen_core.words import cached_by_language
from kitchen_ui.hosts.classroom.classes import Classes
from kitchen_ui.hosts.classroom.door import EVERYWHERE, Door, public_address
from kitchen_ui.page.markup import action, button, card
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.share import qr_code
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.door_card").say

_OPEN_UP = f"kitchen class --host {EVERYWHERE}"
# The page is drawn every second.
_qr_code = cached_by_language(4)(qr_code)


class DoorCard(Screen):
    def __init__(self, visit: Visit, classes: Classes, door: Door) -> None:
        super().__init__(visit)
        self._classes, self._door = classes, door
        self._choosing = False

    def render(self) -> h.Node:
        # Until there is a task, the way in is all that the projector needs to show.
        room = self._classes.current
        url, code, lobby = self._door.url, room.settings.code, not room.task.kind
        return card(
            say("title"),
            h.div(".row.spread")[
                h.div[h.p(".address")[url], h.p(".soft")[say("with_code")], h.p(".code")[code]],
                _qr_code(f"{url}?code={code}", 8 if lobby and not self.visit.narrow else 4),
            ],
            self._warning(),
            self._choices() if self._choosing else self._offer(lobby),
            look="lobby" if lobby else "",
        )

    def on_show_addresses(self, shown: bool) -> None:
        self._door.look_around()
        self._choosing = bool(shown)

    def on_use_adapter(self, name: str) -> None:
        self._choose(name if name in self._door.addresses else "")

    def on_use_address(self, form: dict[str, Any]) -> None:
        self._choose(public_address(str(form.get("address", ""))))

    def _choose(self, choice: str) -> None:
        self._classes.choose_door(choice)
        self._door.choice, self._choosing = choice, False

    def _warning(self) -> h.Node:
        if not self._door.addresses:
            return h.p(".note.bad.small")[say("no_network")]
        if not self._door.private:
            return None
        if self._door.public:
            return h.p(".small.soft")[_with_command(say("needs_proxy", command=_OPEN_UP))]
        return h.p(".note.bad.small")[h.span[_with_command(say("private", command=_OPEN_UP))]]

    def _offer(self, lobby: bool) -> h.Node:
        others = [
            say("on_adapter", url=url, adapter=name) for name, url in self._door.others.items()
        ]
        return h.div(".row.spread")[
            lobby and bool(others) and h.p(".small.soft.others")[say("also_at", others=others)],
            button(say("another"), "show_addresses", True, look="quiet"),
        ]

    def _choices(self) -> h.Node:
        door = self._door
        return h.div(".stack.addresses")[
            h.p(".small.soft")[say("pick")],
            (
                button(
                    say("adapter", adapter=name, url=url),
                    "use_adapter",
                    name,
                    look="on" if url == door.url else "plain",
                )
                for name, url in door.addresses.items()
            ),
            h.form(".row", data_submit=action("use_address"))[
                h.label(".stack")[
                    say("public"),
                    h.input(
                        type="text",
                        name="address",
                        inputmode="url",
                        required=True,
                        value=door.choice if door.public else "",
                        placeholder=say("example"),
                        autocapitalize="none",
                        spellcheck="false",
                    ),
                ],
                h.button(".button", type="submit")[say("use")],
                button(say("cancel"), "show_addresses", False),
            ],
        ]


def _with_command(sentence: str) -> h.Node:
    before, command, after = sentence.partition(_OPEN_UP)
    return [before, h.code[command], after]
