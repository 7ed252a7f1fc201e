"""Voila as `kitchen app` runs it: warm kernels that are checked, and a quiet stop."""

import asyncio
import logging
import re
import shutil
import signal
import time
import warnings
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import psutil
from jupyter_server.services.kernels.kernelmanager import (
    AsyncMappingKernelManager,
    ServerKernelManager,
)
from tornado.ioloop import IOLoop
from traitlets import Bool
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from kitchen_core import BadInput
from kitchen_ui.cli._notebook_files import read_notebook
from kitchen_ui.cli.serving import allow_many_open_files, open_in_browser
from kitchen_ui.hosts.files import APPS

#: How long a waiting kernel has to show that it is well.
_ANSWER_SECONDS = 3
#: The server's open files: those of a kernel with its page, and those that it keeps spare.
_FILES_EACH, _FILES_SPARE = 16, 64
_TOO_MANY = "More pages are open than this computer allows. Close some, and reload this one."


class QuietKernel(ServerKernelManager):  # type: ignore[misc]
    draws_layouts = Bool(help="Show Panel and Bokeh objects, even with no part.").tag(config=True)

    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        command: list[str] = super().format_kernel_cmd(extra_arguments)
        wanted = self.draws_layouts and "ipykernel_launcher" in command
        return [*command, "--ext=kitchen_ui.widgets.notebook"] if wanted else command

    async def _async_interrupt_kernel(self) -> None:
        """Jupyter interrupts a kernel before stopping it, and a busy one prints a traceback."""


class PatientKernelManager(AsyncMappingKernelManager):  # type: ignore[misc]
    """The base to which Voila adds its pool of warm kernels."""

    def __init__(self, **options: object) -> None:
        super().__init__(kernel_manager_class=f"{__name__}.QuietKernel", **options)
        self._handed_out: dict[str, float] = {}
        self._weeding = asyncio.Lock()

    def count(self) -> int:
        """With those that are starting, which hold their files before they are listed."""
        starting = (each for each, start in self._pending_kernels.items() if not start.done())
        return len({*self.list_kernel_ids(), *starting})

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """Give a warm kernel's visitor time to connect.

        Voila asks about a kernel only once it has left the pool. By then it may have been idle
        for hours, and would be culled while its page is still loading.
        """
        since = self._handed_out.setdefault(kernel_id, time.monotonic())
        if time.monotonic() - since > self.cull_idle_timeout:
            await super().cull_kernel_if_idle(kernel_id)

    async def weed_the_pool(self) -> None:
        """Replace the waiting kernels that have died or hung, which Voila would hand out."""
        async with self._weeding:
            pool = self._pools[self.notebook_path]
            pool[:] = [start for start in pool if not (start.done() and start.exception())]
            started = [start for start in pool if start.done()]
            verdicts = await asyncio.gather(*(self._is_well(start.result()) for start in started))
            for start, well in zip(started, verdicts, strict=True):
                if not well and start in pool:
                    pool.remove(start)
                    await self._discard(start.result())
            self.fill_if_needed(delay=0, notebook_name=self.notebook_path)

    async def _is_well(self, warm: dict[str, Any]) -> bool:
        kernel_id, rendering = warm["kernel_id"], warm["task"]
        if kernel_id not in self or not await self.get_kernel(kernel_id).is_alive():
            return False
        if not rendering.done():
            return True
        if rendering.exception():
            return False
        client = self.get_kernel(kernel_id).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            await client.kernel_info(reply=True, timeout=_ANSWER_SECONDS)
        except TimeoutError:
            return False
        finally:
            client.stop_channels()
        return True

    async def _discard(self, warm: dict[str, Any]) -> None:
        warm["task"].cancel()
        if warm["kernel_id"] in self:
            await self.shutdown_kernel(warm["kernel_id"], now=True)


class _CheckingHandler(TornadoVoilaHandler):  # type: ignore[misc]
    #: Pages on their way. Running the notebook takes as many files again.
    opening = 0

    async def get(self, path: str | None = None) -> None:
        # With no file left to open, pages would hang, or ZeroMQ would end the whole process.
        room = (allow_many_open_files() - _FILES_SPARE) // _FILES_EACH
        if path:
            await super().get(path)
        elif self.kernel_manager.count() + 2 * _CheckingHandler.opening < room:
            await self._open()
        else:
            self._refuse(503, _TOO_MANY)

    @property
    def contents_manager(self) -> Any:
        """Voila asks it only for the notebook, which has been read and checked by now."""
        return SimpleNamespace(get=lambda path: {"type": "notebook", "content": self._notebook})

    def _refuse(self, status: int, advice: str) -> None:
        self.set_status(status)
        self.write(self.render_template("page.html", status_code=status, advice=advice))

    async def _open(self) -> None:
        try:
            self._notebook = read_notebook(Path(self.kernel_manager.root_dir, self.notebook_path))
        except BadInput as problem:
            return self._refuse(500, str(problem))
        _CheckingHandler.opening += 1
        try:
            if self.notebook_path == getattr(self.kernel_manager, "notebook_path", None):
                await self.kernel_manager.weed_the_pool()
            await super().get()
        finally:
            _CheckingHandler.opening -= 1


class KitchenVoila(Voila):  # type: ignore[misc]
    def init_handlers(self) -> list[tuple[Any, ...]]:
        *others, (route, _, options) = super().init_handlers()
        is_the_app = Path(self.root_dir) == APPS.resolve()
        dashboards = [
            (re.escape(f"/{file.name}"), _CheckingHandler, options | {"notebook_path": file.name})
            for file in (APPS.glob("*.ipynb") if is_the_app else ())
        ]
        return [*others, *dashboards, (route, _CheckingHandler, options)]

    def launch_browser(self) -> None:
        # Voila's way is a file in the temporary folder, which a sandboxed browser cannot open.
        open_in_browser(self.connection_url)

    def start(self) -> None:
        # Stop between two callbacks. A KeyboardInterrupt could cut any step in half.
        loop = IOLoop.current().asyncio_loop
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(loop.stop))
        super().start()

    def stop(self) -> None:
        # Pages and kernels that are cut off half way would each have something to say.
        logging.disable()
        warnings.simplefilter("ignore")
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        # Kernels hold nothing, and Jupyter's own way trips over one that is still starting.
        for process in _kernel_processes(Path(self.connection_dir).name):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        shutil.rmtree(self.connection_dir, ignore_errors=True)


def _kernel_processes(folder: str) -> list[psutil.Process]:
    """The children that connect through `folder`, with their workers. Another may be a browser."""
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if any(folder in argument for argument in child.cmdline()):
                found += [child, *child.children(recursive=True)]
    return found
