"""The `kitchen` command. Each module here with a `command` function is one subcommand.

Subcommands import their heavy parts inside the function, so that `--help` stays quick.
"""

import os
import pkgutil
import sys
from importlib import import_module

import typer

from kitchen_core import BadInput


def build() -> typer.Typer:
    app = typer.Typer(
        help="Kitchen School: learn five kitchen board games, and why they work.",
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for found in pkgutil.iter_modules(__path__):
        if command := getattr(import_module(f"{__name__}.{found.name}"), "command", None):
            app.command(found.name.rstrip("_"))(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    try:
        build()(arguments, prog_name="kitchen")
    except BadInput as problem:
        print(f"kitchen: {problem}", file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
