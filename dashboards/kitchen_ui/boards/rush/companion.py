"""For people at a real table: the shift clock, the till, the goal and a rule card."""

from copy import copy
from pathlib import Path

import htpy as h

from kitchen_core import rush
from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.goals import Target, goal_for
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import counted
from kitchen_ui.boards.rush import reckoning
from kitchen_ui.boards.rush.ledger import Ledger
from kitchen_ui.page.markup import action, button, card, gadget, href, printable, select, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

_HERE = Path(__file__).parent
#: More rules than this fit on one page only in small print.
_FIT_AT_FULL_SIZE = 16
_KINDS = {"friend": "Friend", "regular": "Regular", "challenging": "Challenging", "vip": "VIP"}


class CompanionScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        place = visit.place
        assert isinstance(place.rules, rush.Rules)
        self.rules, self.players = place.rules, place.players
        self._key = "ledger/" + href({**place.address("table"), "seed": None})
        self.ledger = visit.recall(self._key, Ledger.from_json) or self._opening()
        #: The till before the last "On to shift" or "New game", so that a stray tap loses nothing.
        self._earlier: Ledger | None = None

    def _opening(self) -> Ledger:
        return Ledger.opening(self.visit.place.new_game().view(None))

    def render(self) -> h.Node:
        rules, ledger = self.rules, self.ledger
        counts = {count: str(count) for count in rush.Game.player_counts}
        clock = {"seconds": rules.time_limit, "name": f"{self._key} {ledger.shift}"}
        return h.div(".page.companion")[
            styles(_HERE / "companion.css"),
            h.div(".row.spread")[
                h.h1["At the table"], select("Players", counts, self.players, "players")
            ],
            h.div(".grid", style="--least:330px")[
                h.div(".stack")[
                    card(
                        f"Shift {ledger.shift} of {rules.shift_count}",
                        gadget(_HERE / "clock.js", clock),
                    ),
                    card(
                        "Your goal",
                        h.p(".lead")[f"{goal_for(rules, self.players)}.".capitalize()],
                        h.div(".row")[button("Print the rule card", "print_rules")],
                    ),
                ],
                self._till(),
            ],
        ]

    def on_count(self, name: str, value: str) -> None:
        self.ledger.set_count(name, value)
        self._save()

    def on_add_order(self, kind: str, correct: bool) -> None:
        self.ledger.add(kind, bool(correct))
        self._save()

    def on_edit_order(self, index: int, field: str, value: str | bool) -> None:
        self.ledger.edit(index, field, value)
        self._save()

    def on_drop_order(self, index: int) -> None:
        del self.ledger.bills[index : index + 1]
        self._save()

    def on_next_shift(self, shift: int) -> None:
        if shift == self.ledger.shift < self.rules.shift_count:
            earlier = copy(self.ledger)
            self.ledger.carry_over(self._accounts())
            self._save(earlier)

    def on_start_again(self) -> None:
        earlier, self.ledger = self.ledger, self._opening()
        self._save(self._earlier if earlier == self.ledger else earlier)

    def on_undo(self) -> None:
        self.ledger = self._earlier or self.ledger
        self._save()

    def on_print_rules(self) -> None:
        place, rules = self.visit.place, self.rules
        chapter = f"Mission {rules.mission}" if rules.mission else place.chapter_title
        title = f"{place.spec.title}: {chapter}"
        numbered = [
            rule for rule in place.spec.words.rulebook(rules) if rule.id in rules.first_scenario
        ]
        extras = {"missions": rules.mission, "events": rules.events}
        in_play = [rule for rule in numbered if rules.has(rule.id)]
        in_play += [place.spec.words.rule(name, rules) for name, used in extras.items() if used]
        entries = (
            h.p[
                h.strong[rule.title, ". "],
                rule.chapter == place.chapter.id and [h.span(".tag.new")["new"], " "],
                rule.text,
            ]
            for rule in in_play
        )
        shifts = f"{counted(rules.shift_count, 'shift')} of {rules.time_limit_text}"
        self.visit.print(
            printable(
                title,
                styles(_HERE / "companion.css"),
                h.h1[title],
                h.p(".lead")[
                    f"{self.players} players, {shifts}. Goal: {goal_for(rules, self.players)}."
                ],
                h.div(class_=["rule-card", len(in_play) > _FIT_AT_FULL_SIZE and "dense"])[entries],
                h.p(".small.soft")["An unofficial summary from Kitchen School."],
            )
        )

    def _save(self, earlier: Ledger | None = None) -> None:
        self._earlier = earlier
        self.visit.keep(self._key, self.ledger.to_json())

    def _accounts(self) -> Accounts:
        ledger = self.ledger
        return rush.settle(
            self.rules, self.players, ledger.bills,
            coins=ledger.coins, reputation=ledger.reputation, timers=ledger.timers,
        )  # fmt: skip

    def _till(self) -> h.Node:
        rules, ledger, accounts = self.rules, self.ledger, self._accounts()
        asked = {
            "coins": ("Coins in the Office", "earnings"),
            "reputation": ("Reputation", "reputation"),
            "timers": ("Timers at work", "salary"),
        }
        counts = [
            _number(label, getattr(ledger, name), action("count", name))
            for name, (label, rule) in asked.items()
            if rules.has(rule)
        ]
        sums = reckoning.money(rules, accounts)
        if rules.has("awards"):
            sums.append(("Awards", [f"Draw or hand back until you hold {accounts.awards}."]))
        right = sum(bill.correct for bill in ledger.bills)
        return card(
            "When the time is up",
            h.ol(".stack")[
                bool(counts) and h.li[h.strong["Count what you have"], h.div(".row")[counts]],
                h.li[
                    h.strong["Check each order"],
                    h.p(".small.soft")[
                        "Plate, ingredients, spices and row must all match the card."
                    ],
                    (self._bill(index, bill) for index, bill in enumerate(ledger.bills)),
                    h.div(".row")[
                        button("+ A right one", "add_order", "friend", True),
                        button("+ A wrong or unfinished one", "add_order", "friend", False),
                    ],
                    h.p[f"{counted(right, 'meal')} served this shift."],
                ],
                (h.li[h.strong[heading], (h.p[line] for line in lines)] for heading, lines in sums),
                ledger.shift == rules.shift_count
                and h.li[h.strong["Goal"], (h.p[line] for line in self._goal(accounts, right))],
            ],
            h.div(".row")[
                ledger.shift < rules.shift_count
                and not accounts.bankrupt
                and button(
                    f"On to shift {ledger.shift + 1}", "next_shift", ledger.shift, look="main"
                ),
                button("New game", "start_again"),
                bool(self._earlier) and button("Undo", "undo"),
            ],
        )

    def _goal(self, accounts: Accounts, meals: int) -> list[str]:
        """The goal, and the parts of it that the till can judge."""
        goal = goal_for(self.rules, self.players)
        have = {"coins": accounts.coins, "reputation": accounts.reputation}
        # Earlier shifts' orders are not kept, and no order says whose it was.
        have |= {"meals": meals} if self.rules.shift_count == 1 else {}
        targets = [Target(name, have[name], n) for name, n in goal.numbers.items() if name in have]
        return [f"You need {goal}.", *(reckoning.goal_line(target, True) for target in targets)]

    def _bill(self, index: int, bill: rush.Bill) -> h.Node:
        rules = self.rules
        kinds = {kind: _KINDS[kind] for kind in setup.patron_kinds(rules)}
        served = action("edit_order", index, "served")
        return h.div(".row.bill")[
            h.strong["✓ Right" if bill.correct else "✕ Not right"],
            rules.has("reputation")
            and select("Patron", kinds, bill.kind, "edit_order", index, "kind"),
            rules.has("earnings")
            and bill.correct
            and _number("Price", bill.price, action("edit_order", index, "price")),
            rules.has("service")
            and not bill.correct
            and h.label(".field")[
                h.input(type="checkbox", checked=bill.served, data_change=served), "was served"
            ],
            button("Remove", "drop_order", index, look="quiet"),
        ]


def _number(label: str, value: int, does: str) -> h.Node:
    box = h.input(type="number", inputmode="numeric", min=0, value=value, data_change=does)
    return h.label(".field")[label, box]
