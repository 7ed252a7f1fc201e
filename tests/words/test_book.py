import pytest

from kitchen_core.words import Words

WORDS = Words(
    """
counts.loaf = { one = "{n} loaf", other = "{n} loaves" }
bought = "{who} bought {many:loaf} for {price:.2f}."
left = { 0 = "None is left.", one = "One is left.", other = "{count} are left." }
owed = { by = "coins", one = "A coin is owed.", other = "{coins} coins are owed." }
lists = "{names:and} | {names:or} | {names:commas}"
hired = "{card:Card} replaced the {card:card}."
""",
    formats={"card": {"vip": "night VIP"}.get},
)


@pytest.mark.parametrize(("many", "told"), [(0, "0 loaves"), (1, "1 loaf"), (21, "21 loaves")])
def test_a_number_takes_its_noun(many, told):
    assert WORDS.say("bought", who="Al", many=many, price=2) == f"Al bought {told} for 2.00."


def test_a_sentence_changes_with_its_number():
    told = [WORDS.say("left", count=count) for count in (0, 1, 2)]
    assert told == ["None is left.", "One is left.", "2 are left."]
    assert WORDS.say("owed", coins=1) == "A coin is owed."


def test_lists_are_british():
    assert WORDS.say("lists", names=["a", "b", "c"]) == "a, b and c | a, b or c | a, b, c"
    assert WORDS.say("lists", names=["a"]) == "a | a | a"


def test_an_id_becomes_a_name():
    assert WORDS.say("hired", card="vip") == "Night VIP replaced the night VIP."


def test_a_persons_text_stays_text():
    assert WORDS.say("lists", names=["{0}", "{1}", "{x}"]).startswith("{0}, {1} and {x} |")
    assert WORDS.say("bought", who="{price}", many=1, price=2).startswith("{price} bought")


@pytest.mark.parametrize("own", ['counts = "Counts"', 'counts.d = "Dice"'])
def test_an_outside_games_own_counts_take_over_no_format(own):
    assert Words(f'{own}\nsum = "{{x}} {{x:d}}"').say("sum", x=3) == "3 3"


def test_a_faulty_template_is_named():
    with pytest.raises(KeyError, match=r"events\.won .* \['pot'\]"):
        Words('events.won = "{pott}"').say("events.won", pot=3)
