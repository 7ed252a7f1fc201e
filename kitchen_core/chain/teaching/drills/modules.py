"""Drills for the modules, each with only its own module in play."""

from functools import partial

from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.modules.lobbyists import Lobby, PickTile
from kitchen_core.chain.rules.modules.rural_marketeers import RURAL
from kitchen_core.chain.rules.moves import (
    DONE,
    AddGarden,
    Advertise,
    Fire,
    Freeze,
    Launch,
    Make,
    OpenRestaurant,
    PayWith,
    PickReserve,
    Place,
    RunFor,
    TakePosition,
    Train,
)
from kitchen_core.chain.rules.town import Fixture
from kitchen_core.chain.teaching.drills.base import A_BURGER, BURGER, PIZZA
from kitchen_core.chain.teaching.drills.staging import (
    OUT_OF_TURN,
    both,
    campaign,
    distance,
    drill,
    earns,
    employs,
    gains,
    goes_first,
    hungry,
    keeps,
    owns,
    serves,
    team,
    within,
)
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST, Running, Seat
from kitchen_core.chain.teaching.towns import (
    BLOCKS,
    BROKEN_ROAD,
    BY_THE_FLATS,
    FLATS,
    LOTS,
    MEADOWS,
)

lobbying = partial(drill, modules="lobbyists")
extending = partial(
    lobbying, town=MEADOWS, unclaimed="lobbyist_used", spare_tiles="cross-beer tee-12 ring-soda"
)
rural = partial(drill, modules="rural_marketeers")
six = partial(drill, modules="districts,six_players", town=BLOCKS)

_BARISTA = Train("barista_trainee", "barista")
_COOK = Train("kitchen_trainee", "burger_cook")
_PARK = (Lobby("i_park"), Place(2, 1))
_COUNTRY_BURGERS = (Launch("rural_marketeer", 21), Advertise("burger"))
_FREEWAY = Fixture("freeway", ((15, 2), (16, 2), (17, 2)))


def _joined_house_12(game: Game) -> bool:
    return "12" in game.state.town.houses and distance(game, 12) < float("inf")


