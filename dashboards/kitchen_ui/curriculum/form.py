"""What a lesson's file may say. docs/own-lessons.md explains each key."""

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from simpleeval import InvalidExpression, NameNotDefined, SimpleEval

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.formats import stored
from kitchen_core.formats.authored import Fault, Key, TomlFile
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("form").say

T = TypeVar("T", bound=BaseModel)

_FUNCTIONS = {
    each.__name__: each
    for each in (abs, len, max, min, round, sum, math.ceil, math.floor, math.sqrt, math.comb)
}
#: Each has up to three boxes in a pair's stored work, which holds a hundred.
_MOST_OF_A_KIND = 20


def _paragraphs(given: object) -> object:
    if not isinstance(given, str):
        return given
    return [" ".join(part.split()) for part in re.split(r"\n\s*\n", given) if part.strip()]


#: A list of paragraphs, or one text with an empty line between them.
Text = Annotated[list[str], BeforeValidator(_paragraphs)]
Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_]{1,30}$")]
Number = Annotated[float, Field(allow_inf_nan=False, ge=-(10**9), le=10**9)]
Games = Annotated[int, Field(ge=1, le=10_000)]
Seed = Annotated[int, Field(ge=0, le=10**9)]
Several = Field(min_length=1, max_length=_MOST_OF_A_KIND)


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class Changes(Part):
    knobs: dict[str, Any] = {}
    #: The name of a deck in the course folder.
    cards: str | None = None
    house: list[str] = []
    players: int | None = None
    bots: str | list[str] | None = None


class About(Part):
    number: int
    title: str
    puzzle: str
    idea: str = ""
    concept: str = ""
    practice: str = ""
    minutes: list[Annotated[int, Field(ge=0, le=600)]] = Field(
        default=[5, 3, 10, 8, 9, 6, 9], min_length=7, max_length=7
    )
    #: The lesson of ours whose Python it uses.
    borrows: int | None = None


class Game(Changes):
    id: str
    needs: list[str] = []
    deal: Seed = 1


class Prose(Part):
    text: Text = []


class Predict(Prose):
    keys: Annotated[list[str], Several]


class Quantity(Part):
    label: str
    ask: str = ""
    after: str = ""
    share: bool = False
    options: dict[Name, str] = {}
    low: Number = 0
    high: Number | None = None
    measure: str = ""
    trial: str = ""
    #: For a figure that borrowed Python finds, and what its chart calls the bots.
    by_bots: bool = False
    bots: str = ""


class Play(Changes):
    title: str
    text: str
    deal: Seed | Literal["random"] | None = None
    people: Annotated[int, Field(ge=1)] = 1
    reads: dict[str, str] = {}
    asks: list[str] = []
    waits: bool = False
    speed: float = 1
    coached: bool = True
    #: What to say before the bots' review of the game. With none, there is no review.
    reviewed: str = ""


class Trial(Changes):
    label: str


class Experiment(Changes):
    games: Games = 200
    trials: dict[Name, Trial] = Field(default={}, max_length=8)
    even: dict[str, Number] = {}
    spread: str = ""


class Measure(Prose):
    show: list[str] = []
    footnote: str = ""


class Change(Prose):
    ask: str
    show: list[str] = []
    button: str = ""
    play: bool | str = True
    games: Games | None = None
    seed: Seed = 0
    examples: list[dict[str, Any]] = []


class Dial(Part):
    label: str
    options: dict[str, str] = {}
    values: list[Any] = Field(default=[], max_length=100)
    low: int | None = None
    high: int | None = None
    start: Any = None
    example: Any = None
    knob: str = ""
    #: Their formulas are worked out for each `value`.
    knobs: dict[str, Any] = {}
    sets: dict[str, Changes] = {}


class Exercise(Prose):
    hints: Text = []
    solution: Text = []


class Blank(Part):
    label: str
    answer: Any = None
    slips: dict[str, Any] = {}
    options: dict[str, str] = {}
    percent: bool = False


class Discuss(Part):
    ask: str


class Teacher(Part):
    aims: Text = []
    notes: Text = []
    talk: Text = []


