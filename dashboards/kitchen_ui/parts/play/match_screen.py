"""One screen's view of a match: the board, the clock's controls, the coach and the players."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from kitchen_core import BadInput, Move
from kitchen_core.game import Refusal, you
from kitchen_core.tutor.guide import Help
from kitchen_core.words import capital
from kitchen_ui.boards.base import Prompt, Report, Sight
from kitchen_ui.page.markup import action, button, card, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.teach_links import name_of
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play import panels
from kitchen_ui.parts.play.board_view import BoardView
from kitchen_ui.parts.play.coach import Advice, advise, bans_in_the_way, objection
from kitchen_ui.parts.play.match import SPEEDS, Match
from kitchen_ui.parts.play.seated import SeatedScreen
from kitchen_ui.words import WORDS

say = WORDS.under("play").say

STYLES = Path(__file__).with_name("play.css")


class MatchScreen(SeatedScreen):
    """Subclasses say what comes before and after a game, in `opening` and `next_steps`.

    Without `in_charge` it can neither work the clock nor take a move back.
    """

    def __init__(
        self, visit: Visit, match: Match, only_seat: int | None = None, in_charge: bool = True
    ) -> None:
        super().__init__(visit, match, only_seat)
        self.in_charge = in_charge
        self.coached = visit.storage.get("coach") != "off"
        self.view = BoardView(visit, type(match.game), self._current_sight, self._attempt)
        #: The rules that this person was refused or warned by.
        self.slips: list[str] = []
        self._asking_back = False
        self._refusal: Refusal | None = None
        self._risky: tuple[Move, Refusal] | None = None
        self._advice: Advice | None = None
        self._advised: object = None
        self._pointing = False
        self._report = "", 0
        # What a new game tells before its first move, such as an Event, is announced too.
        self._heard = len(match.game.events) if match.game.history else 0
        if (stale := self.view.board.report(self.sight())) and match.game.over:
            self._report = stale.key, len(stale.steps) + 1

    @property
    def help(self) -> Help:
        """How much the coach says of the move that it suggests."""
        return Help.POINTING if self._pointing else Help.WORDS

    @property
    def holds_the_match(self) -> bool:
        """True while the person has something to read, which must cost them no time."""
        return False

    def parts(self) -> Sequence[Screen]:
        return (self.view,)

    def opening(self) -> h.Node:
        """Shown with the Start button, before the clock has run."""
        return None

    def briefing(self, place: Place) -> h.Node:
        """What is about to be played, for an `opening`."""
        spec = place.spec
        about = "game" if place.is_a_topic else f"chapters.{place.chapter.id}"
        waits = h.input(type="checkbox", checked=self.match.waits, data_change=action("set_waits"))
        return [
            h.h2[spec.title if place.is_a_topic else name_of(place)],
            h.p[spec.words.say(f"{about}.blurb", rules=place.rules)],
            self._goal(),
            bool(self.mine and self.view.board.can_wait)
            and h.label(".field")[waits, say("clock.wait_while_thinking")],
        ]

    def welcome(self) -> h.Node:
        """Shown by the coach until the person's first move, in a game that has no Start button."""
        return None

    def reward(self) -> h.Node:
        """Shown under the result."""
        return None

    def next_steps(self) -> h.Node:
        """Shown with the result."""
        return None

    def table_options(self) -> h.Node:
        """Shown above the players."""
        return None

    def seat_control(self, seat: int) -> h.Node:
        """Says, beside a seat's name, who plays it."""
        who = self.match.seats[seat]
        return (
            who != PERSON
            and h.span(".small.soft")[say("players.bot", name=self.match.spec.bot_label(who))]
        )

    def sight(self) -> Sight:
        match = self.match
        names = [you() if self.mine == [seat] else name for seat, name in enumerate(match.names)]
        return Sight(
            match.game,
            self.seat,
            narrow=self.visit.narrow,
            names=names,
            watching=not self.mine,
            paused=match.paused and match.game.running,
            coached=self.coached,
            hint=self._advice.move if self._advice and self.help is Help.POINTING else None,
        )

    def catch_up(self) -> None:
        """Bring the match and the coach up to date, before anything is drawn."""
        self._follow_the_turn()
        if self.match.game.realtime:
            self.match.sync()
            self._take_advice()
        elif self._advised != self._position():
            self._advice, self._pointing = None, False

    def point(self) -> None:
        self._pointing = True

    def slipped(self, rule: str) -> None:
        self.slips.append(rule)

    def moving(self, move: Move) -> None:
        """Called just before the person's legal move is made."""

    def render(self) -> h.Node:
        match = self.match
        self.catch_up()
        match.wait_for_reader(self.holds_the_match)
        sight = self.sight()
        self._announce(sight)
        if (awaited := self._awaited()) is not None:
            self.uncovered = None
            return [styles(STYLES), panels.curtain(match, awaited)]
        if self._asking_back and match.game.has_secrets:
            # Whoever is asked must look at the screen, so the cards are put away.
            return [styles(STYLES), h.div(".page.question")[self._coach_card(sight)]]
        status, controls = self.view.board.status(sight), [c for c in self._controls() if c]
        # A phone has room for one control above the board.
        above = int(self.match.game.realtime or not self.mine) if sight.narrow else len(controls)
        return h.div(".split.match")[
            styles(STYLES),
            h.div(".table")[
                panels.strip(status, sight.clock, match.rate, controls[:above]),
                h.div(".felt")[self.view.stage(sight, match.rate), self._veil(sight)],
            ],
            h.div(".side")[
                self._coach_card(sight),
                bool(controls[above:]) and h.div(".row.controls")[controls[above:]],
                panels.players(match, sight.names, status, self._beside_seat, self.table_options()),
                panels.log(match.game, sight.names),
            ],
        ]

    @property
    def advice_is_due(self) -> bool:
        # A slow suggestion must not hold up the board, so it follows in a frame of its own.
        by_turns = not self.match.game.realtime
        return by_turns and self._wants_advice() and self._advised != self._position()

    def wake_in(self) -> float | None:
        return 0.0 if self.advice_is_due else self.match.wake_in()

    def on_wake(self) -> None:
        self.match.sync()
        self._follow_the_turn()
        self._take_advice()

    def on_hidden(self) -> None:
        if self.match.game.realtime and self._only_seat is None:
            self.match.pause()

    def on_pause(self, paused: bool) -> None:
        self._in_charge().pause(bool(paused))

    def on_speed(self) -> None:
        match = self._in_charge()
        match.set_pace(SPEEDS[(SPEEDS.index(match.speed) + 1) % len(SPEEDS)], match.waits)

    def on_waits(self) -> None:
        self.on_set_waits(not self.match.waits)

    def on_set_waits(self, waits: bool) -> None:
        self._in_charge().set_pace(self.match.speed, bool(waits))

    def on_skip(self) -> None:
        self._refusal = None
        self._in_charge().skip()

    def on_skip_wait(self) -> None:
        if self._has_only_to_wait(self._current_sight()):
            self.match.skip_the_wait()

    def take_over(self, match: Match) -> None:
        """Show this match in place of the present one."""
        self.match = match
        self._advice = self._advised = None
        self._heard = len(match.game.events)
        self.forget_picks()

    def forget_picks(self) -> None:
        self._refusal = self._risky = None
        self._asking_back = False
        self.view.board.reset()

    def on_take_back(self) -> None:
        if self._awaited() is not None:
            return
        if self._in_charge().undone_by(self.seat):
            self.on_hidden()
            self._asking_back = True
        else:
            self.take_back(self.seat)

    def on_agree(self, agreed: bool) -> None:
        if agreed and self._asking_back:
            self.take_back(self.seat)
        self._asking_back, self.uncovered = False, None if self.match.shared else self.seat

    def take_back(self, seat: int | None) -> None:
        self._in_charge().take_back(seat)
        self._report = "", 0
        self.take_over(self.match)

    def on_coach(self) -> None:
        self.coached = not self.coached
        self._risky = self._advice = self._advised = None
        self.visit.storage.keep("coach", None if self.coached else "off")

    def on_show_me(self) -> None:
        if self._advice and self.help is Help.POINTING:
            self.match.helped = True
            self.point()
            self._make(self._advice.move)
        else:
            self.point()

    def on_insist(self, insist: bool) -> None:
        risky, self._risky = self._risky, None
        if risky and insist:
            self._make(risky[0])
        self.view.board.reset()

    def on_report_step(self) -> None:
        self._report = self._report[0], self._report[1] + 1

    def on_report_skip(self) -> None:
        self._report = self._report[0], 999

    def _in_charge(self) -> Match:
        if not self.in_charge:
            raise BadInput(say("players.host_only"))
        return self.match

    def _current_sight(self) -> Sight:
        self.match.sync()
        self._refusal = None
        return self.sight()

    def _attempt(self, move: Move) -> bool:
        game = self.match.game
        self._risky = None
        if self._awaited() is not None:
            return False
        legal = game.why_not(self.seat, move) is None
        # The coach may see a reason for what is usually a mistake.
        advised = self._advice is not None and self._advice.move == move
        if legal and self.coached and not advised and (warning := game.warning(self.seat, move)):
            self._risky = move, warning
            self.slipped(warning.rule)
            return False
        return self._make(move)

    def _make(self, move: Move) -> bool:
        match = self.match
        match.sync()
        if match.paused and match.game.running and not (match.game.cooperative and self.in_charge):
            raise BadInput(say("clock.stopped"))
        self._refusal = match.game.why_not(self.seat, move)
        if self._refusal:
            self.slipped(self._refusal.rule)
            return False
        self.moving(move)
        match.play(self.seat, move)
        self._pointing = self._asking_back = False
        self.view.board.reset()
        return True

    def _position(self) -> object:
        game = self.match.game
        return self.match.rewinds, len(game.history), game.clock, self.seat

    def _wants_advice(self) -> bool:
        return self.coached and self.seat in self.mine and self.seat in self.match.game.to_act()

    def _take_advice(self) -> None:
        if self._advised != self._position():
            wanted = self._wants_advice()
            self._advice = advise(self.match.spec, self.match.game, self.seat) if wanted else None
            self._advised = self._position()

    def _announce(self, sight: Sight) -> None:
        game = self.match.game
        if not self.match.started:
            return
        fresh, self._heard = game.events[self._heard :], len(game.events)
        if said := " ".join(filter(None, (game.narrate(e, sight.names) for e in fresh[-8:]))):
            self.visit.announce(said)

    def _controls(self) -> list[h.Node]:
        playing = bool(self.mine)
        coach = playing and button(
            say("coach.on" if self.coached else "coach.off"), "coach", key="c"
        )
        if not self.in_charge:
            return [self.match.paused and h.span(".tag")[say("clock.paused")], coach]
        return [*panels.controls(self.match, playing, self.view.board.can_wait), coach]

    def _beside_seat(self, seat: int) -> h.Node:
        can_switch = self.match.game.realtime and seat in self.mine and seat != self.seat
        title = say("players.sit_as", name=self.match.names[seat])
        return [
            can_switch and button(say("players.sit"), "sit", seat, title=title),
            self.seat_control(seat),
        ]

    def _veil(self, sight: Sight) -> h.Node:
        if not self.match.started and self.in_charge:
            return panels.veil(
                say("clock.start"),
                self.opening(),
                panels.lead_button(say("clock.start"), "pause", False),
            )
        if self._handed_over:
            return panels.hand_over(self.match.names[self.seat], self.view.board.prompt(sight).text)
        report = self.view.board.report(sight) if self.mine or sight.over else None
        return self._report_veil(report) if report else None

    def _report_veil(self, report: Report) -> h.Node:
        if self._report[0] != report.key:
            self._report = report.key, 1
        shown = self._report[1]
        return panels.report(report, shown) if shown <= len(report.steps) else None

    def _coach_card(self, sight: Sight) -> h.Node:
        game = self.match.game
        has_moved = bool(self.mine) and any(step.seat == self.seat for step in game.history)
        undo = has_moved and self.in_charge and button(say("coach.take_back"), "take_back", key="z")
        if self._asking_back:
            return panels.take_back_question(self.match, self.seat)
        if game.over:
            steps = h.div(".row.prompt")[self.next_steps(), undo]
            return card(
                panels.verdict(game, sight.names),
                h.p[f"{capital(game._worded_ending)}."],
                self.reward(),
                steps,
                look="coach result",
            )
        prompt = self.view.board.prompt(sight) if self.mine else Prompt(say("coach.bots"))
        advised = bool(self._advice) and not (self._risky or prompt.looks_back)
        label = say("coach.do_it" if self.help is Help.POINTING else "coach.show_me")
        show = advised and button(label, "show_me", key="h", once=True)
        if not show and self._has_only_to_wait(sight):
            if self.view.board.needs_player(sight) and not prompt.choices:
                prompt = Prompt(say("coach.nothing_to_do"))
            show = button(
                say("coach.skip"), "skip_wait", look="main" if self.match.held else "plain"
            )
        return card(
            say("coach.title") if self.coached and self.mine else say("coach.no_coach"),
            bool(self.mine) and not (has_moved or game.realtime) and self.welcome(),
            self._objection(),
            not self._risky and self.view.prompt(prompt),
            bool(self.mine) and not self._refusal and bans_in_the_way(game, self.seat),
            advised and self._advice_line(),
            h.div(".row")[show, undo, self.view.all_moves(sight)],
            look="coach",
        )

    def _goal(self) -> h.Node:
        spec = self.match.spec
        steps = spec.setup(self.match.game).steps if spec.setup else ()
        return [h.p[h.strong[step.text]] for step in steps if step.id == "goal"]

    def _has_only_to_wait(self, sight: Sight) -> bool:
        board, game = self.view.board, self.match.game
        if not (self.in_charge and game.running and self.mine):
            return False
        if not board.can_wait:
            return set(game.to_act()).isdisjoint(self.match.people)
        # A timer may be ready with nothing left for it to do.
        return not board.needs_player(sight) or (self.coached and self._advice is None)

    def _objection(self) -> h.Node:
        game = self.match.game
        if self._risky:
            choices = (
                button(say("coach.insist"), "insist", True),
                button(say("coach.relent"), "insist", False, look="main"),
            )
            return objection(game, self._risky[1], say("coach.careful"), h.div(".row")[choices])
        return objection(game, self._refusal, say("coach.refused")) if self._refusal else None

    def _advice_line(self) -> h.Node:
        if self._advice is None or self.help is Help.NONE:
            return None
        return h.p(".advice")[h.strong[say("coach.advice")], self._advice.reason]
