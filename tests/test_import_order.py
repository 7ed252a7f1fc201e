"""Nothing works only because something else was imported first."""

import subprocess
import sys


def alone(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True).strip()


def test_a_game_and_a_result_draw_themselves_with_only_the_engine_imported():
    code = """
from kitchen_core import booth, lab
result = lab.simulate(booth.Rules(), games=2, workers=1)
print("<svg" in booth.Game()._repr_html_(), b"<svg" in result.export("svg"))
"""
    assert alone(code) == "True True"


def test_the_engine_loads_no_screen_until_a_picture_is_asked_for():
    code = """
import sys
from kitchen_core import booth, lab
print(lab.simulate(booth.Rules(), games=2, workers=1))
print("kitchen_ui" in sys.modules)
"""
    assert alone(code).endswith("False")
