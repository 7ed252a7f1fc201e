"""What is printed on the cards and goods, and the employees of the base game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from kitchen_core.copying import Fixed

FOODS = ("burger", "pizza")
DRINKS = ("beer", "lemonade", "soda")
#: What a campaign can advertise.
ITEMS = FOODS + DRINKS
#: A pile that grows with the number of players. A chain may own only one of its cards.
ONE_X = 0


class Good(NamedTuple):
    name: str
    #: False for what can be neither frozen nor paid as a salary, and is no waste to pour away.
    keeps: bool = True
    freezes_alone: bool = False


@dataclass(frozen=True)
class Milestone:
    id: str
    #: The rule that explains it.
    rule: str
    #: What it adds to the fields of its holder's `Perks`.
    perks: Mapping[str, Any] = field(default_factory=dict)
    #: Free employees.
    gifts: tuple[str, ...] = ()


class Reserve(NamedTuple):
    """A reserve card, or what all the chosen ones do together when the bank first breaks."""

    money: int
    slots: int | None = None
    price: int | None = None


@dataclass(frozen=True)
class Employee(Fixed):
    id: str
    #: The size of its pile, or `ONE_X`.
    count: int
    #: The cards that train into it. With none, it is hired.
    trained_from: tuple[str, ...] = ()
    #: Its row on the career map.
    family: str = ""
    salaried: bool = True
    #: A chain may own only one card of this group.
    group: str = ""
    #: None unless it is a manager.
    slots: int | None = None
    hires: int = 0
    #: True when its unused hires come off the salaries.
    saves: bool = False
    trains: int = 0
    price: int = 0
    #: It makes `amount` of one of these.
    makes: tuple[str, ...] = ()
    #: It fetches `amount` from each supplier, by "road" or by "air".
    travels: str = ""
    amount: int = 0
    #: In tile borders. None is anywhere.
    range: int | None = None
    #: The kinds of campaign that it can launch, for up to `longest` rounds.
    media: tuple[str, ...] = ()
    longest: int = 0
    builds: bool = False
    #: It opens restaurants, and gives its chain drive-ins.
    opens: bool = False

    def __post_init__(self) -> None:
        if self.count == ONE_X:
            object.__setattr__(self, "group", self.id)

    @property
    def entry(self) -> bool:
        return not self.trained_from


manager = partial(Employee, family="management")
office = partial(Employee, family="office")
pricer = partial(Employee, family="pricing")
coach = partial(Employee, family="people")
buyer = partial(Employee, family="drinks")
marketeer = partial(Employee, family="marketing")
cook = partial(Employee, family="kitchen")

_TRAINEE, _JUNIOR = ("management_trainee",), ("junior_vp",)
_VICE, _SENIOR = ("vice_president",), ("senior_vp",)
_MEDIA = ("billboard", "mailbox", "airplane", "radio")

EMPLOYEES = (
    cook("kitchen_trainee", 12, salaried=False, makes=FOODS, amount=1),
    cook("burger_cook", 6, ("kitchen_trainee",), makes=("burger",), amount=3),
    cook("burger_chef", ONE_X, ("burger_cook",), makes=("burger",), amount=8),
    cook("pizza_cook", 6, ("kitchen_trainee",), makes=("pizza",), amount=3),
    cook("pizza_chef", ONE_X, ("pizza_cook",), makes=("pizza",), amount=8),
    buyer("errand_boy", 12, salaried=False, makes=DRINKS, amount=1),
    buyer("cart_operator", 6, ("errand_boy",), travels="road", amount=2, range=2),
    buyer("truck_driver", 6, ("cart_operator",), travels="road", amount=3, range=3),
    buyer("zeppelin_pilot", ONE_X, ("truck_driver",), travels="air", amount=2, range=4),
    marketeer("marketing_trainee", 12, salaried=False, media=_MEDIA[:1], longest=2, range=2),
    marketeer("campaign_manager", 6, ("marketing_trainee",), media=_MEDIA[:2], longest=3, range=3),
    marketeer("brand_manager", 6, ("campaign_manager",), media=_MEDIA[:3], longest=4),
    marketeer("brand_director", ONE_X, ("brand_manager",), media=_MEDIA, longest=5),
    manager("management_trainee", 18, salaried=False, slots=2),
    manager("junior_vp", 12, _TRAINEE, slots=3),
    manager("vice_president", 6, _JUNIOR, slots=4),
    manager("senior_vp", 6, _VICE, slots=5),
    manager("executive_vp", ONE_X, _SENIOR, slots=10),
    coach("recruiting_girl", 12, salaried=False, hires=1),
    coach("recruiting_manager", 6, _JUNIOR, hires=2, saves=True),
    coach("hr_director", ONE_X, _SENIOR, hires=4, saves=True),
    coach("trainer", 12, salaried=False, trains=1),
    coach("coach", 6, _JUNIOR, trains=2),
    coach("guru", ONE_X, _VICE, trains=3),
    pricer("pricing_manager", 12, salaried=False, price=-1),
    pricer("discount_manager", 6, _JUNIOR, price=-3),
    pricer("luxuries_manager", ONE_X, _TRAINEE, price=10),
    office("waitress", 12, salaried=False),
    office("business_developer", 6, _TRAINEE, builds=True),
    office("local_manager", 6, _JUNIOR, opens=True, range=3),
    office("regional_manager", ONE_X, _VICE, opens=True),
    office("cfo", ONE_X, _SENIOR),
)
