"""For people at a real table: the shift clock, the till, the goal and a rule card."""

from copy import copy
from pathlib import Path

import htpy as h

from kitchen_core import rush
from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.report import ON_STRIKE, outcome
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush import reckoning
from kitchen_ui.boards.rush.saved_till import KIND, SavedTill
from kitchen_ui.page.markup import action, button, card, gadget, href, printable, select, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say

_HERE = Path(__file__).parent
#: More rules than this fit on one page only in small print.
_FIT_AT_FULL_SIZE = 16


class CompanionScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        place = visit.place
        assert isinstance(place.rules, rush.Rules)
        self.rules, self.players = place.rules, place.players
        self.goal = goal_for(self.rules, self.players)
        self._key = f"{KIND}/" + href({**place.address("table"), "seed": None})
        self.till = visit.recall(self._key, SavedTill.from_json) or self._opening()
        #: The till before the last "On to shift" or "New game", so that a stray tap loses nothing.
        self._earlier: SavedTill | None = None

    def _opening(self) -> SavedTill:
        return SavedTill.opening(self.visit.place.new_game().view(None))

    def render(self) -> h.Node:
        rules, till = self.rules, self.till
        counts = {count: str(count) for count in rush.Game.player_counts}
        clock = {"seconds": rules.time_limit, "name": f"{self._key} {till.shift}"}
        return h.div(".page.companion")[
            styles(_HERE / "companion.css"),
            h.div(".row.spread")[
                h.h1[say("title")], select(say("players"), counts, self.players, "players")
            ],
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
        self.till.set_count(name, value)
        self._save()

    def on_add_order(self, kind: str, correct: bool) -> None:
        self.till.add(kind, bool(correct))
        self._save()

    def on_edit_order(self, index: int, field: str, value: str | bool) -> None:
        self.till.edit(index, field, value)
        self._save()

    def on_drop_order(self, index: int) -> None:
        del self.till.bills[index : index + 1]
        self._save()

    def on_next_shift(self, shift: int) -> None:
        if shift == self.till.shift and not self._outcome():
            earlier = copy(self.till)
            self.till.carry_over(self._accounts())
            self._save(earlier)

    def on_start_again(self) -> None:
        earlier, self.till = self.till, self._opening()
        self._save(self._earlier if earlier == self.till else earlier)

    def on_undo(self) -> None:
        self.till = self._earlier or self.till
        self._save()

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

    def _save(self, earlier: SavedTill | None = None) -> None:
        self._earlier = earlier
        self.visit.keep(self._key, self.till.to_json())

    def _accounts(self) -> Accounts:
        till = self.till
        return rush.settle(
            self.rules, self.players, till.bills,
            coins=till.coins, reputation=till.reputation, timers=till.timers,
        )  # fmt: skip

    def _outcome(self) -> str:
        return outcome(self.rules, self.till.shift, self._accounts(), targets=())

    def _reckoning(self) -> h.Node:
        rules, till, accounts = self.rules, self.till, self._accounts()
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
                bool(self._earlier) and button(say("undo"), "undo"),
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


def _number(label: str, value: int, does: str) -> h.Node:
    box = h.input(type="number", inputmode="numeric", min=0, value=value, data_change=does)
    return h.label(".field")[label, box]
