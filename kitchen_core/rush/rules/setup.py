"""Laying the table, for a game and for each shift, and the rulebook's numbers for it."""

from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput, quoted
from kitchen_core.game import SECOND
from kitchen_core.rush.rules.cards import (
    CHALLENGING,
    FRIEND,
    REGULAR,
    VIP,
    Patron,
    PatronCard,
    own_cards,
)
from kitchen_core.rush.rules.dishes import Board
from kitchen_core.rush.rules.extras import AWARDS, EVENTS, OFFICE_CARDS, OfficeCard, limits_under
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import (
    DRY_GOODS,
    IN_THE_BOX,
    PLATES,
    SPICES,
    STOREROOMS,
    Items,
    Stock,
)
from kitchen_core.rush.rules.state import Kitchen, State
from kitchen_core.rush.rules.timers import BROKEN, LOCKED, UNAVAILABLE, Space
from kitchen_core.rush.words import WORDS
from kitchen_core.words import retold

say = WORDS.under("deck").say

SEATED_AT_THE_START = 2
#: What the board shows, before some are covered for fewer than four players.
PRINTED_SPACES = {"dining": 5, "stove": 6}
_ID = attrgetter("id")


class Plates(NamedTuple):
    clean: Stock
    dirty: Stock


def set_up(state: State) -> None:
    rules, players = state.rules, state.players
    if rules.cards is not None:
        _check_deck(rules, players)
    state.kitchen = _stock_the_kitchen(rules, players)
    patrons = [Patron(*numbered) for numbered in enumerate(patron_cards(rules))]
    state.patron_deck = state.chance("patrons").shuffled(patrons)
    state.award_deck = state.chance("awards").shuffled(AWARDS) if rules.has("awards") else []
    state.event_deck = state.chance("events").shuffled(EVENTS) if rules.events else []
    state.office_deck = state.chance("office").shuffled(office_cards(rules))
    for table in range(SEATED_AT_THE_START):
        state.seat_patron(table)
    state.reveal_office_cards()
    for seat in range(players):
        for nth in range(rules.timers_per_player):
            state.add_timer(owner=seat).on_strike = rules.mission_rules.starts_on_strike and nth > 0
    if rules.has("temps"):
        state.add_timer(owner=None)
    set_up_shift(state)


def guess(state: State, seat: int, chance: Stream) -> None:
    state.patron_deck = chance.shuffled(sorted(state.patron_deck, key=_ID))
    state.award_deck = chance.shuffled(sorted(state.award_deck, key=_ID))
    state.event_deck = chance.shuffled(sorted(state.event_deck, key=_ID))
    state.office_deck = chance.shuffled(sorted(state.office_deck, key=_ID))


def _stock_the_kitchen(rules: Rules, players: int) -> Kitchen:
    rooms, bag = storerooms(rules, players), spice_bag(rules, players)
    supply = dict(IN_THE_BOX)
    for stock in (*rooms, bag):
        for item, count in stock.items():
            supply[item] -= count
    clean, dirty = plates(rules, players)
    return Kitchen(
        rules=rules,
        goal=goal_for(rules, players),
        limits=limits_under(rules),
        boards=[Board() for _ in range(players)],
        tables=[None] * tables(rules, players),
        storerooms=rooms,
        spice_bag=bag,
        supply=supply,
        clean=clean,
        dirty=dict.fromkeys(PLATES, 0) | dirty,
        coins=starting_coins(rules),
    )


def set_up_shift(state: State) -> None:
    """Turn up the shift's Event, and set its limits and spaces."""
    kitchen = state.kitchen
    if state.event_deck:
        kitchen.event = event = state.event_deck.pop()
        state.tell(
            "event",
            "events",
            title=retold(getattr, event, "title"),
            text=retold(getattr, event, "text"),
        )
    cards = [*kitchen.awards, kitchen.event] if kitchen.event else kitchen.awards
    kitchen.limits = limits_under(state.rules, cards)
    kitchen.spaces = _lay_spaces(kitchen)
    kitchen.shift_start = state.clock
    kitchen.shift_end = state.clock + kitchen.limits.shift_seconds * SECOND


def _lay_spaces(kitchen: Kitchen) -> dict[str, list[Space]]:
    """Every station's spaces for one shift, empty and with their markers on."""
    rules, office_done, event = kitchen.rules, kitchen.office_done, kitchen.event
    counts = open_spaces(rules, kitchen.players)
    counts["stove"] += kitchen.limits.extra_stoves
    spaces = {station: [Space() for _ in range(count)] for station, count in counts.items()}
    if rules.has("office") and "technician" not in office_done and counts["stove"] > 1:
        spaces["stove"][0].marker = BROKEN
    if rules.has("office") and "locksmith" not in office_done:
        for space in spaces["store2"]:
            space.marker = LOCKED
    if event and event.shuts:
        usable = [space for space in spaces[event.shuts] if not space.marker]
        # An Event never shuts a station's last space.
        for space in usable[1:][-event.by :]:
            space.marker = BROKEN
    for station, printed in PRINTED_SPACES.items():
        spaces[station] += [Space(UNAVAILABLE) for _ in range(printed - counts[station])]
    return spaces


# The rulebook's numbers.


def tables(rules: Rules, players: int) -> int:
    return rules.tables or players + 2


