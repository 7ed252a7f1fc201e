"""Finding a moment in a bot game at which a house rule does something."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any

from kitchen_core.formats.replays import Record
from kitchen_core.game import Event, Game, Move
from kitchen_core.house.events import CUT, FIRED
from kitchen_core.house.rule import SOON
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.table import Table

GAMES = 24
#: A rule may keep a game from ever ending.
_MOST_MOVES = 1500


@dataclass(frozen=True)
class Firing:
    """The game up to the moment, and what the rule did then."""

    record: Record
    seat: int
    #: With any message that cut it short.
    events: tuple[Event, ...] = ()
    #: For a ban, a move that `seat` could otherwise make now.
    forbidden: Move | None = None
    #: The bot in every seat.
    bot: str = ""

    @property
    def share_moved(self) -> float:
        """Of all that the rule asked for. It is 1 for a rule that moves no stock."""
        paid = [each.facts for each in self.events if each.kind == FIRED and each.facts["stock"]]
        asked = sum(facts["asked"] for facts in paid)
        return sum(facts["amount"] for facts in paid) / (asked or 1) if paid else 1


def first_firing(
    spec: GameSpec, rules: Rules, players: int, rule_id: str, first_seed: int = 0
) -> Generator[None, None, Firing | None]:
    """The first in which all is paid in full, or else the best of the first game that has one.

    It pauses after every move. Each of the game's bots takes a turn, the lab's own first.
    """
    bots = dict.fromkeys([spec.lab_bot, *reversed(spec.quick_bots)])
    is_a_ban = next(each.rule.is_a_ban for each in rules.in_force if each.id == rule_id)
    best = None
    for seed, bot in enumerate(islice(cycle(bots), GAMES), first_seed):
        game, heard = spec.game(rules, players, seed), 0
        table = Table(game, [spec.bot(bot)] * players)
        while True:
            found = _banned(game, rule_id) if is_a_ban else _fired(game, rule_id, heard)
            if found and (best is None or found.share_moved > best.share_moved):
                best = replace(found, bot=bot)
            heard = len(game.events)
            if game.over or len(game.history) >= _MOST_MOVES or (best and best.share_moved == 1):
                break
            if game.realtime and game.running:
                table.run_until(table.next_change())
            elif not table.move_one():
                break
            yield
        if best and best.share_moved:
            break
    return best


def without_conditions(rules: Rules, rule_id: str) -> Rules | None:
    """To tell a moment that never comes from conditions that never hold. None if it has none."""
    entry = next(each for each in rules.in_force if each.id == rule_id)
    if entry.card or not entry.rule.conditions or entry.rule.subject == SOON:
        return None
    bare = replace(entry.rule, conditions=())
    return rules.but(
        house_rules=[bare if each is entry.rule else each for each in rules.house_rules]
    )


def _fired(game: Game[Any], rule_id: str, heard: int) -> Firing | None:
    fresh = game.events[heard:]
    own = [each for each in fresh if each.rule == rule_id and each.kind == FIRED]
    cut = [each for each in fresh if each.kind == CUT and rule_id in each.facts["rules"]]
    return Firing(Record.of(game), own[0].seat or 0, (*own, *cut[:1])) if own else None


def _banned(game: Game[Any], rule_id: str) -> Firing | None:
    for seat in game.to_act():
        if game._referee and (move := game._referee.biting(game, seat).get(rule_id)):
            return Firing(Record.of(game), seat, forbidden=move)
    return None
