"""The way in, for the projector: the address, the code and the QR code."""

from functools import lru_cache
from typing import Any

import htpy as h

from kitchen_ui.hosts.classroom.door import EVERYWHERE, Door, public_address
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.page.markup import action, button, card
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.share import qr_code

# The page is drawn every second.
_qr_code = lru_cache(maxsize=4)(qr_code)


class DoorCard(Screen):
    def __init__(self, visit: Visit, room: Room, door: Door) -> None:
        super().__init__(visit)
        self._room, self._door = room, door
        self._choosing = False

    def render(self) -> h.Node:
        # Until there is a task, the way in is all that the projector needs to show.
        url, code, lobby = self._door.url, self._room.code, not self._room.task.kind
        return card(
            "Join the class",
            h.div(".row.spread")[
                h.div[h.p(".address")[url], h.p(".soft")["with the code"], h.p(".code")[code]],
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
        self._room.store.set(door=choice)
        self._door.choice, self._choosing = choice, False

    def _warning(self) -> h.Node:
        if not self._door.addresses:
            return h.p(".note.bad.small")[
                "This computer is on no network. Join one, then press “Use another address”."
            ]
        if not self._door.private:
            return None
        reopen = "stop it and run ", h.code[f"kitchen class --host {EVERYWHERE}"]
        if self._door.public:
            return h.p(".small.soft")[
                "This address must be a proxy or tunnel on this computer. If it is not, ", reopen
            ]
        return h.p(".note.bad.small")[
            h.span["Only this computer can join. To open the class to the room, ", reopen]
        ]

    def _offer(self, lobby: bool) -> h.Node:
        others = ", ".join(f"{url} on {name}" for name, url in self._door.others.items())
        return h.div(".row.spread")[
            lobby and others and h.p(".small.soft.others")[f"Also at {others}"],
            button("Use another address", "show_addresses", True, look="quiet"),
        ]

    def _choices(self) -> h.Node:
        door = self._door
        return h.div(".stack.addresses")[
            h.p(".small.soft")["If students cannot connect, pick the network that they are on."],
            (
                button(
                    f"{name}: {url}", "use_adapter", name, look="on" if url == door.url else "plain"
                )
                for name, url in door.addresses.items()
            ),
            h.form(".row", data_submit=action("use_address"))[
                h.label(".stack")[
                    "Or the public address that leads here",
                    h.input(
                        type="text",
                        name="address",
                        inputmode="url",
                        required=True,
                        value=door.choice if door.public else "",
                        placeholder="https://school.example/kitchen/",
                        autocapitalize="none",
                        spellcheck="false",
                    ),
                ],
                h.button(".button", type="submit")["Use it"],
                button("Cancel", "show_addresses", False),
            ],
        ]
