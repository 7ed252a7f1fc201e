"""`kitchen grade`"""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_core import BadInput
from kitchen_core.errors import printable
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, With

if TYPE_CHECKING:
    from kitchen_ui.curriculum.pages import Page

MOST_FILES = 3000
_LITTER = ("desktop.ini", "Thumbs.db", "__MACOSX")


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder of hand-in pages.")],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the gradebook, as .xlsx or .csv.")
    ] = None,
    course: With = None,
    as_json: AsJson = False,
) -> None:
    """Mark the pages that students handed in, from their answers."""
    from kitchen_core.formats import stored
    from kitchen_ui.curriculum.gradebook import Gradebook, Line, strays
    from kitchen_ui.curriculum.marking import Marker
    from kitchen_ui.curriculum.pages import lines_of, twins_of

    if out and out.suffix.lower() not in (".xlsx", ".csv"):
        raise BadInput(f"--out takes a file that ends in .xlsx or .csv, not {out}.")
    options.check_folder_of(out)
    options.add_course(course)
    read, pages = _read(folder.expanduser(), out), dict[str, "Page"]()
    for page in read:
        if (first := pages.setdefault(page.digest, page)) is not page:
            options.remark(f"Duplicate: {page.file} is the same work as {first.file}.")
    for page in pages.values():
        for twin in (each for each in twins_of(page, pages) if each.file < page.file):
            options.remark(f"Duplicate: {page.file} and {twin.file} differ, but share a student.")
    marker = Marker()
    book = Gradebook(lines_of(pages), marker)
    with options.playing():
        while not book.is_marked:
            marker.step(1)
    for page in pages.values():
        if strays(book.lessons[page.work.lesson], page.work):
            options.remark(f"{page.file} answers questions that its lesson no longer asks.")
    if out:
        content = book.to_csv() if out.suffix.lower() == ".csv" else book.to_xlsx()
        stored.write_bytes(out.expanduser(), content)
        options.remark(f"Wrote {out}.")
    rows = [
        {
            "file": page.file,
            "lesson": page.work.lesson,
            "mark": book.right(Line("", page.work.lesson, page.work)),
            "out_of": book.out_of(page.work.lesson),
            "names": page.names,
            "hints": page.work.hints,
            "duplicate_of": None if pages[page.digest] is page else pages[page.digest].file,
        }
        for page in read
    ]
    if as_json:
        options.print_json(rows)
        return
    for page, row in zip(read, rows, strict=True):
        if not row["duplicate_of"]:
            marked = "Lesson {lesson}: {mark} of {out_of}, hints used {hints}".format_map(row)
            print(f"{marked}. {', '.join(page.names)} ({page.file})")


def _read(folder: Path, out: Path | None) -> list["Page"]:
    """Folders inside it count too, since a school's system gives each student one."""
    from kitchen_core.formats import stored
    from kitchen_ui.curriculum.pages import Page

    if not folder.is_dir():
        raise BadInput(f"There is no folder {folder}.")
    found = list(islice(folder.rglob("*"), MOST_FILES + 1))
    if len(found) > MOST_FILES:
        raise BadInput(f"{folder} has over {MOST_FILES:,} files. Name one with just the pages.")
    pages = []
    # "x.html" comes before its copy, "x (1).html".
    for path in sorted(found, key=lambda each: (each.parent, each.stem)):
        name = path.relative_to(folder)
        is_litter = any(part.startswith((".", "~$")) or part in _LITTER for part in name.parts)
        if path.is_dir() or is_litter or (out and path.resolve() == out.resolve()):
            continue
        try:
            content = stored.read_bytes(path) if path.is_file() else b""
            pages.append(Page.read(name.as_posix(), content))
        except BadInput as problem:
            options.remark(printable(f"Cannot read {name.as_posix()}: {problem}"))
    if not pages:
        raise BadInput(f"{folder} has no hand-in page that can be read.")
    return pages
