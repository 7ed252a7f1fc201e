"""Applies a table's house rules to one game."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from kitchen_core.house.compiled import Live, book_of
from kitchen_core.house.events import CUT, FIRED, LIFTED
from kitchen_core.house.rule import (
    EVERYONE,
    FAILS,
    GAINS,
    LOSES,
    NEXT,
    OTHERS,
    PLAYER,
    START,
    WINS,
    Outcome,
)
from kitchen_core.house.terms import Quantity
from kitchen_core.house.wording import title
from kitchen_core.words import WORDS, language

#: No outcome moves more than this at once, whatever multiplies it.
MOST_AT_ONCE = 999
#: How often one move may have rules set other rules off.
MOST_KNOCK_ONS = 50

#: The rules that led to what is happening, the earliest first.
Causes = tuple[Live, ...]
_NO_FACTS: Mapping[str, Any] = {}
_FROM_THE_BOOK = ("book", "bans", "at", "on_event")


class Referee:
    """What it remembers is part of the position. It is handed the game, so that copies part."""

    def __init__(self, rules: Any) -> None:
        self.rules = rules
        self.book = book = book_of(rules._vocabulary, rules.in_force)
        #: The game looks at these on every move, so that most moves need no call.
        self.bans, self.at, self.on_event = book.bans, book.at, book.on_event
        self.has_bans = bool(book.bans.every)
        self.unheard: list[Any] = []
        self.is_unsettled = bool(book.watching)
        #: How often each rule's moment has come, by rule and seat.
        self._counts: dict[tuple[str, int], int] = {}
        #: The "as soon as" rules whose conditions hold, by rule and seat.
        self._holding: set[tuple[str, int]] = set()
        self._knock_ons = 0
        #: The rule that ends the game once this move is complete, and who wins.
        self._verdict: tuple[str, set[int]] | None = None

    def __reduce__(self) -> tuple[Any, ...]:
        """For a copy or a pickle. The book is shared, and found again from the rules."""
        state = {name: v for name, v in vars(self).items() if name not in _FROM_THE_BOOK}
        return Referee, (self.rules,), state

    # Bans.

    def forbidding(self, game: Any, seat: int, move: object) -> str:
        """The id of the rule against a move that the printed rules allow, if there is one."""
        if not (rule := self._against(game, seat, move)) or game.running:
            return rule
        for other in game._candidates(seat):
            if not self._against(game, seat, other) and game._objection(seat, other) is None:
                return rule
        # Bans give way to a player who has no other move, and no clock to wait for.
        return ""

    def allowed(self, game: Any, seat: int, moves: list[Any]) -> list[Any]:
        """Those left of all the moves that the printed rules allow."""
        bans, left, asked, verdict = self.bans, moves, None, ""
        for move in moves:
            if found := bans[type(move)]:
                # Moves of one kind come together, and most bans treat them alike.
                if found is not asked or self.book.bans_tell_moves_apart:
                    asked, verdict = found, self._against(game, seat, move)
                if verdict:
                    left = [each for each in left if each is not move]
        return left if left or game.running else moves

    def biting(self, game: Any, seat: int) -> dict[str, Any]:
        """The bans that keep a move from `seat` now, each with the first such move."""
        found: dict[str, Any] = {}
        for move in game._candidates(seat) if self.has_bans and seat in game.to_act() else ():
            if self.bans[type(move)] and game._objection(seat, move) is None:
                found.setdefault(self.forbidding(game, seat, move), move)
        found.pop("", None)
        return found

    def note_if_lifted(self, game: Any, seat: int, move: object) -> None:
        if rule := self._against(game, seat, move):
            game._tell(LIFTED, rule, seat)

    def _against(self, game: Any, seat: int, move: object) -> str:
        for ban in self.bans[type(move)]:
            if ban.holds(game, seat, move):
                return ban.id
        return ""

    # Moments.

    def open(self, game: Any) -> None:
        for moment in START, *self.book.vocabulary.opening:
            self.reach(game, moment)

    def reach(
        self, game: Any, moment: str, seat: int = 0, facts: Mapping[str, Any] = _NO_FACTS
    ) -> None:
        """A game calls this at a moment that has no event. The events before it come first."""
        if self.unheard:
            self._hear(game)
        for live in self.at.get(moment, ()):
            if live.for_each_player:
                self._try(game, live, seat, facts, ())
            elif live.holds(game, seat, facts):
                self._fire(game, live, seat, facts, ())

    def settle(self, game: Any) -> None:
        """After a move, or a change that the clock has brought."""
        if self.unheard:
            self._hear(game)
        if self.book.watching:
            self._watch(game, ())
        self._knock_ons, self.is_unsettled = 0, bool(self.book.watching)
        if self._verdict and not game.ending:
            self._end(game, *self._verdict)

    def _hear(self, game: Any) -> None:
        events, self.unheard = self.unheard, []
        for event in events:
            for live in self.on_event[event.kind]:
                self._try(game, live, event.seat or 0, event.facts, ())

    def _try(self, game: Any, live: Live, seat: int, about: Any, causes: Causes) -> None:
        if not live.for_each_player:
            if live.holds(game, seat, about):
                self._fire(game, live, seat, about, causes)
            return
        # All are tested before any is paid, so that seat order does not matter.
        for each in [s for s in self.book.vocabulary.playing(game) if live.holds(game, s, about)]:
            self._fire(game, live, each, about, causes)

    def _watch(self, game: Any, causes: Causes) -> None:
        holding, due = self._holding, []
        for live in self.book.watching:
            for seat in self.book.vocabulary.playing(game) if live.for_each_player else (0,):
                if not live.holds(game, seat, None):
                    if holding:
                        holding.discard((live.id, seat))
                elif (live.id, seat) not in holding:
                    holding.add((live.id, seat))
                    due.append((live, seat))
        for live, seat in due:
            self._fire(game, live, seat, None, causes)

    def _fire(self, game: Any, live: Live, seat: int, about: Any, causes: Causes) -> None:
        if game.ending or (causes and not self._may_follow(game, live, causes)):
            return
        if live.rule.every and not self._is_due(game, live, seat):
            return
        gains: list[tuple[str, int]] = []
        for outcome, factor in live.outcomes:
            doers = self._seats(game, outcome.who, seat)
            payees = self._seats(game, outcome.to, seat) if outcome.to else (None,)
            for doer in doers:
                amount = outcome.amount
                if factor and amount:
                    times = factor(game, seat if doer is None else doer, about)
                    amount = max(0, min(MOST_AT_ONCE, amount * times))
                for payee in payees:
                    if payee is not None and payee == doer:
                        continue
                    did = self._do(game, live.id, outcome, amount, doer, payee)
                    if did and outcome.stock in self.book.on_gain and outcome.does != LOSES:
                        gainer = doer if payee is None else payee
                        gains.append((outcome.stock, seat if gainer is None else gainer))
        for stock, gainer in gains:
            for other in self.book.on_gain[stock]:
                self._try(game, other, gainer, _NO_FACTS, (*causes, live))
        if self.book.watching:
            self._watch(game, (*causes, live))

    def _may_follow(self, game: Any, live: Live, causes: Causes) -> bool:
        """A rule does not set itself off. One that comes round again by others is cut short."""
        if live is causes[-1]:
            return False
        self._knock_ons, self.is_unsettled = self._knock_ons + 1, True
        if live not in causes and self._knock_ons <= MOST_KNOCK_ONS:
            return True
        ring = causes[causes.index(live) :] if live in causes else (*causes, live)
        names = tuple(sorted(each.id for each in ring))
        last = game.events[-1]
        if self._knock_ons <= MOST_KNOCK_ONS + 1 and last.facts.get("rules") != names:
            game._tell(CUT, live.id, rules=names)
        return False

    def _is_due(self, game: Any, live: Live, seat: int) -> bool:
        key = live.id, 0 if game.cooperative and not live.for_each_player else seat
        self._counts[key] = self._counts.get(key, 0) + 1
        return self._counts[key] % live.rule.every == 0

    # Outcomes.

    def _seats(self, game: Any, pointer: str, seat: int) -> Sequence[int | None]:
        """None stands for the whole table."""
        vocabulary = self.book.vocabulary
        playing = vocabulary.playing(game)
        if pointer == PLAYER:
            return (seat,) if seat in playing else ()
        if pointer == vocabulary.whole:
            return (None,)
        if pointer == EVERYONE:
            return list(playing)
        if pointer in (OTHERS, NEXT):
            others = sorted(set(playing) - {seat}, key=lambda each: (each - seat) % game.players)
            return others[:1] if pointer == NEXT else others
        leader = vocabulary.pointers[pointer]
        values = [vocabulary.quantities[leader.quantity].read(game, each) for each in playing]
        if len(set(values)) < 2:
            return ()
        best = min(values) if leader.lowest else max(values)
        return [each for each, value in zip(playing, values, strict=True) if value == best]

    def _do(
        self,
        game: Any,
        rule: str,
        outcome: Outcome,
        asked: int | None,
        doer: int | None,
        payee: int | None,
    ) -> int | None:
        """Returns the amount that moved."""
        vocabulary, does, amount = self.book.vocabulary, outcome.does, asked
        if outcome.stock:
            giver, taker = (None, doer or 0) if does == GAINS else (doer or 0, payee)
            amount = _move(game, vocabulary.quantities[outcome.stock], asked or 0, giver, taker)
        elif does in (WINS, FAILS):
            self._verdict, self.is_unsettled = self._verdict or (rule, set()), True
            if does == WINS and self._verdict[0] == rule:
                self._verdict[1].update(range(game.players) if doer is None else [doer])
            return None
        else:
            vocabulary.effects[does].do(game, doer or 0, asked or 0)
        game._tell(
            FIRED,
            rule,
            doer,
            other=payee,
            does=does,
            stock=outcome.stock,
            amount=amount,
            asked=asked,
        )
        return amount

    def _end(self, game: Any, rule: str, winners: set[int]) -> None:
        entry = next(each for each in self.book.entries if each.id == rule)
        with language.speaking(language.ENGLISH):
            game.ending = ending = WORDS.say(
                "house.ending", title=title(self.book.vocabulary, entry)
            )
        # Each game works its winners out in its own way, and none of those ways holds now.
        game.winners = partial(sorted, winners)
        self.book.vocabulary.stop(game)
        game.ending = ending
        facts = {"does": WINS if winners else FAILS, "stock": "", "amount": None, "asked": None}
        for seat in [None] if game.cooperative else sorted(winners):
            game._tell(FIRED, rule, seat, other=None, **facts)


def _move(game: Any, stock: Quantity, amount: int, giver: int | None, taker: int | None) -> int:
    """As much as the giver has and the taker has room for. Nobody owes the rest."""
    assert stock.change
    if giver is not None:
        amount = min(amount, stock.read(game, giver) - stock.least)
    if taker is not None and stock.most:
        amount = min(amount, stock.most(game, taker) - stock.read(game, taker))
    if amount <= 0:
        return 0
    if giver is not None:
        stock.change(game, giver, -amount)
    if taker is not None:
        stock.change(game, taker, amount)
    return amount
