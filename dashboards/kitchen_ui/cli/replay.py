"""`kitchen replay`"""

from pathlib import Path
from typing import Annotated

import typer

from kitchen_core import BadInput
from kitchen_core.errors import printable
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson
from kitchen_ui.words import WORDS


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    html: Annotated[
        Path | None, typer.Option(metavar="OUT", help="Write it as one web page.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Replay a saved game through the rules."""
    from kitchen_core.formats.replays import Record

    record = Record.load(file)
    game = record.replay()
    if html:
        from kitchen_core.formats.stored import write_bytes
        from kitchen_ui.parts.replay_page.document import replay_page

        if html.exists() and html.samefile(file):
            raise BadInput(
                "--html names the replay itself, which would be lost. Choose another name."
            )
        write_bytes(html, replay_page(record).encode())
        options.remark(f"Wrote {html}.")
    scores, winners = list(game.scores()), list(game.winners())
    if as_json:
        outcome = {"over": game.over, "scores": scores, "winners": winners, "ending": game.ending}
        options.print_json({"game": game.id, "moves": len(game.history), **outcome})
        return
    house = [f"{rule.title}: {rule.text}" for rule in game.rules.house_book().values()]
    for sentence in [*house, *(() if html else filter(None, map(game.narrate, game.events)))]:
        print(printable(sentence))
    moves = WORDS.count(len(game.history), "move")
    print(f"\n{moves}; {game.ending or 'not finished'}.")
    for seat, score in enumerate(scores):
        print(f"{game.seat_names[seat]}: {score:g}{' (wins)' if seat in winners else ''}")
