"""What the subcommands that start a server have in common."""

import os
import socket
import sys
from pathlib import Path

from kitchen_core import BadInput

LOOPBACK = "127.0.0.1"
_TRIES = 50


def open_port(asked: int | None, usual: int, host: str = LOOPBACK) -> int:
    """The port asked for; or, if none was, the first free one from `usual` on.

    The usual port matters: a browser keeps saved games and stars for each port apart.
    """
    for port in [asked] if asked else range(usual, usual + _TRIES):
        try:
            socket.create_server((host, port)).close()
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
        else:
            return port
    raise BadInput(f"Cannot serve on {host}, port {port}: {reason}. Try another with --port.")


def use_our_jupyter_files() -> None:
    """Let Jupyter find our template and settings, and a kernel that runs this very Python."""
    ours = str(Path(__file__).parent.parent / "jupyter")
    for name in "JUPYTER_PATH", "JUPYTER_CONFIG_PATH":
        os.environ[name] = os.pathsep.join(filter(None, [ours, os.getenv(name)]))
    scripts = str(Path(sys.executable).parent)
    os.environ["PATH"] = os.pathsep.join([scripts, os.getenv("PATH", "")])
