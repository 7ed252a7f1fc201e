"""The small picture of a lab result or a rule set in My things."""

from collections.abc import Sequence

from kitchen_core import lab
from kitchen_core.formats import rule_sets, stored
from kitchen_core.lab.stored_results import result_from_json
from kitchen_core.lab.variants import setting
from kitchen_core.words import Rule
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.place import Place
from kitchen_ui.parts.tinker.address import printed

_WIDTH, _HEIGHT, _MARGIN = 220, 150, 16
_MOST_KNOBS, _MOST_COLUMNS = 3, 25


def picture(place: Place, body: str) -> Scene | None:
    if stored.kind_of(body) == rule_sets.KIND:
        return _sliders(place)
    run = result_from_json(body)
    return _columns(run.title, [found for found in _estimates(run) if found.known])


def _sliders(place: Place) -> Scene | None:
    """The first knobs that were turned, each where it stands."""
    rules, usual = place.rules, printed(place)
    if rules._house_rules:
        return _sentence(next(iter(rules.house_book().values())))
    turned = [
        k for name, k in rules.knobs().items() if getattr(rules, name) != getattr(usual, name)
    ]
    if not turned:
        return None
    scene, shown = Scene(_WIDTH, _HEIGHT, place.spec.title), turned[:_MOST_KNOBS]
    width, step = _WIDTH - 2 * _MARGIN, 46
    for row, knob in enumerate(shown):
        value, y = getattr(rules, knob.name), (_HEIGHT - step * len(shown)) / 2 + step * row
        low, high = knob.low or 0, knob.high or 0
        ranged = type(value) in (int, float) and low < high
        share = (value - low) / (high - low) if ranged else float(bool(value))
        scene.text(
            _MARGIN, y + 12, setting(place.rules, knob.name, value), 18, bold=True, width=width
        )
        scene.box(_MARGIN, y + 30, width, 6, 3, fill=palette.DASHES)
        scene.disc(_MARGIN + share * width, y + 33, 9, fill=palette.ACCENT)
    return scene


def _sentence(rule: Rule) -> Scene:
    scene, width = Scene(_WIDTH, _HEIGHT, rule.title), _WIDTH - 2 * _MARGIN
    below = scene.text(_MARGIN, 26, rule.title, 20, bold=True, width=width)
    scene.text(_MARGIN, below + 4, rule.text, 17, width=width, lines=4)
    return scene


def _estimates(run: lab.Experiment) -> Sequence[lab.Estimate]:
    match run:
        case lab.Comparison():
            return run.sides()
        case lab.Tuning():
            return [run.of(part) for part in run.parts]
        case lab.Health() if run.rivals:
            return run.totals.wins
    return [part.estimate(run.measure.name) for part in run.parts]


def _columns(label: str, estimates: Sequence[lab.Estimate]) -> Scene | None:
    values = [found.value for found in estimates[:_MOST_COLUMNS]]
    if not values:
        return None
    scene, low, high = Scene(_WIDTH, _HEIGHT, label), min(0, *values), max(0, *values)
    scale = (_HEIGHT - 2 * _MARGIN) / (high - low or 1)
    floor, step = _HEIGHT - _MARGIN + low * scale, (_WIDTH - 2 * _MARGIN) / len(values)
    for place, value in enumerate(values):
        fill = palette.ACCENT if place == len(values) - 1 else palette.LINK
        x, top = _MARGIN + (place + 0.15) * step, floor - max(0, value) * scale
        scene.box(x, top, 0.7 * step, max(2, abs(value) * scale), 3, fill=fill)
    scene.line([(_MARGIN, floor), (_WIDTH - _MARGIN, floor)], width=2)
    return scene
