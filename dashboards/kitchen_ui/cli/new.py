"""`kitchen new`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_core.errors import unknown
from kitchen_ui.cli.options import course_folder_of


def command(
    what: Annotated[str, typer.Argument(metavar="lesson", help="What to start.")],
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="The course folder. It is made if need be.")
    ],
    source: Annotated[
        str | None, typer.Option("--from", metavar="N", help="Start from a copy of this lesson.")
    ] = None,
) -> None:
    """Start a lesson of your own in a course folder: `kitchen new lesson DIR`."""
    from kitchen_ui.curriculum import catalogue, starting

    if what != "lesson":
        raise unknown("new thing", what, ["lesson"])
    folder = course_folder_of(folder)
    own = [each for each in catalogue.survey(folder)[0] if str(each.number) == source]
    entry = own[0] if own else None if source is None else catalogue.entry(source)
    for path in starting.start(folder, entry):
        print(f"Wrote {path}")
    print(f'Edit it, rehearse it with `kitchen check "{folder}"`,')
    print(f'and try it with `kitchen app --with "{folder}"`.')
