"""The panels for looking things up: the chains, the career map and the milestones."""

from collections.abc import Iterator, Sequence

from kitchen_core.chain import View
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.rules.labels import card_text, milestone_text, reserve_text
from kitchen_core.chain.rules.phases.payday import wage_bill
from kitchen_core.chain.rules.state import Chain, MilestoneStatus
from kitchen_core.chain.teaching.positions import Pause
from kitchen_core.chain.words import WORDS, card_name, milestone_name
from kitchen_ui.boards.chain.art import (
    FRAME,
    GRASS,
    OTHER_GRASS,
    TINTS,
    badge,
    goods_row,
    icon,
    portrait,
    roster,
    say,
)
from kitchen_ui.drawing.palette import ACCENT, COIN, DASHES, EDGE, GOOD, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_IN_FULL = 6


def is_exhibit(view: View) -> bool:
    """True for a position that is held still for a quiz, where a sum would be the answer."""
    return isinstance(view.decision, Pause) and not view.dinners


def _about(view: View, chain: Chain, in_full: bool) -> Iterator[str]:
    if chain.bankrupt:
        yield say("bankrupt")
    elif not chain.cards:
        yield say("only_ceo")
    if chain.at_work:
        yield say("at_work", cards=roster(chain.at_work))
    if chain.beach:
        yield say(
            "in_hand" if view.phase == "restructuring" else "beach", cards=roster(chain.beach)
        )
    if chain.busy:
        yield say("busy", cards=roster(posting.card for posting in chain.busy))
    if chain.milestones and in_full:
        yield say("held", names=map(milestone_name, chain.milestones))
    if (choice := view.reserves[chain.seat]) and not view.breaks and in_full:
        yield say("reserve", text=reserve_text(view.box.reserves[choice - 1]))


def summary(
    scene: Scene, view: View, seat: int, name: str, lines: int, x: float, y: float, w: float
) -> float:
    """One chain, with up to `lines` for each list of its cards. With the most, it is in full."""
    chain, top = view.chains[seat], y
    badge(scene, seat, x + 20, y + 14)
    scene.purses[seat] = x + 90, y + 14
    scene.text(
        x + 35, y + 14, say("chain_title", name=name, cash=chain.cash), 14, bold=True, width=w - 200
    )
    facts = {"price": item_price(view, chain), "bill": wage_bill(view, chain)}
    if not is_exhibit(view):
        line = say("chain_line" if "payday" in view.phases else "chain_line_intro", **facts)
        scene.text(x + w - 4, y + 14, line, 12.5, align="right")
    y += 33
    if chain.stock:
        goods_row(scene, chain.stock, x + 10, y + 3, min(44, (w - 14) / len(chain.stock)))
        y += 23
    for text in _about(view, chain, in_full=lines == _IN_FULL):
        y = scene.text(x + 10, y, text, 12, width=w - 14, lines=lines) + 1
    scene.box(x, top + 2, 4, y - top - 8, 2, fill=SEATS[seat])
    return y


def chains(
    scene: Scene, view: View, names: Sequence[str], chosen: int, x: float, y: float, w: float
) -> float:
    """Every chain. At a big table only the chosen one is shown in full."""
    crowded = len(view.chains) > 2
    scene.text(x, y + 6, say("turn_order_tap" if crowded else "turn_order"), 12, SOFT_INK)
    y += 18
    for seat in [*view.order, *(c.seat for c in view.chains if c.seat not in view.order)]:
        top, lines = y, 1 if crowded and seat != chosen else _IN_FULL
        y = summary(scene, view, seat, names[seat], lines, x, y, w)
        if crowded:
            scene.spot(
                x, top, w, y - top - 4, say("look_at_chain", name=names[seat]), ("chain", seat)
            )
    return y


def legend(scene: Scene, x: float, y: float, w: float) -> float:
    scene.text(x, y + 14, say("legend.title"), 13, bold=True)
    y += 28
    for name in "house", "burger", "beer", "entrance", "border", "billboard":
        if name == "entrance":
            scene.box(x + 3, y + 6, 18, 18, 4, fill=COIN, stroke=INK, width=1)
            scene.shape(
                [(x + 20, y + 9), (x + 31, y + 15), (x + 20, y + 21)],
                fill=COIN,
                stroke=INK,
                width=1,
            )
        elif name == "border":
            for left, grass in (x, GRASS), (x + 15, OTHER_GRASS):
                scene.box(left, y + 3, 15, 24, fill=grass, stroke=FRAME, width=1.5)
        else:
            scene.icon(icon(name), x + 15, y + 15, 26)
        scene.text(x + 40, y + 8, say(f"legend.{name}"), 12, width=w - 40, lines=2)
        y += 35
    return y


