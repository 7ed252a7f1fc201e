"""For people at a real table: the shift clock, the till, the goal and a rule card."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import htpy as h

from kitchen_core import BadInput, rush
from kitchen_core.rush.rules.report import WON
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.companion import Companion
from kitchen_ui.boards.rush import till_form, verdict
from kitchen_ui.boards.rush.real_table import RealTable
from kitchen_ui.boards.rush.saved_till import KIND, SavedTill
from kitchen_ui.boards.seating import keep_in_view
from kitchen_ui.page.changed_rules import house_rule_lines
from kitchen_ui.page.markup import button, card, gadget, href, printable, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.thing import new_id
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say

_HERE = Path(__file__).parent
#: More rules than this fit on one page only in small print.
_FIT_AT_FULL_SIZE = 16


class CompanionScreen(Companion[SavedTill]):
    def __init__(self, visit: Visit) -> None:
        place = visit.place
        self._kitchen = _opening(place)
        self._clock_name = f"{KIND}/" + href({**place.address("table"), "seed": None})
        #: The game and shift whose sums were last taken back, which leaves its till open.
        self._reopened: tuple[str, int] | None = None
        super().__init__(visit)

    @property
    def table(self) -> RealTable:
        return RealTable(self._kitchen, self.sheet)

    def blank(self) -> SavedTill:
        return SavedTill.opening(self._kitchen)

    def read(self, text: str, place: Place) -> SavedTill:
        kitchen = self._kitchen if place == self.place else _opening(place)
        return SavedTill.from_json(text, kitchen)

    def carried(self, till: SavedTill, old: Place, /) -> SavedTill | None:
        """Within one scenario or Mission the orders stay, and so does each count that was entered.

        A finished game is not judged again under other rules.
        """
        was, now = RealTable(_opening(old), till), RealTable(self._kitchen, self.blank())
        if was.outcome or old.chapter != self.place.chapter or till.shift > now.rules.shift_count:
            return None
        loses_meals = any(any(kinds.values()) for kinds in till.fed[len(now.seats) :])
        if loses_meals or (till.shift > 1 and was.rules.mission != now.rules.mission):
            return None
        before = SavedTill.opening(was.kitchen)
        timers = max(0, till.timers + now.till.timers - before.timers)
        strikers = max(0, till.strikers + now.till.strikers - before.strikers)
        return replace(
            till,
            coins=now.till.coins if (till.shift, till.coins) == (1, before.coins) else till.coins,
            timers=timers,
            strikers=strikers,
            back=min(till.back, strikers),
            marks=till.marks if was.seats == now.seats else [],
            settled=False,
        )

    def summary(self, till: SavedTill, /) -> str:
        table = RealTable(self._kitchen, till)
        return verdict.headline(table) if table.outcome else _stage(table)

    def is_over(self, till: SavedTill, /) -> bool:
        return bool(RealTable(self._kitchen, till).outcome)

    def won(self) -> bool | None:
        outcome = self.table.outcome
        return outcome == WON if outcome else None

    def render(self) -> h.Node:
        table = self.table
        till = table.till
        return h.div(".page.companion")[
            styles(_HERE / "companion.css"),
            h.div(".row.spread")[h.h1[say("title")], self.players_menu()],
            h.div(".grid", style="--least:330px")[
                verdict.result(table, self._ways_on(table)) if till.settled else self._shift(table)
            ],
            h.div(".row")[
                self.undo_button(),
                not table.outcome and button(say("new_game"), "start_again", once=True),
                button(say("print"), "print_rules"),
            ],
            keep_in_view((till.game, till.shift, till.settled)),
        ]

    def _shift(self, table: RealTable) -> h.Node:
        till, rules = table.till, table.rules
        # A game with no mark of its own has the name that its clock had in version 1.
        name = f"{self._clock_name} {till.shift} {till.game}".strip()
        clock = {"seconds": table.limits.shift_seconds, "name": name}
        reopened = self._reopened == (till.game, till.shift)
        return [
            h.div(".stack")[
                card(
                    _stage(table),
                    gadget(_HERE / "clock.js", clock),
                    till.strikers > 0
                    and h.p(".note")[say("on_strike", n=till.strikers, rules=rules)],
                    look="timing" if reopened else "timing to-press",
                ),
                till_form.cards_in_force(table),
            ],
            h.div(".stack")[
                card(
                    self._chapter,
                    h.p(".lead")[say("goal", goal=table.goal)],
                    rules.has("salary")
                    and h.p(".soft")[say("no_strikers" if rules.has("strike") else "pay_all")],
                ),
                h.div(class_=["tills", reopened and "to-press"])[
                    till_form.till(table, reopened or bool(till.orders))
                ],
            ],
        ]

    def _ways_on(self, table: RealTable) -> h.Node:
        shift = table.till.shift
        return [
            self.onward()
            if table.outcome
            else button(say("next_shift", shift=shift + 1), "next_shift", shift, look="main"),
            button(say("reopen"), "reopen"),
        ]

    @property
    def _chapter(self) -> str:
        rules = self._kitchen.rules
        return say("mission", rules=rules) if rules.mission else self.place.chapter_title

    def _edit(self, edit: Callable[[RealTable], object]) -> None:
        """Whatever is changed, the sums are shown again only when they are asked for."""

        def unsettled(till: SavedTill) -> None:
            till.settled = False
            edit(RealTable(self._kitchen, till))

        self.change(unsettled)

    def on_count(self, name: str, at: int, typed: str) -> None:
        self._edit(lambda table: table.type_in(name, at, typed))

    def on_step(self, name: str, at: int, by: int) -> None:
        self._edit(lambda table: table.step(name, at, by))

    def on_card(self, slot: int, card_id: str) -> None:
        self._edit(lambda table: table.pick_card(slot, card_id))

    def on_hire(self, hired: bool) -> None:
        self._edit(lambda table: setattr(table.till, "hired", bool(hired) and table.can_hire))

    def on_add_order(self, seat: int | None, correct: bool) -> None:
        self._edit(lambda table: table.add_order(seat, bool(correct)))

    def on_edit_order(self, index: int, part: str, value: str | bool) -> None:
        self._edit(lambda table: table.edit_order(index, part, value))

    def on_drop_order(self, index: int) -> None:
        self._edit(lambda table: table.drop_order(index))

    def on_one_fewer(self, seat: int | None) -> None:
        self._edit(lambda table: table.drop_a_right_one(seat))

    def on_fed(self, seat: int, group: str, typed: str) -> None:
        self._edit(lambda table: table.set_fed(seat, group, typed))

    def on_name(self, seat: int, name: str) -> None:
        self._edit(lambda table: table.set_name(seat, str(name)))

    def on_settle(self, shift: int) -> None:
        if self.table.lacks_an_owner:
            raise BadInput(say("say_whose"))
        if shift == self.sheet.shift:
            self.write(replace(self.sheet, settled=True))

    def on_reopen(self) -> None:
        self._reopened = self.sheet.game, self.sheet.shift
        self.write(replace(self.sheet, settled=False))

    def on_next_shift(self, shift: int) -> None:
        table = self.table
        if shift == table.till.shift and table.till.settled and not table.outcome:
            self.write(table.next_shift())

    def on_start_again(self) -> None:
        """The same people at the same board, with a new clock."""
        old = self.sheet
        new = replace(self.blank(), names=old.names, marks=old.marks, game=new_id())
        if replace(old, game=new.game) == new:
            # Only the clock was used, so there is nothing to keep in My things.
            self.write(new)
        else:
            self.start(new)

    def on_print_rules(self) -> None:
        place, rules, goal = self.visit.place, self._kitchen.rules, self._kitchen.goal
        title = say("card_title", game=place.spec.title, chapter=self._chapter)
        in_play = [rule for rule in WORDS.rulebook(rules) if rule.id in rules.in_play]
        entries = (
            h.p[
                h.strong[rule.title, ". "],
                rule.chapter == place.chapter.id and [h.span(".tag.new")[say("new")], " "],
                rule.text,
            ]
            for rule in in_play
        )
        self.visit.print(
            printable(
                title,
                styles(_HERE / "companion.css"),
                h.h1[title],
                h.p(".lead")[say("card_lead", players=place.players, rules=rules, goal=goal)],
                h.div(class_=["rule-card", len(in_play) > _FIT_AT_FULL_SIZE and "dense"])[entries],
                house_rule_lines(place.rules),
                h.p(".small.soft")[say("unofficial")],
            )
        )


def _opening(place: Place) -> rush.Kitchen:
    kitchen: rush.Kitchen = (
        replace(place, rules=place.rules.without_house_rules()).new_game().view(None)
    )
    return kitchen


def _stage(table: RealTable) -> str:
    return WORDS.say("reckoning.stage", shift=table.till.shift, rules=table.rules)
