"""The frame around every screen: the bar, the tabs, and the drawers for rules and sharing."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import htpy as h

from kitchen_core.choosing import title_within
from kitchen_core.errors import BadInput, unknown
from kitchen_ui.page import languages
from kitchen_ui.page.changed_rules import changed_rules
from kitchen_ui.page.markup import action, button, card, href, link, styles
from kitchen_ui.page.place import Place, check_size
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import backup, ways
from kitchen_ui.page.things.hold import Misfit
from kitchen_ui.page.things.thing import JOURNEY, as_text
from kitchen_ui.page.usual_table import remember
from kitchen_ui.page.visit import HELD, Visit
from kitchen_ui.shell import holding, routes
from kitchen_ui.shell.draft import Draft
from kitchen_ui.words import WORDS

say = WORDS.under("shell").say

STYLES = Path(__file__).with_name("screens.css")
_MOST_REDIRECTS = 5
_DRAWERS = {
    "Rules": routes.lazily("parts.finder.screen.FinderScreen"),
    "Share": routes.lazily("shell.share.ShareScreen"),
    "pages": routes.lazily("shell.game_pages.GamePagesScreen"),
}
_NEW_GAME = routes.lazily("shell.new_game.NewGameScreen")
#: The tabs that teach or play by the link's rules. Learn's drills bring their own.
_MARKED = ("new", "setup", "play", "debrief", "table", "teach")


class Shell(Screen):
    """Shows the screen that the address names. `first` replaces it until the person moves on."""

    def __init__(self, visit: Visit, first: Callable[[Visit], Screen] | None = None) -> None:
        super().__init__(visit)
        self._first = first
        self._journeys = -1
        self._screen: Screen | None = None
        self._place: Place | None = None
        self._heading = self._problem = ""
        self._drawer: tuple[str, Screen] | None = None
        self._before: Mapping[str, str] = {}

    @property
    def tab(self) -> str:
        address = self.visit.address
        return address.get(
            "tab", "play" if "game" in address else "course" if "lesson" in address else "home"
        )

    def parts(self) -> Sequence[Screen]:
        return [part for part in (self._drawer and self._drawer[1], self._screen) if part]

    def render(self) -> h.Node:
        body = self._body()
        # Drawing it may have shown that another tab has moved the thing on it.
        if self._journeys != self.visit.journeys:
            body = self._body()
        place, self._before = self._place, self.visit.address
        about = f"{place.spec.title}: {place.chapter_title}" if place else ""
        return [
            styles(STYLES),
            self.bar(" · ".join(filter(None, (self._heading, about, say("kit"))))),
            not isinstance(self._screen, holding.Question) and holding.ribbon(self.visit),
            self._screen is not None and place is not None and self._mark(),
            h.main(data_key=f"screen {self._journeys}")[body],
            self._drawer and self._render_drawer(*self._drawer),
        ]

    def build(self, usual: Callable[[Visit], Screen]) -> Screen:
        """The screen for the present address. A host may put its own in place of the usual."""
        return usual(self.visit)

    def on_drawer(self, name: str = "") -> None:
        self._drawer = None
        needs_game = name in ("new_game", "pages")
        if (name in _DRAWERS or needs_game) and (self._place or not needs_game):
            # Reading the rules must not cost time on the clock.
            for pause in self.handlers("hidden"):
                pause()
            visit = self.visit
            subject = next(filter(None, (part.subject for part in self.family())), None)
            if subject and name == "Rules":
                visit = visit.looking_at(subject)
            screen = _DRAWERS[name](visit) if name in _DRAWERS else _NEW_GAME(visit, self._screen)
            self._drawer = name, screen

    def on_show_rule(self, rule: str) -> None:
        self.on_drawer("Rules")
        for show in self.handlers("open_rule"):
            show(rule)

    def on_players(self, count: str) -> None:
        visit, before = self.visit, self.visit.place
        draft = Draft(before)
        draft.choose_players(count)
        place = draft.place
        address: dict[str, object] = {**visit.address, "players": place.players, "seats": None}
        if place.rules != before.rules:
            address |= dict.fromkeys(before.address(self.tab)) | place.address(self.tab)
            visit.notice(draft.brought)
        remember(visit, place)
        visit.change_settings(address)

    def on_let_go(self, thing_id: str) -> None:
        address = self.visit.address
        self.visit.amend(**{n: None for n in HELD if address.get(n) == thing_id})

    def on_save_thing(self, thing_id: str) -> None:
        things = self.visit.things
        if thing := things.get(str(thing_id)):
            name = "-".join(re.findall(r"\w+", ways.title(thing)))[:60] or thing.kind
            self.visit.download(f"{name}.json", backup.to_json(backup.with_needs(things, [thing])))

    def _body(self) -> h.Node:
        # A screen may lead straight on to another. Damaged things could do so in a ring.
        for _ in range(_MOST_REDIRECTS):
            if self._journeys != self.visit.journeys:
                self._journeys = self.visit.journeys
                self._open()
        return self._screen.render() if self._screen else self._apology()

    def _open(self) -> None:
        for part in list(self.family())[1:]:
            part.close()
        first, self._first = self._first, None
        self._screen = self._place = self._drawer = None
        self._heading = self.visit.showing = ""
        self.visit.extra_tabs = {}
        try:
            check_size(self.visit.address)
            holding.bring_along(self.visit, self._before)
            pages = routes.PAGES
            if "game" in self.visit.address:
                self._place = self.visit.place
                extras = routes.extras_of(self._place.spec)
                self.visit.extra_tabs = {tab: each.title for tab, each in extras.items()}
                pages = pages | routes.GAME_TABS | routes.ROUTED | extras
            elif page := (routes.GAME_TABS | routes.ROUTED).get(self.tab):
                raise BadInput(say("needs_game", tab=page.title))
            if self.tab not in pages:
                raise unknown(say("tab"), self.tab, pages)
            self._screen = self.build(first or pages[self.tab].screen)
            self._heading = "" if self.tab == "home" else pages[self.tab].title
            if "_carry" in self.visit.address:
                self.visit.amend(_carry=None)
            if holding.AFRESH in self.visit.address:
                self.visit.amend(**{holding.AFRESH: None})
                for begin in self.handlers("start_again") if self.visit.showing else ():
                    begin()
        except Misfit as misfit:
            self._screen = holding.Question(self.visit, misfit.thing)
        except BadInput as problem:
            self._problem = problem.plain

    def _mark(self) -> h.Node:
        if self.tab not in _MARKED:
            return None
        visit, place = self.visit, self.visit.place
        shown = visit.things.get(visit.showing) or visit.in_use
        is_here = shown and visit.things.fits(shown, as_text(place.address("play")))
        whole = visit.things.whole_of(shown) if shown and is_here else None
        # A Journey's tools are its own rules, and nobody's change.
        if whole and whole.kind == JOURNEY:
            return None
        # In a class, the rules are the teacher's to choose.
        if not visit.storage.in_browser:
            return changed_rules(place)
        printed = place.as_printed()
        kept = {name: visit.address.get(name) for name in ("seats", "_way")}
        tab = "play" if self.tab == "debrief" else self.tab
        return changed_rules(place, printed.address(tab, **kept), at_a_table=tab == "table")

    def _apology(self) -> h.Node:
        ways_on = [link(say("go_home"), {"tab": "home"}, "button main")]
        if self._place:
            fresh = self._place.in_chapter(self._place.chapter)
            ways_on.append(
                link(say("go_to_game", title=fresh.spec.title), fresh.address("new"), "button")
            )
        return h.div(".page")[
            h.h1[say("not_here" if self._place and self._place.ticket else "bad_link")],
            card(None, h.p(role="alert")[self._problem], h.div(".row")[ways_on]),
        ]

    def bar(self, title: str) -> h.Node:
        # The screen may have chosen a deal since it opened.
        place = self.visit.place if self._place else None
        tabs = (
            place is not None
            and h.nav(".tabs", aria_label=say("this_game"))[
                (
                    h.a(
                        href=href(holding.tab_address(self.visit, tab)),
                        data_go=True,
                        aria_current=tab == self.tab and "page",
                    )[extra.title]
                    for tab, extra in routes.GAME_TABS.items()
                )
            ]
        )
        return h.header(".bar", data_title=title)[
            link(
                say("home") if place and self.visit.narrow else say("kit"),
                {"tab": "home"},
                "brand",
            ),
            h.div(".crumb")[place is not None and self._crumb(place)],
            tabs,
            h.div(".tools")[
                # A game's bar is full, so there the menu is among the game's pages.
                languages.menu()
                if place is None
                else button(say("open_new_game"), "drawer", "new_game"),
                button(say("drawers.Rules"), "drawer", "Rules", key="?"),
                button(say("drawers.Share"), "drawer", "Share"),
            ],
        ]

    def _crumb(self, place: Place) -> h.Node:
        game = h.button(
            ".button.game",
            type="button",
            data_do=action("drawer", "pages"),
            aria_haspopup="dialog",
            aria_label=say("pages.label", game=place.spec.title),
        )[h.span[place.spec.title]]
        if place.is_a_topic and self.tab not in ("new", "learn"):
            return game
        chapter = place.chapter_name if self.visit.narrow else place.chapter_title
        chapter = place.title or title_within(place.chapter, place.rules) or chapter
        return [game, " ", h.span(".chapter")[chapter]]

    def _render_drawer(self, name: str, screen: Screen) -> h.Node:
        title = self.visit.place.spec.title if name == "pages" else say(f"drawers.{name}")
        has_rules = name == "Rules" and (self._place or screen.visit is not self.visit)
        return h.div(".drawer", role="dialog", aria_label=title, data_key=name)[
            h.div(".row.spread")[
                h.h2[title],
                h.button(
                    ".button",
                    type="button",
                    data_do='["drawer"]',
                    aria_keyshortcuts="Escape",
                    data_focus=name != "Rules",
                )[say("close")],
            ],
            changed_rules(screen.visit.place) if has_rules else None,
            screen.render(),
        ]
