"""Pages to print: a map and a time sheet for each player, and one page of rules."""

import htpy as h

from kitchen_core.rally import Rules
from kitchen_core.rally.rules import labels
from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.floor import JAM, special_rules
from kitchen_core.rally.words import WORDS, event_name
from kitchen_ui.boards.rally import panels
from kitchen_ui.boards.rally.pictures import map_picture
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.changed_rules import house_rule_lines
from kitchen_ui.page.markup import picture, printable

say = WORDS.under("paper").say

_CELL = "border:1px solid #645b52;padding:3px 8px"
_RULE_CHAPTERS = ("drive", "time", "damage")


def pack(rules: Rules, players: int) -> str:
    pages = [*(_player_page(rules) for _ in range(players)), _rules_page(rules)]
    return printable(
        say("title", map=labels.map_name(rules)),
        (
            h.section(class_=["stack", at > 0 and "new-page"], style="gap:5px")[each]
            for at, each in enumerate(pages)
        ),
    )


def _player_page(rules: Rules) -> h.Node:
    specials = (WORDS.rule(rule, rules).text for rule in special_rules(rules.floor))
    return [
        h.div(".row.spread")[
            h.h2[say("heading", map=labels.map_name(rules))],
            h.span[say("driver")],
        ],
        h.p[" ".join(specials) or say("pens")],
        picture(map_picture(rules.floor, side=516)),
        _tracks(rules),
        _sheet(rules),
    ]


def _tracks(rules: Rules) -> h.Node:
    scene = Scene(740, 62, say("tracks"))
    panels.key(scene, Area(1, 1, 365, 60), rules.floor)
    panels.damage_track(scene, Area(374, 1, 365, 60), rules, 0, WORDS.say("board.damage"))
    return picture(scene)


def _sheet(rules: Rules) -> h.Node:
    rows = [
        say("course"),
        WORDS.say("time_sheet.rows.penalty"),
        WORDS.say("time_sheet.rows.terrain"),
        *([WORDS.say("time_sheet.rows.jam")] if JAM in rules.floor.things else []),
        say("bonus", rules=rules),
        *([WORDS.say("time_sheet.rows.event")] if rules.events else []),
        WORDS.say("time_sheet.rows.time"),
    ]
    races = range(1, rules.races + 1)
    return [
        h.table(style="width:100%;table-layout:fixed")[
            h.tr[
                h.th(style=f"{_CELL};width:30%")[say("time_sheet")],
                (h.th(style=_CELL)[say("race", number=number)] for number in races),
            ],
            (h.tr[h.td(style=_CELL)[name], (h.td(style=_CELL) for _ in races)] for name in rows),
        ],
        h.p[h.strong[say("sum")]],
    ]


def _rules_page(rules: Rules) -> h.Node:
    book = [rule for rule in WORDS.rulebook(rules) if rule.chapter in _RULE_CHAPTERS]
    locations = [say("location", letter=letter) for letter in rules.floor.locations]
    dice = {
        WORDS.say("board.penalty_die"): rules.penalty_faces,
        WORDS.say("board.damage_die"): rules.damage_faces,
    }
    return h.div(".stack", style="gap:4px;font-size:11.5px")[
        h.h1[say("rules")],
        (h.p[h.strong[f"{rule.title}. "], rule.text] for rule in book),
        house_rule_lines(rules),
        h.h2[say("no_screen")],
        h.p[say("cup", locations=locations)],
        (h.p[h.strong[f"{name}. "], _on_a_plain_die(faces)] for name, faces in dice.items()),
        rules.events
        and [
            h.h2[say("events")],
            h.ol[
                (
                    h.li[h.strong[f"{event_name(card.id)}. "], labels.event_text(card)]
                    for card in EVENTS.values()
                )
            ],
        ],
        h.p(".soft")[WORDS.say("game.own")],
    ]


def _on_a_plain_die(faces: tuple[int, ...]) -> str:
    pairs = [say("face", number=number, face=face) for number, face in enumerate(faces, 1)]
    return say("plain_die", sides=len(faces), faces=pairs)
