"""Turns screenshots into small PNGs that share one allowance."""

import base64
import io

from PIL import Image, ImageChops

from tests.renew_notebooks.stored import CannotRenew

#: Each step is (colours, scale). Colours go first, because scaling blurs the text.
_STEPS = (128, 1), (96, 1), (64, 1), (48, 1), (32, 1), (32, 0.85), (32, 0.7)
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
    """Each image in base64, within `allowance` characters in all. The largest gives way first."""
    steps = [0] * len(images)
    texts = [_encoded(image, *_STEPS[0]) for image in images]
    while (over := sum(map(len, texts)) - allowance) > 0:
        able = [index for index, step in enumerate(steps) if step + 1 < len(_STEPS)]
        if not able:
            raise CannotRenew(
                f"It is {over / 1000:.0f} kB too large, even with its {len(images)} pictures as "
                "small as is legible. Show less, or split it in two."
            )
        # None is blurred while another still has colours to spare.
        index = max(able, key=lambda each: (_STEPS[steps[each] + 1][1], len(texts[each])))
        steps[index] += 1
        texts[index] = _encoded(images[index], *_STEPS[steps[index]])
    return texts


def _encoded(image, colours, scale):
    size = round(image.width * scale), round(image.height * scale)
    image = image.resize(size, Image.LANCZOS).quantize(colours, Image.Quantize.FASTOCTREE)
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return base64.b64encode(file.getvalue()).decode()
