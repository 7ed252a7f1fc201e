"""Select, then confirm: a tap picks something, and only a button makes the move."""

from collections.abc import Sequence
from typing import Any

from kitchen_core import Move, street
from kitchen_core.knobs import Rules
from kitchen_core.street.rules.cards import BASICS
from kitchen_core.street.rules.labels import about_perks
from kitchen_core.street.rules.moves import Verb
from kitchen_core.street.rules.state import View
from kitchen_core.street.words import WORDS
from kitchen_ui.boards.base import Board, Choice, Prompt, Sight, Status
from kitchen_ui.boards.street import buttons, pictures
from kitchen_ui.boards.street.painter import Painter
from kitchen_ui.drawing.palette import INK, WHITE
from kitchen_ui.drawing.scene import Scene, Tap

say = WORDS.under("prompts").say

#: More ways to pay with Spice than this go under the prompt instead.
_MOST_BUTTONS = 3
_END: Tap = ("end",)
_CANCEL: Tap = ("cancel",)
_TRAITS: Tap = ("traits",)


class StreetBoard(Board[View]):
    def __init__(self) -> None:
        self._picked: Tap = ()

    def reset(self) -> None:
        self._picked = ()

    def draw(self, sight: Sight[View]) -> Scene:
        table = Painter(sight)
        scene, panel = table.scene, table.at.actions
        pointed_at = _place_of(sight.view, sight.hint) if sight.hint else ()
        choices = self._choices(sight)
        shown = choices[: _room_on_board(sight, choices)]
        if panel:
            note = self._about_pick(sight) if self._picked != _TRAITS else ""
            ending = bool(shown) and shown[0][1].does == _END
            note = say("unpick") if shown and not ending else note or _next_step(sight)
            places = buttons.panel(scene, panel, len(shown), note, ending)
            for (move, choice), at in zip(shown, places, strict=True):
                assert isinstance(choice.does, tuple)
                buttons.button(scene, at, choice, move, sight.why_not(move) is None)
                table.spot(at, choice.label, choice.does, choice.key)
                pointed_at = choice.does if move == sight.hint else pointed_at
        if sight.may_act and (place := table.places.get(self._picked)):
            x, y, w, h = place
            scene.box(x - 3, y - 3, w + 6, h + 6, 12, stroke=WHITE, width=7)
            scene.box(x - 3, y - 3, w + 6, h + 6, 12, stroke=INK, width=3.5, dashed=True)
        if place := table.places.get(pointed_at):
            scene.glow(*place)
        table.raise_flag()
        return scene

    def tap(self, sight: Sight[View], *tap: Any) -> Move | None:
        if tap == _END:
            return street.EndTurn()
        if tap[:1] == ("confirm",):
            offers = self._offers(sight) if tap[1:-1] == self._picked else []
            return next((move for n, move in enumerate(offers) if n == tap[-1]), None)
        if tap == self._picked and sight.hint in self._offers(sight):
            # It still glows, so a second tap means yes.
            return sight.hint
        self._picked = () if tap in (self._picked, _CANCEL) or not sight.may_act else tap
        return None

    def _offers(self, sight: Sight[View]) -> list[Move]:
        """The moves for what is picked, legal ones first. The others are there to be explained."""
        if not sight.may_act:
            return []
        offers = _moves_at(sight, self._picked)
        return sorted(offers, key=lambda move: sight.why_not(move) is not None)

    def _choices(self, sight: Sight[View]) -> list[tuple[Move, Choice]]:
        """A confirming button for each offer, or End turn while nothing is picked."""
        offers = self._offers(sight)
        if sight.may_act and not offers and not sight.view.turn.takes_left:
            end = street.EndTurn()
            is_all_done = not (_ready(sight) or sight.why_not(end))
            main = sight.hint == end if sight.hint else is_all_done
            return [(end, Choice(sight.describe(end), _END, main, "e"))]
        legal = [move for move in offers if sight.why_not(move) is None]
        best = sight.hint if sight.hint in offers else next(iter(legal), None)
        return [
            (
                move,
                Choice(
                    sight.describe(move),
                    ("confirm", *self._picked, n),
                    move == best,
                    "y" if move == best else "",
                ),
            )
            for n, move in enumerate(offers)
        ]

    def _about_pick(self, sight: Sight[View]) -> str:
        view = sight.view
        match self._picked:
            case ("traits",):
                traits = view.rules.perks[1 - sight.seat]
                return about_perks(*(trait.id for trait in traits))
            case ("tokens",):
                return say("tokens")
            case ("tool", str(name)) if any(p.id == name for p in view.rules.perks[sight.seat]):
                return about_perks(name)
            case ("line" | "reserved", _) if self._offers(sight):
                serve = next(m for m in self._offers(sight) if isinstance(m, street.Serve))
                guest = view.guest_of(serve)
                facts = {"cards": guest.customer.recipe, "bill": view.bill(guest)}
                return say("customer", name=guest.customer.name, **facts)
        return ""

    def prompt(self, sight: Sight[View]) -> Prompt:
        offers, about, choices = self._offers(sight), self._about_pick(sight), self._choices(sight)
        # The board greys out a button that is not allowed. The prompt cannot, so it leaves it out.
        rest = [
            choice
            for move, choice in choices[_room_on_board(sight, choices) :]
            if move in sight.moves or not any(offer in sight.moves for offer in offers)
        ]
        if not offers:
            return Prompt(about or _next_step(sight), rest)
        if refusal := sight.why_not(offers[0]):
            text = sight.phrase(refusal)
        elif isinstance(offers[0], street.Reserve):
            # A customer is often tapped only to be read, so reserving is offered, not urged.
            text = say("reserve")
        else:
            main = next(choice.label for _, choice in choices if choice.main)
            text = "" if sight.narrow else say("confirm", button=main)
        cancel = Choice(say("cancel"), _CANCEL, key="x")
        return Prompt(f"{about} {text}".strip(), [*rest, cancel])

    def status(self, sight: Sight[View]) -> Status:
        view = sight.view
        stalls = list(enumerate(view.stalls))
        score = WORDS.say("board.score", names=sight.names, stalls=view.stalls)
        if view.evening and sight.narrow:
            score = WORDS.say("board.rush_now", rules=view.rules)
        return Status(
            stage=WORDS.say("board.round", round=view.round, rules=view.rules),
            score=score,
            seats=[
                WORDS.say("board.seat", stall=s, held=view.hand_sizes[seat]) for seat, s in stalls
            ],
        )

    def rest(self, sight: Sight[View]) -> float:
        kinds = {event.kind for event in sight.events[-8:] if event.step == sight.step}
        return 1.0 if kinds & {"served", "left"} else 0.7 if kinds else 0.3

    def draw_setup(self, sight: Sight[View], laid: Sequence[str]) -> Scene:
        table = Painter(sight, laid)
        at = table.at
        places = {
            "ingredients": [at.deck],
            "customers": at.line[:1],
            "hands": [at.hand, at.rival_hand],
            "counter": at.counter,
            "line": at.line,
            "coupons": [at.purse],
            "tools": [at.tools],
            "traits": [at.rival],
            "rounds": [at.rounds],
        }
        for place in places.get(laid[-1], []) if laid else []:
            table.scene.glow(*place)
        return table.scene

    def illustrate(self, rule: str, rules: Rules) -> Scene | None:
        assert isinstance(rules, street.Rules)
        return pictures.illustrate(rule, rules)

    def cover(self) -> Scene:
        return pictures.cover()

    def draw_card(self, card: Any) -> Scene:
        return pictures.printed(card)


