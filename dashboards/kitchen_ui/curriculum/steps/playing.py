"""The Play step: the lesson's games on the real board, saved after every move."""

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.model import Play
from kitchen_ui.curriculum.steps.base import BoardStep, StepMatch
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import storage_key
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, card
from kitchen_ui.parts.play.match import Match

say = SHARED.under("playing").say


class LessonMatch(StepMatch):
    """One of a lesson's games. Its results are noted as soon as it ends."""

    def __init__(self, desk: Desk, play: Play, afresh: bool = False) -> None:
        self.desk, self.play = desk, play
        self._key = game_key(desk, play)
        match = None if afresh else self._resumed()
        match = match or Match(desk.lesson.spec, *play.deal())
        match.set_pace(play.speed, play.waits)
        super().__init__(desk.visit, match)
        self.coached = self.coached and play.coached
        self._saved: object = None

    def render(self) -> h.Node:
        page = super().render()
        self.keep()
        return page

    def keep(self) -> None:
        game = self.match.game
        if self._saved != (now := (id(game), len(game.history), game.clock, game.over)):
            self._saved = now
            self._save()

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

    def _save(self) -> None:
        match, game = self.match, self.match.game
        self.visit.keep(self._key, saved.SavedGame.of(game, match.seats, match.helped).to_json())
        if game.over:
            seat = match.people[0]
            if self.play.review:
                self.desk.work.reviews[self.play.id] = self.play.review(game, seat)
            self.desk.record(self.play.read(game, seat))

    def _resumed(self) -> Match | None:
        try:
            found = saved_game(self.desk, self.play)
            return Match(self.desk.lesson.spec, found.game(), found.seats) if found else None
        except BadInput as problem:
            self.desk.visit.notice(say("new_game", problem=problem), problem=True)
            return None


class PlayStep(BoardStep):
    playing: LessonMatch | None = None

    def render(self) -> h.Node:
        return self.with_board(*self.playing.task) if self.playing else self.overview()

    def overview(self) -> h.Node:
        return [
            h.div(".stack")[blocks.paragraphs(self.lesson.lines("play.text"))],
            h.div(".grid.plays")[[self.offer(each) for each in self.lesson.plays]],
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
        try:
            found = saved_game(self.desk, play)
        except BadInput:
            found = None
        over = found is not None and found.over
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
                # Only the browser's Back button leads home from there, and a notebook has none.
                over and self.visit.owns_page and button(say("debrief"), "debrief", play.id),
            ],
        )

    def on_sit_down(self, play_id: str, afresh: bool) -> None:
        self.playing = LessonMatch(self.desk, self._play(play_id), bool(afresh))

    def on_put_away(self) -> None:
        if self.playing:
            self.playing.keep()
        super().on_put_away()

    def on_debrief(self, play_id: str) -> None:
        if found := saved_game(self.desk, self._play(play_id)):
            saved.open_game(self.visit, found.game(), found.seats)

    def on_rate(self, key: str, text: str) -> None:
        if text and any(key in play.asks for play in self.lesson.plays):
            self.desk.record({key: self.desk.value_of(key, text)})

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


def game_key(desk: Desk, play: Play) -> str:
    return f"{storage_key(desk.lesson.number)}/game/{play.id}"


def saved_game(desk: Desk, play: Play) -> saved.SavedGame | None:
    text = desk.visit.storage.get(game_key(desk, play))
    return None if text is None else saved.SavedGame.from_json(text)
