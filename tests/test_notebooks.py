"""Each notebook reads well unrun. No kernel runs here: nbval compares what they print."""

import ast
import base64
import io
import json
import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from PIL import Image

from tests.renew_notebooks import shrink, stored
from tests.renew_notebooks.voila import Shown

#: Calls that end a cell and show nothing.
QUIET = {"extension", "output_notebook", "append", "save", "write_text", "register"}
MACHINE_PATH = re.compile(r"(?<![\w./])/(home|Users|root|tmp|work|usr|opt|var)/|\b[A-Z]:\\\\\w")

each_notebook = pytest.mark.parametrize("path", stored.notebooks(), ids=stored.name_of)


def renew(path):
    return f"Run `{stored.COMMAND} {stored.name_of(path)}`."


def ends_in_a_value(source):
    statements = ast.parse(source).body
    if not statements or not isinstance(statements[-1], ast.Expr) or source.rstrip().endswith(";"):
        return False
    value = statements[-1].value
    called = ast.unparse(value.func).rpartition(".")[2] if isinstance(value, ast.Call) else None
    return called not in QUIET


@each_notebook
def test_it_is_valid_and_small(path):
    nbformat.validate(json.loads(path.read_bytes()))
    assert len(path.read_bytes().replace(b"\r\n", b"\n")) <= stored.MOST_BYTES, renew(path)


@each_notebook
def test_it_holds_no_widget_script_or_machine_path(path):
    notebook = stored.read(path)
    assert "widgets" not in notebook.metadata, renew(path)
    for output in (output for cell in notebook.cells for output in cell.get("outputs", ())):
        data = output.get("data", {})
        assert output.output_type != "error", renew(path)
        assert set(data) <= {"text/plain", "text/html", "image/png"}, renew(path)
        assert not re.search("<script|<svg", data.get("text/html", "")), renew(path)
        data.pop("image/png", None)
    assert MACHINE_PATH.search(json.dumps(notebook)) is None


@each_notebook
def test_it_shows_what_its_cells_give_but_not_a_lessons_answers(path):
    for cell in stored.read(path).cells:
        if not stored.is_run(cell):
            assert not cell.get("outputs"), f"{cell.source!r} gives answers away. {renew(path)}"
        elif ends_in_a_value(cell.source):
            assert cell.outputs, f"{cell.source!r} shows nothing. {renew(path)}"


@each_notebook
def test_its_pictures_are_of_its_present_code(path):
    notebook = stored.read(path)
    taken_of = notebook.metadata.get("kitchen_school", {}).get("code_digest")
    assert taken_of == stored.code_digest(notebook), f"Its code has changed. {renew(path)}"


def test_a_lessons_notebooks_say_what_its_file_says():
    def cells(notebook):
        return [
            (c.source, set(c.metadata.get("tags", ())) - {*stored.TAGS}) for c in notebook.cells
        ]

    for path, made in stored.of_lessons().items():
        assert cells(stored.read(path)) == cells(made), renew(path)


def test_nbval_compares_a_cell_again_once_it_only_prints():
    by_hand = {"tags": ["nbval-ignore-output"]}
    notebook = new_notebook(cells=[new_code_cell("a"), new_code_cell("b", metadata=by_hand)])
    stored.fill(notebook, [Shown(verbatim=False), Shown(verbatim=False)])
    assert "nbval-ignore-output" in notebook.cells[0].metadata.tags
    stored.fill(notebook, [Shown([new_output("stream", text="1")]), Shown()])
    assert [cell.metadata for cell in notebook.cells] == [{}, by_hand]


def test_the_largest_picture_gives_way_until_they_cannot_fit():
    images = [Image.effect_noise((side, side), 60).convert("RGB") for side in (200, 20)]
    roomy = shrink.share(images, stored.MOST_BYTES)
    allowance = sum(map(len, roomy)) - 1
    large, small = shrink.share(images, allowance)
    assert len(large) + len(small) <= allowance
    assert small == roomy[1]
    assert Image.open(io.BytesIO(base64.b64decode(large))).mode == "P"
    with pytest.raises(stored.CannotRenew, match="too large"):
        shrink.share(images, 1000)


def test_a_picture_is_replaced_only_if_it_looks_different():
    def with_dot(colour):
        image = Image.new("RGB", (20, 20), "white")
        image.putpixel((5, 5), (colour,) * 3)
        return shrink.share([image], stored.MOST_BYTES)[0]

    old, shaded, changed = map(with_dot, (100, 110, 0))
    assert shaded != old
    assert shrink.settled(shaded, [old]) == old
    assert shrink.settled(changed, [old]) == changed
