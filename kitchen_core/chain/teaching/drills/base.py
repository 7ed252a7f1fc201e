"""Drills for the base game, in the order of its chapters."""

from functools import partial

from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.moves import (
    DONE,
    AddGarden,
    Advertise,
    BuildHouse,
    Fetch,
    Fire,
    Freeze,
    Hire,
    Launch,
    Make,
    OpenRestaurant,
    PickReserve,
    Place,
    TakePosition,
    Train,
)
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
    mine,
    owns,
    serves,
    team,
    wins,
    within,
)
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST, Running, Seat
from kitchen_core.chain.teaching.towns import BLOCKS, BRIDGE, LOTS

intro = partial(drill, intro=True)
BURGER, PIZZA = Make("kitchen_trainee", "burger"), Make("kitchen_trainee", "pizza")
A_BURGER = {"burger": 1}
_FOUR = "kitchen_trainee errand_boy waitress trainer"


def _has_opened(game: Game) -> bool:
    return bool(game.state.town.restaurants_of(0))


def _mailbox_reached_two(game: Game) -> bool:
    runs = (event.facts for event in game.events if event.kind == "demand")
    return any(run["medium"] == "mailbox" and run["count"] >= 2 for run in runs)


def _built_next_door(game: Game) -> bool:
    built = (event.facts["house"] for event in game.events if event.kind == "house_built")
    return any(distance(game, house) == 0 for house in built)


