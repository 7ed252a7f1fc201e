"""`kitchen link`"""

from typing import Annotated

import typer

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson


def command(
    repo: Annotated[str, typer.Option(metavar="URL", help="Your public copy of the kit.")],
    ref: Annotated[str | None, typer.Option(help="A branch, tag or commit. A tag is best.")] = None,
    notebook: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="A notebook of yours, from the top of the repository."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print the Binder and GitHub Pages links of a repository, or of one notebook in it."""
    from kitchen_core import registry
    from kitchen_ui.page import binder

    start = binder.launcher(repo, ref)
    if notebook is None:
        links = binder.links(start, registry.games()[0].id)
    else:
        links = binder.notebook_links(start, notebook)
    if as_json:
        options.print_json([link._asdict() | {"badge": link.badge} for link in links])
        return
    for link in links:
        print(f"{link.name}\n  {link.url}\n  {link.badge}\n")
