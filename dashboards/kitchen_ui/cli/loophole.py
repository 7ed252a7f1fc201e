"""`kitchen loophole`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_core.errors import printable
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, House, Players, Seed, Settings


def command(
    game: GameName,
    players: Players = None,
    settings: Settings = None,
    house: House = None,
    cards: options.Cards = None,
    seconds: Annotated[float, typer.Option(help="The longest that it may look.")] = 60,
    seed: Seed = 0,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the replay of a game that shows it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Look for a simple habit that beats the expert bots."""
    from kitchen_core import lab

    rules = options.read_rules(options.find_game(game), settings, cards, house)
    run = lab.Loophole(
        rules, players=players, seconds=seconds, seed=seed, workers=workers, scheduler=scheduler
    )
    options.check_folder_of(save)
    with options.playing():
        run.run(options.Progress())
    if as_json:
        result = run.check.result.estimate() if run.check and run.found else None
        options.print_json(
            {
                "found": run.found,
                "sentence": run.sentence,
                "bot": run.habit or None,
                "result": result
                and {"value": result.value, "low": result.low, "high": result.high},
                "habits": run.tried,
                "games": run.played,
            }
        )
    else:
        print(printable(run.sentence))
        if run.found:
            print(f"The bot that plays so is called {run.habit}")
    if save and run.found:
        run.replay().save(save)
        options.remark(f"Wrote {save}.")
    elif save:
        options.remark("There is no game to show, so nothing was saved.")
    if run.cancelled:
        raise typer.Exit(options.INTERRUPTED)
