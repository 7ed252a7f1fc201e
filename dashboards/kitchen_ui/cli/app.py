"""`kitchen app`"""

import logging
import mimetypes
import os
import sys
import tempfile

from kitchen_ui.cli._files import APPS
from kitchen_ui.cli.options import NoBrowser, Port
from kitchen_ui.cli.serving import (
    LOOPBACK,
    allow_many_open_files,
    hush_jupyter,
    open_port,
    use_our_jupyter_files,
)

_VOILA_OPTIONS = (
    "--template=kitchen",
    # Two kernels wait with the app loaded, so that a link opens at once.
    "--preheat_kernel=True",
    "--pool_size=2",
    # Starting the next one waits, so as not to slow the page that is loading.
    "--VoilaKernelManager.fill_delay=3",
    "--VoilaConfiguration.multi_kernel_manager_class=kitchen_ui.cli._voila.PatientKernelManager",
    # A kernel is culled only when no tab is connected to it.
    "--MappingKernelManager.cull_idle_timeout=120",
    "--MappingKernelManager.cull_interval=30",
    # A restarted kernel would look well, but have no screen in it.
    "--KernelRestarter.restart_limit=0",
    # On a busy machine, the usual four seconds can lose the cell's output.
    "--VoilaExecutor.iopub_timeout=60",
    "--VoilaConfiguration.extension_allowlist=anywidget",
    "--VoilaConfiguration.extension_allowlist=@jupyter-widgets/jupyterlab-manager",
    "--VoilaConfiguration.extension_allowlist=@voila-dashboards/widgets-manager8",
    "--Voila.port_retries=0",
    "--Voila.log_level=ERROR",
)
#: A socket's path holds 103 bytes on a Mac, and Voila and Jupyter add 65 to the folder's.
_LONGEST_FOLDER = 103 - 65


def command(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Serve the app on this computer and open its home page."""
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

    print(f"Kitchen School is at http://{LOOPBACK}:{port}/ (Ctrl+C stops it).", flush=True)
    where = f"--port={port}", f"--Voila.ip={LOOPBACK}", f"--Voila.open_browser={not no_browser}"
    KitchenVoila.launch_instance([str(APPS / "home.ipynb"), *where, *_VOILA_OPTIONS, *_sockets()])


def _sockets() -> list[str]:
    """Kernels talk through files that only their owner can open, or else through local ports."""
    for folder in () if sys.platform == "win32" else (tempfile.gettempdir(), "/tmp"):
        if len(os.fsencode(folder)) <= _LONGEST_FOLDER and os.access(folder, os.W_OK):
            return ["--KernelManager.transport=ipc", f"--Voila.connection_dir_root={folder}"]
    return []
