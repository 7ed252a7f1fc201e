"""What the page of a replay says of the result, and what it keeps back."""

import pytest
from bs4 import BeautifulSoup

from kitchen_core import Record, registry
from kitchen_core.table import Table
from kitchen_ui.parts.replay_page import document


@pytest.fixture(autouse=True)
def few_frames(monkeypatch):
    monkeypatch.setattr(document, "MOST_FRAMES", 3)
    monkeypatch.setattr(document, "browser_kit", dict)


def played(spec, moves=None):
    game = spec.game(seed=1)
    table = Table(game, [spec.bots["novice"]] * game.players)
    table.move_limit = moves or game.move_limit
    table.play_out()
    return game


def result_of(game):
    (card,) = BeautifulSoup(document.replay_page(Record.of(game)), "html.parser").select("#result")
    return card


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_a_finished_game_has_its_winner_its_ending_and_every_score(spec):
    game = played(spec)
    card = result_of(game)
    assert game.over
    assert game.ending.lower() in card.text.lower()
    scores = [float(cell.text.replace(",", "").replace("−", "-")) for cell in card.select("td")]
    if game.cooperative:
        assert ("wins" in card.h2.text, scores) == (bool(game.winners()), [game.scores()[0]])
    else:
        named = [seat for seat in range(game.players) if game.seat_names[seat] in card.h2.text]
        assert (named, scores) == (list(game.winners()), list(game.scores()))


@pytest.mark.parametrize("name", [spec.id for spec in registry.games() if spec.game.has_secrets])
def test_an_unfinished_game_is_drawn_from_an_onlookers_view_alone(name, monkeypatch):
    game = played(registry.find(name), moves=30)
    seats, view = set(), type(game).view
    monkeypatch.setattr(type(game), "view", lambda game, seat: seats.add(seat) or view(game, seat))
    assert "Not finished" in result_of(game).text
    assert seats == {None}
