"""The sums that a real table does by hand. The engine plays each position to find the answer."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.cards import FACES, products
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.knobs import CAMERAS, EMPLOYEE, FREEZER, Rules
from kitchen_core.booth.rules.labels import names_for
from kitchen_core.booth.rules.moves import KEEP, Roll
from kitchen_core.booth.rules.state import DECIDING
from kitchen_core.booth.teaching.checklist import checklist
from kitchen_core.booth.teaching.coins import changes
from kitchen_core.booth.teaching.positions import position, stall
from kitchen_core.booth.words import WORDS
from kitchen_core.chance import Stream
from kitchen_core.teaching import CHOICES, Question, Quiz, number_question

say = WORDS.under("ask").say


def _payout(
    chance: Stream,
    *,
    pool: Sequence[str],
    rolls: Sequence[tuple[int, ...]],
    upgrades: Sequence[str] = (),
    purses: range = range(5, 9),
    rollers: Sequence[int] = (0,),
    asked: Sequence[int] = (0,),
) -> Question:
    """Deal three booths, each with the first two of `pool` and more, and ask about one roll."""
    dice, roller, seat = chance.choice(rolls), chance.choice(rollers), chance.choice(asked)
    extra = [chance.roll(), chance.roll()]
    booths = [
        stall(chance.choice(purses), *pool[:2], *(chance.choice(pool) for _ in range(3)), *upgrades)
        for _ in range(3)
    ]
    before = position(*booths, dice=dice, extra_dice=extra, roller=roller, market=pool)
    after, names = before.copy(), names_for(0)
    before.dice = dice
    after.play(roller, Roll(len(dice)))
    if after.stage == DECIDING:
        after.play(roller, KEEP)
    events = [event for event in after.events if event.kind != "extra_income"]
    coins = booths[seat].coins + sum(changes(event).get(seat, 0) for event in events)
    rolled = [after.narrate(event, names) for event in events if "dice" in event.facts]
    working = [after.narrate(event, names) for event in events if "dice" not in event.facts]
    lowest = max(0, coins - chance.below(CHOICES))
    ask = say("coins_theirs" if seat else "coins_yours", who=names[seat])
    result = say("result", start=booths[seat].coins, end=coins)
    return number_question(
        " ".join([*rolled, ask]),
        coins,
        range(lowest, lowest + CHOICES),
        " ".join([*(working or [say("no_card")]), result]),
        show=lambda number: WORDS.count(number, "coin"),
        position=before,
    )


def _likeliest(chance: Stream) -> Question:
    chances = odds.chances(2)
    # Totals on opposite sides of the middle are equally likely, so take one of each such pair.
    totals = sorted({chances[n]: n for n in chance.shuffled(chances)}.values())
    totals = sorted(chance.shuffled(totals)[:3])
    ways = [say("ways", total=n, ways=chances[n] * FACES**2) for n in totals]
    best = totals.index(max(totals, key=chances.__getitem__))
    return Question(say("likeliest"), list(map(str, totals)), best, " ".join(ways))


def _left_out(chance: Stream) -> Question:
    stays = Game(Rules(kids=True)).catalogue.products
    gone = [card.name for card in products() if card.name not in stays]
    answer = chance.choice(gone)
    choices = chance.shuffled([answer, *chance.shuffled(stays)[: CHOICES - 1]])
    why = say("left_out_why", cards=gone)
    return Question(say("left_out"), list(map(WORDS.named, choices)), choices.index(answer), why)


def _set_up_error(chance: Stream) -> Question:
    rules, off = Rules(), chance.choice((-2, -1, 1, 2))
    fewer_copies = tuple(replace(card, copies=card.copies - 1) for card in products())
    extra_starter = chance.choice([card for card in products() if not card.starter])
    more_starters = tuple(replace(c, starter=c.starter or c == extra_starter) for c in products())
    spoiled = {
        "coins": rules.but(starting_coins=rules.starting_coins + off),
        "starters": rules.but(cards=more_starters),
        "deck": rules.but(cards=fewer_copies),
        "market": rules.but(market_size=rules.market_size + off),
    }
    fault = chance.choice(list(spoiled))
    right = {step.id: step for step in checklist(Game(rules)).steps}
    shown = [step for step in checklist(Game(spoiled[fault])).steps if step.id in spoiled]
    return Question(
        say("set_up"),
        [step.title for step in shown],
        [step.id for step in shown].index(fault),
        say("set_up_why", step=right[fault].text),
        exhibit=[f"{step.title}: {step.text}" for step in shown],
    )


_LOW = ("Newspapers", "Milk", "Croissant", "Postcards", "Chocolate Bars")
_THREES = partial(_payout, pool=("Coffee", "Croissant", "Milk"), rolls=[(3,)])

QUIZZES = [
    Quiz("count_copies", "copies", partial(_payout, pool=_LOW[:3], rolls=[(1,), (2,), (3,)])),
    Quiz("set_up_error", "market", _set_up_error),
    Quiz("left_out", "kids", _left_out),
    Quiz("whose_roll", "green", partial(_payout, pool=_LOW, rolls=[(2,), (4,)], rollers=(0, 1, 2))),
    Quiz(
        "count_combos",
        "combos",
        partial(_payout, pool=("Postcards", "Souvenir Sweets"), rolls=[(6,)]),
    ),
    Quiz("count_reds", "red", partial(_THREES, purses=range(8, 12), rollers=(0, 1, 2))),
    Quiz("red_first", "order", partial(_THREES, purses=range(3))),
    Quiz("who_is_paid", "creditors", partial(_THREES, purses=range(1, 4), asked=(1, 2))),
    Quiz("likeliest", "employee", _likeliest),
    Quiz(
        "count_ice",
        "ice_cubes",
        partial(
            _payout,
            pool=("Ice Cubes", "Magazines"),
            rolls=[(6, 6)],
            upgrades=(EMPLOYEE, FREEZER),
            rollers=(0, 1),
        ),
    ),
    Quiz(
        "count_cameras",
        "cameras",
        partial(_payout, pool=_LOW[1:], rolls=[(2,), (4,)], upgrades=(CAMERAS,)),
    ),
]
