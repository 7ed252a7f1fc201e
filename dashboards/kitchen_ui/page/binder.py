"""Links that start the kit on Binder or GitHub Pages, from a public copy of its repository."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, urlencode

from kitchen_core.errors import BadInput, quoted
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

BINDER = "https://mybinder.org"
BADGE = f"{BINDER}/badge_logo.svg"
#: With a leading slash, Binder builds and then shows "not found".
APP_PATH = "voila/render/dashboards/apps/home.ipynb"
LAB_PATH = "lab/tree/notebooks/tour.ipynb"
_LONGEST_PATH = 500

_REPOSITORY = re.compile(
    r"(?:https?://|git@)?(?:www\.)?(?P<host>[\w.-]+\.\w+(?::\d+(?=/))?)[/:](?P<path>[\w./~%+-]+)",
    re.ASCII,
)
_BRANCH_PAGE = re.compile(r"(?P<path>[^/]+/.+?)(?:/-)?/(?:tree|blob)/(?P<ref>[^/]+).*")


class Link(NamedTuple):
    name: str
    url: str

    @property
    def badge(self) -> str:
        label = f"![{self.name}]({BADGE})" if self.url.startswith(BINDER) else self.name
        return f"[{label}]({self.url})"


def launcher(repository: str, ref: str | None = None) -> str:
    """The address that builds and starts this repository."""
    if re.match(r"\w+://[^/]*@", repository):
        raise BadInput(say("binder.password"))
    found = _REPOSITORY.fullmatch(re.split("[?#]", repository.strip()[:300])[0].rstrip("/"))
    if found is None:
        raise BadInput(say("binder.no_repository", given=quoted(repository)))
    host, path, page_ref = found["host"].lower(), found["path"], None
    if page := _BRANCH_PAGE.fullmatch(path):
        path, page_ref = page["path"], page["ref"]
    ref = (page_ref or "HEAD") if ref is None else ref
    if not re.fullmatch(r"[^\s~^:?*\[\\]{1,200}", ref):
        raise BadInput(say("binder.no_ref", given=quoted(ref)))
    name = path.removesuffix(".git")
    if host == "github.com" and name.count("/") != 1:
        raise BadInput(say("binder.no_owner", given=quoted(name)))
    sources = {"github.com": f"gh/{name}", "gitlab.com": f"gl/{quote(name, safe='')}"}
    source = sources.get(host, f"git/{quote(f'https://{host}/{path}', safe='')}")
    return f"{BINDER}/v2/{source}/{quote(ref, safe='')}"


def launcher_of_this_server(environment: Mapping[str, str]) -> str | None:
    """On Binder, the address that started this server. Its own address opens for nobody else."""
    host, request = environment.get("BINDER_LAUNCH_HOST"), environment.get("BINDER_REQUEST")
    return (
        f"{host.rstrip('/')}/{request.partition('?')[0].lstrip('/')}" if host and request else None
    )


def app_link(start: str, address: Mapping[str, object]) -> str:
    return _opening(start, APP_PATH + (f"?{urlencode(address)}" if address else ""))


def notebook_links(start: str, notebook: str) -> list[Link]:
    """To one notebook, by its path from the top of the repository."""
    path = PurePosixPath(notebook.strip().replace("\\", "/"))
    if path.suffix != ".ipynb" or len(notebook) > _LONGEST_PATH:
        raise BadInput(say("binder.no_notebook", given=quoted(notebook)))
    if path.is_absolute() or ".." in path.parts or ":" in path.parts[0] or path.parts[0] == "~":
        raise BadInput(say("binder.outside", given=quoted(notebook)))
    # Binder undoes one layer of quoting, and goes to what is left.
    inner = quote(str(path))
    return [
        Link(say("binder.dashboard"), _opening(start, f"voila/render/{inner}")),
        Link(say("binder.notebook"), _opening(start, f"lab/tree/{inner}")),
    ]


def links(start: str, game: str) -> list[Link]:
    return [
        Link(say("binder.app"), app_link(start, {})),
        Link(say("binder.learn"), app_link(start, {"game": game, "tab": "learn"})),
        Link(say("binder.lesson"), app_link(start, {"tab": "course", "lesson": 1})),
        Link(say("binder.lab"), _opening(start, LAB_PATH)),
        *_on_github_pages(start),
    ]


def _on_github_pages(start: str) -> list[Link]:
    """Where `.github/workflows/site.yml` publishes it."""
    if not (found := re.match(rf"{BINDER}/v2/gh/([^/]+)/([^/]+)/", start)):
        return []
    host = f"{found[1].lower()}.github.io"
    path = "" if found[2].lower() == host else f"{found[2]}/"
    return [Link(say("binder.site"), f"https://{host}/{path}")]


def _opening(start: str, path: str) -> str:
    return f"{start}?urlpath={quote(path, safe='')}"
