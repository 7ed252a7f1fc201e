"""No refusal on a screen is in the words of a program."""

import re
from itertools import combinations
from urllib.parse import urlencode

import pytest

from kitchen_core import BadInput, registry
from kitchen_core.choosing import values_of
from tests.ui.visitor import Visitor

CODE = re.compile(r"[_=\[\]{}]|\b(True|False|None)\b|\. See [a-z]")

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def clashes(spec):
    """One link for each different refusal of one or two settings that are each in range."""
    ends = [("players", str(count)) for count in spec.game.player_counts[1:]]
    for name, knob in spec.game.rules_type.knobs().items():
        values = values_of(knob) if knob.picks else (knob.low, knob.high)
        ends += [(name, knob.format(v)) for v in values if v is not None and knob.kind != "text"]
    found = {}
    for (first, a), (second, b) in combinations(ends, 2):
        settings = {first: f"{a},{b}"} if first == second else {first: a, second: b}
        knobs = {name: text for name, text in settings.items() if name != "players"}
        try:
            rules = spec.game.rules_type.parse(knobs)
            if first == "players" and second != first:
                spec.game(rules, int(a))
        except BadInput as refusal:
            found.setdefault(re.sub(r"\d+|'.*'", "", str(refusal)), settings)
    return found.values()


@each_game
def test_a_bad_link_is_refused_in_peoples_words(spec):
    knobs = spec.game.rules_type.knobs()
    links = [
        *clashes(spec),
        *({name: "x" * 1300} for name in knobs),
        *({name: "?"} for name in (*knobs, "players", "seed", "chapter", "tab", "seats")),
        *({name[:-1]: "1"} for name in knobs if "_" in name),
        *({"chapter": each.id[:-1]} for each in spec.chapters if "_" in each.id),
        {"wings": "2"},
        {"_a_note": "x" * 5000},
    ]
    visitor = Visitor()
    for link in links:
        visitor.open(urlencode({"game": spec.id, **link}))
        (said,) = re.findall(r'<p role="alert">(.*?)</p>', visitor.html)
        assert not CODE.search(said), said


@each_game
def test_tinker_refuses_in_peoples_words(spec):
    visitor = Visitor(f"game={spec.id}&tab=tinker")
    knobs = spec.game.rules_type.knobs()
    for name in *knobs, "wings":
        visitor.do("turn", name, "?")
    assert len(visitor.notices) == len(knobs) + 1
    visitor.do("table", str(spec.game.player_counts[-1]))
    visitor.do("ask", "kind", "sweep")
    visitor.do("ask", "knob", next(n for n, k in knobs.items() if "_" in n and k.kind == "whole"))
    visitor.do("ask", "low", "-99")
    visitor.do("run")
    assert "must be a whole number" in visitor.notices[-1]
    assert [said for said in visitor.notices if CODE.search(said)] == []


def test_a_sweep_that_cannot_be_played_says_why_in_peoples_words():
    visitor = Visitor("game=rush&tab=tinker&_kind=sweep&_knob=coin_goal&_low=5&_high=9")
    visitor.do("run")
    assert "A goal of coins needs" in visitor.notices[-1]
    assert "_" not in visitor.notices[-1]
