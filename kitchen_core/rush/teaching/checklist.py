"""The set-up as a checklist for the real box. Its numbers come from the tables in `layout.py`."""

from collections.abc import Iterator
from typing import Any

from kitchen_core.rush.rules import extras
from kitchen_core.rush.rules import setup as layout
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.pieces import STOREROOMS, Stock
from kitchen_core.rush.rules.till import award_thresholds
from kitchen_core.rush.words import WORDS, Count, Listed, Name, counted, joined, say
from kitchen_core.teaching import Setup, SetupStep

#: For the board's tiles 1 to 8: the scenario in which each is turned to its B side.
_TURNED_IN = (4, 2, 8, 6, 5, 3, 7, 6)


def setup(game: Game) -> Setup:
    return Setup(tuple(steps(game.rules, game.players)), facts(game.rules, game.players))


def facts(rules: Rules, players: int) -> dict[str, Any]:
    clean, dirty = layout.plates(rules, players)
    return {
        "players": players,
        "seats": layout.tables(rules, players),
        "timers_per_player": rules.timers_per_player,
        "shifts": rules.shift_count,
        "shift_seconds": rules.time_limit,
        "coins": layout.starting_coins(rules),
        "deck": len(layout.patron_cards(rules)),
        "storage": layout.storerooms(rules, players),
        "spices": layout.spice_bag(rules, players),
        "clean_plates": clean,
        "dirty_plates": dirty,
        "goal": goal_for(rules, players).numbers,
    }


def board_tiles(rules: Rules) -> list[str]:
    """The side that each tile shows: the top row, then the bottom row."""
    return [f"{'AB'[rules.scenario >= turned]}{n}" for n, turned in enumerate(_TURNED_IN, 1)]


def steps(rules: Rules, players: int) -> Iterator[SetupStep]:
    yield from _the_board(rules, players)
    yield from _the_stock(rules, players)
    yield from _cards_and_timers(rules, players)
    yield _step("time", rules=rules, shifts=Count(rules.shift_count))
    note = "strikers" if rules.has("strike") else "note"
    yield _step("goal", "text", note, goal=goal_for(rules, players))


def _the_board(rules: Rules, players: int) -> Iterator[SetupStep]:
    tiles = board_tiles(rules)
    yield _step("board", top=", ".join(tiles[:4]), bottom=", ".join(tiles[4:]))
    spaces = layout.open_spaces(rules, players)
    yield _step("spaces", f"for_{players}", tables=layout.tables(rules, players), **spaces)


def _the_stock(rules: Rules, players: int) -> Iterator[SetupStep]:
    places = dict(zip(STOREROOMS, layout.storerooms(rules, players), strict=False))
    if rules.has("spices"):
        places["spices"] = layout.spice_bag(rules, players)
    for place, stock in places.items():
        misprint = place == "store3" and rules.has("office") and players == 2
        if any(stock.values()):
            yield _step(place, "text", "misprint" if misprint else "note", items=_listed(stock))
        else:
            yield _step(place, "empty")
    if rules.has("shopping"):
        yield _step("supply")
    clean, dirty = layout.plates(rules, players)
    yield _step("clean_plates", items=_listed(clean))
    if dirty:
        yield _step("dirty_plates", items=_listed(dirty))


def _cards_and_timers(rules: Rules, players: int) -> Iterator[SetupStep]:
    kinds = [card.kind for card in layout.patron_cards(rules)]
    deck = joined([counted(kinds.count(kind), kind) for kind in layout.patron_kinds(rules)])
    note = "kits_own" if rules.cards is None else "note"
    yield _step("patrons", "text", note, deck=deck, seated=layout.SEATED_AT_THE_START)
    if rules.has("earnings"):
        yield _step("coins", coins=Count(layout.starting_coins(rules)))
    if rules.has("reputation"):
        yield _step("reputation", side="B" if rules.has("awards") else "A")
    if rules.has("awards"):
        marks = joined([str(mark) for mark in award_thresholds(rules, players)])
        yield _step("awards", cards=len(extras.AWARDS), at=marks)
    text = "striking" if rules.mission == 2 else "text"
    yield _step("timers", text, timers=Count(rules.timers_per_player))
    if rules.has("temps"):
        yield _step("temps")
    if rules.has("office"):
        names = joined([format(Name(card.id)) for card in layout.office_cards(rules)])
        yield _step("office", cards=names, face_up=extras.OFFICE_CARDS_FACE_UP)
        yield _step("setbacks")
    if rules.events:
        yield _step("events", cards=len(extras.EVENTS))


def _step(step_id: str, text: str = "text", note: str = "note", /, **facts: object) -> SetupStep:
    """`text` and `note` pick among the step's sentences. It need not have a note."""
    paths = (f"setup.{step_id}.{part}" for part in ("title", text, note))
    return SetupStep(step_id, *(say(path, **facts) if WORDS.get(path) else "" for path in paths))


def _listed(stock: Stock) -> Listed:
    return Listed(item for item, count in stock.items() for _ in range(count))
