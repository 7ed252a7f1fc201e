"""What software hides and a real table must do by hand. The engine works out every answer."""

from collections.abc import Iterable
from functools import partial

from kitchen_core.chance import Stream
from kitchen_core.rush.rules import setup as layout
from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.dishes import CORRECT, RUINED, UNFINISHED, Dish, Order
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import INGREDIENTS, LAST_ROW, PLATES, SPICES, STOREROOMS
from kitchen_core.rush.rules.till import Accounts, Bill, award_thresholds, settle
from kitchen_core.rush.teaching import checklist
from kitchen_core.rush.teaching.positions import cooked, position
from kitchen_core.rush.words import Count, Listed, Name, joined, say
from kitchen_core.teaching import Question, Quiz

_CHOICES = 4

# Judge this dish.


def judge_a_dish(scenario: int, chance: Stream) -> Question:
    rules = Rules(scenario=scenario)
    order = _altered(chance.choice(layout.patron_cards(rules)), rules, chance)
    # Laying it on a board settles whether its plate fits. The board is not shown: it would tell.
    position(order, scenario=scenario)
    dish, recipe = order.dishes[0], order.dishes[0].recipe
    if rules.has("mistakes"):
        prompt, verdicts, verdict = "keep_or_dump", [CORRECT, UNFINISHED, RUINED], dish.state
    else:
        verdicts = ["fine", "plate", "ingredients", "cooking"] + ["spices"] * rules.has("spices")
        prompt, verdict = "judge", _what_is_off(dish)
    asked, held = Listed(recipe.ingredients + recipe.spices), Listed(dish.ingredients + dish.spices)
    larger = dish.plate_fits and dish.plate != recipe.plate
    return Question(
        prompt=say(f"quiz.{prompt}", name=dish.name),
        choices=[say(f"quiz.verdicts.{each}") for each in verdicts],
        answer=verdicts.index(verdict),
        why=say("quiz.judged_larger" if larger else "quiz.judged", why=dish.why),
        exhibit=(
            say("quiz.card", plate=Name(recipe.plate), items=asked, time=recipe.time),
            say("quiz.board", plate=Name(dish.plate), items=held, steps=Count(dish.row)),
        ),
    )


def _altered(card: PatronCard, rules: Rules, chance: Stream) -> Order:
    """The card's dish, finished, and then changed in one way or not at all."""
    others = [item for item in INGREDIENTS if item not in card.ingredients]
    changes: list[dict[str, object]] = [
        {},
        {"plate": chance.choice([size for size in PLATES if size != card.plate])},
        {"ingredients": card.ingredients[1:]},
        {"ingredients": (chance.choice(others), *card.ingredients[1:])},
        {"row": chance.choice([row for row in range(LAST_ROW + 1) if abs(row - card.time) == 1])},
    ]
    if rules.has("spices"):
        changes += [{"spices": card.spices[1:]}, {"spices": (chance.choice(SPICES),)}]
    return cooked(card.name, **chance.choice(changes))


def _what_is_off(dish: Dish) -> str:
    if not dish.plate_fits:
        return "plate"
    if dish.missing_ingredients or dish.wrong_ingredients:
        return "ingredients"
    if dish.missing_spices or dish.wrong_spices:
        return "spices"
    return "cooking" if dish.cooking_left else "fine"


# Count this till.


