"""The few lines of Python that repeat an experiment."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitchen_core.lab.variants import Variant
from kitchen_core.spec import GameSpec

_OWN_CARDS = "cards=cards"


def source_of(
    verb: str, spec: GameSpec, base: Variant, arguments: Sequence[str], options: Mapping[str, Any]
) -> str:
    """Bots, measures and rules of one's own appear by name, and a changed deck as a file."""
    game_id = spec.id
    if type(base.rules).__module__.startswith(f"kitchen_core.{game_id}."):
        imports, maker = ", ".join(sorted(["lab", game_id])), f"{game_id}.Rules"
    else:
        imports, maker = "lab, registry", f"registry.find({literal(game_id)}).game.rules_type"
        if type(base.rules) is not spec.game.rules_type:
            imports, maker = "lab", type(base.rules).__name__
    rules = f"{maker}({changes(base, Variant(type(base.rules)(), base.game))})"
    if base.own_rule:
        rules = f"lab.variant({rules}, {base.own_rule})"
    given = [f"{k}={literal(v)}" for k, v in options.items() if v is not None and v != ()]
    listed = ", ".join(["base", *arguments, *given])
    call = f"lab.{verb}({listed})"
    if len(call) > 88:
        own, usual = ", ".join(["base", *arguments]), ", ".join(given)
        call = f"lab.{verb}(\n    {own},\n    {usual},\n)"
    lines = [f"base = {rules}", call]
    if any(_OWN_CARDS in line for line in lines):
        imports += ", tables"
        reading = f'cards = tables.read_cards({literal(game_id)}, "{game_id}-cards.csv")'
        lines.insert(0, f"{reading}  # your deck, saved as CSV")
    return "\n".join([f"from kitchen_core import {imports}\n", *lines])


def changes(new: Variant, old: Variant) -> str:
    """The keyword arguments that turn `old` into `new`."""
    parts = [
        f"{name}={literal(getattr(new.rules, name))}"
        for name, knob in type(new.rules).knobs().items()
        if getattr(new.rules, name) != getattr(old.rules, name, knob.default)
    ]
    if new.rules._house_rules != old.rules._house_rules:
        parts.append(f"house_rules={list(map(str, new.rules._house_rules))!r}")
    if new.rules.cards != old.rules.cards:
        parts.append("cards=None" if new.rules.cards is None else _OWN_CARDS)
    return ", ".join(parts)


def literal(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, str) and value.isidentifier():
        return f'"{value}"'
    return getattr(value, "__name__", None) or repr(value)
