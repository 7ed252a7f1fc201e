"""The cards and the ways to play, for the rule finder."""

from collections.abc import Iterator

from kitchen_core.rush.rules import extras
from kitchen_core.rush.rules.cards import CHALLENGING, FRIEND, REGULAR, VIP, PatronCard, own_cards
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.knobs import LAST_SCENARIO, Rules
from kitchen_core.rush.rules.missions import MISSIONS
from kitchen_core.rush.rules.setup import patron_cards
from kitchen_core.rush.words import WORDS, name_of
from kitchen_core.teaching.lookups import Card, Lookups, Way

say = WORDS.under("lookups").say

#: For each kind of patron, a rule of the scenario that brings it.
_COMES_WITH = {FRIEND: "order", REGULAR: "spices", CHALLENGING: "challenging", VIP: "vips"}


def cards(rules: Rules) -> Iterator[Card]:
    for card in extras.AWARDS:
        yield Card(card.title, "award", say("award", card=card), ("awards",), own=True)
    for card in extras.EVENTS:
        yield Card(card.title, "event", say("event", card=card), ("events",), own=True)
    for office in extras.OFFICE_CARDS:
        text, price = say("office", card=office), say("office_price", card=office)
        yield Card(office.title, "office", f"{text} {price}", ("office",))
    yield from map(_mission, MISSIONS)
    every_kind = Rules(scenario=LAST_SCENARIO, cards=rules.cards, price_bonus=rules.price_bonus)
    own = {card.name for card in own_cards()}
    for patron in patron_cards(every_kind):
        yield _patron(patron, patron.name in own)


def _mission(number: int) -> Card:
    mission, rules = MISSIONS[number], Rules(mission=number)
    goals = {players: str(goal_for(rules, players)) for players in Game.player_counts}
    lines = [say("mission", title=WORDS.say(f"choices.mission.{number}.title"))]
    if mission.starts_on_strike:
        lines.append(say("starts_on_strike"))
    if mission.starts_empty:
        lines.append(say("starts_empty"))
    if mission.left_out:
        lines.append(say("left_out", cards=[name_of(card) for card in mission.left_out]))
    if len(set(goals.values())) == 1:
        lines.append(say("goal", goal=goals[min(goals)]))
    else:
        lines += [say("goal_for", players=players, goal=goal) for players, goal in goals.items()]
    details = () if mission.goal else (say("borrowed_goal", scenario=LAST_SCENARIO),)
    name = WORDS.say("deck.mission", rules=rules)
    return Card(name, "mission", " ".join(lines), ("missions",), details=details)


def _patron(card: PatronCard, own: bool) -> Card:
    kind = WORDS.say(f"kinds.{card.kind}")
    lines = [say("patron", count=card.stars, kind=kind, price=card.coins)]
    lines += [
        say("recipe", count=each.time, recipe=each, items=each.ingredients + each.spices)
        for each in card.recipes
    ]
    explained = tuple(dict.fromkeys([_COMES_WITH[card.kind], "order", "cook"]))
    return Card(card.name, "patron", " ".join(lines), explained, own=own)


LOOKUPS = Lookups(
    cards,
    lambda: (
        Way(say("family"), {"family": True}, WORDS.lines("lookups.family_said")),
        Way(say("challenge"), {"goal": "challenge"}, WORDS.lines("lookups.challenge_said")),
        *(
            Way(
                WORDS.say("deck.mission", rules=Rules(mission=number)),
                {"scenario": LAST_SCENARIO, "mission": number},
            )
            for number in MISSIONS
        ),
    ),
)
