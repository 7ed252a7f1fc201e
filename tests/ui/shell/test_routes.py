"""A lazy route is only text, so neither mypy nor import-linter can follow it."""

import re
from inspect import signature
from pathlib import Path
from pkgutil import resolve_name

import pytest

import kitchen_ui
from kitchen_ui.page.screen import Screen

SOURCE = "".join(p.read_text("utf-8") for p in Path(kitchen_ui.__file__).parent.rglob("*.py"))
ROUTES = re.findall(r'\blazily\(\s*"([^"]+)"', SOURCE)


def test_every_route_is_written_out():
    assert 0 < len(ROUTES) == len(re.findall(r"(?<!def )\blazily\(", SOURCE))


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_names_a_screen_no_higher_than_the_shell(route):
    found = resolve_name(f"kitchen_ui.{route}")
    if route.endswith((".thumbnail", ".picture")):
        assert len(signature(found).parameters) == 2
    else:
        assert issubclass(found, Screen)
    assert route.partition(".")[0] in ("shell", "curriculum", "extras", "parts")
