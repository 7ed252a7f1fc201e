"""A game of street food: two stalls, one counter, one line of customers."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from kitchen_core import game
from kitchen_core.errors import BadInput
from kitchen_core.game import Event, Move, Refusal
from kitchen_core.street.rules import legality, mistakes, moves
from kitchen_core.street.rules.cards import SPICE, Cards, Customer, in_order, minus, payment, plus
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.labels import WORDS, card_name, cause_name, say, street_name
from kitchen_core.street.rules.state import Guest, Stall, TurnSoFar, View, bill, leftover, tie_break

SEATS = (0, 1)
ENDINGS = ("won on points", "won on fewer cards", "won on more customers")
_BONUS_RULES = ("tools", "traits")


class Game(game.Game[Rules]):
    """The street-food game. Both decks are drawn from their ends."""

    id = "street"
    rules_type = Rules
    move_types = moves.MOVES
    words = WORDS
    player_counts = range(2, 3)
    has_secrets = True

    def _set_up(self) -> None:
        rules = self.rules
        _check_customers(rules)
        self.deck = self.chance("ingredients").shuffled(rules.ingredient_deck)
        self.crowd = self.chance("customers").shuffled(rules.customer_deck)
        self.discards: list[str] = []
        self.gone: list[Customer] = []
        self.tickets = 0
        self.hands: list[Cards] = [
            in_order([self._top_card() for _ in range(rules.dealt(seat))]) for seat in SEATS
        ]
        self.counter = [self._top_card() for _ in range(rules.counter_cards)]
        self.line = [self._next_guest() for _ in range(rules.line_length)]
        self.stalls = [_open_stall(rules, seat) for seat in SEATS]
        self.turn = TurnSoFar(0, rules.takes_per_turn)
        #: Both scores at the start and after each round.
        self.score_sheet = [self.scores()]

    def to_act(self) -> Sequence[int]:
        return () if self.ending else (self.turn.seat,)

    def _candidates(self, seat: int) -> Iterable[Move]:
        return legality.legal_moves(self, seat)

    # These two skip steps that cost a tenth of random play, unless a subclass has its own rules.

    def _objection(self, seat: int, move: Move) -> Refusal | None:
        return legality.OBJECTIONS[type(move)](self, seat, move)

    def _apply(self, seat: int, move: Move) -> None:
        _EFFECTS[type(move)](self, seat, move)

    def _take(self, seat: int, move: moves.Take) -> None:
        self.turn.took = True
        self.turn.takes_left -= 1
        self._tell("took", "take", seat, card=self._from_counter(seat, move.slot), slot=move.slot)

    def _draw(self, seat: int, move: moves.Draw) -> None:
        self.turn.took = True
        self.turn.takes_left -= 1
        self.hands[seat] = plus(self.hands[seat], self._top_card())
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

    def _discard(self, seat: int, move: moves.Discard) -> None:
        self.turn.discarded = True
        self._spend(seat, (move.card,))
        self._tell("discarded", "hand_limit", seat, card=move.card)

    def _from_counter(self, seat: int, slot: int) -> str:
        card = self.counter[slot]
        self.counter[slot] = self._top_card()
        self._gain_openly(seat, card)
        return card

    def _gain_openly(self, seat: int, card: str) -> None:
        stall = self.stalls[seat]
        self.hands[seat], stall.seen = plus(self.hands[seat], card), plus(stall.seen, card)

    def _spend(self, seat: int, cards: Cards) -> None:
        stall = self.stalls[seat]
        self.hands[seat], stall.seen = minus(self.hands[seat], cards), minus(stall.seen, cards)
        self.discards += cards

    def _serve(self, seat: int, move: moves.Serve) -> None:
        stall = self.stalls[seat]
        guest = (stall.reserved if move.reserved else self.line)[move.slot]
        customer = guest.customer
        spent = payment(self.hands[seat], customer.recipe, move.keep)
        items = bill(self.rules, seat, guest, self.round, stall.last_served_in)
        points = sum([amount for _, amount in items])
        self._spend(seat, spent)
        stall.score += points
        stall.served += 1
        stall.last_served_in = self.round
        self.turn.served = True
        self.turn.serves_left -= 1
        facts = {"name": customer.name, "points": points, "spent": spent, "round": self.round}
        self._tell("served", "serve", seat, slot=None if move.reserved else move.slot, **facts)
        for cause, amount in items[1:]:
            rule = cause if cause in ("dessert", "tipper", "rush") else _BONUS_RULES[seat]
            self._tell("bonus", rule, seat, cause=cause, points=amount)
        if move.reserved:
            stall.reserved = tuple(each for each in stall.reserved if each is not guest)
        else:
            self._refill_line(move.slot)
        self.gone.append(customer)
        if stall.leftovers:
            stall.leftovers -= 1
            self._return_leftover(seat, spent)

    def _return_leftover(self, seat: int, spent: Cards) -> None:
        guests = (*self.line, *self.stalls[seat].reserved)
        if card := leftover(self.rules, self.hands[seat], spent, guests):
            self.discards.remove(card)
            self._gain_openly(seat, card)
            self._tell("leftover", "leftovers", seat, card=card)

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

    def _end_turn(self, seat: int, move: moves.EndTurn) -> None:
        self.stalls[seat].aim = move.aim
        self.turn = TurnSoFar(1 - seat, self.rules.takes_per_turn)
        if seat == SEATS[-1]:
            self._end_round()

    def _end_round(self) -> None:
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

    def _close(self) -> None:
        differences = zip(ENDINGS, *self._ranks(), strict=True)
        self.ending = next((how for how, one, two in differences if one != two), "shared win")
        winners = self.winners()
        winner = winners[0] if len(winners) == 1 else None
        self._tell(self.ending.replace(" ", "_"), "winning", winner)

    def _ranks(self) -> list[tuple[int, int, int]]:
        stalls = zip(self.stalls, self.hands, strict=True)
        return [tie_break(stall.score, len(hand), stall.served) for stall, hand in stalls]

    def _top_card(self) -> str:
        if not self.deck:
            self.deck, self.discards = self.chance("ingredients").shuffled(self.discards), []
            self._tell("shuffled", "take")
        return self.deck.pop()

    def _next_guest(self) -> Guest:
        if not self.crowd:
            self.crowd, self.gone = self.chance("customers").shuffled(self.gone), []
        customer = self.crowd.pop()
        self.tickets += 1
        return Guest(customer, self.rules.patience_of(customer), self.round, self.tickets)

    def _refill_line(self, slot: int) -> None:
        guest = self.line[slot] = self._next_guest()
        self._tell("arrived", "patience", name=guest.customer.name)

    def view(self, seat: int | None) -> View:
        hand = () if seat is None else self.hands[seat]
        sizes = len(self.hands[0]), len(self.hands[1])
        return View(
            self.rules, seat, self.round, hand, self.counter, self.line, self.stalls, sizes,
            len(self.deck), self.discards, self.turn, bool(self.ending),
        )  # fmt: skip

    def scores(self) -> tuple[int, int]:
        return self.stalls[0].score, self.stalls[1].score

    def winners(self) -> Sequence[int]:
        ranks = self._ranks()
        return [seat for seat in SEATS if self.over and ranks[seat] == max(ranks)]

    def resources(self) -> Mapping[str, float]:
        return {
            "cards in hand": sum(map(len, self.hands)),
            "cards in the deck": len(self.deck),
            "coupons": sum(stall.coupons for stall in self.stalls),
            "points": sum(self.scores()),
        }

    def describe(self, seat: int, move: Move) -> str:
        return mistakes.label(self.view(seat), move)

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.mistake(self.view(seat), move)

    def narrate(self, event: Event, names: Sequence[str] = ()) -> str:
        facts = dict(event.facts)
        for fact, name_of in ("card", card_name), ("cause", cause_name):
            if fact in facts:
                facts[fact] = name_of(facts[fact])
        return super().narrate(event._replace(facts=facts), names)


_EFFECTS: dict[type[Move], Callable[[Game, int, Any], None]] = {
    moves.Take: Game._take,
    moves.Draw: Game._draw,
    moves.Reserve: Game._reserve,
    moves.Coupon: Game._use_coupon,
    moves.Serve: Game._serve,
    moves.Discard: Game._discard,
    moves.EndTurn: Game._end_turn,
    **dict.fromkeys(moves.VERBS, Game._use_verb),
}


def _open_stall(rules: Rules, seat: int) -> Stall:
    return Stall(
        score=rules.extra(seat, "score") + (rules.second_player_bonus if seat else 0),
        coupons=rules.coupons + rules.extra(seat, "coupons"),
        leftovers=rules.leftovers + rules.extra(seat, "leftovers"),
        hand_limit=rules.max_hand + rules.extra(seat, "hand"),
        verbs=tuple([perk.id for perk in rules.perks[seat] if perk.family == "verb"]),
    )


def _check_customers(rules: Rules) -> None:
    deck = rules.customer_deck
    needed = rules.line_length + len(SEATS) * rules.reserve_limit + 1
    if len(deck) < needed:
        raise BadInput(
            f"{street_name(rules)} needs at least {needed} customers to keep the line full, and "
            f"this deck has {len(deck)} that visit it."
        )
    specials = rules.place.specials
    if specials and not any(customer.kind in specials for customer in deck):
        wanted = " or ".join(f"{say(f'kinds.{kind}')} (kind {kind})" for kind in specials)
        raise BadInput(f"{street_name(rules)} needs at least one {wanted} in the deck.")
