"""What the subcommands that start a server have in common."""

import logging
import os
import socket
import sys
import threading
import warnings
import webbrowser
from contextlib import suppress
from pathlib import Path

from kitchen_core import BadInput

LOOPBACK = "127.0.0.1"
_TRIES = 50
#: The most open files that every version of macOS grants.
_MANY_FILES = 10_240
#: Python's `select` on Windows watches no more sockets than this.
_WINDOWS_SOCKETS = 512


def open_port(asked: int | None, usual: int, host: str = LOOPBACK) -> int:
    """The port asked for; or, if none was, the first free one from `usual` on.

    The usual port matters: a browser keeps saved games and stars for each port apart.
    """
    for port in [asked] if asked else range(usual, usual + _TRIES):
        try:
            socket.create_server((host, port)).close()
        except OSError as error:
            reason = str(error.strerror or error).partition(" (while")[0].rstrip(".")
            continue
        # A Mac and Windows would let one server have 0.0.0.0 and another 127.0.0.1, on one port.
        with socket.socket() as probe:
            probe.settimeout(0.1)
            if host not in (LOOPBACK, "0.0.0.0") or probe.connect_ex((LOOPBACK, port)):
                return port
        reason = "Address already in use"
    raise BadInput(f"Cannot serve on {host}, port {port}: {reason}. Try another with --port.")


def allow_many_open_files() -> int:
    """Raise the limit as far as the system lets us, and return it. A Mac starts with 256."""
    if sys.platform == "win32":
        return _WINDOWS_SOCKETS
    import resource

    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (_MANY_FILES if n == resource.RLIM_INFINITY else n for n in limits)
    if soft < (wanted := min(hard, _MANY_FILES)):
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, limits[1]))
            return wanted
    return soft


def open_in_browser(url: str) -> None:
    # Some browsers return only once they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def use_our_jupyter_files() -> None:
    """Let Jupyter find our template and settings, and a kernel that runs this very Python."""
    ours = str(Path(__file__).parent.parent / "jupyter")
    for name in "JUPYTER_PATH", "JUPYTER_CONFIG_PATH":
        os.environ[name] = os.pathsep.join(filter(None, [ours, os.getenv(name)]))
    # A notebook's own `pn.extension()` or `output_notebook()` would otherwise use a CDN.
    os.environ.setdefault("PANEL_INLINE", "True")
    os.environ.setdefault("BOKEH_RESOURCES", "inline")
    scripts = str(Path(sys.executable).parent)
    os.environ["PATH"] = os.pathsep.join([scripts, os.getenv("PATH", "")])


def hush_jupyter() -> None:
    """Silence what Jupyter's parts report about one another, and no user can act on."""
    # Importing Voila turns on those of traitlets.
    import voila  # noqa: F401
    from tornado.websocket import WebSocketClosedError

    warnings.filterwarnings("ignore", category=DeprecationWarning, module="traitlets")
    # Tornado takes Jupyter's pings for its own. Settings that satisfy it would drop idle pages.
    logging.getLogger("tornado.general").addFilter(
        lambda record: "websocket_ping_timeout" not in str(record.msg)
    )
    # Jupyter leaves this uncaught when a page goes while its kernel is writing to it.
    for name in "asyncio", "tornado.general":
        logging.getLogger(name).addFilter(
            lambda record: not (record.exc_info and record.exc_info[0] is WebSocketClosedError)
        )
