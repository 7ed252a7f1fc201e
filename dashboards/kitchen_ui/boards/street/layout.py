"""Where everything lies, on a laptop and on a phone."""

from dataclasses import dataclass

from kitchen_core.street import Rules
from kitchen_ui.drawing.area import Area


@dataclass(frozen=True)
class Layout:
    narrow: bool
    width: float
    height: float
    rival: Area
    rival_hand: Area
    rival_reserved: Area
    street: Area
    rounds: Area
    line: list[Area]
    shelf: Area
    deck: Area
    counter: list[Area]
    #: Where the confirming buttons go. A phone has them in the prompt, under the thumb.
    actions: Area | None
    stall: Area
    purse: Area
    hand: Area
    reserved: Area
    tools: Area


def layout(rules: Rules, seat: int, narrow: bool) -> Layout:
    return _phone(rules, seat) if narrow else _laptop(rules, seat)


def _laptop(rules: Rules, seat: int) -> Layout:
    deck, *counter = Area(112, 368, 592, 94).row(rules.counter_cards + 1, 84, 16)
    tools = bool(rules.perks[seat])
    return Layout(
        narrow=False,
        width=1024,
        height=650,
        rival=Area(2, 2, 1020, 84),
        rival_hand=Area(232, 24, 150, 38),
        rival_reserved=Area(786, 24, 228, 54),
        street=Area(2, 92, 1020, 262),
        rounds=Area(14, 99, 996, 20),
        line=Area(60, 136, 904, 208).row(rules.line_length, 200, 26),
        shelf=Area(2, 358, 712, 114),
        deck=deck._replace(x=deck.x - 12),
        counter=counter,
        actions=Area(722, 358, 300, 114),
        stall=Area(2, 478, 1020, 170),
        purse=Area(14, 570, 140, 68),
        hand=Area(176, 522, 600, 80) if tools else Area(176, 526, 600, 104),
        reserved=Area(786, 508, 228, 98 if tools else 128),
        tools=Area(176, 610, 838, 32),
    )


def _phone(rules: Rules, seat: int) -> Layout:
    deck, *counter = Area(10, 284, 374, 64).row(rules.counter_cards + 1, 68, 7)
    tools = 42 if rules.perks[seat] else 0
    return Layout(
        narrow=True,
        width=390,
        height=508 + tools,
        rival=Area(2, 2, 386, 84),
        rival_hand=Area(52, 40, 96, 22),
        rival_reserved=Area(214, 18, 167, 46),
        street=Area(2, 90, 386, 184),
        rounds=Area(8, 93, 374, 16),
        line=Area(6, 124, 378, 146).row(rules.line_length, 170, 6),
        shelf=Area(2, 277, 386, 78),
        deck=deck._replace(x=deck.x - 4),
        counter=counter,
        actions=None,
        stall=Area(2, 359, 386, 147 + tools),
        purse=Area(154, 374, 54, 46),
        hand=Area(8, 440, 374, 58),
        reserved=Area(214, 377, 167, 46),
        tools=Area(8, 505, 374, 38),
    )
