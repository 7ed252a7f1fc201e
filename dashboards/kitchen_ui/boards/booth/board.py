"""What taps mean, and what to say next."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kitchen_core import Move, Rules
from kitchen_core.booth import Buy, Charge, Offer, Take, Upgrade, products
from kitchen_core.booth.rules.labels import effect_of
from kitchen_core.booth.rules.state import BUYING, CHARGING, ROLLING, SWAPPING, View
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.game import you
from kitchen_ui.boards.base import Board, Choice, Extra, Prompt, Sight, Status
from kitchen_ui.boards.booth import faces, pictures, show
from kitchen_ui.boards.booth.art import say
from kitchen_ui.boards.booth.companion import CompanionScreen
from kitchen_ui.boards.booth.odds_screen import OddsScreen
from kitchen_ui.boards.booth.painter import BUTTONS, Painter
from kitchen_ui.boards.house_motion import rules_on
from kitchen_ui.drawing.scene import Scene, Tap


class BoothBoard(Board[View]):
    extras: ClassVar[Mapping[str, Extra]] = {
        "odds": Extra(WORDS.later("odds.title"), OddsScreen),
        "table": Extra(WORDS.later("companion.title"), CompanionScreen),
    }

    def __init__(self) -> None:
        #: The card that is being read.
        self._picked: Tap = ()
        self._with_odds = False

    def draw(self, sight: Sight[View]) -> Scene:
        return Painter(sight, self._picked, self._with_odds).paint()

    def draw_setup(self, sight: Sight[View], laid: Sequence[str]) -> Scene:
        return Painter(sight, laid=laid).paint()

    def tap(self, sight: Sight[View], *tap: Any) -> Move | None:
        match tap:
            case ("odds",):
                self._with_odds = not self._with_odds
            case ("do", str(name)) if name in BUTTONS:
                return BUTTONS[name][0]
            case ("rival", int(seat)):
                return Charge(seat)
            case ("card", int(seat), str(name)) if sight.may_act and sight.view.stage == SWAPPING:
                return Offer(name) if seat == sight.seat else Take(seat, name)
            case _:
                # A phone's cards are too small to read, so the first tap shows one in full.
                purchase = _purchase(sight, tap)
                if purchase and sight.may_act and (not sight.narrow or tap == self._picked):
                    return purchase
                self._picked = () if tap == self._picked else tap
        return None

    def reset(self) -> None:
        self._picked = ()

    def prompt(self, sight: Sight[View]) -> Prompt:
        view = sight.view
        if reading := _reading(sight, self._picked):
            purchase = _purchase(sight, self._picked)
            if purchase and purchase in sight.moves:
                return Prompt(reading, [Choice(sight.describe(purchase), purchase, main=True)])
            return Prompt(reading)
        if sight.over:
            return Prompt()
        if not sight.may_act:
            return Prompt(say("prompt.wait", who=sight.names[view.roller]))
        if view.stage == CHARGING and view.purple:
            rivals = [move for move in sight.moves if isinstance(move, Charge)]
            labels = [say("charge", who=sight.names[move.rival]) for move in rivals]
            text = say("prompt.charge", name=view.purple.name, effect=effect_of(view.purple))
            return Prompt(text, list(map(Choice, labels, rivals)))
        name = sight.names[sight.seat]
        facts = {"coins": view.booths[sight.seat].coins, "offered": view.offered}
        text = say(f"prompt.{_situation(sight)}", number=view.number, **facts)
        return Prompt(text if name == you() else say("to_seat", who=name, text=text))

    def status(self, sight: Sight[View]) -> Status:
        view = sight.view
        goal, limit = sight.rules.upgrades_to_win, sight.rules.round_limit
        lines = [
            say(
                "standing_limit" if limit else "standing",
                coins=booth.coins,
                wealth=booth.wealth,
                upgrades=len(booth.upgrades),
                goal=goal,
            )
            for booth in view.booths
        ]
        stage = say("round_of" if limit else "round", round=view.round, limit=limit)
        return Status(stage, say("goal_limit" if limit else "goal", goal=goal), seats=lines)

    def rest(self, sight: Sight[View]) -> float:
        return show.seconds_needed(sight) + 0.5

    def illustrate(self, rule: str, rules: Rules) -> Scene | None:
        return pictures.of_rule(rule, rules)

    def cover(self) -> Scene:
        return pictures.cover()

    def draw_card(self, card: Any) -> Scene:
        return faces.printed(card, own=card in products())


def _purchase(sight: Sight[View], tap: Tap) -> Move | None:
    match tap:
        case ("market", str(name)):
            return Buy(name)
        case ("upgrade", sight.seat, str(name)) if name in sight.view.catalogue.prices:
            return None if name in sight.view.booths[sight.seat].upgrades else Upgrade(name)
    return None


def _reading(sight: Sight[View], tap: Tap) -> str:
    catalogue = sight.view.catalogue
    match tap:
        case ("market", str(name)) | ("card", _, str(name)) if name in catalogue.products:
            face = faces.spoken(catalogue.products[name])
            return f"{WORDS.named(name)}. {face} {rules_on(sight.rules, name)}".strip()
        case ("upgrade", _, str(name)) if name in (*catalogue.prices, "extra_income"):
            return f"{upgrade_title(name)}. {faces.upgrade_effect(name, sight.rules)}."
    return ""


def _situation(sight: Sight[View]) -> str:
    view = sight.view
    if view.stage == ROLLING:
        return "again" if view.goes_again else "roll" if len(sight.moves) == 1 else "roll_choice"
    if view.stage == SWAPPING:
        return "take" if view.offered else "offer"
    if view.stage == BUYING:
        return "broke" if len(sight.moves) == 1 else "buy_narrow" if sight.narrow else "buy"
    return "decide"
