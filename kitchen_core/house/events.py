"""The events that house rules tell, for the log, the boards and the debriefs to read."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kitchen_core.house.rule import FAILS, GAINS, WINS, InForce
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.house.wording import Wording, title
from kitchen_core.words import WORDS, capital

say = WORDS.under("house.events").say

#: An outcome, with the facts `does`, `stock`, `amount`, `asked` and `other`; rules that set each
#: other off, named in `rules`; and a ban that gave way.
KINDS = FIRED, CUT, LIFTED = ("house_rule", "house_cut", "house_lifted")


def moved(event: Any, stock: str) -> dict[int, int]:
    """What an event did to each seat's stock by a house rule. A shared one counts as seat 0's."""
    if event.kind != FIRED or event.facts["stock"] != stock:
        return {}
    amount, seat, payee = event.facts["amount"], event.seat or 0, event.facts["other"]
    if event.facts["does"] == GAINS:
        return {seat: amount}
    return {seat: -amount} if payee is None else {seat: -amount, payee: amount}


def narration(
    vocabulary: Vocabulary, entries: Sequence[InForce], event: Any, who: str, other: str
) -> str:
    titles, wording = {each.id: title(vocabulary, each) for each in entries}, Wording(vocabulary)
    if event.kind == CUT:
        return say("cut", titles=[titles[each] for each in event.facts["rules"]])
    if event.kind == LIFTED:
        return say("lifted", title=titles[event.rule], who=who)
    did = wording.happened(event.facts, who or wording.pointer(vocabulary.whole), other)
    return say("fired", title=titles[event.rule], did=capital(did))


def by_rule(game: Any, stock: str, seat: int | None = None) -> dict[str, int]:
    """What each house rule has done to a seat's stock, or to everyone's, by the rule's title."""
    titles, totals = (
        {name: rule.title for name, rule in game.rules.house_book().items()},
        Counter[str](),
    )
    for event in game.events if titles else ():
        for whose, amount in moved(event, stock).items():
            totals[titles[event.rule]] += amount * (seat in (None, whose))
    return {name: total for name, total in totals.items() if total}


def has_ended_it(game: Any) -> bool:
    """Whether a house rule, and no printed one, has ended this game."""
    last = game.events[-1] if game.ending and game.events else None
    return bool(last and last.kind == FIRED and last.facts["does"] in (WINS, FAILS))
