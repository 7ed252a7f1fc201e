"""Reads a notebook that is to be served."""

import json
from pathlib import Path
from typing import Any

from kitchen_core import BadInput

#: One that was saved with its outputs can hold many megabytes of scripts.
_MOST_MEGABYTES = 100


def read_notebook(path: Path) -> Any:
    import nbformat

    if path.suffix.lower() != ".ipynb":
        raise BadInput(f"{path} is not a notebook, whose name would end in .ipynb.")
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_MEGABYTES * 10**6 + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(content) > _MOST_MEGABYTES * 10**6:
        raise BadInput(f"{path} is over {_MOST_MEGABYTES} MB. Clear its outputs, and save it.")
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path} is damaged, or not a notebook: {error}.") from None
    try:
        notebook = nbformat.reads(json.dumps(data), 4, capture_validation_error={})
        has_cells = all(cell.cell_type and isinstance(cell.source, str) for cell in notebook.cells)
    except Exception:
        # nbformat has no one error for JSON of another shape.
        has_cells = False
    if not has_cells:
        raise BadInput(f"{path} is JSON, but not a notebook that Jupyter can read.")
    return notebook
