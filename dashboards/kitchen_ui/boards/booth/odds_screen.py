"""The odds page: the chance of each roll, and what each card would earn at this table."""

from fractions import Fraction
from pathlib import Path

import htpy as h

from kitchen_core import BadInput
from kitchen_core.booth import Product
from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.cards import FACES
from kitchen_core.booth.rules.labels import effect_of, numbers_of
from kitchen_core.booth.rules.state import View
from kitchen_core.booth.words import WORDS, colour_name
from kitchen_core.words import numeral
from kitchen_ui.boards.booth.art import SHADES
from kitchen_ui.drawing.palette import ACCENT, INK, LINK, SOFT_INK
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button, card, link, picture, select, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

STYLES = Path(__file__).with_name("booth.css")
_DICE = {"now": None, "one": 1, "two": 2}

say = WORDS.under("odds").say


class OddsScreen(Screen):
    """It shows the game in progress on this deal, or else a new one."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        thing = saved.game_here(visit)
        self._game = saved.read(thing).game() if thing else visit.place.new_game()
        self._seat = 0
        self._dice = "now"

    def render(self) -> h.Node:
        game, view = self._game, self._game.view(None)
        rows = odds.card_odds(view, self._seat, _DICE[self._dice])
        rows.sort(key=lambda row: (row.payback is None, row.payback or 0))
        names = dict(enumerate(game.seat_names[: game.players]))
        return h.div(".page.booth-odds")[
            styles(STYLES),
            h.div(".row.spread")[
                h.div[
                    h.h1[say("title")],
                    h.p(".lead")[say("lead", players=game.players, round=game.round)],
                ],
                link(say("back"), self.visit.place.address("play"), "button main"),
            ],
            h.div(".grid")[
                (card(say(f"dice_{dice}"), picture(chance_chart(dice))) for dice in (1, 2))
            ],
            card(
                say("cards"),
                h.div(".row")[
                    select(say("for"), names, self._seat, "seat"),
                    (
                        button(say(key), "dice", key, look="on" if key == self._dice else "plain")
                        for key in _DICE
                    ),
                ],
                self._rows(view, rows),
                h.p(".small.soft")[say("assumes")],
            ),
        ]

    def on_seat(self, seat: str) -> None:
        if seat not in map(str, range(self._game.players)):
            raise BadInput(say("no_seat"))
        self._seat = int(seat)

    def on_dice(self, key: str) -> None:
        if key in _DICE:
            self._dice = key

    def _rows(self, view: View, rows: list[odds.CardOdds]) -> h.Node:
        best = max(row.income for row in rows) or 1
        headings = WORDS.lines("odds.headings")
        return h.table[
            h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
            h.tbody[
                (
                    h.tr[
                        h.th(scope="row")[
                            product_label(row.card),
                            row.card.name not in view.market and h.span(".tag")[say("absent")],
                        ],
                        h.td[effect_of(row.card)],
                        h.td[row.card.cost],
                        h.td[
                            _exactly(row.income),
                            h.div(".meter")[
                                h.span(style=f"width:{max(0.0, float(row.income / best)):.0%}")
                            ],
                        ],
                        h.td[
                            h.span(".soft")[row.idle]
                            if row.payback is None
                            else say("rounds", rounds=float(row.payback))
                        ],
                    ]
                    for row in rows
                )
            ],
        ]


def product_label(product: Product) -> h.Node:
    """A card's number on its colour, and its name."""
    chip = h.span(".booth-number", style=f"background:{SHADES[product.colour][0]}")
    return [
        chip[numbers_of(product), h.small[" ", colour_name(product.colour)]],
        " ",
        WORDS.named(product.name),
        " ",
    ]


def _exactly(value: Fraction) -> str:
    if value.denominator == 1:
        return str(value)
    return (
        f"{numeral(float(value), '.2f')} ({value})"
        if value.denominator <= 999
        else numeral(float(value), ".2f")
    )


def chance_chart(dice: int) -> Scene:
    chances, throws = odds.chances(dice), FACES**dice
    label = "; ".join(
        say("chance", total=total, ways=chance * throws, throws=throws)
        for total, chance in chances.items()
    )
    scene = Scene(400, 150, label)
    pitch, tallest = 396 / len(chances), max(chances.values())
    for index, (total, chance) in enumerate(sorted(chances.items())):
        x, height = 2 + (index + 0.5) * pitch, float(88 * chance / tallest)
        scene.box(
            x - pitch * 0.4, 108 - height, pitch * 0.8, height, 3, fill=(LINK, ACCENT)[dice - 1]
        )
        scene.text(x, 98 - height, f"{chance * throws}/{throws}", 13, INK, align="center")
        scene.text(x, 121, total, 16, bold=True, align="center")
        scene.text(x, 140, numeral(float(chance), ".0%"), 13, SOFT_INK, align="center")
    return scene
