"""A game's wording, kept in TOML apart from its logic so that it can be translated.

All files in a game's `words/` folder are merged. Every string is a `str.format` template in which
`{rules.salary}` is a knob, so no sentence restates a number. `docs/architecture.md` lists the
sections.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Rule:
    """One rule, in the kit's own words, with the numbers of one rule set filled in."""

    id: str
    title: str
    text: str
    #: The chapter (scenario, street or module) that brings it.
    chapter: str
    #: Our rulings on points where the rulebook is silent.
    readings: tuple[str, ...] = ()
    #: Everyday words that people use for it, for the rule finder.
    also: str = ""
    related: tuple[str, ...] = ()
    #: True when the kit invented it, or the pieces that it speaks of.
    own: bool = False


class Words:
    """The wording of one game: a folder of TOML files, or TOML text."""

    def __init__(self, source: Path | str) -> None:
        self._source = source

    @cached_property
    def _tree(self) -> dict[str, Any]:
        if isinstance(self._source, str):
            return tomllib.loads(self._source)
        tree: dict[str, Any] = {}
        # On a memory stick, a Mac puts a binary "._name.toml" beside each file.
        for file in sorted(self._source.glob("[!.]*.toml")):
            for section, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
                tree.setdefault(section, {}).update(entries)
        return tree

    def get(self, path: str) -> Any:
        """The raw entry at a dotted path, or None."""
        entry: Any = self._tree
        for part in path.split("."):
            entry = entry.get(part) if isinstance(entry, Mapping) else None
        return entry

    def say(self, path: str, /, **facts: object) -> str:
        template = self.get(path)
        if not isinstance(template, str):
            raise KeyError(f"No wording at {path}")
        return template.format(**facts)

    def lines(self, path: str, /, **facts: object) -> tuple[str, ...]:
        """A list of sentences; none when the entry is missing."""
        return tuple(line.format(**facts) for line in self.get(path) or ())

    def rule(self, rule_id: str, rules: object) -> Rule:
        entry = self._tree["rules"][rule_id]
        return Rule(
            id=rule_id,
            title=entry["title"].format(rules=rules),
            text=entry["text"].format(rules=rules),
            chapter=str(entry["chapter"]),
            readings=self.lines(f"rules.{rule_id}.readings", rules=rules),
            also=entry.get("also", ""),
            related=tuple(entry.get("related", ())),
            own=entry.get("own", False),
        )

    def rulebook(self, rules: object) -> list[Rule]:
        return [self.rule(rule_id, rules) for rule_id in self._tree.get("rules", ())]


def capital(text: str) -> str:
    """With a capital first letter. `str.capitalize` would also turn "VIP" into "vip"."""
    return text[:1].upper() + text[1:]
