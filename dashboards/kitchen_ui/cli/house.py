"""`kitchen house`"""

from typing import Annotated

import typer

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, With, add_course


def command(
    game: GameName,
    words: Annotated[bool, typer.Option("--words", help="List what a rule may speak of.")] = False,
    as_json: AsJson = False,
    course: With = None,
) -> None:
    """List a game's ready-made house rules, for --house."""
    from kitchen_core.formats.house_files import vocabulary_of
    from kitchen_core.house.wording import Wording

    add_course(course)
    vocabulary = vocabulary_of(options.find_game(game))
    listed = [
        {
            "id": key,
            "text": Wording(vocabulary).sentence(rule),
            "name": rule.name,
            "rule": str(rule),
        }
        for key, rule in vocabulary.examples.items()
    ]
    if as_json:
        options.print_json(vocabulary.listing() if words else listed)
    elif words:
        print(vocabulary)
    else:
        print("These are the kit’s own, and no part of the published game.\n")
        for each in listed:
            print(f"{each['id']}\n    {each['text']}\n    {each['rule']}")
