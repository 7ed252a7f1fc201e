"""The set-up for a real table. Its numbers are those with which the engine sets up."""

from typing import Any

from kitchen_core.rush.rules import extras, setup
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import STOREROOMS
from kitchen_core.rush.rules.till import award_thresholds
from kitchen_core.rush.words import WORDS, name_of
from kitchen_core.teaching import Checklist, Setup

#: For the board's tiles 1 to 8: the scenario in which each is turned to its B side.
_TURNED_IN = (4, 2, 8, 6, 5, 3, 7, 6)


def checklist(game: Game) -> Setup:
    rules, players = game.rules, game.players
    steps, tiles = Checklist(WORDS, rules=rules), board_tiles(rules)
    steps.add("board", top=tiles[:4], bottom=tiles[4:])
    spaces = setup.open_spaces(rules, players)
    steps.add("spaces", f"for_{players}", tables=setup.tables(rules, players), spaces=spaces)
    _the_stock(steps, rules, players)
    _cards_and_timers(steps, rules, players)
    steps.add("time")
    note = "strikers" if rules.has("strike") else "note"
    steps.add("goal", "text", note, goal=goal_for(rules, players))
    return Setup(steps.steps, _facts(rules, players))


def _facts(rules: Rules, players: int) -> dict[str, Any]:
    clean, dirty = setup.plates(rules, players)
    return {
        "players": players,
        "seats": setup.tables(rules, players),
        "timers_per_player": rules.timers_per_player,
        "shifts": rules.shift_count,
        "shift_seconds": rules.time_limit,
        "coins": setup.starting_coins(rules),
        "deck": len(setup.patron_cards(rules)),
        "storage": setup.storerooms(rules, players),
        "spices": setup.spice_bag(rules, players),
        "clean_plates": clean,
        "dirty_plates": dirty,
        "goal": goal_for(rules, players).numbers,
    }


def board_tiles(rules: Rules) -> list[str]:
    """The side that each tile shows: the top row, then the bottom row."""
    return [f"{'AB'[rules.scenario >= turned]}{n}" for n, turned in enumerate(_TURNED_IN, 1)]


def _the_stock(steps: Checklist, rules: Rules, players: int) -> None:
    places = dict(zip(STOREROOMS, setup.storerooms(rules, players), strict=False))
    if rules.has("spices"):
        places["spices"] = setup.spice_bag(rules, players)
    for place, stock in places.items():
        misprint = place == "store3" and rules.has("office") and players == 2
        if any(stock.values()):
            steps.add(place, "text", "misprint" if misprint else "note", items=stock)
        else:
            steps.add(place, "empty")
    if rules.has("shopping"):
        steps.add("supply")
    clean, dirty = setup.plates(rules, players)
    steps.add("clean_plates", items=clean)
    if dirty:
        steps.add("dirty_plates", items=dirty)


def _cards_and_timers(steps: Checklist, rules: Rules, players: int) -> None:
    kinds = [card.kind for card in setup.patron_cards(rules)]
    deck = [WORDS.count(kinds.count(kind), kind) for kind in setup.patron_kinds(rules)]
    note = "kits_own" if rules.cards is None else "note"
    steps.add("patrons", "text", note, deck=deck, seated=setup.SEATED_AT_THE_START)
    if rules.has("earnings"):
        steps.add("coins", coins=setup.starting_coins(rules))
    if rules.has("reputation"):
        steps.add("reputation", side="B" if rules.has("awards") else "A")
    if rules.has("awards"):
        steps.add("awards", cards=len(extras.AWARDS), at=award_thresholds(rules, players))
    steps.add("timers", "striking" if rules.mission_rules.starts_on_strike else "text")
    if rules.has("temps"):
        steps.add("temps")
    if rules.has("office"):
        names = [name_of(card.id) for card in setup.office_cards(rules)]
        steps.add("office", cards=names, face_up=extras.OFFICE_CARDS_FACE_UP)
        steps.add("setbacks")
    if rules.events:
        steps.add("events", cards=len(extras.EVENTS))
