"""The kernel manager of `kitchen app`."""

import time

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager


class PatientKernelManager(AsyncMappingKernelManager):  # type: ignore[misc]
    """Gives a warm kernel's visitor time to connect.

    Voila asks about a kernel only once it has left the pool. By then it may have been idle for
    hours, and would be culled while its page is still loading.
    """

    def __init__(self, **options: object) -> None:
        super().__init__(**options)
        self._handed_out: dict[str, float] = {}

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        since = self._handed_out.setdefault(kernel_id, time.monotonic())
        if time.monotonic() - since > self.cull_idle_timeout:
            await super().cull_kernel_if_idle(kernel_id)
