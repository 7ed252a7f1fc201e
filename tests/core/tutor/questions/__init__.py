"""Questions for the rule finder, as people type them. Each game has a file.

A line is a question, a bar, and the rules that would answer it; a dash means that none does. They
are model-labelled, and were written from the rulebooks before the finder was. Odd lines may be used
to tune it. Even lines are held out: only the benchmark asks them.
"""

from pathlib import Path


def questions(game_id, held_out):
    file = Path(__file__).with_name(f"{game_id}.txt")
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    pairs = (line.split(" | ") for line in lines[held_out::2])
    return [(question, set(rules.split()) - {"-"}) for question, rules in pairs]
