"""The eight streets, in the rulebook's order. Each names only what it changes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Street:
    id: str
    #: The score that earns its third star. The kit's own: the Master's median score there.
    target: int
    rounds: int = 12
    takes: int = 1
    counter: int = 3
    line: int = 2
    spices: int = 0
    sweet: bool = False
    #: The kinds of special customer that it is known for.
    specials: tuple[str, ...] = ()


STREETS = (
    Street("bakery", 27),
    Street("dessert", 33, sweet=True),
    Street("pier", 30, line=3),
    Street("fish", 28, specials=("tipper",)),
    Street("market", 28, counter=4),
    Street("bazaar", 28, spices=2),
    Street("lunch", 32, rounds=8, takes=2),
    Street("festival", 28, specials=("hurry", "tipper", "big_table", "regular")),
)
