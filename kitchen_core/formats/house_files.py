"""House rules as the command line names them: by id, by their notation, or by a file."""

import re
from os.path import isfile
from pathlib import Path

from kitchen_core import registry
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import rule_sets, stored
from kitchen_core.house import HouseRule
from kitchen_core.house.rule import MOST_RULES
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.spec import GameSpec
from kitchen_core.words import WORDS

say = WORDS.under("house.faults").say


def vocabulary_of(spec: GameSpec) -> Vocabulary:
    if (vocabulary := spec.game.rules_type._vocabulary) is None:
        raise BadInput(say("none_here"))
    return vocabulary


def house_rules_in(spec: GameSpec, given: str) -> list[HouseRule]:
    """A file is a rule set, of which only the house rules count, or text with a rule a line."""
    vocabulary = vocabulary_of(spec)
    is_a_rule = given.lower().startswith(("when ", "nobody "))
    is_a_name = bool(re.fullmatch(r"[\w -]+", given))
    # Path.is_file raises for a rule that is too long to be a file's name.
    if given.lower() in vocabulary.examples or ((is_a_rule or is_a_name) and not isfile(given)):  # noqa: PTH113
        return [vocabulary.checked(given if is_a_rule else re.sub("[ -]", "_", given.strip()))]
    content, name = stored.read_bytes(given), quoted(Path(given).name)
    if len(content) > stored.MAX_BYTES:
        raise BadInput(say("file.too_big", name=name, megabytes=stored.MAX_BYTES // 10**6))
    text = content.decode("utf-8-sig", errors="replace")
    if given.lower().endswith(".json") or text.lstrip().startswith("{"):
        rules = rule_sets.rules_from_json(content)
        if (other := registry.spec_of(rules)).id != spec.id:
            raise BadInput(say("file.other_game", name=name, found=other.title, wanted=spec.title))
        found = list(rules.house_rules)
    elif "\ufffd" in text or "\0" in text:
        raise BadInput(say("file.not_text", name=name))
    else:
        found = _lines(vocabulary, text, name)
    if not found:
        raise BadInput(say("file.empty", name=name))
    return found


def _lines(vocabulary: Vocabulary, text: str, name: str) -> list[HouseRule]:
    found: list[HouseRule] = []
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip()[:1] in ("", "#"):
            continue
        if len(found) == MOST_RULES:
            raise BadInput(say("too_many", most=MOST_RULES))
        try:
            found.append(vocabulary.checked(line))
        except BadInput as problem:
            where = say("file.line", name=name, number=number)
            raise BadInput(say("in", where=where, problem=problem)) from None
    return found
