"""Questions that a real table works out by hand. The engine deals them and answers them.

None shows the board, because the board shows the answers.
"""

from functools import partial

from kitchen_core.chance import Stream
from kitchen_core.game import seat_names
from kitchen_core.street.rules.cards import BASICS, Customer, minus, plus, short_by
from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.journey import DISTRICTS, SAFE_DISTRICTS, Journey, Outcome
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.labels import perk_text, street_name
from kitchen_core.street.rules.moves import Draw, EndTurn, Serve
from kitchen_core.street.rules.perks import TOOLS
from kitchen_core.street.teaching.checklist import checklist
from kitchen_core.street.teaching.measures import stars
from kitchen_core.street.teaching.positions import position
from kitchen_core.street.words import WORDS, ingredient_name, perk_name
from kitchen_core.teaching import CHOICES, Question, Quiz, near, number_question
from kitchen_core.words import capital

say = WORDS.under("ask").say

_BAKERY = Rules()


def _customers(chance: Stream, count: int) -> list[Customer]:
    return chance.shuffled(_BAKERY.customer_deck)[:count]


def _names(customers: list[Customer]) -> str:
    return ", ".join(customer.name for customer in customers)


def _wants(customer: Customer) -> str:
    points = _BAKERY.points_of(customer)
    return say("wants", name=customer.name, cards=customer.recipe, points=points)


def _pass_turn(game: Game) -> None:
    seat = game.turn.seat
    game.play(seat, Draw())
    game.play(seat, EndTurn())


def who_is_ready(chance: Stream) -> Question:
    line, cards = _customers(chance, 2), chance.shuffled(BASICS)[: 3 + chance.below(2)]
    game = position(" ".join([*cards, chance.choice(cards)]), line=_names(line), took=True)
    view, ready = game.view(0), [game.why_not(0, Serve(slot)) is None for slot in (0, 1)]
    why = [
        say(
            "ready.has" if ok else "ready.lacks",
            name=g.customer.name,
            cards=view.lacks(g),
        )
        for ok, g in zip(ready, game.line, strict=True)
    ]
    return Question(
        say("ready.prompt"),
        [*(WORDS.named(each.name) for each in line[:2]), say("ready.both"), say("ready.neither")],
        2 if all(ready) else ready.index(True) if any(ready) else 3,
        " ".join(why),
        exhibit=[say("hand", cards=view.hand), *map(_wants, line)],
    )


def who_leaves(chance: Stream) -> Question:
    first, line = 1 + chance.below(7), _customers(chance, 2)
    game = position(line=_names(line), round=first)
    while game.line[0].customer == line[0]:
        _pass_turn(game)
    last = game.round - 1
    earliest = max(first, last - chance.below(3))
    return number_question(
        say("leaves.prompt", name=line[0].name, round=first),
        last,
        range(earliest, earliest + CHOICES),
        say("leaves.why", rules=game.rules, round=first, last=last),
        show=lambda number: say("leaves.choice", round=number),
    )


def _ended(scores: tuple[int, int], cards: tuple[int, int], served: tuple[int, int]) -> Game:
    """A game that has just ended with these points, cards in hand and customers served."""
    hands = ["bread " * (count - 1) for count in cards]
    game = position(
        hands[0], rival=hands[1], round=_BAKERY.last_round, scores=scores, served=served
    )
    _pass_turn(game)
    _pass_turn(game)
    return game


def who_won(chance: Stream) -> Question:
    def pair(base: int) -> tuple[int, int]:
        return base, base + chance.choice((-1, 0, 0, 0, 1))

    game = _ended(pair(22 + chance.below(12)), pair(2 + chance.below(2)), pair(4 + chance.below(3)))
    winners = game.winners()
    exhibit = [
        say("won.stall", who=who, score=stall.score, held=len(hand), served=stall.served)
        for who, stall, hand in zip(seat_names(), game.stalls, game.hands, strict=False)
    ]
    choices = [*seat_names()[:2], say("won.shared")]
    answer = winners[0] if len(winners) == 1 else 2
    return Question(
        say("won.prompt"), choices, answer, game.narrate(game.events[-1]), exhibit=exhibit
    )


def check_the_table(chance: Stream) -> Question:
    facts, parts = checklist(Game()).facts, ("hand", "counter", "line", "coupons")
    labels, wrong = [say(f"table.{part}") for part in parts], chance.below(len(parts) + 1)
    counts, why = [facts[part] for part in parts], say("table.right")
    if wrong < len(parts):
        counts[wrong] += chance.choice((-1, 1))
        why = say("table.why", what=labels[wrong], right=facts[parts[wrong]], wrong=counts[wrong])
    exhibit = [
        say("table.line_of", what=what, count=n) for what, n in zip(labels, counts, strict=True)
    ]
    prompt = say("table.prompt", street=facts["street"])
    return Question(prompt, [*labels, say("table.fine")], wrong, why, exhibit=exhibit)


