"""What the companion says of the races so far: the table, the working and the winner."""

import htpy as h

from kitchen_core.rally import Rules
from kitchen_core.rally.rules import sheet
from kitchen_core.rally.rules.scorecard import Slip
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.rally.table_sheet import TableSheet

say = WORDS.under("companion").say


def headline(kept: TableSheet, rules: Rules) -> str:
    winners = [kept.names[seat] for seat in kept.card.leaders(rules)]
    return say("champion", count=len(winners), names=winners)


def reason(kept: TableSheet, rules: Rules) -> str:
    """Why the championship went as it did."""
    card, winners = kept.card, kept.card.leaders(rules)
    if not winners:
        return say("why.all_retired")
    best, damage = card.total(winners[0], rules), card.damage(winners[0], rules)
    others = [seat for seat in card.running(rules) if seat not in winners]
    if level := [kept.names[seat] for seat in others if card.total(seat, rules) == best]:
        return say("why.damage", seconds=best, names=level)
    if len(winners) > 1:
        return say("why.shared", seconds=best, damage=damage)
    return say("why.fastest" if others else "why.last_running", seconds=best)


def table(kept: TableSheet, rules: Rules) -> h.Node:
    """A row for each player, since six names will not fit across a phone."""
    card, out = kept.card, say("out")
    times = [card.times(race, rules) for race in range(len(card.races))]

    def row(seat: int) -> h.Node:
        damage, running = card.damage(seat, rules), seat in card.running(rules)
        races = zip(card.races, times, strict=True)
        cells: list[h.Node] = [
            *(columns[seat].total if slips[seat] else out for slips, columns in races),
            damage,
            f"+{sheet.red_seconds(damage, rules)}",
            h.strong[card.total(seat, rules) if running else out],
        ]
        return h.tr[h.th(scope="row")[kept.names[seat]], (h.td[cell] for cell in cells)]

    headings = [say("race", number=race + 1) for race in range(len(times))]
    headings += [say("damage"), say("red_boxes"), say("total")]
    return h.div(".scroll")[
        h.table[
            h.tr[h.td, (h.th(scope="col")[heading] for heading in headings)],
            map(row, range(card.players)),
        ]
    ]


def working(kept: TableSheet, rules: Rules) -> h.Node:
    """How the last race added up."""
    races = kept.card.races
    last = zip(kept.names, races[-1], kept.card.times(len(races) - 1, rules), strict=False)
    return [
        h.h3[say("working.title", number=len(races))],
        h.ul[(h.li[_sum(name, slip, times)] for name, slip, times in last if slip)],
    ]


def _sum(name: str, slip: Slip, times: sheet.Times) -> str:
    parts = [
        say(f"working.{row}", seconds=seconds)
        for row in ("penalty", "terrain", "jam", "bonus", "event")
        if (seconds := getattr(times, row))
    ]
    facts = {"name": name, "total": times.total, "count": len(parts), "parts": parts}
    time_taken = say("working.lost" if times.lost else "working.sum", **facts)
    damage = say("working.damage", count=len(slip.faces), faces=slip.faces, damage=slip.damage)
    return f"{time_taken} {damage}"
