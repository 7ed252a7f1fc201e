"""Lesson 2: scaffolding, with the order in which Kitchen Rush's scenarios bring their rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from kitchen_core import rush
from kitchen_core.rush.rules.knobs import LAST_SCENARIO
from kitchen_ui.curriculum.answers import Mark
from kitchen_ui.curriculum.findings import Dots, Findings, clear_top, exact
from kitchen_ui.curriculum.lessons.order_trial import TEST_SIZE, LearningTrial
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import before_and_after, side_by_side
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("order").say

RULES = rush.Rules()
LATER = range(2, LAST_SCENARIO + 1)
#: What must have been learnt first.
NEEDS = {
    "shopping": "earnings",
    "salary": "earnings",
    "strike": "salary",
    "late_payment": "strike",
    "reputation": "challenging",
    "awards": "reputation",
    "service": "earnings",
    "vips": "challenging",
}
KNOBS = {
    "vips": "vips_from",
    "awards": "awards_from",
    "strike": "strikes_from",
    "service": "service_from",
    "salary": "salary_from",
}
MOST_IN_ONE = 2

activity = LearningTrial


def facts(game: Setting) -> dict[str, object]:
    later = {str(number): str(number) for number in LATER}
    first = RULES.first_scenario
    return {"most_in_one": MOST_IN_ONE, "test": TEST_SIZE, "first": first, "later": later}


def _name(rule: str) -> str:
    return say(f"names.{rule}")


def _load(rules: rush.Rules) -> Dots:
    counts = Counter(rules.first_scenario.values())
    rows = {say("chart.scenario", n=n): exact(counts[n]) for n in LATER}
    return Dots(say("chart.load"), rows, say("chart.counted"))


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    plan = lesson.experiment
    teams = {
        say("chart.scenario", n=n): plan.simulate(bench, plan.setting.but({"scenario": n}))
        for n in LATER
    }
    yield list(teams.values())
    counts = Counter(RULES.first_scenario.values())
    heaviest = clear_top({str(n): exact(counts[n]) for n in LATER})
    most = max(counts[n] for n in LATER)
    names = [n for n in LATER if counts[n] == most]
    return Findings(
        [say("found.heaviest", names=names, most=most, first=counts[1])],
        [_load(RULES), side_by_side(say("chart.wins"), teams, "win")],
        verdicts={"heaviest": heaviest},
    )


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    rule, to = lesson.dial("rule").read(texts), lesson.dial("scenario").read(texts)
    printed, knob = RULES.first_scenario, RULES.knobs()[KNOBS[rule]]
    if to < max(printed[NEEDS[rule]], knob.low or 0):
        needed = NEEDS[rule]
        too_soon = say("found.too_soon", rule=_name(rule), needed=_name(needed), n=printed[needed])
        return Findings([too_soon], [])
    # The first scenario that plays differently.
    usual = rush.Rules(scenario=min(to, printed[rule]))
    moved = usual.but(**{knob.name: to})
    plan, games = lesson.experiment, lesson.form.change.games
    before, after = (
        plan.simulate(bench, replace(plan.setting, rules=each), games=games)
        for each in (usual, moved)
    )
    yield before, after
    found = before_and_after(before, after, {"win": say("chart.win", n=usual.scenario)})
    first = moved.first_scenario
    found.sentences.extend(
        say("found.too_late", rule=_name(later), needed=_name(rule), n=first[later])
        for later, needed in NEEDS.items()
        if needed == rule and first[later] < to
    )
    found.charts.insert(0, _load(moved))
    return found


def judge(lesson: Lesson, texts: Texts, _: Findings | None) -> dict[str, Mark]:
    given = {card.key: texts.get(f"answer.{card.key}", "") for card in lesson.blanks}
    plan = {card: int(text) for card, text in given.items() if text in map(str, LATER)}
    return {card: _mark(lesson, card, plan) if card in plan else Mark("blank") for card in given}


def _mark(lesson: Lesson, card: str, plan: Mapping[str, int]) -> Mark:
    needed = NEEDS.get(card, "")
    if needed in plan and plan[card] <= plan[needed]:
        if card == "strike":
            return Mark("slip", lesson.say("slips.strike_first"))
        return Mark("wrong", say("faults.link", needed=_name(needed), n=plan[needed]))
    if list(plan.values()).count(plan[card]) > MOST_IN_ONE:
        return Mark("wrong", say("faults.crowded", n=plan[card], most_in_one=MOST_IN_ONE))
    return Mark("right")
