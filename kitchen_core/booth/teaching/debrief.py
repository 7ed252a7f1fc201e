"""How a game went for one seat: wealth by round, the swings, and what each card brought in."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.labels import names_for
from kitchen_core.booth.rules.moves import Buy
from kitchen_core.booth.teaching.coins import PlayedTurn, changes, turns_of
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.teaching import Debrief, Moment

SWINGS = 3

say = WORDS.under("debrief").say


def debrief(game: Game, seat: int) -> Debrief:
    turns, names = turns_of(game), names_for(seat)
    start = turns[0].before if turns else game.standings()
    by_round = [start, *{turn.round: turn.after for turn in turns}.values()]
    wealth = {names[each]: [row[each] for row in by_round] for each in range(game.players)}
    income, losses = _coins_by_cause(game, seat)
    biggest = sorted(turns, key=lambda turn: -abs(_swing(turn, seat)))[:SWINGS]
    swings = [turn for turn in turns if turn in biggest and _swing(turn, seat)]
    moments = _slips(game, seat, income)
    bars = {say("income"): dict(income.most_common()), say("losses"): dict(losses.most_common())}
    lists = {
        say("swings"): [_story(game, turn, seat) for turn in swings],
        say("duds"): list(_duds(game, seat, income)),
    }
    return Debrief(
        _headline(game, seat),
        sorted(moments, key=lambda moment: -moment.cost),
        curves={say("wealth"): wealth},
        bars={title: values for title, values in bars.items() if values},
        lists={title: lines for title, lines in lists.items() if lines},
    )


def _headline(game: Game, seat: int) -> str:
    winners, booth = game.winners(), game.booths[seat]
    return say(
        "going" if not winners else "won" if seat in winners else "lost",
        rules=game.rules,
        round=game.round,
        winners=[names_for(seat)[winner] for winner in winners],
        upgrades=len(booth.upgrades),
        wealth=booth.wealth,
    )


def _lead(wealth: Sequence[int], seat: int) -> int:
    return wealth[seat] - max(coins for each, coins in enumerate(wealth) if each != seat)


def _swing(turn: PlayedTurn, seat: int) -> int:
    """How far a turn moved this seat against the wealthiest of the others."""
    return _lead(turn.after, seat) - _lead(turn.before, seat)


def _story(game: Game, turn: PlayedTurn, seat: int) -> str:
    names, swing = names_for(seat), _swing(turn, seat)
    rolls = [event for event in turn.events if "number" in event.facts]
    largest = max(turn.events, key=lambda event: max(changes(event).values(), default=0))
    told = " ".join(game.narrate(event, names) for event in [*rolls, largest])
    return say("gained" if swing > 0 else "dropped", round=turn.round, told=told, by=abs(swing))


def _slips(game: Game, seat: int, income: Counter[str]) -> Iterator[Moment]:
    """Moves that the coach would have warned of, unless they turned out well."""
    again = type(game)(game.rules, game.players, game.seed)
    found = []
    for step, (_, mover, move) in enumerate(game.history):
        if again.why_not(mover, move):
            return  # A game that began from a set position cannot be replayed.
        warning = again.warning(mover, move) if mover == seat else None
        if warning and warning.reason == "could_win" and seat not in game.winners():
            found.append((step, again.round, warning, max(game.catalogue.prices.values())))
        elif warning and isinstance(move, Buy) and not income[WORDS.named(move.product)]:
            found.append((step, again.round, warning, game.catalogue.products[move.product].cost))
        again.play(mover, move)
    for step, round_number, warning, cost in found if again.events == game.events else ():
        text = say("slip", round=round_number, warning=game.phrase(warning))
        yield Moment(step, text, warning.rule, cost, slip=True)


def _coins_by_cause(game: Game, seat: int) -> tuple[Counter[str], Counter[str]]:
    income: Counter[str] = Counter()
    losses: Counter[str] = Counter()
    house = game.rules.house_book()
    for event in game.events:
        if coins := changes(event).get(seat):
            own = house.get(event.rule)
            cause = (
                own.title
                if own
                else WORDS.named(event.facts.get("product", "")) or upgrade_title(event.kind)
            )
            (income if coins > 0 else losses)[cause] += abs(coins)
    return income, losses


def _duds(game: Game, seat: int, income: Counter[str]) -> Iterator[str]:
    paid: Counter[str] = Counter()
    for event in game.events:
        if event.kind == "bought" and event.seat == seat:
            paid[event.facts["product"]] += event.facts["coins"]
    for name, price in paid.most_common():
        if income[WORDS.named(name)] < price:
            yield say("dud", product=name, price=price, earned=income[WORDS.named(name)])
