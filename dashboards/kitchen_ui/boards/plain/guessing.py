"""The parts that a plain view suggests, by the shape of each value and by its name."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import replace
from typing import Any

from kitchen_core import Game, Move
from kitchen_core.sketch import COLOURS, Dice, Hand, Part, Piece, Tile, Track, is_number
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.plain import grids, ties
from kitchen_ui.boards.plain.facts import (
    CARD,
    CARDS,
    PLAYING_CARD,
    Fact,
    facts_of,
    is_list,
    is_single,
    is_whole,
    plain,
    record,
    text_of,
)
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

_DICE = {"die", "dice", "roll", "rolled", "face", "faces"}
_PLACES = {"position", "positions", "pos", "place", "places", "square", "squares", "progress"}
_SCORES = {"score", "scores", "points", "banked", "totals"}
#: Names for the end of a race, and for the score that wins.
_ENDS = ("finish", "length", "track_length", "track", "goal", "target")
_GOALS = ("goal", "target", "to_win", "winning_score")
_SEATS = {"turn", "to_move", "to_act", "current", "player", "seat", "me", "winner", "dealer"}
_SUITS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}
_MOST_HIDDEN = 500


class Guess:
    """`opening` is a new game of the same rules. It keeps a reading steady as the board changes."""

    def __init__(self, sight: Sight, opening: Game | None) -> None:
        self.sight = sight
        self.facts = _worded(sight, sight.view)
        began = _worded(sight, opening.view(sight.seat)) if opening else self.facts
        self.began = {fact.label: fact.value for fact in began}
        first = (
            [m for seat in opening.to_act() for m in opening.legal_moves(seat)] if opening else []
        )
        #: The kinds of move that have not yet been tied to a part.
        self.kinds = ties.kinds_of(opening.move_types if opening else (), sight.moves, first)
        self.all_kinds = list(self.kinds)
        if is_list(sight.view) and any(kind.only == "card" for kind in self.kinds):
            self.facts = [fact._replace(name="hand", label=say("hand")) for fact in self.facts]
        knobs = {name: getattr(sight.rules, name) for name in sight.rules.knobs()}
        named = knobs | {fact.name: fact.value for fact in self.facts}
        self.numbers = {name: value for name, value in named.items() if is_number(value)}
        self.goals_shown: set[str] = set()

    def parts(self) -> list[Part]:
        found = {
            n: grid
            for n, fact in enumerate(self.facts)
            if not self._are_hands(fact)
            and fact.noun not in _DICE
            and (grid := grids.find(fact, self._began(fact), self.all_kinds, self.numbers))
        }
        # Among several grids, a move plainly means only the one that is called the board.
        main = [n for n in found if len(found) == 1 or self.facts[n].name in ("board", "grid")]
        made: dict[int, Sequence[Part]] = {}
        for n, grid in found.items():
            tie = self._claim(grid.tie) if [n] == main else None
            made[n] = [grids.grid_of(self.facts[n].label, grid, self.sight.players, tie)]
        # A hand picks its moves before a pile that may hold the same card.
        for n, fact in sorted(enumerate(self.facts), key=lambda each: "hand" not in each[1].name):
            if n not in made:
                made[n] = self._parts_of(fact)
        kept = (n for n, fact in enumerate(self.facts) if fact.name not in self.goals_shown)
        parts = [part for n in kept for part in made[n]]
        return parts if any(isinstance(p, Dice) for p in parts) else [*self._last_roll(), *parts]

    def _parts_of(self, fact: Fact) -> Sequence[Part]:
        label, value, began = fact.label, fact.value, self._began(fact)
        if self._are_hands(fact):
            return [self._seats_part(fact, seat) for seat in range(self.sight.players)]
        if fact.noun in _DICE and (faces := _faces(value)) is not None:
            return [self._dice(label, faces)]
        if self._is_by_seat(fact):
            return [self._track(fact) or Tile(label, _by_seat(value))]
        if is_list(value) or (isinstance(value, Set) and fact.noun in CARDS):
            if fact.noun in CARDS or all(map(_is_card, value)):
                hand = self._hand(label, list(value), fact.noun, "hand" in fact.name)
                is_played = any(card and card.move for card in hand.cards)
                are_numbers = all(each is None or isinstance(each, int | float) for each in value)
                if fact.noun in CARDS or is_played or not are_numbers:
                    return [hand]
                return [Tile(label, [text_of(each) for each in value])]
        elif fact.noun == "deck" and is_whole(value):
            draw = self._bare("draw")
            pile = [Piece(None, move=draw)] if value > 0 else []
            return [Hand(say("within", outer=label, inner=value), pile)]
        elif fact.noun in CARD and not isinstance(value, bool):
            is_count = fact.noun in ("discard", "prize") and is_whole(value)
            if not is_count:
                return [Hand(label, [] if value is None else [_card(value)])]
        elif fact.name in _SEATS and is_whole(value) and 0 <= value < self.sight.players:
            # A "turn" that began at 1 is a count of turns.
            if began != 1 or fact.name != "turn":
                return [Tile(label, Piece(self.sight.names[value], seat=value))]
        elif isinstance(value, Mapping) and value:
            return [Tile(label, [text_of(item) for item in value.items()])]
        return [Tile(label, text_of(value))]

    def _began(self, fact: Fact) -> Any:
        return self.began.get(fact.label, fact.value)

    def _has_one_each(self, fact: Fact) -> bool:
        both = fact.value, self._began(fact)
        return all(is_list(each) and len(each) == self.sight.players for each in both)

    def _is_by_seat(self, fact: Fact) -> bool:
        if fact.by_seat or not self._has_one_each(fact):
            return fact.by_seat
        is_one_list = fact.noun in ("hand", "market", "deck")
        return not is_one_list and all(v is None or isinstance(v, int | float) for v in fact.value)

    def _are_hands(self, fact: Fact) -> bool:
        """Whether it holds a list for each seat, which is not a grid with that many rows."""
        if not self._has_one_each(fact) or fact.noun in grids.GRIDS:
            return False
        lists = [each for each in fact.value if is_list(each) and not isinstance(each, tuple)]
        if fact.noun == "hands" or fact.by_seat:
            return any(map(is_list, fact.value))
        if fact.noun in CARDS | _DICE or not lists:
            return bool(lists)
        began = [each for each in self._began(fact) if is_list(each)]
        return not (len(set(map(len, began))) == 1 and all(began))

    def _seats_part(self, fact: Fact, seat: int) -> Part:
        each = say("hand") if fact.name == "hands" else fact.label
        label = say("within", outer=each, inner=self.sight.names[seat])
        held, own = plain(fact.value[seat]), seat == self.sight.seat
        # A view often gives only the number of a rival's cards.
        items = [None] * min(held, _MOST_HIDDEN) if is_whole(held) else held
        if not is_list(items):
            return Tile(label, text_of(held))
        if fact.noun in _DICE:
            return self._dice(label, items) if own else Dice(label, items)
        if own:
            return self._hand(label, items, fact.noun, True)
        return Hand(label, map(_card, items))

    def _hand(self, label: str, cards: Sequence[Any], noun: str, own: bool) -> Hand:
        own = own or noun == "cards"
        moves = self._claim(lambda kind: ties.item_moves(kind, cards, noun, own))
        return Hand(label, _with_moves([_card(card) for card in cards], moves))

    def _dice(self, label: str, faces: Sequence[Any]) -> Dice:
        moves = self._claim(lambda kind: kind.legal and ties.item_moves(kind, faces, "die", True))
        if not moves and (roll := self._bare("roll")):
            moves = [roll] * len(faces)
        return Dice(label, _with_moves([face or None for face in faces], moves))

    def _bare(self, name: str) -> Move | None:
        """The move of this name, if the game has one and it has no fields."""
        named = (kind for kind in self.all_kinds if kind.make.__name__.lower() == name)
        return next((kind.make() for kind in named if not kind.names), None)

    def _last_roll(self) -> list[Part]:
        """A view may leave the dice out, but an event has shown them to the whole table."""
        if not self._bare("roll"):
            return []
        told = (v for e in reversed(self.sight.events) for k, v in e.facts.items() if k in _DICE)
        return [self._dice(say("last_roll"), _faces(plain(next(told, None))) or [None])]

    def _track(self, fact: Fact) -> Track | None:
        names = _ENDS if fact.noun in _PLACES else _GOALS if fact.noun in _SCORES else ()
        goal = next((name for name in names if self.numbers.get(name, 0) > 0), None)
        if goal is None or not all(map(is_number, fact.value)):
            return None
        self.goals_shown.add(goal)
        return Track(fact.label, self.numbers[goal], fact.value)

    def _claim(self, tie: Any) -> Any:
        """The tie of the first free kind of move that has one. That kind is then taken."""
        for kind in self.kinds:
            if found := tie(kind):
                self.kinds.remove(kind)
                return found
        return None


def _faces(value: Any) -> list[Any] | None:
    faces = list(value) if is_list(value) else [value]
    return faces or [None] if all(map(is_single, faces)) else None


def _by_seat(values: Sequence[Any]) -> list[Piece]:
    return [Piece(text_of(value) or "–", seat=seat) for seat, value in enumerate(values)]


def _is_card(value: Any) -> bool:
    """Not so a sentence, as in a log."""
    is_simple = is_single(value) or isinstance(value, tuple) or record(value) is not None
    return is_simple and len(text_of(value)) <= 24


def _card(value: Any) -> Piece | None:
    """A card gets the colour that it names, and the sign of its suit."""
    if value is None or value in ("?", "??"):
        return None
    text = text_of(value)
    if short := PLAYING_CARD.fullmatch(text):
        return Piece(short[1] + short[2].translate(str.maketrans("SHDC", "♠♥♦♣")))
    words = text.split()
    colour = next((word.lower() for word in words if word.lower() in COLOURS), None)
    if suit := next((_SUITS[word.lower()] for word in words if word.lower() in _SUITS), None):
        rest = [word for word in words if word.lower() not in (*_SUITS, "of")]
        text = " ".join(rest) + suit
    return Piece(text, colour=colour)


def _with_moves(pieces: Sequence[Any], moves: Sequence[Move] | None) -> Sequence[Any]:
    if not moves:
        return pieces
    return [
        replace(piece, move=move) if isinstance(piece, Piece) else Piece(piece, move=move)
        for piece, move in zip(pieces, moves, strict=True)
    ]


def _worded(sight: Sight, view: object) -> list[Fact]:
    named = sight._game.words.named
    return [fact._replace(label=named(fact.label)) for fact in facts_of(view, sight.players)]
