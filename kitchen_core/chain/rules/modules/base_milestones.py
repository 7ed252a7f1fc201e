"""The 18 milestones of the base game. They join it as a module does, so they can be left out."""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.campaigns import Campaign
from kitchen_core.chain.rules.cards import DRINKS, Milestone
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.meals import Dinner
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.phases.payday import dismiss
from kitchen_core.chain.rules.state import Chain, State

_PLAYED = {
    "errand_boy": "errand_boy_played",
    "cart_operator": "cart_operator_played",
    "waitress": "waitress_played",
}
HIRES, PEEK_CASH, CFO_CASH, BIG_PAYROLL = 3, 20, 100, 20


class BaseMilestones(Module):
    name = "base_milestones"

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        def first(name: str, *gifts: str, **perks: object) -> Milestone:
            return Milestone(name, "milestones", perks, gifts)

        return (
            first("billboard_campaign", eternal=("any",), unpaid=("marketing",)),
            first("trained", rebate=rules.training_rebate),
            first("hired_three", "management_trainee", "management_trainee"),
            first("burger_marketed", premium=("burger",)),
            first("pizza_marketed", premium=("pizza",)),
            first("drink_marketed", premium=DRINKS),
            first("errand_boy_played", extra_drinks=1),
            first("cart_operator_played", range=1),
            first("waitress_played", extra_tip=2),
            first("burger_produced", "burger_cook"),
            first("pizza_produced", "pizza_cook"),
            first("lowered_prices"),
            first("have_20", sees_reserves=True),
            first("have_100", cfo=True, barred=("cfo",)),
            first("threw_away", freezer=rules.freezer),
            first("airplane_campaign", open_slots=2),
            first("radio_campaign", loud=("radio",)),
            first("paid_20", shares_training=True),
        )

    def revealed(self, game: Play, chain: Chain) -> None:
        for card, name in _PLAYED.items():
            if card in chain.at_work:
                game.claim(chain, name)

    def hired(self, game: Play, chain: Chain) -> None:
        if chain.hired >= HIRES:
            game.claim(chain, "hired_three")

    def trained(self, game: Play, chain: Chain, path: tuple[str, ...]) -> None:
        game.claim(chain, "trained")

    def launched(self, game: Play, chain: Chain, campaign: Campaign, card: str) -> None:
        game.claim(chain, f"{campaign.piece.medium}_campaign")
        item = campaign.items[0]
        game.claim(chain, "drink_marketed" if item in DRINKS else f"{item}_marketed")

    def made(self, game: Play, chain: Chain, item: str) -> None:
        game.claim(chain, f"{item}_produced")

    def price_change(self, state: State, chain: Chain) -> int:
        # It counts in the very Dinnertime that earns it.
        return -1 if "lowered_prices" in chain.milestones or _lowers_first(state, chain) else 0

    def after_dinner(self, game: Play, dinner: Dinner) -> None:
        state = game.state
        for chain in (state.chains[seat] for seat in state.order):
            if _lowers_first(state, chain):
                game.claim(chain, "lowered_prices")
            if chain.cash >= PEEK_CASH:
                game.claim(chain, "have_20")
            if chain.cash >= CFO_CASH and game.claim(chain, "have_100") and "cfo" in chain.cards:
                dismiss(state, chain, "cfo")
                game.tell("fired", "milestones", chain.seat, card="cfo", forced=False)

    def paid_salaries(self, game: Play, chain: Chain, amount: int) -> None:
        if amount >= BIG_PAYROLL:
            game.claim(chain, "paid_20")

    def cleared_stock(self, game: Play, chain: Chain, wasted: int) -> None:
        if wasted:
            game.claim(chain, "threw_away")


def _lowers_first(state: State, chain: Chain) -> bool:
    return "lowered_prices" in state.open_milestones and any(
        state.box.cards[card].price < 0 for card in chain.at_work
    )
