"""The score sheet of a game played with the real box. The engine works out each turn of it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Annotated, Any, Self

from kitchen_core import BadInput, IllegalMove, Move
from kitchen_core.booth import Game, Keep, Roll, Rules, position, stall
from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.cards import HIGHEST_ROLL
from kitchen_core.booth.rules.knobs import COIN_GAMES
from kitchen_core.booth.rules.state import ROLLING
from kitchen_core.booth.words import WORDS
from kitchen_core.formats import stored
from kitchen_core.formats.replays import read_move
from kitchen_core.formats.stored import Within
from kitchen_ui.boards.seating import Name

VERSION = 2
MAX_COINS, MAX_THINGS, MAX_MOVES = 99_999, 2000, 50
_KIND = "booth table"

say = WORDS.under("companion").say


@dataclass(frozen=True)
class Player:
    name: Name
    coins: Annotated[int, Within(ge=0, le=MAX_COINS)]
    #: Products, once for each copy, and Upgrades.
    things: Annotated[tuple[str, ...], Within(max_length=MAX_THINGS)]
    #: All the prices paid, which count when a round limit ends the game.
    spent: Annotated[int, Within(ge=0)] = 0


@dataclass(frozen=True)
class Sheet:
    """The booths as they were before this turn's roll, and what has happened since."""

    players: tuple[Player, ...]
    roller: int = 0
    #: The final number, and the total of the Ice Cubes roll. 0 until it is entered.
    number: Annotated[int, Within(ge=0, le=HIGHEST_ROLL)] = 0
    extra_roll: Annotated[int, Within(ge=0, le=12)] = 0
    double: bool = False
    moves: Annotated[tuple[tuple[str, dict[str, Any]], ...], Within(max_length=MAX_MOVES)] = field(
        default=()
    )
    round: Annotated[int, Within(ge=1)] = 1

    @classmethod
    def of(cls, game: Game, names: list[str]) -> Self:
        players = tuple(
            Player(
                name,
                min(booth.coins, MAX_COINS),
                (
                    *(n for n, copies in booth.cards.items() for _ in range(copies)),
                    *sorted(booth.upgrades),
                ),
                booth.spent,
            )
            for name, booth in zip(names, game.booths, strict=False)
        )
        return cls(players, game.roller, round=game.round)

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def game(self, rules: Rules) -> Game:
        """The turn so far. Any Product can be bought, as the real Market is on the real table."""
        booths = [replace(stall(p.coins, *p.things), spent=p.spent) for p in self.players]
        half = self.extra_roll // 2
        game = position(
            *booths,
            roller=self.roller,
            rules=rules,
            number=self.number,
            extra_dice=(half, self.extra_roll - half) if self.extra_roll else (),
        )
        game.round = min(self.round, rules.round_limit or self.round)
        game.market, game.deck = dict.fromkeys(game.catalogue.products, 2), []
        if self.number:
            game.goes_again = self.double and COIN_GAMES in booths[self.roller].upgrades
            game.play(self.roller, Keep())
        for name, values in self.moves:
            game.play(self.roller, read_move(Game, name, values, say("sheet_move")))
        return game

    def after(self, move: Move, rules: Rules) -> Self:
        """The sheet with one more move on it; a fresh one if that ends the turn."""
        longer = replace(self, moves=(*self.moves, (type(move).__name__, asdict(move))))
        game = longer.game(rules)
        return self.of(game, self.names) if game.stage == ROLLING and not game.over else longer

    def awaits_dice(self, game: Game) -> str:
        """The card in this turn's `game` that waits for its extra roll, if any."""
        rolls = [event.facts["product"] for event in game.events if event.kind == "extra_roll"]
        return rolls[0] if rolls and not self.extra_roll else ""

    def as_paid(self, game: Game) -> Game:
        """Until the extra roll is entered, the coins that this turn's `game` moved are a guess."""
        return replace(self, number=0).game(game.rules) if self.awaits_dice(game) else game

    def settled(self, rules: Rules) -> Self:
        """A fresh turn, with the payments that this one has shown."""
        return self.of(self.as_paid(self.game(rules)), self.names)

    def with_player(self, seat: int, **changes: Any) -> Self:
        """A correction. This turn's roll is worked out again, without the choices made since."""
        players = list(self.players)
        players[seat] = replace(players[seat], **changes)
        return replace(
            self, players=tuple(players), moves=() if "name" not in changes else self.moves
        )

    def with_things(self, seat: int, things: tuple[str, ...], rules: Rules) -> Self:
        """A correction of a seat's cards, as if it had paid for those that it gains."""
        player = self.players[seat]
        spent = player.spent + _cost(things, rules) - _cost(player.things, rules)
        return self.with_player(seat, things=things, spent=max(0, spent))

    def to_json(self) -> str:
        return stored.wrap(_KIND, VERSION, asdict(self))

    @classmethod
    def from_json(cls, source: str | bytes, rules: Rules) -> Self:
        data = stored.unwrap(source, _KIND, VERSION)
        sheet = stored.parsed(cls, data, say("sheet"))
        if data["version"] == 1:
            # It kept no prices, so each booth is taken to have bought all but its first cards.
            given = _cost(Game(rules).catalogue.starters, rules)
            paid = (replace(p, spent=max(0, _cost(p.things, rules) - given)) for p in sheet.players)
            sheet = replace(sheet, players=tuple(paid))
        if sheet.extra_roll and sheet.extra_roll not in odds.chances(2):
            raise BadInput(say("damaged_roll", total=sheet.extra_roll))
        if any(name == Roll.__name__ for name, _ in sheet.moves):
            raise BadInput(say("damaged_turn"))
        try:
            sheet.game(rules)
        except IllegalMove as refusal:
            raise BadInput(say("damaged", refusal=refusal)) from None
        return sheet


def names_in(source: str) -> list[str]:
    """The names on a stored sheet, whatever cards it was played with."""
    return stored.parsed(Sheet, stored.unwrap(source, _KIND, VERSION), say("sheet")).names


def winners(game: Game) -> Sequence[int]:
    """The engine's, or else any booth that a correction has given enough Upgrades."""
    enough = game.rules.upgrades_to_win
    return game.winners() or [seat for seat, held in enumerate(game.scores()) if held >= enough]


def _cost(things: Iterable[str], rules: Rules) -> int:
    catalogue = Game(rules).catalogue
    prices = {name: card.cost for name, card in catalogue.products.items()} | dict(catalogue.prices)
    return sum(prices.get(thing, 0) for thing in things)
