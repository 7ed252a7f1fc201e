"""Phase 5: firing and salaries."""

from collections.abc import Iterable
from typing import Any

from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import Fire, PayWith
from kitchen_core.chain.rules.phases.staffing import hires_left
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.game import Move, Refusal, refuse


def draws_salary(state: State, chain: Chain, card: str) -> bool:
    employee, unpaid = state.box.cards[card], chain.perks.unpaid
    return employee.salaried and card not in unpaid and employee.family not in unpaid


def salary(state: State, chain: Chain) -> int:
    return max(0, state.rules.salary - chain.perks.salary_cut)


def discount(state: State, chain: Chain) -> int:
    """What comes off the salaries. Hires use up the actions that save nothing first."""
    cards = state.box.cards
    saving = sum(cards[card].hires for card in chain.at_work if cards[card].saves)
    unused = min(saving, hires_left(state, chain)) if saving else 0
    return chain.perks.rebate + unused * state.rules.unused_hire


def payroll(state: State, chain: Chain) -> list[str]:
    cards = state.box.cards
    return [c for c in chain.cards if cards[c].salaried and draws_salary(state, chain, c)]


def wage_bill(state: State, chain: Chain) -> int:
    """What the chain would owe if Payday came now."""
    return max(0, len(payroll(state, chain)) * salary(state, chain) - discount(state, chain))


def dismiss(state: State, chain: Chain, card: str, busy: bool = False) -> None:
    if busy:
        chain.busy.remove(next(posting for posting in chain.busy if posting.card == card))
    else:
        (chain.beach if card in chain.beach else chain.at_work).remove(card)
    # A salary waived for this one card does not pass to a later copy.
    chain.perks.unpaid = tuple(name for name in chain.perks.unpaid if name != card)
    state.give_back(chain, card)


def objection_to_stop(state: State, chain: Chain) -> Refusal | None:
    if "payday" not in state.phases:
        return refuse("payday", "no_payday")
    if state.phase in ("setup", "marketing", "cleanup"):
        return refuse("payday", "not_this_round")
    return refuse("payday", "will_stop") if chain.stops_at_payday else None


class Payday(Decision):
    """A chain is asked while it owes something, or for as long as it likes after `StopAtPayday`."""

    kind, rule, accepts = "payday", "payday", (Fire, PayWith)
    repeats = optional = True

    def __init__(self, state: State, seat: int) -> None:
        self.seat = seat
        #: Fixed before anyone is fired.
        self.discount = discount(state, state.chains[seat])
        self.paid_in_kind = 0

    def owed(self, state: State, more_in_kind: int = 0) -> int:
        chain = state.chains[self.seat]
        salaries = len(payroll(state, chain)) - self.paid_in_kind - more_in_kind
        return max(0, salaries * salary(state, chain) - self.discount)

    def spendable(self, state: State) -> dict[str, int]:
        chain = state.chains[self.seat]
        stock = chain.stock if chain.perks.pays_in_kind else {}
        return {item: count for item, count in stock.items() if state.box.goods[item].keeps}

    def waits(self, game: Play) -> bool:
        chain = game.state.chains[self.seat]
        return self.owed(game.state) > 0 or (chain.stops_at_payday and bool(chain.cards))

    def cut_short_by(self, state: State, move: Fire) -> bool:
        """Whether this firing would end Payday while there are others left to fire."""
        chain = state.chains[self.seat]
        settles = draws_salary(state, chain, move.card) and not self.owed(state, 1)
        others = len(chain.at_work + chain.beach) - (not move.busy)
        return settles and others > 0 and not chain.stops_at_payday

    def candidates(self, game: Play) -> Iterable[Move]:
        chain = game.state.chains[self.seat]
        return [
            *(Fire(card) for card in dict.fromkeys(chain.at_work + chain.beach)),
            *(Fire(card, True) for card in dict.fromkeys(p.card for p in chain.busy)),
            *(PayWith(item) for item in self.spendable(game.state)),
        ]

    def objection(self, game: Play, move: Fire | PayWith) -> Refusal | None:
        state = game.state
        chain = state.chains[self.seat]
        if isinstance(move, PayWith):
            money = move.item in self.spendable(state)
            return None if money else refuse(self.rule, "not_money", item=move.item)
        card = move.card
        if not move.busy and (card in chain.at_work or card in chain.beach):
            return None
        if all(posting.card != card for posting in chain.busy):
            return refuse(self.rule, "not_owned", card=card)
        last_resort = (
            move.busy
            and draws_salary(state, chain, card)
            and not chain.perks.never_fires
            and self.owed(state, sum(self.spendable(state).values())) > chain.cash
            and not any(draws_salary(state, chain, c) for c in chain.at_work + chain.beach)
        )
        return None if last_resort else refuse(self.rule, "busy", card=card)

    def objection_to_done(self, game: Play) -> Refusal | None:
        state = game.state
        chain, owed = state.chains[self.seat], self.owed(state)
        if owed <= chain.cash:
            return None
        if not chain.perks.never_fires:
            return refuse(self.rule, "cannot_pay", owed=owed, cash=chain.cash)
        return refuse(self.rule, "pay_in_kind") if self.spendable(state) else None

    def answer(self, game: Play, move: Fire | PayWith) -> None:
        chain = game.state.chains[self.seat]
        if isinstance(move, PayWith):
            chain.add_stock(move.item, -1)
            self.paid_in_kind += 1
            game.tell("paid_in_kind", self.rule, self.seat, item=move.item)
        else:
            forced = self.owed(game.state) > chain.cash
            dismiss(game.state, chain, move.card, move.busy)
            game.tell("fired", self.rule, self.seat, card=move.card, forced=forced)

    def close(self, game: Play) -> None:
        state = game.state
        chain = state.chains[self.seat]
        chain.stops_at_payday = False
        if chain.cash and (amount := min(chain.cash, self.owed(state))):
            chain.cash -= amount
            state.bank += amount
            game.tell("salaries", self.rule, self.seat, amount=amount)
            for module in hooked(state.box, "paid_salaries"):
                module.paid_salaries(game, chain, amount)

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        owed, cash = self.owed(game.state), game.state.chains[self.seat].cash
        return {"owed": owed, "cash": cash, "paying": min(owed, cash)}
