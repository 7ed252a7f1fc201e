"""A turn of The Best Booth: roll, let the cards pay, buy one thing, pass the dice."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, ClassVar

from kitchen_core.booth.rules import legality, moves
from kitchen_core.booth.rules.catalogue import SEATS, catalogue_of
from kitchen_core.booth.rules.knobs import AWNING, BUS_STOP, COIN_GAMES, Rules
from kitchen_core.booth.rules.labels import SEAT_NAMES, WORDS, money, upgrade_title
from kitchen_core.booth.rules.paying import Paying
from kitchen_core.booth.rules.state import DECIDING, ROLLING, Booth, View
from kitchen_core.game import Event, Move, Refusal


class Game(Paying):
    """A game of The Best Booth. Play passes to the left, which is the next seat up."""

    id = "booth"
    rules_type = Rules
    move_types = moves.MOVES
    words = WORDS
    player_counts = range(2, SEATS + 1)
    # The usual seat names are colours, and here colours belong to the cards.
    seat_names = SEAT_NAMES

    def _set_up(self) -> None:
        self.catalogue = catalogue = catalogue_of(self.rules)
        self.booths = [
            Booth(self.rules.starting_coins, dict.fromkeys(catalogue.starters, 1))
            for _ in range(self.players)
        ]
        # Shuffling before cards are left out keeps the deal alike with and without them.
        box = self.chance("deck").shuffled(catalogue.box)
        self.deck = [name for name in box if name in catalogue.products]
        self.market: dict[str, int] = {}
        self._fill_market()
        self.roller, self.stage = 0, ROLLING
        self.dice: tuple[int, ...] = ()
        self.number = self.extra_roll = 0
        self.rerolled = self.goes_again = False
        self.purples, self.offered = (), ""
        self._die = self.chance("dice")

    # What is allowed.

    def to_act(self) -> Sequence[int]:
        return () if self.ending else (self.roller,)

    def _objection(self, seat: int, move: Move) -> Refusal | None:
        return legality.OBJECTIONS[type(move)](self, self.booths[seat], move)

    def _candidates(self, seat: int) -> Iterable[Move]:
        return legality.on_offer(self, seat)

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else legality.mistake(self, seat, move)

    # Rolling.

    def _roll(self, booth: Booth, move: moves.Roll) -> None:
        booth.dice = move.dice
        self._throw(booth, "rolled", "turn")

    def _reroll(self, booth: Booth, move: moves.Reroll) -> None:
        self.rerolled = True
        self._throw(booth, "rerolled", BUS_STOP)

    def _throw(self, booth: Booth, kind: str, rule: str) -> None:
        first = self._die.roll()
        second = self._die.roll() if booth.dice == 2 else 0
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
            if new := self._fill_market():
                self._tell("restocked", "market", product=new)
        self._end_turn()

    def _fill_market(self) -> str:
        """Draw until the Market is full or the deck is out. Returns the newest kind, if any."""
        market, deck, newest = self.market, self.deck, ""
        while deck and len(market) < self.rules.market_size:
            name = deck.pop()
            if name not in market:
                market[name], newest = 0, name
            market[name] += 1
        return newest

    def _upgrade(self, booth: Booth, move: moves.Upgrade) -> None:
        price = self.catalogue.prices[move.name]
        booth.coins -= price
        booth.spent += price
        booth.upgrades |= {move.name}
        self._tell("upgraded", "upgrades", self.roller, upgrade=move.name, coins=price)
        if len(booth.upgrades) >= self.rules.upgrades_to_win:
            self.ending = "all Upgrades bought"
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
        if self.goes_again:
            self._tell("again", COIN_GAMES, self.roller)
        elif self.roller + 1 < self.players:
            self.roller += 1
        elif self.round == self.rules.round_limit:
            self.ending = "round limit"
            self._tell("time_up", "winning")
        else:
            self.roller = 0
            self.round += 1

    _ACTIONS: ClassVar[Mapping[type[Move], Callable[["Game", Booth, Any], None]]] = {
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
    }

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
        marks = self.standings() if self.ending == "round limit" else self.scores()
        return [seat for seat, mark in enumerate(marks) if mark == max(marks)]

    def resources(self) -> Mapping[str, float]:
        return {
            "coins in hand": sum(booth.coins for booth in self.booths),
            "Products owned": sum(sum(booth.cards.values()) for booth in self.booths),
            "Upgrades bought": sum(self.scores()),
            "cards in the deck": len(self.deck),
        }

    def describe(self, seat: int, move: Move) -> str:
        label, facts = type(move).__name__, asdict(move)
        match move:
            case moves.Roll(dice):
                label += str(dice)
            case moves.Buy(name):
                facts["price"] = money(self.catalogue.products[name].cost)
            case moves.Upgrade(name):
                facts = {"name": upgrade_title(name), "price": money(self.catalogue.prices[name])}
            case moves.Charge(rival) | moves.Take(rival):
                facts["rival"] = SEAT_NAMES[rival]
            case moves.Pass() if AWNING in self.booths[seat].upgrades:
                label += "Awning"
        raised = self.number + self.rules.freezer_bonus
        known = {"rules": self.rules, "number": self.number, "raised": raised}
        return WORDS.say(f"moves.{label}", offered=self.offered, **known, **facts)

    def narrate(self, event: Event, names: Sequence[str] = SEAT_NAMES) -> str:
        facts = dict(event.facts)
        if "coins" in facts:
            facts["money"] = money(facts["coins"])
        if event.kind == "fell_short" and not facts["coins"]:
            event = event._replace(kind="paid_nothing")
        if "upgrade" in facts:
            facts["upgrade"] = upgrade_title(facts["upgrade"])
        if len(dice := facts.get("dice", ())) == 2:
            facts["number"] = f"{dice[0]} + {dice[1]} = {facts['number']}"
        return super().narrate(event._replace(facts=facts), names)
