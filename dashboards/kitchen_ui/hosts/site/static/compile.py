"""Run by Pyodide when a site is built. It writes each archive again, with bytecode."""

import marshal
import sys
import warnings
from importlib.util import MAGIC_NUMBER
from pathlib import PurePosixPath
from zipfile import ZipFile

#: These read their own docstrings.
_DOCUMENTED = ("kitchen_", "pyodide", "_pyodide")
#: A hash of the source that is never checked, since a site's files do not change.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def _write(given: ZipFile, out: ZipFile, name: str) -> None:
    path, content = PurePosixPath(name), given.read(name)
    if path.suffix != ".py" or "course" in path.parts[:-1]:
        out.writestr(name, content)
        return
    level = 0 if name.startswith(_DOCUMENTED) else 2
    code = _HEADER + marshal.dumps(
        compile(content, name, "exec", dont_inherit=True, optimize=level)
    )
    if name.startswith("kitchen_"):
        # The kit looks for its own files by name.
        out.writestr(name, b"")
        out.writestr(
            f"{path.parent}/__pycache__/{path.stem}.{sys.implementation.cache_tag}.pyc", code
        )
    else:
        out.writestr(f"{name}c", code)


def _compile(archive: str) -> None:
    with ZipFile(archive) as given, ZipFile(f"{archive}.compiled", "w") as out:
        for name in given.namelist():
            _write(given, out, name)


if sys.platform == "emscripten":
    warnings.simplefilter("ignore", SyntaxWarning)
    _compile("python_stdlib.zip")
    _compile("packages.zip")
