"""The set-up as a checklist for a real table."""

from kitchen_core.chain.rules.box import GARDENS, NEW_HOUSES, WORDS
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.chain.rules.labels import card_name
from kitchen_core.chain.rules.staff import ONE_X
from kitchen_core.teaching import Setup, SetupStep


def setup(game: Game) -> Setup:
    # A fresh game, so that one in progress still shows how it began.
    state = Game(game.rules, game.players, game.seed).state
    box, rules, layout = state.box, state.rules, state.box.layout
    modules = [name for name in MODULE_NAMES if name in box.names]
    facts = {
        "players": game.players,
        "modules": modules,
        "map": [layout.rows, layout.columns],
        "tiles": list(state.town.tiles.values()),
        "bank": state.bank,
        "copies_of_1x": layout.copies_of_1x,
        "billboards_out": list(layout.billboards_out),
        "campaigns": list(box.pieces),
        "tray": state.tray,
        "milestones": list(box.milestones),
        "reserve_cards": not rules.intro,
        "turn_order": state.order,
    }
    values = {
        **layout._asdict(),
        "rules": rules,
        "bank": state.bank,
        "houses": len(NEW_HOUSES),
        "gardens": GARDENS,
        "milestones": len(box.milestones),
        "out": ", ".join(map(str, layout.billboards_out)),
        "one_x": ", ".join(card_name(c.id) for c in box.cards.values() if c.count == ONE_X),
    }

    def step(name: str, variant: str = "text") -> SetupStep:
        title, text = (WORDS.say(f"setup.{name}.{part}", **values) for part in ("title", variant))
        note = WORDS.get(f"setup.{name}.note") or ""
        return SetupStep(name, title, text, note.format(**values))

    steps = [
        step("map", "intro" if rules.intro else "text"),
        step("bank"),
        step("tray"),
        step("campaigns", "text" if layout.billboards_out else "all"),
        step("buildings"),
        *([step("milestone_list")] if box.milestones else []),
        *map(step, modules),
        step("chains"),
        step("turn_order"),
        step("first_restaurants"),
        *([] if rules.intro else [step("reserves")]),
    ]
    return Setup(steps, facts)
