"""What house rules may speak of in Food Chain."""

from kitchen_core.chain.rules import bank, moves
from kitchen_core.chain.rules.cards import DRINKS
from kitchen_core.chain.rules.game import Game
from kitchen_core.house import nobody_may, when
from kitchen_core.house.terms import Deed, Leader, Moment, Quantity, fact
from kitchen_core.house.vocabulary import declare

_MOST_IN_STOCK = 99
#: The intro game teaches Payday but has none, so its words go by a rule of the full game.
_IN_THE_FULL_GAME = "bank"


def _add_cash(game: Game, seat: int, dollars: int) -> None:
    bank.pay(game, game.state.chains[seat], dollars)


def _add_to_price(game: Game, seat: int, dollars: int) -> None:
    game.state.base_price += dollars


def _stock_of(item: str) -> Quantity:
    return Quantity(
        lambda game, seat: game.state.chains[seat].stock.get(item, 0),
        lambda game, seat, count: game.state.chains[seat].add_stock(item, count),
        high=30,
        most=lambda game, seat: _MOST_IN_STOCK,
    )


def _drop_the_agenda(game: Game) -> None:
    game.finish(game.ending)
    game.proceed()


HOUSE = declare(
    Game,
    moments={
        "hire": Moment("hired"),
        "train": Moment("trained"),
        "launch": Moment("launched"),
        "cook": Moment("made"),
        "sell": Moment(
            "sold",
            details={
                "takings": fact("amount"),
                "burgers_sold": lambda game, facts: facts["goods"].get("burger", 0),
                "pizzas_sold": lambda game, facts: facts["goods"].get("pizza", 0),
                "drinks_sold": lambda game, facts: sum(facts["goods"].get(d, 0) for d in DRINKS),
            },
        ),
        "earn": Moment(("sold", "sold_on_the_way", "tips", "cfo"), gaining="cash"),
        "fire": Moment("fired", rule=_IN_THE_FULL_GAME),
        "open": Moment(("opened", "coming_soon")),
        "build": Moment(("house_built", "garden_added")),
        "waste": Moment("discarded"),
        "milestone": Moment("milestone", rule="milestones"),
        "hungry": Moment("hungry", shared=True),
        "round": Moment("round", shared=True),
        "dinner": Moment(shared=True),
        "dinner_end": Moment(shared=True),
        "payday": Moment(shared=True, rule=_IN_THE_FULL_GAME),
        "bank": Moment("bank_refilled", shared=True, rule="bank"),
    },
    deeds={
        "open": Deed(moves.OpenRestaurant),
        "hire": Deed(moves.Hire, card=lambda game, move: move.card),
        "train": Deed(moves.Train),
        "launch": Deed(moves.Launch),
        "cook": Deed(moves.Make),
        "fetch": Deed(moves.Fetch),
        "build": Deed((moves.BuildHouse, moves.AddGarden)),
        "fire": Deed(moves.Fire, rule=_IN_THE_FULL_GAME),
    },
    quantities={
        "cash": Quantity(lambda game, seat: game.state.chains[seat].cash, _add_cash, high=500),
        "burgers": _stock_of("burger"),
        "pizzas": _stock_of("pizza"),
        "price": Quantity(
            lambda game, seat: game.state.base_price,
            _add_to_price,
            high=30,
            shared=True,
            least=1,
            most=lambda game, seat: 99,
        ),
        "employees": Quantity(lambda game, seat: len(game.state.chains[seat].cards), high=40),
        "restaurants": Quantity(
            lambda game, seat: len(game.state.town.restaurants_of(seat)), high=6
        ),
        "milestones": Quantity(
            lambda game, seat: len(game.state.chains[seat].milestones), high=20, rule="milestones"
        ),
        "bank": Quantity(lambda game, seat: game.state.bank, high=999, shared=True),
    },
    pointers={
        "richest": Leader("cash"),
        "poorest": Leader("cash", lowest=True),
        "biggest": Leader("employees"),
        "smallest": Leader("employees", lowest=True),
    },
    ready_made={
        "agency_fee": when("hire").then("player", "loses", 2, "cash"),
        "safety_net": when("payday").then("poorest", "gains", 5, "cash"),
        "planning_law": nobody_may("open").given("cash", "highest"),
    },
    shown_in={"planning_law": "full"},
    playing=lambda game: [chain.seat for chain in game.state.chains if not chain.bankrupt],
    stop=_drop_the_agenda,
    passing=moves.DONE,
)
