"""Map files: the kit's six, and those that people save."""

import json
from functools import cache
from pathlib import Path

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.rally.rules.floor import MAX_SIDE, Map, read_layout
from kitchen_core.rally.words import WORDS

KIND, VERSION = "rally-map", 1
MAX_ROW_LENGTH = 200
KIT_MAPS = range(1, 7)

say = WORDS.under("files").say


def map_to_json(floor: Map) -> str:
    # One row to a line, so that the file can be read and edited as a picture.
    return json.dumps(json.loads(stored.wrap(KIND, VERSION, {"rows": floor.rows()})), indent=1)


def map_from_json(source: str | bytes, draft: bool = False) -> Map:
    """Read a map file. A `draft` may be unfinished, with one end of a mouse hole, say."""
    rows = stored.unwrap(source, KIND, VERSION).get("rows")
    if not isinstance(rows, list):
        raise BadInput(say("no_rows"))
    for number, row in enumerate(rows[: MAX_SIDE + 1], 1):
        if not isinstance(row, str) or not row.strip() or len(row) > MAX_ROW_LENGTH or "/" in row:
            raise BadInput(say("bad_row", row=number))
    if len(rows) > MAX_SIDE:
        raise BadInput(say("too_many", row=MAX_SIDE + 1, most=MAX_SIDE))
    return (read_layout if draft else Map.parse)("/".join(rows))


def save_map(floor: Map, path: str | Path) -> None:
    stored.write_bytes(path, f"{map_to_json(floor)}\n".encode())


def load_map(path: str | Path) -> Map:
    return map_from_json(stored.read_bytes(path))


@cache
def kit_map(number: int) -> Map:
    return load_map(Path(__file__).parent / "maps" / f"{number}.json")
