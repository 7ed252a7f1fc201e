"""New Milestones: 17 in place of the base game's. Most are earned by using an employee."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kitchen_core.chain.rules import bank
from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.campaigns import Campaign, Piece, shapes_of
from kitchen_core.chain.rules.cards import ITEMS, Milestone
from kitchen_core.chain.rules.crew import crew
from kitchen_core.chain.rules.grid import Need, Site, inside, tiles_under
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.meals import Dinner
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.moves import Advertise, Launch
from kitchen_core.chain.rules.phases.marketing import (
    ChooseItem,
    PlaceCampaign,
    campaign_site,
    piece_facts,
)
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import Restaurant
from kitchen_core.game import Move, Refusal, refuse

PIZZA_RADIOS, RADIO_ROUNDS = 3, 2
DEEP_DISCOUNT, BANK_DRAIN = 3, 100
_USED, _SOLD = "used_milestones", "sold_milestones"


class NewMilestones(Module):
    name = "milestones"
    replaces_milestones = True
    deadlines = dict.fromkeys(("marketeer_used", "trainer_used", "recruiting_girl_used"), 2)

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        def first(name: str, *gifts: str, **perks: object) -> Milestone:
            return Milestone(name, _SOLD if name.endswith("_sold") else _USED, perks, gifts)

        return (
            first("marketeer_used", distance_cut=rules.marketeer_distance),
            first("trainer_used", "trainer", never_fires=True),
            first("recruiting_girl_used", unpaid=("executive_vp",)),
            first("marketing_trainee_used", "kitchen_trainee", "errand_boy"),
            first("campaign_manager_used"),
            first("brand_manager_used"),
            first("brand_director_used", eternal=("radio",)),
            first("cart_operator_used"),
            first("discount_manager_used"),
            first("waitress_used", salary_cut=2),
            first("house_built", shares_training=True),
            first("new_restaurant"),
            first("burger_sold", ceo_slots=4),
            first("pizza_sold"),
            first("lemonade_sold", trains_at_work=True),
            first("beer_sold", pays_in_kind=True),
            first("soda_sold", freezer=rules.freezer),
        )

    def revealed(self, game: Play, chain: Chain) -> None:
        state = game.state
        if "discount_manager" in chain.at_work:
            game.claim(chain, "discount_manager_used")
        if "discount_manager_used" in chain.milestones:
            cuts = sum(max(0, -state.box.cards[card].price) for card in crew(state, chain))
            if cuts >= DEEP_DISCOUNT:
                game.tell("bank_drained", _USED, chain.seat, amount=BANK_DRAIN)
                bank.withdraw(game, BANK_DRAIN)

    def hired(self, game: Play, chain: Chain) -> None:
        state, card = game.state, "executive_vp"
        earned = "recruiting_girl" in chain.at_work and game.claim(chain, "recruiting_girl_used")
        if earned and state.may_own(chain, card):
            if state.tray[card]:
                state.tray[card] -= 1
            else:
                chain.loans.append(card)
            chain.beach.append(card)
            game.tell("gift", _USED, chain.seat, card=card)

    def used(self, game: Play, chain: Chain, card: str) -> None:
        if card in ("trainer", "cart_operator", "marketing_trainee", "brand_director"):
            game.claim(chain, f"{card}_used")

    def launched(self, game: Play, chain: Chain, campaign: Campaign, card: str) -> None:
        game.claim(chain, "marketeer_used")
        if card == "campaign_manager" and game.claim(chain, "campaign_manager_used"):
            game.ask(SecondCampaign(campaign))
        first = card == "brand_manager" and game.claim(chain, "brand_manager_used")
        if first and campaign.piece.flies:
            game.ask(SecondItem(campaign))

    def haul(self, state: State, chain: Chain, card: str, each: int) -> int:
        earning = card == "cart_operator" and "cart_operator_used" in state.open_milestones
        holds = earning or "cart_operator_used" in chain.milestones
        return 2 * each if holds and state.box.cards[card].travels else each

    def built_house(self, game: Play, chain: Chain) -> None:
        game.claim(chain, "house_built")

    def opened(self, game: Play, chain: Chain, restaurant: Restaurant) -> None:
        if game.claim(chain, "new_restaurant"):
            block = game.state.town.block(restaurant.squares)
            game.ask(FreeCampaign(chain.seat, "mailbox", block, (), None))

    def after_dinner(self, game: Play, dinner: Dinner) -> None:
        state = game.state
        for chain in state.chains:
            if "waitress" in chain.at_work:
                game.claim(chain, "waitress_used")
        radios = []
        for visit in dinner.visits:
            if visit.winner is None or visit.meal is None:
                continue
            for item in visit.meal.items:
                if item in ITEMS:
                    game.claim(state.chains[visit.winner], f"{item}_sold")
            house = state.town.houses[visit.house]
            if (
                "pizza" in visit.meal.items
                and "pizza_sold" in state.open_milestones
                and house.on_map
            ):
                tiles = tiles_under(house.squares)
                radios.append(FreeCampaign(visit.winner, "radio", tiles, ("pizza",), RADIO_ROUNDS))
        game.ask(*radios[:PIZZA_RADIOS])

    def marketed(self, game: Play, campaign: Campaign, counters: int) -> None:
        chain = game.state.chains[campaign.seat]
        if campaign.posting and "marketeer_used" in chain.milestones and not chain.bankrupt:
            amount = counters * game.rules.marketeer_fee
            game.tell("marketing_fee", _USED, chain.seat, amount=amount)
            bank.pay(game, chain, amount)


class ExtraCampaign(Decision):
    """Which piece to use for a campaign that a milestone gives. The move's `card` is empty."""

    rule, accepts = _USED, (Launch,)
    medium: str

    def site(self, state: State, piece: Piece) -> Site:
        raise NotImplementedError

    def campaign(self, piece: Piece) -> Campaign:
        raise NotImplementedError

    def candidates(self, game: Play) -> Iterable[Move]:
        return [Launch("", piece.number) for piece in game.state.free_pieces([self.medium])]

    def objection(self, game: Play, move: Launch) -> Refusal | None:
        if move not in self.candidates(game):
            return refuse("campaign", "no_piece")
        site = self.site(game.state, game.state.box.pieces[move.piece])
        return None if site else refuse("campaign", "no_room")

    def answer(self, game: Play, move: Launch) -> None:
        piece = game.state.box.pieces[move.piece]
        game.ask(PlaceCampaign(self.campaign(piece), self.site(game.state, piece)))

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return piece_facts(game.state.box.pieces[move.piece]) if move else {"medium": self.medium}


