"""The District Journey's screen: the map, the choice of tools, and each district's game."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import cast

import htpy as h

from kitchen_core import BadInput
from kitchen_core.house.rule_set import settings_of_rules
from kitchen_core.street import Game, Rules
from kitchen_core.street.rules.journey import DISTRICTS, TIERS, Journey
from kitchen_core.street.rules.labels import perk_text, street_name
from kitchen_core.street.spec import SPEC
from kitchen_core.street.teaching.progress import Progress
from kitchen_core.street.words import WORDS, perk_name
from kitchen_ui.boards.street import icons
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.extras.street.journey_map import journey_map
from kitchen_ui.page.markup import Look, action, button, card, link, picture, styles
from kitchen_ui.page.place import TICKET
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.hold import Hold
from kitchen_ui.page.things.thing import JOURNEY, Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.kept_match import KeptMatchScreen, resumed
from kitchen_ui.parts.play.match import Match

say = WORDS.under("journey").say

STYLES = Path(__file__).with_name("journey.css")


def today() -> date:
    return datetime.now(UTC).date()


def _district(index: int) -> str:
    return WORDS.say(f"districts.{DISTRICTS[index]}")


def _perk(perk_id: str) -> h.Node:
    scene = Scene(48, 48, perk_name(perk_id))
    scene.icon(icons.PERKS[perk_id], 24, 24, 48)
    return h.div(".perk")[picture(scene), h.span[h.strong[perk_name(perk_id)], perk_text(perk_id)]]


class DistrictScreen(KeptMatchScreen):
    """One district's game. A journey is played for keeps: no take-backs, and no swapping rivals."""

    def __init__(self, visit: Visit, journey: Journey, whole: Thing) -> None:
        rival = journey.rival(journey.won)
        thing, match = _game_in_hand(visit, journey, whole)
        match = match or Match(SPEC, journey.next_game(), [PERSON, rival])
        match.given_names[1] = SPEC.bot_label(rival)
        super().__init__(visit, match, thing, in_charge=False, within=whole.id)
        self._name = _district(journey.won)

    @property
    def game(self) -> Game:
        return cast(Game, self.match.game)

    def next_steps(self) -> h.Node:
        return [
            button(say("onward"), "map", look="main"),
            self.thing is not None
            and link(say("debrief"), ways.at(self.thing, "debrief"), "button"),
        ]

    def table_options(self) -> h.Node:
        return button(say("to_map", name=self._name), "map", look="quiet")

    def seat_control(self, seat: int) -> h.Node:
        return None


class JourneyScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        address = {"game": SPEC.id, "tab": "journey"}
        self._hold = Hold(visit, JOURNEY, address, Progress.from_json, Progress.to_json, Progress)
        self.playing: DistrictScreen | None = None
        self._doubting = False
        if self._in_hand():
            self.on_play()
        else:
            self.on_map()

    @property
    def progress(self) -> Progress:
        return self._hold.value

    def parts(self) -> Sequence[Screen]:
        return (self.playing,) if self.playing else ()

    def render(self) -> h.Node:
        if self.playing:
            page = self.playing.render()
            self._follow(self.playing.game)
            if self.playing:
                return page
        return h.div(".page")[
            styles(STYLES),
            h.div[h.h1[say("title")], h.p(".lead")[say("lead")]],
            h.div(".journey")[
                h.div(".stack")[
                    picture(journey_map(self.progress, self.visit.narrow)),
                    h.p(".small.soft")[say("own")],
                ],
                h.div(".stack")[self._panels()],
            ],
        ]

    def on_start(self, tier: int) -> None:
        self._between_journeys()
        self._keep(self.progress.start(secrets.randbelow(10**9), int(tier)))

    def on_daily(self) -> None:
        self._between_journeys()
        self._keep(self.progress.start_daily(today()))

    def on_play(self) -> None:
        journey = self._journey()
        whole = self._hold.thing or self._hold.save(self.progress, undoable=False)
        self.playing = DistrictScreen(self.visit, journey, whole)
        self._point_address_at(**self.playing.game.rules.settings())

    def on_map(self) -> None:
        self.playing = None
        self._point_address_at(chapter="journey", _play=None)

    def _point_address_at(self, **settings: str | None) -> None:
        """The title and the rule finder read the address, so it names what is being played."""
        house_rules = (*settings_of_rules(self.visit.address), TICKET)
        others = dict.fromkeys((*Rules.knobs(), *house_rules, "chapter", "seed", "deck"))
        self.visit.amend(**others | settings)

    def on_tool(self, tool: str) -> None:
        self._keep(self.progress.at(self._journey().with_tool(tool)))

    def on_doubt(self, doubting: bool) -> None:
        self._doubting = bool(doubting)

    def on_give_up(self) -> None:
        self.playing, self._doubting = None, False
        self._keep(replace(self.progress, journey=None))

    def _journey(self) -> Journey:
        if self.progress.journey is None:
            raise BadInput(say("not_now"))
        return self.progress.journey

    def _between_journeys(self) -> None:
        if self.progress.journey and not self.progress.journey.over:
            raise BadInput(say("not_now"))

    def _keep(self, progress: Progress) -> None:
        journey, things = progress.journey, self.visit.things
        going = journey is not None and not journey.over
        note = _briefing_title(journey) if journey and going else ""
        whole = self._hold.save(progress, undoable=False, note=note, unfinished=going)
        # A Daily Journey that is tried again deals the same games, and must not resume this one.
        for abandoned in (game for game in things.within(whole) if game.unfinished):
            things.put(replace(abandoned, within="", binned=not abandoned.name))

    def _in_hand(self) -> bool:
        journey, whole = self.progress.journey, self._hold.thing
        return bool(journey and whole and _game_in_hand(self.visit, journey, whole)[0])

    def _follow(self, game: Game) -> None:
        journey = self.progress.journey
        if journey and not journey.over and not journey.offer and journey.is_next(game):
            if game.over:
                # The result counts at once, so that a reload cannot undo a loss.
                self._keep(self.progress.at(journey.after(game)))
        elif not game.over:
            self.on_map()

    def _panels(self) -> h.Node:
        journey = self.progress.journey
        if journey is None or journey.over:
            return [_ending(journey) if journey else None, self._starts(), self._daily()]
        step = _offer(journey) if journey.offer else self._briefing(journey)
        tools = [_perk(tool) for tool in journey.tools] or h.p(".soft")[say("no_tools")]
        return [step, card(say("tools"), tools), self._giving_up()]

    def _starts(self) -> h.Node:
        progress, rows = self.progress, []
        for tier in TIERS:
            locked, done = tier > progress.open_tier, tier <= progress.tiers_finished
            label = say(
                "tier_locked" if locked else "tier_done" if done else "tier_open", tier=tier
            )
            look: Look = "main" if tier == progress.open_tier else "plain"
            start = button(label, "start", tier, look=look, disabled=locked)
            rows.append(h.div(".tier")[start, h.span(".small")[WORDS.say(f"tiers.{tier}")]])
        learn = link(say("learn"), {"game": SPEC.id, "tab": "learn"})
        return card(say("start"), rows, h.p(".small.soft")[say("tiers"), " ", learn])

    def _daily(self) -> h.Node:
        day = today().isoformat()
        result = self.progress.days.get(day)
        return card(
            say("daily"),
            h.p(".small")[say("daily_lead", day=day)],
            result
            and h.p[
                h.strong[say("daily_result", won=result[0], points=result[1], all=len(DISTRICTS))]
            ],
            button(say("daily_again" if result else "daily_start"), "daily"),
        )

    def _briefing(self, journey: Journey) -> h.Node:
        index, rules = journey.won, journey.rules(journey.won)
        rival = SPEC.bot_label(journey.rival(index))
        book = WORDS.rulebook(rules)
        switches = {"impatient": rules.impatient, "narrow": rules.narrow_counter}
        changes = [r for r in book if (r.chapter == rules.place.id and index) or switches.get(r.id)]
        safety = say("safe" if journey.safe else "chance" if journey.chances else "no_chance")
        go = say("resume") if self._in_hand() else say("play", name=_district(index))
        return card(
            _briefing_title(journey),
            h.div(".row")[
                h.span(".tag")[say("daily") if journey.day else say("tier", tier=journey.tier)],
                bool(journey.day)
                and not journey.counts
                and h.span(".small")[say("daily_practice")],
            ],
            bool(journey.games) and not journey.games[-1].won and h.p(".note")[say("lost")],
            h.p[say("game", rounds=rules.last_round, street=street_name(rules), rival=rival)],
            (h.p(".small")[rule.text] for rule in changes),
            h.h3[say("traits")],
            [_perk(trait) for trait in rules.traits] or h.p(".soft")[say("no_traits")],
            button(go, "play", look="main"),
            h.p(".small.soft")[safety],
        )

    def _giving_up(self) -> h.Node:
        if not self._doubting:
            return button(say("give_up"), "doubt", True, look="quiet")
        yes, no = button(say("really_yes"), "give_up"), button(say("really_no"), "doubt", False)
        return h.div(".note")[h.p[say("really")], h.div(".row")[yes, no]]


def thumbnail(text: str) -> Scene:
    return journey_map(Progress.from_json(text), narrow=False)


def _game_in_hand(
    visit: Visit, journey: Journey, whole: Thing
) -> tuple[Thing | None, Match | None]:
    """The district's game as it was left, if it has been begun."""
    asked = visit.address.get("_play")
    for thing in sorted(visit.things.within(whole), key=lambda thing: thing.id != asked):
        match = resumed(visit, thing) if thing.unfinished else None
        if match and isinstance(match.game, Game) and journey.is_next(match.game):
            return thing, match
    return None, None


def _briefing_title(journey: Journey) -> str:
    return say("district", number=journey.won + 1, all=len(DISTRICTS), name=_district(journey.won))


def _offer(journey: Journey) -> h.Node:
    choices = (
        h.button(
            ".button.offer",
            type="button",
            data_do=action("tool", tool),
            aria_label=say("take_tool", name=perk_name(tool), text=perk_text(tool)),
        )[_perk(tool)]
        for tool in journey.offer
    )
    return card(say("pick", name=_district(journey.won - 1)), choices)


def _ending(journey: Journey) -> h.Node:
    if journey.finished:
        return h.div(".note.good")[h.strong[say("finished", points=journey.points)]]
    return h.div(".note")[
        say("ended", name=_district(journey.won), won=journey.won, all=len(DISTRICTS))
    ]