# fmt: off
_TOWN = (
    intro("goal_1", "produce dinner",
          Seat([WEST], "kitchen_trainee", cash=20), Seat([EAST], cash=25),
          demand={1: "burger"}, in_bank=10, goal=wins, right=(BURGER,), wrong=(PIZZA,)),
    intro("first_restaurant_1", "first", Seat(), round=1,
          goal=_has_opened, right=(Place(6, 3, 0),), wrong=(Place(6, 3, 2),)),
    intro("first_restaurant_2", "first", Seat(), Seat([MIDDLE]), Seat([WEST]), round=1,
          goal=_has_opened, right=(Place(12, 3, 0),), wrong=(Place(8, 3, 0),)),
    intro("distance_1", "first", Seat(), round=1,
          goal=within(0, 3), right=(Place(10, 3, 0),), wrong=(Place(8, 3, 1),)),
    intro("distance_2", "first", Seat(), Seat([(8, 0, 0)]), town=BRIDGE, round=1,
          goal=within(1, 1), right=(Place(8, 5, 0),), wrong=(Place(5, 8, 0),)),
)
_COMPANY = (
    intro("chart_1", "team", Seat([WEST], beach="kitchen_trainee waitress"),
          goal=employs("kitchen_trainee waitress"), right=team("kitchen_trainee waitress")),
    intro("chart_2", "team", Seat([WEST], beach=f"pricing_manager {_FOUR} management_trainee"),
          goal=employs(_FOUR), right=team(f"management_trainee {_FOUR}"), wrong=team(_FOUR)),
    intro("turn_order_1", "order",
          Seat([WEST], "waitress"), Seat([EAST], "waitress trainer errand_boy"), last=True,
          goal=goes_first, right=(TakePosition(1),), wrong=(TakePosition(2),)),
    intro("turn_order_2", "team order",
          Seat([WEST], beach="kitchen_trainee waitress management_trainee"),
          Seat([EAST], "waitress"), last=True,
          goal=both(goes_first, employs("kitchen_trainee")),
          right=(*team("management_trainee kitchen_trainee"), TakePosition(1)),
          wrong=team("kitchen_trainee")),
)
_STAFF = (
    intro("hire_1", "hire", Seat([WEST]), round=1,
          goal=owns("kitchen_trainee"), right=(Hire("kitchen_trainee"),),
          wrong=(Hire("burger_cook"),)),
    intro("hire_2", "hire", Seat([WEST], "recruiting_girl"),
          goal=owns("errand_boy marketing_trainee"),
          right=(Hire("errand_boy"), Hire("marketing_trainee")), wrong=(Hire("errand_boy"), DONE)),
    intro("train_1", "train", Seat([WEST], "trainer", "kitchen_trainee"),
          goal=owns("burger_cook"), right=(Train("kitchen_trainee", "burger_cook"),),
          wrong=(Train("kitchen_trainee", "burger_chef"),)),
    intro("train_2", "hire train", Seat([WEST], "trainer kitchen_trainee"),
          goal=owns("pizza_cook"),
          right=(Hire("kitchen_trainee"), Train("kitchen_trainee", "pizza_cook"))),
    intro("train_3", "train", Seat([WEST], "coach", "management_trainee errand_boy"),
          goal=owns("truck_driver"), right=(Train("errand_boy", "truck_driver"),),
          wrong=(Train("management_trainee", "junior_vp"), Train("errand_boy", "truck_driver"))),
)
_KITCHEN = (
    intro("cook_1", "produce dinner", Seat([WEST], "burger_cook"),
          demand={1: "burger burger", 2: "burger"},
          goal=serves(1, 2), right=(Make("burger_cook", "burger"),)),
    intro("cook_2", "produce dinner", Seat([WEST], "pizza_cook kitchen_trainee"),
          demand={1: "pizza burger", 2: "pizza pizza"}, goal=serves(1, 2),
          right=(Make("pizza_cook", "pizza"), BURGER), wrong=(Make("pizza_cook", "pizza"), PIZZA)),
    intro("drinks_1", "produce dinner", Seat([WEST], "errand_boy"), demand={1: "lemonade"},
          goal=serves(1), right=(Make("errand_boy", "lemonade"),),
          wrong=(Make("errand_boy", "beer"),)),
    intro("drinks_2", "produce dinner", Seat([MIDDLE], "cart_operator"),
          demand={2: "lemonade soda soda"}, goal=serves(2),
          right=(Fetch("cart_operator", lemonade=1, soda=1),),
          wrong=(Fetch("cart_operator", beer=1),)),
    intro("drinks_3", "produce dinner", Seat(LOTS[:1], "zeppelin_pilot"), town=BLOCKS,
          demand={2: "beer lemonade soda"}, goal=serves(2),
          right=(Fetch("zeppelin_pilot", 1, 1, 1),), wrong=(Fetch("zeppelin_pilot", 1, 1, 0),)),
)
_MARKETING = (
    intro("campaign_1", "launch marketing", Seat([WEST], "marketing_trainee"),
          goal=hungry({1: "burger"}), right=campaign("marketing_trainee", 14, Place(2, 1)),
          wrong=campaign("marketing_trainee", 14, Place(2, 3))),
    intro("campaign_2", "launch marketing", Seat([WEST], "marketing_trainee"),
          goal=both(hungry({2: "pizza"}), lambda game: bool(game.state.campaigns)),
          right=campaign("marketing_trainee", 14, Place(5, 1), "pizza"),
          wrong=campaign("marketing_trainee", 14, Place(5, 1), "pizza", rounds=1)),
    intro("reach_1", "launch marketing", Seat(LOTS[:1], "marketing_trainee"), town=BLOCKS,
          goal=hungry({2: "", 3: ""}), right=campaign("marketing_trainee", 13, Place(2, 3)),
          wrong=campaign("marketing_trainee", 14, Place(2, 3))),
    intro("reach_2", "launch marketing", Seat(LOTS[:1], "campaign_manager"), town=BLOCKS,
          goal=_mailbox_reached_two, right=campaign("campaign_manager", 9, Place(3, 6)),
          wrong=campaign("campaign_manager", 9, Place(5, 1))),
    intro("reach_3", "launch marketing", Seat(LOTS[:1], "brand_manager"), town=BLOCKS,
          goal=hungry({2: "", 3: "", 4: ""}), right=campaign("brand_manager", 4, Place(-2, 3, 1)),
          wrong=campaign("brand_manager", 9, Place(3, 3))),
    intro("demand_1", "watch marketing", Seat([WEST]), Seat([EAST]), demand={1: "beer beer"},
          campaigns=[Running(14, "burger", (2, 1, 0)),
                     Running(9, "pizza", (5, 1, 0), seat=1, card="campaign_manager")],
          goal=hungry({1: "beer beer pizza"}), right=(DONE,), wrong=OUT_OF_TURN),
    intro("demand_2", "launch dinner marketing cleanup tomorrow team produce dinner",
          Seat([WEST], "marketing_trainee", "pizza_cook"), goal=earns(10),
          right=(*campaign("marketing_trainee", 14, Place(2, 1), "pizza"), *team("pizza_cook"),
                 Make("pizza_cook", "pizza")),
          wrong=(*campaign("marketing_trainee", 14, Place(2, 1)), *team("pizza_cook"),
                 Make("pizza_cook", "pizza"))),
)
_DINNERTIME = (
    intro("whole_order_1", "produce dinner", Seat([WEST], "errand_boy", stock=A_BURGER),
          demand={1: "burger beer"}, goal=serves(1), right=(Make("errand_boy", "beer"),)),
    intro("whole_order_2", "produce dinner", Seat([WEST], "kitchen_trainee", stock=A_BURGER),
          demand={1: "burger burger beer", 2: "burger pizza"},
          goal=serves(2), right=(PIZZA,), wrong=(BURGER,)),
    intro("price_1", "team dinner",
          Seat([WEST], beach="pricing_manager luxuries_manager", stock=A_BURGER),
          demand={1: "burger"}, goal=earns(20), right=team("luxuries_manager")),
    intro("price_2", "team dinner",
          Seat([WEST], beach="pricing_manager discount_manager luxuries_manager", stock=A_BURGER),
          demand={1: "burger"}, goal=lambda game: mine(game).cash == 17,
          right=team("discount_manager luxuries_manager"), wrong=team("luxuries_manager")),
    intro("competition_1", "team dinner",
          Seat([WEST], beach="discount_manager", stock=A_BURGER), Seat([MIDDLE], stock=A_BURGER),
          demand={2: "burger"}, goal=serves(2), right=team("discount_manager")),
    intro("competition_2", "team dinner",
          Seat([WEST], beach="discount_manager pricing_manager waitress", stock=A_BURGER),
          Seat([MIDDLE], stock=A_BURGER), last=True, demand={2: "burger"},
          goal=earns(12), right=team("pricing_manager waitress"), wrong=team("pricing_manager")),
    intro("income_1", "produce dinner", Seat([MIDDLE], "kitchen_trainee"),
          demand={1: "burger", 3: "pizza"}, goal=earns(20), right=(PIZZA,), wrong=(BURGER,)),
    intro("income_2", "team dinner",
          Seat([EAST], beach="waitress waitress waitress cfo", stock=A_BURGER),
          demand={3: "burger"}, goal=earns(39), right=team("waitress waitress cfo"),
          wrong=team("waitress waitress waitress")),
)
_BUILDING = (
    intro("houses_1", "build dinner", Seat([MIDDLE], "business_developer", stock=A_BURGER),
          demand={2: "burger"}, goal=earns(20), right=(AddGarden("2"), Place(6, 0, 1))),
    intro("houses_2", "build", Seat([WEST], "business_developer"), goal=_built_next_door,
          right=(BuildHouse("6"), Place(2, 3, 1)), wrong=(BuildHouse("6"), Place(6, 3, 1))),
    intro("restaurants_1", "expand dinner",
          Seat([WEST], "regional_manager", stock=A_BURGER), Seat([MIDDLE], stock=A_BURGER),
          demand={3: "burger"}, goal=serves(3),
          right=(OpenRestaurant("regional_manager"), Place(*EAST))),
    intro("restaurants_2", "team dinner",
          Seat([(4, 3, 0)], beach="trainer local_manager errand_boy", stock=A_BURGER),
          Seat([EAST], stock=A_BURGER), last=True, demand={2: "burger"},
          goal=serves(2), right=team("local_manager")),
    intro("restaurants_3", "expand cleanup", Seat([WEST], "local_manager"), goal=within(0, 3),
          right=(OpenRestaurant("local_manager"), Place(*EAST)),
          wrong=(OpenRestaurant("local_manager"), Place(*MIDDLE))),
)
_PAYDAY = (
    drill("payday_1", "payday", Seat([WEST], "burger_cook waitress", "pizza_cook", cash=12),
          goal=owns("burger_cook waitress pizza_cook"), right=(DONE,),
          wrong=(Fire("pizza_cook"), DONE)),
    drill("payday_2", "payday", Seat([WEST], "burger_cook waitress", "trainer pizza_cook", cash=7),
          goal=owns("burger_cook waitress trainer"), right=(Fire("pizza_cook"), DONE)),
    drill("payday_3", "hire payday", Seat([WEST], "recruiting_manager burger_cook"),
          goal=owns("recruiting_manager burger_cook waitress"), right=(Hire("waitress"), DONE),
          wrong=(Hire("waitress"), Hire("trainer"), DONE, Fire("burger_cook"))),
    drill("cleanup_1", "watch cleanup", Seat([WEST], "burger_cook", stock={"burger": 3}),
          goal=keeps(), right=(DONE,), wrong=OUT_OF_TURN),
    drill("cleanup_2", "cleanup",
          Seat([WEST], stock={"burger": 8, "pizza": 6}, milestones="threw_away"),
          goal=keeps(pizza=6, burger=4), right=(Freeze("pizza", 6), Freeze("burger", 4)),
          wrong=(Freeze("burger", 8), Freeze("pizza", 2))),
)
_FULL_GAME = (
    drill("milestones_1", "produce", Seat([WEST], "kitchen_trainee"),
          Seat([EAST], milestones="pizza_produced"), unclaimed="burger_produced",
          goal=gains("burger_produced"), right=(BURGER,), wrong=(PIZZA,)),
    drill("milestones_2", "team hire",
          Seat([WEST], beach="waitress trainer recruiting_girl recruiting_girl"),
          unclaimed="hired_three", goal=gains("hired_three"),
          right=(*team("recruiting_girl recruiting_girl"),
                 Hire("kitchen_trainee"), Hire("errand_boy"), Hire("marketing_trainee")),
          wrong=(*team("recruiting_girl"), Hire("kitchen_trainee"), Hire("errand_boy"))),
    drill("milestones_3", "launch marketing", Seat([WEST], "marketing_trainee"),
          unclaimed="billboard_campaign pizza_marketed", goal=gains("pizza_marketed"),
          right=(Launch("marketing_trainee", 14), Place(2, 1), Advertise("pizza")),
          wrong=(Launch("marketing_trainee", 14), Place(2, 1), Advertise("burger"))),
    drill("bank_1", "reserve dinner", Seat([WEST], stock=A_BURGER), Seat([EAST], reserve=1),
          demand={1: "burger"}, in_bank=10, goal=lambda game: game.state.bank == 400,
          right=(PickReserve(3),), wrong=(PickReserve(1),)),
    drill("bank_2", "team dinner",
          Seat([WEST], beach="pricing_manager luxuries_manager", stock=A_BURGER, cash=40),
          Seat([EAST], cash=55), demand={1: "burger"}, in_bank=20, breaks=1,
          goal=wins, right=team("luxuries_manager")),
)
# fmt: on

DRILLS = (
    *(*_TOWN, *_COMPANY, *_STAFF, *_KITCHEN, *_MARKETING),
    *(*_DINNERTIME, *_BUILDING, *_PAYDAY, *_FULL_GAME),
)
