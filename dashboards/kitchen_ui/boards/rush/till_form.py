"""What the till asks a real table: its cards before a shift, and its counts and orders after."""

import htpy as h

from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.extras import limits_under
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush import reckoning
from kitchen_ui.boards.rush.real_table import EVENT, RealTable, as_card, deck_for
from kitchen_ui.boards.rush.saved_till import LONGEST_NAME, Entry, TableCard
from kitchen_ui.page.markup import action, button, card, select

say = WORDS.under("companion").say

_SECONDS_A_TAP = 5


def cards_in_force(table: RealTable) -> h.Node:
    folds = [_card(table, slot, each) for slot, each in table.cards.items()]
    if table.marks:
        folds.append(_marks(table))
    return bool(folds) and card(say("cards" if table.rules.events else "awards"), folds)


def _card(table: RealTable, slot: int, held: TableCard) -> h.Node:
    is_new = slot == EVENT or slot >= len(table.till.awards)
    options = {"": say("real_card")}
    options |= {each.id: say("kits_card", card=each) for each in deck_for(slot)}
    name = say("event") if slot == EVENT else say("award", number=slot + 1)
    does = [say("adds_seconds", card=held)] if held.seconds else []
    does += [say("adds_coins", card=held)] if held.coins else []
    about = options[held.id] if held.id else ", ".join(does) or say("no_change")
    return h.details(".fold", open=is_new, data_key=f"card {slot} {table.till.shift}")[
        h.summary[name, ": ", h.span(".soft")[about]],
        h.div(".stack")[
            select(say("which_card"), options, held.id, "card", slot),
            h.p[as_card(held).text]
            if held.id
            else [
                _stepper(say("card_seconds"), held.seconds, "card_seconds", slot, _SECONDS_A_TAP),
                _stepper(say("card_coins"), held.coins, "card_coins", slot),
            ],
        ],
    ]


def _marks(table: RealTable) -> h.Node:
    whose = "your_marks" if table.till.marks else "kits_marks"
    return h.details(".fold", data_key="marks")[
        h.summary[say(whose, marks=[*map(str, table.marks)])],
        h.div(".stack")[
            h.p(".soft")[say("marks_help", players=len(table.seats))],
            (
                _stepper(say("award", number=at + 1), mark, "mark", at)
                for at, mark in enumerate(table.marks)
            ),
        ],
    ]


def till(table: RealTable, is_begun: bool) -> h.Node:
    """Shut until the clock runs out, or someone opens it."""
    sheet, rules = table.till, table.rules
    has_coins = rules.has("earnings")
    counts = [
        has_coins and _stepper(say("counts.coins"), sheet.coins, "coins", hint=say("coins_help")),
        bool(sheet.strikers) and _stepper(say("back"), sheet.back, "back"),
        table.can_hire and _tick(say("hired"), sheet.hired, action("hire")),
    ]
    return h.details(".card.till", open=is_begun, data_key=f"till {sheet.game} {sheet.shift}")[
        h.summary[say("time_up")],
        h.div(".stack")[
            counts,
            h.h3[say("check")],
            h.p(".soft")[_what_is_right(table)],
            _orders(table),
            has_coins and bool(sheet.orders) and h.p[reckoning.income(table.closing.accounts)],
            _corrections(table),
            h.div(".row")[button(say("settle"), "settle", sheet.shift, look="main")],
        ],
    ]


def _what_is_right(table: RealTable) -> str:
    rules = table.rules
    slack = limits_under(rules).plate_slack
    lines = [say("match_spices" if rules.has("spices") else "match"), say("plate", count=slack)]
    if table.limits.plate_slack != slack:
        lines.append(say("but_event", card=as_card(table.till.event)))
    if rules.has("vips"):
        lines.append(say("both_dishes"))
    if rules.has("drinks") and table.till.shift > 1:
        lines.append(say("still_waiting"))
    return " ".join(lines)


def _orders(table: RealTable) -> h.Node:
    """Under each player's name if the goal asks whose they are, and else all together."""
    if not table.goal.is_personal:
        return _orders_of(table, None)
    return [
        (_order(table, at, order) for at, order in table.orders_of(None).items()),
        (
            h.div(".stack.player", role="group", aria_label=name, data_key=f"player {seat}")[
                h.input(
                    type="text",
                    value=name,
                    maxlength=LONGEST_NAME,
                    aria_label=say("name", number=seat + 1),
                    data_change=action("name", seat),
                ),
                _orders_of(table, seat),
            ]
            for seat, name in enumerate(table.names)
        ),
    ]