def which_leftover(chance: Stream) -> Question:
    # Deal until one card is plainly best: the last tie-break is not worth learning.
    while True:
        served, other, newcomer = _customers(chance, 3)
        spent, hand = served.recipe, " ".join([*served.recipe, *chance.shuffled(BASICS)[:2]])
        game = position(hand, line=_names([served, other]), coming=newcomer.name, took=True)
        rest = minus(game.hands[0], spent)
        card = game.play(0, Serve(0))[-1].facts["card"]
        gaps = [
            (short_by(plus(rest, each), customer.recipe), each, customer.name)
            for each in spent
            for customer in (newcomer, other)
        ]
        short, _, name = min(gaps)
        if short and {each for gap, each, _ in gaps if gap == short} == {card}:
            return Question(
                say("leftover.prompt", cards=spent),
                [capital(ingredient_name(each)) for each in spent],
                spent.index(card),
                say("leftover.why", card=card, name=name, short=short),
                exhibit=[
                    say("leftover.left", cards=rest),
                    _wants(newcomer),
                    _wants(other),
                ],
            )


def count_points(chance: Stream, street: int = 1, with_tools: bool = False) -> Question:
    deck = Rules(street=street).customer_deck
    customer = chance.choice([each for each in deck if each.kind != "ordinary"] or deck)
    plain = [
        tool.id for tool in TOOLS.values() if tool.family in ("ingredient", "size") and tool.when
    ]
    tools = tuple(chance.shuffled(plain)[: 3 * with_tools])
    game = position(
        " ".join(customer.recipe), line=customer.name, took=True, round=7 + chance.below(6),
        dots=(chance.choice((2, 3)),), street=street, tools=tools,
    )  # fmt: skip
    guest, bill = game.line[0], game.view(0).bill(game.line[0])
    exhibit = [say("round", round=game.round, rules=game.rules, street=street_name(game.rules))]
    if customer.kind != "ordinary":
        exhibit.append(say("arrived", kind=customer.kind, round=guest.arrived))
    exhibit += [say("tool", name=perk_name(tool), text=perk_text(tool)) for tool in tools]
    game.play(0, Serve(0))
    points = game.scores()[0]
    return number_question(
        say("count.prompt", name=customer.name, cards=customer.recipe),
        points,
        near(chance, points),
        say("count.why" if bill[1:] else "count.plain", bill=bill, points=points),
        exhibit=exhibit,
    )


def which_stars(chance: Stream) -> Question:
    rival = chance.choice(("apprentice", "journeyman", "master", "master+"))
    mine = _BAKERY.place.target + chance.choice((-3, -1, 0, 2))
    theirs = mine + chance.choice((-4, -2, 3))
    game = _ended((mine, theirs), (1, 1), (5, 5))
    earned = [
        WORDS.say(f"stars.{star}", rules=game.rules) for star in sorted(stars(game, 0, [rival]))
    ]
    facts = {
        "rules": game.rules,
        "street": street_name(game.rules),
        "rival": WORDS.say(f"bots.{rival}"),
    }
    return number_question(
        say("stars.prompt", mine=mine, theirs=theirs, **facts),
        len(earned),
        range(3),
        say("stars.some" if earned else "stars.none", stars=earned),
    )


def after_a_loss(chance: Stream) -> Question:
    won = chance.below(len(DISTRICTS))
    earlier = chance.below(won) if won and chance.below(3) else None
    games = [Outcome(True, 0)] * won
    if earlier is not None:
        games.insert(earlier, Outcome(False, 0))
    journey = Journey(0, games=(*games, Outcome(False, 0)), tools=tuple(TOOLS)[:won])
    before = say("loss.first") if earlier is None else say("loss.earlier", number=earlier + 1)
    return Question(
        say("loss.prompt", number=won + 1, before=before),
        [say("loss.safe"), say("loss.chance"), say("loss.over")],
        2 if journey.over else 0 if journey.safe else 1,
        say("loss.why", safe=SAFE_DISTRICTS),
    )


QUIZZES = (
    Quiz("who-is-ready", "serve", who_is_ready),
    Quiz("who-leaves", "patience", who_leaves),
    Quiz("who-won", "winning", who_won),
    Quiz("check-the-table", "coupon", check_the_table),
    Quiz("which-leftover", "leftovers", which_leftover),
    Quiz("count-evening", "rush", count_points),
    Quiz("which-stars", "stars", which_stars),
    Quiz("count-dessert", "dessert", partial(count_points, street=2)),
    Quiz("count-tip", "tipper", partial(count_points, street=4)),
    Quiz("after-a-loss", "journey", after_a_loss),
    Quiz("count-tools", "tools", partial(count_points, with_tools=True)),
)
