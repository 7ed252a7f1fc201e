"""`kitchen notebooks`"""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from kitchen_core import BadInput
from kitchen_ui.cli.options import NoBrowser, Port, With, add_course
from kitchen_ui.cli.serving import LOOPBACK, hush_jupyter, open_port, use_our_jupyter_files
from kitchen_ui.hosts.files import APPS, NOTEBOOKS

_LAB_OPTIONS = (
    "--ServerApp.port_retries=0",
    "--ServerApp.allow_root=True",
    "--VoilaConfiguration.template=kitchen",
    # JupyterLab would otherwise look for news, updates and extensions on the internet.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def command(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path("kitchen-notebooks"),
    port: Port = None,
    no_browser: NoBrowser = False,
    course: With = None,
) -> None:
    """Copy the notebooks to DIR, never over an edited file, and open JupyterLab there."""
    add_course(course)
    port = open_port(port, usual=8888)
    tell_of(copy_notebooks(folder))
    use_our_jupyter_files()
    hush_jupyter()
    from jupyterlab.labapp import LabApp

    where = f"--ServerApp.root_dir={folder.resolve()}", f"--port={port}", f"--ip={LOOPBACK}"
    LabApp.launch_instance([*where, *_LAB_OPTIONS, *(["--no-browser"] if no_browser else [])])


def tell_of(kept: list[Path]) -> None:
    for path in kept:
        print(
            f"Kept your {path}, which is edited or out of date. Delete it to get a fresh copy.",
            flush=True,
        )


def copy_notebooks(folder: Path) -> list[Path]:
    return write_missing(folder, _copies())


def write_missing(folder: Path, files: Iterable[tuple[Path | str, bytes]]) -> list[Path]:
    """Returns those that are there already but differ."""
    edited = []
    try:
        for name, content in files:
            target = folder / name
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
            elif target.read_bytes() != content:
                edited.append(target)
    except OSError as error:
        raise BadInput(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from None
    return edited


def _copies() -> Iterator[tuple[Path | str, bytes]]:
    from kitchen_ui.curriculum.notebooks import of_own_lessons

    for home, copy in (NOTEBOOKS, Path()), (APPS, Path("apps")):
        for source in sorted(home.rglob("[!.]*.ipynb")):
            if ".ipynb_checkpoints" not in source.parts:
                yield copy / source.relative_to(home), source.read_bytes()
    yield from of_own_lessons().items()
