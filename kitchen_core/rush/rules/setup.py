"""The rulebook's set-up tables: what lies where when a game begins."""

from dataclasses import replace
from typing import NamedTuple

from kitchen_core.errors import BadInput, quoted
from kitchen_core.rush.rules import cards as patrons
from kitchen_core.rush.rules.cards import CHALLENGING, FRIEND, REGULAR, VIP, PatronCard
from kitchen_core.rush.rules.extras import OFFICE_CARDS, OfficeCard
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import DRY_GOODS, PLATES, SPICES, STOREROOMS, Items, Stock

SEATED_AT_THE_START = 2
#: What the board shows, before some are covered for fewer than four players.
PRINTED_SPACES = {"dining": 5, "stove": 6}


class Plates(NamedTuple):
    clean: Stock
    dirty: Stock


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
    if rules.scenario == 1:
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
    return [dict.fromkeys(room, 0) for room in rooms] if rules.mission == 4 else rooms


def _room(each: int, *ingredients: str) -> Stock:
    return dict.fromkeys(ingredients, each) | {"meat": each + 2, "vegetable": each + 2}


def spice_bag(rules: Rules, players: int) -> Stock:
    if not rules.has("spices"):
        return {}
    each = players - 1 if rules.has("shopping") else players + 1
    return dict.fromkeys(SPICES, 0 if rules.mission == 4 else each)


def plates(rules: Rules, players: int) -> Plates:
    if rules.scenario == 1:
        return Plates(dict(zip(PLATES, (2, 4, 1, 1), strict=True)), {})
    every_plate = dict.fromkeys(PLATES, players + 1) | {"extra_large": 3 if players == 4 else 2}
    one_of_each = dict.fromkeys(PLATES, 1)
    the_rest = {size: count - 1 for size, count in every_plate.items()}
    if rules.scenario == 2:
        return Plates(clean=every_plate, dirty={})
    if rules.scenario == 3:
        return Plates(clean=one_of_each, dirty=the_rest)
    return Plates(clean=the_rest, dirty=one_of_each)


def starting_coins(rules: Rules) -> int:
    return rules.starting_coins if rules.has("earnings") else 0


def office_cards(rules: Rules) -> list[OfficeCard]:
    cards = OFFICE_CARDS if rules.has("office") else ()
    return [card for card in cards if not (card.id == "locksmith" and rules.mission == 4)]


def patron_kinds(rules: Rules) -> Items:
    in_play = {
        FRIEND: True,
        REGULAR: rules.scenario > 1,
        CHALLENGING: rules.has("challenging"),
        VIP: rules.has("vips"),
    }
    return tuple(kind for kind in in_play if in_play[kind])


def patron_cards(rules: Rules) -> list[PatronCard]:
    kinds = patron_kinds(rules)
    every_card = patrons.own_cards() if rules.cards is None else rules.cards
    cards = [card for card in every_card if card.kind in kinds]
    if rules.price_bonus:
        return [replace(card, coins=max(0, card.coins + rules.price_bonus)) for card in cards]
    return cards


def check_deck(rules: Rules, players: int) -> None:
    """Raise `BadInput` if somebody's own patrons could never reach the goal."""
    if not all(isinstance(card, PatronCard) for card in rules.cards or ()):
        raise BadInput("These cards are not Kitchen Rush patrons.")
    cards, goal = patron_cards(rules), goal_for(rules, players)

    def require(needed: int, held: int, what: str) -> None:
        if held < needed:
            game = f"Mission {rules.mission}" if rules.mission else f"Scenario {rules.scenario}"
            raise BadInput(f"{game} for {players} needs {needed} {what}. This deck has {held}.")

    each = goal.meals_each + goal.served_each_shift * rules.shift_count
    kinds = " or ".join(patron_kinds(rules))
    require(max(SEATED_AT_THE_START, goal.meals, each * players), len(cards), f"{kinds} cards")
    require(goal.reputation, sum(card.stars for card in cards), "stars")
    takings = sum(
        card.coins + rules.drink_price + rules.tip * rules.has("service") for card in cards
    )
    require(goal.coins, starting_coins(rules) + takings, "coins in all")
    for quota in goal.quotas:
        held = sum(card.kind in quota.kinds for card in cards)
        require(quota.each * players, held, f"{' or '.join(quota.kinds)} cards")
    if not rules.has("spices"):
        for card in cards:
            if card.spices:
                raise BadInput(f"Scenario 1 has no spices, but {quoted(card.name)} needs some.")
        cupboard = plates(rules, players).clean
        wanted = [card.plate for card in cards]
        fitting = sum(min(cupboard[size], wanted.count(size)) for size in PLATES)
        require(each * players, fitting, "friends whose plates are in the cupboard")
