"""`kitchen app`"""

import logging
import mimetypes
import os
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from kitchen_ui.cli._notebook_files import read_notebook
from kitchen_ui.cli.options import NoBrowser, Port, With, add_course
from kitchen_ui.cli.serving import (
    LOOPBACK,
    allow_many_open_files,
    hush_jupyter,
    open_port,
    use_our_jupyter_files,
)
from kitchen_ui.hosts.files import APPS

_VOILA_OPTIONS = (
    "--template=kitchen",
    # Any other template would fetch from the internet.
    "--VoilaConfiguration.allow_template_override=NO",
    "--VoilaConfiguration.multi_kernel_manager_class=kitchen_ui.cli._voila.PatientKernelManager",
    # A kernel is culled only when no tab is connected to it.
    "--MappingKernelManager.cull_idle_timeout=120",
    "--MappingKernelManager.cull_interval=30",
    # A restarted kernel would look well, but have no screen in it.
    "--KernelRestarter.restart_limit=0",
    # On a busy machine, the usual four seconds can lose the cell's output.
    "--VoilaExecutor.iopub_timeout=60",
    # Panel's extension cannot start under Voila.
    "--VoilaConfiguration.extension_denylist=@pyviz/jupyterlab_pyviz",
    "--Voila.port_retries=0",
    "--Voila.log_level=ERROR",
)
_FOR_THE_APP = (
    # Two kernels wait with the app loaded, so that a link opens at once.
    "--preheat_kernel=True",
    "--pool_size=2",
    # Starting the next one waits, so as not to slow the page that is loading.
    "--VoilaKernelManager.fill_delay=3",
)
#: No kernel waits for these, so that a reload shows the author's latest edit.
_FOR_THEIR_OWN = ("--show_tracebacks=True", "--QuietKernel.draws_layouts=True")
#: A socket's path holds 103 bytes on a Mac, and Voila and Jupyter add 65 to the folder's.
_LONGEST_FOLDER = 103 - 65


def command(
    notebook: Annotated[
        Path | None, typer.Argument(metavar="[NOTEBOOK]", help="Yours, to serve in its place.")
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    course: With = None,
) -> None:
    """Serve the app on this computer and open its home page."""
    add_course(course)
    if notebook:
        read_notebook(notebook)
    port = open_port(port, usual=8866)
    use_our_jupyter_files()
    allow_many_open_files()
    hush_jupyter()
    # Tabs from the last run ask after their kernels, and each 404 would be a warning.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)
    # Python takes this from Windows's registry, where other programs often spoil it.
    mimetypes.add_type("text/javascript", ".js")
    from kitchen_ui.cli._voila import KitchenVoila

    name = notebook.name if notebook else "Kitchen School"
    print(f"{name} is at http://{LOOPBACK}:{port}/ (Ctrl+C stops it).", flush=True)
    where = f"--port={port}", f"--Voila.ip={LOOPBACK}", f"--Voila.open_browser={not no_browser}"
    served = (notebook or APPS / "home.ipynb").resolve()
    options = *_VOILA_OPTIONS, *(_FOR_THEIR_OWN if notebook else _FOR_THE_APP), *_sockets()
    KitchenVoila.launch_instance([str(served), *where, *options])


def _sockets() -> list[str]:
    """Kernels talk through files that only their owner can open, or else through local ports."""
    for folder in () if sys.platform == "win32" else (tempfile.gettempdir(), "/tmp"):
        if len(os.fsencode(folder)) <= _LONGEST_FOLDER and os.access(folder, os.W_OK):
            return ["--KernelManager.transport=ipc", f"--Voila.connection_dir_root={folder}"]
    return []
