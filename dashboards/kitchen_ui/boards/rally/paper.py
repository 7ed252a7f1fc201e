"""Pages to print: a map and a time sheet for each player, and one page of rules."""

import htpy as h

from kitchen_core.rally import Rules
from kitchen_core.rally.rules import labels
from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.floor import JAM
from kitchen_core.rally.teaching.checklist import special_rules
from kitchen_ui.boards.rally import panels
from kitchen_ui.boards.rally.pictures import map_picture
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import picture, printable

_CELL = "border:1px solid #645b52;padding:3px 8px"
_RULE_CHAPTERS = ("drive", "time", "damage")


def pack(rules: Rules, players: int) -> str:
    pages = [*(_player_page(rules) for _ in range(players)), _rules_page(rules)]
    return printable(
        f"Kitchen Rally: {labels.map_name(rules)}",
        (
            h.section(class_=["stack", at > 0 and "new-page"], style="gap:5px")[each]
            for at, each in enumerate(pages)
        ),
    )


def _player_page(rules: Rules) -> h.Node:
    specials = (labels.WORDS.rule(rule, rules).text for rule in special_rules(rules.floor))
    return [
        h.div(".row.spread")[
            h.h2[f"Kitchen Rally: {labels.map_name(rules)} (not a map from the box)"],
            h.span["Driver: ______________________"],
        ],
        h.p[" ".join(specials) or "Use a new colour for each race, or a pencil and a rubber."],
        picture(map_picture(rules.floor, side=516)),
        _tracks(rules),
        _sheet(rules),
    ]


def _tracks(rules: Rules) -> h.Node:
    scene = Scene(740, 62, "The key to the map, and the damage track")
    panels.key(scene, Area(1, 1, 365, 60), rules.floor)
    panels.damage_track(scene, Area(374, 1, 365, 60), rules, 0, "Damage")
    return picture(scene)


def _sheet(rules: Rules) -> h.Node:
    rows = [
        "Start, Checkpoint, Finish",
        "Penalty die",
        "Terrain changes",
        *(["Jam"] if JAM in rules.floor.things else []),
        f"Speed Bonus (−{rules.speed_bonus})",
        *(["Event"] if rules.events else []),
        "Race time",
    ]
    races = range(1, rules.races + 1)
    return [
        h.table(style="width:100%;table-layout:fixed")[
            h.tr[
                h.th(style=f"{_CELL};width:30%")["Time sheet"],
                (h.th(style=_CELL)[f"Race {number}"] for number in races),
            ],
            (h.tr[h.td(style=_CELL)[name], (h.td(style=_CELL) for _ in races)] for name in rows),
        ],
        h.p[h.strong["All races ________  +  red boxes ________  =  championship time ________"]],
    ]


def _rules_page(rules: Rules) -> h.Node:
    book = [rule for rule in labels.WORDS.rulebook(rules) if rule.chapter in _RULE_CHAPTERS]
    locations = ", ".join(f"{at} {labels.location(at)}" for at in rules.floor.locations)
    dice = (("Penalty", rules.penalty_faces), ("Damage", rules.damage_faces))
    return h.div(".stack", style="gap:4px;font-size:11.5px")[
        h.h1["Kitchen Rally on paper"],
        (h.p[h.strong[f"{rule.title}. "], rule.text] for rule in book),
        h.h2["Without a screen"],
        h.p[f"Write the locations on slips, and draw them from a cup: {locations}."],
        (h.p[h.strong[f"{name} die. "], _on_a_plain_die(faces)] for name, faces in dice),
        rules.events
        and [
            h.h2["Events"],
            h.ol[
                (
                    h.li[h.strong[f"{labels.event_name(card)}. "], labels.event_text(card)]
                    for card in EVENTS.values()
                )
            ],
        ],
        h.p(".soft")[labels.say("game.own")],
    ]


def _on_a_plain_die(faces: tuple[int, ...]) -> str:
    pairs = ", ".join(f"{number} counts as {face}" for number, face in enumerate(faces, 1))
    return f"Roll a die with {len(faces)} sides: {pairs}."
