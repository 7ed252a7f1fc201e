"""Any damage to a stored file or code gives a clear refusal, or something that can be used."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import BadInput, rally, registry
from kitchen_core.formats import stored
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from kitchen_core.rally.rules.files import map_from_json, map_to_json
from kitchen_core.rally.rules.scorecard import Scorecard
from kitchen_core.street.teaching import progress as journey
from kitchen_core.tutor import Progress, codes
from tests.core.test_record import ANY_JSON
from tests.damage import GONE, seeded, spliced, with_junk

SAMPLES = Path(__file__).parents[1] / "samples"


def use_rules(text):
    rules = rules_from_json(text)
    assert rules_from_json(rules_to_json(rules)) == rules
    # Knobs that are each in range may still leave too few cards to lay the table.
    with suppress(BadInput):
        game = registry.spec_of(rules).game(rules)
        assert game.legal_moves(game.to_act()[0])


def use_map(text):
    floor = map_from_json(text)
    assert 3 <= floor.width <= 16 and 3 <= floor.height <= 16
    assert map_from_json(map_to_json(floor)) == rally.Map.parse(floor.layout) == floor


def use_scorecard(text):
    card, rules = Scorecard.from_json(text), rally.Rules()
    assert 2 <= card.players <= 6
    assert set(card.leaders(rules)) <= set(card.running(rules))
    for seat in range(card.players):
        assert 0 <= card.damage(seat, rules) <= 12
        assert -2 * len(card.races) <= card.total(seat, rules) < 10**7


def use_journey(text):
    progress = journey.Progress.from_json(text)
    assert journey.Progress.from_json(progress.to_json()) == progress
    if (trip := progress.journey) and not trip.over:
        trip = trip.with_tool(trip.offer[0]) if trip.offer else trip
        assert trip.points >= 0 and trip.next_game().rules.tools


def use_stars(progress):
    assert codes.from_code(codes.to_code(progress)).games == {
        game: marks for game, marks in progress.games.items() if marks
    }
    for spec in registry.games():
        stars = progress.chapter(spec, spec.chapters[0])
        assert 0 <= stars.count <= stars.out_of


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


READERS = {
    "map": (sample("rally-map-1.json"), use_map),
    "scorecard": (sample("rally-scorecard-1.json"), use_scorecard),
    "journey": (sample("street-journey-1.json"), use_journey),
    "progress": (sample("progress-1.json"), lambda text: use_stars(Progress.from_json(text))),
    **{
        f"{spec.id} rules": (rules_to_json(spec.game.rules_type()), use_rules)
        for spec in registry.games()
    },
}
JUNK = st.sampled_from([GONE, -1, 0, 1, 7, 10**30, "\ud800", "t. t. t. t."]) | ANY_JSON


@pytest.mark.parametrize("reader", READERS)
def test_the_undamaged_file_can_be_used(reader):
    text, use = READERS[reader]
    use(text)


@pytest.mark.parametrize("reader", READERS)
@seeded(50)
@given(place=st.integers(0, 9999), junk=JUNK)
def test_a_value_that_is_changed_or_gone(reader, place, junk):
    text, use = READERS[reader]
    with suppress(BadInput):
        use(with_junk(text, place, junk))


@pytest.mark.parametrize("reader", ["map", "scorecard", "journey", "progress", "rally rules"])
@seeded(50)
@given(place=st.integers(0, 9999), lost=st.integers(0, 4), junk=st.binary(max_size=3))
def test_bytes_that_are_changed_or_gone(reader, place, lost, junk):
    text, use = READERS[reader]
    with suppress(BadInput):
        use(spliced(text.encode(), place, lost, junk))


@seeded(50)
@given(st.lists(st.text("tttfgmw!*=~^1AB. x", min_size=3, max_size=6), min_size=3, max_size=4))
def test_a_draft_map_with_any_squares(rows):
    text = json.dumps(json.loads(READERS["map"][0]) | {"rows": rows})
    with suppress(BadInput):
        floor = map_from_json(text, draft=True)
        assert floor.layout == "/".join(rows).replace(" ", "").replace(".", "")


@seeded(50)
@given(st.integers(0, 9999), st.integers(0, 4), st.binary(max_size=3))
def test_a_damaged_progress_code_with_a_checksum_that_fits(place, lost, junk):
    content = spliced(codes._checked(sample("progress-code-1.txt")), place, lost, junk)
    with suppress(BadInput):
        use_stars(codes.from_code(codes._spelled(content + codes._checksum(content))))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"players": 2', '"players": 1000000000', "not for '1000000000' players"),
        ('"players": 2', '"players": 3', "wrong number of players"),
        ('"penalty": 4', '"penalty": -4', "not from 0 to"),
        ("[2, 2, 2]", "[2, -9, 2]", "not from 0 to"),
        ('"races": [', '"races": [' + "[null, null], " * 5, "more races"),
    ],
)
def test_a_scorecard_beyond_its_limits_is_refused(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        Scorecard.from_json(READERS["scorecard"][0].replace(old, new))


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "it is empty."),
        (lambda text: text[: len(text) // 2], "it is cut short. Save or download it again."),
        (lambda text: "name,kind", "it holds some other kind of text."),
        (lambda text: "{\n  ?" + text[1:], "it stops making sense at line 2, character 3."),
        (lambda text: text.encode() + b"\xe9 ", "it is not text saved as UTF-8."),
        (lambda text: "[" * 100_000, "it nests more than 12 deep."),
        (lambda text: '{"a": ' + "9" * 5000 + "}", "it holds a number that is too long."),
    ],
)
def test_a_file_that_is_not_json_gets_a_plain_sentence(reader, damage, cause):
    text, use = READERS[reader]
    with pytest.raises(BadInput) as refusal:
        use(damage(text))
    assert str(refusal.value).endswith(f"or it is damaged: {cause}")


@pytest.mark.parametrize(
    ("shape", "data", "fault"),
    [
        (dict[str, list[int]], {"dice": [1, "two"]}, "item 2 of dice must be a whole number."),
        (dict[str, bool], {"won": 1}, "won must be true or false."),
        (dict[str, int], [], "it is not as the kit wrote it."),
        (Scorecard, {"players": None}, "players must be a whole number."),
        (registry.find("street").deck.card_type, {"name": "Toast"}, "recipe is missing."),
    ],
)
def test_a_wrong_value_is_named_in_plain_words(shape, data, fault):
    with pytest.raises(BadInput) as refusal:
        stored.parsed(shape, data, "This file")
    assert str(refusal.value) == f"This file is damaged: {fault}"
