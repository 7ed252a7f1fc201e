"""`kitchen simulate`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, House, Seed, Settings
from kitchen_ui.words import WORDS

if TYPE_CHECKING:
    from kitchen_core import lab


def command(
    game: GameName,
    players: Annotated[
        int | None, typer.Option(help="How many play. One for each bot named, or else the fewest.")
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="A bot for each seat, or one for all.")
    ] = None,
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Seed = 0,
    settings: Settings = None,
    house: House = None,
    cards: options.Cards = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the first game's replay.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play many games, and total them."""
    from kitchen_core.lab.simulation import PlainSimulation

    rules = options.read_rules(options.find_game(game), settings, cards, house)
    names = None if bots is None else [_tidied(name.strip()) for name in bots.split(",")]
    run = PlainSimulation(
        rules,
        players=players,
        bots=names,
        games=games,
        seed=seed,
        keep=False,
        workers=workers,
        scheduler=scheduler,
    )
    with options.playing():
        if save is not None:
            # Before the long part, so that a path that cannot be written costs no time.
            run.first_game().save(save)
        run.run(options.Progress())
    if as_json:
        options.print_json(run.to_data())
    else:
        _print(run)
    if run.cancelled:
        raise typer.Exit(options.INTERRUPTED)


def _tidied(bot: str) -> str:
    """A habit may name a card, whose capitals matter."""
    return bot if ":" in bot else bot.lower()


def _print(run: "lab.Simulation") -> None:
    stopped = "Stopped early. " if run.cancelled else ""
    print(f"{stopped}{run.spec.title}: {WORDS.count(run.games, 'game')} in {run.seconds:.1f} s.")
    for seat, (bot, win, score) in enumerate(
        zip(run.totals.bots, run.wins, run.scores, strict=True)
    ):
        print(f"Seat {seat + 1}, {bot}: wins {win}; score {score}")
    endings = [f"{ending}: {count:,}" for ending, count in run.endings.most_common()]
    if run.unfinished:
        endings.append(f"cut off, and left out of the averages: {run.unfinished:,}")
    print(f"Endings: {'; '.join(endings) or 'none yet'}.")
