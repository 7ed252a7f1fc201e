"""`kitchen knobs`"""

from kitchen_core.knobs import Knob
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, With, add_course

_KEYS = "name", "default", "help", "low", "high", "choices", "picks", "kind"


def command(
    game: GameName,
    as_json: AsJson = False,
    course: With = None,
) -> None:
    """List what --set can change."""
    add_course(course)
    knobs = options.find_game(game).game.rules_type.knobs().values()
    if as_json:
        options.print_json([{key: getattr(knob, key) for key in _KEYS} for knob in knobs])
        return
    for knob in knobs:
        print(f"{knob.name}={knob.format(knob.default)}  ({_allowed(knob)})\n    {knob.help}")


def _allowed(knob: Knob) -> str:
    if knob.kind in ("whole", "number"):
        return f"{knob.low:g} to {knob.high:g}"
    return "true or false" if knob.kind == "switch" else ", ".join(knob.choices) or "text"
