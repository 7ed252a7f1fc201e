"""What a site needs that is not installed. The user's own npm, and uv or pip, fetch it."""

import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from kitchen_core import BadInput

PYODIDE = "314.0.8"
#: The Python and the wheel platform of that Pyodide.
_PYTHON, _PLATFORM = "3.14", "pyemscripten_2026_0"
#: Pydantic's core is compiled, and each Pydantic takes exactly one version of it.
WHEELS = (
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "annotated-types==0.8.0",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
_RUNTIME = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip
_PATIENCE = 300


def runtime(given: Path | None, scratch: Path) -> dict[str, bytes]:
    """Pyodide's files by name, from the folder `given` or else through npm."""
    if given is not None:
        return _runtime_in(given)
    instead = f"Or unpack Pyodide {PYODIDE} yourself and pass --pyodide FOLDER."
    npm = shutil.which("npm")
    if npm is None:
        raise BadInput(f"A site needs Pyodide, which npm fetches. Install Node.js. {instead}")
    if failure := run([npm, "pack", f"pyodide@{PYODIDE}", "--ignore-scripts"], scratch):
        raise BadInput(f"npm could not fetch Pyodide:\n{failure}\nTry again. {instead}")
    with tarfile.open(scratch / f"pyodide-{PYODIDE}.tgz") as archive:
        packed = {name: archive.extractfile(f"package/{name}") for name in _RUNTIME}
        return {name: file.read() for name, file in packed.items() if file}


def install_wheels(target: Path) -> None:
    """Unpack `WHEELS`, as built for the browser, into `target`."""
    failures = []
    for installer in _installers():
        shutil.rmtree(target, ignore_errors=True)
        options = ["--no-deps", "--only-binary=:all:", f"--python-version={_PYTHON}"]
        failure = run([*installer, *options, f"--target={target}", *WHEELS], target.parent)
        if not failure:
            return
        failures.append(failure)
    reasons = "\n".join(failures) or "Neither is installed."
    raise BadInput(f"A site needs Pydantic's build for browsers, from uv or pip:\n{reasons}")


def _runtime_in(folder: Path) -> dict[str, bytes]:
    if missing := [name for name in _RUNTIME if not (folder / name).is_file()]:
        raise BadInput(f"{folder} is not Pyodide {PYODIDE}: it has no {', '.join(missing)}.")
    files = {name: (folder / name).read_bytes() for name in _RUNTIME}
    if f'"{PYODIDE}"'.encode() not in files["pyodide.mjs"]:
        raise BadInput(f"{folder} holds another version of Pyodide. A site needs {PYODIDE}.")
    return files


def _installers() -> Iterator[list[str]]:
    if uv := shutil.which("uv"):
        platform = f"--python-platform=wasm32-{_PLATFORM}"
        yield [uv, "pip", "install", f"--python={sys.executable}", platform]
    install = ["install", "--no-compile", f"--platform={_PLATFORM}_wasm32"]
    if find_spec("pip"):
        yield [sys.executable, "-m", "pip", *install]
    elif pip := shutil.which("pip"):
        yield [pip, *install]


def run(command: list[str], folder: Path) -> str:
    """Nothing if the command worked, or else the end of what it said."""
    try:
        done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    said = done.stderr.decode(errors="replace").strip()[-600:]
    return (said or f"{command[0]} ended with status {done.returncode}.") if done.returncode else ""
