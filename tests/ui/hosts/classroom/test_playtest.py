"""Playtest day."""

import pytest

from kitchen_core import booth, registry
from kitchen_core.formats import card_files
from kitchen_core.table import Table
from tests.ui.hosts.classroom.forms import now


def designers(form, *names, game="street"):
    pages = [form.join(name) for name in names]
    form.give(kind="design", game=game)
    for page in pages:
        now(page)
    return pages


def hand_in(page, title, rounds=4):
    page.do("turn", "rounds", str(rounds))
    page.do("hand_in", {"title": title, "aim": "A quick one"})


def deal(form, *pages):
    now(form.teacher)
    form.teacher.press("Deal the designs")
    return [now(page) and page.page.h1.get_text() for page in pages]


def play(form, page, student, fun, comment):
    page.press("Ready to play")
    table = form.room.tables.table_of(student)
    Table(table.match.game, [table.match.spec.bot("novice")] * 2).play_out()
    table.match.reseat(table.match.seats)
    now(page)
    page.press("Answer three questions")
    page.do("rate_design", "clear", 5)
    page.do("rate_design", "fun", fun)
    page.do("send_answers", {"comment": comment})


def test_authors_read_what_testers_found_revise_and_see_both_versions(form):
    ada, bo = designers(form, "Ada", "Bo")
    hand_in(ada, "Sprint")
    hand_in(bo, "Marathon", 12)
    assert deal(form, ada, bo) == ["Marathon", "Sprint"]
    assert "Rounds: 4" in bo.text
    play(form, bo, 2, fun=2, comment="Too <b>short</b>")
    form = form.restarted()
    form.teacher.press("Back to designing")
    ada, bo = form.reopened(ada), form.reopened(bo)
    while ada.wake_in is not None:
        ada.do("wake")
    assert "Rounds played 4 (just one) 4 " in ada.text
    assert "Fun, from 1 to 5 2 (just one)" in ada.text
    assert "Too <b>short</b>" in ada.text
    assert "Bo" not in ada.page.select_one(".comments").get_text()
    hand_in(ada, "Sprint", 6)
    deal(form, ada, bo)
    play(form, bo, 2, fun=5, comment="Better")
    form.teacher.press("Back to designing")
    now(ada)
    first, second = (card.get_text(" ") for card in ada.page.select(".versions .card"))
    assert ("Too" in first, "Better" in second, "Rounds: 6" in second) == (True, True, True)
    assert any(row[0] == "Bo" and "Better" in row for row in form.exported())


@pytest.mark.parametrize(("students", "authors"), [(5, 5), (7, 2), (3, 2), (6, 1)])
def test_every_design_gets_a_table_and_nobody_their_own(form, students, authors):
    pages = designers(form, *(f"S{n}" for n in range(students)))
    for number, page in enumerate(pages[:authors]):
        hand_in(page, f"D{number}")
    titles = deal(form, *pages)
    assert {f"D{n}" for n in range(authors)} <= set(titles)
    assert all(title != f"D{n}" for n, title in enumerate(titles))
    assert titles.count("Your design") == (authors == 1)


def test_a_table_waits_until_all_who_are_there_have_read_what_is_new(form):
    ada, bo, cy = designers(form, "Ada", "Bo", "Cy", game="rush")
    ada.do("add_rule", "loyalty_card")
    ada.do("hand_in", {"title": "Loyal"})
    deal(form, bo, cy)
    assert "Loyalty card" in bo.text
    bo.press("Ready to play")
    (table,) = form.room.tables.all
    assert "Waiting for Cy" in bo.text
    assert table.match.paused
    cy.press("Ready to play")
    assert not table.match.paused
    assert str(table.match.game.seed) not in now(bo) + bo.html + str(bo.address)
    bo.press("Stop, and answer")
    assert (table.match.people, table.match.paused) == ([1], False)
    bo.press("Back to the game")
    assert table.match.people == [0, 1]


def test_a_game_that_everybody_has_left_for_the_questions_holds_up_no_task(form):
    ada, bo = designers(form, "Ada", "Bo")
    hand_in(ada, "Sprint")
    deal(form, bo)
    bo.press("Ready to play")
    game = form.room.tables.table_of(2).match.game
    (seat,) = game.to_act()
    game.play(seat, game.legal_moves(seat)[0])
    form.teacher.press("Back to designing")
    form.teacher.press("Let them play on")
    bo.press("Stop, and answer")
    form.teacher.press("Back to designing")
    assert form.room.task.kind == "design"


