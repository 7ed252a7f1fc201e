"""A game of one's own with a knob called `house_rules` keeps it as a knob."""

from dataclasses import dataclass

import pytest

import kitchen_ui as ui
from kitchen_core import BadInput, booth, knob, lab
from kitchen_core.authoring import declare
from kitchen_core.formats.rule_sets import rules_to_json
from kitchen_core.formats.stored import rules_to_data
from kitchen_ui.page.place import Place
from kitchen_ui.parts.tinker import thumbnail
from tests.ui.visitor import Visitor


@dataclass(frozen=True, kw_only=True)
class FamilyRules(booth.Rules):
    house_rules: bool = knob(False, "Everybody starts with 9 coins")


class Family(booth.Game):
    rules_type = FamilyRules

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        if self.rules.house_rules:
            for each in self.booths:
                each.coins = 9


OURS = lab.variant("booth", Family).but(house_rules=True)


def test_it_is_turned_typed_and_stored_like_any_knob():
    rules = OURS.rules
    assert rules.changes() == {"house_rules": True} and rules.in_force == ()
    assert FamilyRules.parse(rules.settings()) == rules
    data = rules_to_data(rules)
    assert data.keys() == {"rules"} and data["rules"]["house_rules"] is True


def test_it_is_compared_and_played():
    result = lab.compare(OURS.but(house_rules=False), OURS, games=4)
    assert "house rules" in str(result).replace("_", " ")
    page = Visitor(build=ui.play(OURS, seats=["you", "you"], seed=1)._session._build)
    page.press("New deal")
    assert [each.coins for each in page.screen.match.game.booths] == [9, 9]


def test_its_rule_set_has_a_picture_in_my_things():
    place = Place.of(Family(OURS.rules))
    assert thumbnail.picture(place, rules_to_json(booth.Rules())) is not None


def test_declaring_a_vocabulary_says_that_the_knob_is_in_the_way():
    with pytest.raises(BadInput, match="Family has a knob called house_rules"):
        declare(Family)
