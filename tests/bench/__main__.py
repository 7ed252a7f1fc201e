"""`python -m tests.bench [TOPIC ...]` takes the measurements that `docs/figures.md` sums up."""

import os
import pkgutil
import platform
import sys
from importlib import import_module
from pathlib import Path

VERDICTS = {True: "yes", False: "**no**", None: ""}

print(
    f"{os.cpu_count()} {platform.machine()} cores, {platform.system()}, "
    f"Python {platform.python_version()}"
)
names = [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)]) if m.name[0] != "_"]
for name in sys.argv[1:] or names:
    topic = import_module(f"tests.bench.{name}")
    if hasattr(topic, "measure"):
        title, _, method = topic.__doc__.partition("\n")
        print(f"\n## {title.rstrip('.')}\n\n{method.strip()}\n")
        print("| Figure | Measured | Target | Met |\n|---|---|---|---|")
        for row in topic.measure():
            print(f"| {row.name} | {row.value} | {row.target} | {VERDICTS[row.met]} |", flush=True)
