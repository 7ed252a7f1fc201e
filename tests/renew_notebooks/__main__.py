"""Renews the notebooks' stored outputs: `python -m tests.renew_notebooks [PATH ...]`."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.browser import driver
from tests.renew_notebooks import shrink, stored, voila

#: So that mending a sentence does not call for new pictures.
_SPARE_BYTES = 2_000


def renew(path, server, browser):
    """Returns a line about it. A notebook that fails is left as it was."""
    olds = stored.pictures(stored.read(path))
    notebook = stored.of_lessons().get(path) or stored.read(path)
    shown = server.run(browser, path, notebook)
    stored.fill(notebook, shown)
    pictures = [picture for cell in shown.values() for picture in cell.pictures]
    allowance = stored.MOST_BYTES - _SPARE_BYTES - len(stored.as_bytes(notebook))
    texts = shrink.share([image for _, image in pictures], allowance)
    for (output, _), text in zip(pictures, texts, strict=True):
        output.data["image/png"] = shrink.settled(text, olds)
    content = stored.as_bytes(notebook)
    line = f"{len(content) / 1000:.0f} kB, {'same' if content == path.read_bytes() else 'renewed'}"
    path.write_bytes(content)
    for index, cell in shown.items():
        if not cell.verbatim and len(cell.outputs) > len(cell.pictures):
            line += f". Cell {index + 1} both prints and draws: split it, or nbval skips its text"
    return line


def work_through(waiting, server):
    """Renews notebooks until none is waiting, and returns the names of those that failed."""
    failed = []
    with driver.chromium() as browser:
        for path in waiting:
            try:
                line = renew(path, server, browser)
            except stored.CannotRenew as problem:
                line = f"FAILED. {problem}"
                failed.append(stored.name_of(path))
            print(f"{stored.name_of(path)}: {line}", flush=True)
    return failed


def main():
    parser = argparse.ArgumentParser(prog=stored.COMMAND)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a notebook or folder")
    parser.add_argument("--jobs", type=int, default=2, help="how many to run at once")
    options = parser.parse_args()
    paths = [] if options.paths else stored.notebooks()
    for path in map(Path.resolve, options.paths):
        found = stored.notebooks(path) or [p for p in stored.notebooks(path.parent) if p == path]
        paths += found or parser.error(f"{stored.name_of(path)} has no notebook to renew")
    jobs, waiting = max(1, min(options.jobs, len(paths))), iter(list(dict.fromkeys(paths)))
    with voila.serving() as server, ThreadPoolExecutor(jobs) as pool:
        workers = [pool.submit(work_through, waiting, server) for _ in range(jobs)]
        try:
            failed = [name for worker in workers for name in worker.result()]
        finally:
            # After Ctrl+C, leave the workers nothing more to start.
            list(waiting)
    if failed:
        sys.exit(f"Not renewed: {' '.join(failed)}")


if __name__ == "__main__":
    main()
