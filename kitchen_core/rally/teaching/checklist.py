"""Laying the table."""

from kitchen_core.rally.rules.cards import EVENTS, NO_EVENT
from kitchen_core.rally.rules.floor import GLASS, HOLES, ICE, JAM, NAPKIN, Map
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.labels import WORDS, map_name, say, stops
from kitchen_core.teaching import Setup, SetupStep

_SPECIALS = {"napkins": (NAPKIN,), "holes": HOLES, "jam": (JAM,), "ice": (ICE,), "glass": (GLASS,)}


def special_rules(floor: Map) -> list[str]:
    """The ids of the rules that the things on this map bring."""
    return [rule for rule, things in _SPECIALS.items() if floor.squares_with(*things)]


def setup(game: Game) -> Setup:
    rules = game.rules
    first = game.results[0].race if game.results else game.race
    specials = special_rules(rules.floor)
    tokens = len(rules.floor.locations)
    facts = {
        "players": game.players,
        "map": map_name(rules),
        "rules_text": " ".join(WORDS.rule(rule, rules).text for rule in specials),
        "tokens": tokens,
        "cards": len(EVENTS),
        **stops(first),
    }

    def step(step_id: str, key: str = "") -> SetupStep:
        path = f"setup.{key or step_id}"
        note = say(f"{path}.note", **facts) if WORDS.get(f"{path}.note") else ""
        return SetupStep(step_id, say(f"{path}.title"), say(f"{path}.text", **facts), note)

    steps = [
        step("map"),
        *([step("special")] if specials else []),
        step("boards"),
        step("bag"),
        step("dice"),
        step("events", "events" if rules.events else "no_events"),
        step("draw"),
    ]
    data = {
        "players": game.players,
        "map": None if rules.layout else rules.map,
        "map_name": map_name(rules),
        "rows": rules.floor.rows(),
        "special_rules": specials,
        "races": rules.races,
        "locations": tokens,
        "event_cards": len(EVENTS) if rules.events else 0,
        "first_course": list(first.course),
        "first_event": None if first.card is NO_EVENT else first.card.id,
    }
    return Setup(steps, data)