def test_testers_are_shown_the_cards_that_are_new(form):
    ada, bo = designers(form, "Ada", "Bo", game="booth")
    ada.press("Edit the cards")
    ada.upload("load", "mine.csv", card_file_with_a_waffle())
    ada.press("Back to the task")
    ada.do("hand_in", {"title": "Breakfast"})
    deal(form, bo)
    assert "This card is new" in bo.text
    assert "Waffles" in str(bo.page.select_one(".new-cards"))


def card_file_with_a_waffle():
    deck = card_files.deck_of(registry.find("booth"))
    waffles = booth.Product("Waffles", "blue", roll_from=3, roll_to=3, cost=2, amount=4)
    return card_files.card_file(deck, [*deck.cards(), waffles], "csv")


def test_a_design_needs_a_name_and_a_change_and_its_draft_survives_a_restart(form):
    (ada,) = designers(form, "Ada")
    ada.do("hand_in", {"title": "Plain"})
    assert "still the printed game" in ada.notices[-1]
    ada.do("turn", "rounds", "5")
    ada.do("hand_in", {"title": " "})
    assert "a name" in ada.notices[-1]
    form = form.restarted()
    form.teacher.press("Start everyone")
    assert "Rounds: 5" in form.reopened(ada).text


def test_a_hidden_comment_or_design_reaches_no_student(form):
    ada, bo, cy = designers(form, "Ada", "Bo", "Cy")
    for page, title in (ada, "Fine"), (bo, "Rude"), (cy, "Good"):
        hand_in(page, title)
    assert deal(form, ada, cy) == ["Rude", "Fine"]
    play(form, cy, 3, fun=1, comment="An insult")
    form.teacher.press("Hide Rude")
    assert "Rude" not in now(ada) + form.teacher.text
    assert "Good" in ada.text
    form.teacher.press("Read Fine")
    form.teacher.press("Hide the comment by Cy")
    form.teacher.press("Back to designing")
    assert "An insult" not in now(ada) + form.teacher.text
    assert "has hidden this design" in now(bo)


def test_questions_that_were_not_answered_in_time_are_still_asked(form):
    ada, bo = designers(form, "Ada", "Bo")
    hand_in(ada, "Sprint")
    deal(form, bo)
    bo.press("Ready to play")
    form.teacher.press("Ask the questions now")
    assert "Three questions" in now(bo)
    bo.do("write", "comment", "Half a thought")
    bo.do("send_answers", {"comment": "Half a thought"})
    assert "Pick a number" in bo.notices[-1]
    form.teacher.press("Back to designing")
    assert "Half a thought" in now(bo)
    assert "Half a thought" not in now(ada)


def test_a_removed_author_takes_their_design_but_not_their_partners(form):
    ada, cy, di = designers(form, "Ada", "Cy", "Di")
    ada.do("join", {"nickname": "Bo"})
    hand_in(ada, "Ours")
    hand_in(cy, "Mine")
    deal(form, ada, cy, di)
    form.room.remove(1)
    form.room.remove(2)
    assert "Mine" not in now(di) + now(form.teacher)
    assert [design.authors for design in form.restarted().room.shelf.designs.values()] == [[4]]


def test_a_pair_that_parts_keeps_its_comment_and_each_takes_the_design_their_own_way(form):
    ada, cy = designers(form, "Ada", "Cy")
    ada.do("join", {"nickname": "Bo"})
    hand_in(ada, "Ours")
    hand_in(cy, "Cy’s")
    deal(form, ada, cy)
    play(form, ada, 1, fun=1, comment="By two")
    play(form, cy, 2, fun=4, comment="On the first")
    form.teacher.press("Back to designing")
    form.room.pair(3, 2)
    now(ada)
    hand_in(ada, "Ada’s", 6)
    form = form.restarted()
    assert "Ours by Bo" in form.teacher.text
    assert "Ada’s by Ada · Street Food · version 2 · 1 answer" in form.teacher.text
    form.teacher.press("Read Cy’s")
    assert "By two (Ada and Bo)" in form.teacher.text
    form.room.remove(1)
    assert "By two (Bo)" in now(form.teacher)