class SecondCampaign(ExtraCampaign):
    kind = "second_campaign"

    def __init__(self, first: Campaign) -> None:
        self.seat, self.first, self.medium = first.seat, first, first.piece.medium

    def site(self, state: State, piece: Piece) -> Site:
        site = campaign_site(state, state.chains[self.seat], "campaign_manager", piece)
        assert site is not None
        return site

    def campaign(self, piece: Piece) -> Campaign:
        return replace(self.first, piece=piece, squares=())


class FreeCampaign(ExtraCampaign):
    kind = "free_campaign"

    def __init__(
        self, seat: int, medium: str, area: int, items: tuple[str, ...], rounds: int | None
    ) -> None:
        self.seat, self.medium, self.area = seat, medium, area
        self.items, self.rounds = items, rounds

    def site(self, state: State, piece: Piece) -> Site:
        assert piece.size
        shapes = shapes_of(piece.size)
        return state.town.roadside(shapes, Need(f"stray_{self.medium}", inside(shapes, self.area)))

    def campaign(self, piece: Piece) -> Campaign:
        return Campaign(piece, self.seat, self.items, self.rounds)


class SecondItem(ChooseItem):
    kind, optional = "second_item", True

    def answer(self, game: Play, move: Advertise) -> None:
        self.campaign.items += (move.item,)
        game.tell("second_item", _USED, self.seat, item=move.item)
