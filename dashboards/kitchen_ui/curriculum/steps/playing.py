"""The Play step: the lesson's games on the real board, saved after every move."""

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.model import Play
from kitchen_ui.curriculum.steps.base import BoardStep, StepMatch, StudyScreen
from kitchen_ui.curriculum.studies import Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, card
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import Thing
from kitchen_ui.parts.play.kept_match import KeptMatchScreen, resumed
from kitchen_ui.parts.play.match import Match

say = SHARED.under("playing").say


class LessonMatch(StepMatch, KeptMatchScreen):
    """One of a lesson's games. Its results are noted as soon as it ends."""

    def __init__(self, desk: Desk, play: Play, afresh: bool = False) -> None:
        self.desk, self.play = desk, play
        thing = None if afresh else game_of(desk, play)
        match = resumed(desk.visit, thing)
        if match is None:
            thing, match = None, Match(desk.lesson.spec, *play.deal())
            match.set_pace(play.speed, play.waits)
        super().__init__(desk.visit, match, thing, within=desk.save().id, part=play.id)
        self.coached = self.coached and play.coached
        if thing is None:
            self.keep()

    @property
    def task(self) -> tuple[str, str]:
        lesson, play = self.desk.lesson, self.play.id
        return lesson.say(f"plays.{play}.title"), lesson.say(f"plays.{play}.text")

    def opening(self) -> h.Node:
        title, text = self.task
        return [h.h2[title], h.p[text]]

    def on_take_back(self) -> None:
        # Bots may have played the opening from this seat, and that is the same for every pair.
        opening = len(self.play.deal()[0].history)
        if not any(step.seat == self.seat for step in self.match.game.history[opening:]):
            raise BadInput(say("no_move"))
        super().on_take_back()

    def took_up(self, thing: Thing, edited: bool) -> None:
        game = self.match.game
        super().took_up(thing, edited)
        if edited and game.over:
            seat = self.match.people[0]
            self.desk.work.reviews.pop(self.play.id, None)
            if self.play.review:
                self.desk.work.reviews[self.play.id] = self.play.review(game, seat)
            self.desk.record(self.play.read(game, seat))


class PlayStep(StudyScreen, BoardStep):
    _studied = ""
    playing: LessonMatch | None = None

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        asked = [game.part for game in desk.games if game.id == self.visit.address.get("_play")]
        for play in self.lesson.plays:
            if play.id in asked:
                self.playing = LessonMatch(desk, play)

    def render(self) -> h.Node:
        return self.with_board(*self.playing.task) if self.playing else self.overview()

    def overview(self) -> h.Node:
        return [
            self.prose("play.text"),
            h.div(".grid.plays")[[self.offer(each) for each in self.lesson.plays]],
            self.run is not None and blocks.progress(self.run),
            self._notes(),
            self.results(),
        ]

    def results(self) -> h.Node:
        work = self.desk.work
        return [
            bool(work.hand) and card(say("results"), blocks.hand_results(self.lesson, work)),
            [blocks.findings(found, self.visit.narrow) for found in work.reviews.values()],
        ]

    def offer(self, play: Play) -> h.Node:
        title = self.lesson.say(f"plays.{play.id}.title")
        found = game_of(self.desk, play)
        over = found is not None and not found.unfinished
        verb = say("again" if over else "carry_on" if found else "play")
        return card(
            ["✓ " if over else "", title],
            h.p[self.lesson.say(f"plays.{play.id}.text")],
            over and [self._rating(key) for key in play.asks],
            h.div(".row")[
                button(
                    verb,
                    "sit_down",
                    play.id,
                    over,
                    look="plain" if over else "main",
                    title=say("offer", verb=verb, title=title),
                ),
                over
                and play.study is not None
                and play.id not in self.desk.work.reviews
                and button(say("study"), "study", play.id, look="main", disabled=bool(self.run)),
                over and button(say("debrief"), "debrief", play.id),
            ],
        )

    def on_sit_down(self, play_id: str, afresh: bool) -> None:
        self.playing, self.run = LessonMatch(self.desk, self._play(play_id), bool(afresh)), None

    def on_put_away(self) -> None:
        if self.playing:
            self.playing.keep()
        self.visit.amend(_play=None)
        super().on_put_away()

    def on_debrief(self, play_id: str) -> None:
        if found := game_of(self.desk, self._play(play_id)):
            self.visit.go(ways.at(found, "debrief"))

    def on_study(self, play_id: str) -> None:
        play = self._play(play_id)
        if play.study and (thing := game_of(self.desk, play)) and not thing.unfinished:
            found = saved.read(thing)
            seat = found.seats.index(PERSON) if PERSON in found.seats else 0
            self._studied, self.run = play.id, Run(play.study(self.desk.bench, found.game(), seat))

    def take(self, found: Findings) -> None:
        self.desk.work.reviews[self._studied] = found

    def on_rate(self, key: str, text: str) -> None:
        if text and any(key in play.asks for play in self.lesson.plays):
            self.desk.record({key: self.desk.value_of(key, text)})

    def _notes(self) -> h.Node:
        boxes = [
            blocks.writing(key, self.lesson.say(f"notes.{key}"), self.desk.text(key))
            for key in self.lesson.form.notes
        ]
        return bool(boxes) and h.div(".card.form")[boxes]

    def _rating(self, key: str) -> h.Node:
        lesson, quantity, given = (
            self.lesson,
            self.lesson.quantity(key),
            self.desk.work.hand.get(key),
        )
        steps = range(int(quantity.low), int(quantity.high) + 1)
        options = {"": SHARED.say("blocks.choose")} | (
            lesson.options(key) or {str(n): str(n) for n in steps}
        )
        chosen = given if isinstance(given, str) else "" if given is None else f"{given:g}"
        return h.label(".ask", data_key=key)[
            h.span[lesson.say(f"keys.{key}.after")],
            h.select(data_change=action("rate", key))[
                [h.option(value=k, selected=k == chosen)[text] for k, text in options.items()]
            ],
        ]

    def _play(self, play_id: str) -> Play:
        for play in self.lesson.plays:
            if play.id == play_id:
                return play
        raise BadInput(say("no_such_game"))


def game_of(desk: Desk, play: Play) -> Thing | None:
    """The one that the address asks for, or else the latest."""
    asked = desk.visit.address.get("_play")
    games = (game for game in desk.games if game.part == play.id)
    return min(games, key=lambda game: game.id != asked, default=None)
