"""A position: all that lies open on the table, and what one seat sees of a game."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self

from kitchen_core.chain.rules.box import GARDENS, NEW_HOUSES, Box
from kitchen_core.chain.rules.campaigns import Campaign, Piece, Posting
from kitchen_core.chain.rules.cards import Milestone
from kitchen_core.chain.rules.meals import Dinner
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.tiles import Tile
from kitchen_core.chain.rules.town import House, Restaurant, Town

PHASES = ("restructuring", "order", "working", "dinnertime", "payday", "marketing", "cleanup")


@dataclass(slots=True)
class Perks:
    """What a chain's milestones have added up to."""

    ceo_slots: int = 0
    open_slots: int = 0
    range: int = 0
    extra_drinks: int = 0
    extra_tip: int = 0
    distance_cut: int = 0
    salary_cut: int = 0
    rebate: int = 0
    freezer: int = 0
    cfo: bool = False
    sees_reserves: bool = False
    shares_training: bool = False
    trains_at_work: bool = False
    pays_in_kind: bool = False
    never_fires: bool = False
    #: Items that earn the marketed bonus.
    premium: tuple[str, ...] = ()
    #: Kinds of campaign that are eternal, or "any"; and kinds that add double demand.
    eternal: tuple[str, ...] = ()
    loud: tuple[str, ...] = ()
    #: Cards, or families of cards, that draw no salary; and cards that it may not own.
    unpaid: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()


@dataclass(slots=True)
class Chain:
    seat: int
    cash: int
    #: The CEO's slots this round.
    slots: int
    at_work: list[str] = field(default_factory=list)
    #: Every card that is neither at work nor busy. Between rounds this is the hand.
    beach: list[str] = field(default_factory=list)
    busy: list[Posting] = field(default_factory=list)
    stock: dict[str, int] = field(default_factory=dict)
    #: The round in which it gained each of its milestones.
    milestones: dict[str, int] = field(default_factory=dict)
    perks: Perks = field(default_factory=Perks)
    last_team: tuple[str, ...] = ()
    #: Cards that came from outside the tray, and never go to it.
    loans: list[str] = field(default_factory=list)
    bankrupt: bool = False
    # This round so far: cards that have acted, hires made, and hires from an empty pile.
    acted: list[str] = field(default_factory=list)
    hired: int = 0
    must_train: list[str] = field(default_factory=list)
    #: True when it is to be asked at this Payday, whatever it owes.
    stops_at_payday: bool = False

    @property
    def cards(self) -> list[str]:
        """Everyone but the CEO."""
        cards = self.at_work + self.beach
        return cards + [posting.card for posting in self.busy] if self.busy else cards

    def add_stock(self, item: str, count: int) -> None:
        self.stock[item] = self.stock.get(item, 0) + count
        if not self.stock[item]:
            del self.stock[item]

    def gain(self, milestone: Milestone, round: int) -> None:
        self.milestones[milestone.id] = round
        for name, more in milestone.perks.items():
            total = more if isinstance(more, bool) else getattr(self.perks, name) + more
            setattr(self.perks, name, total)


class MilestoneStatus(NamedTuple):
    id: str
    holders: tuple[int, ...]
    open: bool
    #: True when this round is the last chance.
    closing: bool
    #: The round after which it goes even if unclaimed.
    deadline: int | None


