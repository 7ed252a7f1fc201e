"""Lesson 12's screens: design a scenario, and open the card of somebody else's."""

from collections.abc import Mapping

import htpy as h

from kitchen_core import rush
from kitchen_core.rush.rules.setup import open_spaces
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.lessons.design import MOST_CHARACTERS, Scenario
from kitchen_ui.curriculum.model import Lesson, Texts
from kitchen_ui.curriculum.steps.base import StepScreen
from kitchen_ui.page.links import link_to
from kitchen_ui.page.markup import action, button, card, link, printable, styles, upload
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit


def designed(lesson: Lesson, texts: Texts) -> Scenario:
    """The pair's scenario. Its numbers are the lesson's dials, so the Change step revises it."""
    at = {dial.key: dial.read(texts) for dial in lesson.dials}
    words = {name: texts.get(name, "").strip()[:most] for name, most in MOST_CHARACTERS.items()}
    return Scenario(at["twist"], at["players"], at["goal"], **words)


def scenario_card(lesson: Lesson, scenario: Scenario) -> h.Node:
    rules = scenario.rules
    stoves = open_spaces(rules, scenario.players)["stove"]
    facts = {
        "Cooks": scenario.players,
        "Shift": rules.time_limit_text,
        "Timers each": rules.timers_per_player,
        "Sand": f"{rules.timer_seconds} s",
        "Stove spaces": stoves,
    }
    return h.section(".card.scenario")[
        h.p(".ribbon")["Kitchen Rush · Scenario 9"],
        h.h2[scenario.title or "An untitled scenario"],
        scenario.story and h.p(".story.written")[scenario.story],
        h.dl[[h.div[h.dt[name], h.dd[str(value)]] for name, value in facts.items()]],
        h.p[h.strong["Set up. "], lesson.say("card.set_up", players=scenario.players)],
        h.p[h.strong["The twist. "], lesson.say(f"twists.{scenario.twist}", rules=rules)],
        h.p(".goal")[lesson.say("card.goal", goal=scenario.goal)],
        h.p(".small.soft")[
            scenario.authors and f"By {scenario.authors}. ",
            lesson.say("card.small_print"),
            " Code: ",
            h.strong[scenario.code],
        ],
    ]


def card_to_print(lesson: Lesson, scenario: Scenario) -> str:
    """The card, and under it the set-up for a real table."""
    assert lesson.spec.setup is not None
    steps = lesson.spec.setup(rush.Game(scenario.rules, scenario.players)).steps
    return printable(
        scenario.title or "Scenario 9",
        styles(blocks.STYLES),
        h.div(".course.sheet-of-paper")[
            scenario_card(lesson, scenario),
            h.h2["Setting it up with the real box"],
            h.ol[[h.li[h.strong[step.title, ". "], step.text] for step in steps]],
        ],
    )


def _ways_to_play(scenario: Scenario) -> h.Node:
    place = Place.of(rush.Game(scenario.rules, scenario.players))
    return [
        link("Set it up", place.address("setup", seed=None), "button"),
        link("Play it", place.address("play", seed=None), "button main"),
    ]


class CardScreen(Screen):
    """The page that a scenario's link opens."""

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self.scenario = Scenario.from_address(visit.address)
        self.lesson = lesson

    def render(self) -> h.Node:
        back = link("Back to the lesson", {"tab": "course", "lesson": self.lesson.number}, "button")
        return h.div(".course")[
            styles(blocks.STYLES),
            h.div(".page")[
                h.h1["Somebody made you a scenario"],
                scenario_card(self.lesson, self.scenario),
                h.div(".row")[
                    _ways_to_play(self.scenario), button("Print the card", "print_card"), back
                ],
                h.p(".small.soft")[
                    self.lesson.say("card.guests"),
                    " ",
                    self.lesson.say("card.back" if self.visit.owns_page else "card.rerun"),
                ],
            ],
        ]

    def on_print_card(self) -> None:
        self.visit.print(card_to_print(self.lesson, self.scenario))


class Workshop(StepScreen):
    @property
    def scenario(self) -> Scenario:
        return designed(self.lesson, self.desk.work.texts)

    def render(self) -> h.Node:
        lesson, desk = self.lesson, self.desk
        return [
            h.div(".stack")[blocks.paragraphs(lesson.lines("play.text"))],
            h.div(".charts")[
                card(
                    "1. Design it",
                    blocks.box(
                        "title",
                        "Title",
                        desk.text("title"),
                        short=False,
                        most=MOST_CHARACTERS["title"],
                    ),
                    blocks.box(
                        "authors",
                        "By",
                        desk.text("authors"),
                        short=False,
                        most=MOST_CHARACTERS["authors"],
                    ),
                    blocks.writing(
                        "story",
                        "The story, in a line or two",
                        desk.text("story"),
                        most=MOST_CHARACTERS["story"],
                    ),
                    blocks.dials(lesson, desk.work.texts),
                ),
                scenario_card(lesson, self.scenario),
                self._sharing(),
                self._playtest(),
            ],
        ]

    def on_save_scenario(self) -> None:
        self.visit.download(f"scenario-{self.scenario.code}.json", self.scenario.to_json())

    def on_print_card(self) -> None:
        self.visit.print(card_to_print(self.lesson, self.scenario))

    def on_open_link(self, form: Mapping[str, str]) -> None:
        self.visit.go(Scenario.from_text(str(form.get("link", ""))).address)

    def on_open_scenario(self, _: str, content: bytes) -> None:
        self.visit.go(Scenario.from_json(content).address)

    def on_guests(self, result: str) -> None:
        self.desk.record({"guests": self.desk.value_of("guests", result)})

    def _sharing(self) -> h.Node:
        shared = link_to(self.visit, self.scenario.address)
        if not shared.travels:
            # It still works when pasted into the lesson.
            shared = shared._replace(caveat=self.lesson.say("card.local"))
        pasted = h.input(
            type="text",
            name="link",
            aria_label="Their link or code",
            placeholder="Their link or code",
        )
        return card(
            "2. Swap with another pair",
            h.div(".row")[
                shared.copy_button("Copy the link"),
                button("Save as a file", "save_scenario"),
                button("Print the card", "print_card"),
            ],
            not shared.travels and h.p(".small.soft")[shared.caveat],
            h.h3["Open theirs"],
            h.form(".row", data_submit=action("open_link"))[
                pasted, blocks.submit("Open"), upload("Open a file", "open_scenario", ".json")
            ],
            h.h3["Or try your own"],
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
            "3. Watch them play yours, in silence",
            blocks.writing("asked", lesson.say("notes.asked"), desk.text("asked")),
            h.div(".row")[lesson.say("keys.guests.ask"), results],
        )
