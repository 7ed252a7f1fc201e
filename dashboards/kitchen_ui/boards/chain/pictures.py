"""A picture for every rule: a corner of a town, or a row of cards and pieces, over a caption."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from kitchen_core import Rules as AnyRules
from kitchen_core.chain import Rules, Running, Seat, dinnertime, position
from kitchen_core.chain.rules.campaigns import reach
from kitchen_core.chain.rules.crew import jobs_left
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.rules.grid import rectangle, tile_of
from kitchen_core.chain.rules.phases.marketing import counters
from kitchen_core.chain.rules.phases.payday import wage_bill
from kitchen_core.chain.rules.phases.supplies import hauls
from kitchen_core.chain.rules.setup import box_for
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import Fixture
from kitchen_core.chain.teaching import towns
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from kitchen_core.chain.words import WORDS, milestone_name
from kitchen_ui.boards.chain import picture_parts as parts
from kitchen_ui.boards.chain.picture_parts import ARROW, Thing, coin, sign, thing
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import INK, WHITE
from kitchen_ui.drawing.scene import Scene

_A_BURGER = {"burger": 1}


def illustrate(rule: str, rules: AnyRules) -> Scene | None:
    """Its numbers follow the knobs. Its modules are the rule's own, in play or not."""
    if not WORDS.get(f"pictures.{rule}.caption"):
        return None
    knobs = {name: value for name, value in asdict(rules).items() if type(value) is int}
    picture = _Picture(rule, knobs)
    facts = _TOWNS[rule](picture) if rule in _TOWNS else picture.row(_rows(picture)[rule]())
    scene = picture.scene
    scene.label = picture.say("caption", **facts)
    scene.text(160, 139, scene.label, 13, bold=True, align="center", width=316)
    return scene


def cover() -> Scene:
    state = position(
        Seat([WEST], stock={"burger": 2}),
        Seat([EAST], stock={"pizza": 1}),
        demand={1: "burger burger", 2: "pizza", 3: "soda"},
        campaigns=[Running(14, "burger", (2, 1, 0)), Running(9, "pizza", (8, 3, 0), seat=1)],
    ).state
    scene = Scene(320, 150, WORDS.say("game.blurb"))
    served = [v for v in dinnertime(state).visits if v.winner is not None]
    TownMap(scene, state, Area(0, 0, 320, 150)).draw(
        [(v.winner or 0, v.route) for v in served if v.route]
    )
    return scene


class _Picture:
    def __init__(self, rule: str, knobs: dict[str, Any]) -> None:
        self.rule, self.knobs = rule, knobs
        self.rules = Rules(**knobs)
        self.scene = Scene(320, 150, "")

    def say(self, key: str, **facts: object) -> str:
        return WORDS.say(f"pictures.{self.rule}.{key}", rules=self.rules, **facts)

    def state(self, *seats: Seat, **layout: Any) -> State:
        return position(*seats, **layout, **self.knobs).state

    def row(self, things: Sequence[Thing]) -> dict[str, object]:
        parts.row(self.scene, things)
        return {}

    def town(self, state: State, routes: Sequence[Any] = ()) -> TownMap:
        town_map = TownMap(self.scene, state, Area(0, 0, 320, 126))
        town_map.draw([(seat, route) for seat, route in routes if route])
        return town_map

    def dinner(self, *seats: Seat, **layout: Any) -> dict[str, object]:
        """A town with each able chain's way to its one hungry house."""
        state = self.state(*seats, **layout)
        dinner = dinnertime(state)
        (visit,) = dinner.visits
        town_map = self.town(state, [(bid.seat, bid.route) for bid in visit.bids if bid.meal])
        for stop in visit.stops:
            self.scene.glow(*town_map.rect([stop.square]), 4)
        return {"bids": visit.bids, "income": dinner.income}


def _first_restaurant(picture: _Picture) -> dict[str, object]:
    state = picture.state(Seat([MIDDLE]))
    picture.scene.glow(*picture.town(state).rect([state.town.restaurants[0].entrance], 2), 4)
    return {}


def _distance(picture: _Picture) -> dict[str, object]:
    state = picture.state(Seat([WEST]))
    route = state.town.roads.route(state.entrances(state.chains[0]), state.town.houses["3"].squares)
    assert route
    town_map = picture.town(state, [(0, route)])
    steps = zip(route.squares, route.squares[1:], strict=False)
    for number, step in enumerate((s for s in steps if tile_of(s[0]) != tile_of(s[1])), 1):
        x, y, w, h = town_map.rect(step)
        picture.scene.disc(x + w / 2, y + h / 2, 10, fill=WHITE, stroke=INK, width=1.5)
        picture.scene.text(x + w / 2, y + h / 2, number, 13, bold=True, align="center")
    return {"distance": route.distance}


