"""Positions built by hand, for drills, notebooks and tests. Such a game cannot be replayed."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitchen_core.errors import BadInput, unknown
from kitchen_core.game import SECOND
from kitchen_core.rush.rules import extras, setup
from kitchen_core.rush.rules.cards import Patron, own_cards
from kitchen_core.rush.rules.dishes import Dish, Order
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import PLATES, Picks, Stock
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.rules.till import award_thresholds
from kitchen_core.rush.words import WORDS

say = WORDS.under("positions").say


def ordered(name: str, **main_dish: Any) -> Order:
    """The order for the kit's card of this name, on empty plates that fit.

    Keywords change fields of its main dish, such as `plate=None` or `row=1`.
    """
    cards = {card.name: card for card in own_cards()}
    if name not in cards:
        raise unknown(say("dish"), name, cards)
    order = Order.of(Patron(-1, cards[name]))
    for dish in order.dishes:
        dish.plate = dish.recipe.plate
    return _changed(order, main_dish)


def loaded(name: str, **main_dish: Any) -> Order:
    """The order with its ingredients on, but neither spiced nor cooked."""
    order = ordered(name)
    for dish in order.dishes:
        dish.ingredients = dish.recipe.ingredients
    return _changed(order, main_dish)


def cooked(name: str, **main_dish: Any) -> Order:
    """The order just as the patron wants it."""
    order = loaded(name)
    for dish in order.dishes:
        dish.spices, dish.row = dish.recipe.spices, dish.recipe.time
    return _changed(order, main_dish)


def _changed(order: Order, main_dish: Mapping[str, Any]) -> Order:
    for field, value in main_dish.items():
        setattr(order.dishes[0], field, value)
    return order


def onto(dish: int, *items: str) -> Picks:
    return tuple((dish, item) for item in items)


def position(
    *orders: Order,
    players: int = 2,
    blue: Sequence[Order] = (),
    waiting: Sequence[str] = (),
    shift: int = 1,
    seconds_left: int | None = None,
    coins: int | None = None,
    reputation: int = 0,
    running: Mapping[int, tuple[str, int]] | None = None,
    on_strike: Sequence[int] = (),
    out_of: Sequence[str] = (),
    clean: Stock | None = None,
    office: Sequence[str] = (),
    event: str = "",
    **knobs: Any,
) -> Game:
    """A game in which seat 0 holds `orders`, seat 1 holds `blue`, and `waiting` are seated.

    `running` gives a timer's station and its seconds to go, by its id. `out_of` names what is in
    no open storeroom or the spice bag. `clean` is the cupboard; the other plates are in the sink.
    """
    game = Game(Rules(**knobs), players)
    kitchen = game.kitchen
    kitchen.coins = kitchen.coins if coins is None else coins
    _start_shift(game, shift, reputation, event)
    if seconds_left is not None:
        game.clock = kitchen.clock = kitchen.shift_end - seconds_left * SECOND
    _deal(game, waiting, (orders, blue))
    _arrange_stock(kitchen, out_of, clean)
    for timer in kitchen.timers:
        timer.on_strike |= timer.id in on_strike
        timer.runs_out = game.clock
    for timer_id, (station, seconds) in (running or {}).items():
        timer = kitchen.timers[timer_id]
        space = None if station == "van" else kitchen.free_space(station)
        kitchen.place(timer, station, space)
        timer.runs_out = game.clock + seconds * SECOND
    if office:
        cards = sorted(kitchen.office + game.office_deck, key=lambda card: card.id in office)
        game.office_deck, kitchen.office = cards[: -len(office)], cards[-len(office) :]
    return game


def _start_shift(game: Game, shift: int, reputation: int, event: str) -> None:
    kitchen = game.kitchen
    game.round = kitchen.shift = shift
    game.clock = kitchen.clock = (shift - 1) * game.rules.time_limit * SECOND
    kitchen.reputation = reputation
    marks = award_thresholds(game.rules, game.players)
    kitchen.awards = [game.award_deck.pop() for mark in marks if reputation >= mark]
    game.event_deck += [card for card in extras.EVENTS if card.id == event]
    game.events.clear()
    setup.set_up_shift(game)


def _deal(game: Game, waiting: Sequence[str], orders_by_seat: Sequence[Sequence[Order]]) -> None:
    kitchen, deck = game.kitchen, game.patron_deck
    deck += [patron for patron in kitchen.tables if patron]

    def draw(name: str) -> Patron:
        names = [patron.card.name for patron in deck]
        if name not in names:
            raise unknown(say("dish_in_deck"), name, names)
        return deck.pop(names.index(name))

    if len(waiting) > len(kitchen.tables):
        raise BadInput(say("seats", seats=len(kitchen.tables)))
    kitchen.tables = [*map(draw, waiting), *[None] * (len(kitchen.tables) - len(waiting))]
    for board, orders in zip(kitchen.boards, orders_by_seat, strict=False):
        for order in orders:
            order.patron = draw(order.name)
            board.take(order)
            for dish in order.dishes:
                _take_pieces_for(kitchen, dish)
    kitchen.deck_size = len(deck)


def _take_pieces_for(kitchen: Kitchen, dish: Dish) -> None:
    for item in dish.ingredients + dish.spices:
        places = (kitchen.supply, *kitchen.storerooms, kitchen.spice_bag)
        next(place for place in places if place.get(item))[item] -= 1
    if dish.plate:
        if not kitchen.clean[dish.plate] and kitchen.dirty[dish.plate]:
            kitchen.dirty[dish.plate] -= 1
            kitchen.clean[dish.plate] += 1
        kitchen.give_plate(dish, dish.plate)


def _arrange_stock(kitchen: Kitchen, out_of: Sequence[str], clean: Stock | None) -> None:
    rooms = [kitchen.storerooms[room] for room in kitchen.open_rooms]
    for stock in (*rooms, kitchen.spice_bag):
        for item in out_of:
            if item in stock:
                kitchen.supply[item] += stock[item]
                stock[item] = 0
    if clean is not None:
        for size in PLATES:
            spare = kitchen.clean[size] - clean.get(size, 0)
            kitchen.clean[size] -= spare
            kitchen.dirty[size] += spare if kitchen.rules.has("washing") else 0
