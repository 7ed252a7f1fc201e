"""For people with the real box: enter a roll, and see who pays whom."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from typing import Any, cast

import htpy as h

from kitchen_core import BadInput, Move
from kitchen_core.booth import Buy, Charge, Game, NoSwap, Pass, Rules, Take, Upgrade
from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.cards import highest_roll
from kitchen_core.booth.rules.knobs import BUS_STOP, COIN_GAMES, EMPLOYEE, FREEZER
from kitchen_core.booth.rules.state import BUYING, ROLLING
from kitchen_core.booth.teaching.coins import changes
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.errors import quoted, unknown
from kitchen_core.formats.replays import read_move
from kitchen_core.words import listed
from kitchen_ui.boards import seating
from kitchen_ui.boards.booth.odds_screen import STYLES, product_label
from kitchen_ui.boards.booth.sheet import MAX_COINS, Sheet, names_in, winners
from kitchen_ui.boards.companion import Companion
from kitchen_ui.boards.typed import whole_number
from kitchen_ui.page.changed_rules import house_rule_lines
from kitchen_ui.page.markup import action, button, card, link, printable, seat_badge, select, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit

say = WORDS.under("companion").say


class CompanionScreen(Companion[Sheet]):
    def __init__(self, visit: Visit) -> None:
        self._fixing: int | None = None
        self._first_names = seating.last_sheet(visit, names_in) or []
        super().__init__(visit)

    @property
    def _rules(self) -> Rules:
        return _for_the_sums(self.place)

    def blank(self) -> Sheet:
        return self._fresh([*self._first_names, *Game.seat_names[len(self._first_names) :]])

    def read(self, text: str, place: Place) -> Sheet:
        return Sheet.from_json(text, _for_the_sums(place))

    def carried(self, sheet: Sheet, old: Place) -> Sheet | None:
        """Newcomers get a new booth. Whether to drop someone's is for the table to say."""
        rules = _for_the_sums(old)
        if old.players > self.place.players or winners(sheet.game(rules)):
            return None
        kept = sheet.settled(rules)
        return replace(kept, players=(*kept.players, *self.blank().players[old.players :]))

    def summary(self, sheet: Sheet) -> str:
        game = sheet.game(self._rules)
        return _headline(game, sheet.names) if winners(game) else listed(sheet.names, "commas")

    def is_over(self, sheet: Sheet) -> bool:
        return bool(winners(sheet.game(self._rules)))

    def won(self) -> bool | None:
        return self.is_over(self.sheet) or None

    def render(self) -> h.Node:
        sheet = self.sheet
        game = sheet.game(self._rules)
        shown, over = sheet.as_paid(game), bool(winners(game))
        kids = h.input(type="checkbox", checked=self._rules.kids, data_change=action("kids"))
        return h.div(".page.at-table.booth-table")[
            styles(STYLES),
            seating.table_styles(),
            h.div[h.h1[say("title")], h.p(".soft")[say("lead")]],
            h.div(".row")[
                self.players_menu(),
                h.label(".field.tick")[kids, say("kids")],
                seating.naming(sheet.names),
            ],
            h.div(".grid")[
                seating.keep_in_view((sheet.roller, bool(sheet.number), over)),
                h.div(".stack")[self._result(game) if over else self._turn(game)],
                h.div(".stack")[(self._booth(shown, seat) for seat in range(game.players))],
            ],
            h.div(".row")[
                not over and button(say("restart"), "start_again"),
                button(say("print"), "print_rules"),
                link(say("enter_cards"), self.place.address("cards"), "button"),
            ],
            h.p(".small.soft")[say("own_cards")],
        ]

    def on_kids(self, wanted: bool) -> None:
        kids = "true" if wanted else None
        self.visit.change_settings({**self.visit.address, "chapter": None, "kids": kids})

    def on_number(self, number: int) -> None:
        self.write(replace(self.sheet, number=number, extra_roll=0, moves=()))

    def on_extra_roll(self, total: int) -> None:
        if total in odds.chances(2):
            self.write(replace(self.sheet, extra_roll=total))

    def on_double(self) -> None:
        self.write(replace(self.sheet, double=not self.sheet.double))

    def on_move(self, name: str, values: dict[str, Any]) -> None:
        self.write(self.sheet.after(read_move(Game, name, values, say("that_move")), self._rules))

    def on_roller(self, seat: str) -> None:
        self.write(replace(self.sheet.settled(self._rules), roller=self._seat(seat)))

    def on_start_again(self) -> None:
        self.start(self._fresh(self.sheet.names))

    def on_fix(self, seat: int) -> None:
        self._fixing = None if seat == self._fixing else self._seat(seat)

    def on_name(self, seat: int, name: str) -> None:
        seat = self._seat(seat)
        name = seating.tidied(name, seat, self.sheet.names, Game.seat_names)
        self.write(self.sheet.with_player(seat, name=name))

    def on_coins(self, seat: int, typed: str) -> None:
        seat = self._seat(seat)
        whose = say("whose_coins", who=self.sheet.names[seat])
        coins = whole_number(typed, whose, MAX_COINS, WORDS.lines("companion.coin_words"))
        self.write(self.sheet.with_player(seat, coins=coins))

    def on_add(self, seat: int, thing: str) -> None:
        catalogue, seat = Game(self._rules).catalogue, self._seat(seat)
        things = self.sheet.players[seat].things
        if thing not in (*catalogue.products, *catalogue.prices):
            raise unknown(say("card"), thing, catalogue.products)
        if thing in things and thing in (*catalogue.purples, *catalogue.prices):
            raise BadInput(say("only_one"))
        self.write(self.sheet.with_things(seat, (*things, thing), self._rules))

    def on_remove(self, seat: int, thing: str) -> None:
        things = list(self.sheet.players[self._seat(seat)].things)
        if thing in things:
            things.remove(thing)
            self.write(self.sheet.with_things(seat, tuple(things), self._rules))

    def on_print_rules(self) -> None:
        title, rules = WORDS.say("game.title"), WORDS.rulebook(self._rules)
        lines = (h.p[h.strong[rule.title, ". "], rule.text, rule.own and " *"] for rule in rules)
        columns = h.div(style="columns:2;column-gap:18px;line-height:1.45")[lines]
        notes = h.p(".small")[say("starred")], house_rule_lines(self.place.rules)
        self.visit.print(printable(title, h.h1[title], columns, notes))

    def _fresh(self, names: Sequence[str]) -> Sheet:
        return Sheet.of(Game(self._rules, self.place.players), list(names))

    def _seat(self, seat: object) -> int:
        if str(seat) not in map(str, range(len(self.sheet.players))):
            raise BadInput(say("no_seat", given=quoted(seat)))
        return int(str(seat))

    def _result(self, game: Game) -> h.Node:
        seats = winners(game)
        by_upgrades = game.scores()[seats[0]] >= self._rules.upgrades_to_win
        why = say(
            "why.upgrades" if by_upgrades else "why.wealth",
            count=len(game.booths[seats[0]].upgrades),
            wealth=game.booths[seats[0]].wealth,
        )
        return seating.result(
            seats,
            _headline(game, self.sheet.names),
            h.p[why],
            h.div(".row")[button(say("restart"), "start_again", look="main"), self.undo_button()],
        )

    def _turn(self, game: Game) -> Iterator[h.Node]:
        sheet, names, waiting = self.sheet, self.sheet.names, self.sheet.awaits_dice(game)
        who, undo = names[sheet.roller], self.undo_button()
        highest = highest_roll(self._rules)
        yield card(
            say("rolled" if sheet.number else "what_rolled", who=who, number=sheet.number),
            bool(self._rules.round_limit)
            and h.p(".small.soft")[say("round", number=game.round, rules=self._rules)],
            _keypad(range(1, highest + 1), sheet.number, "number"),
            bool(game.booths[sheet.roller].upgrades & {EMPLOYEE, FREEZER, BUS_STOP})
            and h.p(".small.soft")[say("final_number")],
            h.div(".row")[
                select(say("roller"), dict(enumerate(names)), sheet.roller, "roller"),
                COIN_GAMES in game.booths[sheet.roller].upgrades
                and button(say("double"), "double", look="on" if sheet.double else "plain"),
                undo,
            ],
            look="" if sheet.number else "to-press",
        )
        if waiting:
            yield card(
                say("extra_roll", card=waiting), _keypad(sorted(odds.chances(2)), 0, "extra_roll")
            )
        elif game.stage != ROLLING:
            told = [event for event in game.events if event.kind != "extra_roll"]
            lines = [
                h.li(class_={"soft": not changes(event)})[game.narrate(event, names)]
                for event in told
            ]
            purses = [
                f"{name} {booth.coins}" for name, booth in zip(names, game.booths, strict=True)
            ]
            yield card(
                say("who_pays"),
                h.ol(".payments")[lines] if lines else h.p[say("nobody")],
                h.p(".note")[say("purses", purses=" · ".join(purses))],
            )
            prompt = "what_bought" if game.stage == BUYING else f"{game.stage}_choice"
            choices = (self._choice(game, move) for move in game.legal_moves(sheet.roller))
            yield card(say(prompt, who=who), h.div(".choices")[choices])

    def _choice(self, game: Game, move: Move) -> h.Node:
        names, catalogue = self.sheet.names, game.catalogue
        label: h.Node = game.describe(game.roller, move)
        match move:
            case Buy(name):
                product = catalogue.products[name]
                label = [h.span[product_label(product)], h.span(".price")[product.cost]]
            case Upgrade(name):
                label = [h.span[upgrade_title(name)], h.span(".price")[catalogue.prices[name]]]
            case Charge(rival):
                label = names[rival]
            case Take(rival, name):
                label = say("take", offered=game.offered, who=names[rival], card=name)
        main = isinstance(move, Pass | NoSwap)
        return button(
            label, "move", type(move).__name__, asdict(move), look="main" if main else "plain"
        )

    def _booth(self, game: Game, seat: int) -> h.Node:
        player, booth, products = (
            self.sheet.players[seat],
            game.booths[seat],
            game.catalogue.products,
        )
        moved = booth.coins - player.coins
        heading = h.div(".row")[
            seat_badge(seat),
            h.h2[player.name],
            h.strong(".purse")[WORDS.count(booth.coins, "coin")],
            bool(moved) and h.span(".tag")[f"{moved:+}"],
            button(say("done"), "fix", seat, look="main")
            if seat == self._fixing
            else button(say("fix"), "fix", seat, title=say("fix_whose", who=player.name)),
        ]
        owned = h.div(".row.small")[
            (
                h.span[product_label(products[n]), f"×{booth.cards[n]}"]
                for n in products
                if n in booth.cards
            ),
            (
                h.span(".tag")[upgrade_title(n)]
                for n in game.catalogue.prices
                if n in booth.upgrades
            ),
        ]
        return card(None, heading, self._editor(game, seat) if seat == self._fixing else owned)

    def _editor(self, game: Game, seat: int) -> h.Node:
        player, catalogue = self.sheet.players[seat], game.catalogue
        titles = {name: name for name in catalogue.products}
        titles |= {name: upgrade_title(name) for name in catalogue.prices}
        return [
            h.label(".field")[say("name"), seating.name_box(seat, player.name)],
            h.label(".field")[
                say("coins"),
                h.input(
                    value=str(player.coins), inputmode="tel", data_change=action("coins", seat)
                ),
            ],
            (
                h.div(".row.count")[
                    h.span[
                        product_label(catalogue.products[name])
                        if name in catalogue.products
                        else title
                    ],
                    button(
                        "−",
                        "remove",
                        seat,
                        name,
                        title=say("fewer", card=title),
                        disabled=name not in player.things,
                    ),
                    h.strong[player.things.count(name)],
                    button("+", "add", seat, name, title=say("more", card=title)),
                ]
                for name, title in titles.items()
            ),
        ]


def _for_the_sums(place: Place) -> Rules:
    """A sheet keeps one turn, which is too little for house rules to count on."""
    return cast(Rules, place.rules).without_house_rules()


def _headline(game: Game, names: Sequence[str]) -> str:
    named = [names[seat] for seat in winners(game)]
    return say("winner", count=len(named), names=named)


def _keypad(numbers: Iterable[int], chosen: int, name: str) -> h.Node:
    return h.div(".keypad")[
        (button(str(n), name, n, look="on" if n == chosen else "plain") for n in numbers)
    ]
