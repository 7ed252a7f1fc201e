"""All the Python that a site runs, and the data that it reads."""

import json
import tomllib
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from pathlib import Path

import kitchen_core
from kitchen_core.formats import course_folder
from kitchen_core.words import language, prepared, translation
from kitchen_core.words.grammar import locale_of

#: Copied from this installation. Those with compiled parts fall back on Python without them.
LIBRARIES = (
    "babel", "charset-normalizer", "defusedxml", "et-xmlfile", "htpy", "markupsafe", "openpyxl",
    "rapidfuzz", "segno", "simpleeval", "snowballstemmer",
)  # fmt: skip
_FOR_SERVERS = {"classroom", "cli", "jupyter", "translating", "widgets", "__pycache__"}

Files = dict[str, bytes]


def gather(fetched: Iterable[Distribution]) -> Files:
    """By their paths in site-packages. `fetched` were built for browsers."""
    installed = map(distribution, LIBRARIES)
    return _code(fetched, ".py", ".so") | _code(installed, ".py") | _locales() | _kit() | _course()


def _kit() -> Files:
    files = {}
    for root in Path(kitchen_core.__path__[0]), Path(__file__).parents[2]:
        for path in root.rglob("[!.]*"):
            name = path.relative_to(root.parent)
            if _FOR_SERVERS.isdisjoint(name.parts) and path.is_file():
                files[name.as_posix()] = path.read_bytes()
    for file in [each for each in files if each.endswith((".toml", ".po"))]:
        text, is_po = files[file].decode(), file.endswith(".po")
        parsed = translation.rows_of(text) if is_po else tomllib.loads(text)
        files[file + prepared.SUFFIX] = json.dumps(parsed, ensure_ascii=False).encode()
        # Only a lesson's own text is still read, to say on which line a fault is.
        files[file] = files[file] if "/lessons/" in file else b""
    return files | {"kitchen_ui/drawing/figure.py": files["kitchen_ui/hosts/site/stored_figure.py"]}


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
    """Of Babel's thousand, the kit's languages and those that they inherit from."""
    from babel.core import get_global

    wanted, parents = {"global", "root"}, get_global("parent_exceptions")
    for name in (str(locale_of(code)) for code in language.available()):
        while name and name not in wanted:
            wanted.add(name)
            name = parents.get(name) or name.rpartition("_")[0]
    data = _code([distribution("babel")], ".dat")
    return {name: data[name] for name in data if Path(name).stem in wanted}
