"""The Tinker tab: turn a knob, guess, and let bots show what it does.

The link's knobs are the changed rules, so the Play tab plays them and Share shares them. What they
are compared with is the printed game, unless the link's `_base` says otherwise.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode
from weakref import WeakKeyDictionary

import htpy as h
from markupsafe import Markup

from kitchen_core import BadInput, Rules, lab, registry
from kitchen_core.errors import unknown
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from kitchen_core.lab.variants import variant
from kitchen_ui.page import saved
from kitchen_ui.page.links import link_to
from kitchen_ui.page.markup import button, card, link, styles, upload
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.tinker import forms, painting
from kitchen_ui.parts.tinker.ideas import ideas
from kitchen_ui.parts.tinker.knobs import knob_list, knob_order
from kitchen_ui.parts.tinker.settings import KINDS, Settings, typed_number
from kitchen_ui.parts.tinker.view import ExperimentView
from kitchen_ui.parts.tinker.welcome import welcome
from kitchen_ui.words import WORDS

say = WORDS.under("tinker").say


#: Each visitor's last experiment, so that it is still there after a look at another tab.
_LATEST: WeakKeyDictionary[Visit, lab.Experiment] = WeakKeyDictionary()


class TinkerScreen(Screen):
    """A host that many people share lowers `most_games`, by argument or in a subclass."""

    #: The most games that one experiment may play in all.
    most_games: ClassVar[int] = 200_000
    #: None uses the cores that are free to use; 1 starts no other process.
    workers: ClassVar[int | None] = None

    def __init__(self, visit: Visit, most_games: int | None = None) -> None:
        super().__init__(visit)
        self._most_games = most_games or self.most_games
        self.base = _base_of(visit)
        self.settings = Settings.read(visit.address)
        self.guess: float | None = None
        self.view: ExperimentView | None = None
        #: What an earlier run with other bots found, to read beside the present one.
        self._first_opinion = ""
        self._order = knob_order(self.base, self.place.rules)
        self._wanted = ""
        self._refusals = 0
        self._forms: tuple[object, Markup, Markup] | None = None
        # A bad number in the link is refused here, where the shell can say so.
        _ = self.settings.game_count
        if (latest := _LATEST.get(visit)) and latest.spec is self.place.spec:
            self.view = ExperimentView(visit, latest)

    @property
    def place(self) -> Place:
        return self.visit.place

    def parts(self) -> Sequence[Screen]:
        return [self.view] if self.view else []

    def render(self) -> h.Node:
        # A running experiment renders many times a second, and these parts do not change with it.
        state = self.place, self.base, self.settings, self.guess, self._wanted, self._refusals
        if self._forms is None or self._forms[0] != state:
            self._forms = state, Markup(self._knob_card()), Markup(self._settings_card())
        untouched = self.view is None and self.place.rules == self.base
        starters = ideas(self.base, self.place.players) if untouched else ()
        return h.div(".tinker")[
            styles(painting.STYLES),
            h.h1(".unseen")[say("title", game=self.place.spec.title)],
            self._forms[1],
            h.div(".stack")[
                self._forms[2],
                self._first_opinion and h.p(".note")[say("first_run", finding=self._first_opinion)],
                self.view.render(self._next_steps()) if self.view else welcome(starters),
            ],
        ]

    # Knobs.

    def on_turn(self, name: str, value: object) -> None:
        knobs = self.place.rules.knobs()
        if name not in knobs:
            raise unknown(say("knob"), name, knobs)
        self._turn(name, knobs[name].parse(str(value)))

    def on_tick(self, name: str, choice: str, wanted: bool) -> None:
        others = [each for each in getattr(self.place.rules, name) if each != choice]
        self._turn(name, [*others, choice] if wanted else others)

    def on_turn_back(self, name: str) -> None:
        self._turn(name, getattr(self.base, name, None))

    def on_reset(self) -> None:
        self._move_to(self.base)

    def on_keep(self) -> None:
        self.base = self.place.rules
        self._move_to(self.base)

    def on_find_knob(self, words: str) -> None:
        self._wanted = str(words)[:80]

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
        place = saved.with_deck(self.visit, place)
        self.visit.go(place.address("tinker"))

    # Experiments.

    def on_ask(self, name: str, value: str) -> None:
        settings = self.settings.but(name, str(value))
        Settings.read({k: v for k, v in settings.parameters().items() if v is not None})
        _ = settings.game_count
        self.settings = settings
        self.guess = None if name == "measure" else self.guess
        self.visit.amend(**settings.parameters())

    def on_guess(self, form: Mapping[str, str]) -> None:
        way = typed_number(say("way"), form.get("way", ""))
        if way and not form.get("amount", "").strip():
            raise BadInput(say("no_amount"))
        amount = abs(typed_number(say("guess"), form["amount"])) if way else 0
        share = self.settings.is_share(self.place.rules, self.place.players)
        if share and amount > 100:
            raise BadInput(say("too_many_points"))
        self.guess = way * amount / (100 if share else 1)

    def on_unguess(self) -> None:
        self.guess = None

    def on_run(self) -> None:
        place = self.place
        experiment = self.settings.experiment(
            self.base, place.rules, place.players, self.guess, self._most_games, self.workers
        )
        if experiment.asked < self.settings.game_count:
            self.visit.notice(say("shorter", most=self._most_games))
        self._start(experiment)

    def on_idea(self, name: str, value: object) -> None:
        self.on_turn(name, value)
        self.on_ask("kind", "compare")
        self._order = knob_order(self.base, self.place.rules)

    def on_second_opinion(self) -> None:
        if self.view and isinstance(first := self.view.experiment, lab.Comparison):
            self._start(first.with_bots())
            self._first_opinion = first.sentence

    def on_settle(self) -> None:
        if self.view and isinstance(run := self.view.experiment, lab.Comparison):
            self._start(run.with_games(self._games_to_settle(run) or run.asked))

    def on_use_best(self) -> None:
        if self.view and isinstance(run := self.view.experiment, lab.Tuning) and run.best:
            self._move_to(run.best, run.players)

    def _start(self, experiment: lab.Experiment) -> None:
        if self.view:
            self.view.close()
        self.view, self._first_opinion = ExperimentView(self.visit, experiment), ""
        _LATEST[self.visit] = experiment
        self.view.on_wake()

    def _games_to_settle(self, run: lab.Comparison) -> int | None:
        games = run.before.games + (run.more_games or 0)
        return games if run.more_games and 2 * games <= self._most_games else None

    def _turn(self, name: str, value: Any) -> None:
        try:
            self._move_to(self.place.rules.but(**{name: value}))
        except BadInput:
            self._refusals += 1
            raise

    def _move_to(self, rules: Rules, players: int | None = None) -> None:
        old = self.place
        fits = old.spec.fits(old.chapter, rules)
        chapter = old.chapter if fits else old.spec.chapter_of(rules)
        place = replace(old, rules=rules, chapter=chapter, players=players or old.players)
        place.new_game()
        place = saved.with_deck(self.visit, place)
        address = place.address("tinker", **self.settings.parameters())
        if self.base != _printed(place):
            own_cards = {"cards": "own"} if self.base.cards is not None else {}
            address["_base"] = urlencode(self.base.settings() | own_cards) or "printed"
        self.visit.amend(**(dict.fromkeys(self.visit.address) | address))
        self.guess = None

    # Rendering.

    def _knob_card(self) -> h.Element:
        place, turned = self.place, self.place.rules != self.base
        return card(
            say("turn"),
            knob_list(self._order, self.base, place.rules, self._wanted, self._refusals),
            turned
            and h.div(".row")[
                button(say("reset"), "reset", look="quiet"),
                button(say("keep"), "keep", look="quiet"),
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
                measure.label, settings.is_share(place.rules, place.players), self.guess
            ),
            h.div(".row")[button(say(f"run.{settings.kind}"), "run", look="main"), h.span[purpose]],
        )

    def _next_steps(self) -> h.Node:
        run = self.view.experiment if self.view else None
        if isinstance(run, lab.Tuning) and run.best and run.done:
            return button(say("use_best"), "use_best")
        if not isinstance(run, lab.Comparison) or not run.done:
            return None
        games = self._games_to_settle(run)
        return [
            games and button(say("settle", games=games), "settle"),
            button(say("second_opinion", bot=run.other_bot), "second_opinion"),
            h.span(".small.soft")[say("bots_own")],
        ]


def _printed(place: Place) -> Rules:
    """The place's way to play, with every rule as printed and the kit's own cards."""
    picked = {n: getattr(place.rules, n) for n, knob in place.rules.knobs().items() if knob.picks}
    try:
        return place.spec.rules_of(place.chapter).but(**picked)
    except BadInput:
        return place.spec.rules_of(place.chapter)


def _base_of(visit: Visit) -> Rules:
    place = visit.place
    if "_base" not in visit.address:
        return _printed(place)
    settings = dict(parse_qsl(visit.address["_base"]))
    cards = place.rules.cards if settings.pop("cards", None) else None
    return place.spec.game.rules_type.parse(settings).but(cards=cards)
