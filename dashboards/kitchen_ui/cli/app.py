"""`kitchen app`"""

import os

from kitchen_ui.cli.options import NoBrowser, Port
from kitchen_ui.cli.serving import LOOPBACK, open_port, use_our_jupyter_files
from kitchen_ui.files import APPS

_VOILA_OPTIONS = (
    "--template=kitchen",
    # Two kernels wait with the app loaded, so that a link opens at once.
    "--preheat_kernel=True",
    "--pool_size=2",
    # Starting the next one waits, so as not to slow the page that is loading.
    "--VoilaKernelManager.fill_delay=3",
    # A kernel is culled only when no tab is connected to it.
    "--VoilaConfiguration.multi_kernel_manager_class=kitchen_ui.page.kernels.PatientKernelManager",
    "--MappingKernelManager.cull_idle_timeout=120",
    "--MappingKernelManager.cull_interval=30",
    "--VoilaConfiguration.extension_allowlist=anywidget",
    "--VoilaConfiguration.extension_allowlist=@jupyter-widgets/jupyterlab-manager",
    "--VoilaConfiguration.extension_allowlist=@voila-dashboards/widgets-manager8",
    f"--KernelManager.transport={'ipc' if os.name == 'posix' else 'tcp'}",
    "--Voila.port_retries=0",
    "--Voila.log_level=ERROR",
)


def command(port: Port = None, no_browser: NoBrowser = False) -> None:
    """Serve the app on this computer and open its home page."""
    port = open_port(port, usual=8866)
    use_our_jupyter_files()
    from voila.app import Voila

    print(f"Kitchen School is at http://{LOOPBACK}:{port}/ (Ctrl+C stops it).", flush=True)
    where = f"--port={port}", f"--Voila.ip={LOOPBACK}", f"--Voila.open_browser={not no_browser}"
    Voila.launch_instance([str(APPS / "home.ipynb"), *where, *_VOILA_OPTIONS])
