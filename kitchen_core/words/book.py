"""A folder of TOML templates, and how facts are written into them."""

import re
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence, Sized
from dataclasses import dataclass
from functools import cached_property, partial
from numbers import Real
from pathlib import Path
from string import Formatter
from typing import Any, cast

from kitchen_core.words import language, prepared, translation
from kitchen_core.words.grammar import LIST_STYLES, ListStyle, capital, listed, numeral, plural_form
from kitchen_core.words.later import Retold
from kitchen_core.words.templates import Choice, parts_of

_FIELD, _NUMBER = re.compile(r"\{(\w+)\}"), re.compile("[0-9]+")
#: These facts are people's names, which stay as they are even if a card has the same one.
_PEOPLE = ("who", "other")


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
    """The wording of one game or part: a TOML file, a folder of them, text or data.

    Every string is a `str.format` template. Besides Python's own, a field may have these formats:

    - `{price:coin}` counts a noun of the `[counts]` section: "1 coin", "3 coins".
    - `{names:and}`, `{names:or}` and `{names:commas}` write a list.
    - `{who:you?A|B}` is A for the reader's own seat, and `{n:one?A|B}` for that plural form.
    - `{bought:card}` calls `formats["card"]`, which turns an id into a name. `Card` adds a capital.

    A sentence that changes with a number is a table of `one`, `other` and any exact numbers. The
    fact `count` chooses among them, or the fact that the table names as `by`.

    It speaks the current language wherever `<book>.po` has a translation.
    """

    def __init__(
        self,
        source: Path | str | dict[str, Any],
        formats: Mapping[str, Callable[[Any], str]] | None = None,
        book: str = "",
    ) -> None:
        self._source = source
        self._formats = formats or {}
        #: What its translations' files are called. A registered game's go by the game's id.
        self.book = book
        self._trees: dict[str, dict[str, Any]] = {}
        self._found: dict[tuple[str, str], Any] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        # A measure's label goes to every worker, and must not take all the words along.
        return type(self), (self._source, self._formats, self.book)

    @cached_property
    def english(self) -> dict[str, Any]:
        if not isinstance(self._source, Path):
            return tomllib.loads(self._source) if isinstance(self._source, str) else self._source
        tree: dict[str, Any] = {}
        # On a memory stick, a Mac puts a binary "._name.toml" beside each file.
        files = [self._source] if self._source.is_file() else self._source.glob("[!.]*.toml")
        for file in sorted(files):
            for section, entries in prepared.read(file).items():
                tree.setdefault(section, {}).update(entries)
        return tree

    @property
    def _tree(self) -> dict[str, Any]:
        code = language.current()
        if code not in self._trees:
            self._trees[code] = translation.translated(self.english, self.book)
        return self._trees[code]

    @property
    def folder(self) -> Path | None:
        """None for words that were given as text."""
        return self._source if isinstance(self._source, Path) else None

    def extend(self, section: str, entries: Mapping[str, Any]) -> None:
        self.english.setdefault(section, {}).update(entries)
        self.forget()

    def forget(self) -> None:
        """Call it when its translations have changed."""
        self._trees.clear()
        self._found.clear()

    def get(self, path: str) -> Any:
        """The raw entry at a dotted path, or None."""
        if (entry := self._found.get(key := (language.current(), path))) is None:
            entry = self._tree
            for part in path.split("."):
                entry = entry.get(part) if isinstance(entry, dict) else None
            if entry is not None:
                self._found[key] = entry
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

    def is_translated(self, path: str) -> bool:
        """False where English stands in for the reader's language."""
        if language.current() == language.ENGLISH:
            return True
        own = self.get(path)
        with language.speaking(language.ENGLISH):
            return bool(own != self.get(path))

    def in_english(self, path: str, /, **facts: Any) -> str:
        """For what is kept or compared, and so must be the same for every reader."""
        with language.speaking(language.ENGLISH):
            return self.say(path, **facts)

    def later(self, path: str, /, **facts: Any) -> Any:
        """In place of the text, for a `worded` field."""
        return partial(self.say, path, **facts)

    def named(self, english: str) -> str:
        """One of the kit's cards, or an id as a label. Any other text stays as it is."""
        if (code := language.current()) == language.ENGLISH:
            return english
        return translation.catalogue(code, self.book).get((translation.NAME, english), english)

    @language.cached_by_language(1024)
    def from_english(self, text: str) -> str:
        """For a name that was worded in English, as all are in the lab's games."""
        code, gapped = language.current(), _NUMBER.sub("{}", text)
        books = (translation.catalogue(code, each) for each in (ENGINE.book, self.book))
        known = {english: own for book in books for (_, english), own in book.items()}
        if text in known or gapped == text or text.isdecimal():
            return known.get(text, text)
        # Such as "row 3, column 4".
        for english, own in known.items():
            if _FIELD.sub("{}", english) == gapped:
                numbers = map(int, _NUMBER.findall(text))
                return self.format(own, **dict(zip(_FIELD.findall(english), numbers, strict=True)))
        return text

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

    def vformat(self, format_string: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
        written = []
        for text, field, form, conversion, choice in parts_of(format_string):
            written.append(text)
            if field is None:
                continue
            value = self.convert_field(self.get_field(field, args, kwargs)[0], conversion)
            value = value.word() if isinstance(value, Retold) else value
            if choice:
                written.append(self.vformat(_chosen(choice, value), args, kwargs))
            elif isinstance(value, str) and not form:
                written.append(format(value) if field in _PEOPLE else self.named(format(value)))
            else:
                form = self.vformat(form, args, kwargs) if "{" in form else form
                written.append(self.format_field(value, form))
        return "".join(written)

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in LIST_STYLES:
            items = (self.named(self.format_field(item, "")) for item in value)
            return listed(items, cast(ListStyle, format_spec))
        if namer := self._formats.get(format_spec.lower()):
            return capital(namer(value)) if format_spec[0].isupper() else namer(value)
        if format_spec and isinstance(self.get(f"counts.{format_spec}"), dict):
            return self.count(value, format_spec)
        return (numeral if isinstance(value, Real) else format)(value, format_spec)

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
        entries = self.english.get("rules", {}).items()
        return {rule: str(entry["chapter"]) for rule, entry in entries if "title" in entry}


@dataclass(frozen=True)
class Section:
    """One section of some words, so that a module's keys can be short and still literal."""

    words: Words
    name: str

    def say(self, key: str, /, **facts: object) -> str:
        return self.words.say(f"{self.name}.{key}", **facts)

    def later(self, key: str, /, **facts: object) -> Any:
        return self.words.later(f"{self.name}.{key}", **facts)

    def lines(self, key: str, /, **facts: object) -> Sequence[str]:
        return self.words.lines(f"{self.name}.{key}", **facts)


#: What the engine itself says, whatever the game.
ENGINE = Words(Path(__file__).parent, book="engine")


def _form_for(number: float, forms: Mapping[str, str]) -> str:
    exact = forms.get(str(number))
    return forms.get(plural_form(number), forms["other"]) if exact is None else exact


def _chosen(choice: Choice, value: Any) -> str:
    if choice.test == "you":
        holds = value in (ENGINE.say("game.you"), ENGINE.say("game.you_as_object"))
    else:
        number = len(value) if isinstance(value, Sized) and not isinstance(value, str) else value
        holds = choice.test == (plural_form(number) if isinstance(number, int | float) else "other")
    return choice.then if holds else choice.otherwise
