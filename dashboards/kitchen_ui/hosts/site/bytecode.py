"""Compiles a site's Python ahead of time. Only Pyodide's own Python can, so Node runs it.

Uncompiled, most of Pyodide's start and most of the kit's goes on reading source.
"""

import io
import shutil
import zipfile
from collections.abc import Mapping
from pathlib import Path

from kitchen_core import BadInput
from kitchen_ui.hosts.site import supplies
from kitchen_ui.hosts.site.library import Files

STANDARD_LIBRARY = "python_stdlib.zip"
_HERE = Path(__file__).parent


def compiled(runtime: Files, python: Files, scratch: Path) -> tuple[bytes, Files]:
    """The standard library and the packages. With no Node they stay as they are, and still work."""
    if (node := shutil.which("node")) is None:
        return runtime[STANDARD_LIBRARY], python
    scratch.mkdir()
    scripts = {
        name: (_HERE / "static" / name).read_bytes() for name in ("compile.mjs", "compile.py")
    }
    for name, content in (runtime | scripts | {"packages.zip": _zipped(python)}).items():
        (scratch / name).write_bytes(content)
    if failure := supplies.run([node, "compile.mjs"], scratch):
        raise BadInput(f"Node could not compile the site's Python. It needs Node 20.\n{failure}")
    with zipfile.ZipFile(scratch / "packages.zip.compiled") as packages:
        files = {name: packages.read(name) for name in packages.namelist()}
    with zipfile.ZipFile(scratch / f"{STANDARD_LIBRARY}.compiled") as standard:
        return _zipped(
            {n: standard.read(n) for n in standard.namelist()}, zipfile.ZIP_DEFLATED
        ), files


def _zipped(files: Mapping[str, bytes], how: int = zipfile.ZIP_STORED) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, how)
    return packed.getvalue()
