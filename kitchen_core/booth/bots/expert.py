"""The bot that works out the odds. The coach speaks with its voice."""

from collections.abc import Sequence
from functools import cached_property

from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.knobs import AWNING, EMPLOYEE, FREEZER
from kitchen_core.booth.rules.labels import seat_names
from kitchen_core.booth.rules.moves import (
    BOOST,
    KEEP,
    NO_SWAP,
    PASS,
    REROLL,
    Buy,
    Charge,
    Offer,
    Roll,
    Take,
    Upgrade,
)
from kitchen_core.booth.rules.paying import takings
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import BUYING, CHARGING, DECIDING, ROLLING, View, rivals_of
from kitchen_core.booth.words import WORDS
from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Move, wording_name

#: Incomes grow as people buy cards, so a game never has as long to run as today's would suggest.
LONGEST_WAIT = 16
#: The share of the rounds left within which a card must pay back.
PATIENCE = 0.8
#: The weight given to the number of dice that it is not rolling, in case it changes its mind.
OTHER_DICE = 0.15
#: What holding a coin is worth a round, when Products could use it.
INTEREST = 0.1
#: The coins that it likes to keep for next turn's Product.
RESERVE = 2
#: The Upgrades that make more of the Market worth buying.
OPENERS = (FREEZER, EMPLOYEE)


