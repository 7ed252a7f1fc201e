"""The arguments and the output that several subcommands share."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_core.errors import BadInput, quoted, spoken
from kitchen_core.words import language

if TYPE_CHECKING:
    from kitchen_core import lab
    from kitchen_core.knobs import Rules
    from kitchen_core.spec import GameSpec

#: The exit status after Ctrl+C.
INTERRUPTED = 130

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's short name, such as rush.")]
Players = Annotated[int | None, typer.Option(help="How many play. The fewest unless given.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KNOB=VALUE", help="Change a knob; `kitchen knobs` lists them."),
]
House = Annotated[
    list[str] | None,
    typer.Option(metavar="ID_OR_FILE", help="Add a house rule; `kitchen house` lists some."),
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same deal.")]
Workers = Annotated[
    int | None, typer.Option(help="Processes to use. The usable cores unless given.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Cards = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Play with the cards in this table.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, help="The port. A free one unless given.")
]
With = Annotated[
    Path | None,
    typer.Option("--with", metavar="DIR", help="Add a course folder: see `kitchen new lesson`."),
]
Lang = Annotated[str, typer.Option(metavar="CODE", help="The language, such as es.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def course_folder_of(path: Path) -> Path:
    """People also name a lesson's file, or the folder of lessons."""
    path = path.expanduser()
    lessons = path.absolute().parent if path.is_file() else path.absolute()
    holds_lessons = lessons.name == "lessons" and any(lessons.glob("*.toml"))
    return lessons.parent if holds_lessons else path


def add_course(folder: Path | None) -> None:
    """For this process, and for the kernels that it starts."""
    if folder is not None:
        from kitchen_core.formats.authored import Fault
        from kitchen_ui.curriculum.checking import read_all

        if faults := read_all(course_folder_of(folder)):
            raise BadInput(f"The course folder has faults.\n{Fault.of_all(faults)}")


def speaking(tag: str) -> AbstractContextManager[None]:
    return language.speaking(spoken(tag))


def find_game(name: str) -> "GameSpec":
    from kitchen_core import registry

    return registry.find(name.strip().lower())


def read_rules(
    spec: "GameSpec",
    settings: Sequence[str] | None,
    cards: Path | None = None,
    house: Sequence[str] | None = None,
) -> "Rules":
    typed = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set takes KNOB=VALUE, not {quoted(setting)}.")
        typed[name.strip()] = value
    rules = _with_house_rules(spec, typed, house) if house else spec.game.rules_type.parse(typed)
    if cards is None:
        return rules
    from kitchen_core.formats.card_files import read_cards

    return rules.but(cards=read_cards(spec.id, cards, remark))


def _with_house_rules(spec: "GameSpec", typed: dict[str, str], house: Sequence[str]) -> "Rules":
    from kitchen_core.formats.house_files import house_rules_in
    from kitchen_core.tutor.syllabus import chapter_needed

    found = [rule for given in house for rule in house_rules_in(spec, given)]
    own = spec.game.rules_type.printed().but(house_rules=found)
    rules = spec.game.rules_type.parse(own.settings() | typed)
    for rule, worded in zip(rules.house_rules, rules.house_book().values(), strict=True):
        if needed := chapter_needed(spec, rules, rule):
            wanted = [f"--set {n}={v}" for n, v in spec.rules_of(needed).settings().items()]
            remark(
                f"“{worded.title}” speaks of something that is not in play. It comes with "
                f"{spec.title_of(needed)}{f' ({wanted[0]})' if wanted else ''}."
            )
    return rules


@contextmanager
def playing() -> Iterator[None]:
    """A fault in somebody's bot or rule is told as bad input, with no traceback."""
    from kitchen_core import lab

    try:
        yield
    except lab.PlayError as error:
        raise BadInput(f"A game could not be played. {error}") from None


class Progress:
    """On a terminal, one line that is rewritten; in a log, a line for each tenth of a long run."""

    def __init__(self) -> None:
        self._tenths = 0

    def __call__(self, run: "lab.Experiment") -> None:
        line, tenths = f"{run.played:,} of {run.planned:,} games", int(10 * run.progress)
        if sys.stderr.isatty():
            text = f"\r{' ' * len(line)}\r" if run.done else f"\r{line}"
            print(text, end="", file=sys.stderr, flush=True)
        elif tenths > self._tenths and not run.done:
            self._tenths = tenths
            print(line, file=sys.stderr)


def check_folder_of(path: Path | None) -> None:
    """Before the long part of a command, so that a slip costs no time."""
    if path and not path.expanduser().parent.is_dir():
        raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")


def remark(text: str) -> None:
    print(text, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))
