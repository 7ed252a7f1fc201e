"""Rule sets: frozen values whose every knob has a default, a range and a line of help."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, cached_property, partial
from typing import Any, ClassVar, Literal, Self, TypeVar

from kitchen_core.copying import Fixed
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.house import rule_set, wording
from kitchen_core.house.rule import HouseRule, InForce, part
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.words import (
    WORDS,
    Rule,
    Words,
    cached_by_language,
    capital,
    listed,
    numeral,
    worded,
)

say = WORDS.under("knobs").say

T = TypeVar("T")
Kind = Literal["switch", "whole", "number", "choice", "several", "text"]

_SWITCH_WORDS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)


@worded("help")
@dataclass(frozen=True)
class Knob:
    """One thing about a game that can be changed."""

    name: str
    default: Any
    help: str
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()
    #: True when it picks among the printed ways to play; False when it changes a rule.
    picks: bool = False
    #: For a default of None: reads the printed number from a game that is laid without this knob.
    printed: Callable[[Any], int] | None = field(default=None, repr=False, compare=False)
    #: One of `choices` that stands for several others. `Rules.spelled_out` says which.
    shorthand: str = field(default="", repr=False)
    words: Words = field(default=Words(""), repr=False, compare=False)
    #: Its label, where that is not in the words.
    title: str = field(default="", repr=False)

    @property
    def label(self) -> str:
        """Its name for people."""
        own = self.title or self.words.get(f"knob_labels.{self.name}")
        return str(own or self.words.named(tidied(self.name)))

    def label_of(self, value: Any) -> str:
        """A value of it, or one of its choices, for people."""
        if isinstance(value, bool):
            return say("on" if value else "off")
        if isinstance(value, tuple):
            return listed(map(self.label_of, value)) or say("none")
        if title := self._about(value, "title"):
            return title
        if isinstance(value, str):
            return self.words.named(tidied(value)) if self.choices else value or say("none")
        return say("as_printed") if value is None else numeral(value, "g")

    def title_of(self, value: Any) -> str:
        """A value of it where its label is not in sight: "Mission 1: Equality", or "Level: 2"."""
        own = "" if self.choices else self._about(value, "title")
        return own or say("setting", label=self.label, value=self.label_of(value))

    def help_of(self, choice: Any) -> str:
        """A line on one of its choices, if the words have one."""
        return self._about(choice, "blurb")

    def _about(self, choice: Any, part: str) -> str:
        own = self.words.get(f"choices.{self.name}")
        if isinstance(own, str):
            return self.words.format(own, choice=choice) if part == "title" else ""
        found = self.words.get(f"choices.{self.name}.{choice}.{part}")
        if found is None and choice in self.choices:
            # A choice that has a chapter of its own goes by that chapter's words.
            found = self.words.get(f"chapters.{choice}.{part}")
        return str(found or "")

    @cached_property
    def kind(self) -> Kind:
        if isinstance(self.default, bool):
            return "switch"
        if isinstance(self.default, tuple):
            return "several"
        if isinstance(self.default, str):
            return "choice" if self.choices else "text"
        return "number" if isinstance(self.default, float) else "whole"

    def parse(self, text: str) -> Any:
        """The value that `text` stands for, as typed in a link or after `--set`."""
        word = text.strip().lower()
        if self.kind == "text":
            return text
        if self.kind == "choice":
            return word
        if self.kind == "several":
            return tuple(part.strip() for part in word.split(",") if part.strip())
        if self.kind == "switch":
            return _SWITCH_WORDS.get(word, text)
        if self.default is None and word in ("", "none", "printed"):
            return None
        try:
            number = float(word.replace(",", "."))
        except ValueError:
            return text
        return int(number) if number.is_integer() and self.kind == "whole" else number

    def format(self, value: Any) -> str:
        """The text that `parse` turns back into `value`."""
        if isinstance(value, tuple):
            return ",".join(value)
        return str(value) if self.kind == "text" else str(value).lower()

    def checked(self, value: Any) -> Any:
        """`value` in its stored form, or a `BadInput` that says what is allowed."""
        if value is None and self.default is None:
            return None
        if self.kind == "several":
            given = self.parse(value) if isinstance(value, str) else value
            if not isinstance(given, list | tuple | set | frozenset):
                raise self.refusal(lambda name: say("not_a_list", name=name, given=quoted(value)))
            names = [self._among_choices(name) for name in given]
            return tuple(name for name in self.choices if name in names)
        if self.kind == "choice":
            return self._among_choices(value)
        if self.kind == "switch":
            if not isinstance(value, bool):
                raise BadInput(
                    say("not_a_switch", name=self.name, given=quoted(value)),
                    plain=say("not_on_or_off", name=self.label, given=quoted(value)),
                )
            return value
        if self.kind == "text":
            longest = self.high or 200
            if not isinstance(value, str) or len(value) > longest:
                raise self.refusal(
                    lambda name: say("not_text", name=name, longest=longest, given=quoted(value))
                )
            return value
        return self._in_range(value)

    def refusal(self, sentence: Callable[[str], str]) -> BadInput:
        """The error whose `sentence` is given its name for a program, and its label for people."""
        return BadInput(sentence(self.name), plain=sentence(self.label))

    def _in_range(self, value: Any) -> float:
        whole = self.kind == "whole"
        is_number = hasattr(value, "__index__") or (not whole and isinstance(value, float))
        if isinstance(value, bool) or not is_number or not self.low <= value <= self.high:
            facts = {"low": self.low, "high": self.high, "given": quoted(value)}
            raise self.refusal(
                lambda name: say("not_whole" if whole else "not_a_number", name=name, **facts)
            )
        return int(value) if whole else float(value)

    def _among_choices(self, value: Any) -> Any:
        if value not in self.choices:
            what, plain = say("unknown.setting", name=self.name), say("unknown.choice", knob=self)
            raise unknown(what, value, self.choices, self.label_of, plain)
        return value


def tidied(name: str) -> str:
    """A name from the code, as words."""
    initials = {each.lower(): each for each in WORDS.lines("knobs.initials")}
    words = name.replace("_", " ").lower().split(" ")
    return capital(" ".join(initials.get(word, word) for word in words))


def clash(sentence: str, *names: str) -> BadInput:
    """The error for knobs that do not go together. Only a program is told their `names`."""
    return BadInput(say("clash", sentence=sentence, names=names), plain=sentence)


def knob(
    default: T,
    help: str = "",
    low: float | None = None,
    high: float | None = None,
    *,
    choices: Sequence[str] = (),
    picks: bool = False,
    printed: Callable[[Any], int] | None = None,
    shorthand: str = "",
) -> T:
    """Declare a field of a `Rules` class as a knob.

    The default's type sets the kind. A number needs `low` and `high`; a default of None is a whole
    number that is "as printed" until set. A tuple picks several of `choices`. A string without
    choices is free text of at most `high` characters. With no `help`, the line is `knobs.<name>`
    in the class's `_words`, which may also have `knob_labels.<name>` and `choices.<name>`.
    """
    declared = Knob("", default, help, low, high, tuple(choices), picks, printed, shorthand)
    if declared.kind in ("whole", "number") and (low is None or high is None):
        raise TypeError(f"The knob '{help}' is a number, so it needs a low and a high end.")
    return field(default=default, metadata={"knob": declared})


class _Knobs:
    """`knobs()`: a class's own, and on a rule set also the numbers of its house rules."""

    def __get__(
        self, rules: "Rules | None", kind: type["Rules"]
    ) -> Callable[[], Mapping[str, Knob]]:
        if rules is None or not rules.in_force:
            return partial(_declared_knobs, kind)  # type: ignore[arg-type]
        return lambda: _declared_knobs(kind) | _house_knobs(kind._vocabulary, rules.in_force)  # type: ignore[arg-type]


