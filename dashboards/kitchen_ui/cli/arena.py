"""`kitchen arena`"""

from pathlib import Path
from textwrap import indent
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, House, Seed, Settings

if TYPE_CHECKING:
    from kitchen_core import lab


def command(
    game: GameName,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A folder with one .py file for each bot.")
    ],
    games: Annotated[
        int | None,
        typer.Option(help="Games in each meeting. Unless given, about 200 a bot in all."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(help="Seats at a table. The fewest from two up unless given.")
    ] = None,
    seconds: Annotated[float, typer.Option(help="The time limit for one move.")] = 2.0,
    seed: Seed = 0,
    settings: Settings = None,
    house: House = None,
    cards: options.Cards = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a page for the projector.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a spreadsheet, .xlsx or .csv.")
    ] = None,
    replays: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write every game, for `kitchen replay`.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play a folder of bots against each other. Their code runs with your rights."""
    from kitchen_core import lab
    from kitchen_core.formats.stored import write_bytes

    rules = options.read_rules(options.find_game(game), settings, cards, house)
    _check_outputs(html, out, replays)
    with options.playing():
        run = lab.Arena(
            rules,
            folder,
            seconds=seconds,
            players=players,
            games=games,
            seed=seed,
            keep=bool(out or replays),
            workers=workers,
            scheduler=scheduler,
        )
        _remark_on_strays(folder)
        run.run(options.Progress())
    if as_json:
        options.print_json([each.to_data() for each in run.standings])
    else:
        _print(run)
    if html:
        write_bytes(html, run.export("html"))
    if out:
        run.save(out)
    if replays:
        _write_replays(run, replays)
    for path in filter(None, (html, out, replays)):
        options.remark(f"Wrote {path}.")
    if run.cancelled:
        raise typer.Exit(options.INTERRUPTED)


def _check_outputs(html: Path | None, out: Path | None, replays: Path | None) -> None:
    if html and html.suffix.lower() not in (".html", ".htm"):
        raise BadInput(f"--html names a file that ends in .html, not {quoted(html.name)}.")
    if out and out.suffix.lower() not in (".xlsx", ".csv"):
        raise BadInput(f"--out names a file that ends in .xlsx or .csv, not {quoted(out.name)}.")
    for path in html, out, replays:
        options.check_folder_of(path)
    if replays and replays.exists() and (replays.is_file() or any(replays.iterdir())):
        raise BadInput(
            f"--replays needs a new or empty folder, so that two runs' games are not mixed. "
            f"{replays} is not one: name another, or empty it."
        )


def _remark_on_strays(folder: Path) -> None:
    """Work that was handed in under the wrong ending would otherwise go missing in silence."""
    for path in sorted(folder.expanduser().glob("[!.]*")):
        if path.name.lower().endswith((".py.txt", ".ipynb", ".zip")):
            options.remark(f"Left out {path.name!r}: a bot is a file that ends in .py.")


def _print(run: "lab.Arena") -> None:
    print(f"{run.title}. {run.sentence}\n")
    rows: list[tuple[str, ...]] = [
        ("", "Bot", "Rating", "95% interval", "Wins", "95% interval", "Forfeits")
    ]
    for each in run.standings:
        figures = [
            text
            for found in (each.rating, each.wins)
            for text in (
                found.show(found.value),
                f"{found.show(found.low)} to {found.show(found.high)}",
            )
        ]
        rows.append((str(each.place), each.name, *figures, f"{each.forfeits:,}"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, "><>>>>>", widths, strict=True)
        print("  ".join(f"{text:{side}{width}}" for text, side, width in cells))
    for each in run.standings:
        if each.fault:
            print(f"\n{each.name} forfeited {each.forfeits:,} of {each.games:,} games.")
            print(indent(str(each.fault), "  "))
        if each.note:
            print(f"\n{each.name}: {each.note}")


def _write_replays(run: "lab.Arena", folder: Path) -> None:
    for (one, other), meeting in run.meetings.items():
        try:
            (folder / one).mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"Cannot make the folder {folder / one}: {error.strerror}.") from None
        for number in range(meeting.games):
            meeting.replay(number).save(folder / one / f"{other}-{number}.json")
