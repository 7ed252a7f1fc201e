"""Runs a copy of a notebook under Voila, and reads what each cell showed."""

import copy
import json
import re
import secrets
import shutil
import tempfile
import textwrap
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from bs4 import BeautifulSoup
from nbformat.v4 import new_output
from playwright.sync_api import Error as BrowserError

from tests.browser import driver
from tests.renew_notebooks import camera, stored
from tests.renew_notebooks.stored import CannotRenew

_WIDGET = "application/vnd.jupyter.widget-view+json"
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_RUN_SECONDS = 600


@dataclass
class Shown:
    """One cell's outputs, to store."""

    outputs: list = field(default_factory=list)
    #: Each is (an output that awaits its PNG, a Pillow image).
    pictures: list = field(default_factory=list)
    #: Whether running the cell gives these very outputs, so that nbval can compare them.
    verbatim: bool = True


class Voila:
    def __init__(self, folder, server, token):
        self._folder, self._server, self._token = folder, server, token

    def run(self, browser, path, notebook):
        """A `Shown` for each cell that is run, by its index."""
        page = driver.new_page(browser, camera.WINDOW, reduced_motion="reduce")
        try:
            source = _open(page, self._address_of_copy(path, notebook))
            page.add_style_tag(content=camera.STYLES)
            cells = {
                index: cell for index, cell in enumerate(notebook.cells) if stored.is_run(cell)
            }
            found = {index: _outputs(source, index, cell) for index, cell in cells.items()}
            shown = {index: _shown(page, index, cells[index], found[index]) for index in cells}
            if page.faults:
                raise CannotRenew(f"A script on its page failed: {page.faults[0]}")
            return shown
        except BrowserError as error:
            raise CannotRenew(f"Voila did not show it: {error.message}") from None
        finally:
            driver.leave(page)
            page.context.close()

    def _address_of_copy(self, path, notebook):
        folder = Path(tempfile.mkdtemp(dir=self._folder))
        # It may read the files beside it.
        for file in path.parent.iterdir():
            if file.is_file() and file.suffix != ".ipynb":
                shutil.copy(file, folder)
        plain = copy.deepcopy(notebook)
        plain.metadata = {"kernelspec": _KERNEL}
        (folder / path.name).write_bytes(stored.as_bytes(plain))
        name = quote(f"{folder.name}/{path.name}")
        return f"{self._server.url}voila/render/{name}?token={self._token}"


@contextmanager
def serving():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        settings = {"VoilaConfiguration": {"show_tracebacks": True}}
        Path(folder, "jupyter_server_config.json").write_text(json.dumps(settings), "utf-8")
        token = secrets.token_hex()
        env = {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": folder}
        with driver.Server("notebooks", folder, env=env) as server:
            yield Voila(folder, server, token)


def _open(page, address):
    """Returns the page as Voila sent it, since its front end removes the outputs' JSON."""
    # Playwright's own copy of a response is dropped if it is as large as Panel makes it.
    network, replies = page.context.new_cdp_session(page), []
    network.send("Network.enable", {"maxTotalBufferSize": 2**29, "maxResourceBufferSize": 2**28})
    network.on("Network.responseReceived", lambda reply: replies.append(reply["requestId"]))
    page.goto(address, timeout=_RUN_SECONDS * 1000)
    html = network.send("Network.getResponseBody", {"requestId": replies[0]})["body"]
    network.detach()
    return BeautifulSoup(html, "html.parser")


def _children(index):
    return f"[cell-index='{index + 1}'] .jp-Cell-outputArea > .jp-OutputArea-child"


def _at(index, cell):
    return f"Cell {index + 1} ({_last_line(cell)})"


def _last_line(cell):
    return cell.source.strip().rpartition("\n")[2]


def _outputs(source, index, cell):
    if not source.select_one(f"[cell-index='{index + 1}']"):
        raise CannotRenew(f"{_at(index, cell)} was never run. Voila's page ends before it.")
    outputs = []
    for child in source.select(_children(index)):
        if script := child.select_one("script[type='application/vnd.voila.cell-output+json']"):
            outputs.append(json.loads(script.string))
        elif printed := child.select_one("[data-mime-type='text/plain'] > pre"):
            outputs.append({"output_type": "stream", "text": printed.get_text()})
        else:
            raise CannotRenew(f"{_at(index, cell)} failed or warned:\n{child.get_text().strip()}")
    return outputs


def _shown(page, index, cell, outputs):
    shown = Shown()
    for place, output in enumerate(outputs):
        data = output.get("data", {})
        if output["output_type"] == "stream":
            if not shown.outputs or shown.outputs[-1].output_type != "stream":
                shown.outputs.append(new_output("stream", name="stdout", text=""))
            shown.outputs[-1].text += output["text"]
        elif _is_text(data):
            shown.outputs.append(new_output(output["output_type"], data))
        # A long run's progress leaves an empty output, but only on a slow day.
        elif any(data.values()):
            shown.verbatim = False
            element = page.locator(_children(index)).nth(place).locator("> .jp-OutputArea-output")
            try:
                _add_picture(shown, element, data, cell)
            except (CannotRenew, BrowserError) as error:
                reasons = [str(error).partition("\n")[0], *page.faults[:1]]
                reasons += [f"it asked for {url}" for url in page.outside[:1]]
                raise CannotRenew(
                    f"{_at(index, cell)} did not draw: {'; '.join(reasons)}"
                ) from None
    return shown


def _is_text(data):
    is_table = re.match(r'(?s)<div>\s*<style scoped>.*class="dataframe"', data.get("text/html", ""))
    return set(data) == {"text/plain"} or (is_table and set(data) == {"text/plain", "text/html"})


def _is_live(data):
    # Bokeh and Panel mark where they will draw. Loading Panel leaves one such place empty.
    html = data.get("text/html", "")
    is_root = re.search(r"<div [^>]*data-root-id=", html)
    return _WIDGET in data or bool(is_root and '"panel.models.browser.BrowserInfo"' not in html)


def _add_picture(shown, element, data, cell):
    live = _is_live(data)
    if not live and not any(kind.startswith(("text/", "image/")) for kind in data):
        return
    if image := camera.photograph(element, live):
        about = camera.description(element) or _last_line(cell)
        text = f"<A picture: {textwrap.shorten(about, 200, placeholder='…')}>"
        output = new_output("display_data", {"image/png": "", "text/plain": text})
        shown.outputs.append(output)
        shown.pictures.append((output, image))
