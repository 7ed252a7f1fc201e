"""`kitchen replay`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson


def command(file: Annotated[Path, typer.Argument(metavar="FILE")], as_json: AsJson = False) -> None:
    """Replay a saved game through the rules."""
    from kitchen_core.record import Record

    game = Record.load(file).replay()
    scores, winners = list(game.scores()), list(game.winners())
    if as_json:
        outcome = {"over": game.over, "scores": scores, "winners": winners, "ending": game.ending}
        options.print_json({"game": game.id, "moves": len(game.history), **outcome})
        return
    for sentence in filter(None, map(game.narrate, game.events)):
        # A card's name may hold anything, and a terminal obeys control characters.
        print("".join(letter if letter.isprintable() else " " for letter in sentence))
    print(f"\n{len(game.history)} moves; {game.ending or 'not finished'}.")
    for seat, score in enumerate(scores):
        print(f"{game.seat_names[seat]}: {score:g}{' (wins)' if seat in winners else ''}")
