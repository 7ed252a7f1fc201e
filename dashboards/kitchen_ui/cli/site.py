"""`kitchen site`"""

import os
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from kitchen_ui.cli.options import With, add_course


def command(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier site.")
    ],
    pyodide: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="An unpacked Pyodide, to use in place of npm's."),
    ] = None,
    course: With = None,
) -> None:
    """Write the app as static files that run in a browser, with no server."""
    from kitchen_ui.hosts.site.build import write_site

    add_course(course)
    size = write_site(folder, pyodide)
    print(f"Wrote {folder} ({size / 1e6:.0f} MB). Put it on any static web host, or try it here:")
    # Someone who came by `uv run` may have no Python on the PATH, and a Mac calls it python3.
    python = "uv run python" if os.getenv("UV") else Path(sys.executable).name.removesuffix(".exe")
    # Double quotes are the only kind that cmd and PowerShell share.
    quoted = f'"{folder}"' if sys.platform == "win32" else shlex.quote(str(folder))
    print(f"  {python} -m http.server --bind 127.0.0.1 --directory {quoted}")
