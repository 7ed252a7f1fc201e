import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitchen_ui.course.pooling import meanings
from kitchen_ui.page.visit import Visit
from kitchen_ui.results.codes import code_for, read_codes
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
    visit.keep("pair", pair)
    return code_for(visit, lesson, full_report(lesson))


@pytest.mark.parametrize("lesson", range(1, 13))
def test_a_code_carries_a_pairs_results(lesson):
    assert read_codes(coded(lesson)).reports == {lesson: {"7B00": full_report(lesson)}}


def test_codes_are_found_in_any_mess_and_a_repeat_counts_once():
    first, second = coded(), coded(pair="7B01")
    mess = f"Ada: {first.lower().replace('-', ' ')}\n\n{second[:7]}\r\n {second[7:]}{first}, thanks"
    pasted = read_codes(mess.replace("0", "O"))
    assert (list(pasted.reports[1]), pasted.faults) == (["7B00", "7B01"], [])


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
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
