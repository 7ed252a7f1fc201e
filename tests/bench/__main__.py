"""`python -m tests.bench [TOPIC ...]` prints the tables of `docs/figures.md`."""

import os
import pkgutil
import platform
import sys
from importlib import import_module
from pathlib import Path

VERDICTS = {True: "yes", False: "**no**", None: ""}

PREAMBLE = f"""# Figures

`uv run --extra test python -m tests.bench` prints this page, in about three hours. This run was on
{os.cpu_count()} shared {platform.machine()} cores under {platform.system()}, with Python \
{platform.python_version()}. Timings there vary by a fifth
from run to run. Every game was played by bots."""

if not sys.argv[1:]:
    print(PREAMBLE)
names = [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)]) if m.name[0] != "_"]
for name in sys.argv[1:] or names:
    topic = import_module(f"tests.bench.{name}")
    if hasattr(topic, "measure"):
        title, _, method = topic.__doc__.partition("\n")
        print(f"\n## {title.rstrip('.')}\n\n{method.strip()}\n")
        print("| Figure | Measured | Target | Met |\n|---|---|---|---|")
        for row in topic.measure():
            print(f"| {row.name} | {row.value} | {row.target} | {VERDICTS[row.met]} |", flush=True)