@dataclass(frozen=True, kw_only=True)
class Rules(Fixed):
    """The base of each game's rule set. A subclass is a frozen dataclass of `knob` fields."""

    _words: ClassVar[Words] = Words("")
    #: Set by `declare`, for a game that takes house rules.
    _vocabulary: ClassVar[Vocabulary | None] = None
    #: The house rules at this table, with those on its cards. A rule set that has any sets it.
    in_force: ClassVar[tuple[InForce, ...]] = ()
    knobs = _Knobs()

    #: A deck to use in place of the kit's own, for a game that has one that can be replaced.
    cards: tuple[Any, ...] | None = field(default=None, repr=False)
    #: Each may be given as a rule, as its notation, or as the id of a ready-made one.
    house_rules: Sequence[Any] = field(default=(), repr=False)

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # A knob of one's own may have this name. It keeps it, and the game takes no house rules.
        if "knob" in getattr(vars(cls).get("house_rules"), "metadata", ()):
            cls._vocabulary = None

    def __post_init__(self) -> None:
        for name, declared in type(self).knobs().items():
            object.__setattr__(self, name, declared.checked(getattr(self, name)))
        if self.cards is not None:
            object.__setattr__(self, "cards", tuple(self.cards))
        if (self.house_rules != () or self.cards) and "house_rules" not in type(self).knobs():
            self._take_house_rules()
        self._check()

    def _take_house_rules(self) -> None:
        rules = rule_set.checked_rules(self._vocabulary, self.house_rules or ())
        in_force = rule_set.in_force(self._vocabulary, rules, self.cards or ())
        numbers = {
            f"{rule_set.rule_id(place)}_{name}": number
            for place, rule in enumerate(rules)
            for name, number in rule.numbers().items()
        }
        for name, value in {"house_rules": rules, "in_force": in_force, **numbers}.items():
            object.__setattr__(self, name, value)

    @property
    def _house_rules(self) -> tuple[HouseRule, ...]:
        """`house_rules`, for code that also meets games with a knob of that name."""
        return tuple(each.rule for each in self.in_force if not each.card)

    def _own_parts(self) -> dict[str, Any]:
        """The cards and house rules, as keywords that carry them to another rule set."""
        house = {"house_rules": self._house_rules} if self._house_rules else {}
        return {"cards": self.cards, **house}

    def house_book(self) -> dict[str, Rule]:
        """The house rules in force, in words, by id."""
        vocabulary = self._vocabulary
        return {each.id: wording.as_rule(vocabulary, each) for each in self.in_force if vocabulary}

    def without_house_rules(self) -> Self:
        """With none on the cards either."""
        if not self.in_force:
            return self
        cards = self.cards
        if cards and any(each.card for each in self.in_force):
            cards = tuple(replace(card, house_rule="") for card in cards)
        return self.but(house_rules=(), cards=cards)

    def _check(self) -> None:
        """Raise `BadInput` if these knobs, each fine alone, cannot be played together."""

    def is_a_usual_mix(self) -> bool:
        """False for printed options that can be played together, but are not offered together."""
        return True

    def spelled_out(self, players: int) -> Self:
        """The same rules, with each knob's `shorthand` replaced by what it stands for."""
        return self

    @classmethod
    @cache
    def printed(cls) -> Self:
        """Every knob at its default."""
        return cls()

    @classmethod
    def parse(cls, settings: Mapping[str, str]) -> Self:
        """The rule set that these typed settings describe."""
        own = dict(settings)
        names = rule_set.settings_of_rules(own.keys() - cls.knobs().keys())
        house_rules = tuple(own.pop(name) for name in names)
        numbers = {
            n: own.pop(n)
            for n in settings
            if names and rule_set.is_a_number(n) and n not in cls.knobs()
        }
        knobs = {name: cls._knob(name).parse(text) for name, text in own.items()}
        rules = cls(**knobs, house_rules=house_rules) if names else cls(**knobs)
        turned = {name: _among(rules.knobs(), name).parse(text) for name, text in numbers.items()}
        return rules.but(**turned) if turned else rules

    @classmethod
    def _knob(cls, name: str) -> Knob:
        return _among(cls.knobs(), name)

    def but(self, **changes: Any) -> Self:
        """The same rules with these knobs changed."""
        numbers = changes.keys() - {"cards", "house_rules"} - type(self).knobs().keys()
        rules = replace(self, **{name: changes[name] for name in changes.keys() - numbers})
        turned = list(rules._house_rules)
        for name in numbers:
            number = _among(rules.knobs(), name).checked(changes[name])
            rule, _, which = name.partition("_")
            place = [each.id for each in rules.in_force].index(rule)
            turned[place] = turned[place].renumbered({which: number})
        return replace(rules, house_rules=turned) if numbers else rules

    def changes(self) -> dict[str, Any]:
        """The knobs that differ from their defaults."""
        values = {name: getattr(self, name) for name in self.knobs()}
        return {name: v for name, v in values.items() if v != self.knobs()[name].default}

    def settings(self) -> dict[str, str]:
        """The changed knobs and the house rules as text, for a link; `parse` reads them back."""
        turned = {name: self.knobs()[name].format(v) for name, v in self.changes().items()}
        return turned | {e.id: str(e.rule) for e in self.in_force if not e.card}


