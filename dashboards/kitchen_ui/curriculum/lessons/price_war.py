"""Lesson 11's game: a pair sets secret prices, and the engine serves dinner."""

import re
import secrets
from statistics import fmean

import htpy as h

from kitchen_core import chain
from kitchen_core.chance import Stream
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.lessons import market
from kitchen_ui.curriculum.steps.base import StepScreen
from kitchen_ui.curriculum.words import words_of
from kitchen_ui.drawing.palette import CARD, COIN, EDGE, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, card, picture

WORDS = words_of("modules")
say = WORDS.say

ROUNDS = 5
_NAMES = "AB"


def street(dinner: chain.Dinner, narrow: bool = False, served: bool = True) -> Scene:
    """The houses along their road, each with its distances, or with its totals and its choice."""
    pitch = 56 if narrow else 100
    choices = [say("war.buys", house=v.house, chain=_NAMES[v.winner or 0]) for v in dinner.visits]
    described = say("war.served", choices=choices) if served else say("war.street")
    scene = Scene(pitch * market.HOUSES, 190, described)
    for place, visit in enumerate(dinner.visits):
        x, winner = pitch * (place + 0.5), visit.winner or 0
        scene.box(pitch * place, 0, pitch, 190, fill=CARD, stroke=EDGE)
        scene.box(x - 17, 62, 34, 30, 2, fill=SEATS[winner] if served else COIN, stroke=INK)
        scene.shape([(x - 23, 63), (x, 43), (x + 23, 63)], fill="#8a5a3c", stroke=INK)
        scene.text(
            x,
            78,
            _NAMES[winner] if served else "?",
            16,
            WHITE if served else INK,
            bold=True,
            align="center",
        )
        for bid in visit.bids:
            shown = bid.total if served else bid.route and bid.route.distance
            text, won = f"{_NAMES[bid.seat]}: {shown}", served and bid.seat == winner
            scene.text(
                x, 13 + 17 * bid.seat, text, 13, INK if won else SOFT_INK, bold=won, align="center"
            )
    scene.box(0, 98, scene.width, 24, fill="#6f675e")
    scene.line([(0, 110), (scene.width, 110)], stroke=WHITE, dashed=True, width=2)
    for side, tile in enumerate(market.TILES):
        x = pitch * (tile + 0.5)
        scene.box(x - 24, 128, 48, 50, 8, fill=SEATS[side], stroke=INK)
        scene.box(x - 26, 128, 52, 12, 4, fill=WHITE, stroke=INK, hatch="|")
        scene.text(x, 160, _NAMES[side], 22, WHITE, bold=True, align="center")
    return scene


class PriceWar(StepScreen):
    """Its saved text, `prices`, lists the prices as they were set: A, B, A, B and so on."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._secret = secrets.randbelow(10**9)

    def render(self) -> h.Node:
        prices = self._prices()
        rounds = list(zip(prices[::2], prices[1::2], strict=False))
        latest = market.dinner(*(rounds[-1] if rounds else [market.PRICES[0]] * 2))
        town = picture(street(latest, self.visit.narrow, served=bool(rounds)))
        caption = say("play.totals" if rounds else "play.distances")
        return [
            self.prose("play.text"),
            h.div(".pair")[
                card(
                    say("war.round", n=len(rounds)) if rounds else say("war.town"),
                    town,
                    h.p(".small.soft")[caption],
                ),
                h.div(".stack")[self._turn(len(prices)), bool(rounds) and self._so_far(rounds)],
            ],
        ]

    def on_price(self, number: int, price: int) -> None:
        prices = self._prices()
        # `number` stops a double click from setting the other player's price too.
        if number == len(prices) < 2 * ROUNDS and price in market.PRICES:
            prices.append(int(price))
            self.desk.write({"prices": " ".join(map(str, prices))})
            if len(prices) == 2 * ROUNDS:
                self.desk.record({"last_price": fmean(prices[-2:]), "price": fmean(prices)})

    def on_new_war(self) -> None:
        self.desk.write({"prices": ""})

    def _prices(self) -> list[int]:
        saved = map(int, re.findall("[0-9]{1,2}", self.desk.text("prices")))
        return [price for price in saved if price in market.PRICES][: 2 * ROUNDS]

    def _turn(self, number: int) -> h.Node:
        if number == 2 * ROUNDS:
            again = h.div(".row")[button(say("war.again"), "new_war")]
            return card(say("war.over"), blocks.hand_results(self.lesson, self.desk.work), again)
        # A's pointer stays where it clicked, so B must not know what was there.
        offered = Stream(self._secret, str(number)).shuffled(market.PRICES)
        chooser, other = _NAMES[number % 2], _NAMES[1 - number % 2]
        return h.section(".card", data_key=f"turn {number}", aria_live="polite")[
            h.h2[say("war.turn", n=number // 2 + 1, rounds=ROUNDS, chain=chooser)],
            h.p[
                say("war.look_away", chain=other), " ", h.span(".small.soft")[say("play.shuffled")]
            ],
            h.div(".row")[
                [button(say("war.dollars", n=price), "price", number, price) for price in offered]
            ],
        ]

    def _so_far(self, rounds: list[tuple[int, int]]) -> h.Node:
        incomes = [market.dinner(*prices).income for prices in rounds]
        rows = [
            [str(number), *(say("war.dollars", n=amount) for amount in (*prices, *earned))]
            for number, (prices, earned) in enumerate(zip(rounds, incomes, strict=True), 1)
        ]
        totals = [
            say("war.total"),
            "",
            "",
            *(say("war.dollars", n=sum(each)) for each in zip(*incomes, strict=True)),
        ]
        head = [*WORDS.lines("war.columns")]
        return h.div(".card.chart")[blocks.grid([head, *rows, totals])]
