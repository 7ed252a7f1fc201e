"""A real table's shift, once it is added up: who won and why, the counts, and the sums."""

import htpy as h

from kitchen_core.rush.rules.report import BANKRUPT, MISSED, ON_STRIKE, WON
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush import reckoning
from kitchen_ui.boards.rush.real_table import RealTable
from kitchen_ui.page.markup import card

say = WORDS.under("verdict").say


def headline(table: RealTable) -> str:
    if not table.outcome:
        return say("goes_on", shift=table.till.shift)
    return say("won" if table.outcome == WON else "lost")


def result(table: RealTable, ways_on: h.Node) -> h.Node:
    closing, outcome = table.closing, table.outcome
    goal = reckoning.goal_lines(closing.targets, outcome, table.names)
    if not outcome:
        goal.append(reckoning.goes_on(closing.targets))
    steps = [(WORDS.say("reckoning.goal"), goal), *reckoning.money(table.rules, closing.accounts)]
    look = "" if not outcome else "good" if outcome == WON else "bad"
    return [
        card(
            None,
            h.div(class_=["note", "verdict", look], role="status")[
                h.h2[headline(table)], (h.p[line] for line in _why(table))
            ],
            _counts(table),
            h.div(".row.ways-on")[ways_on],
            look="to-press",
        ),
        card(
            None,
            (h.div[h.h3[heading], (h.p[line] for line in lines)] for heading, lines in steps),
            look="sums",
        ),
    ]


def _why(table: RealTable) -> list[str]:
    closing, outcome = table.closing, table.outcome
    if outcome == WON:
        return [say("reached", goal=table.goal)]
    if outcome == MISSED:
        return [say("missed", goal=table.goal), *_shortfalls(table)]
    if outcome == BANKRUPT:
        return [say("bankrupt", sums=closing.accounts)]
    if outcome == ON_STRIKE:
        return [say("strikers" if closing.accounts.paid else "all_strike", n=closing.strikers)]
    return _to_do(table)


def _shortfalls(table: RealTable) -> list[str]:
    short = [target for target in table.closing.targets if not target.met]
    return reckoning.goal_lines(short, MISSED, table.names)


def _to_do(table: RealTable) -> list[str]:
    """What the players must now do with their pieces."""
    accounts = table.closing.accounts
    more = accounts.awards - table.awards_held
    lines = [say("set_table")]
    if accounts.unpaid:
        lines.append(say("pick_strikers", n=accounts.unpaid))
    if more:
        lines.append(say("draw" if more > 0 else "hand_back", count=abs(more)))
    return lines


def _counts(table: RealTable) -> h.Node:
    rules, closing = table.rules, table.closing
    counts = {
        "coins": ("earnings", closing.accounts.coins),
        "reputation": ("reputation", closing.accounts.reputation),
        "awards": ("awards", closing.accounts.awards),
        "strikers": ("strike", closing.strikers),
    }
    tiles = [
        h.p[h.strong[str(count)], " ", say(f"counts.{name}")]
        for name, (rule, count) in counts.items()
        if rules.has(rule)
    ]
    return bool(tiles) and h.div(".counts")[tiles]
