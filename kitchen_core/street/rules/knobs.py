"""The street game's knobs, and the numbers that follow from street, modifiers and knobs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from kitchen_core import knobs
from kitchen_core.errors import BadInput
from kitchen_core.knobs import clash, knob
from kitchen_core.street.rules.cards import BASICS, SPICE, Customer, own_customers
from kitchen_core.street.rules.perks import PERKS, TOOLS, TRAITS, Perk
from kitchen_core.street.rules.streets import STREETS, Street
from kitchen_core.street.words import WORDS

MOST_ROUNDS = 30


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play. A knob left at None is as printed for the street.

    Each knob is explained in `words/knobs.toml`.
    """

    _words = WORDS

    street: int = knob(1, low=1, high=8, picks=True)
    impatient: bool = knob(False, picks=True)
    narrow_counter: bool = knob(False, picks=True)
    small_hand: bool = knob(False, picks=True)

    rounds: int | None = knob(
        None, low=1, high=MOST_ROUNDS, printed=lambda game: game.rules.last_round
    )
    takes: int | None = knob(None, low=1, high=3, printed=lambda game: game.rules.takes_per_turn)
    counter_size: int | None = knob(
        None, low=1, high=6, printed=lambda game: game.rules.counter_cards
    )
    line_size: int | None = knob(None, low=1, high=4, printed=lambda game: game.rules.line_length)
    spices: int | None = knob(None, low=0, high=10, printed=lambda game: game.rules.spice_cards)
    copies: int = knob(10, low=5, high=30)
    starting_hand: int = knob(2, low=0, high=6)
    hand_limit: int = knob(6, low=2, high=8)
    patience: int = knob(3, low=1, high=6)
    reserve_limit: int = knob(1, low=0, high=2)
    coupons: int = knob(2, low=0, high=6)
    leftovers: int = knob(2, low=0, high=12)
    rush_rounds: int = knob(3, low=0, high=12)
    rush_bonus: int = knob(2, low=0, high=10)
    second_player_bonus: int = knob(0, low=0, high=10)

    points_2: int = knob(3, low=0, high=30)
    points_3: int = knob(5, low=0, high=30)
    points_4: int = knob(8, low=0, high=30)
    points_5: int = knob(12, low=0, high=30)
    dessert_bonus: int = knob(2, low=0, high=10)
    hurry_points: int = knob(7, low=0, high=30)
    hurry_patience: int = knob(2, low=1, high=6)
    tipper_points: int = knob(5, low=0, high=30)
    tip: int = knob(3, low=0, high=10)
    regular_points: int = knob(5, low=0, high=30)

    impatient_patience: int = knob(2, low=1, high=6)
    narrow_size: int = knob(2, low=1, high=6)
    small_hand_limit: int = knob(5, low=2, high=8)

    tools: tuple[str, ...] = knob((), choices=tuple(TOOLS))
    traits: tuple[str, ...] = knob((), choices=tuple(TRAITS))

    def _check(self) -> None:
        # Two full hands, the counter, and all that one turn can add: takes, a coupon and a spare.
        hands = sum(
            max(self.max_hand + self.extra(seat, "hand"), self.dealt(seat)) for seat in (0, 1)
        )
        needed = hands + self.counter_cards + self.takes_per_turn + 2
        if len(self.ingredient_deck) < needed:
            held = len(self.ingredient_deck)
            raise clash(WORDS.say("unplayable.few_ingredients", needed=needed, held=held), "copies")
        if not all(isinstance(card, Customer) for card in self.cards or ()):
            raise BadInput(WORDS.say("unplayable.not_customers"))

    def __getstate__(self) -> dict[str, Any]:
        """Only the knobs travel to other processes; the rest is worked out again."""
        worked_out = (n for n, each in vars(Rules).items() if isinstance(each, cached_property))
        return {name: vars(self)[name] for name in vars(self).keys() - worked_out}

    @cached_property
    def place(self) -> Street:
        return STREETS[self.street - 1]

    @cached_property
    def last_round(self) -> int:
        return self.rounds or self.place.rounds

    @cached_property
    def first_rush_round(self) -> int:
        return max(1, self.last_round - self.rush_rounds + 1)

    @cached_property
    def takes_per_turn(self) -> int:
        return self.takes or self.place.takes

    @cached_property
    def counter_cards(self) -> int:
        return self.narrow_size if self.narrow_counter else self.counter_size or self.place.counter

    @cached_property
    def line_length(self) -> int:
        return self.line_size or self.place.line

    @cached_property
    def spice_cards(self) -> int:
        return self.place.spices if self.spices is None else self.spices

    @cached_property
    def max_hand(self) -> int:
        return self.small_hand_limit if self.small_hand else self.hand_limit

    @cached_property
    def wait(self) -> int:
        return self.impatient_patience if self.impatient else self.patience

    @cached_property
    def ingredient_deck(self) -> tuple[str, ...]:
        return BASICS * self.copies + (SPICE,) * self.spice_cards

    @cached_property
    def customer_deck(self) -> tuple[Customer, ...]:
        cards = own_customers() if self.cards is None else self.cards
        return tuple(card for card in cards if card.street in (0, self.street))

    @cached_property
    def perks(self) -> tuple[tuple[Perk, ...], ...]:
        """By seat: the first player's tools and the second player's traits."""
        return tuple(tuple(PERKS[name] for name in names) for names in (self.tools, self.traits))

    @cached_property
    def on(self) -> Mapping[str, "Rules"]:
        """These knobs on each street, so that the wording can speak of a street from another."""
        roomy = self.knobs()["copies"].high
        return {
            each.id: self.but(street=n, copies=int(roomy or 0)) for n, each in enumerate(STREETS, 1)
        }

    @cached_property
    def size_points(self) -> Mapping[int, int]:
        return {2: self.points_2, 3: self.points_3, 4: self.points_4, 5: self.points_5}

    @cached_property
    def _kind_points(self) -> Mapping[str, int]:
        return {
            "hurry": self.hurry_points,
            "tipper": self.tipper_points,
            "regular": self.regular_points,
        }

    def is_evening(self, round: int) -> bool:
        return round >= self.first_rush_round

    def points_of(self, customer: Customer) -> int:
        """The points printed on the card."""
        by_size = self.size_points[len(customer.recipe)]
        return customer.points or self._kind_points.get(customer.kind, by_size)

    def patience_of(self, customer: Customer) -> int:
        return self.hurry_patience if customer.kind == "hurry" else self.wait

    def extra(self, seat: int, what: str) -> int:
        """What a seat's perks add to its cards, hand, coupons, leftovers or score."""
        perks = self.perks[seat]
        return sum([getattr(perk, what) for perk in perks]) if perks else 0

    def dealt(self, seat: int) -> int:
        return self.starting_hand + self.extra(seat, "cards")
