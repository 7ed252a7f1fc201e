"""A kept match that may have a guide: it tells each rule as it comes up, and its help fades."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import htpy as h

from kitchen_core import Move, Turn
from kitchen_core.tutor.guide import Guide, Help, Tip
from kitchen_ui.boards.base import Sight
from kitchen_ui.page.markup import button, card, link
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import changing
from kitchen_ui.parts.drill_links import practice_address
from kitchen_ui.parts.play import panels
from kitchen_ui.parts.play.kept_match import KeptMatchScreen
from kitchen_ui.words import WORDS

say = WORDS.under("teach.guide").say


class GuidedScreen(KeptMatchScreen):
    place: Place
    #: True while the board looks back at something, which a suggested move would cut short.
    _looking_back = False

    @property
    def guide(self) -> Guide | None:
        """The match's guide, unless it has been silenced with the coach."""
        return self.match.guide if self.coached and self.mine else None

    @property
    def help(self) -> Help:
        guide = self.guide
        if guide is None or self._advice is None:
            return super().help
        if self._looking_back or (guide.tip and not guide.tip.leads_to_move):
            return Help.NONE
        return guide.help_with(self._turn(), self._advice.move)

    @property
    def holds_the_match(self) -> bool:
        guide, advice = self.guide, self._advice
        if guide is None:
            return super().holds_the_match
        # A board that cannot tell when its player is thinking waits through their first try.
        waits = self.match.waits and not self.view.board.can_wait
        return bool(guide.tip or (waits and advice and guide.is_new(self._turn(), advice.move)))

    def catch_up(self) -> None:
        super().catch_up()
        if not (guide := self.guide) or self._awaited() is not None:
            return
        self._take_advice()
        board, bare = self.view.board, Sight(self.match.game, self.seat, coached=True)
        self._looking_back = board.prompt(bare).looks_back
        match = self.match
        if not match.started or super()._veil(bare) is None:
            suggested = self._advice.move if self._advice and not self._looking_back else None
            # A first rule holds the clock, so no Start button is needed.
            if guide.look(match.game, self.seat, suggested) and not match.started:
                match.pause(False)

    def on_got_it(self, rule: str) -> None:
        if (guide := self.guide) and guide.tip and guide.tip.rule == rule:
            with self._noting_levels(guide):
                guide.read()
            self._resume()

    def on_got_the_rest(self) -> None:
        if (guide := self.guide) and self.match.game.over:
            with self._noting_levels(guide):
                guide.read_the_rest()

    def point(self) -> None:
        super().point()
        if self.guide and self._advice:
            self.guide.note_asking(self._turn(), self._advice.move)

    def slipped(self, rule: str) -> None:
        super().slipped(rule)
        if self.guide:
            self.guide.note_slip(rule)
            self.point()

    def moving(self, move: Move) -> None:
        if guide := self.guide:
            with self._noting_levels(guide):
                guide.note_move(self._turn(), move, pointed=self.sight().hint is not None)

    def _make(self, move: Move) -> bool:
        self._resume()
        return super()._make(move)

    def _resume(self) -> None:
        """A reload or a look at the rules stops the clock, and a learner just plays on."""
        if self.guide and self.match.paused and self.match.game.running:
            self.match.pause(False)

    def _turn(self) -> Turn[Any]:
        return Turn(self.match.game, self.seat)

    @contextmanager
    def _noting_levels(self, guide: Guide) -> Iterator[None]:
        """What the guide learns of the player meanwhile goes into their progress."""
        before = dict(guide.levels)
        yield
        if changed := guide.levels.items() - before.items():
            with changing(self.visit) as progress:
                for rule, level in sorted(changed):
                    progress.note_level(self.match.spec, rule, level)

    def _coach_card(self, sight: Sight) -> h.Node:
        tip = self.guide and self.guide.tip
        if self.guide is None or self._asking_back or self._risky or self._handed_over:
            return super()._coach_card(sight)
        if not tip and sight.paused and self.match.started:
            resume = h.div(".row.prompt")[button(say("resume"), "pause", False, look="main")]
            return card(say("title"), h.p[say("paused")], resume, look="coach")
        if not tip:
            return super()._coach_card(sight)
        got_it = button(say("got_it"), "got_it", tip.rule, look="main", once=True)
        return card(
            say("title"),
            self._objection(),
            not any(step.seat == self.seat for step in self.match.game.history) and self._goal(),
            self._tip(tip, sight),
            [self._advice_line(), self.view.prompt(self.view.board.prompt(sight))]
            if tip.leads_to_move
            else h.div(".row.prompt")[got_it],
            look="coach",
        )

    def _tip(self, tip: Tip, sight: Sight) -> h.Node:
        spec, game = self.match.spec, self.match.game
        rule = spec.words.rule(tip.rule, game.rules)
        happened = tip.event and not tip.leads_to_move and game.narrate(tip.event, sight.names)
        return h.div(".note.tip", role="status", data_key=tip.rule)[
            happened and h.p(".soft")[happened],
            h.p[
                h.span(".tag.new")[say("new")],
                " ",
                spec.brief(tip.rule, game.rules),
                " ",
                rule.own and [h.span(".tag")[say("own")], " "],
                button(
                    say("more"),
                    "show_rule",
                    rule.id,
                    look="quiet",
                    title=say("more_about", title=rule.title),
                ),
            ],
        ]

    def _veil(self, sight: Sight) -> h.Node:
        veil, guide = super()._veil(sight), self.guide
        if veil or not (guide and sight.over and guide.untold()):
            return veil
        spec, rules = self.match.spec, self.match.game.rules
        items = (
            h.li[
                spec.brief(rule, rules),
                " ",
                (drill := practice_address(self.place, rule)) and link(say("try"), drill),
            ]
            for rule in guide.untold()
        )
        return panels.veil(
            say("rest"),
            h.h2[panels.verdict(self.match.game, sight.names)],
            h.p[say("rest_lead", count=len(guide.untold()))],
            h.ul(".reckoning.untold")[items],
            panels.lead_button(say("got_it"), "got_the_rest"),
        )
