"""A learner who reads every tip and takes the coach's advice, except when they err at random."""

from dataclasses import dataclass, field

from kitchen_core import Turn
from kitchen_core.chance import Stream
from kitchen_core.table import Table
from kitchen_core.tutor.guide import Guide
from kitchen_core.tutor.progress import Progress
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import usual_seats
from kitchen_ui.parts.play.coach import advise


@dataclass
class Evening:
    game: object
    guide: Guide
    #: The rules in the order that they were told during the game, and those left for its end.
    told: list = field(default_factory=list)
    at_the_end: list = field(default_factory=list)
    errors: int = 0


def first_game(spec, chapter, seed, erring=0.2, progress=None):
    """An error is any legal move, or one that was legal a while ago and may be refused now."""
    place = Place.opening(spec, chapter)
    game, chance = spec.game(place.rules, place.players, seed), Stream(seed, "learner")
    rivals = usual_seats(place.players, game.cooperative)[1:]
    gentle = chapter == spec.chapters[0] and spec.first_rival
    table = Table(game, [None, *(spec.bot(gentle or name) for name in rivals)])
    levels = Guide.first_levels(spec, game.rules, progress or Progress(), afresh=True)
    guide = Guide(spec, game.rules, levels)
    evening, made = Evening(game, guide), []
    while not game.over:
        assert len(game.history) < game.move_limit, "The game goes on for ever."
        advice = advise(spec, game, 0)
        move = advice and advice.move
        if tip := guide.look(game, 0, move):
            evening.told += [tip.rule] * (tip.rule not in evening.told)
            if not tip.leads_to_move:
                guide.read()
                continue
        if move is None:
            before = game.clock, len(game.history)
            table.run_until(game.next_moment()) if game.running else table.move_one()
            assert (game.clock, len(game.history)) != before, "There is no advice, and no waiting."
            continue
        assert game.why_not(0, move) is None, "The coach's move is refused."
        if chance.fraction() < erring:
            evening.errors += 1
            move = chance.choice(made if made and chance.below(2) else game.legal_moves(0))
        refusal = game.why_not(0, move)
        if slip := refusal or game.warning(0, move):
            guide.note_slip(slip.rule)
        if refusal is None:
            guide.note_move(Turn(game, 0), move)
            table.play(0, move)
            made.append(move)
        if game.running:
            table.run_until(game.clock + 1000)
    evening.at_the_end = guide.untold()
    return evening