class Forecast:
    """What one seat can expect from a booth, at the table as it stands."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.booth = view, seat, view.booths[seat]
        self._incomes: dict[tuple[str, str, str], float] = {}

    @cached_property
    def _rivals_rolls(self) -> list[odds.Spread]:
        view, spreads = self.view, []
        for rival in rivals_of(self.seat, len(view.booths)):
            booth = view.booths[rival]
            spreads.append(
                odds.spread(view, booth, odds.roll_gains(view, rival, booth), booth.dice)
            )
        return spreads

    def by_dice(self) -> list[float]:
        """Coins from this turn with one die, and with two."""
        booth = self.booth
        return self._by_dice(booth, odds.roll_gains(self.view, self.seat, booth, booth.coins))

    def _by_dice(self, booth: Booth, gains: Sequence[int]) -> list[float]:
        spreads = [odds.spread(self.view, booth, gains, dice) for dice in (1, 2)]
        return [rolls.total(gains) / rolls.out_of for rolls in spreads]

    @cached_property
    def _prospects(self) -> odds.Prospects:
        return odds.Prospects(self.view, self.seat, purse=2)

    def income(self, gain: str = "", lose: str = "", upgrade: str = "") -> float:
        """Coins a round, with these changes to the booth."""
        change = gain, lose, upgrade
        if change not in self._incomes:
            self._incomes[change] = self._income(self.booth.but(*change))
        return self._incomes[change]

    def _income(self, booth: Booth) -> float:
        own, side = self._prospects.gains(booth)
        one, two = self._by_dice(booth, own)
        used, spare = (two, one) if two > one and EMPLOYEE in booth.upgrades else (one, two)
        from_rivals = sum([rolls.total(side) / rolls.out_of for rolls in self._rivals_rolls])
        return (1 - OTHER_DICE) * used + OTHER_DICE * spare + from_rivals

    @cached_property
    def now(self) -> float:
        return self.income()

    def gain(self, **change: str) -> float:
        return self.income(**change) - self.now

    @cached_property
    def still_to_buy(self) -> list[int]:
        """The prices of the Upgrades between this seat and the win."""
        catalogue, owned = self.view.catalogue, self.booth.upgrades
        prices = sorted(price for name, price in catalogue.prices.items() if name not in owned)
        return prices[: catalogue.rules.upgrades_to_win - len(owned)]

    @cached_property
    def rounds_left(self) -> float:
        rounds = max(0, sum(self.still_to_buy) - self.booth.coins) / max(self.now, 0.5)
        limit = self.view.catalogue.rules.round_limit
        return min(rounds, LONGEST_WAIT, limit - self.view.round if limit else rounds)


class Expert(Bot[View]):
    """Buys what will earn most before the game ends, and rolls whichever dice pay best."""

    def choose(self, turn: Turn[View]) -> Move:
        moves, forecast = turn.moves, Forecast(turn.view, turn.seat)
        view = forecast.view
        if len(moves) == 1:
            return moves[0]
        if view.stage == ROLLING:
            one, two = forecast.by_dice()
            return Roll(2 if two > one else 1)
        if view.stage == DECIDING:
            values = _roll_values(forecast)
            return max(moves, key=values.__getitem__)
        if view.stage == BUYING:
            return max(moves, key=lambda move: _worth(forecast, move))
        if view.stage == CHARGING and view.purple:
            paid = takings(view, turn.seat, view.purple)
            return Charge(max(paid, key=lambda rival: (paid[rival], view.booths[rival].wealth)))
        return _swap(forecast, moves)

    def explain(self, turn: Turn[View], move: Move) -> str:
        reason, facts = _reason(Forecast(turn.view, turn.seat), move, turn.moves)
        return WORDS.say(f"reasons.{reason}", rules=turn.rules, **facts)


def _roll_values(forecast: Forecast) -> dict[Move, float]:
    view, booth = forecast.view, forecast.booth
    gains = odds.roll_gains(view, forecast.seat, booth, booth.coins)
    again = odds.throw_value(view, booth, gains, len(view.dice))
    extra_turn = again if view.goes_again else 0
    raised = view.number + view.catalogue.rules.freezer_bonus
    return {KEEP: gains[view.number] + extra_turn, BOOST: gains[raised] + extra_turn, REROLL: again}


def _worth(forecast: Forecast, move: Move) -> float:
    """The coins that a purchase should gain by the end of the game."""
    catalogue, rounds = forecast.view.catalogue, forecast.rounds_left
    if isinstance(move, Buy):
        cost = catalogue.products[move.product].cost
        return forecast.gain(gain=move.product) * rounds * PATIENCE - cost
    if isinstance(move, Upgrade):
        return _upgrade_worth(forecast, move.name)
    if AWNING in forecast.booth.upgrades and rounds > 0:
        return catalogue.rules.awning_coins
    return 0


def _upgrade_worth(forecast: Forecast, name: str) -> float:
    """An Upgrade has to be bought some day, so its price is no loss. Only the timing matters."""
    view, booth, rounds = forecast.view, forecast.booth, forecast.rounds_left
    needed, price = forecast.still_to_buy, view.catalogue.prices[name]
    if len(needed) == 1:
        return float("inf")
    gain = forecast.gain(upgrade=name)
    # It takes a turn to buy, and turns are worth more the fewer are left.
    urgency = forecast.now * len(needed) / max(rounds, 1)
    # Coins that would have bought Products are missed, and so are any that a win did not need.
    missed = min(price, max(0, RESERVE - (booth.coins - price)))
    missed_income = missed * INTEREST * max(rounds - LONGEST_WAIT / 2, 0)
    surplus = max(price - needed[-1], 0)
    opened = _best_buy(forecast, name) - _best_buy(forecast, "") if name in OPENERS else 0
    dearest_first = price / 100
    return gain * rounds + max(opened, 0) + urgency + dearest_first - missed_income - surplus


def _best_buy(forecast: Forecast, upgrade: str) -> float:
    """What the best card in the Market would be worth to a booth that had this Upgrade too."""
    view, booth = forecast.view, forecast.booth
    before, horizon = forecast.income(upgrade=upgrade), forecast.rounds_left * PATIENCE
    worths = [
        (forecast.income(gain=name, upgrade=upgrade) - before) * horizon
        - view.catalogue.products[name].cost
        for name in view.market
        if not (name in view.catalogue.purples and name in booth.cards)
    ]
    return max([0, *worths])


def _swap(forecast: Forecast, moves: Sequence[Move]) -> Move:
    view, booth = forecast.view, forecast.booth
    spare = view.offered or max(view.catalogue.tradable(booth), key=lambda n: forecast.gain(lose=n))
    gains = {
        Take(rival, name): forecast.gain(gain=name, lose=spare)
        for rival in rivals_of(forecast.seat, len(view.booths))
        for name in view.catalogue.tradable(view.booths[rival])
    }
    best = max(gains, key=gains.__getitem__)
    if gains[best] <= 0:
        return NO_SWAP
    return best if view.offered else Offer(spare)


def _reason(forecast: Forecast, move: Move, moves: Sequence[Move]) -> tuple[str, dict[str, object]]:
    view, booth, seat = forecast.view, forecast.booth, forecast.seat
    match move:
        case Roll() if len(moves) > 1:
            one, two = forecast.by_dice()
            return f"roll_{move.dice}", {"one": one, "two": two}
        case Roll():
            gains = odds.roll_gains(view, seat, booth, booth.coins)
            return "roll", {"paying": sum(gains[n] > 0 for n in odds.chances(1))}
        case Buy(name):
            # The same figures as the odds view shows, so that the two never disagree.
            row = next(row for row in odds.card_odds(view, seat) if row.card.name == name)
            if row.payback is None:
                return "buy_ahead", {"product": name, "income": forecast.gain(gain=name)}
            rounds = max(1, round(row.payback))
            facts = {"product": name, "income": float(row.income), "rounds": rounds}
            return "buy", facts | {"price": row.card.cost}
        case Upgrade(name):
            left, gain = len(forecast.still_to_buy) - 1, forecast.gain(upgrade=name)
            reason = "win" if not left else "upgrade_pays" if gain >= 0.05 else "upgrade"
            return reason, {"name": name, "left": left, "income": gain}
        case Charge(rival) if view.purple:
            paid = takings(view, seat, view.purple)[rival]
            return "charge", {"rival": seat_names()[rival], "paid": paid}
        case Offer(name):
            return "offer", {"product": name, "income": abs(forecast.gain(lose=name))}
        case Take(_, name):
            return "take", {"product": name, "income": forecast.gain(gain=name, lose=view.offered)}
    if view.stage == DECIDING:
        values = _roll_values(forecast)
        other = max((each for each in moves if each != move), key=values.__getitem__)
        return wording_name(move).lower(), {"this": values[move], "other": values[other]}
    if move == PASS:
        reason = "awning" if AWNING in booth.upgrades else "save"
        return reason, {"coins": booth.coins, "needed": sum(forecast.still_to_buy)}
    return "no_swap", {}
