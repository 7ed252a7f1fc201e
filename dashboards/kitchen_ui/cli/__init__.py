"""The `kitchen` command. Each module here with a `command` function is one subcommand.

Subcommands import their heavy parts inside the function, so that `--help` stays quick.
"""

import errno
import io
import os
import pkgutil
import sys
from importlib import import_module

import typer

from kitchen_core import BadInput
from kitchen_ui.cli.options import INTERRUPTED


def build() -> typer.Typer:
    app = typer.Typer(
        help="Kitchen School: learn five kitchen board games, and why they work.",
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    for found in pkgutil.iter_modules(__path__):
        # These are no subcommands, and are slow to import.
        if found.name.startswith("_"):
            continue
        if command := getattr(import_module(f"{__name__}.{found.name}"), "command", None):
            app.command(found.name.rstrip("_"))(command)
    return app


def main(arguments: list[str] | None = None) -> None:
    _print_any_letter()
    try:
        try:
            build()(arguments, prog_name="kitchen")
        finally:
            # Left until exit, a closed pipe would be reported there.
            print(end="", flush=True)
    except BadInput as problem:
        print(f"kitchen: {problem}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        # The reader, such as `head`, has all that it wants.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _print_any_letter() -> None:
    """Files and pipes get UTF-8, where Windows would pick a code page that lacks some letters.

    A terminal's encoding, or one that the user has named, stays, with "?" for what it lacks.
    """
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            settled = stream.isatty() or os.getenv("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if settled else "utf-8", errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = error.errno == errno.EINVAL and error.filename is None
    on_windows = sys.platform == "win32" and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError) or (on_windows and as_windows_says_it)
