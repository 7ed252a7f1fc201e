"""Food Chain as a game: an open position, two secrets, and an agenda of questions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from kitchen_core import game
from kitchen_core.chain.rules import rounds
from kitchen_core.chain.rules.agenda import Do, Question, Task
from kitchen_core.chain.rules.box import WORDS, box_for
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.labels import named
from kitchen_core.chain.rules.mistakes import mistake
from kitchen_core.chain.rules.modules import MODULES, usual_players
from kitchen_core.chain.rules.moves import MOVES, Done
from kitchen_core.chain.rules.phases.opening import lay_table, opening
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.game import SEAT_NAMES, Event, Move, Refusal, refuse
from kitchen_core.words import capital


class View(State):
    """The open position, and what one seat knows besides."""

    seat: int | None
    #: What is being asked, and of whom; None once the game is over.
    question: Question | None
    #: The cards that this seat has put in its chart, until all are revealed.
    draft: Sequence[str]
    #: Each seat's reserve card, from 1; None where it is hidden or not yet chosen.
    reserves: Sequence[int | None]
    ending: str
    #: The question as a sentence.
    prompt: str


class Game(game.Game[Rules]):
    id = "chain"
    rules_type = Rules
    move_types = (*MOVES, *(move for module in MODULES for move in module.moves))
    words = WORDS
    player_counts = range(2, 7)
    has_secrets = True
    move_limit = 8000

    def __init__(
        self, rules: Rules | None = None, players: int | None = None, seed: int = 0
    ) -> None:
        if players is None and isinstance(rules, Rules):
            players = usual_players(rules)
        super().__init__(rules, players, seed)

    def _set_up(self) -> None:
        self.state = lay_table(box_for(self.rules, self.players), self.chance("map"))
        self.state.order = self.chance("turn order").shuffled(range(self.players))
        self.reserves: list[int | None] = [None] * self.players
        self.drafts: list[list[str]] = [[] for _ in range(self.players)]
        #: What is still to do, the next thing last.
        self.agenda: list[Task] = []
        self.question: Question | None = None
        self.ask(*opening(self.state), Do(rounds.restructuring))
        self.proceed()

    # What phases and modules call.

    def ask(self, *tasks: Task) -> None:
        """Put these tasks, in this order, before all that is waiting."""
        self.agenda += tasks[::-1]

    def proceed(self) -> None:
        """Run on to the next real choice."""
        agenda = self.agenda
        while agenda:
            task = agenda[-1]
            if task.waits(self):
                assert isinstance(task, Question)
                self.question = task
                return
            agenda.pop().close(self)
        self.question = None

    tell = game.Game._tell

    def use(self, chain: Chain, card: str) -> None:
        for module in self.state.box.at["used"]:
            module.used(self, chain, card)

    def claim(self, chain: Chain, name: str) -> bool:
        """Give a chain a milestone if it is open. True if the chain has gained it just now."""
        state = self.state
        if name not in state.open_milestones or name in chain.milestones:
            return False
        milestone = state.box.milestones[name]
        chain.gain(milestone, state.round)
        self.tell("milestone", milestone.rule, chain.seat, milestone=name)
        for card in milestone.gifts:
            if state.tray[card] > 0:
                state.tray[card] -= 1
                chain.beach.append(card)
                self.tell("gift", milestone.rule, chain.seat, card=card)
        return True

    def finish(self, ending: str) -> None:
        self.ending = ending
        self.agenda.clear()

    # The protocol.

    def to_act(self) -> Sequence[int]:
        return () if self.question is None else (self.question.seat,)

    def _candidates(self, seat: int) -> Iterable[Move]:
        assert self.question
        return self.question.moves(self)

    def _objection(self, seat: int, move: Move) -> Refusal | None:
        question = self.question
        assert question
        if isinstance(move, Done):
            return question.objection_to_done(self)
        if isinstance(move, question.accepts):
            return question.objection(self, move)
        return refuse(question.rule, "other_step", prompt=self.prompt())

    def _apply(self, seat: int, move: Move) -> None:
        question = self.question
        assert question
        if isinstance(move, Done):
            self.agenda.pop().close(self)
        else:
            if not question.repeats:
                self.agenda.pop()
            question.answer(self, move)
        self.proceed()

    def view(self, seat: int | None) -> View:
        state, view = self.state, View.__new__(View)
        vars(view).update(vars(state))
        view.seat, view.question, view.ending = seat, self.question, self.ending
        view.prompt = self.prompt()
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
            "bank": state.bank,
            "cash": sum(self.scores()),
            "employees": sum(len(chain.cards) for chain in state.chains),
            "demand": sum(len(house.demand) for house in state.town.houses.values()),
        }

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistake(self, seat, move)

    # Words.

    def prompt(self) -> str:
        """The question in hand, as a sentence."""
        question = self.question
        if question is None:
            return ""
        facts = named(question.facts(self, None))
        return WORDS.say(f"asks.{question.kind}.prompt", rules=self.rules, **facts)

    def describe(self, seat: int, move: Move) -> str:
        question = self.question
        if question is None or (not isinstance(move, Done) and self.why_not(seat, move)):
            return super().describe(seat, move)
        facts = asdict(move) | question.facts(self, None if isinstance(move, Done) else move)
        name = type(move).__name__
        label = WORDS.get(f"asks.{question.kind}.{name}") or WORDS.get(f"asks.any.{name}")
        return str(label).format(rules=self.rules, **named(facts))

    def phrase(self, refusal: Refusal) -> str:
        rule, reason, facts = refusal
        if rule == "table":
            return super().phrase(refusal)
        own = f"rules.{rule}.says.{reason}"
        path = own if WORDS.get(own) else f"says.{reason}"
        return capital(WORDS.say(path, rules=self.rules, **named(facts)))

    def narrate(self, event: Event, names: Sequence[str] = SEAT_NAMES) -> str:
        facts: dict[str, Any] = named(event.facts)
        return capital(super().narrate(event._replace(facts=facts), names))