def open_spaces(rules: Rules, players: int) -> dict[str, int]:
    """The action spaces at each station in play. The van has none: it takes any number."""
    rooms = STOREROOMS if rules.has("third_room") else STOREROOMS[:2]
    spaces = {
        "reception": rules.reception_spaces,
        "dining": rules.dining_spaces or players + 1,
        **dict.fromkeys(rooms, rules.storeroom_spaces),
        "stove": rules.stove_spaces or players + 2,
    }
    if rules.has("spices"):
        spaces["greenhouse"] = rules.greenhouse_spaces
    if rules.has("washing"):
        spaces["sink"] = rules.sink_spaces
    if rules.has("late_payment") or rules.has("office"):
        spaces["office"] = 1
    return spaces


def storerooms(rules: Rules, players: int) -> list[Stock]:
    """Each room's stock. A room takes only the ingredients that it lists, even at 0."""
    if rules.friends_only:
        room = {"cheese": 4, "bread": 2, "pasta": 1, "salad": 2, "meat": 3, "vegetable": 2}
        return [room, dict(room)]
    if not rules.has("third_room"):
        each = players if rules.has("shopping") else players + 2
        return [_room(each, "cheese", "bread", "pasta", "salad") for _ in range(2)]
    larger = _room(players, "cheese", "salad")
    if not rules.has("office"):
        return [larger, dict(larger), dict.fromkeys(DRY_GOODS, players + 1)]
    # The 6 for two players looks like a misprint for 4, but it is what the rulebook says.
    dry_goods = {2: 6, 3: 5, 4: 6}[players]
    rooms = [larger, _room(2, "cheese", "salad"), dict.fromkeys(DRY_GOODS, dry_goods)]
    empty = rules.mission_rules.starts_empty
    return [dict.fromkeys(room, 0) for room in rooms] if empty else rooms


def _room(each: int, *ingredients: str) -> Stock:
    return dict.fromkeys(ingredients, each) | {"meat": each + 2, "vegetable": each + 2}


def spice_bag(rules: Rules, players: int) -> Stock:
    if not rules.has("spices"):
        return {}
    each = players - 1 if rules.has("shopping") else players + 1
    return dict.fromkeys(SPICES, 0 if rules.mission_rules.starts_empty else each)


def plates(rules: Rules, players: int) -> Plates:
    if rules.friends_only:
        return Plates(dict(zip(PLATES, (2, 4, 1, 1), strict=True)), {})
    every_plate = dict.fromkeys(PLATES, players + 1) | {"extra_large": 3 if players == 4 else 2}
    one_of_each = dict.fromkeys(PLATES, 1)
    the_rest = {size: count - 1 for size, count in every_plate.items()}
    if not rules.has("washing"):
        return Plates(clean=every_plate, dirty={})
    if rules.brings("washing"):
        return Plates(clean=one_of_each, dirty=the_rest)
    return Plates(clean=the_rest, dirty=one_of_each)


def starting_coins(rules: Rules) -> int:
    return rules.starting_coins if rules.has("earnings") else 0


def office_cards(rules: Rules) -> list[OfficeCard]:
    cards = OFFICE_CARDS if rules.has("office") else ()
    return [card for card in cards if card.id not in rules.mission_rules.left_out]


def patron_kinds(rules: Rules) -> Items:
    in_play = {
        FRIEND: True,
        REGULAR: not rules.friends_only,
        CHALLENGING: rules.has("challenging"),
        VIP: rules.has("vips"),
    }
    return tuple(kind for kind in in_play if in_play[kind])


def patron_cards(rules: Rules) -> list[PatronCard]:
    kinds = patron_kinds(rules)
    every_card = own_cards() if rules.cards is None else rules.cards
    cards = [card for card in every_card if card.kind in kinds]
    if rules.price_bonus:
        return [replace(card, coins=max(0, card.coins + rules.price_bonus)) for card in cards]
    return cards


def _check_deck(rules: Rules, players: int) -> None:
    """Raise `BadInput` if somebody's own patrons could never reach the goal."""
    if not all(isinstance(card, PatronCard) for card in rules.cards or ()):
        raise BadInput(say("foreign"))
    cards, goal = patron_cards(rules), goal_for(rules, players)

    game = say("mission" if rules.mission else "scenario", rules=rules)

    def require(needed: int, held: int, lack: str, kinds: Items = ()) -> None:
        if held < needed:
            facts = {"game": game, "players": players, "kinds": kinds}
            raise BadInput(say(lack, needed=needed, held=held, **facts))

    each = goal.meals_each + goal.served_each_shift * rules.shift_count
    meals = max(SEATED_AT_THE_START, goal.meals, each * players)
    require(meals, len(cards), "few_cards", patron_kinds(rules))
    require(goal.reputation, sum(card.stars for card in cards), "few_stars")
    takings = sum(
        card.coins + rules.drink_price + rules.tip * rules.has("service") for card in cards
    )
    require(goal.coins, starting_coins(rules) + takings, "few_coins")
    for quota in goal.quotas:
        held = sum(card.kind in quota.kinds for card in cards)
        require(quota.each * players, held, "few_cards", quota.kinds)
    if not rules.has("spices"):
        for card in cards:
            if card.spices:
                raise BadInput(say("spiced", scenario=rules.scenario, name=quoted(card.name)))
        cupboard = plates(rules, players).clean
        wanted = [card.plate for card in cards]
        fitting = sum(min(cupboard[size], wanted.count(size)) for size in PLATES)
        require(each * players, fitting, "few_plates")