def _among(known: Mapping[str, Knob], name: str) -> Knob:
    if name not in known:
        raise unknown(say("unknown.knob"), name, known, lambda each: known[each].label)
    return known[name]


@cached_by_language(256)
def _house_knobs(vocabulary: Vocabulary, entries: tuple[InForce, ...]) -> dict[str, Knob]:
    """Each stands at its default, since the number is part of the rule."""
    found, worded = {}, wording.Wording(vocabulary)
    about = WORDS.under("house.knobs").say
    for entry in (each for each in entries if not each.card):
        rule, what = entry.rule, {"every": about("every")}
        for at, condition in enumerate(rule.conditions):
            what[part("if", at)] = about("if", label=worded.label(condition.quantity))
        for at, outcome in enumerate(rule.outcomes):
            key = "then_stock" if outcome.stock else "then"
            what[part("then", at)] = about(key, label=worded.label(outcome.stock))
        for which, allowed in vocabulary.ranges(rule).items():
            name, line = f"{entry.id}_{which}", worded.sentence(rule)
            label = about("label", title=wording.title(vocabulary, entry), what=what[which])
            ends = allowed[0], allowed[-1]
            found[name] = Knob(name, rule.numbers()[which], line, *ends, title=label)
    return found


@cache
def _declared_knobs(rules: type[Rules]) -> dict[str, Knob]:
    found = {}
    for each in fields(rules):
        if declared := each.metadata.get("knob"):
            line: Any = declared.help or partial(_help, rules._words, each.name)
            found[each.name] = replace(declared, name=each.name, help=line, words=rules._words)
    return found


def _help(words: Words, name: str) -> str:
    return words.get(f"knobs.{name}") or ""
