"""The Play tab: a match on the link's deal, saved in the browser after every move."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import htpy as h

from kitchen_core import BadInput, Game, Move
from kitchen_core.tutor.guide import Guide, Help
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved, teach_links
from kitchen_ui.page.loan import Loan
from kitchen_ui.page.markup import Look, action, button, link, select
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON, SavedGame, seat_menu, seats_in_link, usual_seats
from kitchen_ui.page.stars import progress_of
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.hold import Misfit, left_behind
from kitchen_ui.page.things.thing import GAME, Thing, as_text
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.drill_links import practice_links
from kitchen_ui.parts.play import panels
from kitchen_ui.parts.play.earning import may_earn, note_play, stars_of_the_game
from kitchen_ui.parts.play.guided import GuidedScreen
from kitchen_ui.parts.play.kept_match import resumed
from kitchen_ui.parts.play.match import Match
from kitchen_ui.words import WORDS

say = WORDS.under("play").say

_MOST_TO_PRACTISE = 3


class PlayScreen(GuidedScreen):
    def __init__(self, visit: Visit, game: Game[Any] | None = None) -> None:
        """Play `game` itself if one is given, or else the game that the address names."""
        place, named = visit.place, visit.address.get("seats")
        loan = Loan(game) if game else None
        behind = left_behind(visit, GAME, as_text(place.address("play")))
        if behind and behind.unfinished and not behind.spare:
            raise Misfit(behind)
        guiding = visit.address.get("_guide")
        thing = None if game or guiding else saved.game_here(visit, to_play=True)
        match = resumed(visit, thing)
        if thing and thing != visit.in_use and match and named not in (None, ",".join(match.seats)):
            match = None
        usual = usual_seats(place.players, place.spec.game.cooperative)
        if match is None:
            thing = None
            game = game or replace(place, seed=saved.safe_seed(visit, place.seed)).new_game()
            seats = _first_seats(place, usual) if guiding else _same_people(visit, usual)
            match = Match(place.spec, game, named.split(",") if named else seats)
            match.loan = loan
            if guiding:
                _give_a_guide(visit, match, afresh=guiding == teach_links.AFRESH)
        seated = seats_in_link(match.game, match.seats)
        visit.amend(seed=match.game.seed, seats=seated, _guide=None)
        self.place = visit.place
        super().__init__(visit, match, thing)
        self._ended = match.game.over
        #: What would cost the star, and the doing of it, while the person is asked.
        self._giving_up: tuple[str, Callable[[], None]] | None = None
        if thing is None and "_thing" not in visit.address:
            # Whoever opens a new game's link is its first player. After another game, both look on.
            self.uncovered = self.seat
        if thing and visit.things.whole_of(thing):
            visit.reopen(ways.playing(visit.things, thing))
        elif thing is None and (match.seats != usual or loan or guiding):
            # The other tabs' links do not say who is playing, nor what a notebook has played.
            self.keep(untouched=True)

    def took_up(self, thing: Thing, edited: bool) -> None:
        self.visit.take_up(thing, edited)
        if self.match.loan:
            self.visit.loans[thing.id] = self.match.loan
            if edited:
                self.match.loan.note_stored()
        if not edited:
            self._ended = self.match.game.over
        if thing.address.get("deck") != self.visit.address.get("deck"):
            self.visit.amend(deck=thing.address.get("deck"))
            self.place = self.visit.place

    def alike(self) -> Iterable[Thing]:
        # A notebook's own game must stay the one that its other cells see.
        if self.match.loan:
            return ()
        return filter(None, [saved.game_here(self.visit, to_play=True)])

    def render(self) -> h.Node:
        page = super().render()
        if self.slips or self.match.game.over != self._ended:
            note_play(self.visit, self.place.chapter, self.match, self.seat, self.slips)
            self.slips, self._ended = [], self.match.game.over
        if self.thing is None or self.thing.source != "retry":
            return page
        first = self.visit.things.get(self.thing.origin)
        note: h.Node = say("taken_over")
        if first and first.source != "bots":
            note = [say("what_if"), link(say("first_game"), ways.at(first, "debrief"))]
        return h.div(".what-if")[h.p(".row.banner")[note], page]

    def opening(self) -> h.Node:
        place, spec = self.place, self.place.spec
        if self.guide:
            return self.briefing(place)
        counts = {count: str(count) for count in spec.game.player_counts}
        return [
            not place.is_a_topic and self._about(),
            self.briefing(place),
            h.div(".row")[
                len(counts) > 1 and select(say("players.count"), counts, place.players, "players"),
                self._learn_link(),
            ],
        ]

    def welcome(self) -> h.Node:
        return None if self.guide else self._about(self._learn_link())

    def reward(self) -> h.Node:
        return bool(self.mine) and stars_of_the_game(self.place.chapter, self.match, self.seat)

    def next_steps(self) -> h.Node:
        place, guided = self.place, self.match.guide is not None
        won, later = self.seat in self.match.game.winners(), teach_links.next_game(place)
        onward: h.Node = None
        if later and (won or guided):
            address = teach_links.on_screen(self.visit, later) if guided else later.address("new")
            label = say("result.next", chapter=place.spec.chapter_noun.lower())
            onward = link(label, address, "button main" if guided and won else "button")
        look: Look = "main" if guided and not (won and later) else "plain"
        again = button(say("result.again"), "deal_again", look=look, once=True)
        review = partial(link, say("result.debrief"), place.address("debrief"))
        if not guided:
            return [review("button main"), again, onward]
        shaky = progress_of(self.visit).shaky(place.spec)
        practice = practice_links(place, shaky[:_MOST_TO_PRACTISE], say("result.practise"))
        return [[onward, again] if won else [again, onward], review("button"), practice]

    def seat_control(self, seat: int) -> h.Node:
        options = seat_menu(self.place.spec, self.match.seats[seat])
        return h.select(
            data_change=action("reseat", seat),
            aria_label=say("players.who_plays", name=self.match.names[seat]),
        )[
            (
                h.option(value=name, selected=name == self.match.seats[seat])[text]
                for name, text in options.items()
            )
        ]

    def table_options(self) -> h.Node:
        return button(say("new_deal"), "deal_again", look="quiet", once=True)

    @property
    def holds_the_match(self) -> bool:
        return super().holds_the_match or self._giving_up is not None

    def forget_picks(self) -> None:
        super().forget_picks()
        self._giving_up = None

    def moving(self, move: Move) -> None:
        super().moving(move)
        self._giving_up = None

    def on_take_back(self) -> None:
        self._at_a_price("take_back", super().on_take_back)

    def on_show_me(self) -> None:
        if self._advice and self.help is Help.POINTING:
            self._at_a_price("show_me", super().on_show_me)
        else:
            super().on_show_me()

    def on_reseat(self, seat: int, who: str) -> None:
        if self.match.game.history:
            self._at_a_price("reseat", partial(self._reseat, seat, who))
        else:
            self._reseat(seat, who)

    def on_give_up_star(self, agreed: bool) -> None:
        asked, self._giving_up = self._giving_up, None
        if asked and agreed:
            asked[1]()

    def _at_a_price(self, name: str, deed: Callable[[], None]) -> None:
        """Do what costs the game its star, but ask first while there is one to lose."""
        match = self.match
        if self.mine and not match.game.over and may_earn(self.place.chapter, match):
            self._giving_up = name, deed
        else:
            deed()

    def _coach_card(self, sight: Sight) -> h.Node:
        if self._giving_up:
            return panels.star_question(self._giving_up[0])
        return super()._coach_card(sight)

    def _reseat(self, seat: int, who: str) -> None:
        match = self.match
        match.sync()
        match.helped |= bool(match.game.history)
        match.reseat([who if index == seat else old for index, old in enumerate(match.seats)])
        if not match.game.realtime:
            match.pause(not match.people)
        self.visit.amend(seats=",".join(match.seats))

    def on_deal_again(self) -> None:
        afresh = replace(self.place, seed=saved.safe_seed(self.visit, None))
        seats = seats_in_link(self.match.game, self.match.seats)
        guiding = self.match.guide and teach_links.AGAIN
        self.visit.go(afresh.address("play", seats=seats, _guide=guiding))

    def _about(self, *more: h.Node) -> h.Node:
        spec = self.place.spec
        blurb = spec.words.get("game.blurb")
        return h.p(".small.soft")[h.strong[spec.title, ". "], blurb, " ", more]

    def _learn_link(self) -> h.Node:
        """Whoever follows a link into a late chapter has still to learn the first."""
        spec = self.place.spec
        chapter = progress_of(self.visit).reached(spec) or spec.chapters[0]
        chapter = min(chapter, self.place.chapter, key=spec.chapters.index)
        return link(say("learn_first"), self.place.in_chapter(chapter).address("teach"))


def _first_seats(place: Place, usual: list[str]) -> list[str]:
    rival = place.chapter == place.spec.chapters[0] and place.spec.first_rival
    return [PERSON, *(rival or bot for bot in usual[1:])]


def _give_a_guide(visit: Visit, match: Match, afresh: bool) -> None:
    spec, rules = match.spec, match.game.rules
    match.guide = Guide(spec, rules, Guide.first_levels(spec, rules, progress_of(visit), afresh))
    visit.storage.keep("coach", None)
    match.set_pace(match.speed, waits=spec.chapter_of(rules) == spec.chapters[0])


def _same_people(visit: Visit, usual: list[str]) -> list[str]:
    """The seats of the game in use, as far as they go, for a new game under other settings."""
    for thing in visit.in_use, visit.way_back:
        with suppress(BadInput):
            if thing and thing.kind == GAME and thing.address.get("game") == visit.place.spec.id:
                seats = [*saved.read(thing).seats, *usual[int(thing.address["players"]) :]]
                return seats[: len(usual)] if PERSON in seats[: len(usual)] else usual
    return usual


def thumbnail(place: Place, text: str) -> Scene | None:
    found = SavedGame.from_json(text)
    if found.hides_cards or found.record.game_type is not place.spec.game:
        return None
    seat = found.seats.index(PERSON) if PERSON in found.seats else 0
    return board_for(place.spec.id).draw(Sight(found.game(), seat, watching=True))
