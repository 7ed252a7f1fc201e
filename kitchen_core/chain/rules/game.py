"""Food Chain as a game: a move answers the decision on top of the agenda, and play runs on.

`rounds.py` puts the decisions of a round on the agenda, and `phases/` has each of them.
"""

from collections.abc import Mapping, Sequence

from kitchen_core.chain.rules import labels, legality, mistakes, setup
from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.modules import MODULES
from kitchen_core.chain.rules.moves import MOVES, Done, StopAtPayday
from kitchen_core.chain.rules.state import View
from kitchen_core.chain.words import WORDS
from kitchen_core.game import Move, Refusal


class Game(Play):
    """A game of Food Chain, with any of its modules."""

    id = "chain"
    rules_type = Rules
    move_types = (*MOVES, *(move for module in MODULES for move in module.moves))
    words = WORDS
    player_counts = range(2, 7)
    has_secrets = True
    move_limit = 8000

    _set_up = setup.set_up
    _guess = setup.guess
    _candidates = legality.candidates
    _objection = legality.objection
    prompt = labels.prompt

    def __init__(
        self, rules: Rules | None = None, players: int | None = None, seed: int = 0
    ) -> None:
        if players is None and isinstance(rules, Rules):
            players = setup.usual_players(rules)
        super().__init__(rules, players, seed)

    def to_act(self) -> Sequence[int]:
        return () if self.decision is None else (self.decision.seat,)

    def _apply(self, seat: int, move: Move) -> None:
        decision = self.decision
        assert decision
        if isinstance(move, Done):
            self.agenda.pop().close(self)
        elif isinstance(move, StopAtPayday):
            self.state.chains[seat].stops_at_payday = True
        else:
            if not decision.repeats:
                self.agenda.pop()
            decision.answer(self, move)
        self.proceed()

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.warning(self, seat, move)

    def describe(self, seat: int, move: Move) -> str:
        if self.decision is None or (not isinstance(move, Done) and self.why_not(seat, move)):
            return super().describe(seat, move)
        return labels.label(self, seat, move)

    # What the table can see.

    def view(self, seat: int | None) -> View:
        state, view = self.state, View.of(self.state)
        view.seat, view.ending = seat, self.ending
        view.decision, view.prompt = self.decision, self.prompt()
        view.draft = () if seat is None else self.drafts[seat]
        sees_all = state.breaks or (seat is not None and state.chains[seat].perks.sees_reserves)
        view.reserves = [c if sees_all or s == seat else None for s, c in enumerate(self.reserves)]
        return view

    def scores(self) -> Sequence[float]:
        return [chain.cash for chain in self.state.chains]

    def winners(self) -> Sequence[int]:
        chains = self.state.chains
        solvent = [seat for seat in self.state.order if not chains[seat].bankrupt]
        return [max(solvent, key=lambda seat: chains[seat].cash)] if self.over and solvent else []

    def resources(self) -> Mapping[str, float]:
        state = self.state
        return {
            WORDS.say("resources.bank"): state.bank,
            WORDS.say("resources.cash"): sum(self.scores()),
            WORDS.say("resources.employees"): sum(len(chain.cards) for chain in state.chains),
            WORDS.say("resources.demand"): sum(len(h.demand) for h in state.town.houses.values()),
        }
