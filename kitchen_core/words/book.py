"""A folder of TOML templates, and how facts are written into them."""

import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from string import Formatter
from typing import Any, cast

from kitchen_core.words.grammar import LIST_STYLES, ListStyle, capital, listed, plural_form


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
    #: Where the screen does otherwise than the rulebook says. `text` is always the printed rule.
    on_screen: tuple[str, ...] = ()
    #: Fine points that the rulebook does print.
    details: tuple[str, ...] = ()

    @property
    def points(self) -> tuple[str, ...]:
        """All its fine points."""
        return *self.details, *self.readings, *self.on_screen

    def points_by_part(
        self, first: str = "", only: Collection[str] | None = None
    ) -> dict[str, list[str]]:
        """Under `details`, `readings` and `on_screen`. The point `first` and its part lead."""
        parts = {"details": self.details, "readings": self.readings, "on_screen": self.on_screen}
        shown = {
            part: sorted(kept, key=lambda line: line != first)
            for part, lines in parts.items()
            if (kept := [line for line in lines if only is None or line in only])
        }
        return dict(sorted(shown.items(), key=lambda pair: first not in pair[1]))


class Words(Formatter):
    """The wording of one game or part: a folder of TOML files, or TOML as text or as data.

    Every string is a `str.format` template. Besides Python's own, a field may have these formats:

    - `{price:coin}` counts a noun of the `[counts]` section: "1 coin", "3 coins".
    - `{names:and}`, `{names:or}` and `{names:commas}` write a list.
    - `{bought:card}` calls `formats["card"]`, which turns an id into a name. `Card` adds a capital.

    A sentence that changes with a number is a table of `one`, `other` and any exact numbers. The
    fact `count` chooses among them, or the fact that the table names as `by`.
    """

    def __init__(
        self,
        source: Path | str | dict[str, Any],
        formats: Mapping[str, Callable[[Any], str]] | None = None,
    ) -> None:
        self._source = source
        self._formats = formats or {}
        self._found: dict[str, Any] = {}

    @cached_property
    def _tree(self) -> dict[str, Any]:
        if not isinstance(self._source, Path):
            return tomllib.loads(self._source) if isinstance(self._source, str) else self._source
        tree: dict[str, Any] = {}
        # On a memory stick, a Mac puts a binary "._name.toml" beside each file.
        for file in sorted(self._source.glob("[!.]*.toml")):
            for section, entries in tomllib.loads(file.read_text(encoding="utf-8")).items():
                tree.setdefault(section, {}).update(entries)
        return tree

    @property
    def folder(self) -> Path | None:
        """None for words that were given as text."""
        return self._source if isinstance(self._source, Path) else None

    def extend(self, section: str, entries: Mapping[str, Any]) -> None:
        self._tree.setdefault(section, {}).update(entries)
        self._found.clear()

    def get(self, path: str) -> Any:
        """The raw entry at a dotted path, or None."""
        if (entry := self._found.get(path)) is None:
            entry = self._tree
            for part in path.split("."):
                entry = entry.get(part) if isinstance(entry, dict) else None
            if entry is not None:
                self._found[path] = entry
        return entry

    def say(self, path: str, /, **facts: Any) -> str:
        template = self.get(path)
        if isinstance(template, dict) and "other" in template:
            template = _form_for(facts[template.get("by", "count")], template)
        if not isinstance(template, str):
            raise KeyError(f"No wording at {path}")
        if "{" not in template and "}" not in template:
            return template
        try:
            return self.vformat(template, (), facts)
        except (KeyError, ValueError) as fault:
            fault.add_note(f"The wording at {path} is {template!r}. Its facts: {sorted(facts)}.")
            raise

    def lines(self, path: str, /, **facts: object) -> tuple[str, ...]:
        """A list of sentences; none when the entry is missing."""
        return tuple(self.vformat(line, (), facts) for line in self.get(path) or ())

    def refusal(self, rule: str, reason: str, /, **facts: object) -> str:
        """The rule's own sentence for this reason, or else the one that all rules share."""
        own = f"rules.{rule}.says.{reason}"
        return self.say(own if self.get(own) else f"says.{reason}", **facts)

    def has_refusal(self, rule: str, reason: str) -> bool:
        return bool(self.get(f"rules.{rule}.says.{reason}") or self.get(f"says.{reason}"))

    def count(self, number: float, noun: str) -> str:
        """A number with its noun, such as "3 coins"."""
        return self.vformat(_form_for(number, self._tree["counts"][noun]), (), {"n": number})

    def under(self, section: str) -> "Section":
        return Section(self, section)

    def format_field(self, value: Any, format_spec: str) -> str:
        if not format_spec:
            return format(value)
        if format_spec in LIST_STYLES:
            return listed(value, cast(ListStyle, format_spec))
        if namer := self._formats.get(format_spec.lower()):
            return capital(namer(value)) if format_spec[0].isupper() else namer(value)
        if isinstance(self.get(f"counts.{format_spec}"), dict):
            return self.count(value, format_spec)
        return format(value, format_spec)

    def rule(self, rule_id: str, rules: object) -> Rule:
        entry = self._tree["rules"][rule_id]
        return Rule(
            id=rule_id,
            title=self.format(entry["title"], rules=rules),
            text=self.format(entry["text"], rules=rules),
            chapter=str(entry["chapter"]),
            readings=self.lines(f"rules.{rule_id}.readings", rules=rules),
            also=entry.get("also", ""),
            related=tuple(entry.get("related", ())),
            own=entry.get("own", False),
            on_screen=self.lines(f"rules.{rule_id}.on_screen", rules=rules),
            details=self.lines(f"rules.{rule_id}.details", rules=rules),
        )

    def rulebook(self, rules: object) -> list[Rule]:
        return [self.rule(rule_id, rules) for rule_id in self.rule_chapters]

    @cached_property
    def rule_chapters(self) -> Mapping[str, str]:
        """By rule, the chapter that brings it. An entry with nothing but refusals is no rule."""
        entries = self._tree.get("rules", {}).items()
        return {rule: str(entry["chapter"]) for rule, entry in entries if "title" in entry}


@dataclass(frozen=True)
class Section:
    """One section of some words, so that a module's keys can be short and still literal."""

    words: Words
    name: str

    def say(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"{self.name}.{key}", **facts)

    def lines(self, key: str, /, **facts: object) -> Sequence[str]:
        return self.words.lines(f"{self.name}.{key}", **facts)


def _form_for(number: float, forms: Mapping[str, str]) -> str:
    exact = forms.get(str(number))
    return forms.get(plural_form(number), forms["other"]) if exact is None else exact