def _career(view: View, card: str, depth: int = 0) -> Iterator[tuple[str, int]]:
    yield card, depth
    for into in sorted(view.box.trains_into[card], key=lambda c: len(view.box.careers[c])):
        yield from _career(view, into, depth + 1)


def careers(scene: Scene, view: View, chosen: str, x: float, y: float, w: float) -> float:
    box, owned = view.box, view.chains[view.seat or 0].cards
    roots = [card for card in box.entry_level if box.careers[card]]
    root = chosen if chosen in roots else roots[0]
    scene.text(x, y + 6, say("careers"), 12, SOFT_INK)
    wide = (w + 5) / len(roots) - 5
    for index, card in enumerate(roots):
        area = x + index * (wide + 5), y + 17, wide, 36
        edge, thick = (INK, 3) if card == root else (DASHES, 1)
        scene.box(*area, 8, fill=TINTS[box.cards[card].family], stroke=edge, width=thick)
        scene.icon(portrait(box.cards[card]), area[0] + wide / 2, y + 35, 26)
        scene.spot(*area, card_name(card), ("career", card))
    rows, y = list(_career(view, root)), y + 60
    tall = min(46, 485 / len(rows))
    parents: dict[int, float] = {}
    for card, depth in rows:
        employee, left = box.cards[card], x + depth * 16
        if depth:
            scene.line(
                [(left - 9, parents[depth - 1]), (left - 9, y + tall / 2), (left, y + tall / 2)],
                width=1.5,
            )
        parents[depth] = y + tall - 2
        scene.box(left, y, x + w - left, tall - 2, 6, fill=TINTS[employee.family])
        scene.icon(portrait(employee), left + 15, y + tall / 2 - 1, 22)
        notes = [say("one_x")] if employee.group else []
        notes.append(
            say("owned", count=owned.count(card))
            if card in owned
            else say("left", count=view.tray[card])
        )
        scene.text(left + 30, y + tall / 2 - 8, card_name(card), 12, bold=True)
        scene.text(x + w - 5, y + tall / 2 - 8, " · ".join(notes), 12, SOFT_INK, align="right")
        scene.text(
            left + 30,
            y + tall / 2 + 6,
            card_text(employee, view.rules),
            12,
            width=x + w - left - 32,
        )
        y += tall
    return y


def _standing(status: MilestoneStatus) -> tuple[str, str]:
    if status.closing:
        return say("closing"), ACCENT
    if not status.open:
        return say("gone"), SOFT_INK
    return (say("until", round=status.deadline) if status.deadline else say("open")), GOOD


def milestones(scene: Scene, view: View, chosen: str, x: float, y: float, w: float) -> float:
    if not view.box.milestones:
        return scene.text(x, y + 10, say("no_milestones"), 13)
    if chosen in view.box.milestones:
        earn, gives = milestone_text(chosen, view.rules)
        scene.text(x, y + 8, milestone_name(chosen), 13, bold=True)
        scene.text(x, y + 25, say("how", earn=earn, gives=gives), 12, width=w, lines=3)
    else:
        scene.text(x, y + 28, say("milestone_hint"), 13, SOFT_INK)
    return milestone_cards(scene, view, chosen, x, y + 66, w)


def milestone_cards(scene: Scene, view: View, chosen: str, x: float, y: float, w: float) -> float:
    board, wide = view.milestone_board(), w / 2 - 2
    for index, status in enumerate(board):
        left, top = x + index % 2 * (wide + 4), y + index // 2 * 43
        text, colour = _standing(status)
        edge, thick = (INK, 2.5) if status.id == chosen else (colour if status.closing else EDGE, 1)
        scene.box(
            left,
            top,
            wide,
            40,
            7,
            fill=WHITE if status.open else "#efe9de",
            stroke=edge,
            width=thick,
        )
        scene.text(
            left + 6,
            top + 12,
            WORDS.say(f"milestones.{status.id}.short"),
            12,
            bold=True,
            width=wide - 8,
        )
        for place, seat in enumerate(status.holders):
            badge(scene, seat, left + 14 + place * 16, top + 29, 8)
        indent = 6 + 17 * len(status.holders)
        scene.text(left + indent, top + 29, text, 12, colour, width=wide - indent - 2)
        label = say("about_milestone", milestone=status.id, text=text)
        scene.spot(left, top, wide, 40, label, ("milestone", status.id))
    return y + -(-len(board) // 2) * 43
