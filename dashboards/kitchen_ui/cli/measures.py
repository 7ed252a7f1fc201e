"""`kitchen measures`"""

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, With


def command(game: GameName, course: With = None, as_json: AsJson = False) -> None:
    """List the measures and the bots that a lesson can name."""
    from kitchen_ui.curriculum.measures import Measures

    options.add_course(course)
    spec = options.find_game(game)
    helps = Measures(spec, max(2, spec.game.player_counts[0]), {}).helps()
    if as_json:
        options.print_json({"measures": helps, "bots": spec.quick_bots})
        return
    width = max(map(len, helps))
    for name, text in helps.items():
        print(f"{name:{width}}  {text}")
    print(f"\nBots: {', '.join(spec.quick_bots)}")
