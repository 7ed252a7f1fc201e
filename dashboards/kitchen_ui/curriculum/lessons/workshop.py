"""Lesson 12's screens: design a scenario, and open the card of somebody else's."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import htpy as h

from kitchen_core import BadInput, Rules, registry, rush
from kitchen_core.rush.rules.setup import open_spaces
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.lessons.design import MOST_CHARACTERS, RULE_FIELDS, Scenario
from kitchen_ui.curriculum.model import Lesson, Texts
from kitchen_ui.curriculum.steps.base import StepScreen
from kitchen_ui.curriculum.words import words_of
from kitchen_ui.page.links import link_to
from kitchen_ui.page.markup import action, button, card, link, printable, select, styles, upload
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.house.builder import Builder

say = words_of("scenario").say


def designed(lesson: Lesson, texts: Texts) -> Scenario:
    """The pair's scenario. Its numbers are the lesson's dials, so the Change step revises it."""
    at = {dial.key: dial.read(texts) for dial in lesson.dials}
    words = {name: texts.get(name, "").strip()[:most] for name, most in MOST_CHARACTERS.items()}
    plain = Scenario(at["twist"], at["players"], at["goal"], **words)
    with suppress(BadInput):
        # The work still opens if its rule is for a game that is not installed here.
        return replace(plain, **{name: texts[name] for name in RULE_FIELDS if name in texts})  # type: ignore[arg-type]
    return plain


def scenario_card(scenario: Scenario) -> h.Node:
    rules = scenario.rules
    stoves = open_spaces(rules, scenario.players)["stove"]
    facts = {
        say("card.cooks"): scenario.players,
        say("card.shift"): rules.time_limit_text,
        say("card.timers"): rules.timers_per_player,
        say("card.sand"): say("card.seconds", n=rules.timer_seconds),
        say("card.stoves"): stoves,
    }
    return h.section(".card.scenario")[
        h.p(".ribbon")[say("card.ribbon")],
        h.h2[scenario.title or say("card.untitled")],
        scenario.story and h.p(".story.written")[scenario.story],
        h.dl[[h.div[h.dt[name], h.dd[str(value)]] for name, value in facts.items()]],
        h.p[
            h.strong[say("card.set_up_heading"), " "], say("card.set_up", players=scenario.players)
        ],
        h.p[h.strong[say("card.twist_heading"), " "], say(f"twists.{scenario.twist}", rules=rules)],
        scenario.is_all_one_game and _own_rule(scenario),
        h.p(".goal")[say("card.goal", goal=scenario.goal)],
        not scenario.is_all_one_game and _own_rule(scenario),
        h.p(".small.soft")[
            scenario.authors and [say("card.by", authors=scenario.authors), " "],
            say("card.small_print"),
            " ",
            say("card.code"),
            " ",
            h.strong[h.code[scenario.code]],
            scenario.house_rule and [" ", say("card.code_lacks_rule")],
        ],
    ]


def _own_rule(scenario: Scenario) -> h.Node:
    place = scenario.rule_place
    heading = "card.rule_heading" if scenario.is_all_one_game else "card.other_game_heading"
    return [
        h.p[h.strong[say(heading, title=rule.title, game=place.spec.title), " "], rule.text]
        for rule in place.rules.house_book().values()
    ]


def card_to_print(lesson: Lesson, scenario: Scenario) -> str:
    """The card, and under it the set-up for a real table."""
    assert lesson.spec.setup is not None
    steps = lesson.spec.setup(rush.Game(scenario.rules, scenario.players)).steps
    return printable(
        scenario.title or say("card.page_title"),
        styles(blocks.STYLES),
        h.div(".course.sheet-of-paper")[
            scenario_card(scenario),
            h.h2[say("card.real_box")],
            h.ol[[h.li[h.strong[step.title, ". "], step.text] for step in steps]],
        ],
    )


def _ways_to_play(scenario: Scenario) -> h.Node:
    place, other = scenario.place, scenario.rule_place
    return [
        link(say("card.set_it_up"), place.address("setup"), "button"),
        link(say("card.play"), place.address("play"), "button main"),
        bool(scenario.house_rule and not scenario.is_all_one_game)
        and link(say("card.play_rule", game=other.spec.title), other.address("play"), "button"),
    ]


def _kept_for(game: str) -> str:
    return f"house_rule.{game}"[:40]


class CardScreen(Screen):
    """The page that a scenario's link opens."""

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self.scenario = Scenario.from_address(visit.address)
        self.lesson = lesson

    def render(self) -> h.Node:
        back = link(
            say("card.to_lesson"), {"tab": "course", "lesson": self.lesson.number}, "button"
        )
        return h.div(".course")[
            styles(blocks.STYLES),
            h.div(".page")[
                h.h1[say("card.gift")],
                scenario_card(self.scenario),
                h.div(".row")[
                    _ways_to_play(self.scenario), button(say("card.print"), "print_card"), back
                ],
                h.p(".small.soft")[
                    say("card.guests"),
                    " ",
                    say("card.back" if self.visit.owns_page else "card.rerun"),
                ],
            ],
        ]

    def on_print_card(self) -> None:
        self.visit.print(card_to_print(self.lesson, self.scenario))


