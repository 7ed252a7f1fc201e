"""The drills: a small map, a line that works, and a line that tempts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from kitchen_core.rally.bots.solver import best_routes
from kitchen_core.rally.rules.floor import Map
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.moves import Draw, Finish
from kitchen_core.rally.rules.state import Run
from kitchen_core.rally.teaching.positions import position
from kitchen_core.teaching import Drill, Wait, drill, with_guides

Goal = Callable[[Game, Run], bool]
_PRINTED = Rules()
_WORST = max(_PRINTED.damage_faces)


def _legal(game: Game, run: Run) -> bool:
    return True


def _no_rolls(game: Game, run: Run) -> bool:
    return not run.route.rolls


def _quickest(rolls: int = 0) -> Goal:
    """As quick as the best route with at most this many Damage rolls."""

    def met(game: Game, run: Run) -> bool:
        best = min(route.seconds for route in best_routes(game.race) if route.rolls <= rolls)
        return run.route.rolls <= rolls and run.route.seconds == best

    return met


def _champion(game: Game, run: Run) -> bool:
    return game.winners() == [0]


def _drill(
    drill_id: str, layout: str, solution: str, mistake: str, goal: Goal = _legal, **scene: Any
) -> Drill:
    """Both lines are spelt as for `Map.trace`. Each is drawn whole and handed in."""
    floor = Map.parse(layout)

    def success(game: Game) -> bool:
        run = None if game.racing else game.results[-1].runs[0]
        return run is not None and run.fault is None and goal(game, run)

    return drill(
        drill_id,
        partial(position, layout, **scene),
        (Draw(floor.trace(solution), afresh=True), Finish()),
        success,
        (Draw(floor.trace(mistake), afresh=True), Finish()),
        lambda game: not game.racing,
        counts_moves=False,
    )


def _beats_the_rival(game: Game, run: Run) -> bool:
    return run.times.total < game.results[-1].total(1)


def _against_the_die(drill_id: str, layout: str, path: str, limit: int) -> Drill:
    """Let the Penalty die land, and finish before its count passes `limit`."""
    rolls = (2, 1, 2, 1)

    def in_time(game: Game, run: Run) -> bool:
        return 0 < run.times.penalty <= limit

    plain = _drill(drill_id, layout, path, path, in_time, rival=path, penalty_rolls=rolls)
    return replace(
        plain,
        solution=(Wait(), *plain.solution),
        mistake=(Wait(),) * 3,
        failure=lambda game: not game.racing or sum(game.penalty_rolls) > limit,
    )


_PATCHES = "fA f t g g g / m f t gB m g / m f f f m g / t t g t m gC"
_SMOOTH, _ROUGH = "A RDDRRUURRDDD", "A DRRRRRDD"
_PUDDLE = "tA g f g t tB / t g f g t m / t t t t t m / f f g g mC m"
_SHORTCUT = "tA t t! t tB t / g g g f f t / g m m f f tC"
_TWO_RISKS = "tA t! t tB t t! tC / f g f t g g t / f g m t m m t"
_ONE_RISK, _BOTH_RISKS = "A RRRDRRRU", "A RRRRRR"

# fmt: off
DRILLS = with_guides(
    _drill("route-1", "t t t t f f / tA t t tB f f / t t t t t g / m m t tC t g",
           "A RRRDD", "A RRRD"),
    _drill("route-2", "fC f t t tD / f f t w t / t t t w tB / tA t tE t t",
           "A RRRRUUULLLL", "A RRRRUUULLLLD"),
    _drill("checkpoint-1", "t t gB g t / t t g g t / tA t t t tC", "A RRUURRDD", "A RRRR"),
    _drill("checkpoint-2", "tA tC t f f / t t w f f / m m w f fB / m m m m f",
           "A DDDRRRRUUULLL", "A R"),
    _drill("order-1", "f f f f f / tA t tC t tB / g g g g g", "A URRRRDLL", "A RRRRULLD"),
    _drill("order-2", "t tA t g g / w t w g g / f tC t t g / f t w t t / f tB t t t",
           "A RRDDDDLLUU", "A DDDDLUUR"),
    _drill("straight-1", "tA t t f f / t t t f f / t t tB f f / g g g fC f",
           "A RRDDRD", "A (RD)(RD)(RD)"),
    _drill("straight-2", "tA t g g g / g g tB g g / m m g t t / m m g g tC",
           "A RRDRDRD", "A R(RD)(RD)RD"),
    _drill("retrace-1", "f f t t t / tA t t tB t / t t g g t / t tC g g t",
           "A RRRDDLL", "A RRRLLDD"),
    _drill("retrace-2", "w w f f fB / w w f w f / tA t t t t / w w g w w / w w gC w w",
           "A RRRRUULLDDDD", "A RRUURRLLDDDD"),
    _drill("cupboards-1", "tA t w f fB / t t w f f / t t t f fC", "A DDRRRUURDD", "A RRRRDD"),
    _drill("cupboards-2", "tA w f f f t / t w fB w f t / t w f w w t / t t t t w tC",
           "A DDDRRUUURRRDDD", "A DRRURRRDDD"),
    _drill("changes-1", "tA g f g tC / t g f g t / t t tB t t",
           "A DDRRRRUU", "A RRDDRRUU", _quickest()),
    _drill("changes-2", _PATCHES, _SMOOTH, _ROUGH, _quickest()),

    _against_the_die("penalty-1", "tA t t tB f / g g t t f / g g t tC f", "A RRRDD", limit=4),
    _drill("penalty-2", _PATCHES, _SMOOTH, "A RRRDRRDD", _beats_the_rival, rival="A RRRDRRDD",
           penalty_rolls=(2, 1, 1), waited=2),
    _drill("bonus-1", _PUDDLE, "A DDRRRRUURDDDL", "A RRRRRDDDL",
           lambda game, run: run.times.bonus < 0, rival="A DDRRRUURRDDDL"),
    _drill("lost-1", "tA t t f f / g t tB f f / g g t t tC", "A RRDDRR", "A RRD(RD)R",
           line="A RRD(RD)R"),
    _drill("lost-2", "tA t t t f f / g g w t f fB / g gC g t t t", "A RRRRRDDLLLL", "A RRRRRDLLLLD",
           line="A RRRRRDLLLLD"),
    _drill("total-1", _PATCHES, _SMOOTH, _ROUGH, _beats_the_rival, rival="A RRRDRRDD"),
    _drill("championship-1", _PATCHES, _SMOOTH, "A RRRDRRDD", _champion, rival=_ROUGH,
           earlier=[(_SMOOTH, _SMOOTH), (_SMOOTH, _SMOOTH), ("A DRRRURRDDD", _SMOOTH)]),

    _drill("obstacles-1", _SHORTCUT, "A RDRRURRDD", "A RRRRRDD", _no_rolls, damage_rolls=[2]),
    _drill("obstacles-2", _TWO_RISKS, _ONE_RISK, _BOTH_RISKS, _quickest(rolls=1),
           damage_rolls=[1, 2]),
    _drill("red_boxes-1", _SHORTCUT, "A RDRRURRDD", "A RRRRRDD", _quickest(),
           damage=_PRINTED.plain_boxes, damage_rolls=[_WORST]),
    _drill("red_boxes-2", _TWO_RISKS, _ONE_RISK, _BOTH_RISKS, _quickest(rolls=1),
           damage=_PRINTED.plain_boxes - _WORST, damage_rolls=[_WORST] * 2),
    _drill("retire-1", "tA t t! t tB t / t w w w f t / t g g f f tC", "A DDRRRRUURDD",
           "A RRRRRDD", _no_rolls,
           damage=_PRINTED.retire_box - 1, damage_rolls=[1]),
    _drill("retire-2", _TWO_RISKS, _ONE_RISK, _BOTH_RISKS, _quickest(rolls=1),
           damage=_PRINTED.retire_box - 1 - _WORST, damage_rolls=[_WORST] * 2),
    _drill("tie-1", "tA t t! t fB f / t g g t m f / t t t t m fC", "A DDRRRUURRDD", "A RRRRRDD",
           _champion, rival="A DDRRRUURRDD", rival_damage=1, damage_rolls=[_WORST],
           earlier=[("A DDRRRUURRDD", "A DDRRRUURRDD")] * 3),

    _drill("events-1", "tA t w t tB / f f w m t / g m f g tC", "A RRRRDD", "A DDRRRUURDD",
           _quickest(), event="soap_spill"),
    _drill("events-2", "fA f f f f fB / g g g g g g / t t m m t gC", "A DRRRRURDD", "A RRRRRDD",
           _quickest(), event="flour_cloud"),
    _drill("napkins-1", "tA t g g gB / t t= g g g / t t g g gC", "A DRRURRDD", "A RRRRDD",
           _quickest()),
    _drill("napkins-2", "tA t f f m mB / t g f f= m m / t= f f g g m / t t g gC g= m",
           "A DDRRURRURDDDLL", "A RRRRRDDLLD", _quickest()),
    _drill("holes-1", "tA t g f tB t / t t1 g f t1 t / t t m m t tC", "A RDTURDD", "A RRRRRDD",
           _quickest()),
    _drill("holes-2", "tA t2 w f1 f fB / t t w f w f / g1 g w m w f2 / g gC t m t m",
           "A RTUULLTRD", "A DDTRRDDDLLLL", _quickest()),
    _drill("jam-1", "tA t t~ t tB / t t t t t / f f g g tC", "A RDRRURDD", "A RRRRDD", _quickest()),
    _drill("jam-2", "tA t~ t tB t~ t~ tC / f g m t f f f / f g m t g g g", "A RRRDRRRU",
           "A RRRRRR", _quickest()),
    _drill("ice-1", "tA t t^ t f / g g t t f / g g tB t fC", "A RRRDLDRR", "A RRDDRR"),
    _drill("ice-2", "tA t t^ t f / t w g g f / t^ t gB w f^ / t t g^ g fC",
           "A DDDRURURRDD", "A DDRRDRR"),
    _drill("glass-1", "tA t t* t tB t / t t t! t f t / g g m m f tC", "A DRRRURRDD", "A RRRRRDD",
           _quickest(rolls=1), damage_rolls=[1, 2]),
    _drill("glass-2", "tA t* t tB t t! tC / f g m t g g t / f g m t g g t", "A RRRDRRRU",
           "A RRRRRR", _quickest(rolls=2), damage_rolls=[1, 1, 2]),
)
# fmt: on
