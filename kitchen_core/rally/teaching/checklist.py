"""The set-up for a real table, read off the game's first race."""

from kitchen_core.rally.rules.cards import EVENTS, NO_EVENT
from kitchen_core.rally.rules.floor import special_rules
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.labels import map_name
from kitchen_core.rally.words import WORDS
from kitchen_core.teaching import Checklist, Setup


def checklist(game: Game) -> Setup:
    rules = game.rules
    first = game.results[0].race if game.results else game.race
    specials = special_rules(rules.floor)
    tokens, cards = len(rules.floor.locations), len(EVENTS) if rules.events else 0
    steps = Checklist(WORDS)
    steps.add("map", note="" if rules.layout else "note", map=map_name(rules), number=rules.map)
    if specials:
        steps.add("special", rules_text=" ".join(WORDS.rule(rule, rules).text for rule in specials))
    steps.add("boards")
    steps.add("bag", tokens=tokens)
    steps.add("dice")
    steps.add("events", "text" if cards else "none", cards=cards)
    steps.add("draw", **first.stops)
    facts = {
        "players": game.players,
        "map": None if rules.layout else rules.map,
        "map_name": map_name(rules),
        "rows": rules.floor.rows(),
        "special_rules": specials,
        "races": rules.races,
        "locations": tokens,
        "event_cards": cards,
        "first_course": list(first.course),
        "first_event": None if first.card is NO_EVENT else first.card.id,
    }
    return Setup(steps.steps, facts)
