"""Turns screenshots into small PNGs that share one allowance."""

import base64
import io

import numpy as np
from PIL import Image, ImageChops

from tests.renew_notebooks.stored import CannotRenew

#: Each step is (colours, scale). Colours go first, because scaling blurs the text.
_STEPS = (64, 1), (48, 1), (40, 1), (32, 1), (32, 0.85), (32, 0.7)
_MARGIN = 6
_FADE = 60


def trimmed(screenshot, cut_short):
    """Without its white margins, or None if it is blank. One that is cut short fades out."""
    image = Image.open(io.BytesIO(screenshot)).convert("RGB")
    white = Image.new("RGB", image.size, "white")
    if not (box := ImageChops.difference(image, white).getbbox()):
        return None
    if cut_short:
        mask = Image.linear_gradient("L").resize((image.width, _FADE))
        image.paste("white", (0, image.height - _FADE), mask)
    right, bottom = min(box[2] + _MARGIN, image.width), min(box[3] + _MARGIN, image.height)
    return image.crop((max(box[0] - _MARGIN, 0), max(box[1] - _MARGIN, 0), right, bottom))


def share(images, allowance):
    """Each image in base64, within `allowance` characters in all. They give way in turn."""
    steps = [0] * len(images)
    texts = [_encoded(image, *_STEPS[0]) for image in images]
    while (over := sum(map(len, texts)) - allowance) > 0:
        able = [index for index, step in enumerate(steps) if step + 1 < len(_STEPS)]
        if not able:
            raise CannotRenew(
                f"It is {over / 1000:.0f} kB too large, even with its {len(images)} pictures as "
                "small as is legible. Show less, or split it in two."
            )
        index = max(able, key=lambda each: (-steps[each], len(texts[each])))
        steps[index] += 1
        texts[index] = _encoded(images[index], *_STEPS[steps[index]])
    return texts


def settled(new, olds):
    """An old PNG if it looks like the new one, since Chromium shades a few edges by chance."""
    image = _decoded(new)
    for old in olds:
        if abs(len(old) - len(new)) < 200 and (before := _decoded(old)).size == image.size:
            change = ImageChops.difference(before, image).convert("L").histogram()
            if sum(change[1:]) < 50 and not any(change[40:]):
                return old
    return new


def _decoded(text):
    return Image.open(io.BytesIO(base64.b64decode(text))).convert("RGB")


def _encoded(image, colours, scale):
    size = round(image.width * scale), round(image.height * scale)
    image = _quantised(image.resize(size, Image.LANCZOS), colours)
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return base64.b64encode(file.getvalue()).decode()


def _quantised(image, colours):
    """Each next colour is common, and unlike those chosen so far.

    Pillow's own choice merges pale floors with each other, or loses a seat's small blue badge.
    """
    found = sorted(image.getcolors(image.width * image.height), reverse=True)
    weights = np.sqrt([count for count, _ in found])
    shades = np.array([colour for _, colour in found])
    chosen, gaps = [shades[0]], np.inf
    while len(chosen) < min(colours, len(shades)):
        gaps = np.minimum(gaps, ((shades - chosen[-1]) ** 2).sum(axis=1))
        chosen.append(shades[(weights * gaps).argmax()])
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.ravel(chosen).tolist())
    return image.quantize(palette=palette, dither=Image.Dither.NONE)
