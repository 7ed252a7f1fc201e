"""A changed rule set as a file: its game, every knob, its house rules and any cards of its own."""

from dataclasses import dataclass
from pathlib import Path

from kitchen_core import registry
from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.knobs import Rules
from kitchen_core.words import WORDS

say = WORDS.under("formats.rule_sets").say

KIND = "rule set"
#: Only a rule set with house rules needs version 2.
VERSION, PLAIN_VERSION = 2, 1


@dataclass(frozen=True)
class _Header:
    game: str


def rules_to_json(rules: Rules) -> str:
    if not isinstance(rules, Rules) or type(rules) is not registry.spec_of(rules).game.rules_type:
        raise BadInput(say("own_rule"))
    body = {"game": registry.spec_of(rules).id, **stored.rules_to_data(rules)}
    return stored.wrap(KIND, VERSION if rules.in_force else PLAIN_VERSION, body)


def rules_from_json(source: str | bytes) -> Rules:
    data = stored.unwrap(source, KIND, VERSION)
    header = stored.parsed(_Header, data, say("this"))
    return stored.rules_from_data(registry.find(header.game), data)


def save_rules(rules: Rules, path: str | Path) -> None:
    stored.write_bytes(path, rules_to_json(rules).encode())


def load_rules(path: str | Path) -> Rules:
    return rules_from_json(stored.read_bytes(path))