def count_the_till(scenario: int, chance: Stream) -> Question:
    shift = _Shift(scenario, chance, coins=(2, 8) if scenario < 5 else (16, 22))
    sums = shift.accounts
    slips = (sums.coins + sums.drinks, sums.coins + sums.salary_paid // 2)
    working = "till_with_salary" if sums.salary_due else "till"
    return shift.question("count_till", working, sums.coins, "coin", slips)


def count_reputation(scenario: int, chance: Stream) -> Question:
    shift = _Shift(scenario, chance, coins=(16, 22))
    sums = shift.accounts
    gains = sum(max(0, line.reputation) for line in sums.lines)
    slips = (sums.reputation_before + gains,)
    return shift.question("count_reputation", "reputation", sums.reputation, "star", slips)


def count_awards(chance: Stream) -> Question:
    shift = _Shift(7, chance, coins=(16, 22))
    return shift.question("count_awards", "awards", shift.accounts.awards, "award", range(4))


def count_strikers(chance: Stream) -> Question:
    shift = _Shift(7, chance, coins=(0, 6), orders=2)
    return shift.question("count_strikers", "strikers", shift.accounts.unpaid, "timer", range(4))


class _Shift:
    """A made-up buzzer for two players, and what it comes to."""

    def __init__(
        self, scenario: int, chance: Stream, coins: tuple[int, int], orders: int = 4
    ) -> None:
        self.rules = rules = Rules(scenario=scenario)
        self.chance = chance
        deck = chance.shuffled(layout.patron_cards(rules))
        # One card of the newest kind, so that the question is about the rule in hand.
        newest = next(card for card in deck if card.kind == layout.patron_kinds(rules)[-1])
        deck.remove(newest)
        self.cards = chance.shuffled([newest, *deck[: orders - 1]])
        self.bills = [self._bill(card) for card in self.cards]
        self.timers = 2 * rules.timers_per_player
        self.accounts: Accounts = settle(
            rules,
            2,
            self.bills,
            coins=chance.choice(range(*coins)),
            reputation=chance.choice(range(2, 9)) if rules.has("reputation") else 0,
            timers=self.timers,
        )

    def _bill(self, card: PatronCard) -> Bill:
        served = self.rules.has("service") and self.chance.fraction() < 0.4
        return Bill(card.kind, card.coins, self.chance.fraction() < 0.6, served)

    def question(
        self, prompt: str, working: str, right: int, noun: str, slips: Iterable[int]
    ) -> Question:
        sums = self.accounts
        near = self.chance.shuffled(right + step for step in (-2, -1, 1, 2, 3))
        numbers = sorted([n for n in dict.fromkeys((right, *slips, *near)) if n >= 0][:_CHOICES])
        facts = {
            "rules": self.rules,
            "sums": sums,
            "timers": Count(self.timers),
            "in_the_till": Count(sums.coins + sums.salary_paid),
            "paid": Count(self.timers - sums.unpaid),
            "gained": sum(max(0, line.reputation) for line in sums.lines),
            "lost": sum(max(0, -line.reputation) for line in sums.lines),
            "marks": joined([str(mark) for mark in award_thresholds(self.rules, 2)]),
        }
        return Question(
            prompt=say(f"quiz.{prompt}", **facts),
            choices=[format(Count(number), noun) for number in numbers],
            answer=numbers.index(right),
            why=say(f"quiz.working.{working}", **facts),
            exhibit=[
                self._line(card, bill) for card, bill in zip(self.cards, self.bills, strict=True)
            ],
        )

    def _line(self, card: PatronCard, bill: Bill) -> str:
        outcome = ("served_" if bill.served else "") + ("right" if bill.correct else "wrong")
        kind, price = say(f"quiz.kinds.{card.kind}"), Count(card.coins)
        return say(f"quiz.orders.{outcome}", name=card.name, kind=kind, price=price)


# Find the error in this set-up.


def find_the_error(scenario: int, chance: Stream) -> Question:
    game = Game(Rules(scenario=scenario), chance.choice(Game.player_counts), chance.below(1000))
    kitchen = game.kitchen
    places = dict(zip(STOREROOMS, kitchen.storerooms, strict=False))
    places |= {
        "spices": kitchen.spice_bag,
        "clean_plates": kitchen.clean,
        "dirty_plates": kitchen.dirty,
    }
    checked = [place for place, stock in places.items() if any(stock.values())]
    wrong = chance.choice(checked)
    item = chance.choice(list(places[wrong]))
    right = places[wrong][item]
    places[wrong][item] += chance.choice((-1, 1))
    steps = {step.id: step for step in checklist.steps(game.rules, game.players)}
    names = [say(f"quiz.places.{place}") for place in checked]
    return Question(
        prompt=say("quiz.find_error", scenario=scenario, players=game.players),
        choices=names,
        answer=checked.index(wrong),
        why=say("quiz.error", right=format(Count(right), item), found=places[wrong][item]),
        position=game,
        exhibit=[steps[place].text for place in checked],
    )


#: The scenarios that change the stock, and the rule under which each set-up is checked.
_SET_UP_RULES = {
    1: "ingredients",
    2: "spices",
    3: "washing",
    4: "shopping",
    5: "third_room",
    8: "office",
}

QUIZZES = (
    Quiz("judge_1", "shift_end", partial(judge_a_dish, 1)),
    Quiz("judge_2", "larger_plates", partial(judge_a_dish, 2)),
    Quiz("judge_3", "mistakes", partial(judge_a_dish, 3)),
    Quiz("till_3", "drinks", partial(count_the_till, 3)),
    Quiz("till_5", "salary", partial(count_the_till, 5)),
    Quiz("till_6", "reputation", partial(count_the_till, 6)),
    Quiz("stars_6", "service", partial(count_reputation, 6)),
    Quiz("stars_7", "vips", partial(count_reputation, 7)),
    Quiz("awards_7", "awards", count_awards),
    Quiz("strikers_7", "strike", count_strikers),
    *(Quiz(f"set_up_{n}", rule, partial(find_the_error, n)) for n, rule in _SET_UP_RULES.items()),
)
