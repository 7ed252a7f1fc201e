"""A few moves in Firefox and in WebKitGTK, which has Safari's engine.

Playwright drives only its own builds of these, so each is driven by the protocol that it speaks:
Firefox by WebDriver BiDi, and WebKitGTK by WebDriver. Nothing is downloaded.
"""

import itertools
import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
from websocket import create_connection

from tests.browser.driver import PATIENCE, eventually, free_port
from tests.browser.programs import needs

# The middle of the button with this label, once nothing covers it and Python has answered.
PLACE = """label => {
    const buttons = [...document.querySelectorAll(".ks:not([aria-busy]) button")]
    const button = buttons.find(each => (each.ariaLabel ?? each.textContent).startsWith(label))
    if (!button) return null
    const {x, y, width, height} = button.getBoundingClientRect()
    const place = {x: Math.round(x + width / 2), y: Math.round(y + height / 2)}
    return button.contains(document.elementFromPoint(place.x, place.y)) ? place : null
}"""
# A checksum of the board's pixels, once it is drawn in more than a few colours.
PICTURE = """() => {
    const canvases = node => [...node.querySelectorAll("*"), node].flatMap(each =>
        each.localName === "canvas" ? each : each.shadowRoot ? canvases(each.shadowRoot) : [])
    const stage = document.querySelector("[data-island=stage][data-drawn]")
    const [canvas] = stage ? canvases(stage) : []
    if (!canvas?.width) return null
    const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
    const pixels = new Uint32Array(data.buffer)
    return new Set(pixels).size > 100 ? pixels.reduce((sum, pixel) => sum + pixel) : null
}"""
LOGGED = "words => document.querySelector('.log').textContent.includes(words)"


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, port, home, **variables):
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "TMPDIR"), str(home))
    process = psutil.Popen(command, env=os.environ | folders | variables, stdin=subprocess.DEVNULL)
    try:
        eventually(lambda: listens(port), f"{command[0]} to start")
        yield
    finally:
        family = [process, *process.children(recursive=True)]
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.terminate()
        process.wait(PATIENCE)


@contextmanager
def firefox(url, folder):
    program, port = needs("firefox-esr", "firefox"), free_port()
    # Firefox's own calls home go to a proxy that is not there. This machine is never proxied.
    nowhere = f"http://127.0.0.1:{free_port()}"
    command = [program, "--headless", "--profile", folder, f"--remote-debugging-port={port}"]
    with running(command, port, folder, http_proxy=nowhere, https_proxy=nowhere):
        # The port opens a moment before the address that takes sessions.
        announced = folder / "WebDriverBiDiServer.json"
        eventually(announced.exists, "Firefox to take a session")
        address, numbers = f"ws://127.0.0.1:{port}/session", itertools.count()
        line = create_connection(address, PATIENCE, suppress_origin=True)

        def call(method, **params):
            line.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            answer = json.loads(line.recv())
            assert answer["type"] == "success", answer
            return answer["result"]

        def evaluate(script):
            target = {"context": tab}
            answer = call("script.evaluate", expression=script, target=target, awaitPromise=False)
            assert answer["type"] == "success", answer
            return answer["result"]["value"]

        call("session.new", capabilities={})
        tab = call("browsingContext.create", type="tab")["context"]
        call("browsingContext.setViewport", context=tab, viewport={"width": 1366, "height": 768})
        call("browsingContext.navigate", context=tab, url=url, wait="complete")
        yield evaluate, lambda actions: call("input.performActions", context=tab, actions=actions)
        call("browsingContext.navigate", context=tab, url="about:blank", wait="complete")
        line.close()


@contextmanager
def webkit(url, folder):
    program, port = needs("WebKitWebDriver"), free_port()
    screen = [needs("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x900x24"]

    def call(path, **body):
        request = Request(f"http://127.0.0.1:{port}/{path}", json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return json.load(answer)["value"]

    with running([*screen, program, f"--port={port}"], port, folder):
        tab = f"session/{call('session', capabilities={})['sessionId']}"
        call(f"{tab}/window/rect", width=1366, height=860)
        call(f"{tab}/url", url=url)
        yield (
            lambda script: call(f"{tab}/execute/sync", script=f"return {script}", args=[]),
            lambda actions: call(f"{tab}/actions", actions=actions),
        )
        call(f"{tab}/url", url="about:blank")


@pytest.mark.parametrize("opened", [firefox, webkit])
def test_a_board_is_drawn_and_takes_clicks_and_keys(opened, app, tmp_path):
    link = f"{app.url}?game=rush&scenario=2&players=2&seed=7&tab=play&seats=you,you"
    with opened(link, tmp_path) as (evaluate, perform):

        def ask(function, argument=None):
            return json.loads(evaluate(f"JSON.stringify(({function})({json.dumps(argument)}))"))

        def click(label):
            move = {"type": "pointerMove", **eventually(lambda: ask(PLACE, label), label)}
            steps = [move, *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))]
            perform([{"type": "pointer", "id": "mouse", "actions": steps}])

        click("Start")
        click("Pause")
        eventually(lambda: ask(PLACE, "Resume"), "the pause")
        before = eventually(lambda: ask(PICTURE), "the board")
        assert not ask(LOGGED, "order")
        click("Take the order")
        eventually(lambda: ask(LOGGED, "order"), "the order in the log")
        eventually(lambda: ask(PICTURE) not in (None, before), "the order on the board")
        steps = [{"type": kind, "value": "m"} for kind in ("keyDown", "keyUp")]
        perform([{"type": "key", "id": "keys", "actions": steps}])
        eventually(lambda: ask(PLACE, "Hide the list of moves"), "the list of moves")
