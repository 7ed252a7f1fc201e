"""The companion's form for a Time Check: its boxes, and the slips that are read from them."""

from collections.abc import Mapping

import htpy as h

from kitchen_core import BadInput
from kitchen_core.rally import Rules
from kitchen_core.rally.rules.floor import JAM
from kitchen_core.rally.rules.scorecard import BOXES, MOST, Slip, is_in_seconds
from kitchen_core.rally.words import WORDS
from kitchen_ui.boards.rally.table_sheet import TableSheet
from kitchen_ui.boards.typed import seconds, whole_number
from kitchen_ui.page.markup import action, button, card, seat_badge

say = WORDS.under("companion").say


def form(kept: TableSheet, rules: Rules) -> h.Node:
    return card(
        say("check"),
        h.form(".stack", data_submit=action("score"), novalidate=True)[
            (_entry(kept, seat, rules) for seat in kept.card.running(rules)),
            h.p(".small.soft")[say("box_help")],
            h.button(".button.main", type="submit")[say("score")],
        ],
    )


def slip(kept: TableSheet, seat: int, sent: Mapping[str, str], rules: Rules) -> Slip:
    """A seat's race, or a `BadInput` that names the box to put right."""
    name, lost = kept.names[seat], f"lost {seat}" in sent
    texts = {box: str(sent.get(f"{box} {seat}", "")).strip() for box in BOXES}
    numbers = {box: _number(text, box, name, rules) for box, text in texts.items() if text}
    if not lost and "changes" not in numbers:
        raise BadInput(say("no_changes", name=name))
    if not lost and "penalty" not in numbers and kept.finished_at and seat not in kept.finished_at:
        raise BadInput(say("no_penalty", name=name))
    blank = dict.fromkeys(BOXES, 0) | {"penalty": kept.penalties(rules).get(seat, 0)}
    return kept.card.slip(seat, blank | numbers, lost, rules)


def _number(text: str, box: str, name: str, rules: Rules) -> int:
    units = seconds() if is_in_seconds(box, rules) else ()
    return whole_number(text, say(f"boxes.{box}.whose", name=name), MOST, units)


def _boxes(kept: TableSheet, rules: Rules) -> list[str]:
    """Those that this race needs, and any other that has something in it."""
    needed = {"jam": JAM in rules.floor.things, "event": rules.events, "event_damage": rules.events}
    filled = {name.split(" ")[0] for name, text in kept.typed.items() if text not in ("", "0")}
    return [box for box in BOXES if needed.get(box, True) or box in filled]


def _entry(kept: TableSheet, seat: int, rules: Rules) -> h.Node:
    penalty, name = str(kept.penalties(rules).get(seat, "")), kept.names[seat]
    fields, faults = [], []
    for box in _boxes(kept, rules):
        key, rolled = f"{box} {seat}", penalty if box == "penalty" else ""
        text, reading, fault = kept.typed.get(key, rolled), "", ""
        try:
            if text.strip() and (number := str(_number(text, box, name, rules))) != text.strip():
                reading = say("reading", number=number)
        except BadInput as problem:
            faults.append(fault := str(problem))
        # A telephone's keypad is the only one of digits that has a plus sign on every phone.
        field = h.input(
            name=key, value=text, inputmode="tel", autocomplete="off",
            placeholder="?" if box == "changes" else rolled or "0",
            aria_invalid="true" if fault else None, data_input=action("fill", key),
        )  # fmt: skip
        label = say(f"boxes.{box}.label")
        fields.append(h.label(data_key=key)[label, field, h.span(".reading")[reading]])
    tick = h.input(
        type="checkbox",
        name=f"lost {seat}",
        checked=kept.is_lost(seat),
        data_change=action("fill", f"lost {seat}"),
    )
    started_die = seat == min(kept.finished_at, key=kept.finished_at.__getitem__, default=None)
    return h.fieldset(data_key=f"seat {seat}")[
        h.legend[seat_badge(seat), name],
        fields,
        h.label(".tick")[tick, say("got_lost")],
        (h.p(".fault")[fault] for fault in faults),
        started_die
        and kept.is_lost(seat)
        and h.p(".note")[
            say("lost_first", name=name), button(say("stopped_short", name=name), "give_up", seat)
        ],
    ]
