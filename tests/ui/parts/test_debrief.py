from dataclasses import asdict

import pytest

from kitchen_core import registry
from kitchen_core.table import Table
from kitchen_core.teaching import Moment
from kitchen_ui.page import saved
from kitchen_ui.page.markup import href
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import SavedGame
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.debrief import choices, same_deal
from kitchen_ui.parts.debrief.review import worth_showing
from tests.ui.visitor import Visitor


def after_a_game(game_id="booth", moves=None, bot="random", more="", **knobs):
    """A visitor on the debrief of a game in which a bot stood in for them."""
    spec = registry.find(game_id)
    game = spec.game(spec.game.rules_type(**knobs), max(2, spec.game.player_counts[0]), 5)
    table = Table(game, [spec.bots[bot]] + [spec.bots["novice"]] * (game.players - 1))
    table.move_limit = table.move_limit if moves is None else moves
    table.play_out()
    visit = Visit()
    visit.things.save(saved.new_game(SavedGame.of(game, ["you"] + ["novice"] * (game.players - 1))))
    return Visitor(href(Place.of(game).address("debrief")) + more, dict(visit.storage)), game


@pytest.mark.parametrize("moves", [0, 40])
@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_game_has_a_debrief_before_it_is_over(spec, moves):
    visitor, game = after_a_game(spec.id, moves)
    assert ("Back to the game" in visitor.text) != game.over
    visitor.do("moment", 0)
    assert "The start" in visitor.text and visitor.page.select(".stage")


def test_the_moments_shown_are_varied_and_mistakes_come_first():
    def shown(*rows):
        moments = [Moment(0, text, text[0], cost, text.isupper()) for text, cost in rows]
        return [moment.text for moment in worth_showing(moments)]

    assert shown(("a1", 9), ("a2", 8), ("b1", 7), ("C1", 1)) == ["C1", "a1", "b1"]
    assert shown(("A1", 3), ("A2", 2), ("A3", 4), ("b1", 9)) == ["A3", "A1", "b1"]
    assert shown(("a1", 2), ("a1", 1)) == ["a1"]


def test_the_three_costliest_moments_lead_to_the_replay_and_to_their_drills():
    visitor, game = after_a_game("rush", scenario=3)
    moments = registry.find("rush").debrief(game, 0).moments
    shown = [item.p.get_text() for item in visitor.page.select(".moments li")]
    assert shown == [moment.text for moment in worth_showing(moments)]
    assert len(set(shown)) == 3
    assert len(visitor.page.select(".figures .picture")) >= 2
    worst = next(moment for moment in moments if moment.text == shown[0])
    visitor.press("See it")
    assert visitor.screen.shown.replay.game.history == game.history[: worst.step]
    visitor.press("Practise")
    assert visitor.screen.current.rule == worst.rule


def test_the_scrubbed_moment_survives_a_reload():
    visitor, game = after_a_game()
    visitor.do("moment", "7")
    visitor.press("One move on")
    visitor.reload()
    assert visitor.screen.shown.replay.game.history == game.history[:8]


def test_playing_on_survives_a_reload_and_keeps_the_finished_game():
    visitor, game = after_a_game(more="&moment=0")
    before = dict(visitor.storage)
    visitor.press("Play on from here")
    move = visitor.screen.match.game.legal_moves(0)[0]
    visitor.do("move", type(move).__name__, asdict(move))
    visitor.reload()
    assert [step.move for step in visitor.screen.match.game.history] == [move]
    assert before.items() <= visitor.storage.items()
    visitor.press("Back to the first game")
    assert visitor.screen.shown.game.history == game.history


def test_bots_replay_the_same_deal_and_come_with_intervals(monkeypatch):
    monkeypatch.setattr(same_deal, "MOST_GAMES", 3)
    visitor, game = after_a_game("rush")
    while visitor.wake_in is not None:
        visitor.do("wake")
    table = visitor.page.select_one(".same-deal").get_text(" ")
    assert "Expert bot" in table and "3 games" in table and "95% interval" in table
    visitor.press("See one")
    watched = visitor.screen.shown.game
    assert (watched.seed, watched.over) == (game.seed, True) and watched.history != game.history


def test_a_rivals_cards_stay_secret_until_the_game_is_over():
    spec = next(spec for spec in registry.games() if spec.game.has_secrets)
    assert "no seat '1'" in after_a_game(spec.id, 4, more="&_seat=1")[0].text


def test_with_no_game_it_offers_play_or_a_demo_that_is_not_saved_as_yours():
    visitor = Visitor("game=booth&tab=debrief")
    assert "Play now" in visitor.text
    visitor.press("bots’ game")
    assert visitor.screen.shown.game.over
    assert visitor.things() == []


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("&moment=-1", "moment must be"),
        ("&moment=99999", "moment must be"),
        ("&moment=²", "moment must be"),
        ("&_seat=x", "no seat"),
    ],
)
def test_a_bad_link_says_what_is_wrong(more, message):
    assert message in after_a_game(moves=6, more=more)[0].text


def test_one_game_repeated_by_a_bot_that_never_varies_gets_no_interval(monkeypatch):
    monkeypatch.setattr(same_deal, "MOST_GAMES", 3)
    monkeypatch.setattr(same_deal, "STAND_INS", ("novice",))
    visitor, _ = after_a_game("street")
    while visitor.wake_in is not None:
        visitor.do("wake")
    table = visitor.page.select_one(".same-deal").get_text(" ")
    assert "3 games, all alike" in table and "%" not in table


def reviewed(visitor):
    while not visitor.screen.shown.choices.review.done:
        visitor.do("wake")
    return visitor.screen.shown.choices.review


def test_a_costly_choice_can_be_seen_and_tried_again_and_is_there_on_return(monkeypatch):
    monkeypatch.setattr(choices, "EFFORT", 0.1)
    visitor, game = after_a_game("street", rounds=4, rush_rounds=1)
    worst = reviewed(visitor).mistakes[0]
    assert f"“{worst.better}”" in visitor.page.select_one(".decisions li").get_text()
    assert visitor.page.select(".chances .picture")
    visitor.press("See it")
    assert visitor.screen.shown.replay.game.history == game.history[: worst.step]
    visitor.press("Try again from here")
    assert visitor.screen.match.game.history == game.history[: worst.step]
    assert visitor.screen.match.game.to_act() == (0,)
    visitor.press("Back to the first game")
    assert f"“{worst.better}”" in visitor.text


def test_a_forged_moment_to_try_again_from_is_refused():
    visitor, _ = after_a_game(moves=6)
    visitor.do("try_again", 99, 0)
    assert "step" in visitor.notices[-1]


def test_seen_from_another_seat_it_says_who_you_are_and_keeps_each_seats_colour():
    visitor, game = after_a_game("street", more="&_seat=1", rounds=2)
    assert f"“you” means {game.seat_names[1]}" in visitor.text
    assert "“you” means" not in after_a_game("street", rounds=2)[0].text
    (curves,) = visitor.screen.shown.debrief.curves.values()
    assert list(curves) == ["Rival", "You"]
    visitor.do("moment", 0)
    visitor.press("Play on from here")
    assert list(visitor.screen.match.seats) == ["novice", "you"]
