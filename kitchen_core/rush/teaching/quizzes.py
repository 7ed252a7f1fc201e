"""What software hides and a real table must do by hand. The engine works out every answer."""

from collections.abc import Iterable
from functools import partial

from kitchen_core.chance import Stream
from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.dishes import CORRECT, RUINED, UNFINISHED, Dish, Order
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import INGREDIENTS, LAST_ROW, PLATES, SPICES, STOREROOMS
from kitchen_core.rush.rules.till import Accounts, Bill, award_thresholds, settle
from kitchen_core.rush.teaching.checklist import checklist
from kitchen_core.rush.teaching.positions import cooked, position
from kitchen_core.rush.words import WORDS
from kitchen_core.teaching import Question, Quiz, near, number_question

say = WORDS.under("ask").say

# Judge this dish.


def judge_a_dish(scenario: int, chance: Stream) -> Question:
    rules = Rules(scenario=scenario)
    order = _altered(chance.choice(setup.patron_cards(rules)), rules, chance)
    # Laying it on a board settles whether its plate fits. The board is not shown: it would tell.
    position(order, scenario=scenario)
    dish, recipe = order.dishes[0], order.dishes[0].recipe
    if rules.has("mistakes"):
        prompt, verdicts, verdict = "keep_or_dump", [CORRECT, UNFINISHED, RUINED], dish.state
    else:
        verdicts = ["fine", "plate", "ingredients", "cooking"] + ["spices"] * rules.has("spices")
        prompt, verdict = "judge", _what_is_off(dish)
    asked, held = recipe.ingredients + recipe.spices, dish.ingredients + dish.spices
    larger = dish.plate_fits and dish.plate != recipe.plate
    return Question(
        prompt=say(prompt, name=dish.name),
        choices=[say(f"verdicts.{each}") for each in verdicts],
        answer=verdicts.index(verdict),
        why=say("judged_larger" if larger else "judged", why=dish.why),
        exhibit=(
            say("card", plate=recipe.plate, items=asked, time=recipe.time),
            say("board", plate=dish.plate, items=held, steps=dish.row),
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
    payday = Rules(scenario=scenario).has("salary")
    shift = _Shift(scenario, chance, coins=(16, 22) if payday else (2, 8))
    sums = shift.accounts
    slips = (sums.coins + sums.drinks, sums.coins + sums.salary_paid // 2)
    working = "till_with_salary" if sums.salary_due else "till"
    return shift.question("count_till", working, sums.coins, "coin", slips)


def count_reputation(scenario: int, chance: Stream) -> Question:
    shift = _Shift(scenario, chance, coins=(16, 22))
    sums = shift.accounts
    slips = (sums.reputation_before + sums.reputation_won,)
    return shift.question("count_reputation", "reputation", sums.reputation, "star", slips)


def count_awards(scenario: int, chance: Stream) -> Question:
    shift = _Shift(scenario, chance, coins=(16, 22))
    return shift.question("count_awards", "awards", shift.accounts.awards, "award", range(4))


def count_strikers(scenario: int, chance: Stream) -> Question:
    shift = _Shift(scenario, chance, coins=(0, 6), orders=2)
    return shift.question("count_strikers", "strikers", shift.accounts.unpaid, "timer", range(4))


class _Shift:
    """A made-up buzzer for two players, and what it comes to."""

    def __init__(
        self, scenario: int, chance: Stream, coins: tuple[int, int], orders: int = 4
    ) -> None:
        self.rules = rules = Rules(scenario=scenario)
        self.chance = chance
        deck = chance.shuffled(setup.patron_cards(rules))
        # One card of the newest kind, so that the question is about the rule in hand.
        newest = next(card for card in deck if card.kind == setup.patron_kinds(rules)[-1])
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
        marks = award_thresholds(self.rules, 2)
        facts = {"rules": self.rules, "sums": self.accounts, "timers": self.timers, "marks": marks}
        return number_question(
            say(prompt, **facts),
            right,
            [*slips, *near(self.chance, right)],
            say(f"working.{working}", **facts),
            show=lambda number: WORDS.count(number, noun),
            exhibit=list(map(self._line, self.cards, self.bills)),
        )

    def _line(self, card: PatronCard, bill: Bill) -> str:
        outcome = "right" if bill.correct else "wrong"
        kind, price = WORDS.say(f"kinds.{card.kind}"), card.coins
        key = f"orders.served_{outcome}" if bill.served else f"orders.{outcome}"
        return say(key, name=card.name, kind=kind, price=price)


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
    steps = {step.id: step for step in checklist(game).steps}
    names = [say(f"places.{place}") for place in checked]
    return Question(
        prompt=say("find_error", scenario=scenario, players=game.players),
        choices=names,
        answer=checked.index(wrong),
        why=say("error", right=WORDS.count(right, item), found=places[wrong][item]),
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
    Quiz("awards_7", "awards", partial(count_awards, 7)),
    Quiz("strikers_7", "strike", partial(count_strikers, 7)),
    *(Quiz(f"set_up_{n}", rule, partial(find_the_error, n)) for n, rule in _SET_UP_RULES.items()),
)
