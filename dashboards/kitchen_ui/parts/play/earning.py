"""What earns a star on the Play tab."""

from collections.abc import Iterable

from kitchen_core import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.stars import changing


def note_play(visit: Visit, match: Match, seat: int, slips: Iterable[str]) -> None:
    """Call it when the person slips and when the game ends. Calling it again changes nothing.

    Stars go only to a game played without help, under rules as they are printed.
    """
    spec, game = match.spec, match.game
    if match.seats[seat] != PERSON:
        return
    with changing(visit) as progress:
        for rule in slips:
            progress.note_slip(spec, rule)
        if not game.over:
            return
        for moment in spec.debrief(game, seat).moments if spec.debrief else ():
            if moment.slip:
                progress.note_slip(spec, moment.rule)
        chapter = visit.place.chapter if "game" in visit.address else spec.chapter_of(game.rules)
        if not match.helped and _as_printed(spec, chapter, game.rules):
            rivals = [name for other, name in enumerate(match.seats) if other != seat]
            for star in sorted(spec.stars(game, seat, rivals)):
                progress.note_win(spec, chapter, star)


def _as_printed(spec: GameSpec, chapter: Chapter, rules: Rules) -> bool:
    own = spec.rules_of(chapter)
    return rules.cards is None and all(
        knob.picks or getattr(rules, name) == getattr(own, name)
        for name, knob in rules.knobs().items()
    )
