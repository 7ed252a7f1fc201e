"""The whole table as one seat sees it."""

from collections.abc import Collection, Sequence

from kitchen_core.street.rules.labels import about_perks, street_name
from kitchen_core.street.rules.pieces import Guest, Stall
from kitchen_core.street.rules.state import View
from kitchen_core.street.words import WORDS, perk_name
from kitchen_core.words import listed
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.street import cards, icons, motion, scenery
from kitchen_ui.boards.street.layout import layout
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import DASHES, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene, Tap

say = WORDS.under("board").say

_LINE_KEYS = "asfg"


class Painter:
    """Draws one scene. `places` then says where each tappable thing lies."""

    def __init__(self, sight: Sight[View], laid: Collection[str] | None = None) -> None:
        self.sight = sight
        self.view = sight.view
        self.at = layout(self.view.rules, sight.seat, sight.narrow)
        self.scene = Scene(self.at.width, self.at.height, self._summary())
        self.places: dict[Tap, Area] = {}
        self._laid = laid
        self._flagged: tuple[Area, str] | None = None
        self._rival()
        self._street()
        self._counter()
        self._own_stall()
        if laid is None:
            motion.animate(self.scene, sight, self.at)

    def _has(self, step: str) -> bool:
        return self._laid is None or step in self._laid

    def _summary(self) -> str:
        view = self.view
        rival = self.sight.names[1 - self.sight.seat]
        reserved = (
            say("rival_reserved", who=rival, name=c.name, cards=c.recipe)
            for c in (guest.customer for guest in view.rival.reserved)
        )
        table = say(
            "summary",
            street=street_name(view.rules),
            round=view.round,
            line=[guest.customer.name for guest in view.line],
            counter=view.counter,
            hand=view.hand,
        )
        return " ".join([table, *reserved])

    def spot(self, at: Area, label: str, tap: Tap, key: str = "") -> None:
        self.places[tap] = at
        self.scene.spot(*at, label, tap, key)

    def _sign(self, at: Area, seat: int, awning: float) -> None:
        """A stall with its owner's name and score."""
        scene, view, narrow = self.scene, self.view, self.at.narrow
        scenery.stall(scene, at, SEATS[seat], view.turn.seat == seat and not view.over, awning)
        x, y = motion.till(self.at, seat == self.sight.seat)
        cards.coin(scene, x, y, 19 if narrow else 25, view.stalls[seat].score)
        left, top = x + (24 if narrow else 34), y - 10
        scene.text(
            left,
            top,
            self.sight.names[seat],
            14 if narrow else 17,
            SEATS[seat],
            bold=True,
            width=92 if narrow or seat == self.sight.seat else 148,
        )
        if not narrow:
            scene.text(left, top + 20, say("served", count=view.stalls[seat].served), 12, SOFT_INK)

    def _tokens(self, x: float, y: float, stall: Stall, step: float) -> None:
        rules, words = self.view.rules, not self.at.narrow
        if not self._has("coupons") or not (rules.coupons or rules.leftovers or stall.coupons):
            return
        tokens = (
            (icons.COUPON, stall.coupons, say("coupons", count=stall.coupons)),
            (icons.LEFTOVER, stall.leftovers, say("leftovers", count=stall.leftovers)),
        )
        for n, (icon, count, named) in enumerate(tokens):
            self.scene.icon(icon, x, y + n * step, min(step, 30), 1 if count else 0.35)
            text = named if words else say("times", count=count)
            self.scene.text(x + min(step, 30) * 0.66, y + n * step, text, 13)
        if stall is self.view.stall:
            place = Area(x - step / 2, y - step / 2, 130 if words else 52, 2 * step)
            self.spot(place, say("token_spot", stall=stall), ("tokens",))

    def _rival(self) -> None:
        scene, view, at, seat = self.scene, self.view, self.at, 1 - self.sight.seat
        self._sign(at.rival, seat, 10 if at.narrow else 14)
        held, hand = view.hand_sizes[seat] * self._has("hands"), at.rival_hand
        width = hand.h * 0.72
        for n in range(held):
            x = hand.x + n * min(width + 2, (hand.w - width) / max(1, held - 1))
            cards.back(scene, Area(x, hand.y, width, hand.h))
        aim = view.aim_of(seat)
        notes = [say("aim", name=aim.customer.name)] if aim and not view.over else []
        traits = view.rules.perks[seat] if self._has("traits") else ()
        if at.narrow:
            self._tokens(168, 28, view.rival, 22)
            notes += [perk_name(trait.id) for trait in traits]
            scene.text(10, 74, " · ".join(notes), 12, width=372)
        else:
            if self._has("hands"):
                scene.text(hand.x, 73, say("cards", count=held), 12, SOFT_INK)
            self._tokens(408, 37, view.rival, 27)
            if traits:
                described = about_perks(traits[0].id)
                names = listed([perk_name(trait.id) for trait in traits], "commas")
                scene.text(528, 54, names if traits[1:] else described, 12, width=250, lines=2)
            scene.text(
                528,
                34 if traits else 42,
                "".join(notes),
                14,
                SEATS[seat],
                bold=True,
                width=252,
                lines=1 if traits else 2,
            )
        if traits:
            self.spot(at.rival, say("traits"), ("traits",))
        self._stools(at.rival_reserved, view.rival.reserved, mine=False)

    def _stools(self, at: Area, guests: Sequence[Guest], mine: bool) -> None:
        scene, view = self.scene, self.view
        if not guests and view.rules.reserve_limit:
            at = at._replace(h=min(at.h, 62))
            scene.box(*at, 9, stroke=DASHES, width=1.5, dashed=True)
            scene.text(*at.centre, say("stool"), 12, SOFT_INK, align="center")
        tall = min(62, at.h / max(1, len(guests)))
        stacked = [Area(at.x, at.y + n * tall, at.w, tall - 2) for n in range(len(guests))]
        places = stacked if tall > 45 else at._replace(h=min(at.h, 62)).row(len(guests), at.w, 3)
        for slot, (guest, place) in enumerate(zip(guests, places, strict=True)):
            points = view.pay(guest) if mine else view.rules.points_of(guest.customer)
            ready = mine and not view.short_by(guest)
            with scene.piece(f"guest {guest.ticket}", place.x, place.y):
                cards.ticket(scene, place, guest.customer, points, view.hand if mine else (), ready)
            if mine:
                self.spot(
                    place,
                    say("reserved", about=self._about(guest)),
                    ("reserved", slot),
                    "" if slot else "r",
                )

    def _about(self, guest: Guest) -> str:
        customer = guest.customer
        facts = {"name": customer.name, "kind": customer.kind, "cards": customer.recipe}
        return say("about", **facts, points=self.view.pay(guest), state=self._state(guest))

    def _state(self, guest: Guest) -> str:
        short = self.view.short_by(guest)
        return say("short", count=short) if short else say("ready")

    def _street(self) -> None:
        scene, view, at = self.scene, self.view, self.at
        scenery.skyline(scene, at.street, view.evening)
        if self._has("rounds"):
            self._rounds()
        rival = 1 - self.sight.seat
        for slot, (guest, place) in enumerate(zip(view.line, at.line, strict=True)):
            if not self._has("line"):
                if slot == 0 and self._has("customers"):
                    scene.box(*place, 12, fill="#c9502b", stroke=INK, width=1.5, hatch="x")
                    scene.icon(icons.CART, *place.centre, place.h / 2)
                else:
                    scene.box(*place, 12, stroke=INK, width=1.5, dashed=True)
                continue
            waits = say("waits", count=guest.patience)
            patience = guest.patience, max(guest.patience, view.rules.patience_of(guest.customer))
            start = (at.width, place.y) if self.sight.step else None
            with scene.piece(f"guest {guest.ticket}", place.x, place.y, start=start, seconds=0.5):
                cards.customer(
                    scene, place, guest.customer, view.pay(guest), patience, view.hand,
                    (waits, self._state(guest)), not view.short_by(guest),
                )  # fmt: skip
            wanted = view.aim_of(rival) == guest and not view.over
            flag = say("wanted", who=self.sight.names[rival]) if wanted else ""
            if flag:
                self._flagged = place, flag
            label = say("line_spot", about=self._about(guest), waits=waits, flag=flag).strip()
            self.spot(place, label, ("line", slot), _LINE_KEYS[slot])
            scene.cards.append((guest.customer.name, place))

    def raise_flag(self) -> None:
        """Mark the customer that the rival wants. It goes last, over any outline of that card."""
        if self._flagged is None:
            return
        (card, text), colour = self._flagged, SEATS[1 - self.sight.seat]
        width = min(card.w + 4, lettering.width_of(text, 12, True) + 34)
        x = card.centre[0] - width / 2
        self.scene.box(x, card.y - 13, width, 19, 9, fill=colour, stroke=WHITE, width=1.5)
        self.scene.icon(icons.EYE, x + 14, card.y - 3.5, 17)
        self.scene.text(x + 26, card.y - 3, text, 12, WHITE, bold=True, width=width - 28)

    def _rounds(self) -> None:
        scene, view, rules, at = self.scene, self.view, self.view.rules, self.at.rounds
        if not self.at.narrow:
            ink = WHITE if view.evening else INK
            scene.text(at.x, at.y + 11, street_name(rules), 15, ink, bold=True)
            if rules.rush_rounds:
                note = say("rush_now" if view.evening else "rush_from", rules=rules)
                scene.text(at.x + at.w, at.y + 11, note, 13, ink, bold=view.evening, align="right")
            at = Area(at.x + 220, at.y, at.w - 440, at.h)
        for number, place in enumerate(at.row(rules.last_round, 30, 3), 1):
            now, dark = number == view.round, rules.is_evening(number)
            fill = "#f6cf55" if now else "#3b3f73" if dark else WHITE
            edge = INK if now else WHITE if dark else DASHES
            past = number < view.round
            scene.box(
                *place,
                3 if dark else 10,
                fill=fill,
                stroke=edge,
                width=2 if now else 1,
                alpha=0.55 if past else 1,
            )
            if place.w >= 14:
                ink = WHITE if dark and not now else INK
                scene.text(*place.centre, number, 12, ink, bold=now, align="center")

    def _counter(self) -> None:
        scene, view, at = self.scene, self.view, self.at
        # A table that is being laid has no buttons, so the counter takes their room.
        shelf = at.shelf if self._laid is None else at.shelf._replace(w=at.street.w)
        scene.box(*shelf, 10, fill="#8a5a34", stroke="#5d3a1e", width=2)
        for share in 1 / 3, 2 / 3:
            y = shelf.y + shelf.h * share
            scene.line([(shelf.x + 3, y), (shelf.right - 3, y)], stroke="#774a28", width=2)
        if not at.narrow:
            scene.text(50, at.shelf.centre[1], say("counter"), 16, WHITE, bold=True, align="center")
        deck = at.deck
        cards.back(scene, deck._replace(x=deck.x - 3, y=deck.y + 2))
        cards.back(scene, deck)
        left = view.deck_size if self._has("counter") else len(view.rules.ingredient_deck)
        scene.box(deck.x + 1, deck.y + deck.h - 20, deck.w - 2, 18, 6, fill=cards.DEEP_TILE)
        caption = say("deck", count=left) if deck.w > 56 else left
        scene.text(
            deck.centre[0], deck.y + deck.h - 11, caption, 12, WHITE, bold=True, align="center"
        )
        self.spot(deck, say("deck_spot", count=left), ("deck",), "d")
        for slot, (card, place) in enumerate(zip(view.counter, at.counter, strict=True)):
            if not self._has("counter"):
                scene.box(*place, 8, stroke=WHITE, width=1.5, dashed=True)
                continue
            with scene.piece(
                f"counter {slot} {card}",
                place.x,
                place.y,
                start=(deck.x, deck.y) if self.sight.step else None,
            ):
                cards.ingredient(scene, place, card)
            label = say("counter_spot", card=card, place=slot + 1)
            self.spot(place, label, ("counter", slot), str(slot + 1))

    def _own_stall(self) -> None:
        scene, view, at, stall = self.scene, self.view, self.at, self.view.stall
        self._sign(at.stall, self.sight.seat, 12 if at.narrow else 20)
        hand = view.hand if self._has("hands") else ()
        held = view.hand_sizes[0] if view.seat is None else len(hand)
        facts = {"count": held, "limit": stall.hand_limit, "extra": view.over_limit}
        heading = say("too_many" if view.over_limit else "hand", **facts)
        scene.text(at.hand.x, at.hand.y - 11, heading, 12 if at.narrow else 13, bold=True)
        if at.narrow:
            self._tokens(168, at.purse.y + 12, stall, 22)
        else:
            self._tokens(32, 588, stall, 32)
        count = max(held, stall.hand_limit)
        for slot, place in enumerate(at.hand.row(count, 78, 4 if at.narrow else 8, centred=False)):
            if slot >= held:
                scene.box(*place, 8, stroke=DASHES, width=1.2, dashed=True)
                continue
            if view.seat is None:
                cards.back(scene, place)
                continue
            card = hand[slot]
            with scene.piece(
                f"hand {self.sight.seat} {card} {hand[:slot].count(card)}",
                place.x,
                place.y,
                start=motion.came_from(self.sight, at),
            ):
                cards.ingredient(scene, place, card)
            self.spot(place, say("hand_spot", card=card), ("hand", slot))
        self._stools(at.reserved, stall.reserved, mine=True)
        if self._has("tools"):
            self._tools()

    def _tools(self) -> None:
        scene, perks = self.scene, self.view.rules.perks[self.sight.seat]
        for perk, place in zip(
            perks, self.at.tools.row(len(perks), 160, 4, centred=False), strict=True
        ):
            verb, name = perk.family == "verb", perk_name(perk.id)
            spent = verb and perk.id not in self.view.stall.verbs
            fill = "#ffe9b0" if verb and not spent else "#f1ebdf"
            scene.box(
                *place, 8, fill=fill, stroke=INK if verb and not spent else DASHES, dashed=spent
            )
            named = place.w > 130
            x, y = place.x + 18 if named else place.centre[0], place.centre[1]
            scene.icon(icons.PERKS[perk.id], x, y, min(place.w, place.h) - 4, 0.3 if spent else 1)
            if named:
                scene.text(
                    x + 18,
                    y,
                    say("spent", name=name) if spent else name,
                    12,
                    bold=not spent,
                    width=place.w - 38,
                )
            self.spot(place, about_perks(perk.id), ("tool", perk.id))
