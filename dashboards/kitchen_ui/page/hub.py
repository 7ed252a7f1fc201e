"""Links on a JupyterHub, where each person's own address opens for nobody else."""

from collections.abc import Mapping
from urllib.parse import urlsplit


def link_for_anyone(page_url: str, environment: Mapping[str, str]) -> str | None:
    """The address that leads each user to this page on their own server. None off a Hub."""
    prefix = environment.get("JUPYTERHUB_SERVICE_PREFIX")
    page = urlsplit(page_url)
    # By counting, since the browser and the Hub may escape a user's name differently.
    parts = page.path.split("/", prefix.count("/")) if prefix else []
    # Binder runs on a Hub too, but nobody can sign in to it.
    if "user" not in parts[:-1] or "BINDER_LAUNCH_HOST" in environment:
        return None
    host = environment.get("JUPYTERHUB_HOST") or f"{page.scheme}://{page.netloc}"
    return f"{host}{environment.get('JUPYTERHUB_BASE_URL', '/')}hub/user-redirect/{parts[-1]}"
