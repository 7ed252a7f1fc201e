"""The New game panel: what to play, for how many, who sits where, and the printed options."""

from pathlib import Path
from typing import Any

import htpy as h

from kitchen_core.choosing import Way, options, values_of, ways
from kitchen_core.errors import BadInput, unknown
from kitchen_core.knobs import Knob
from kitchen_ui.boards.companion import Companion
from kitchen_ui.page import saved, usual_table
from kitchen_ui.page.changed_rules import changed_rules
from kitchen_ui.page.markup import action, button, seat_badge, select, styles
from kitchen_ui.page.saved_game import PERSON, seat_menu
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.teach_links import AGAIN
from kitchen_ui.page.things.thing import SHEET
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match_screen import MatchScreen
from kitchen_ui.shell import routes
from kitchen_ui.shell.draft import Draft
from kitchen_ui.shell.holding import AFRESH
from kitchen_ui.words import WORDS

say = WORDS.under("shell.new_game").say

_STYLES = Path(__file__).with_name("new_game.css")
_MOST_IN_SIGHT = 4


class NewGameScreen(Screen):
    """Nothing changes until the main button is pressed. `behind` is the screen that it covers."""

    def __init__(self, visit: Visit, behind: Screen | None = None) -> None:
        super().__init__(visit)
        place = visit.place
        self._spec = place.spec
        self._ways, self._options = ways(place.spec), options(place.spec)
        self._tab = _destination(visit)
        self._is_a_sheet = isinstance(behind, Companion) and behind.kind == SHEET
        self._is_led = self._tab == "teach" and visit.address.get("_way") in ("box", "show")
        self._with_box = self._is_led or self._tab == "setup"
        self._on_screen = self._tab == "play"
        self._guiding = AGAIN if isinstance(behind, MatchScreen) and behind.match.guide else None
        seats = visit.address.get("seats", "").split(",")
        if isinstance(behind, MatchScreen):
            seats = behind.match.seats
        seats = seats if all(who == PERSON or place.spec.has_bot(who) for who in seats) else []
        #: Part of each box's key, so that refused text does not stay in its box.
        self._refusals = 0
        self.draft = Draft(place, seats, usual_table.barred(visit, place))

    def render(self) -> h.Node:
        draft = self.draft
        printed = button(WORDS.say("page.changed.back"), "choose_printed", look="quiet")
        # The form keeps its radio buttons apart from those of another panel on the page.
        return h.form(".new-game")[
            styles(_STYLES),
            h.div(".choices")[
                changed_rules(draft.place, printed),
                len(self._ways) > 1 and self._what(),
                h.div(".stack.table")[self._players(), self._seats(), self._printed_options()],
                (self._list(knob) for knob in self._options if knob.kind == "several"),
            ],
            h.div(".foot")[
                h.div[
                    h.p(".brought", role="status")[draft.brought],
                    h.p(".small.soft")[self._summary()],
                ],
                button(self._verb(), "start_game", look="main", once=True),
            ],
        ]

    def on_choose_way(self, way_id: str) -> None:
        known = {way.id: way for way in self._ways}
        if way_id not in known:
            raise unknown(self._spec.chapter_noun.lower(), way_id, known, lambda w: known[w].title)
        self.draft.choose_way(known[way_id])

    def on_choose_players(self, count: object) -> None:
        self.draft.choose_players(count)

    def on_choose_seat(self, seat: int, who: str) -> None:
        if seat not in range(self.draft.choice.players):
            raise BadInput(say("no_seat"))
        if who != PERSON:
            self._spec.bot(who)
        self.draft.seat(seat, who)

    def on_choose_option(self, name: str, value: object) -> None:
        try:
            self.draft.choose(name, self._option_called(name).parse(str(value)))
        except BadInput:
            self._refusals += 1
            raise

    def on_choose_among(self, name: str, choice: str, wanted: bool) -> None:
        if self._option_called(name).kind == "several":
            self.draft.choose_among(name, choice, bool(wanted))

    def on_choose_printed(self) -> None:
        self.draft.use_printed_rules()

    def on_start_game(self) -> None:
        visit, place = self.visit, self.draft.place
        usual_table.remember(visit, place)
        address = place.address(self._tab)
        if self._is_led:
            address["_way"] = "box"
        if self._on_screen:
            # With no seed, an unfinished game under the same rules would be taken up again.
            seed, seats = saved.safe_seed(visit, None), ",".join(self.draft.seats)
            visit.go(address | {"seed": seed, "seats": seats, "_guide": self._guiding})
        elif self._is_a_sheet:
            visit.go(address | {AFRESH: 1})
        elif self._with_box or self._tab in ("new", "teach"):
            visit.go(address)
        else:
            visit.change_settings(address | {"seed": visit.place.seed})

    def _option_called(self, name: str) -> Knob:
        known = {knob.name: knob for knob in self._options}
        if name not in known:
            raise unknown(say("option"), name, known, lambda each: known[each].label)
        return known[name]

    def _verb(self) -> str:
        if self._with_box:
            return say("set_up")
        return say("start" if self._on_screen or self._is_a_sheet else "use")

    def _summary(self) -> str:
        choice = self.draft.choice
        parts = [choice.way.title] if len(self._ways) > 1 else []
        parts.append(say("brought.players", count=choice.players))
        for knob in self._options:
            value = choice.value_of(knob.name)
            if knob.kind == "several" and len(value) > _MOST_IN_SIGHT:
                parts.append(say("ticked", name=knob.label, count=len(value)))
            elif value != knob.default:
                named = knob.label_of if knob.kind == "several" else knob.title_of
                parts.append(knob.label if value is True else named(value))
        shown = self.visit.things.get(self.visit.showing)
        stays = shown and shown.unfinished and not shown.spare and self._verb() != say("use")
        return say("stays" if stays else "summary", choices=" · ".join(parts))

    def _what(self) -> h.Node:
        chosen = self.draft.choice.way

        def entry(way: Way) -> h.Node:
            box = h.input(
                type="radio",
                name="way",
                value=way.id,
                checked=way == chosen,
                data_change=action("choose_way"),
            )
            return _labelled(box, way.title, way.blurb)

        entries = h.div(".entries")[map(entry, self._ways)]
        # On a phone the whole list would hide all the other choices.
        if self.visit.narrow:
            now = h.span[h.strong[chosen.title], h.span(".small.soft")[chosen.blurb]]
            entries = h.details[h.summary[now, h.span(".change")[say("change")]], entries]
        return h.fieldset(".what")[h.legend[say("what")], entries]

    def _players(self) -> h.Node:
        counts, now = self._spec.game.player_counts, self.draft.choice.players
        if len(counts) == 1:
            return None
        pills = (_pill("players", n, str(n), n == now, action("choose_players")) for n in counts)
        return h.fieldset(data_key="players")[h.legend[say("players")], h.div(".row")[pills]]

    def _seats(self) -> h.Node:
        if not self._on_screen:
            return None
        spec, rows = self._spec, []
        for seat, seated in enumerate(self.draft.seats):
            menu = seat_menu(spec, seated)
            who = select(spec.game.seat_names[seat], menu, seated, "choose_seat", seat)
            rows.append(h.div(".seat-choice")[seat_badge(seat), who])
        return h.fieldset(data_key="seats")[h.legend[say("seats")], h.div(".seat-choices")[rows]]

    def _printed_options(self) -> h.Node:
        choice = self.draft.choice
        here: list[h.Node] = []
        elsewhere: list[h.Node] = []
        for knob in (each for each in self._options if each.kind != "several"):
            now = choice.value_of(knob.name)
            others = [value for value in values_of(knob) if value != now]
            applies = not others or now != knob.default
            applies = applies or any(choice.allows(knob.name, value) for value in others)
            (here if applies else elsewhere).append(_option(knob, now, self._refusals))
        return [
            bool(here) and h.fieldset(".stack", data_key="options")[h.legend[say("options")], here],
            bool(elsewhere) and h.details[h.summary[say("elsewhere")], h.div(".stack")[elsewhere]],
        ]

    def _list(self, knob: Knob) -> h.Node:
        ticked = self.draft.choice.value_of(knob.name)

        def entry(each: str) -> h.Node:
            does = action("choose_among", knob.name, each)
            box = h.input(type="checkbox", checked=each in ticked, data_change=does)
            return _labelled(box, knob.label_of(each), knob.help_of(each))

        entries = h.div(".entries")[map(entry, values_of(knob))]
        if len(knob.choices) <= _MOST_IN_SIGHT:
            return h.fieldset(".list", data_key=knob.name)[h.legend[knob.label], entries]
        title = say("ticked", name=knob.label, count=len(ticked))
        return h.details(".list", data_key=knob.name)[h.summary[title], entries]


