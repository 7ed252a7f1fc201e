"""The kit's own data files. A static site holds them parsed, since a browser's Python is slow."""

import json
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

#: Added to a file's name, for its content as JSON.
SUFFIX = ".parsed"


def read(path: Path, parse: Callable[[str], Any] = tomllib.loads) -> Any:
    return found(path) or parse(path.read_text(encoding="utf-8"))


def found(path: Path) -> Any:
    """None where the file has still to be parsed."""
    prepared = path.with_name(path.name + SUFFIX)
    return json.loads(prepared.read_bytes()) if prepared.is_file() else None
