"""`kitchen cards`"""

import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from kitchen_core import BadInput
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName


def command(
    game: GameName,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the kit's cards: .csv or .xlsx.")
    ] = None,
    check: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Read a table, and print its cards.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write a game's card table, or read one and print the cards as understood."""
    from kitchen_core.formats import card_files

    spec = options.find_game(game)
    deck = card_files.deck_of(spec)
    if export and not check:
        cards = deck.cards()
        card_files.write_cards(spec.id, export)
        print(f"Wrote the kit's own {len(cards)} {deck.noun} to {export}.", file=sys.stderr)
    elif check and not export:
        cards = card_files.read_cards(spec.id, check, options.remark)
        for reason in dict.fromkeys(card_files.unplayable(spec, cards).values()):
            options.remark(reason)
    else:
        raise BadInput("Give either --export FILE or --check FILE.")
    if as_json:
        options.print_json([asdict(card) for card in cards])
    elif check:
        for card in cards:
            (_, name), *cells = card_files.cells_of(card).items()
            print(
                f"{name}: " + "; ".join(f"{column} {cell}" for column, cell in cells if cell != "")
            )
