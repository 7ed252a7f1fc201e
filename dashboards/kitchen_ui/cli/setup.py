"""`kitchen setup`"""

from dataclasses import asdict

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, House, Lang, Players, Seed, Settings, With
from kitchen_ui.words import WORDS


def command(
    game: GameName,
    players: Players = None,
    settings: Settings = None,
    house: House = None,
    seed: Seed = 0,
    as_json: AsJson = False,
    course: With = None,
    lang: Lang = "en",
) -> None:
    """Print the set-up as a checklist."""
    from kitchen_core.laying import laying_steps

    options.add_course(course)
    with options.speaking(lang):
        spec = options.find_game(game)
        rules = options.read_rules(spec, settings, house=house)
        chapter = spec.chapter_of(rules)
        table = spec.game(rules, chapter.players if players is None else players, seed)
        steps = laying_steps(spec, chapter, table)
        if as_json:
            facts = spec.setup(table).facts if spec.setup else {}
            listed = [asdict(step) | {"mark": mark} for step, mark in steps]
            options.print_json({"players": table.players, **facts, "steps": listed})
            return
        title = spec.words.say(f"chapters.{chapter.id}.title", rules=rules)
        print(
            WORDS.say("cli.setup", game=spec.title, chapter=title, players=table.players),
            end="\n\n",
        )
        for step, mark in steps:
            print(f"[ ] {step.title}{f' ({mark})' if mark else ''}")
            print(f"    {step.text} {step.note}".rstrip())
