"""The rule finder: a question in the person's own words, answered with a rule and its picture."""

from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

import htpy as h

from kitchen_core import BadInput, registry
from kitchen_core.spec import GameSpec
from kitchen_core.tutor.finder import MAX_QUESTION, MOST_ANSWERS, Answer, Finder
from kitchen_ui.boards import board_for
from kitchen_ui.page.markup import action, button, card, link, picture, select, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.drill_links import practice_address
from kitchen_ui.parts.finder.points import point_notes
from kitchen_ui.words import WORDS

say = WORDS.under("finder").say

STYLES = Path(__file__).with_name("finder.css")
_MOST_UNFOLDED = 3


class FinderScreen(Screen):
    """On a page with no game it searches them all, or the one that the person picks."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._place = place = _place_of(visit)
        self._finders = (
            {place.spec.id: Finder(place.spec, place.rules, place.players)}
            if place
            else {spec.id: Finder(spec) for spec in registry.games()}
        )
        self._game = self._place.spec.id if self._place else ""
        self._question = ""
        self._answers: list[tuple[GameSpec, Answer]] = []
        self._opened: tuple[GameSpec, Answer] | None = None

    def render(self) -> h.Node:
        games = {"": say("every_game")} | {k: f.spec.title for k, f in self._finders.items()}
        return h.div(".stack.finder")[
            styles(STYLES),
            h.form(role="search", data_submit=action("submit_question"))[
                h.input(
                    type="search",
                    name="question",
                    value=self._question,
                    aria_label=say("ask"),
                    placeholder=say("example"),
                    maxlength=MAX_QUESTION,
                    autocomplete="off",
                    data_input=action("ask"),
                    data_focus=self._opened is None,
                )
            ],
            self._place is None and select(say("game"), games, self._game, "pick_game"),
            self._body(),
        ]

    def on_ask(self, question: str) -> None:
        self._question, self._opened = str(question)[:MAX_QUESTION], None
        asked = [f for game_id, f in self._finders.items() if self._game in ("", game_id)]
        found = [(finder.spec, answer) for finder in asked for answer in finder.ask(self._question)]
        self._answers = sorted(found, key=lambda pair: -pair[1].score)[:MOST_ANSWERS]
        if self._answers:
            self.visit.announce(say("found", title=self._answers[0][1].rule.title))

    def on_submit_question(self, form: Mapping[str, str]) -> None:
        self.on_ask(form.get("question", ""))

    def on_pick_game(self, game_id: str) -> None:
        if game_id in ("", *self._finders):
            self._game = game_id
            self.on_ask(self._question)

    def on_open_rule(self, rule_id: str, game_id: str = "") -> None:
        finder = self._finders.get(game_id or self._game)
        if finder is not None:
            # One of the answers stays worded for the scenario that the question named.
            found = (a for spec, a in self._answers if spec is finder.spec and a.rule.id == rule_id)
            self._opened = finder.spec, next(found, None) or finder.rule(rule_id)

    def on_close_rule(self) -> None:
        self._opened = None

    def _body(self) -> h.Node:
        if self._opened:
            back = say("back" if self._answers else "all")
            return [button(back, "close_rule", look="quiet"), self._in_full(*self._opened)]
        if self._answers:
            best, *others = self._answers
            return [self._in_full(*best), (self._in_brief(*each) for each in others)]
        return [
            self._question.strip()
            and h.p(".note", role="status")[h.strong[say("nothing")], say("nothing_more")],
            self._contents(self._finders[self._game]) if self._game else h.p[say("pick")],
        ]

    def _contents(self, finder: Finder) -> h.Node:
        spec = finder.spec
        order = [chapter.id for chapter in spec.chapters]
        house = [answer for answer in finder.rulebook if answer.is_a_house_rule]
        listed = sorted(finder.rulebook[len(house) :], key=lambda a: order.index(a.rule.chapter))
        own = h.h3[say("house_rules")], h.div(".row")[[_opener(spec, each) for each in house]]
        return [h.section(".contents")[own]] * bool(house) + [
            h.section(".contents")[
                h.h3[
                    spec.title_of(spec.chapter(chapter)),
                    when != "now" and [" ", h.span(".tag.changed")[say(f"chapter_when.{when}")]],
                ],
                h.div(".row")[[_opener(spec, answer) for answer in answers]],
            ]
            for (chapter, when), answers in groupby(listed, lambda a: (a.rule.chapter, a.when))
        ]

    def _in_full(self, spec: GameSpec, answer: Answer) -> h.Node:
        rule, finder = answer.rule, self._finders[spec.id]
        chapter = spec.chapter(rule.chapter)
        place = self._place or Place.opening(spec, chapter)
        rules = place.rules if answer.when == "now" else spec.rules_of(chapter)
        is_rule = spec.words.get(f"rules.{rule.id}") is not None
        scene = board_for(spec.id).illustrate(rule.id, rules) if is_rule else None
        drill = practice_address(place, rule.id)
        return card(
            None,
            h.h3[rule.title],
            self._tags(spec, answer),
            h.p[rule.text],
            _points(answer),
            bool(answer.otherwise)
            and h.details(".small", data_key=f"{rule.id} otherwise", open=self._place is None)[
                h.summary[say("otherwise")], h.ul[(h.li[each] for each in answer.otherwise)]
            ],
            scene is not None and picture(scene),
            drill and h.div(".row")[link(say("drill"), drill, "button main")],
            bool(rule.related)
            and h.div(".row.related")[
                h.span(".soft")[say("related")],
                (_opener(spec, finder.rule(other)) for other in rule.related),
            ],
            look="answer",
        )

    def _in_brief(self, spec: GameSpec, answer: Answer) -> h.Node:
        return card(
            None,
            h.h3[_opener(spec, answer)],
            self._tags(spec, answer),
            h.p(".small")[answer.rule.text],
            point_notes(answer.rule, only=[answer.point]),
            look="answer",
        )

    def _tags(self, spec: GameSpec, answer: Answer) -> h.Node:
        if answer.is_a_house_rule:
            return h.div(".row.tags")[h.span(".tag.changed")[say("house_rule")]]
        chapter = spec.title_of(spec.chapter(answer.rule.chapter))
        return h.div(".row.tags")[
            self._place is None and h.span(".tag")[spec.title],
            h.span(".tag")[say("step") if answer.is_a_step else chapter]
            if answer.when == "now"
            else h.span(".tag.changed")[say(f"when.{answer.when}", chapter=chapter)],
            answer.rule.own and h.span(".tag")[say("own")],
        ]


def _place_of(visit: Visit) -> Place | None:
    """None also on the page that reports a bad link, where the finder must still work."""
    try:
        return visit.place
    except BadInput:
        return None


def _opener(spec: GameSpec, answer: Answer) -> h.Node:
    return button(answer.rule.title, "open_rule", answer.rule.id, spec.id, look="quiet")


def _points(answer: Answer) -> h.Node:
    """The fine point that a question touches comes first. Many others wait behind a fold."""
    rule = answer.rule
    others = [each for each in rule.points if each != answer.point]
    if not answer.score or len(rule.points) <= _MOST_UNFOLDED:
        return point_notes(rule, first=answer.point)
    return [
        point_notes(rule, only=[answer.point]),
        h.details(".small.more", data_key=rule.id)[
            h.summary[say("more_points")], point_notes(rule, only=others)
        ],
    ]