def _drinks(picture: _Picture) -> dict[str, object]:
    state = picture.state(Seat([WEST], "cart_operator"))
    haul, route = next(iter(hauls(state, state.chains[0], "cart_operator").items()))
    picture.town(state, [(0, route)])
    return {"suppliers": sum(haul), "each": state.box.cards["cart_operator"].amount}


def _advertised(
    picture: _Picture, running: Running, *seats: Seat, **layout: Any
) -> dict[str, object]:
    """A campaign, with the demand that one run of it brings."""
    state = picture.state(*seats, campaigns=[running], **layout)
    (campaign,) = state.campaigns
    for house in reach(state.town, campaign.piece, campaign.squares, campaign.turn):
        house.demand += [running.item] * counters(state, campaign, house)
    picture.town(state)
    return {}


def _shown(picture: _Picture, lit: Sequence[Any], *seats: Seat, **layout: Any) -> dict[str, object]:
    town_map = picture.town(picture.state(*seats, **layout))
    picture.scene.glow(*town_map.rect(lit), 4)
    return {}


_SHOPS = [Fixture("coffee_shop", ((x, 1),), 0, True) for x in (3, 10)]
_ROADWORKS = [Fixture("new_road", rectangle(2, 1, 4, 2))]
_ROADWORKS += [Fixture("roadwork", ((x, 2),)) for x in (3, 6)]
_FREEWAY = Fixture("freeway", rectangle(3, 1, 10, 2))
_TWO_TILES = "11.....22. 11..b..22l ########## .......... .........."

# fmt: off
_TOWNS: dict[str, Callable[[_Picture], dict[str, object]]] = {
    "first_restaurant": _first_restaurant,
    "distance": _distance,
    "drinks": _drinks,
    "campaign": lambda p: _advertised(p, Running(14, "burger", (2, 1, 0)), Seat([WEST])),
    "competition": lambda p: p.dinner(
        Seat([WEST], "discount_manager", stock=_A_BURGER), Seat([EAST], stock=_A_BURGER),
        demand={2: "burger"}),
    "restaurants": lambda p: _shown(
        p, rectangle(2, 2, 4, 3), Seat([(4, 3, 0), EAST], "local_manager")),
    "apartments": lambda p: _advertised(
        p, Running(14, "pizza", (8, 2, 0)), Seat([towns.BY_THE_FLATS]),
        town=towns.FLATS, modules="districts"),
    "coffee": lambda p: p.dinner(
        Seat(stock={"coffee": 2}), Seat([EAST], stock=_A_BURGER), demand={1: "burger"},
        fixtures=_SHOPS, modules="coffee"),
    "new_roads": lambda p: _shown(
        p, _ROADWORKS[0].squares, Seat([EAST]), town=towns.BROKEN_ROAD, fixtures=_ROADWORKS),
    "parks": lambda p: p.dinner(
        Seat([MIDDLE], stock=_A_BURGER), town=towns.MEADOWS, demand={2: "burger"},
        fixtures=[Fixture("park", rectangle(4, 1, 2, 1))], modules="lobbyists"),
    "new_tile": lambda p: _shown(p, rectangle(5, 5, 10, 0), Seat([WEST])),
    "freeways": lambda p: _shown(
        p, _FREEWAY.squares, Seat([MIDDLE]), town=_TWO_TILES, fixtures=[_FREEWAY]),
}
# fmt: on


