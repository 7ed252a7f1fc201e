from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_ui.curriculum.pooling import meanings
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results import codes
from kitchen_ui.shell.results.codes import code_for, read_codes
from tests.damage import seeded
from tests.ui.curriculum.pairs import Pair
from tests.ui.visitor import Visitor


def full_report(lesson):
    return {
        key: list(meaning.options)[-1]
        if meaning.kind == "choice"
        else float(meaning.low or meaning.high)
        for key, meaning in meanings(lesson).items()
        if key.startswith(("guess.", "hand."))
    }


def coded(lesson=1, pair="7B00"):
    visit = Visit()
    visit.storage.keep("pair", pair)
    return code_for(visit, lesson, full_report(lesson))


@pytest.mark.parametrize("lesson", range(1, 13))
def test_a_code_carries_a_pairs_results(lesson):
    assert read_codes(coded(lesson)).reports == {lesson: {"7B00": full_report(lesson)}}


def test_codes_are_found_in_any_mess_and_a_repeat_counts_once():
    first, second = coded(), coded(pair="7B01")
    mess = f"Ada: {first.lower().replace('-', ' ')}\n\n{second[:7]}\r\n {second[7:]}{first}, thanks"
    pasted = read_codes(mess.replace("0", "O"))
    assert (list(pasted.reports[1]), pasted.faults) == (["7B00", "7B01"], [])


@seeded(200)
@given(st.integers(1, 12), st.integers(0, 99), st.text("0123456789ABCXYZ", max_size=1))
def test_a_mistyped_code_is_named_and_never_counted(lesson, place, typed):
    code = coded(lesson).replace("-", "")
    at = 3 + place % (len(code) - 3)
    pasted = read_codes(code[:at] + typed + code[at + 1 :])
    assert bool(pasted.faults) == (typed != code[at])
    assert bool(pasted.reports) == (typed == code[at])


def test_pasted_codes_make_a_chart_that_survives_a_reload():
    teacher = Visitor("tab=pool")
    teacher.do("paste", {"codes": f"{coded()} {coded(pair='7B01')} {coded()[:-2]}"})
    teacher.reload()
    assert "Codes read: 2" in teacher.text
    assert "Code 3" in teacher.text
    assert teacher.page.select("[data-island=stage]")


def test_the_stored_sample_of_each_lessons_code_still_reads():
    pasted = read_codes(
        (Path(__file__).parents[2] / "samples/result-codes-1.txt").read_text(encoding="utf-8")
    )
    assert pasted.reports == {lesson: {"7B00": full_report(lesson)} for lesson in range(1, 13)}


def test_a_name_that_starts_like_a_code_is_no_fault():
    pasted = read_codes(f"Kulwant and Kuiper: {coded()}\nBo: {coded()[:-2]}")
    assert list(pasted.reports[1]) == ["7B00"]
    assert [fault[:6] for fault in pasted.faults] == ["Code 2"]


@seeded(60)
@given(st.text(max_size=30), st.text("KU1IL03Z- \n", max_size=30))
def test_any_text_before_a_code_leaves_it_readable(words, near_misses):
    assert read_codes(words + near_misses + coded()).reports[1]["7B00"] == full_report(1)


@seeded(30)
@given(st.integers(1, 12), st.lists(st.integers(0, 3) | st.integers(0, 16**300), min_size=20))
def test_a_code_with_any_numbers_and_a_checksum_that_fits(lesson, numbers):
    values = "".join(map(codes._written, numbers[: len(full_report(lesson))]))
    body = f"1{codes.DIGITS[lesson]}7B00{values}"
    teacher = Visitor("tab=pool")
    teacher.do("paste", {"codes": f"KU{body}{codes._checksum(body, lesson)}"})
    assert ("Codes read: 1" in teacher.text) != ("is mistyped" in teacher.text)


def pooled(lesson, key, answers):
    teacher = Visitor("tab=pool")
    teacher.do("paste", {"codes": " ".join(code_for(Visit(), lesson, {key: a}) for a in answers)})
    return teacher


def test_one_huge_answer_does_not_swamp_the_class():
    chart = pooled(4, "guess.enough", [10, 50, 1_000_000]).page.select_one("[data-island=stage]")
    assert "the middle answer is 50" in chart["aria-label"]


def test_pairs_own_scenarios_are_not_set_beside_bots_that_played_another():
    teacher = pooled(12, "guess.goal", [20, 30])
    assert teacher.wake_in is None
    assert "Bots" not in teacher.page.select_one("[data-island=stage]")["aria-label"]


@pytest.mark.parametrize("start", ["KV", "K", "XU", "UK", ""])
@pytest.mark.parametrize("between", ["-", " ", ""])
def test_a_code_with_a_mistyped_start_is_named(start, between):
    pasted = read_codes(f"Ada: {start}{coded()[2:].replace('-', between)}")
    assert (pasted.reports, len(pasted.faults)) == ({}, 1)


def test_the_chat_around_the_codes_is_no_fault():
    chat = (
        "Haku 10:32 AM\nKu 1:05\n[2027-01-08, 09:15:02] Mary-Jayne-Smith: lesson 12, 555-01234-99"
    )
    assert read_codes(f"{chat}\n{coded()} Ikumi 11:04").faults == []


def test_pairs_are_counted_and_not_browsers():
    def code(pair):
        pair.press("Share")
        shown = pair.page.select_one("input[readonly]")["value"]
        pair.do("drawer")
        return shown

    laptop = Pair(1)
    laptop.predict(actions="8", tension="3")
    laptop.do("step", "discuss")
    laptop.do("hand_in", {})
    first, at_home = code(laptop), Pair(1)
    at_home.upload("open_work", *laptop.downloads.popitem())
    laptop.do("clear", True)
    laptop.predict(actions="8", tension="3")
    assert len(read_codes(f"{first} {code(at_home)}").reports[1]) == 1
    assert len(read_codes(f"{first} {code(laptop)}").reports[1]) == 2


@pytest.mark.parametrize(
    ("key", "answers", "ends"),
    [("hand.meals", [2, 4], "0 to 16"), ("guess.tension", [2, 5], "1 to 5")],
)
def test_an_interval_stops_at_what_is_possible(key, answers, ends):
    chart = pooled(1, key, answers).page.select_one("[data-island=stage]")
    assert ends in chart["aria-label"].replace(".0", "")
