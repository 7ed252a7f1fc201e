"""`kitchen notebooks`"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from kitchen_core import BadInput
from kitchen_ui.cli.options import NoBrowser, Port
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
) -> None:
    """Copy the notebooks to DIR, never over an edited file, and open JupyterLab there."""
    port = open_port(port, usual=8888)
    for edited in copy_notebooks(folder):
        print(f"Kept your {edited}. Delete it to get the kit's own again.", flush=True)
    use_our_jupyter_files()
    hush_jupyter()
    from jupyterlab.labapp import LabApp

    where = f"--ServerApp.root_dir={folder.resolve()}", f"--port={port}", f"--ip={LOOPBACK}"
    LabApp.launch_instance([*where, *_LAB_OPTIONS, *(["--no-browser"] if no_browser else [])])


def copy_notebooks(folder: Path) -> list[Path]:
    """Copy those that are missing, and return those that are there already but differ."""
    edited = []
    try:
        for source, target in _copies(folder):
            if ".ipynb_checkpoints" in source.parts:
                continue
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, target)
            elif target.read_bytes() != source.read_bytes():
                edited.append(target)
    except OSError as error:
        raise BadInput(f"Cannot copy the notebooks to {folder}: {error.strerror}.") from None
    return edited


def _copies(folder: Path) -> Iterator[tuple[Path, Path]]:
    for home, copy in (NOTEBOOKS, folder), (APPS, folder / "apps"):
        for source in sorted(home.rglob("[!.]*.ipynb")):
            yield source, copy / source.relative_to(home)