def _rows(picture: _Picture) -> dict[str, Callable[[], Sequence[Thing]]]:
    rules, say = picture.rules, picture.say
    box = box_for(Rules(modules=("all",), **picture.knobs), 5)
    cards, burger = box.cards, partial(parts.goods, "burger")

    def card(name: str) -> Thing:
        return parts.card(cards[name])

    def labelled(name: str, key: str = "") -> Thing:
        return thing(name, say(key or name))

    def prize(name: str) -> Thing:
        return thing("trophy", milestone_name(name))

    def price(staff: str) -> int:
        state = picture.state(Seat([WEST], staff))
        return item_price(state, state.chains[0])

    def takings(house: int) -> Thing:
        state = picture.state(Seat([WEST], stock=_A_BURGER), demand={house: "burger"})
        return coin(dinnertime(state).income[0])

    def by_night(cook: str) -> int:
        state = picture.state(Seat([WEST], f"night_shift_manager {cook}"), modules="night_shift")
        return jobs_left(state, state.chains[0], cook) * cards[cook].amount

    def wages(staff: str) -> Thing:
        state = picture.state(Seat([WEST], staff))
        return coin(wage_bill(state, state.chains[0]))

    def house(*wants: str, garden: bool = False, label: str = "") -> Thing:
        return parts.house(wants, garden, label and say(label))

    def prices() -> list[Thing]:
        votes = box_for(Rules(modules=("reserve_prices",)), 2).reserves
        return [coin(each) for each in sorted(vote.price or 0 for vote in votes)]

    plus, other = sign("+"), sign(WORDS.say("pictures.signs.or"))
    # fmt: off
    return {
        "goal": lambda: [labelled("billboard"), ARROW, labelled("burger"), ARROW,
                         coin(rules.price, say("sell"))],
        "chart": lambda: [parts.chart(cards["management_trainee"], rules.ceo_slots)],
        "turn_order": lambda: [parts.slots(0, 1, 3, say("first")),
                               parts.slots(1, 3, 3, say("next"))],
        "hire": lambda: [parts.ceo(), ARROW, card("kitchen_trainee"), other, card("waitress")],
        "train": lambda: [card("kitchen_trainee"), ARROW, card("burger_cook"), ARROW,
                          card("burger_chef")],
        "cook": lambda: [card("burger_cook"), ARROW, burger(cards["burger_cook"].amount)],
        "reach": lambda: [labelled(each) for each in ("billboard", "mailbox", "airplane", "radio")],
        "demand": lambda: [house(*["burger"] * rules.demand_limit, label="plain"),
                           house(*["pizza"] * rules.garden_limit, garden=True, label="garden")],
        "whole_order": lambda: [house("burger", "beer"), parts.tray(["burger"], say("part"), False),
                                parts.tray(["burger", "beer"], say("whole"), True)],
        "price": lambda: [coin(price("")), ARROW, card("discount_manager"), ARROW,
                          coin(price("discount_manager"))],
        "income": lambda: [house("burger"), takings(1), house("burger", garden=True), takings(3)],
        "houses": lambda: [card("business_developer"), ARROW, house(garden=True, label="house"),
                           other, labelled("flowers")],
        "payday": lambda: [card("kitchen_trainee"), wages("kitchen_trainee"), card("burger_cook"),
                           wages("burger_cook")],
        "cleanup": lambda: [burger(2), ARROW, labelled("bin"), other, labelled("freezer")],
        "milestones": lambda: [burger(1), ARROW, prize("burger_produced"), ARROW,
                               card("burger_cook")],
        "bank": lambda: [labelled("bank", "first"), ARROW, labelled("reserves"), ARROW,
                         labelled("bank", "second")],
        "kimchi": lambda: [house("burger"), parts.tray(["burger"], say("plain"), False),
                           parts.tray(["burger", "kimchi"], say("with"), True)],
        "sushi": lambda: [house("burger", "beer", garden=True), ARROW, parts.goods("sushi", 2)],
        "noodles": lambda: [house("burger", "pizza", "beer"), ARROW, parts.goods("noodles", 3)],
        "coffee_shops": lambda: [card("barista_trainee"), ARROW, card("barista"), plus,
                                 labelled("coffee")],
        "used_milestones": lambda: [card("trainer"), ARROW, prize("trainer_used"), ARROW,
                                    card("trainer")],
        "sold_milestones": lambda: [house("soda"), ARROW, prize("soda_sold"), ARROW,
                                    labelled("freezer")],
        "ketchup": lambda: [labelled("billboard"), ARROW, house("burger", label="sale"), ARROW,
                            labelled("ketchup")],
        "fry_chefs": lambda: [card("fry_chef"), plus, house("burger"), ARROW,
                              coin(rules.fry_bonus)],
        "night_shift": lambda: [labelled("moon"), plus, card("kitchen_trainee"), ARROW,
                                burger(by_night("kitchen_trainee"))],
        "mass_marketeers": lambda: [card("mass_marketeer"), plus, labelled("billboard"), ARROW,
                                    house("burger", "burger")],
        "rural": lambda: [card("rural_marketeer"), ARROW, labelled("rural"), burger(2)],
        "gourmet_critics": lambda: [labelled("gourmet"), ARROW, house("pizza", garden=True),
                                    house()],
        "movie_stars": lambda: [card("b_movie_star"), sign(WORDS.say("pictures.signs.beats")),
                                card("waitress"), card("waitress")],
        "reserve_prices": lambda: [labelled("reserves"), ARROW, *prices()],
        "hard_choices": lambda: [prize("trained"), prize("burger_marketed"), labelled("hourglass")],
        "six_players": lambda: [parts.seat(seat) for seat in range(6)],
    }
    # fmt: on
