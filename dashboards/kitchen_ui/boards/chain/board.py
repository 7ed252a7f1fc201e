"""What a tap means, what is asked, and which panel is open."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from kitchen_core import Move, Rules
from kitchen_core.chain import (
    AddGarden,
    Dinner,
    Done,
    Fetch,
    Fill,
    Fire,
    Game,
    Make,
    MoveRestaurant,
    MoveShop,
    Place,
    StopAtPayday,
    View,
    dinnertime,
)
from kitchen_core.chain.rules.crew import jobs_left
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.rules.modules.coffee import shops_of
from kitchen_core.chain.rules.phases.marketing import PlaceCampaign
from kitchen_core.chain.rules.phases.payday import Payday
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.roads import Route, Squares
from kitchen_core.chain.words import WORDS
from kitchen_ui.boards.base import Board, Choice, Extra, Prompt, Sight, Status
from kitchen_ui.boards.chain import asking, company, dinner, panels, pictures, placing, setting_up
from kitchen_ui.boards.chain.art import pill, say
from kitchen_ui.boards.chain.layout import lay_out, phase_track
from kitchen_ui.boards.chain.sandbox import Sandbox, thumbnail
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.drawing.palette import SOFT_INK
from kitchen_ui.drawing.scene import Scene

_TABS = ("move", "chains", "dinner", "careers", "milestones")
#: These show on the map at the first tap, and are made at the second.
_PREVIEWED = (Fetch, AddGarden, MoveRestaurant, MoveShop)
#: A panel that ends above this has room for a little more.
_ROOMY = 390
_MOVES = {kind.__name__: kind for kind in Game.move_types}


class ChainBoard(Board[View]):
    extras: ClassVar[Mapping[str, Extra]] = {
        "table": Extra(WORDS.later("sandbox.title"), Sandbox, thumbnail)
    }

    def __init__(self) -> None:
        #: How many Dinnertimes the person has been shown; None before the first drawing.
        self._seen: int | None = None
        self._map_first = True
        self._career = self._milestone = ""
        self._chain: int | None = None
        self.reset()

    def reset(self) -> None:
        self._tab = self._house = ""
        self._forecast = False
        self._page = 0
        self._picked: Move | None = None
        self._square: tuple[int, int] | None = None

    # What is showing.

    def _reviewing(self, sight: Sight[View]) -> bool:
        """True from a Dinnertime with hungry houses until the person carries on."""
        dinners = sight.view.dinners
        if self._seen is None or self._seen > len(dinners) or sight.hint or sight.watching:
            self._seen = len(dinners)
        return self._seen < len(dinners) and bool(dinners[-1].visits)

    def _asks_in_panel(self, sight: Sight[View]) -> bool:
        on_map = isinstance(sight.view.decision, Placing)
        return sight.may_act and (on_map or bool(asking.answers(sight)))

    def _open_tab(self, sight: Sight[View]) -> str:
        if self._tab and (self._tab != "move" or self._asks_in_panel(sight)):
            return self._tab
        if self._reviewing(sight):
            return "dinner"
        if self._asks_in_panel(sight):
            return "move"
        return "dinner" if sight.over or (sight.watching and _just_served(sight)) else "chains"

    def _dinner(self, view: View) -> Dinner:
        return dinnertime(view) if self._forecast or not view.dinners else view.dinners[-1]

    def _moment(self, sight: Sight[View]) -> tuple[int, str]:
        """The round and phase on show. The game has moved on while a dinner is being reviewed."""
        view = sight.view
        if self._reviewing(sight):
            return view.dinners[-1].round, "dinnertime"
        return view.round, view.phase

    def _placing(self, sight: Sight[View]) -> Placing | None:
        decision = sight.view.decision
        ready = sight.may_act and not self._reviewing(sight)
        return decision if ready and isinstance(decision, Placing) else None

    def _pick(self, sight: Sight[View]) -> Move | None:
        """What was picked, if it is still a legal move."""
        return self._picked if self._picked and not sight.why_not(self._picked) else None

    # Drawing.

    def draw(self, sight: Sight[View]) -> Scene:
        view = sight.view
        tab, decision, picked = self._open_tab(sight), self._placing(sight), self._pick(sight)
        if sight.may_act and not self._tab:
            self._map_first = tab != "move" or decision is not None
        if tab == "dinner" and not self._tab:
            # Until the person picks for themselves, a lone house opens by itself.
            visits = self._dinner(view).visits
            self._house = visits[0].house if len(visits) == 1 else ""
        scene, area = lay_out(view, sight.narrow, partial(self._panel, sight, tab), self._map_first)
        # The map's spots come first, so that Tab goes from the panel straight to the prompt.
        panel_spots, scene.spots = scene.spots, []
        phase_track(scene, view, self._moment(sight)[1])
        town_map = TownMap(scene, view, area, placing.coverable(decision) if decision else ())
        town_map.glow_is_taken = sight.hint is not None
        meal = self._dinner(view) if tab == "dinner" else None
        if meal:
            town_map.draw(dinner.routes(meal, self._house), dinner.orders(meal))
            dinner.point_out(town_map, meal, self._house)
        else:
            town_map.draw(_route_of(view, picked))
        if view.dinners and _just_served(sight):
            dinner.deliveries(town_map, view.dinners[-1])
        if squares := _squares_of(view, picked):
            town_map.outline(town_map.rect(squares))
        if decision:
            placing.offer(town_map, decision)
            if isinstance(shown := picked or sight.hint, Place):
                placing.ghost(town_map, decision, shown)
                if shown != sight.hint:
                    town_map.outline(town_map.rect(decision.squares(shown)))
            if isinstance(sight.hint, Place):
                placing.point_at(town_map, decision, sight.hint)
        town_map.house_spots()
        scene.spots += panel_spots
        return scene

    def draw_setup(self, sight: Sight[View], laid: Sequence[str]) -> Scene:
        return setting_up.draw(sight, laid)

    def _panel(
        self, sight: Sight[View], tab: str, scene: Scene, x: float, y: float, w: float
    ) -> float:
        view = sight.view
        tabs = [t for t in _TABS if t != "milestones" or view.box.milestones]
        tabs = tabs[1:] if sight.watching or sight.over else tabs
        wide = (w + 3) / len(tabs) - 3
        for index, name in enumerate(tabs):
            area, title = (x + index * (wide + 3), y, wide, 32), say(f"tabs.{name}")
            if name == "move" and not self._asks_in_panel(sight):
                # It keeps its place, so that the others do not move about.
                scene.text(area[0] + wide / 2, y + 16, title, 12, SOFT_INK, align="center")
                continue
            pill(scene, *area, title, name == tab)
            if name == "move" and tab != name and sight.hint in asking.answers(sight):
                scene.glow(*area, 16)
            scene.spot(*area, say("show_tab", tab=title), ("tab", name))
        y += 42
        if tab == "move":
            if isinstance(view.decision, Placing):
                y = placing.pad(scene, sight.narrow, x, y, w)
            elif view.decision and view.decision.kind == "restructure":
                y = company.company_chart(scene, sight, x, y, w)
            else:
                y = asking.options(scene, sight, self._pick(sight), self._page, x, y, w)
            for seat in sorted(view.order, key=lambda seat: seat != sight.seat):
                if y < _ROOMY + 100:
                    lines = 3 if seat == sight.seat and y < _ROOMY else 1
                    y = panels.summary(scene, view, seat, sight.names[seat], lines, x, y, w)
            on_map = isinstance(view.decision, Placing)
            return panels.legend(scene, x, y, w) if on_map and y < _ROOMY else y
        if tab == "careers":
            return panels.careers(scene, view, self._career, x, y, w)
        if tab == "milestones":
            return panels.milestones(scene, view, self._milestone, x, y, w)
        if tab == "chains":
            chosen = sight.seat if self._chain is None else self._chain
            y = panels.chains(scene, view, sight.names, chosen, x, y, w)
            return (
                panels.legend(scene, x, y, w)
                if y < _ROOMY or (sight.narrow and view.round == 1)
                else y
            )
        titles = {0: say("served", round=view.dinners[-1].round)} if view.dinners else {}
        titles |= {} if sight.over else {1: say("forecast")}
        for index, (forecast, title) in enumerate(titles.items()):
            area = x + index * (w / 2 + 2), y, w / 2 - 2, 28
            pill(scene, *area, title, forecast == (self._forecast or not view.dinners))
            scene.spot(*area, title, ("forecast", forecast))
        return dinner.explain(
            scene, view, self._dinner(view), self._house, sight.names, x, y + 36, w
        )

    def illustrate(self, rule: str, rules: Rules) -> Scene | None:
        return pictures.illustrate(rule, rules)

    def cover(self) -> Scene:
        return pictures.cover()

    # Touch.

    def tap(self, sight: Sight[View], *tap: Any) -> Move | list[Move] | None:
        view = sight.view
        match tap:
            case "do", str(name), *values if name in _MOVES:
                return self._do(sight, name, values)
            case "square", int(x), int(y) if decision := self._placing(sight):
                return self._tap_square(sight, decision, (x, y))
            case ("turn",) if self._square and (decision := self._placing(sight)):
                return self._try_square(sight, decision, self._square)
            case "nudge", str(way) if way in placing.ARROWS and (decision := self._placing(sight)):
                square = placing.nudged(decision, self._square, way)
                return None if square == self._square else self._try_square(sight, decision, square)
            case "tab", str(name) if name in _TABS:
                self._tab = name
                if name == "move":
                    self._seen = len(view.dinners)
            case "house", str(name):
                self._tab, self._house = "dinner", name
                # A house that is hungry now is a question about the dinner to come.
                hungry = name in view.town.houses and view.town.houses[name].demand
                if hungry and not dinner.visit_to(self._dinner(view), name) and not sight.over:
                    self._forecast = True
            case ("page",):
                self._page += 1
            case "forecast", int(forecast):
                self._forecast = bool(forecast)
            case "chain", int(seat):
                self._chain = seat
            case "career", str(card):
                self._career = card
            case "milestone", str(name):
                self._milestone = name
            case ("carry_on",):
                self._seen = len(view.dinners)
                self.reset()
            case ("cook_all",):
                return _batches(sight)
        return None

    def _do(self, sight: Sight[View], name: str, values: list[Any]) -> Move | list[Move] | None:
        shown = [*asking.answers(sight), *company.chart_moves(sight)] if sight.may_act else []
        move = next((m for m in shown if asking.tap_for(m) == ("do", name, *values)), None)
        if isinstance(move, _PREVIEWED) and move != self._picked:
            self._picked = move
            return None
        payday = sight.view.decision
        if isinstance(move, Fire) and isinstance(payday, Payday) and move != sight.hint:
            # Someone who has begun firing says when they have finished.
            return [StopAtPayday(), move] if payday.cut_short_by(sight.view, move) else move
        return move

    def _tap_square(
        self, sight: Sight[View], decision: Placing, square: tuple[int, int]
    ) -> Move | None:
        """On the glowing piece, the first tap picks it and the second places it."""
        hint = sight.hint
        if not (isinstance(hint, Place) and square in decision.squares(hint)):
            return self._try_square(sight, decision, square)
        if self._picked == hint:
            return hint
        self._picked, self._square, self._tab = hint, square, ""
        return None

    def _try_square(
        self, sight: Sight[View], decision: Placing, square: tuple[int, int]
    ) -> Move | None:
        ways: list[Move] = [*placing.ways(sight.view, decision, square)]
        if sight.why_not(ways[0]):
            return ways[0]
        if square == self._square and self._picked in ways:
            self._picked = ways[(ways.index(self._picked) + 1) % len(ways)]
        else:
            self._picked = sight.hint if sight.hint in ways else ways[0]
        self._square, self._tab = square, ""
        return None

    # Words.

    def prompt(self, sight: Sight[View]) -> Prompt:
        view = sight.view
        if self._reviewing(sight):
            houses = ["", *(visit.house for visit in view.dinners[-1].visits)]
            later = houses[houses.index(self._house) + 1 :] if self._house in houses else []
            steps = [
                Choice(say("next_house"), ("house", house), key="ArrowRight") for house in later[:1]
            ]
            visit = dinner.visit_to(self._dinner(view), self._house)
            text = dinner.in_short(view, visit, sight.names) if visit else say("review")
            carry_on = Choice(say("carry_on"), ("carry_on",), main=True, key="d")
            return Prompt(text, [*steps, carry_on], looks_back=True)
        if view.decision is None:
            return Prompt()
        if not sight.may_act:
            return Prompt(say("waiting", name=sight.names[view.decision.seat]))
        text, choices, picked = view.prompt, [], self._pick(sight)
        if (decision := self._placing(sight)) and isinstance(picked, Place) and self._square:
            text = placing.consequence(view, decision, picked) or text
            if isinstance(sight.hint, Place) and picked != sight.hint:
                text = say("better_place", prompt=text)
            choices.append(Choice(say("place_here"), picked, main=True, key="d"))
            if len(placing.ways(view, decision, self._square)) > 1:
                choices.append(Choice(say("turn_it"), ("turn",), key="r"))
        elif decision and isinstance(sight.hint, Place):
            text = say("good_place", consequence=placing.consequence(view, decision, sight.hint))
            choices.append(Choice(say("place_here"), sight.hint, main=True, key="d"))
        elif decision:
            text = say(
                "tap_gold" if isinstance(decision, PlaceCampaign) else "tap_map", prompt=text
            )
        elif picked:
            text = say("see_map")
            choices.append(Choice(sight.describe(picked), picked, main=True, key="d"))
        if self._asks_in_panel(sight) and self._open_tab(sight) != "move":
            choices.append(Choice(say("back"), ("tab", "move"), main=True))
        if Fill() in sight.moves:
            # A drill opens on its chart, and there the choice is the point.
            handy = sight.step > 0 and not view.draft and not sight.hint
            choices.append(Choice(sight.describe(Fill()), Fill(), main=handy, key="f"))
        if len(_batches(sight)) > 1:
            choices.append(Choice(say("cook_all"), ("cook_all",), key="f"))
        if Done() in sight.moves or view.decision.kind == "payday":
            chart_is_full = view.draft and Fill() not in sight.moves
            usual = (chart_is_full or view.decision.kind in ("payday", "pause")) and not sight.hint
            main = sight.hint == Done() or bool(usual and not any(c.main for c in choices))
            key = "" if any(choice.key == "d" for choice in choices) else "d"
            choices.append(Choice(sight.describe(Done()), Done(), main, key))
        chain = view.chains[sight.seat]
        if view.decision.kind == "hire" and chain.stops_at_payday:
            text = say("will_stop", prompt=text)
        elif view.decision.kind == "hire" and chain.cards and not sight.why_not(StopAtPayday()):
            # Every round has this step, and staff are what it is about.
            choices.append(Choice(sight.describe(StopAtPayday()), StopAtPayday()))
        return Prompt(text, choices)

    def status(self, sight: Sight[View]) -> Status:
        view = sight.view
        number, phase = self._moment(sight)
        return Status(
            say("stage", round=number, phase=WORDS.say(f"phases.{phase}")),
            say("bank", breaks_left=view.last_break - view.breaks, bank=view.bank),
            seats=[
                say("seat", cash=c.cash, price=item_price(view, c), staff=len(c.cards))
                for c in view.chains
            ],
        )

    def rest(self, sight: Sight[View]) -> float:
        # A bot's moves are many and small, and those that build its chart cannot be seen at all.
        decision = sight.view.decision
        return 0.02 if decision and decision.kind == "restructure" else 0.35


def _just_served(sight: Sight[View]) -> bool:
    for event in reversed(sight.events):
        if event.step < sight.step:
            break
        if event.kind in ("sold", "hungry"):
            return True
    return False


def _batches(sight: Sight[View]) -> list[Move]:
    """A move for each cook that has only one thing to make."""
    view = sight.view
    chain = view.chains[sight.seat]
    return [
        move
        for move in sight.moves
        if isinstance(move, Make) and len(view.box.cards[move.card].makes) == 1
        for _ in range(jobs_left(view, chain, move.card))
    ]


def _route_of(view: View, move: Move | None) -> list[tuple[int, Route]]:
    if not isinstance(move, Fetch) or view.seat is None:
        return []
    routes = hauls(view, view.chains[view.seat], move.card)
    return [(view.seat, routes[move.beer, move.lemonade, move.soda])]


def _squares_of(view: View, move: Move | None) -> Squares:
    match move:
        case AddGarden(house):
            return view.town.houses[house].squares
        case MoveRestaurant(number):
            return view.town.restaurants_of(view.seat or 0)[number - 1].squares
        case MoveShop(number):
            return shops_of(view, view.seat or 0)[number - 1].squares
    return ()
