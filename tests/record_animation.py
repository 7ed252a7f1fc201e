"""Records the README's picture from the real app: `python -m tests.record_animation`."""

import io
import time
from pathlib import Path

from PIL import Image

from tests.browser import driver

TARGET = Path(__file__).parents[1] / "docs/pictures/rush.gif"
SECONDS = 9
SIZE = 1024, 576


def frames_of(page):
    driver.press(page, "Start", exact=True)
    for _ in range(2):
        driver.press(page, "Speed")
    end, next_move = time.monotonic() + SECONDS + 8, 0
    while (now := time.monotonic()) < end:
        if now > next_move and page.get_by_role("button", name="Show me").count():
            page.keyboard.press("h")
            page.keyboard.press("h")
            next_move = now + 0.7
        if now > end - SECONDS:
            yield (
                Image.open(io.BytesIO(page.screenshot())).convert("RGB").resize(SIZE, Image.LANCZOS)
            )


with driver.Server("app") as server, driver.chromium() as browser:
    page = driver.new_page(browser)
    page.goto(f"{server.url}?game=rush&scenario=4&players=3&seed=7&tab=play")
    driver.settle(page)
    frames = list(frames_of(page))

colours = frames[len(frames) // 2].quantize(200, Image.Quantize.FASTOCTREE)
first, *rest = (frame.quantize(palette=colours, dither=Image.Dither.NONE) for frame in frames)
TARGET.parent.mkdir(exist_ok=True)
first.save(
    TARGET, save_all=True, append_images=rest, duration=1000 * SECONDS // len(frames), loop=0
)
