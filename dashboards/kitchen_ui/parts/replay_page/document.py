"""A replay as one web page that needs no server: every scene, BokehJS and a small player."""

import base64
import gzip
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import htpy as h
from markupsafe import Markup

from kitchen_core import Game
from kitchen_core.formats.replays import Record
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.figure import browser_kit
from kitchen_ui.page.changed_rules import house_rule_lines
from kitchen_ui.page.markup import card, printable, source_of, styles
from kitchen_ui.page.place import Place
from kitchen_ui.parts.replay_page.result import result
from kitchen_ui.words import WORDS

say = WORDS.under("replay_page").say

MAX_BYTES = 3_000_000
#: A longer game shows several moves in each frame.
MOST_FRAMES = 400
_HERE = Path(__file__).parent


class _Onlooker(Sight[Any]):
    """The table from the first seat's side, with no seat's secrets: the game may yet go on."""

    @property
    def view(self) -> Any:
        if self._view is None:
            self._view = self._game.view(None)
        return self._view


def replay_page(record: Record) -> str:
    end, frames = record.replay(), MOST_FRAMES
    kind = _Onlooker if end.has_secrets and not end.over else Sight
    while True:
        page = _page(end, _film(record, -(-len(record.steps) // frames) or 1, kind))
        if len(page.encode()) < MAX_BYTES or frames == 1:
            return page
        frames //= 2


def _moments(record: Record, stride: int) -> Iterator[Game[Any]]:
    game = replace(record, steps=(), clock=0).replay()
    yield game
    for number, step in enumerate(record.steps, 1):
        told = len(game.events)
        game.advance(step.clock)
        if stride == 1 and len(game.events) > told:
            yield game
        game.play(step.seat, step.move)
        if number % stride == 0 or number == len(record.steps):
            yield game
    if record.clock > game.clock:
        game.advance(record.clock)
        yield game


def _film(record: Record, stride: int, kind: type[Sight[Any]]) -> dict[str, Any]:
    """The frames. Most marks stay put from one to the next, so each is stored once."""
    board, told = board_for(record.game_type.id), 0
    parts: dict[str, int] = {}
    icons: dict[str, str] = {}
    frames = []

    def stored(part: object) -> int:
        return parts.setdefault(json.dumps(part, separators=(",", ":")), len(parts))

    for game in _moments(record, stride):
        sights = [kind(game, narrow=narrow, watching=True) for narrow in (False, True)]
        scenes = []
        for scene in map(board.draw, sights):
            icons |= scene.icons
            pieces = [stored(entry) for entry in scene.pieces.items()]
            scenes.append([scene.width, scene.height, list(map(stored, scene.marks)), pieces])
        status = board.status(sights[0])
        frames.append(
            {
                "scenes": scenes,
                "clock": game.clock,
                "rest": board.rest(sights[0]),
                "status": " · ".join(filter(None, (status.stage, status.score))),
                "said": list(filter(None, map(game.narrate, game.events[told:]))),
            }
        )
        told = len(game.events)
    return {"parts": list(parts), "icons": icons, "frames": frames, "kit": browser_kit()}


def _page(end: Game[Any], film: dict[str, Any]) -> str:
    place = Place.of(end)
    packed = base64.b64encode(gzip.compress(json.dumps(film).encode(), 6, mtime=0)).decode()
    script = source_of(_HERE.parents[1] / "page/static/stage.js") + source_of(_HERE / "player.js")
    title, words = f"{place.spec.title}: {place.chapter_title}", place.spec.words
    return printable(
        title,
        styles(_HERE / "player.css"),
        h.div(".row.spread")[h.h1[title], h.strong("#status")],
        h.div(".row.player")[
            h.button(
                "#play.button.main",
                type="button",
                data_play=say("play"),
                data_pause=say("pause"),
                data_again=say("again"),
            )[say("play")],
            h.button("#back.button", type="button", aria_label=say("back"))["‹"],
            h.button("#on.button", type="button", aria_label=say("on"))["›"],
            h.input(
                "#scrub",
                type="range",
                min=0,
                max=len(film["frames"]) - 1,
                value="0",
                aria_label=say("moment"),
            ),
            h.button("#speed.button", type="button", data_says=say("speed", speed="{speed}"))[
                say("speed", speed=1)
            ],
        ],
        h.div(".showing")[
            h.div("#board", role="img", aria_label=say("board")),
            h.div(".stack")[
                result(end),
                bool(end.rules.in_force) and card(None, house_rule_lines(end.rules)),
                h.section("#log.card")[
                    h.h2[say("log")], h.ul("#said", aria_live="polite", tabindex="0")
                ],
            ],
        ],
        h.p(".small.soft")[
            say("origin"),
            " ",
            words.get("game.credit"),
            " ",
            words.get("game.own"),
        ],
        h.script("#film", type="application/gzip")[packed],
        h.script(type="module")[Markup(script)],
    )
