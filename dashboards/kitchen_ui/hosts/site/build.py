"""Writes a site: a page, Pyodide, and one archive of all the Python that it runs."""

import hashlib
import io
import json
import re
import sys
import sysconfig
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

import kitchen_core
from kitchen_core import BadInput
from kitchen_core.formats import course_folder
from kitchen_core.words.grammar import LOCALE
from kitchen_ui.drawing.figure import browser_kit
from kitchen_ui.hosts.site import supplies
from kitchen_ui.page.session import browser_module

#: Copied from this installation. Those with compiled parts fall back on Python without them.
LIBRARIES = (
    "babel", "charset-normalizer", "defusedxml", "et-xmlfile", "htpy", "markupsafe", "openpyxl",
    "rapidfuzz", "segno", "simpleeval", "snowballstemmer",
)  # fmt: skip
_HERE = Path(__file__).parent
_SIGNATURE = b'<meta name="generator" content="kitchen site">'
_FOR_SERVERS = {"classroom", "cli", "jupyter", "widgets"}
#: Of Babel's thousand locales, the kit's own and those that it inherits from.
_LOCALES = {"root", "en", "en_001", LOCALE}
#: What Finder and Explorer leave, unseen, in a folder that looks empty.
_LITTER = {".DS_Store", "desktop.ini", "Thumbs.db"}
_LICENCE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_PYODIDE_NOTICE = f"""======== Pyodide {supplies.PYODIDE}

Unchanged, under the Mozilla Public License 2.0.
Licence: https://mozilla.org/MPL/2.0/
Source, with that of what is compiled into it: https://github.com/pyodide/pyodide
It holds CPython (Python Software Foundation License) and Emscripten's runtime (MIT License).
"""

Files = dict[str, bytes]


def write_site(folder: Path, pyodide: Path | None = None) -> int:
    """Write the site, leaving any other files of an earlier one alone. Returns its bytes."""
    try:
        _check_ours(folder)
        files = _site(pyodide)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        reason = f"{error.filename or folder}: {error.strerror or error}"
        raise BadInput(f"The site could not be written. {reason}.") from None
    return sum(map(len, files.values()))


def _check_ours(folder: Path) -> None:
    page = folder / "index.html"
    in_use = folder.exists() and any(path.name not in _LITTER for path in folder.iterdir())
    if in_use and not (page.is_file() and _SIGNATURE in page.read_bytes()):
        raise BadInput(
            f"{folder} holds files that `kitchen site` did not write. Name a new or empty folder."
        )


def _site(pyodide: Path | None) -> Files:
    # On Windows, a file that a virus scanner is still reading cannot be deleted.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        runtime = supplies.runtime(pyodide, Path(scratch))
        wheels = Path(scratch, "wheels")
        supplies.install_wheels(wheels)
        fetched = list(distributions(path=[str(wheels)]))
        installed = [distribution(name) for name in LIBRARIES]
        python = _code(fetched, ".py", ".so") | _code(installed, ".py") | _locales() | _kit()
        python |= _course()
        credited = [distribution("kitchen-school"), distribution("bokeh"), *installed, *fetched]
        licences = "\n\n".join([*map(_licence, credited), _PYODIDE_NOTICE, *_python_licence()])
    pyodide_folder = f"pyodide-{supplies.PYODIDE}"
    app = {
        "page.js": browser_module().encode(),
        "worker.js": _static("worker.js").replace(b"{pyodide}", pyodide_folder.encode()),
        "python.zip": _zipped(python),
    }
    # Links carry this, so that a browser never mixes the cached files of two builds.
    build = hashlib.sha256(b"".join(app.values())).hexdigest()[:12]
    return {
        # The page is first: it marks even a half-written folder as one that may be written again.
        "index.html": _static("index.html").replace(b"{build}", build.encode()),
        **app,
        "licences.txt": licences.encode(),
        # Not every host knows that .mjs is JavaScript.
        **{f"{pyodide_folder}/{n.replace('.mjs', '.js')}": data for n, data in runtime.items()},
    }


def _kit() -> Files:
    files = {}
    for root in Path(kitchen_core.__path__[0]), _HERE.parents[1]:
        for path in root.rglob("*"):
            name = path.relative_to(root.parent)
            wanted = {*_FOR_SERVERS, "__pycache__"}.isdisjoint(name.parts)
            if wanted and path.is_file():
                files[name.as_posix()] = path.read_bytes()
    return files | {
        "kitchen_ui/drawing/figure.py": files["kitchen_ui/hosts/site/stored_figure.py"],
        "kitchen_ui/drawing/figure.json": json.dumps(browser_kit()).encode(),
    }


def _course() -> Files:
    """Only what the kit reads, since the folder may hold marks or students' work too."""
    if (folder := course_folder.in_use) is None:
        return {}
    return {
        f"kitchen_ui/hosts/site/course/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in course_folder.files_of(folder)
    }


def _code(libraries: Iterable[Distribution], *suffixes: str) -> Files:
    return {
        file.as_posix(): file.read_binary()
        for library in libraries
        for file in library.files or ()
        if file.suffix in suffixes and ".." not in file.parts
    }


def _locales() -> Files:
    data = _code([distribution("babel")], ".dat")
    return {name: data[name] for name in data if Path(name).stem in {"global", *_LOCALES}}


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


def _zipped(files: Files) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _static(name: str) -> bytes:
    return (_HERE / "static" / name).read_bytes()
