"""Inventing a rule in Tinker, and meeting it on every other screen."""

import json
from dataclasses import replace
from urllib.parse import urlencode, urlsplit

import pytest

from kitchen_core import booth, registry
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.house_motion import show_house_rules
from kitchen_ui.page.things import backup
from kitchen_ui.parts.play.coach import advise
from tests.ui.visitor import Visitor

PIGGY = "When a player buys nothing, that player gains 15 coins."
ODD_NAME = "<i>x</i> {rules} & ✓"


def inventor(game="booth", example="", **options):
    page = Visitor(f"game={game}&tab=tinker&_games=4", **options)
    page.press("Invent a rule")
    page.press(example or "Start a new rule")
    return page


def fill(page, label, wanted):
    """As a person does: by a blank's label, and the text of one of its options."""
    blank = page.page.select_one(f'[aria-label="{label}"]')
    if blank.name == "select":
        wanted = next(each["value"] for each in blank.select("option") if each.text == wanted)
    page.do(*json.loads(blank["data-change"]), wanted)


def reads(page):
    return page.page.select_one(".reads").text


def wait(page):
    while page.wake_in == 0:
        page.do("wake")


def with_rule(rule, link="game=booth&seed=1", **options):
    return Visitor(f"{link}&{urlencode({'house1': rule})}", **options)


def test_a_rule_is_built_from_menus_kept_on_reload_and_undone():
    page = inventor()
    fill(page, "What it is about", "a player buys nothing")
    fill(page, "How much", "15")
    page.reload()
    assert reads(page) == PIGGY
    assert [thing.note for thing in page.things("rules")] == ["“House rule 1”"]
    page.press("Remove")
    assert "Start a new rule" in page.text
    page.press("Undo")
    assert reads(page) == PIGGY


def test_the_rest_of_the_sentence_follows_a_changed_blank():
    page = inventor(example="Robin Hood")
    fill(page, "What it is about", "a player buys nothing")
    assert reads(page) == "When a player buys nothing, the richest pays the poorest 2 coins."
    fill(page, "How the rule begins", "Nobody may")
    assert reads(page) == "Nobody may end a turn without buying."


@pytest.mark.parametrize("typed", ["", "-1", "2.5", "201", "1e3", "９"])
def test_a_number_that_cannot_be_is_refused_and_the_rule_stays(typed):
    page = inventor(example="Piggy bank")
    fill(page, "How much", typed)
    assert "That blank takes" in page.notices[-1] and reads(page) == PIGGY


def test_a_second_tab_follows_and_a_late_tap_does_no_harm():
    first = inventor(example="Robin Hood")
    second = Visitor(urlencode(first.address), first.storage)
    first.press("Remove this condition")
    second.do("blank", 0, "number", 0, "3")
    assert reads(second) == "When a player rolls, the richest pays the poorest 2 coins."


def test_an_example_moves_both_sides_of_the_comparison_to_where_it_matters():
    page = inventor("rush", "Loyalty card")
    assert (page.address["scenario"], "_base" in page.address) == ("3", False)
    assert "What if we play with “Loyalty card”?" in page.text
    page = inventor("rush")
    fill(page, "What happens", "gains coins")
    page.press("Show me")
    assert "It comes with Scenario 3" in page.page.select_one(".firing").text
    page.press("Close")
    page.press("Go to Scenario 3")
    assert "not in play" not in page.text


def test_show_me_plays_the_move_that_fires_it(monkeypatch):
    page = inventor(example="Piggy bank")
    page.press("Show me")
    wait(page)
    assert "gained 15 coins" in page.page.select_one(".firing .story").text
    moment = page.screen.builder.parts()[0].parts()[0]
    assert moment.at == moment.last - 1
    monkeypatch.setattr(moment._lead_in, "left", lambda: 0)
    page.do("wake")
    assert "gained 15 coins" in page.page.select_one(".caption").text
    page.press("Close")
    assert page.page.select_one(".firing") is None


@pytest.mark.parametrize(
    ("rule", "why"),
    [
        ("when serve if size = 9 then player wins", "Its conditions were never true"),
        ("when soon if round = 99 then everyone wins", "Its conditions were never true"),
        ("when draw every 20 then player wins", "never got to"),
    ],
)
def test_a_rule_that_never_fires_says_so(rule, why):
    page = with_rule(rule, "game=street&rounds=3&tab=tinker")
    page.press("Show me")
    wait(page)
    assert "never fired in 24 bot games" in page.text and why in page.text


def test_its_number_is_swept_and_forgotten_with_it():
    page = inventor(example="Piggy bank")
    page.press("Sweep")
    assert page.page.select_one("option[selected][value=house1_then]")
    page.do("ask", "knob", "house1_then")
    page.press("Run the sweep")
    wait(page)
    assert "house rule 1’s amount" in page.page.select_one(".finding").text
    page.press("Remove")
    assert "_knob" not in page.address


def test_the_link_plays_it_for_a_stranger_through_new_deal_and_the_debrief():
    url = inventor(example="Piggy bank").page.select_one("[data-copy]")["data-copy"]
    page = Visitor(urlsplit(url).query + "&seats=you,you")
    page.press("New deal")
    assert PIGGY in page.page.select_one(".changed-rules summary").text
    page.do("move", "Roll", {})
    page.do("coach")
    page.do("move", "Pass", {})
    page.reload()
    assert "Piggy bank: Ana gained 15 coins." in page.page.select_one(".log").text
    page.press("Debrief")
    assert page.notices == [] and "Piggy bank" in page.text


