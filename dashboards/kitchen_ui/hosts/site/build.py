"""Writes a site: a page, Pyodide, one pack of its Python, and its first screens."""

import base64
import gzip
import hashlib
import json
import re
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from kitchen_core import BadInput
from kitchen_core.words import language
from kitchen_ui.drawing.figure import browser_kit
from kitchen_ui.hosts.site import bytecode, library, supplies
from kitchen_ui.hosts.site.first_pages import Index, first_pages
from kitchen_ui.hosts.site.library import Files
from kitchen_ui.page.session import browser_module
from kitchen_ui.page.visit import NARROW
from kitchen_ui.words import WORDS

_HERE = Path(__file__).parent
_SIGNATURE = b'<meta name="generator" content="kitchen site">'
#: What an earlier site left that this one has no use for.
_OUTDATED = re.compile(r"build-[0-9a-f]{12}|pyodide-[0-9.]+|page\.js|worker\.js|python\.zip")
#: What Finder and Explorer leave, unseen, in a folder that looks empty.
_LITTER = {".DS_Store", "desktop.ini", "Thumbs.db"}
_ICONS = {"icon-192.png": "192x192", "icon-512.png": "512x512"}
_LICENCE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_PYODIDE_NOTICE = f"""======== Pyodide {supplies.PYODIDE}

Unchanged but for its Python files, which are compiled, under the Mozilla Public License 2.0.
Licence: https://mozilla.org/MPL/2.0/
Source, with that of what is compiled into it: https://github.com/pyodide/pyodide
It holds CPython (Python Software Foundation License) and Emscripten's runtime (MIT License).
"""


def write_site(folder: Path, pyodide: Path | None = None) -> int:
    """Write the site, leaving any other files of an earlier one alone. Returns its bytes."""
    try:
        _check_ours(folder)
        files = assembled(*_contents(pyodide))
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        current = {name.partition("/")[0] for name in files}
        for path in folder.iterdir():
            if _OUTDATED.fullmatch(path.name) and path.name not in current:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
    except OSError as error:
        reason = f"{error.filename or folder}: {error.strerror or error}"
        raise BadInput(f"The site could not be written. {reason}.") from None
    return sum(map(len, files.values()))


def assembled(app: Files, beside: Files, pages: Index) -> Files:
    """`app` goes into a folder that is named for its content, so two builds are never mixed."""
    digest = hashlib.sha256(b"".join([*app.values(), _static("index.html"), _static("offline.js")]))
    build = f"build-{digest.hexdigest()[:12]}"
    files = {f"{build}/{name}": content for name, content in app.items()} | beside
    site = {
        "build": build, "pyodide": f"pyodide-{supplies.PYODIDE}", "pages": pages, "narrow": NARROW,
        "words": {code: _words(code) for code in language.available()},
    }  # fmt: skip
    needed = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
        if "/first/" not in name or name.rpartition("/")[2].startswith("0-")
    }
    page = _static("index.html").replace(b"{build}", build.encode())
    return {
        # The page is first: it marks even a half-written folder as one that may be written again.
        "index.html": page.replace(b"{site}", json.dumps(site).replace("<", "\\u003c").encode()),
        **files,
        # This is last: a browser takes a change in it for a whole new site.
        "offline.js": f"const SITE = {json.dumps({'build': build, 'files': needed})}\n".encode()
        + _static("offline.js"),
    }


def _check_ours(folder: Path) -> None:
    page = folder / "index.html"
    in_use = folder.exists() and any(path.name not in _LITTER for path in folder.iterdir())
    if in_use and not (page.is_file() and _SIGNATURE in page.read_bytes()):
        raise BadInput(
            f"{folder} holds files that `kitchen site` did not write. Name a new or empty folder."
        )


def _contents(pyodide: Path | None) -> tuple[Files, Files, Index]:
    # On Windows, a file that a virus scanner is still reading cannot be deleted.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        runtime = supplies.runtime(pyodide, Path(scratch))
        wheels = Path(scratch, "wheels")
        supplies.install_wheels(wheels)
        fetched = list(distributions(path=[str(wheels)]))
        with ThreadPoolExecutor() as beside:
            python = library.gather(fetched)
            compiling = beside.submit(bytecode.compiled, runtime, python, Path(scratch, "node"))
            numbers, pages = first_pages()
            standard, python = compiling.result()
        ours = map(distribution, ("kitchen-school", "bokeh", *library.LIBRARIES))
        credited = [*map(_licence, [*ours, *fetched]), _PYODIDE_NOTICE, *_python_licence()]
    app = {
        "page.js": browser_module("export default {render}; export {WORDS};").encode(),
        **{name: _static(name) for name in ("start.js", "worker.js", *_ICONS)},
        "drawing.json": json.dumps(browser_kit()).encode(),
        bytecode.STANDARD_LIBRARY: standard,
        "python.bin": _packed(python),
    }
    del runtime[bytecode.STANDARD_LIBRARY]
    # Not every host knows that .mjs is JavaScript.
    outside = {
        f"pyodide-{supplies.PYODIDE}/{n.replace('.mjs', '.js')}": runtime[n] for n in runtime
    }
    outside |= {name: app.pop(name) for name in _ICONS}
    outside |= {"manifest.json": _manifest(), "licences.txt": "\n\n".join(credited).encode()}
    return app | pages, outside, numbers


def _words(code: str) -> dict[str, str]:
    with language.speaking(code):
        return dict(WORDS.get("browser"))


def _manifest() -> bytes:
    """What lets a phone add the site to its home screen."""
    name = WORDS.say("shell.kit")
    icons = [
        {"src": file, "sizes": size, "purpose": "any maskable"} for file, size in _ICONS.items()
    ]
    looks = {"display": "standalone", "background_color": "#faf5ee", "theme_color": "#2b2622"}
    return json.dumps({"name": name, "start_url": "./", "icons": icons, **looks}).encode()


def _packed(files: Files) -> bytes:
    """A line of JSON with each name and size, and then the files. A zip is slow in Pyodide."""
    names = sorted(files)
    sizes = json.dumps([[name, len(files[name])] for name in names])
    return gzip.compress(
        b"".join([sizes.encode(), b"\n", *map(files.__getitem__, names)]), 6, mtime=0
    )


def _licence(library: Distribution) -> str:
    texts = [
        file.read_binary().decode(errors="replace")
        for file in library.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE.search(file.name)
    ]
    named = library.metadata.get_all("License-Expression") or library.metadata.get_all("License")
    return "\n\n".join([f"======== {library.name} {library.version}", *(texts or named or ())])


def _python_licence() -> Iterator[str]:
    """Pyodide's package has no copy of it, but most installations of Python have."""
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        if (text := Path(folder, "LICENSE.txt")).is_file():
            yield f"======== Python\n\n{text.read_text(encoding='utf-8')}"
            return


def _static(name: str) -> bytes:
    return (_HERE / "static" / name).read_bytes()
