"""Bot games under watch, for the tests and the benchmark."""

from collections import Counter
from itertools import combinations

from kitchen_core import BadInput
from kitchen_core.chain import Game, Rules
from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.chain.spec import SPEC
from kitchen_core.table import Table


def table_for(modules):
    """The rules and the player count for these modules, with any that they need."""
    six = "six_players" in modules
    return Rules(modules=(*modules, "districts") if six else modules), 6 if six else 2


def allowed_pairs():
    for pair in combinations(MODULE_NAMES, 2):
        try:
            table_for(pair)
        except BadInput:
            continue
        yield pair


def bot_game(rules, players, bots, seed, moves=None, watcher=None):
    game = Game(rules, players, seed)
    game.move_limit = moves or game.move_limit
    seats = [SPEC.bots[bots[seat % len(bots)]] for seat in range(players)]
    Table(game, seats, watcher and (lambda *turn: watcher(game, *turn))).play_out()
    return game


def total(game, kind):
    return sum(event.facts["amount"] for event in game.events if event.kind == kind)


def check_books(game):
    """No dollar, card or square has appeared or gone astray."""
    state, rules = game.state, game.rules
    opening = game.players * (rules.intro_bank if rules.intro else rules.bank)
    flow = total(game, "bank_refilled") - total(game, "bank_drained")
    assert state.bank + sum(game.scores()) == opening + flow
    assert min(game.scores()) >= 0
    cards = Counter(state.tray)
    for chain in state.chains:
        cards.update(chain.cards)
        cards.subtract(chain.loans + chain.must_train)
        groups = [group for card in chain.cards if (group := state.box.cards[card].group)]
        assert len(groups) == len(set(groups))
        assert all(count > 0 for count in chain.stock.values())
    assert cards == state.box.piles
    assert min(state.tray.values()) >= 0
    town = state.town
    pieces = [*town.restaurants, *state.campaigns, *town.houses.values(), *town.fixtures]
    shared = [p for p in pieces if getattr(p, "kind", "") not in ("roadwork", "rural")]
    squares = [*town.roads.squares, *town.suppliers, *(s for p in shared for s in p.squares)]
    assert len(squares) == len(set(squares)) == town.taken.bit_count()
    for house in town.houses.values():
        assert len(house.demand) <= (state.demand_limit(house) or len(house.demand))


def modules_seen(game):
    """The modules that changed something in this game."""
    state = game.state
    visits = [visit for dinner in state.dinners for visit in dinner.visits]
    lines = [line for visit in visits for line in visit.lines]
    paid_for = {line.item for line in lines} | {line.kind for line in lines}
    served = {visit.house for visit in visits if visit.lines}
    kinds = {event.kind for event in game.events}
    teams = [set(event.facts["team"]) for event in game.events if event.kind == "revealed"]
    demand = [event.facts for event in game.events if event.kind == "demand"]
    runs = Counter((e.step, e.facts["number"]) for e in game.events if e.kind == "demand")
    bids = [bid for visit in visits for bid in visit.bids]
    seen = {
        **{
            name: name in paid_for for name in ("kimchi", "sushi", "noodles", "coffee", "fry_chefs")
        },
        "districts": served & {"Pi", "9¾", "21", "22", "25"},
        "lobbyists": "park" in paid_for or "roads_opened" in kinds,
        "milestones": any(event.rule == "sold_milestones" for event in game.events),
        "ketchup": any(bid.cut and "ketchup" in state.chains[bid.seat].milestones for bid in bids),
        "night_shift": any(
            "night_shift_manager" in team and team & {"waitress", "recruiting_girl", "trainer"}
            for team in teams
        ),
        "mass_marketeers": max(runs.values(), default=0) > 1,
        "rural_marketeers": "Rural" in served,
        "gourmet_critics": any(facts["medium"] == "gourmet" for facts in demand),
        "movie_stars": any("b_movie_star" in team for team in teams),
        "reserve_prices": "new_price" in kinds and state.base_price != game.rules.price,
        "hard_choices": "milestone_expired" in kinds and "milestones" not in state.box.names,
        "six_players": game.players == 6 and any(visit.winner == 5 for visit in visits),
    }
    return {name for name, happened in seen.items() if happened}
