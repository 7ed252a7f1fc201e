"""The set-up as a checklist for the real box. Its numbers come from the tables in `layout.py`."""

from collections.abc import Iterator
from typing import Any

from kitchen_core.rush import extras, layout
from kitchen_core.rush.game import Game
from kitchen_core.rush.goals import goal_for
from kitchen_core.rush.pieces import STOREROOMS, Stock
from kitchen_core.rush.rules import Rules
from kitchen_core.rush.till import award_thresholds
from kitchen_core.rush.wording import WORDS, Count, Listed, Name, counted, joined, say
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


def steps(rules: Rules, players: int) -> Iterator[SetupStep]:
    def step(step_id: str, text: str = "text", note: str = "note", /, **facts: object) -> SetupStep:
        def part(name: str) -> str:
            path = f"setup.{step_id}.{name}"
            return say(path, rules=rules, **facts) if WORDS.get(path) else ""

        return SetupStep(step_id, part("title"), part(text), part(note))

    tiles = [f"{'AB'[rules.scenario >= turned]}{n}" for n, turned in enumerate(_TURNED_IN, 1)]
    yield step("board", top=", ".join(tiles[:4]), bottom=", ".join(tiles[4:]))
    spaces, tables = layout.open_spaces(rules, players), layout.tables(rules, players)
    reserved = Count(layout.PRINTED_TABLES - tables)
    yield step("spaces", f"for_{players}", tables=tables, reserved=reserved, **spaces)

    for station, stock in zip(STOREROOMS, layout.storerooms(rules, players), strict=False):
        misprint = station == "store3" and rules.has("office") and players == 2
        text = "text" if any(stock.values()) else "empty"
        yield step(
            station,
            text,
            "misprint" if misprint and text == "text" else "note",
            items=_listed(stock),
        )
    if rules.has("spices"):
        bag = layout.spice_bag(rules, players)
        yield step("spices", "text" if any(bag.values()) else "empty", items=_listed(bag))
    if rules.has("shopping"):
        yield step("supply")
    clean, dirty = layout.plates(rules, players)
    yield step("clean_plates", items=_listed(clean))
    if dirty:
        yield step("dirty_plates", items=_listed(dirty))

    kinds = [card.kind for card in layout.patron_cards(rules)]
    deck = joined([counted(kinds.count(kind), kind) for kind in layout.patron_kinds(rules)])
    note = "note" if rules.cards is None else "no_note"
    yield step("patrons", "text", note, deck=deck, seated=layout.SEATED_AT_THE_START)
    if rules.has("earnings"):
        yield step("coins", coins=Count(layout.starting_coins(rules)))
    if rules.has("reputation"):
        yield step("reputation", side="B" if rules.has("awards") else "A")
    if rules.has("awards"):
        at = joined([str(needed) for needed in award_thresholds(rules, players)])
        yield step("awards", cards=len(extras.AWARDS), at=at)
    yield step(
        "timers",
        "striking" if rules.mission == 2 else "text",
        timers=Count(rules.timers_per_player),
    )
    if rules.has("temps"):
        yield step("temps")
    if rules.has("office"):
        cards = layout.office_cards(rules)
        names = joined([format(Name(card.id)) for card in cards])
        yield step("office", cards=names, face_up=extras.OFFICE_CARDS_FACE_UP)
        yield step("setbacks")
    if rules.events:
        yield step("events", cards=len(extras.EVENTS))
    yield step("time", shifts=Count(rules.shift_count))
    yield step(
        "goal", "text", "strikers" if rules.has("strike") else "note", goal=goal_for(rules, players)
    )


def _listed(stock: Stock) -> Listed:
    return Listed(item for item, count in stock.items() for _ in range(count))