class Workshop(StepScreen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.builder = Builder(
            desk.visit, lambda: self.scenario.rule_place, self._keep_rule, most=1
        )

    def parts(self) -> Sequence[Screen]:
        return (self.builder,)

    @property
    def scenario(self) -> Scenario:
        return designed(self.lesson, self.desk.work.texts)

    def render(self) -> h.Node:
        lesson, desk = self.lesson, self.desk
        return [
            self.prose("play.text"),
            h.div(".charts")[
                card(
                    say("workshop.design"),
                    blocks.box(
                        "title",
                        say("workshop.title"),
                        desk.text("title"),
                        short=False,
                        most=MOST_CHARACTERS["title"],
                    ),
                    blocks.box(
                        "authors",
                        say("workshop.authors"),
                        desk.text("authors"),
                        short=False,
                        most=MOST_CHARACTERS["authors"],
                    ),
                    blocks.writing(
                        "story",
                        say("workshop.story"),
                        desk.text("story"),
                        most=MOST_CHARACTERS["story"],
                    ),
                    blocks.dials(lesson, desk.work.texts),
                ),
                scenario_card(self.scenario),
                self._inventing(),
                self._sharing(),
                self._playtest(),
            ],
            self.builder.render_firing(),
        ]

    def on_save_scenario(self) -> None:
        self.visit.download(f"scenario-{self.scenario.code}.json", self.scenario.to_json())

    def on_print_card(self) -> None:
        self.visit.print(card_to_print(self.lesson, self.scenario))

    def on_open_link(self, form: Mapping[str, str]) -> None:
        self.visit.go(self._card_of(Scenario.from_text(str(form.get("link", "")))))

    def on_open_scenario(self, _: str, content: bytes) -> None:
        self.visit.go(self._card_of(Scenario.from_json(content)))

    def on_guests(self, result: str) -> None:
        self.desk.record({"guests": self.desk.value_of("guests", result)})

    def on_rule_game(self, game: str) -> None:
        """Each game's rule is kept, so that a look at another game loses nothing."""
        chosen = registry.find(str(game)).id
        self.desk.write({"house_game": chosen, "house_rule": self.desk.text(_kept_for(chosen))})

    def _card_of(self, scenario: Scenario) -> dict[str, object]:
        return scenario.address | {"lesson": self.lesson.number}

    def _keep_rule(self, rules: Rules) -> None:
        text, game = "".join(map(str, rules.house_rules)), self.scenario.house_game
        self.desk.write({"house_game": game, "house_rule": text, _kept_for(game): text})

    def _inventing(self) -> h.Node:
        games = {s.id: s.title for s in registry.games() if s.game.rules_type._vocabulary}
        return card(
            say("workshop.invent"),
            select(say("workshop.rule_game"), games, self.scenario.house_game, "rule_game"),
            self.builder.render(),
        )

    def _sharing(self) -> h.Node:
        shared = link_to(self.visit, self._card_of(self.scenario))
        if not shared.travels:
            # It still works when pasted into the lesson.
            shared = shared._replace(caveat=say("card.local"))
        pasted = h.input(
            type="text",
            name="link",
            aria_label=say("workshop.their_link"),
            placeholder=say("workshop.their_link"),
        )
        return card(
            say("workshop.swap"),
            h.div(".row")[
                shared.copy_button(say("workshop.copy")),
                button(say("workshop.save"), "save_scenario"),
                button(say("card.print"), "print_card"),
            ],
            not shared.travels and h.p(".small.soft")[shared.caveat],
            h.h3[say("workshop.theirs")],
            h.form(".row", data_submit=action("open_link"))[
                pasted,
                blocks.submit(say("workshop.open")),
                upload(say("workshop.open_file"), "open_scenario", ".json"),
            ],
            h.h3[say("workshop.own")],
            h.div(".row")[_ways_to_play(self.scenario)],
        )

    def _playtest(self) -> h.Node:
        lesson, desk = self.lesson, self.desk
        results = [
            button(
                text, "guests", key, look="on" if desk.work.hand.get("guests") == key else "plain"
            )
            for key, text in lesson.options("guests").items()
        ]
        return card(
            say("workshop.watch"),
            blocks.writing("asked", lesson.say("notes.asked"), desk.text("asked")),
            h.div(".row")[lesson.say("keys.guests.ask"), results],
        )