# fmt: off
_MENUS = (
    drill("apartments_1", "launch marketing", Seat([BY_THE_FLATS], "marketing_trainee"),
          modules="districts", town=FLATS, goal=hungry({"Pi": ""}),
          right=campaign("marketing_trainee", 14, Place(8, 2))),
    drill("apartments_2", "produce dinner", Seat([BY_THE_FLATS], "burger_cook kitchen_trainee"),
          modules="districts", town=FLATS, demand={1: "pizza", "Pi": "burger " * 4},
          goal=earns(40), right=(Make("burger_cook", "burger"), BURGER),
          wrong=(Make("burger_cook", "burger"), PIZZA)),
    drill("kimchi_1", "produce dinner", Seat([WEST], "kitchen_trainee", stock={"kimchi": 1}),
          Seat([MIDDLE], "discount_manager", stock=A_BURGER), modules="kimchi",
          demand={2: "burger"}, goal=serves(2), right=(BURGER,)),
    drill("kimchi_2", "cleanup",
          Seat([WEST], "kimchi_master", stock={"kimchi": 1, "burger": 3}, milestones="threw_away"),
          modules="kimchi", goal=keeps(kimchi=2), right=(Freeze("kimchi", 1),),
          wrong=(Freeze("burger", 3),)),
    drill("sushi_1", "produce dinner", Seat([WEST], "sushi_cook"),
          Seat([EAST], stock={"burger": 1, "beer": 1}), modules="sushi",
          demand={3: "burger beer"}, goal=serves(3), right=(Make("sushi_cook", "sushi"),)),
    drill("sushi_2", "build dinner", Seat([WEST], "business_developer", stock={"sushi": 2}),
          Seat([MIDDLE], stock={"pizza": 2}), modules="sushi",
          demand={1: "beer beer beer", 2: "pizza pizza"}, goal=serves(2),
          right=(AddGarden("2"), Place(6, 0, 1)), wrong=(AddGarden("1"), Place(2, 0, 1))),
    drill("noodles_1", "produce dinner", Seat([WEST], "noodle_cook"), Seat([EAST], stock=A_BURGER),
          modules="noodles", demand={1: "burger pizza beer", 2: "burger"},
          goal=serves(1), right=(Make("noodle_cook", "noodles"),)),
    drill("noodles_2", "produce dinner", Seat([MIDDLE], "kitchen_trainee", stock={"noodles": 2}),
          Seat([EAST], stock=A_BURGER), modules="noodles", demand={1: "pizza soda", 2: "burger"},
          goal=serves(1, 2), right=(BURGER,), wrong=(PIZZA,)),
)
_COFFEE = (
    drill("coffee_1", "produce dinner", Seat([MIDDLE], "barista_trainee"),
          Seat([EAST], stock=A_BURGER), modules="coffee", demand={1: "burger"},
          goal=earns(10), right=(Make("barista_trainee", "coffee"),)),
    drill("coffee_2", "expand dinner", Seat([EAST], "regional_manager", stock={"coffee": 1}),
          Seat([MIDDLE], stock=A_BURGER), modules="coffee", demand={1: "burger"},
          goal=earns(10), right=(OpenRestaurant("regional_manager"), Place(3, 3))),
    drill("coffee_shops_1", "train", Seat([WEST], "trainer", "barista_trainee"), modules="coffee",
          goal=lambda game: bool(game.state.town.all_of("coffee_shop")),
          right=(_BARISTA, Place(5, 1)), wrong=(_BARISTA, DONE)),
    drill("coffee_shops_2", "train dinner",
          Seat([EAST], "trainer", "barista_trainee", stock={"coffee": 1}),
          Seat([MIDDLE], stock=A_BURGER), modules="coffee", demand={1: "burger"},
          goal=earns(10), right=(_BARISTA, Place(3, 1)), wrong=(_BARISTA, Place(10, 1))),
)
_LOBBYISTS = (
    lobbying("new_roads_1", "lobby cleanup", Seat([EAST], "lobbyist"), town=BROKEN_ROAD,
             goal=within(2, 1), right=(Lobby("short_road"), Place(4, 2))),
    lobbying("new_roads_2", "lobby dinner",
             Seat([WEST], "lobbyist", stock=A_BURGER), Seat([EAST], stock=A_BURGER), last=True,
             demand={2: "burger"}, goal=serves(2), right=(Lobby("short_road"), Place(10, 0, 1)),
             wrong=(Lobby("short_road"), Place(5, 0, 1))),
    lobbying("parks_1", "lobby dinner", Seat([MIDDLE], "lobbyist", stock=A_BURGER), town=MEADOWS,
             demand={3: "burger"}, goal=earns(20), right=(Lobby("i_park"), Place(9, 1))),
    lobbying("parks_2", "lobby dinner", Seat([MIDDLE], "lobbyist", stock={"burger": 2}),
             town=MEADOWS, demand={1: "burger", 2: "burger"}, goal=earns(50), right=_PARK,
             wrong=(Lobby("i_park"), Place(9, 1))),
    extending("new_tile_1", "lobby", Seat([MIDDLE], "lobbyist"),
              goal=lambda game: len(game.state.town.tiles) > 3,
              right=(*_PARK, PickTile("cross-beer"), Place(15, 0))),
    extending("new_tile_2", "lobby", Seat([MIDDLE], "lobbyist"), goal=_joined_house_12,
              right=(*_PARK, PickTile("tee-12"), Place(15, 0)),
              wrong=(*_PARK, PickTile("tee-12"), Place(0, 5))),
)
_MILESTONES = (
    drill("used_milestones_1", "train", Seat([WEST], "trainer", "kitchen_trainee"),
          modules="milestones", round=2, unclaimed="trainer_used",
          goal=gains("trainer_used"), right=(_COOK,)),
    drill("used_milestones_2", "launch marketing", Seat(LOTS[:1], "marketing_trainee"),
          modules="milestones", town=BLOCKS, round=2, unclaimed="marketeer_used",
          goal=earns(10), right=campaign("marketing_trainee", 13, Place(2, 3))),
    drill("sold_milestones_1", "produce dinner", Seat([WEST], "errand_boy"), modules="milestones",
          demand={1: "beer", 2: "soda"}, unclaimed="beer_sold soda_sold", goal=gains("soda_sold"),
          right=(Make("errand_boy", "soda"),), wrong=(Make("errand_boy", "beer"),)),
    drill("sold_milestones_2", "payday",
          Seat([WEST], "burger_cook pizza_cook", stock=A_BURGER, cash=5, milestones="beer_sold"),
          modules="milestones", goal=owns("burger_cook pizza_cook"),
          right=(PayWith("burger"), DONE), wrong=(Fire("pizza_cook"), DONE)),
    drill("ketchup_1", "watch dinner", Seat([WEST], stock=A_BURGER), Seat([MIDDLE], stock=A_BURGER),
          modules="ketchup", demand={2: "burger"}, marketed_by={2: 0}, unclaimed="ketchup",
          campaigns=[Running(14, "burger", (5, 1, 0))],
          goal=gains("ketchup"), right=(DONE,), wrong=OUT_OF_TURN),
    drill("ketchup_2", "team dinner",
          Seat([WEST], beach="pricing_manager waitress", stock=A_BURGER, milestones="ketchup"),
          Seat([MIDDLE], stock=A_BURGER), last=True, modules="ketchup", demand={2: "burger"},
          goal=earns(13), right=team("waitress"), wrong=team("pricing_manager waitress")),
    drill("hard_choices_1", "train cleanup", Seat([WEST], "trainer", "kitchen_trainee"),
          modules="hard_choices", round=2, unclaimed="trained burger_marketed hired_three",
          goal=gains("trained"), right=(_COOK,)),
    drill("hard_choices_2", "team launch cleanup",
          Seat([WEST], beach="waitress kitchen_trainee marketing_trainee"),
          modules="hard_choices", round=2, unclaimed="burger_marketed pizza_marketed hired_three",
          goal=gains("pizza_marketed"), wrong=team("kitchen_trainee"),
          right=(*team("marketing_trainee"),
                 *campaign("marketing_trainee", 14, Place(2, 1), "pizza"))),
)
_PEOPLE = (
    drill("fry_chefs_1", "produce dinner", Seat([WEST], "fry_chef kitchen_trainee"),
          modules="fry_chefs", demand={1: "burger"}, goal=earns(20), right=(BURGER,)),
    drill("fry_chefs_2", "produce dinner",
          Seat(LOTS[:1], "fry_chef kitchen_trainee", stock=A_BURGER), modules="fry_chefs",
          town=BLOCKS, demand={1: "burger pizza", 2: "burger", 3: "burger"},
          goal=earns(40), right=(BURGER,), wrong=(PIZZA,)),
    drill("night_shift_1", "produce dinner", Seat([WEST], "night_shift_manager kitchen_trainee"),
          modules="night_shift", demand={1: "burger pizza"}, goal=serves(1),
          right=(BURGER, PIZZA), wrong=(BURGER, DONE)),
    drill("night_shift_2", "team dinner",
          Seat([WEST], beach="waitress waitress waitress night_shift_manager"),
          modules="night_shift", goal=earns(12),
          right=team("night_shift_manager waitress waitress"),
          wrong=team("waitress waitress waitress")),
    drill("movie_stars_1", "team dinner", Seat([WEST], beach="b_movie_star", stock=A_BURGER),
          Seat([EAST], "waitress waitress", stock=A_BURGER), modules="movie_stars",
          demand={2: "burger"}, goal=serves(2), right=team("b_movie_star")),
    drill("movie_stars_2", "team order",
          Seat([WEST], beach="kitchen_trainee errand_boy waitress b_movie_star"), Seat([EAST]),
          last=True, modules="movie_stars",
          goal=both(goes_first, employs("kitchen_trainee errand_boy")),
          right=(*team("kitchen_trainee errand_boy b_movie_star"), TakePosition(1)),
          wrong=team("kitchen_trainee errand_boy")),
)
_MARKETEERS = (
    drill("mass_marketeers_1", "team marketing", Seat([WEST], beach="mass_marketeer"),
          modules="mass_marketeers", campaigns=[Running(14, "burger", (2, 1, 0))],
          goal=hungry({1: "burger burger"}), right=team("mass_marketeer")),
    rural("rural_1", "launch marketing", Seat([EAST], "rural_marketeer"), fixtures=[_FREEWAY],
          goal=hungry({RURAL: "burger burger"}), right=_COUNTRY_BURGERS),
    rural("rural_2", "produce dinner",
          Seat([EAST], "burger_cook kitchen_trainee", stock=A_BURGER), fixtures=[_FREEWAY],
          demand={1: "burger", 2: "pizza", RURAL: "burger " * 4}, goal=serves(RURAL),
          right=(Make("burger_cook", "burger"), BURGER),
          wrong=(Make("burger_cook", "burger"), PIZZA)),
    rural("freeways_1", "launch", Seat([EAST], "rural_marketeer"),
          unclaimed="rural_marketeer_used", goal=within(3, RURAL),
          right=(*_COUNTRY_BURGERS, Place(15, 2)), wrong=(*_COUNTRY_BURGERS, DONE)),
    rural("freeways_2", "launch", Seat([WEST], "rural_marketeer"), Seat([EAST]),
          unclaimed="rural_marketeer_used",
          goal=lambda game: distance(game, RURAL) < distance(game, RURAL, seat=1),
          right=(*_COUNTRY_BURGERS, Place(-3, 2)), wrong=(*_COUNTRY_BURGERS, Place(15, 2))),
    drill("gourmet_critics_1", "launch marketing", Seat([WEST], "gourmet_critic"),
          modules="gourmet_critics", goal=hungry({3: "pizza"}),
          right=(Launch("gourmet_critic", 17), Advertise("pizza"), RunFor(3))),
    drill("gourmet_critics_2", "build marketing", Seat([WEST], "business_developer"),
          modules="gourmet_critics", campaigns=[Running(17, "pizza", card="gourmet_critic")],
          goal=hungry({1: "pizza"}), right=(AddGarden("1"), Place(2, 0, 1))),
)
_TABLE = (
    drill("reserve_prices_1", "reserve dinner",
          Seat([WEST], stock={"burger": 2}), Seat([EAST], reserve=1), modules="reserve_prices",
          demand={1: "burger", 2: "burger"}, in_bank=10,
          goal=earns(30), right=(PickReserve(3),), wrong=(PickReserve(2),)),
    six("six_players_1", "first", Seat(), *(Seat([lot]) for lot in LOTS[:5]), round=1,
        goal=within(0, 6), right=(Place(*LOTS[5]),), wrong=(Place(5, 8),)),
    six("six_players_2", "train", Seat(LOTS[:1], "trainer", "management_trainee"),
        *(Seat([lot], "luxuries_manager") for lot in LOTS[1:3]), *(Seat([lot]) for lot in LOTS[3:]),
        goal=owns("luxuries_manager"), right=(Train("management_trainee", "luxuries_manager"),)),
)
# fmt: on

DRILLS = (*_MENUS, *_COFFEE, *_LOBBYISTS, *_MILESTONES, *_PEOPLE, *_MARKETEERS, *_TABLE)
