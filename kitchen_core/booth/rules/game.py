"""A turn of The Best Booth: roll, let the cards pay, buy one thing, pass the dice."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from kitchen_core.booth.rules import labels, legality, mistakes, moves, setup
from kitchen_core.booth.rules.catalogue import SEATS
from kitchen_core.booth.rules.knobs import AWNING, BUS_STOP, COIN_GAMES, Rules
from kitchen_core.booth.rules.paying import Paying
from kitchen_core.booth.rules.pieces import OWED, TAKING, Booth
from kitchen_core.booth.rules.state import DECIDING, ROLLING, View
from kitchen_core.booth.words import WORDS
from kitchen_core.game import ByKind, Move, Refusal
from kitchen_core.words import OnDemand


class Game(Paying):
    """A game of The Best Booth. Play passes to the left, which is the next seat up."""

    id = "booth"
    rules_type = Rules
    move_types = moves.MOVES
    words = WORDS
    player_counts = range(2, SEATS + 1)
    seat_names = OnDemand(labels.seat_names)

    _set_up = setup.set_up
    _guess = setup.guess
    _candidates = legality.candidates
    _objection = legality.objection
    describe = labels.label

    def to_act(self) -> Sequence[int]:
        return () if self.ending else (self.roller,)

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.warning(self, seat, move)

    # Rolling.

    def _roll(self, booth: Booth, move: moves.Roll) -> None:
        booth.dice = move.dice
        self._throw(booth, "rolled", "turn")

    def _reroll(self, booth: Booth, move: moves.Reroll) -> None:
        self.rerolled = True
        self._throw(booth, "rerolled", BUS_STOP)

    def _throw(self, booth: Booth, kind: str, rule: str) -> None:
        if self._on_trial:
            die = self.chance(f"{kind}/{self.roller}")
            first, second = die.roll(), die.roll() * (booth.dice == 2)
        else:
            die = self.chance("dice")
            first = die.roll()
            second = die.roll() if booth.dice == 2 else 0
        self.dice = (first, second) if second else (first,)
        self.number = number = first + second
        self.goes_again = first == second and COIN_GAMES in booth.upgrades
        self._tell(kind, rule, self.roller, dice=self.dice, number=number)
        may_reroll = BUS_STOP in booth.upgrades and not self.rerolled
        if may_reroll or self.catalogue.can_boost(booth, number):
            self.stage = DECIDING
        else:
            self._pay_out()

    def _boost(self, booth: Booth, move: moves.Boost) -> None:
        self.number += self.rules.freezer_bonus
        self._tell("boosted", "freezer", self.roller, number=self.number)
        self._pay_out()

    def _keep(self, booth: Booth, move: moves.Keep) -> None:
        self._pay_out()

    # The choices that purple cards give.

    def _choose_rival(self, booth: Booth, move: moves.Charge) -> None:
        self._charge(move.rival, self.purples[0])
        self._finish_purple()

    def _offer(self, booth: Booth, move: moves.Offer) -> None:
        self.offered = move.product

    def _take(self, booth: Booth, move: moves.Take) -> None:
        rival, given = self.booths[move.rival], self.offered
        booth.lose(given)
        rival.gain(given)
        rival.lose(move.product)
        booth.gain(move.product)
        self._tell("swapped", "swap", self.roller, other=move.rival, given=given, got=move.product)
        self._end_swap(booth, move)

    def _end_swap(self, booth: Booth, move: Move) -> None:
        self.offered = ""
        self._finish_purple()

    # Buying.

    def _buy(self, booth: Booth, move: moves.Buy) -> None:
        name = move.product
        price = self.catalogue.products[name].cost
        booth.coins -= price
        booth.spent += price
        booth.gain(name)
        self._tell("bought", "buy", self.roller, product=name, coins=price)
        self.market[name] -= 1
        if not self.market[name]:
            del self.market[name]
            if new := setup.fill_market(self):
                self._tell("restocked", "market", product=new)
        self._end_turn()

    def _upgrade(self, booth: Booth, move: moves.Upgrade) -> None:
        price = self.catalogue.prices[move.name]
        booth.coins -= price
        booth.spent += price
        booth.upgrades |= {move.name}
        self._tell("upgraded", "upgrades", self.roller, upgrade=move.name, coins=price)
        if len(booth.upgrades) >= self.rules.upgrades_to_win:
            self.ending = WORDS.in_english("endings.won")
            self._tell("won", "winning", self.roller)
        else:
            self._end_turn()

    def _pass(self, booth: Booth, move: moves.Pass) -> None:
        if AWNING in booth.upgrades:
            booth.coins += self.rules.awning_coins
            self._tell("awning", AWNING, self.roller, coins=self.rules.awning_coins)
        else:
            self._tell("passed", "buy", self.roller)
        self._end_turn()

    def _end_turn(self) -> None:
        self.stage, self.rerolled = ROLLING, False
        referee, booth = self._referee, self.booths[self.roller]
        if referee and (referee.unheard or "turn_end" in referee.at):
            referee.reach(self, "turn_end", self.roller)
        if self.goes_again:
            self._tell("again", COIN_GAMES, self.roller)
        elif booth.extra_turn == OWED:
            booth.extra_turn = TAKING
        else:
            booth.extra_turn = ""
            self._pass_the_dice()
            if self.booths[self.roller].misses_a_turn:
                self._skip_missed_turns()
        if referee and "turn" in referee.at:
            referee.reach(self, "turn", self.roller)

    def _pass_the_dice(self) -> None:
        if self.roller + 1 < self.players:
            self.roller += 1
        elif self.round == self.rules.round_limit:
            self.ending = WORDS.in_english("endings.time_up")
            self._tell("time_up", "winning")
        else:
            self.roller = 0
            self.round += 1
            if self._referee and "round" in self._referee.at:
                self._referee.reach(self, "round")

    def _skip_missed_turns(self) -> None:
        """Once round the table at most, so that somebody plays whatever the house rules are."""
        for _ in self.booths:
            if self.booths[self.roller].misses_a_turn and not self.ending:
                self.booths[self.roller].misses_a_turn = False
                self._pass_the_dice()

    _ACTIONS: ClassVar[ByKind[Callable[["Game", Booth, Any], None]]] = ByKind({
        moves.Roll: _roll,
        moves.Reroll: _reroll,
        moves.Boost: _boost,
        moves.Keep: _keep,
        moves.Charge: _choose_rival,
        moves.Offer: _offer,
        moves.Take: _take,
        moves.NoSwap: _end_swap,
        moves.Buy: _buy,
        moves.Upgrade: _upgrade,
        moves.Pass: _pass,
    })  # fmt: skip

    def _apply(self, seat: int, move: Move) -> None:
        self._ACTIONS[type(move)](self, self.booths[seat], move)

    # What the table can see.

    def view(self, seat: int | None) -> View:
        return View(
            self.catalogue,
            self.booths,
            self.market,
            len(self.deck),
            self.round,
            self.roller,
            self.stage,
            self.dice,
            self.number,
            self.goes_again,
            self.purples[0] if self.purples else None,
            self.offered,
            self.winners(),
        )

    def scores(self) -> Sequence[float]:
        return [len(booth.upgrades) for booth in self.booths]

    def standings(self) -> Sequence[float]:
        """Wealth: coins in hand, and all prices paid."""
        return [booth.wealth for booth in self.booths]

    def winners(self) -> Sequence[int]:
        if not self.ending:
            return []
        marks = (
            self.standings()
            if self.ending == WORDS.in_english("endings.time_up")
            else self.scores()
        )
        return [seat for seat, mark in enumerate(marks) if mark == max(marks)]

    def resources(self) -> Mapping[str, float]:
        return {
            WORDS.say("resources.coins"): sum(booth.coins for booth in self.booths),
            WORDS.say("resources.products"): sum(
                sum(booth.cards.values()) for booth in self.booths
            ),
            WORDS.say("resources.upgrades"): sum(self.scores()),
            WORDS.say("resources.deck"): len(self.deck),
        }