def _destination(visit: Visit) -> str:
    tab, spec = visit.address.get("tab", "play"), visit.place.spec
    extras = routes.extras_of(spec)
    # A page that is a chapter of its own goes by its own rules.
    is_a_chapter = tab in extras and any(chapter.id == tab for chapter in spec.chapters)
    if tab in ("new", "learn", "debrief") or is_a_chapter:
        return "play"
    return tab if tab in (*routes.GAME_TABS, *routes.ROUTED, *extras) else "new"


def _option(knob: Knob, now: Any, refusals: int) -> h.Node:
    does, values = action("choose_option", knob.name), values_of(knob)
    control: h.Node
    if knob.kind == "switch":
        box = h.input(type="checkbox", checked=now, data_change=does)
        return h.div(data_key=knob.name)[_labelled(box, knob.label, knob.help)]
    if values:
        menu = {knob.format(value): knob.label_of(value) for value in values}
        control = select(knob.label, menu, knob.format(now), "choose_option", knob.name)
    else:
        typed = "" if now is None else knob.format(now)
        box = h.input(type="text", value=typed, data_change=does, data_key=f"box {refusals}")
        control = h.label(".field")[h.span[knob.label], box]
    return h.div(".option", data_key=knob.name)[control, h.p(".small.soft")[knob.help]]


def _labelled(box: h.Node, title: str, about: str) -> h.Node:
    return h.label(".entry")[box, h.span[h.strong[title], " ", h.span(".small.soft")[about]]]


def _pill(name: str, value: object, text: str, chosen: bool, does: str) -> h.Node:
    box = h.input(type="radio", name=name, value=str(value), checked=chosen, data_change=does)
    return h.label(".pill")[box, text]
