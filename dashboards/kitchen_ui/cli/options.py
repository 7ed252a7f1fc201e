"""The arguments and the output that several subcommands share."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_core.errors import BadInput, quoted

if TYPE_CHECKING:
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
Seed = Annotated[int, typer.Option(help="The same seed gives the same deal.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, help="The port. A free one unless given.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def find_game(name: str) -> "GameSpec":
    from kitchen_core import registry

    return registry.find(name.strip().lower())


def read_rules(
    spec: "GameSpec", settings: Sequence[str] | None, cards: Path | None = None
) -> "Rules":
    typed = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise BadInput(f"--set takes KNOB=VALUE, not {quoted(setting)}.")
        typed[name.strip()] = value
    rules = spec.game.rules_type.parse(typed)
    if cards is None:
        return rules
    from kitchen_core.formats.card_files import read_cards

    return rules.but(cards=read_cards(spec.id, cards, remark))


def remark(text: str) -> None:
    print(text, file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value))
