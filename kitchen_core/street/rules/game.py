"""A turn of the street game: take a card, perhaps serve a customer, keep to the hand limit."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from kitchen_core.game import ByKind, Move, Refusal
from kitchen_core.street.rules import labels, legality, mistakes, moves, setup
from kitchen_core.street.rules.cards import SPICE, Cards, minus, payment, plus
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.street.rules.pieces import Guest, TurnSoFar
from kitchen_core.street.rules.scoring import bill, leftover, tie_break
from kitchen_core.street.rules.state import SEATS, State, View
from kitchen_core.street.words import WORDS

#: What decided the game, in the order of `tie_break`.
_WAYS_TO_WIN = ("won_on_points", "won_on_fewer_cards", "won_on_more_customers")


class Game(State):
    """A game of street food: two stalls, one counter, one line of customers."""

    id = "street"
    rules_type = Rules
    move_types = moves.MOVES
    words = WORDS
    player_counts = range(2, 3)
    has_secrets = True

    _set_up = setup.set_up
    _guess = setup.guess
    _candidates = legality.candidates
    _objection = legality.objection
    describe = labels.label

    def to_act(self) -> Sequence[int]:
        return () if self.ending else (self.turn.seat,)

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.warning(self, seat, move)

    # First take a card, or reserve a customer instead. Then perhaps use a coupon.

    def _take(self, seat: int, move: moves.Take) -> None:
        self.turn.took = True
        self.turn.takes_left -= 1
        card = self._from_counter(seat, move.slot)
        self._tell("took", "take", seat, card=card, slot=move.slot)

    def _draw(self, seat: int, move: moves.Draw) -> None:
        self.turn.took = True
        self.turn.takes_left -= 1
        self.hands[seat] = plus(self.hands[seat], setup.top_card(self))
        self._tell("drew", "take", seat)

    def _reserve(self, seat: int, move: moves.Reserve) -> None:
        self.turn.reserved, self.turn.takes_left = True, 0
        guest = self.line[move.slot]
        self.stalls[seat].reserved += (guest,)
        self._tell("reserved", "reserve", seat, name=guest.customer.name)
        self._refill_line(move.slot)

    def _use_coupon(self, seat: int, move: moves.Coupon) -> None:
        self.turn.used_coupon = True
        self.stalls[seat].coupons -= 1
        card = self._from_counter(seat, move.slot)
        self._tell("coupon", "coupon", seat, card=card, slot=move.slot)

    def _from_counter(self, seat: int, slot: int) -> str:
        card = self.counter[slot]
        self.counter[slot] = setup.top_card(self)
        self._gain_openly(seat, card)
        return card

    # Then serve a customer, if you can and want to.

    def _serve(self, seat: int, move: moves.Serve) -> None:
        stall = self.stalls[seat]
        guest = (stall.reserved if move.reserved else self.line)[move.slot]
        spent = payment(self.hands[seat], guest.customer.recipe, move.keep)
        self._spend(seat, spent)
        self._score(seat, guest, spent, None if move.reserved else move.slot)
        self.turn.served = True
        self.turn.serves_left -= 1
        if move.reserved:
            stall.reserved = stall.reserved[: move.slot] + stall.reserved[move.slot + 1 :]
        else:
            self._refill_line(move.slot)
        self.gone.append(guest.customer)
        if stall.leftovers:
            stall.leftovers -= 1
            self._return_leftover(seat, spent)

    def _score(self, seat: int, guest: Guest, spent: Cards, slot: int | None) -> None:
        stall, name = self.stalls[seat], guest.customer.name
        (_, points), *bonuses = bill(self.rules, seat, guest, self.round, stall.last_served_in)
        for _, amount in bonuses:
            points += amount
        stall.score += points
        stall.served += 1
        stall.last_served_in = self.round
        self._tell(
            "served",
            "serve",
            seat,
            slot=slot,
            name=name,
            points=points,
            spent=spent,
            round=self.round,
        )
        for cause, amount in bonuses:
            rule = "tools" if cause in TOOLS else "traits" if cause in TRAITS else cause
            self._tell("bonus", rule, seat, cause=cause, points=amount)

    def _return_leftover(self, seat: int, spent: Cards) -> None:
        guests = (*self.line, *self.stalls[seat].reserved)
        if card := leftover(self.rules, self.hands[seat], spent, guests):
            self.discards.remove(card)
            self._gain_openly(seat, card)
            self._tell("leftover", "leftovers", seat, card=card)

    # Last, discard down to the hand limit and pass the turn.

    def _discard(self, seat: int, move: moves.Discard) -> None:
        self.turn.discarded = True
        self._spend(seat, (move.card,))
        self._tell("discarded", "hand_limit", seat, card=move.card)

    def _end_turn(self, seat: int, move: moves.EndTurn) -> None:
        self.stalls[seat].aim = move.aim
        if self._referee and not self.turn.served:
            self._referee.reach(self, "no_serve", seat)
        self.turn = TurnSoFar(1 - seat, self.rules.takes_per_turn)
        if seat == SEATS[-1]:
            self._end_round()
        if self._referee:
            self._referee.reach(self, "turn", self.turn.seat)

    def _end_round(self) -> None:
        if self._referee and self.round == self.rules.last_round:
            self._referee.reach(self, "end")
        self.score_sheet.append(self.scores())
        if self.round == self.rules.last_round:
            self._close()
            return
        self.round += 1
        for slot, guest in enumerate(self.line):
            guest.patience -= 1
            if not guest.patience:
                self._tell("left", "patience", name=guest.customer.name)
                self._refill_line(slot)
                self.gone.append(guest.customer)
        if self.round == self.rules.first_rush_round:
            self._tell("evening", "rush")
        if self._referee:
            self._referee.reach(self, "round")
            self._referee.reach(self, "evening")

    def _close(self) -> None:
        differences = zip(_WAYS_TO_WIN, *self._ranks(), strict=True)
        how = next((way for way, one, two in differences if one != two), "shared_win")
        self.ending = WORDS.in_english(f"endings.{how}")
        winners = self.winners()
        self._tell(how, "winning", winners[0] if len(winners) == 1 else None)

    def _ranks(self) -> list[tuple[int, int, int]]:
        stalls = zip(self.stalls, self.hands, strict=True)
        return [tie_break(stall.score, len(hand), stall.served) for stall, hand in stalls]

    # The Journey's once-a-game tools, at any point before you discard.

    def _use_verb(self, seat: int, move: moves.Verb) -> None:
        stall = self.stalls[seat]
        stall.verbs = tuple(tool for tool in stall.verbs if tool != move.tool)
        match move:
            case moves.HurryUp(slot):
                customer = self.line[slot].customer
                self._tell("hurried", "verbs", seat, name=customer.name)
                self._refill_line(slot)
                self.gone.append(customer)
            case moves.DoubleServe():
                self.turn.serves_left += 1
                self._tell("doubled", "verbs", seat)
            case _:
                card = move.card if isinstance(move, moves.PantryKey) else SPICE
                self._gain_openly(seat, card)
                self._tell("fetched", "verbs", seat, card=card, cause=move.tool)

    # Moving cards.

    def _gain_openly(self, seat: int, card: str) -> None:
        stall = self.stalls[seat]
        self.hands[seat], stall.seen = plus(self.hands[seat], card), plus(stall.seen, card)

    def _spend(self, seat: int, cards: Cards) -> None:
        stall = self.stalls[seat]
        self.hands[seat], stall.seen = minus(self.hands[seat], cards), minus(stall.seen, cards)
        self.discards += cards

    def _refill_line(self, slot: int) -> None:
        guest = self.line[slot] = setup.next_guest(self)
        self._tell("arrived", "patience", name=guest.customer.name)

    _ACTIONS: ClassVar[ByKind[Callable[["Game", int, Any], None]]] = ByKind({
        moves.Take: _take,
        moves.Draw: _draw,
        moves.Reserve: _reserve,
        moves.Coupon: _use_coupon,
        moves.Serve: _serve,
        moves.Discard: _discard,
        moves.EndTurn: _end_turn,
        **dict.fromkeys(moves.VERBS, _use_verb),
    })  # fmt: skip

    def _apply(self, seat: int, move: Move) -> None:
        self._ACTIONS[type(move)](self, seat, move)

    # What the table can see.

    def view(self, seat: int | None) -> View:
        hand = () if seat is None else self.hands[seat]
        sizes = len(self.hands[0]), len(self.hands[1])
        return View(
            self.rules,
            seat,
            self.round,
            hand,
            self.counter,
            self.line,
            self.stalls,
            sizes,
            len(self.deck),
            self.discards,
            self.turn,
            self.over,
        )

    def scores(self) -> tuple[int, int]:
        return self.stalls[0].score, self.stalls[1].score

    def winners(self) -> Sequence[int]:
        ranks = self._ranks()
        return [seat for seat in SEATS if self.over and ranks[seat] == max(ranks)]

    def resources(self) -> Mapping[str, float]:
        return {
            WORDS.say("resources.hands"): sum(map(len, self.hands)),
            WORDS.say("resources.deck"): len(self.deck),
            WORDS.say("resources.coupons"): sum(stall.coupons for stall in self.stalls),
            WORDS.say("resources.points"): sum(self.scores()),
        }