def _orders_of(table: RealTable, seat: int | None) -> h.Node:
    orders = table.orders_of(seat)
    if table.rules.has("earnings"):
        return [
            (_order(table, at, order) for at, order in orders.items()),
            h.div(".row.adders")[
                button(say("add_right"), "add_order", seat, True),
                button(say("add_wrong"), "add_order", seat, False),
            ],
        ]
    # Until there are coins, all that matters is how many are right.
    right, label = [at for at, order in orders.items() if order.correct], say("right_meals")
    return h.div(".counter")[
        h.span[label],
        button("−", "one_fewer", seat, title=say("less", what=label), disabled=not right),
        h.output[str(len(right))],
        button("+", "add_order", seat, True, title=say("more", what=label)),
    ]


def _order(table: RealTable, index: int, order: Entry) -> h.Node:
    rules, goal = table.rules, table.goal
    kinds = {kind: WORDS.say(f"kinds.{kind}") for kind in setup.patron_kinds(rules)}
    owners = {"": say("choose")} | {str(seat): name for seat, name in enumerate(table.names)}
    service_counts = bool(goal.served_each_shift) if order.correct else rules.has("reputation")
    return h.div(class_=["row", "bill", "right" if order.correct else "wrong"])[
        h.strong[say("right" if order.correct else "wrong")],
        rules.has("reputation")
        and select(say("patron"), kinds, order.kind, "edit_order", index, "kind"),
        button("✕", "drop_order", index, title=say("remove"), once=True),
        rules.has("earnings")
        and order.correct
        and _stepper(say("price"), order.price, "price", index),
        rules.has("service")
        and service_counts
        and _tick(say("served"), order.served, action("edit_order", index, "served")),
        goal.is_personal
        and order.correct
        and table.owner(order) is None
        and select(say("whose"), owners, "", "edit_order", index, "seat"),
    ]


def _corrections(table: RealTable) -> h.Node:
    """What the till carries over by itself, for a table that has come to differ from it."""
    sheet, rules = table.till, table.rules
    brought_by = {"reputation": "reputation", "timers": "salary", "strikers": "strike"}
    boxes = [
        _stepper(say(f"counts.{name}"), getattr(sheet, name), name)
        for name, rule in brought_by.items()
        if rules.has(rule)
    ]
    meals = _earlier_meals(table) if sheet.shift > 1 else []
    lacking = sheet.uncounted and bool(meals)
    return (
        bool(boxes or meals)
        and h.details(".fold", open=lacking, data_key="corrections")[
            h.summary[say("corrections")],
            h.div(".stack")[lacking and h.p(".note")[say("uncounted")], boxes, meals],
        ]
    )


def _earlier_meals(table: RealTable) -> list[h.Node]:
    personal, boxes = table.goal.is_personal, []
    for seat in table.seats if personal else [0]:
        for group, kinds in table.meal_groups.items():
            label = WORDS.say(f"targets.{group}")
            label = say("fed_by" if personal else "fed", who=table.names[seat], what=label)
            count = sum(table.fed[seat].get(kind, 0) for kind in kinds)
            boxes.append((label, _box(label, count, action("fed", seat, group))))
    return [h.div(".counter")[h.span[label], box] for label, box in boxes]


def _stepper(label: str, value: int, name: str, at: int = 0, by: int = 1, hint: str = "") -> h.Node:
    return h.div(".counter")[
        h.span[label, hint and h.small(".soft")[hint]],
        button("−", "step", name, at, -by, title=say("less", what=label)),
        _box(label, value, action("count", name, at)),
        button("+", "step", name, at, by, title=say("more", what=label)),
    ]


def _box(label: str, value: int, does: str) -> h.Node:
    return h.input(
        type="number", inputmode="numeric", value=value, aria_label=label, data_change=does
    )


def _tick(label: str, ticked: bool, does: str) -> h.Node:
    return h.label(".field.tick")[h.input(type="checkbox", checked=ticked, data_change=does), label]
