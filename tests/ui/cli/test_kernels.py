from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

from kitchen_ui.cli._voila import PatientKernelManager
from tests.browser.driver import run


def test_a_kernel_fresh_from_the_pool_is_spared_for_one_timeout(monkeypatch):
    culled = []

    async def cull(self, kernel_id):
        culled.append(kernel_id)

    monkeypatch.setattr(AsyncMappingKernelManager, "cull_kernel_if_idle", cull)
    manager = PatientKernelManager(cull_idle_timeout=120)
    run(manager.cull_kernel_if_idle("warm"))
    assert culled == []
    manager._handed_out["warm"] -= 121
    run(manager.cull_kernel_if_idle("warm"))
    assert culled == ["warm"]
