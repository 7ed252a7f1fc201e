"""Runs the code of `docs/add-a-game.md`, in its own process so that Pig stays out of others."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.browser.driver import KITCHEN

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/add-a-game.md").read_text(encoding="utf-8")
GAME, USE, OWN_BOARD, HOUSE = re.findall(r"```python\n(.*?)```", PAGE, re.S)
(HOUSE_WORDS,) = re.findall(r"^```toml\n(.*?)```", PAGE, re.S | re.M)

VISIT = """
from tests.ui.visitor import Visitor

assert Record.load("pig.json").replay().history == game.history
for tab in "new", "setup", "learn", "play", "debrief", "tinker", "home":
    assert "Pig" in Visitor(f"game=pig&tab={tab}").text
learner = Visitor("game=pig&tab=learn")
learner.press("Bank")
assert "Banked points can never be lost" in learner.text
player = Visitor("game=pig&tab=play")
player.press("Roll")
assert "You rolled" in player.text
assert "Last roll: not rolled. Pot: 0. Scores: Red at 0 of 50" in pig.Pig()._repr_html_()
"""

INVENT = """
inventor = Visitor("game=pig&tab=tinker")
inventor.press("Invent a rule")
inventor.press("Sixes sting")
assert "a player rolls, if the die shows exactly 6, the leader loses 3 points." in inventor.text
inventor.press("Show me")
assert "lost 3 points" in inventor.text
"""

VISIT_OWN_BOARD = """
assert "Race home: Red at 0 of 50" in pig.Pig()._repr_html_()
player = Visitor("game=pig&tab=play&seed=1")
player.press("Bank it")
assert "The pot is empty" in player.text
player.press("Roll: pink")
assert "You rolled" in player.text
"""


def test_pig_gains_replays_drills_the_lab_a_board_and_the_command_line(tmp_path):
    game = GAME.replace("[rules.bank]", f"{HOUSE_WORDS}\n[rules.bank]") + HOUSE
    (tmp_path / "pig.py").write_text(game, encoding="utf-8")
    installed = tmp_path / "pig-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: pig\nVersion: 1\n")
    (installed / "entry_points.txt").write_text("[kitchen_school.games]\npig = pig:SPEC\n")
    env = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, [tmp_path, ROOT, ROOT / "dashboards"]))
    }

    def run(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True)

    assert "95% interval" in run(
        sys.executable, "-c", USE + VISIT + INVENT + OWN_BOARD + VISIT_OWN_BOARD
    )
    result = json.loads(
        run(KITCHEN, "simulate", "pig", "--bots", "novice,random", "--house", "six", "--json")
    )
    assert result["win_interval"][0][0] > 0.5
    assert (
        json.loads(run(KITCHEN, "replay", "pig.json", "--html", "pig.html", "--json"))["moves"] == 1
    )
