"""In a made-up language of long, accented words, no screen shows English or cuts a word."""

import re
from functools import partial
from itertools import product

import pytest
from bs4 import BeautifulSoup

from kitchen_core import Record, habits, lab, registry
from kitchen_core.table import Table
from kitchen_core.words import language
from kitchen_ui.curriculum import catalogue, rehearsal
from kitchen_ui.parts.tinker.charts import chart_of
from tests.ui.hosts.classroom.forms import Class, now
from tests.ui.tinker.conftest import no_workers  # noqa: F401
from tests.ui.tinker.test_loophole import short_checks  # noqa: F401
from tests.ui.tinker.test_screen import finish
from tests.ui.visitor import Visitor
from tests.words import made_up, screens

PHONE = 390


@pytest.fixture(autouse=True)
def _made_up(monkeypatch):
    monkeypatch.setattr("kitchen_ui.parts.tinker.settings.GAME_COUNTS", (4,))
    with made_up.spoken():
        yield


def faults(*pages):
    return {text for page in pages for text in screens.english_in(page) | screens.cut_in(page)}


def seen(visitor):
    others = (BeautifulSoup(each, "html.parser") for each in visitor.printed)
    notices = BeautifulSoup("", "html.parser")
    notices.extend(visitor.notices)
    return faults(visitor.page, notices, *others)


@pytest.mark.parametrize("link", list(screens.links()))
def test_a_screen_on_a_phone(link):
    visitor, found = Visitor(f"{link}&lang={made_up.CODE}", width=PHONE), set()
    for _ in screens.wander(visitor, 5):
        found |= seen(visitor)
    for drawer in ("new_game", "pages", "Rules", "Share") * ("tab=play" in link):
        visitor.do("drawer", drawer)
        found |= seen(visitor)
    assert found == set()


@pytest.mark.parametrize(
    ("game", "verb"),
    [("booth", lab.simulate), *product(["rush", "booth"], [lab.tournament, lab.health])],
)
def test_the_labs_charts_name_bots_in_the_readers_language(game, verb):
    rules, bots = registry.find(game).game.rules_type(), ["novice", "random"]
    run = partial(verb, rules, players=2, games=4, workers=1)
    with language.speaking(made_up.CODE):
        chart = chart_of(run(bots) if verb is lab.tournament else run(bots=bots))
    words = " ".join(mark.get("text", "") for mark in chart.marks).lower()
    assert "ñóóṽííçéé" in words
    assert not {*bots, "expert"} & set(re.findall("[a-z]+", words))


@pytest.mark.parametrize(
    ("game", "habit"),
    [
        ("rush", "never:order:Club%20Sandwich"),
        ("booth", "always:buy:Milk"),
        ("street", "never:serve:Clay-pot%20stew"),
        ("chain", "always:hire:errand_boy"),
    ],
)
def test_a_habit_names_its_card_in_the_readers_language(game, habit):
    with language.speaking(made_up.CODE):
        played = registry.find(game).game
        assert not re.search("[A-Za-z]{2}", habits.advice(played, habits.read(played, habit)))


@pytest.mark.parametrize("number", [each.number for each in catalogue.ours()])
def test_a_lesson_from_its_question_to_its_last_step(number, monkeypatch):
    pages, see = set(), rehearsal._StandIn._see

    def watched(pair, frame):
        see(pair, frame)
        pages.update([pair.page] * (not pair._busy))

    monkeypatch.setattr(rehearsal._StandIn, "_see", watched)
    monkeypatch.setattr(language, "_usual", made_up.CODE)
    rehearsal.rehearse_lesson(number)
    assert faults(*(BeautifulSoup(page, "html.parser") for page in pages)) == set()


@pytest.mark.parametrize("task", ["lesson", "together", "design"])
def test_a_class_whose_teacher_and_first_student_speak_english(task, tmp_path):
    form = Class(tmp_path)
    form.classes.rename(form.room, "7Ñ")
    first, second = form.join("Á"), form.page(link=f"lang={made_up.CODE}")
    found = seen(second)
    second.do("join", {"code": form.code, "nickname": "Ó"})
    form.give(kind=task)
    for page in first, second, first:
        now(page)
        list(screens.wander(page, 2, but=("me", "not_me")))
    now(second)
    found |= seen(second)
    form.teacher.do("language", made_up.CODE)
    for view in "today", "marks", "classes":
        form.teacher.open(f"teacher=&view={view}")
        found |= seen(form.teacher)
    assert {text for text in found if form.code not in text} == set()
    assert "Rules" in now(first)


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_a_game_is_the_same_in_any_language(spec):
    def played(code):
        with language.speaking(code):
            house = list(spec.game.rules_type._vocabulary.ready_made)[:1]
            chapter = spec.chapters[-1]
            game = spec.game(spec.rules_of(chapter).but(house_rules=house), 2, 5)
            Table(game, [spec.bot("novice"), spec.bot("random")]).play_out()
            return Record.of(game).to_json(), game.rules.settings(), game.events, game.ending

    assert played(made_up.CODE) == played(language.ENGLISH)


@pytest.mark.parametrize(
    ("game", "kind"),
    [
        *(("street&counter_size=2", kind) for kind in ("compare", "sweep", "tune", "loophole")),
        ("booth&round_limit=4&house1=piggy_bank", "loophole"),
        *((game, "health") for game in registry.ids()),
    ],
)
def test_the_result_of_each_question_to_the_lab(game, kind):
    link = f"game={game}&tab=tinker&_games=4&lang={made_up.CODE}"
    visitor = Visitor(link + "&_knob=counter_size&_target=50" * ("counter_size" in game))
    visitor.do("ask", "kind", kind)
    visitor.do("run")
    found = seen(visitor)
    finish(visitor)
    assert found | seen(visitor) == set()
    assert visitor.page.select(".finding, .picture svg")