def _room_on_board(sight: Sight[View], choices: Sequence[tuple[Move, Choice]]) -> int:
    if sight.narrow:
        return 0
    return len(choices) if all(isinstance(move, Verb) for move, _ in choices) else _MOST_BUTTONS


def _ready(sight: Sight[View]) -> list[street.Serve]:
    return [move for move in sight.moves if isinstance(move, street.Serve)]


def _moves_at(sight: Sight[View], pick: Tap) -> list[Move]:
    view = sight.view
    owned = [perk.id for perk in view.rules.perks[sight.seat]]
    match pick:
        case ("deck",):
            return [street.Draw()]
        case ("counter", int(slot)) if 0 <= slot < len(view.counter):
            if view.turn.takes_left:
                return [street.Take(slot)]
            return (
                [street.Coupon(slot)]
                if view.rules.coupons or view.stall.coupons
                else [street.Take(slot)]
            )
        case ("hand", int(slot)) if 0 <= slot < len(view.hand):
            return [street.Discard(view.hand[slot])]
        case ("line", int(slot)) if 0 <= slot < len(view.line):
            reserve = [street.Reserve(slot)] if view.rules.reserve_limit else []
            hurry = [street.HurryUp(slot)] if "hurry_up" in view.stall.verbs else []
            return [*_serves(sight, slot, False), *reserve, *hurry]
        case ("reserved", int(slot)) if 0 <= slot < len(view.stall.reserved):
            return _serves(sight, slot, True)
        case ("tool", "hurry_up") if "hurry_up" in owned:
            return [street.HurryUp(slot) for slot in range(len(view.line))]
        case ("tool", "pantry_key") if "pantry_key" in owned:
            return [street.PantryKey(card) for card in BASICS]
        case ("tool", "spice_pouch") if "spice_pouch" in owned:
            return [street.SpicePouch()]
        case ("tool", "double_serve") if "double_serve" in owned:
            return [street.DoubleServe()]
    return []


def _serves(sight: Sight[View], slot: int, reserved: bool) -> list[Move]:
    ways: list[Move] = [m for m in _ready(sight) if (m.slot, m.reserved) == (slot, reserved)]
    return ways or [street.Serve(slot, reserved)]


def _place_of(view: View, move: Move) -> Tap:
    """What to pick first in order to make this move."""
    match move:
        case street.Take(slot) | street.Coupon(slot):
            return "counter", slot
        case street.Draw():
            return ("deck",)
        case street.Serve(slot, reserved):
            return "reserved" if reserved else "line", slot
        case street.Reserve(slot) | street.HurryUp(slot):
            return "line", slot
        case street.Discard(card) if card in view.hand:
            return "hand", view.hand.index(card)
        case Verb():
            return "tool", move.tool
    return ()


def _next_step(sight: Sight[View]) -> str:
    view = sight.view
    turn, serves = view.turn, _ready(sight)
    if view.over:
        return say("over")
    if not sight.may_act:
        return say("waiting", who=sight.names[turn.seat])
    if sight.hint not in (None, street.EndTurn()):
        return say("glowing")
    if turn.takes_left:
        if turn.took:
            return say("take_again")
        ready = any(not view.short_by(guest) for guest in view.guests)
        return say("take_to_serve" if ready else "take")
    if serves:
        return say("serve")
    if view.over_limit:
        return say("discard", count=view.over_limit)
    return say("coupon_or_end" if view.coupon_at_hand else "end")