def test_a_refusal_names_it_and_leads_to_it_and_the_coach_keeps_to_it():
    page = with_rule("nobody may buy called Window shopping", "game=booth&seed=1&starting_coins=1")
    page.do("move", "Roll", {})
    game = page.screen.match.game
    wanted = next(move for move in game._candidates(0) if isinstance(move, booth.Buy))
    page.do("move", "Buy", {"product": wanted.product})
    assert "“Window shopping” forbids that." in page.text
    page.press("Window shopping")
    assert "Nobody may buy a Product." in page.page.select_one(".finder .answer").text


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_the_coach_never_suggests_what_is_forbidden(spec):
    for deed in spec.game.rules_type._vocabulary.deeds:
        game = spec.game(spec.game.rules_type(house_rules=f"nobody may {deed}"))
        for _ in range(12):
            if game.over or not (advice := advise(spec, game, seat := game.to_act()[0])):
                break
            assert game.why_not(seat, advice.move) is None and advice.reason
            game.play(seat, advice.move)


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_its_name_stays_text_on_every_tab_and_on_paper(spec):
    winner = "team" if spec.game.cooperative else "player"
    rule, link = f"when soon if round = 9 then {winner} wins called {ODD_NAME}", f"game={spec.id}"
    for tab in "new", "setup", "play", "tinker":
        page = with_rule(rule, f"{link}&tab={tab}")
        assert ODD_NAME in page.text and "<i>x" not in page.html
    page.press("Print the rule card")
    assert "&lt;i&gt;x" in page.printed[0] and "no part of the published game" in page.printed[0]


@pytest.mark.parametrize("game", ["rush", "booth"])
def test_a_real_tables_page_leaves_it_to_the_people_and_prints_it(game):
    rule = f"when start then {'team' if game == 'rush' else 'everyone'} gains 77 coins called Gift"
    page = with_rule(rule, f"game={game}&tab=table")
    assert "Apply them yourselves" in page.text
    page.do("print_rules")
    assert "gains 77 coins" in page.printed[0]


def test_a_payment_flies_from_the_payers_purse_to_the_payees():
    rules = booth.Rules(house_rules="robin_hood")
    game = booth.position(booth.stall(9), booth.stall(1), rules=rules, dice=[6])
    game.play(0, booth.Roll())
    scene = show_house_rules(board_for("booth").draw(Sight(game)), Sight(game))
    (flight,) = (piece for key, piece in scene.pieces.items() if key.startswith("flight"))
    assert (flight["start"], flight["at"]) == (scene.purses[0], scene.purses[1])
    assert {"Robin Hood", "2 coins"} <= {mark.get("text") for mark in scene.marks}


def test_things_and_backups_that_hold_one_say_that_they_are_newer():
    page = inventor(example="Piggy bank")
    (thing,) = page.things("rules")
    assert json.loads(page.storage[thing.key].partition("\n")[0])["version"] == 2
    assert backup.read(backup.to_json([thing])).things[0].body == thing.body
    assert json.loads(backup.to_json([thing]))["version"] == 2


def test_a_damaged_or_oversized_link_is_refused_with_the_cause():
    assert "Did you mean pass?" in with_rule("when pas then player wins").text
    many = "&".join(f"house{n}=tycoon" for n in range(1, 10))
    assert "at most 8 house rules" in Visitor(f"game=booth&{many}").text


def test_a_card_is_given_a_rule_in_the_editor():
    page = Visitor("game=booth&tab=cards")
    page.press("Milk")
    page.press("Give it a house rule")
    fill(page, "What it is about", "a player buys this card")
    fields = page.page.select("form [name]")
    form = {each["name"]: (each.select_one("[selected]") or each)["value"] for each in fields}
    page.do(*json.loads(page.page.select_one("form")["data-submit"]), form)
    page.reload()
    sentence = "When a player buys this card, that player gains 1 coin."
    assert sentence in page.html
    page.press("What’s new")
    assert f"Milk {sentence}" in page.text


def test_a_card_with_a_rule_says_so_on_the_board():
    cards = [replace(booth.products()[0], house_rule="piggy_bank"), *booth.products()[1:]]
    game = booth.Game(booth.Rules(cards=cards))
    scene = show_house_rules(board_for("booth").draw(Sight(game)), Sight(game))
    told = {spot.tap[-1] for spot in scene.spots if "gains 15 coins" in spot.label}
    assert told == {cards[0].name}


def test_the_first_change_to_a_friends_rule_can_be_undone():
    page = with_rule("piggy_bank", "game=booth&tab=tinker")
    page.press("Remove")
    page.press("Undo")
    assert reads(page) == PIGGY


def test_the_coach_says_which_ban_is_in_the_way_just_now():
    page = with_rule("nobody may pass called Spend")
    assert "Forbidden just now" not in page.text
    page.do("move", "Roll", {})
    assert "Forbidden just now by “Spend”" in page.page.select_one(".coach").text
