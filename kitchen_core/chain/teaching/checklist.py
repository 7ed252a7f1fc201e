"""The set-up as a checklist for a real table."""

from kitchen_core.chain.rules.cards import ONE_X
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.chain.words import WORDS
from kitchen_core.teaching import Checklist, Setup


def checklist(game: Game) -> Setup:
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
    steps = Checklist(WORDS, rules=rules, **layout._asdict())
    steps.add("map", "intro" if rules.intro else "text")
    steps.add("bank", bank=state.bank)
    steps.add("tray", one_x=[card.id for card in box.cards.values() if card.count == ONE_X])
    steps.add("campaigns", "text" if layout.billboards_out else "all")
    steps.add("buildings", houses=len(state.new_houses), gardens=state.gardens)
    if box.milestones:
        steps.add("milestone_list", milestones=len(box.milestones))
    for module in modules:
        steps.add(module)
    steps.add("chains")
    steps.add("turn_order")
    steps.add("first_restaurants")
    if not rules.intro:
        steps.add("reserves")
    return Setup(steps.steps, facts)