class Paper(Part):
    needs: str
    text: Text
    ask: str
    grid: list[list[str]]
    change: str
    rules: list[str] = []
    exercise: str = ""
    answer: str = ""


class Further(Part):
    text: str
    code: str


class Form(Part):
    format: str
    version: int
    lesson: About
    game: Game
    facts: dict[str, Any] = {}
    question: Prose = Prose()
    predict: Predict
    keys: Annotated[dict[Name, Quantity], Several]
    play: Prose = Prose()
    plays: dict[Name, Play] = Field(default={}, max_length=8)
    notes: dict[Name, str] = Field(default={}, max_length=8)
    experiment: Experiment = Experiment()
    measures: dict[str, str] = {}
    measure: Measure = Measure()
    change: Change
    dials: Annotated[dict[Name, Dial], Several]
    exercise: Exercise = Exercise()
    blanks: Annotated[dict[Name, Blank], Several]
    slips: dict[str, str] = {}
    discuss: Discuss
    teacher: Teacher = Teacher()
    paper: Paper | None = None
    further: list[Further] = []


def checked(shape: type[T], data: Any, file: TomlFile, *within: str) -> T:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        # A value that may be of two kinds has a complaint for each.
        faults = {_key(each["loc"], data): each for each in reversed(error.errors())}
        raise Fault.of_all(
            file.fault((*within, *key), _in_words(each, shape, within, key))
            for key, each in reversed(faults.items())
        ) from None


def worked_out(value: Any, names: Mapping[str, Any], file: TomlFile, key: Key = ()) -> Any:
    """With each formula, a text that starts with "=", replaced by what it comes to."""
    if len(key) > stored.MAX_DEPTH:
        raise file.fault(key, say("too_deep"))
    if isinstance(value, dict):
        is_a_dial = len(key) == 2 and key[0] == "dials"
        return {
            name: each
            if is_a_dial and name == "knobs"
            else worked_out(each, names, file, (*key, name))
            for name, each in value.items()
        }
    if isinstance(value, list):
        return [worked_out(each, names, file, (*key, n)) for n, each in enumerate(value)]
    if isinstance(value, str) and value.startswith("="):
        with file.blaming(*key):
            return _formula(value[1:].strip(), names)
    return value


def _formula(text: str, names: Mapping[str, Any]) -> Any:
    try:
        value = SimpleEval(functions=_FUNCTIONS, names=names).eval(text.replace("^", "**"))
    except NameNotDefined as error:
        raise unknown(say("fact"), error.name, names) from None
    except (
        InvalidExpression, ArithmeticError, LookupError, RecursionError, SyntaxError, TypeError,
        ValueError,
    ) as error:  # fmt: skip
        raise BadInput(say("formula", formula=quoted(text, 80), why=error)) from None
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _key(place: Key, data: Any) -> tuple[str | int, ...]:
    """Without the marks that Pydantic adds below a value."""
    for depth, step in enumerate(place):
        if not isinstance(data, list if isinstance(step, int) else dict) or step == "[key]":
            return tuple(place[:depth])
        data = data.get(step) if isinstance(data, dict) else data[int(step)]
    return tuple(place)


def _in_words(fault: Mapping[str, Any], shape: type[BaseModel], within: Key, key: Key) -> str:
    name = ".".join(step for step in (*within, *key) if isinstance(step, str))
    if fault["type"] == "extra_forbidden":
        return str(unknown(say("key"), key[-1], _keys_at(shape, key[:-1])))
    if SHARED.get(f"form.faults.{fault['type']}"):
        return say(f"faults.{fault['type']}", name=name, **fault.get("ctx", {}))
    return say("faults.any", name=name, why=fault["msg"])


def _keys_at(shape: type[BaseModel], key: Key) -> list[str]:
    schema = shape.model_json_schema()
    here = schema
    for step in key:
        any_name = here.get("additionalProperties"), *here.get("patternProperties", {}).values()
        inner = next(filter(None, [here.get("items"), *any_name]), None) or here["properties"][step]
        inner = inner.get("anyOf", [inner])[0]
        here = schema["$defs"][inner["$ref"].rpartition("/")[2]] if "$ref" in inner else inner
    return list(here["properties"])
