"""`kitchen words`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_core import BadInput
from kitchen_ui.cli.options import With, add_course


def command(
    lang: Annotated[str, typer.Option(metavar="CODE", help="The language, such as fr or pt-BR.")],
    export: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Write PO files here, keeping what is translated."),
    ] = None,
    check: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Name each fault by file and line.")
    ] = None,
    course: With = None,
) -> None:
    """Write a translation's files for a translator's tool, or check them."""
    from kitchen_core.formats import translation_files
    from kitchen_core.formats.authored import Fault
    from kitchen_core.words import WORDS, language
    from kitchen_ui.translating import files

    folder = export or check
    if folder is None or (export and check):
        raise BadInput("Give either --export DIR or --check DIR.")
    if (code := translation_files.code_of(lang)) == language.ENGLISH:
        raise BadInput(WORDS.say("formats.translation.english"))
    add_course(course)
    report = (files.export if export else files.check)(folder.expanduser(), code)
    print(f"{folder}: {report.translated:,} of {report.sentences:,} sentences are translated.")
    if report.faults and check:
        raise BadInput(f"The translation has faults.\n{Fault.of_all(report.faults)}")
    if report.faults:
        print(Fault.of_all(report.faults))
