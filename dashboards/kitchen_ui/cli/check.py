"""`kitchen check`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_core import BadInput
from kitchen_ui.cli.options import course_folder_of, remark


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A course folder.")],
    notebooks: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Then write its lessons' notebooks, never over a file."),
    ] = None,
) -> None:
    """Rehearse a course folder, and name each fault by file and line."""
    from kitchen_core.formats.authored import Fault
    from kitchen_ui.cli.notebooks import tell_of, write_missing
    from kitchen_ui.curriculum.checking import check
    from kitchen_ui.curriculum.notebooks import of_own_lessons
    from kitchen_ui.translating.files import check_course

    course = course_folder_of(folder)
    faults = check(course, lambda path: print(f"Works: {path}", flush=True))
    for report in () if faults else check_course(course):
        faults += [each for each in report.faults if each not in report.stale]
        if report.stale:
            remark(str(Fault.of_all(report.stale)))
    if faults:
        raise BadInput(f"The course folder has faults.\n{Fault.of_all(faults)}")
    if notebooks:
        tell_of(write_missing(notebooks, of_own_lessons().items()))
    print("The course folder has no faults.")
