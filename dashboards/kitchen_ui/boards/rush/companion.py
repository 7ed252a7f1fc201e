"""For people at a real table: the shift clock, the till, the goal and a rule card."""

from dataclasses import replace
from pathlib import Path

import htpy as h

from kitchen_core import rush
from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.report import ON_STRIKE, outcome
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.companion import Companion
from kitchen_ui.boards.rush import reckoning
from kitchen_ui.boards.rush.saved_till import KIND, SavedTill
from kitchen_ui.page.markup import action, button, card, gadget, href, printable, select, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say

_HERE = Path(__file__).parent
#: More rules than this fit on one page only in small print.
_FIT_AT_FULL_SIZE = 16


class CompanionScreen(Companion[SavedTill]):
    def __init__(self, visit: Visit) -> None:
        place = visit.place
        assert isinstance(place.rules, rush.Rules)
        self.rules, self.players = place.rules, place.players
        self.goal = goal_for(self.rules, self.players)
        self._clock_name = f"{KIND}/" + href({**place.address("table"), "seed": None})
        super().__init__(visit)

    def blank(self) -> SavedTill:
        return _opening(self.place)

    def read(self, text: str, place: Place) -> SavedTill:
        return SavedTill.from_json(text)

    def carried(self, till: SavedTill, old: Place, /) -> SavedTill | None:
        """Within one scenario the orders stay, and so does each count that was entered."""
        if old.chapter != self.place.chapter or till.shift > self.rules.shift_count:
            return None
        before, now = vars(_opening(old)), vars(self.blank())
        untouched = [name for name, value in vars(till).items() if value == before[name]]
        return replace(till, **{name: now[name] for name in untouched if till.shift == 1})

    def summary(self, till: SavedTill, /) -> str:
        return WORDS.say("reckoning.stage", shift=till.shift, rules=self.rules)

    def render(self) -> h.Node:
        rules, till = self.rules, self.sheet
        clock = {"seconds": rules.time_limit, "name": f"{self._clock_name} {till.shift}"}
        return h.div(".page.companion")[
            styles(_HERE / "companion.css"),
            h.div(".row.spread")[h.h1[say("title")], self.players_menu()],
            h.div(".grid", style="--least:330px")[
                h.div(".stack")[
                    card(
                        WORDS.say("reckoning.stage", shift=till.shift, rules=rules),
                        gadget(_HERE / "clock.js", clock),
                    ),
                    card(
                        say("your_goal"),
                        h.p(".lead")[say("goal", goal=self.goal).capitalize()],
                        h.div(".row")[button(say("print"), "print_rules")],
                    ),
                ],
                self._reckoning(),
            ],
        ]

    def on_count(self, name: str, value: str) -> None:
        self.change(lambda till: till.set_count(name, value))

    def on_add_order(self, kind: str, correct: bool) -> None:
        self.change(lambda till: till.add(kind, bool(correct)))

    def on_edit_order(self, index: int, field: str, value: str | bool) -> None:
        self.change(lambda till: till.edit(index, field, value))

    def on_drop_order(self, index: int) -> None:
        bills = [bill for at, bill in enumerate(self.sheet.bills) if at != index]
        self.write(replace(self.sheet, bills=bills))

    def on_next_shift(self, shift: int) -> None:
        if shift == self.sheet.shift and not self._outcome():
            self.change(lambda till: till.carry_over(self._accounts()))

    def on_print_rules(self) -> None:
        place, rules = self.visit.place, self.rules
        chapter = say("mission", rules=rules) if rules.mission else place.chapter_title
        title = say("card_title", game=place.spec.title, chapter=chapter)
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
                h.p(".lead")[say("card_lead", players=self.players, rules=rules, goal=self.goal)],
                h.div(class_=["rule-card", len(in_play) > _FIT_AT_FULL_SIZE and "dense"])[entries],
                h.p(".small.soft")[say("unofficial")],
            )
        )

    def _accounts(self) -> Accounts:
        till = self.sheet
        return rush.settle(
            self.rules, self.players, till.bills,
            coins=till.coins, reputation=till.reputation, timers=till.timers,
        )  # fmt: skip

    def _outcome(self) -> str:
        return outcome(self.rules, self.sheet.shift, self._accounts(), targets=())

    def _reckoning(self) -> h.Node:
        rules, till, accounts = self.rules, self.sheet, self._accounts()
        brought_by = {"coins": "earnings", "reputation": "reputation", "timers": "salary"}
        counts = [
            _number(say(f"counts.{name}"), getattr(till, name), action("count", name))
            for name, rule in brought_by.items()
            if rules.has(rule)
        ]
        sums = reckoning.money(rules, accounts)
        if rules.has("awards"):
            sums.append((WORDS.say("reckoning.awards"), [say("awards", sums=accounts)]))
        ending = self._outcome()
        right = sum(bill.correct for bill in till.bills)
        return card(
            say("time_up"),
            h.ol(".stack")[
                bool(counts) and h.li[h.strong[say("count")], h.div(".row")[counts]],
                h.li[
                    h.strong[say("check")],
                    h.p(".small.soft")[say("must_match")],
                    (self._bill(index, bill) for index, bill in enumerate(till.bills)),
                    h.div(".row")[
                        button(say("add_right"), "add_order", "friend", True),
                        button(say("add_wrong"), "add_order", "friend", False),
                    ],
                    h.p[say("meals", n=right)],
                ],
                (h.li[h.strong[heading], (h.p[line] for line in lines)] for heading, lines in sums),
                till.shift == rules.shift_count
                and h.li[
                    h.strong[WORDS.say("reckoning.goal")],
                    (h.p[line] for line in self._goal(accounts, right)),
                ],
            ],
            ending == ON_STRIKE and h.p(".note")[say("would_lose")],
            h.div(".row")[
                not ending
                and button(
                    say("next_shift", shift=till.shift + 1), "next_shift", till.shift, look="main"
                ),
                button(say("new_game"), "start_again"),
                self.undo_button(),
            ],
        )

    def _goal(self, accounts: Accounts, meals: int) -> list[str]:
        """The goal, and the parts of it that the till knows enough to ask about."""
        # Earlier shifts' orders are not kept, and no order says whose it was.
        counted = meals if self.rules.shift_count == 1 else None
        targets = self.goal.team_targets(counted, accounts.coins, accounts.reputation)
        lines = [reckoning.goal_line(target, final=True) for target in targets]
        return [say("you_need", goal=self.goal), *lines]

    def _bill(self, index: int, bill: rush.Bill) -> h.Node:
        rules = self.rules
        kinds = {kind: WORDS.say(f"kinds.{kind}") for kind in setup.patron_kinds(rules)}
        served = action("edit_order", index, "served")
        return h.div(".row.bill")[
            h.strong[say("right" if bill.correct else "wrong")],
            rules.has("reputation")
            and select(say("patron"), kinds, bill.kind, "edit_order", index, "kind"),
            rules.has("earnings")
            and bill.correct
            and _number(say("price"), bill.price, action("edit_order", index, "price")),
            rules.has("service")
            and not bill.correct
            and h.label(".field")[
                h.input(type="checkbox", checked=bill.served, data_change=served), say("served")
            ],
            button(say("remove"), "drop_order", index, look="quiet"),
        ]


def _opening(place: Place) -> SavedTill:
    return SavedTill.opening(place.new_game().view(None))


def _number(label: str, value: int, does: str) -> h.Node:
    box = h.input(type="number", inputmode="numeric", min=0, value=value, data_change=does)
    return h.label(".field")[label, box]
