"""Laying the table, step by step."""

from collections import Counter

from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.labels import joined, perk_name, perk_text, say, street_name
from kitchen_core.teaching import Setup, SetupStep


def setup(game: Game) -> Setup:
    rules = game.rules
    kinds = Counter(customer.kind for customer in rules.customer_deck)
    specials = [f"{n} × {say(f'kinds.{kind}')}" for kind, n in kinds.items() if kind != "ordinary"]

    def part(path: str, wanted: object, **facts: object) -> str:
        return say(f"setup.{path}", rules=rules, **facts) if wanted else ""

    def step(name: str, note: str = "", **facts: object) -> SetupStep:
        title, text = part(f"{name}.title", True), part(f"{name}.text", True, **facts)
        return SetupStep(name, title, text.strip(), note)

    def perks(names: tuple[str, ...]) -> str:
        return " ".join(f"{perk_name(name)}: {perk_text(name)}" for name in names)

    steps = [
        step(
            "ingredients",
            part("ingredients.note", True),
            spice=part("ingredients.spice", rules.spice_cards),
            cards=len(rules.ingredient_deck),
        ),
        step(
            "customers",
            part("customers.note", rules.cards is None),
            count=kinds.total(),
            specials=part("customers.specials", specials, kinds=joined(specials)),
        ),
        step("hands"),
        step("counter"),
        step("line", part("line.note", kinds["hurry"])),
        step("coupons"),
    ]
    if rules.tools:
        steps.append(step("tools", part("tools.note", True), perks=perks(rules.tools)))
    if rules.traits:
        steps.append(step("traits", perks=perks(rules.traits)))
    evening = part("rounds.evening", rules.rush_rounds)
    steps.append(step("rounds", part("rounds.bonus", rules.second_player_bonus), evening=evening))
    facts = {
        "players": game.players,
        "street": street_name(rules),
        "rounds": rules.last_round,
        "takes": rules.takes_per_turn,
        "ingredients": dict(Counter(rules.ingredient_deck)),
        "customers": dict(kinds),
        "hand": rules.starting_hand,
        "hand_limit": rules.max_hand,
        "counter": rules.counter_cards,
        "line": rules.line_length,
        "patience": rules.wait,
        "coupons": rules.coupons,
        "target": rules.place.target,
        "tools": list(rules.tools),
        "traits": list(rules.traits),
    }
    return Setup(steps, facts)
