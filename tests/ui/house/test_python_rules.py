"""A rule written as a function or a subclass, on a live board."""

from dataclasses import dataclass
from urllib.parse import urlencode

import pytest

import kitchen_ui as ui
from kitchen_core import BadInput, booth, knob, lab, registry
from kitchen_core.authoring import refuse
from kitchen_ui.parts.play.earning import may_earn
from tests.ui.visitor import Visitor


def pocket_money(game, event):
    if event.kind == "rolled":
        game.booths[event.seat].coins += 50
        game._tell("pocket_money", "ours", event.seat)


@dataclass(frozen=True, kw_only=True)
class PocketRules(booth.Rules):
    pocket: int = knob(20, "Coins for a roll", 0, 99)


class Pockets(booth.Game):
    rules_type = PocketRules

    def _apply(self, seat, move):
        super()._apply(seat, move)
        self.booths[seat].coins += self.rules.pocket * isinstance(move, booth.Roll)

    def _objection(self, seat, move):
        if isinstance(move, booth.Buy):
            return refuse("ours", "no_buying")
        return super()._objection(seat, move)


OWN = [lab.variant("booth", pocket_money), lab.variant("booth", Pockets).but(pocket=50)]
each_kind = pytest.mark.parametrize("own", OWN, ids=["function", "subclass"])


def playing(own):
    return Visitor(build=ui.play(own, seats=["you", "you"], seed=1)._session._build)


@each_kind
def test_it_survives_new_deal_the_debrief_and_a_take_back(own):
    page = playing(own)
    page.press("New deal")
    page.do("move", "Roll", {})
    page.press("Debrief")
    page.press("Play")
    assert page.screen.match.game.booths[0].coins >= 53 and "(Python)" in page.text
    page.screen.take_back(0)
    page.do("move", "Roll", {})
    assert page.screen.match.game.booths[0].coins >= 53 and page.notices == []


@each_kind
def test_share_and_tinker_say_that_they_cannot_carry_it(own):
    page = playing(own)
    page.do("move", "Roll", {})
    page.press("Share")
    assert "A link or a file cannot carry it" in page.text
    assert not page.page.select("[data-copy]") and "save_replay" not in page.html
    page.press("Tinker")
    assert "measure it in your notebook" in page.text


def test_once_the_notebook_has_stopped_its_game_is_refused_and_never_played_plain(monkeypatch):
    page = playing(OWN[0])
    page.do("move", "Roll", {})
    monkeypatch.setattr(registry, "_variants", {})
    assert "'pocket_money', which is written in Python" in Visitor(urlencode(page.address)).text
    assert "Pocket money" not in Visitor("game=booth&seed=1", page.storage).text


def test_it_earns_no_star():
    match = playing(OWN[0]).screen.match
    assert not may_earn(match.spec.chapters[0], match)


def test_its_events_and_refusals_need_no_wording():
    page = playing(OWN[0])
    page.do("move", "Roll", {})
    assert "Ana: Pocket money." in page.text
    page = playing(OWN[1])
    page.do("move", "Roll", {})
    page.do("move", "Buy", {"product": "Milk"})
    assert "Your own rule forbids that. Ours: no buying." in page.text


@each_kind
def test_a_board_deals_it(own):
    board = ui.Board(own, seats=["you"] * 3, seed=1)
    board.play(booth.Roll())
    assert (board.game.players, board.game.booths[0].coins >= 53) == (3, True)
    with pytest.raises(BadInput, match="dealt already"):
        ui.Board(board.game, seed=2)
