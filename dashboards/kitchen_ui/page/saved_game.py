"""The stored form of a game with its seats."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from kitchen_core import BadInput, Game
from kitchen_core.formats import stored
from kitchen_core.formats.replays import Record, record_from_data, record_to_data
from kitchen_core.formats.stored import Within
from kitchen_core.habits import is_a_habit
from kitchen_core.spec import GameSpec
from kitchen_core.tutor.progress import Mark
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

#: A seat that no bot plays.
PERSON = "you"
#: Version 1 held the replay as a string, and only `seats`, `helped` and `over`.
#: Version 2 had no `edition` and no `guide`. Only a game with a house rule, or with a rule
#: written in Python, needs version 4.
VERSION, PLAIN_VERSION = 4, 3
_KIND = "saved game"
_MOST_LEVELS = 1000


@dataclass(frozen=True)
class _Table:
    seats: list[str]
    helped: bool
    over: bool
    shared: bool = False
    speed: Annotated[float, Within(gt=0, le=100)] = 1.0
    waits: bool = False
    guide: Annotated[dict[str, Mark], Within(max_length=_MOST_LEVELS)] | None = None


@dataclass(frozen=True)
class SavedGame:
    record: Record
    seats: Sequence[str]
    helped: bool = False
    over: bool = False
    #: True once two people have played it on one screen, whoever has the seats now.
    shared: bool = False
    speed: float = 1.0
    waits: bool = False
    #: In a guided game, how far each rule has come.
    guide: dict[str, int] | None = None

    @classmethod
    def of(cls, game: Game[Any], seats: Sequence[str], helped: bool = False) -> Self:
        return cls(Record.of(game), list(seats), helped, game.over, seats.count(PERSON) > 1)

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = stored.unwrap(text, _KIND, VERSION)
        table = stored.parsed(_Table, data, say("saved_game"))
        if data["version"] == 1:
            record = Record.from_json(str(data.get("replay")))
        else:
            record = record_from_data(data)
        if len(table.seats) != record.players:
            raise BadInput(say("wrong_seats"))
        shared = table.shared or table.seats.count(PERSON) > 1
        return cls(record, **vars(replace(table, shared=shared)))

    def to_json(self) -> str:
        data = record_to_data(self.record)
        # All that changes comes after the moves, so that a move changes only the end of the text.
        data |= {"clock": data.pop("clock"), **vars(self)}
        del data["record"]
        version = VERSION if self.record.rules.in_force or "python" in data else PLAIN_VERSION
        return json.dumps(stored.envelope(_KIND, version, data), separators=(",", ":"))

    @property
    def hides_cards(self) -> bool:
        """True while any seat's view could show one person another's hidden cards."""
        return self.shared and not self.over and self.record.game_type.has_secrets

    def game(self, moves: int | None = None) -> Game[Any]:
        return self.record.replay(moves)


def usual_seats(players: int, cooperative: bool) -> list[str]:
    """One person, with strong team-mates or gentle rivals."""
    return [PERSON] + ["expert" if cooperative else "novice"] * (players - 1)


def seats_in_link(game: Game[Any], seats: Sequence[str]) -> str | None:
    """The `seats` of a link to another game for the same people."""
    return None if list(seats) == usual_seats(game.players, game.cooperative) else ",".join(seats)


def seat_menu(spec: GameSpec, seated: str) -> dict[str, str]:
    """Who can take a seat. A bot with two names is offered once."""
    names: dict[object, str] = {}
    for name, bot in spec.bots.items():
        names[bot] = name if name == seated else names.get(bot, name)
    bots = {
        name: WORDS.say("play.players.bot", name=spec.bot_label(name)) for name in names.values()
    }
    if is_a_habit(seated):
        bots[seated] = WORDS.say("play.players.bot", name=spec.bot_label(seated))
    return {PERSON: WORDS.say("play.players.person"), **bots}
