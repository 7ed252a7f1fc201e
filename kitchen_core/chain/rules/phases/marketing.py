"""Launching campaigns while working, and phase 6, in which they run."""

from collections.abc import Iterable
from typing import Any

from kitchen_core.chain.rules import bearings
from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.campaigns import Campaign, Piece, Posting, reach, site_for
from kitchen_core.chain.rules.cards import ITEMS
from kitchen_core.chain.rules.crew import crew, use
from kitchen_core.chain.rules.grid import Site
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import Advertise, Launch, Place, RunFor
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import House
from kitchen_core.game import Move, Refusal, refuse


def campaign_site(state: State, chain: Chain, card: str, piece: Piece) -> Site | None:
    return site_for(state.town, piece, state.starts(chain), state.box.cards[card].range)


def piece_facts(piece: Piece) -> dict[str, Any]:
    return {"medium": piece.medium, "number": piece.number, "size": piece.size}


class Launching(Decision):
    kind, rule, accepts = "launch", "campaign", (Launch,)
    repeats = optional = True

    def marketeers(self, state: State) -> list[str]:
        chain = state.chains[self.seat]
        ready = [card for card in chain.at_work if state.box.cards[card].media]
        return ready + [posting.card for posting in chain.busy if posting.spare]

    def waits(self, game: Play) -> bool:
        return bool(self.marketeers(game.state)) and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        state = game.state
        for card in dict.fromkeys(self.marketeers(state)):
            for piece in state.free_pieces(state.box.cards[card].media):
                yield Launch(card, piece.number)

    def objection(self, game: Play, move: Launch) -> Refusal | None:
        state = game.state
        if move.card not in self.marketeers(state):
            return refuse(self.rule, "not_at_work", card=move.card)
        piece = state.box.pieces.get(move.piece)
        if piece is None or any(campaign.piece is piece for campaign in state.campaigns):
            return refuse(self.rule, "no_piece")
        if piece.medium not in state.box.cards[move.card].media:
            return refuse(self.rule, "wrong_medium", card=move.card, medium=piece.medium)
        site = campaign_site(state, state.chains[self.seat], move.card, piece)
        return None if site is None or site else refuse(self.rule, "no_room")

    def answer(self, game: Play, move: Launch) -> None:
        state, card = game.state, move.card
        chain, piece = state.chains[self.seat], state.box.pieces[move.piece]
        posting = next((each for each in chain.busy if each.card == card and each.spare), None)
        if posting is None:
            posting = Posting(card, crew(state, chain).count(card) // chain.at_work.count(card))
            chain.at_work.remove(card)
            chain.busy.append(posting)
        posting.spare -= 1
        campaign = Campaign(piece, self.seat, posting=posting)
        site = campaign_site(state, chain, card, piece)
        if site is None:
            state.campaigns.append(campaign)
            game.ask(ChooseItem(campaign))
        else:
            game.ask(PlaceCampaign(campaign, site))

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return piece_facts(game.state.box.pieces[move.piece]) if move else {}


class PlaceCampaign(Placing):
    kind, rule = "place_campaign", "campaign"

    def __init__(self, campaign: Campaign, site: Site) -> None:
        super().__init__(campaign.seat, site)
        self.campaign = campaign

    def way_round(self, move: Place) -> list[str]:
        if self.campaign.piece.flies:
            return [bearings.say("flying", side=bearings.side(move.turn))]
        return super().way_round(move)

    def reach(self, state: State, move: Place) -> list[House]:
        """The houses that the campaign would reach from there."""
        return reach(state.town, self.campaign.piece, self.squares(move), move.turn)

    def answer(self, game: Play, move: Place) -> None:
        campaign = self.campaign
        campaign.squares, campaign.turn = self.squares(move), move.turn
        game.state.town.occupy(campaign.squares)
        game.state.campaigns.append(campaign)
        if campaign.items:
            _announce(game, campaign)
        else:
            game.ask(ChooseItem(campaign))

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        houses = len(self.reach(game.state, move)) if move else 0
        return piece_facts(self.campaign.piece) | {"houses": houses}


class ChooseItem(Decision):
    kind, rule, accepts = "advertise", "campaign", (Advertise,)

    def __init__(self, campaign: Campaign) -> None:
        self.seat, self.campaign = campaign.seat, campaign

    def candidates(self, game: Play) -> Iterable[Move]:
        return [Advertise(item) for item in ITEMS]

    def objection(self, game: Play, move: Advertise) -> Refusal | None:
        if move.item in self.campaign.items:
            return refuse(self.rule, "same_item", item=move.item)
        return None if move.item in ITEMS else refuse(self.rule, "not_marketable", item=move.item)

    def answer(self, game: Play, move: Advertise) -> None:
        state, campaign = game.state, self.campaign
        campaign.items = (move.item,)
        _announce(game, campaign)
        if campaign.posting:
            chain, card = state.chains[self.seat], campaign.posting.card
            use(game, chain, card)
            for module in hooked(state.box, "launched"):
                module.launched(game, chain, campaign, card)
            if campaign.piece.eternal or {"any", campaign.piece.medium} & {*chain.perks.eternal}:
                campaign.rounds = None
            else:
                game.ask(ChooseRounds(campaign, state.box.cards[card].longest))

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return piece_facts(self.campaign.piece)


def _announce(game: Play, campaign: Campaign) -> None:
    piece = campaign.piece
    houses = len(reach(game.state.town, piece, campaign.squares, campaign.turn))
    facts = {"medium": piece.medium, "number": piece.number, "item": campaign.items[0]}
    game.tell("launched", "campaign", campaign.seat, houses=houses, **facts)


class ChooseRounds(Decision):
    kind, rule, accepts = "duration", "campaign", (RunFor,)

    def __init__(self, campaign: Campaign, longest: int) -> None:
        self.seat, self.campaign, self.longest = campaign.seat, campaign, longest

    def candidates(self, game: Play) -> Iterable[Move]:
        return [RunFor(rounds + 1) for rounds in range(self.longest)]

    def objection(self, game: Play, move: RunFor) -> Refusal | None:
        allowed = 1 <= move.rounds <= self.longest
        return None if allowed else refuse(self.rule, "too_long", longest=self.longest)

    def answer(self, game: Play, move: RunFor) -> None:
        self.campaign.rounds = move.rounds


def counters(state: State, campaign: Campaign, house: House) -> int:
    """The demand that one run of a campaign offers a house, for each of its items."""
    loud = campaign.piece.medium in state.chains[campaign.seat].perks.loud
    return (2 if loud else 1) * (1 if house.kind == "house" else 2)


def marketing_passes(state: State) -> int:
    return 1 + sum(module.extra_marketing(state) for module in hooked(state.box, "extra_marketing"))


def run_campaigns(game: Play) -> None:
    state = game.state
    state.phase = "marketing"
    if not state.campaigns:
        return
    campaigns = sorted(state.campaigns, key=lambda campaign: campaign.piece.number)
    for _ in range(marketing_passes(state)):
        for campaign in campaigns:
            _run(game, campaign)
    for campaign in campaigns:
        if campaign.rounds is not None:
            campaign.rounds -= 1
            if not campaign.rounds:
                _end(game, campaign)


def _run(game: Play, campaign: Campaign) -> None:
    state, piece, seat = game.state, campaign.piece, campaign.seat
    added = 0
    for house in reach(state.town, piece, campaign.squares, campaign.turn):
        limit = state.demand_limit(house)
        for item in campaign.items:
            count = counters(state, campaign, house)
            if limit is not None:
                count = min(count, limit - len(house.demand))
            if count > 0:
                house.demand += [item] * count
                added += count
                if campaign.posting and seat not in house.marketed_by:
                    house.marketed_by.append(seat)
    if added:
        game.tell("demand", "demand", seat, medium=piece.medium, number=piece.number, count=added)
        for module in hooked(state.box, "marketed"):
            module.marketed(game, campaign, added)


def _end(game: Play, campaign: Campaign) -> None:
    state, posting, piece = game.state, campaign.posting, campaign.piece
    chain = state.chains[campaign.seat]
    state.campaigns = [each for each in state.campaigns if each is not campaign]
    state.town.vacate(campaign.squares)
    game.tell("campaign_over", "demand", chain.seat, medium=piece.medium, number=piece.number)
    if posting in chain.busy and all(each.posting is not posting for each in state.campaigns):
        chain.busy.remove(posting)
        chain.beach.append(posting.card)
