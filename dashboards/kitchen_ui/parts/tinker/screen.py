"""The Tinker tab: turn a knob, guess, and let bots show what it does.

The link's knobs are the changed rules, so the Play tab plays them and Share shares them. What they
are compared with is the printed game, unless the link's `_base` says otherwise. The changed
rules and each run are things too: the one in use is the result if one is shown, or else the rules.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

import htpy as h
from markupsafe import Markup

from kitchen_core import BadInput, Rules, lab, registry
from kitchen_core.errors import quoted
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from kitchen_core.lab.options import Options
from kitchen_core.lab.stored_results import question_from_json, result_from_json
from kitchen_core.lab.variants import variant
from kitchen_ui.page import saved
from kitchen_ui.page.links import link_to
from kitchen_ui.page.markup import button, card, link, styles, upload
from kitchen_ui.page.place import Place, check_size
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import LAB, RULES, Thing, as_text
from kitchen_ui.page.visit import HELD, Visit
from kitchen_ui.parts.house.builder import Builder
from kitchen_ui.parts.tinker import forms, painting
from kitchen_ui.parts.tinker.address import CHANGING, GUESS, address_of, base_of, own_part
from kitchen_ui.parts.tinker.ideas import ideas
from kitchen_ui.parts.tinker.kept_result import KeptResult
from kitchen_ui.parts.tinker.kept_rules import KeptRules, holds, new_rules
from kitchen_ui.parts.tinker.knobs import KnobList
from kitchen_ui.parts.tinker.settings import KINDS, MOST_KEPT, Settings, typed_number
from kitchen_ui.parts.tinker.view import ExperimentView
from kitchen_ui.parts.tinker.welcome import welcome
from kitchen_ui.words import WORDS

say = WORDS.under("tinker").say


class TinkerScreen(Screen):
    """A host that many people share lowers `most_games`, by argument or in a subclass."""

    #: The most games that one experiment may play in all.
    most_games: ClassVar[int] = 200_000
    #: None uses the cores that are free to use; 1 starts no other process.
    workers: ClassVar[int | None] = None

    def __init__(self, visit: Visit, most_games: int | None = None) -> None:
        super().__init__(visit)
        if visit.place.ticket:
            # Tinker stores and shares all that it works on.
            name = quoted(visit.place.spec.game.__name__)
            raise BadInput(WORDS.say("house.python.no_tinker", name=name))
        self._most_games = most_games or self.most_games
        result = _take_up(visit)
        self.base = base_of(visit.place, visit.address)
        self.settings = Settings.read(visit.address)
        self._rules = KeptRules(visit, self.base)
        self.view: ExperimentView | None = None
        #: What an earlier run with other bots found, to read beside the present one.
        self._first_opinion = ""
        self.knobs = KnobList(visit, lambda: (self.base, self.place.rules), self._move_to)
        self.builder = Builder(visit, lambda: self.place, self._move_to, self._relocate)
        self._forms: tuple[object, Markup, Markup] | None = None
        # A bad number in the link is refused here, where the shell can say so.
        _ = self.settings.game_count, self.guess
        if result:
            self._open_result(result)
        if self.view is None and (thing := self._rules.thing):
            visit.take_up(thing)

    @property
    def place(self) -> Place:
        return self.visit.place

    @property
    def guess(self) -> float | None:
        text = self.visit.address.get("_guess")
        return None if text is None else typed_number(say("guess"), text)

    def parts(self) -> Sequence[Screen]:
        # A replay's controls go to the first part that has one, so the one on top comes first.
        return [part for part in (self.builder, self.knobs, self.view) if part]

    @property
    def is_inventing(self) -> bool:
        """Rules that have a house rule open on it, until the person goes to the knobs."""
        rules = self.place.rules
        wanted = self.visit.address.get(CHANGING, "rules" if rules.house_rules else "knobs")
        return wanted == "rules" and rules._vocabulary is not None

    def render(self) -> h.Node:
        shown = self.visit.things.get(self.visit.showing)
        if shown and self.view is None:
            _catch_up(self.visit, shown)
        # A running experiment renders many times a second, and these parts do not change with it.
        state = self.place, self.visit.address, self.knobs.state, self.builder.state
        if self._forms is None or self._forms[0] != state:
            self._forms = state, Markup(self._knob_card()), Markup(self._settings_card())
        untouched = self.view is None and self.place.rules == self.base
        starters = (
            ideas(self.base, self.place.players) if untouched and not self.is_inventing else ()
        )
        return h.div(class_=["tinker", {"inventing": self.is_inventing}])[
            styles(painting.STYLES),
            h.h1(".unseen")[say("title", game=self.place.spec.title)],
            self._forms[1],
            h.div(".stack")[
                self._forms[2],
                self._first_opinion and h.p(".note")[say("first_run", finding=self._first_opinion)],
                self.view.render(self._next_steps(), self._every_game())
                if self.view
                else welcome(starters, self.is_inventing),
            ],
            self.builder.render_firing(),
        ]

    # Knobs.

    def on_changing(self, what: str) -> None:
        self.visit.amend(**{CHANGING: "rules" if what == "rules" else "knobs"})
        self.knobs.sort()

    def on_turn_undo(self) -> None:
        if before := self._rules.undo():
            place, self.base = before
            self._arrive(place, keep_guess=False)

    def on_reset(self) -> None:
        """The changed rules stay in My things, and the page offers the way back to them."""
        visit, changed = self.visit, self.place.rules != self.base
        left = self._rules.save(self.place, self._address(self.place)) if changed else None
        self._begin_again(self._moved(self.base))
        if left:
            visit.amend(_back=left.id)

    def on_keep(self) -> None:
        check_size(as_text(address_of(self.place, self.place.rules, self.settings)))
        self.base = self.place.rules
        self._begin_again(self.place)

    def on_table(self, count: str) -> None:
        self._move_to(self.place.rules, int(count))

    def on_save_rules(self) -> None:
        self.visit.download(f"{self.place.spec.id}-rules.json", rules_to_json(self.place.rules))

    def on_open_rules(self, _: str, content: bytes) -> None:
        rules = rules_from_json(content)
        spec = registry.spec_of(rules)
        players = self.place.players
        try:
            spec.game(rules, players)
        except BadInput:
            players = lab.Simulation(rules).players
        place = Place(spec, spec.chapter_of(rules), rules, players)
        thing = new_rules(place, place.address("tinker"))
        self.visit.go(ways.at(self.visit.things.save(replace(thing, spare=False))))

    # Experiments.

    def on_ask(self, name: str, value: str) -> None:
        settings = self.settings.but(name, str(value))
        Settings.read({k: v for k, v in settings.parameters().items() if v is not None})
        _ = settings.game_count
        self.settings = settings
        self._arrive(self.place, keep_guess=name != "measure")

    def on_guessing(self, name: str, value: str) -> None:
        if f"_{name}" in GUESS[1:]:
            self.visit.amend(**{f"_{name}": str(value)[:20] or None})

    def on_guess(self, form: Mapping[str, str]) -> None:
        way = typed_number(say("way"), form.get("way", ""))
        if way and not form.get("amount", "").strip():
            raise BadInput(say("no_amount"))
        amount = abs(typed_number(say("guess"), form["amount"])) if way else 0
        share = self.settings.is_share(self.place.rules, self.place.players)
        if share and amount > 100:
            raise BadInput(say("too_many_points"))
        self._arrive(self.place, keep_guess=False)
        self.visit.amend(_guess=way * amount / (100 if share else 1))

    def on_unguess(self) -> None:
        self.visit.amend(_guess=None)

    def on_run(self) -> None:
        place = self.place
        experiment = self.settings.experiment(
            self.base, place.rules, place.players, self.guess, self._most_games, self.workers
        )
        if self.settings.kind != "loophole" and experiment.asked < self.settings.game_count:
            self.visit.notice(say("shorter", most=self._most_games))
        self._arrive(place)
        self._start(experiment, {**self._address(place), "_guess": self.guess})

    def on_idea(self, name: str, value: object) -> None:
        self.knobs.on_turn(name, value)
        self.on_ask("kind", "compare")
        self.knobs.sort()

    def on_second_opinion(self) -> None:
        if self.view and isinstance(first := self.view.experiment, lab.Comparison):
            address = {**self._asked_at(), "_first": self.visit.showing, "_guess": None}
            self._start(first.with_bots(), address)
            self._first_opinion = first.sentence

    def on_loophole(self) -> None:
        self.on_ask("kind", "loophole")
        self.on_run()

    def on_settle(self) -> None:
        if self.view and isinstance(run := self.view.experiment, lab.Comparison):
            fresh = run.with_games(self._games_to_settle(run) or run.asked)
            self._start(fresh, {**self._asked_at(), "_first": None})

    def on_every_game(self) -> None:
        """Play a stored result's deals again, for the rows that there was no room to store."""
        if thing := self._result():
            self._start(question_from_json(thing.body, **self._where()), None)

    def on_use_best(self) -> None:
        if self.view and isinstance(run := self.view.experiment, lab.Tuning) and run.best:
            self._move_to(run.best, run.players)

    def _start(self, run: lab.Experiment, address: Mapping[str, object] | None) -> None:
        """With an `address`, the run is a new thing that opens there."""
        # A stored question may come from a host that allows more.
        if run.planned > self._most_games and run.asked > 1:
            raise BadInput(say("too_long", most=self._most_games))
        if self.view:
            self.view.close()
        kept = None if address is None else KeptResult(self.visit, run, address)
        view = ExperimentView(self.visit, run, kept)
        try:
            view.on_wake()
        finally:
            # A run that is refused at its first step does not take the place of the last.
            if run.played or not run.done:
                self.view, self._first_opinion = view, "" if kept else self._first_opinion

    def _open_result(self, thing: Thing) -> None:
        try:
            run = result_from_json(thing.body, **self._where())
        except BadInput as problem:
            self.visit.notice(WORDS.say("things.cannot_open", problem=problem), problem=True)
            self.visit.amend(_thing=None)
            return
        self.view = ExperimentView(self.visit, run)
        self.visit.take_up(thing)
        with suppress(BadInput):
            if first := self.visit.things.get(thing.address.get("_first")):
                self._first_opinion = result_from_json(first.body).sentence

    def _result(self) -> Thing | None:
        thing = self.visit.things.get(self.visit.showing)
        return thing if thing and thing.kind == LAB else None

    def _asked_at(self) -> Mapping[str, object]:
        """Where the run on the screen was started. The knobs may have moved on since."""
        thing = self._result()
        return thing.address if thing else self._address(self.place)

    def _where(self) -> Options:
        return {"keep": MOST_KEPT, "workers": self.workers}

    def _games_to_settle(self, run: lab.Comparison) -> int | None:
        games = run.before.games + (run.more_games or 0)
        return games if run.more_games and 2 * games <= self._most_games else None

    def _move_to(self, rules: Rules, players: int | None = None) -> None:
        place = self._moved(rules, players)
        if self.is_inventing:
            self.visit.amend(**{CHANGING: "rules"})
        if rules.house_rules != self.place.rules.house_rules:
            self.settings = self.settings.among(rules)
        thing = None
        if self._rules.thing is None and self.place.rules not in (rules, self.base):
            # Rules that came by a link are stored first, so that Undo can return to them.
            self._rules.save(self.place, self._address(self.place))
        if rules != self.place.rules or self._rules.thing:
            thing = self._rules.save(place, self._address(place))
        self._arrive(place, keep_guess=False)
        if thing and self.view is None:
            self.visit.take_up(thing, edited=True)

    def _relocate(self, knobs: Mapping[str, object]) -> None:
        """Go to another chapter with both sides of the comparison."""
        base, self.base = self.base, self.base.but(**knobs)
        try:
            self._move_to(self.place.rules.but(**knobs))
        except BadInput:
            self.base = base
            raise

    def _moved(self, rules: Rules, players: int | None = None) -> Place:
        old = self.place
        fits = old.spec.fits(old.chapter, rules)
        chapter = old.chapter if fits else old.spec.chapter_of(rules)
        place = replace(old, rules=rules, chapter=chapter, players=players or old.players)
        place.new_game()
        return saved.with_deck(self.visit, place)

    def _begin_again(self, place: Place) -> None:
        """Leave the rule set as it is. The next turn of a knob makes another."""
        visit = self.visit
        self._rules.let_go()
        self._arrive(place, keep_guess=False)
        if visit.in_use and visit.in_use.kind == RULES:
            # What it had interrupted, such as a game, is in use again.
            back = visit.way_back
            visit.showing = ""
            visit.amend(_thing=back.id if back and back.unfinished else None, _back=None)

    def _address(self, place: Place) -> dict[str, object]:
        return address_of(place, self.base, self.settings)

    def _arrive(self, place: Place, keep_guess: bool = True) -> None:
        """Write the screen's state into the address."""
        now = self.visit.address
        staying = (*HELD, CHANGING, *(GUESS if keep_guess else ()))
        stale = {name: None for name in now if name not in staying}
        self.visit.amend(**(stale | self._address(place)))

    # Rendering.

    def _knob_card(self) -> h.Element:
        place, turned = self.place, self.place.rules != self.base
        can_undo = bool((thing := self._rules.thing) and thing.can_undo)
        ways_to_change = (
            button(say(f"changing.{what}"), "changing", what, look="on" if on else "plain")
            for what, on in (("knobs", not self.is_inventing), ("rules", self.is_inventing))
        )
        return card(
            None if place.rules._vocabulary else say("turn"),
            place.rules._vocabulary is not None
            and h.div(".row.changing")[h.h2[say("change")], ways_to_change],
            self.builder.render() if self.is_inventing else self.knobs.render(),
            (turned or can_undo)
            and h.div(".row")[
                can_undo and button(say("undo"), "turn_undo", look="quiet"),
                turned and button(say("reset"), "reset", look="quiet"),
                turned and button(say("keep"), "keep", look="quiet"),
            ],
            h.div(".row")[
                link(say("play"), place.address("play"), "button"),
                link_to(self.visit, place.address("play")).copy_button(say("copy")),
                button(say("save"), "save_rules"),
                upload(say("open"), "open_rules", ".json,application/json"),
            ],
            h.div(".row.small")[
                (
                    link(title, place.address(tab))
                    for tab, title in self.visit.extra_tabs.items()
                    if tab != "table"
                )
            ],
            look="knob-card",
        )

    def _settings_card(self) -> h.Element:
        place, settings = self.place, self.settings
        change = variant(place.rules).differences(variant(self.base))
        comparing = settings.kind == "compare"
        purpose = say(f"purposes.{settings.kind}")
        if change:
            purpose = say("what_if" if comparing else "with_change", purpose=purpose, change=change)
        measure = settings.measures(place.spec, place.players).get(settings.measure)
        return card(
            None,
            h.div(".row")[
                h.h2[say("ask")],
                (
                    button(
                        say(f"kinds.{kind}"),
                        "ask",
                        "kind",
                        kind,
                        look="on" if kind == settings.kind else "plain",
                    )
                    for kind in KINDS
                ),
            ],
            forms.settings_form(settings, place, self.base, self._most_games),
            comparing
            and bool(change)
            and measure is not None
            and forms.guess_form(
                measure.label,
                settings.is_share(place.rules, place.players),
                self.guess,
                self.visit.address,
            ),
            h.div(".row")[button(say(f"run.{settings.kind}"), "run", look="main"), h.span[purpose]],
        )

    def _every_game(self) -> h.Node:
        run = self.view.experiment if self.view else None
        if run is None or run.shortfall or run.played > self._most_games or not self._result():
            return None
        if isinstance(run, lab.Loophole):
            return None
        return run.listed() < min(run.played, MOST_KEPT) and button(say("every_game"), "every_game")

    def _next_steps(self) -> h.Node:
        run = self.view.experiment if self.view else None
        if isinstance(run, lab.Tuning) and run.best and run.done:
            return button(say("use_best"), "use_best")
        if isinstance(run, lab.Loophole) and run.found:
            return self._against(run)
        if not isinstance(run, lab.Comparison) or not run.done:
            return None
        games = self._games_to_settle(run)
        return [
            bool(run.blind_spot) and button(say("run.loophole"), "loophole", look="main"),
            games and button(say("settle", games=games), "settle"),
            button(
                say("second_opinion", bot=run.spec.bot_in_a_sentence(run.other_bot)),
                "second_opinion",
            ),
            not run.blind_spot and h.span(".small.soft")[say("bots_own")],
        ]

    def _against(self, run: lab.Loophole) -> h.Node:
        """The knobs may have moved on since, so the game is under the rules that were searched."""
        deck = str(self._asked_at().get("deck") or "")
        searched = replace(self.place, rules=run.variant.rules, players=run.players, deck=deck)
        seats = ",".join([PERSON, *[run.habit] * (run.players - 1)])
        label = say("play_against" if run.rivals else "play_beside")
        return link(label, {**searched.address("play"), "seats": seats}, "button main")


def _take_up(visit: Visit) -> Thing | None:
    """Bring the address into line with the person's things. Returns the result to show, if any."""
    things, held, here = visit.things, visit.in_use, as_text(visit.place.address("tinker"))
    ours = held and held.kind in (LAB, RULES) and held.address.get("game") == here["game"]
    thing = held if ours else None
    if own_part(visit.address):
        if thing and "_carry" not in visit.address:
            _catch_up(visit, thing)
    else:
        # From another tab of the game, or by a bare link: as it was left under these rules.
        found = thing, things.latest(LAB, here), things.latest(RULES, here)
        if fitting := next((each for each in found if each and things.fits(each, here)), None):
            visit.amend(**own_part(fitting.address))
        thing = thing or fitting
    return thing if thing and thing.kind == LAB else None


def _catch_up(visit: Visit, thing: Thing) -> None:
    """Follow the rule set in use, if another tab has turned its knobs."""
    if thing.kind != RULES or visit.things.fits(thing, visit.address):
        return
    if not holds(thing, visit.place):
        visit.reopen({**ways.at(thing), "_back": visit.address.get("_back")})
