"""Stands in for `drawing/figure.py` in a site, which has BokehJS but not Bokeh's Python."""

import json
from pathlib import Path
from typing import Any


def browser_kit() -> dict[str, Any]:
    """What the real `browser_kit` returned when the site was built."""
    kit: dict[str, Any] = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return kit