class State:
    """All that is open to everyone. Most functions of the rules take one of these."""

    def __init__(self, box: Box, town: Town) -> None:
        rules = self.rules = box.rules
        self.box = box
        self.town = town
        self.round = 1
        #: "setup", or one of `PHASES`.
        self.phase = "setup"
        self.chains = [Chain(s, rules.starting_cash, rules.ceo_slots) for s in range(box.players)]
        #: The seats still in the game, in turn order.
        self.order = list(range(box.players))
        self.bank = box.players * (rules.intro_bank if rules.intro else rules.bank)
        self.breaks = 0
        self.base_price = rules.price
        self.ceo_slots = rules.ceo_slots
        self.tray = dict(box.piles)
        self.campaigns: list[Campaign] = []
        self.open_milestones = dict.fromkeys(box.milestones)
        self.new_houses = list(NEW_HOUSES)
        self.gardens = GARDENS
        self.spare_tiles: list[Tile] = []
        #: The names of the pieces that modules have used up.
        self.used_up: list[str] = []
        #: Every Dinnertime so far.
        self.dinners: list[Dinner] = []

    def copy(self) -> Self:
        """A position to try things on."""
        return deepcopy(self)

    @property
    def last_break(self) -> int:
        """The break of the bank that ends the game."""
        return 1 if self.rules.intro else 2

    @property
    def phases(self) -> list[str]:
        """Those of `PHASES` in which anything can happen."""
        return [phase for phase in PHASES if phase != "payday" or not self.rules.intro]

    def has_drive_ins(self, chain: Chain) -> bool:
        return not self.box.openers.isdisjoint(chain.at_work)

    def doors(self, restaurant: Restaurant) -> Squares:
        """Its entrance, or with drive-ins all four corners."""
        drive_in = restaurant.open and self.has_drive_ins(self.chains[restaurant.seat])
        return restaurant.squares if drive_in else (restaurant.entrance,)

    def entrances(self, chain: Chain, drive_ins: bool = True) -> Squares:
        """The entrances of a chain's open restaurants."""
        own = [each for each in self.town.restaurants if each.seat == chain.seat and each.open]
        if drive_ins and self.has_drive_ins(chain):
            return tuple(square for each in own for square in each.squares)
        return tuple([each.entrance for each in own])

    def starts(self, chain: Chain, drive_ins: bool = True) -> Squares:
        """The squares from which a chain's ranges are counted."""
        starts = self.entrances(chain, drive_ins)
        for fixture in self.town.fixtures:
            if fixture.outpost and fixture.seat == chain.seat:
                starts += fixture.squares
        return starts

    def may_own(self, chain: Chain, card: str) -> bool:
        if not (group := self.box.cards[card].group):
            return True
        return card not in chain.perks.barred and self.box.groups[group].isdisjoint(chain.cards)

    def has_spare_restaurant(self, seat: int) -> bool:
        return len(self.town.restaurants_of(seat)) < self.rules.restaurants

    def give_back(self, chain: Chain, card: str) -> None:
        """Put a card that has left a chain in the tray."""
        if card in chain.loans:
            chain.loans.remove(card)
        else:
            self.tray[card] += 1

    def free_pieces(self, media: Sequence[str]) -> list[Piece]:
        out = {campaign.piece.number for campaign in self.campaigns}
        return [p for p in self.box.pieces.values() if p.medium in media and p.number not in out]

    def demand_limit(self, house: House) -> int | None:
        if house.kind != "house":
            return None
        return self.rules.garden_limit if house.garden else self.rules.demand_limit

    def milestone_board(self) -> list[MilestoneStatus]:
        """Who holds each milestone, and which are about to close."""
        board = []
        for name in self.box.milestones:
            holders = tuple(chain.seat for chain in self.chains if name in chain.milestones)
            is_open, deadline = name in self.open_milestones, self.box.deadlines.get(name)
            due = bool(holders) or (deadline is not None and deadline <= self.round)
            board.append(MilestoneStatus(name, holders, is_open, is_open and due, deadline))
        return board


class Asked:
    """What is being asked, and of whom. `Decision` adds which moves answer it."""

    #: Its prompt and its moves' labels are at `asks.<kind>` in the words.
    kind: ClassVar[str]
    rule: ClassVar[str]
    seat: int


class View(State):
    """The open position, and what one seat knows besides."""

    seat: int | None = None
    #: None once the game is over.
    decision: Asked | None = None
    #: The decision as a sentence.
    prompt = ""
    #: The cards that this seat has put in its chart, until all are revealed.
    draft: Sequence[str] = ()
    #: Each seat's reserve card, from 1; None where it is hidden or not yet chosen.
    reserves: Sequence[int | None] = ()
    ending = ""

    @property
    def question(self) -> Asked | None:
        """The name under which `decision` was released."""
        return self.decision

    @classmethod
    def of(cls, state: State) -> Self:
        """A view of this position. It shares the pieces, so it is only to be read."""
        view = cls(state.box, state.town)
        view.round, view.phase, view.order = state.round, state.phase, state.order
        view.chains, view.campaigns, view.dinners = state.chains, state.campaigns, state.dinners
        view.bank, view.breaks = state.bank, state.breaks
        view.base_price, view.ceo_slots = state.base_price, state.ceo_slots
        view.tray, view.open_milestones = state.tray, state.open_milestones
        view.new_houses, view.gardens = state.new_houses, state.gardens
        view.spare_tiles, view.used_up = state.spare_tiles, state.used_up
        return view
