"""What earns a star on the Play tab."""

from collections.abc import Iterable

import htpy as h

from kitchen_core import registry
from kitchen_core.as_printed import differences
from kitchen_core.teaching import Chapter
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.stars import changing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import Match
from kitchen_ui.words import WORDS

say = WORDS.under("stars").say


def note_play(
    visit: Visit, chapter: Chapter, match: Match, seat: int, slips: Iterable[str]
) -> None:
    """Call it when the person slips and when the game ends. Calling it again changes nothing."""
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
        if seat in game.winners() and match.guide:
            progress.note_played(spec, chapter)
        for star in _stars(match, seat) if may_earn(chapter, match) else ():
            progress.note_win(spec, chapter, star)


def may_earn(chapter: Chapter, match: Match) -> bool:
    """Stars go only to a game played without help, under rules as they are printed."""
    return not (match.helped or _is_changed(chapter, match))


def _is_changed(chapter: Chapter, match: Match) -> bool:
    game = match.game
    own_game = registry.ticket_of(type(game))
    return bool(own_game or differences(match.spec, chapter, game.rules, game.players))


def stars_of_the_game(chapter: Chapter, match: Match, seat: int) -> h.Node:
    """For the result: the stars that were earned, or why there is none."""
    spec, earned = match.spec, _stars(match, seat)

    def worded(key: str, usual: str) -> str:
        return spec.words.say(key, rules=match.game.rules) if spec.words.get(key) else usual

    if not (earned or match.game.rules.in_force or _is_changed(chapter, match)):
        return h.p[say("none"), " ", worded("stars.how", say("how"))]
    if not may_earn(chapter, match):
        return h.p[say("forfeited" if match.helped else "changed")]
    reasons = (worded(f"stars.for.{star}", say("for_winning")) for star in earned)
    return h.p(".earned")[
        h.span(aria_hidden="true")["★" * len(earned), " "],
        say("earned", count=len(earned), reasons=list(reasons)),
    ]


def _stars(match: Match, seat: int) -> list[str]:
    rivals = [name for other, name in enumerate(match.seats) if other != seat]
    return sorted(match.spec.stars(match.game, seat, rivals), reverse=True)
