"""`kitchen rules`"""

import sys
import textwrap
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson, GameName, House, Lang, Settings, With, add_course
from kitchen_ui.words import WORDS

if TYPE_CHECKING:
    from kitchen_core.spec import GameSpec
    from kitchen_core.tutor import Answer

say = WORDS.under("finder").say

Question = Annotated[
    list[str] | None, typer.Argument(metavar="[WORDS]...", help="A question, in your own words.")
]


def command(
    game: GameName,
    words: Question = None,
    settings: Settings = None,
    house: House = None,
    as_json: AsJson = False,
    course: With = None,
    lang: Lang = "en",
) -> None:
    """List a game's rules, or those that answer a question, best first."""
    from kitchen_core.tutor import Finder

    add_course(course)
    with options.speaking(lang):
        spec = options.find_game(game)
        table = options.read_rules(spec, settings, house=house) if settings or house else None
        finder = Finder(spec, table)
        question = " ".join(words or ()).strip()
        answers = finder.ask(question) if question else finder.rulebook
        if not answers:
            print(say("nothing"), file=sys.stderr if as_json else sys.stdout)
        if as_json:
            options.print_json([_as_data(answer) for answer in answers])
            return
        for place, answer in enumerate(answers):
            _print(spec, answer, in_full=place == 0 or not question)


def _as_data(answer: "Answer") -> dict[str, object]:
    rule = answer.rule
    names = ("id", "text", "title", "chapter", "readings", "related", "own", "details", "on_screen")
    return {name: getattr(rule, name) for name in names} | {"otherwise": answer.otherwise}


def _print(spec: "GameSpec", answer: "Answer", in_full: bool) -> None:

    def paragraph(text: str, lead: str = "  ") -> None:
        print(textwrap.fill(text, 88, initial_indent=lead, subsequent_indent=" " * len(lead)))

    rule = answer.rule
    chapter = spec.title_of(spec.chapter(rule.chapter))
    home = say("step") if answer.is_a_step else chapter
    home = say("house_rule") if answer.is_a_house_rule else home
    notes = [home if answer.when == "now" else say(f"when.{answer.when}", chapter=chapter)]
    print(f"{rule.title} ({'; '.join(notes + [say('own')] * rule.own)})")
    paragraph(rule.text)
    for part, lines in rule.points_by_part(
        answer.point, None if in_full else [answer.point]
    ).items():
        if part != "details":
            paragraph(say(f"heading.{part}"), "  - ")
        for line in lines:
            paragraph(line, "  - " if part == "details" else "    - ")
    if in_full and answer.otherwise:
        paragraph(f"{say('otherwise')}:")
        for line in answer.otherwise:
            paragraph(line, "  - ")
    if in_full and rule.related:
        titles = (spec.words.rule(each, spec.game.rules_type()).title for each in rule.related)
        paragraph(f"{say('related')} {'; '.join(titles)}")
    print()
