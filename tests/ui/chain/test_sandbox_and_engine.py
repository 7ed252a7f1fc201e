"""A Dinnertime of a bot game is copied into the sandbox, as someone at that table would."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from kitchen_core.chain import Game, Rules, dinnertime
from kitchen_core.chain.bots import BOTS
from kitchen_core.chain.rules import rounds
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.rules.grid import TILE, bit, rectangle
from kitchen_core.table import Table
from kitchen_ui.boards.chain import sandbox_game
from kitchen_ui.boards.chain.sketch import Home, Mark, Sketch, Stall
from tests.ui.visitor import Visitor

MODULES = ("", *sandbox_game.OFFERED)


def dinners(module, seed, players=2):
    """The position before each Dinnertime of a game, and what the game made of it."""
    game, seen = Game(Rules(modules=module), players, seed), []

    def watched(state, price):
        meal = dinnertime(state, price)
        if any(visit.winner is not None for visit in meal.visits):
            seen.append((state.copy(), meal))
        return meal

    with patch.object(rounds, "dinnertime", watched):
        Table(game, [BOTS["expert"]] * players).play_out()
    return seen


def streets(state):
    """The map alone. Tapping in its hundred squares one by one would take too long."""
    town, layout = state.town, state.box.layout
    added = town.tiles.keys() - set(rectangle(layout.columns, layout.rows))
    marks = [Mark("tile", x * TILE, y * TILE) for x, y in added]
    marks += [Mark("bridge" if s in town.roads.bridges else "road", *s) for s in town.roads.squares]
    for piece in town.fixtures:
        if piece.kind in ("park", "roadwork", "coffee_shop"):
            marks += [Mark(piece.kind, *square, piece.seat or 0) for square in piece.squares]
        elif piece.kind == "freeway":
            marks += [Mark("freeway", *s) for s in piece.squares if bit(*s) & town.roads.roadside]
    marks += [Mark("restaurant", r.x, r.y, r.seat, r.turn) for r in town.restaurants if r.open]
    homes = [Home(h.name, [*h.squares], [*h.garden]) for h in town.houses.values() if h.on_map]
    stalls = [Stall(state.rules.price) for _ in state.chains]
    return Sketch(homes, marks, stalls, list(range(len(stalls))))


def copy_in(visitor, state):
    """Orders, turn order, prices, stock, staff and milestones go in by the page's own buttons."""
    screen = visitor.screen
    screen.write(streets(state))
    with in_one_change(screen):
        press_in(screen, state)


@contextmanager
def in_one_change(screen):
    """Storing each of a hundred presses would take too long, so they are stored together."""
    edits = []
    with patch.object(screen, "change", lambda edit: edits.append((screen._seat, edit))):
        yield

    def all_of_them(sketch):
        for screen._seat, edit in edits:
            edit(sketch)

    screen.change(all_of_them)


def press_in(screen, state):
    def step(part, counts):
        for key, count in counts.items():
            for _ in range(abs(count)):
                screen.on_step(part, key, 1 if count > 0 else -1)

    for house in state.town.houses.values():
        screen.on_tap("house", house.name)
        step("demand", Counter(house.demand))
    for seat in reversed(state.order):
        chain = state.chains[seat]
        screen.on_seat(seat)
        screen.on_go_first()
        step("price", {"": item_price(state, chain) - state.rules.price})
        step("stock", chain.stock)
        staff = Counter(chain.at_work)
        staff["cfo"] = int(chain.perks.cfo or "cfo" in staff)
        staff["local_manager"] = int(state.has_drive_ins(chain))
        step("staff", staff)
        step("milestones", dict.fromkeys(chain.milestones, 1))


def account(meal):
    return meal.income, [(v.house, v.winner, v.decided_by, sorted(v.lines)) for v in meal.visits]


def use_of(module, state, meal):
    """How much a Dinnertime shows of a module."""
    lines = Counter(name for v in meal.visits for x in v.lines for name in (x.kind, x.item))
    served = {visit.house for visit in meal.visits if visit.winner is not None}
    at_work = " ".join(card for chain in state.chains for card in chain.at_work)
    shown = {
        "lobbyists": lines["park"] + len(state.town.all_of("roadwork")),
        "districts": len(served & {"Pi", "9¾", "21", "22", "25"}),
        "rural_marketeers": "Rural" in served,
        "movie_stars": "movie_star" in at_work,
        "night_shift": "night_shift" in at_work,
        "ketchup": any(chain.perks.distance_cut for chain in state.chains),
        "milestones": any(chain.milestones for chain in state.chains),
        "": len(served),
    }
    return shown.get(module, lines[module])


@pytest.mark.parametrize("module", MODULES)
def test_its_sales_and_incomes_are_the_engines(module):
    found = (each for seed in range(20) for each in reversed(dinners(module, seed)))
    state, meal = next(each for each in found if use_of(module, *each))
    visitor = Visitor("game=chain&tab=table")
    if module:
        visitor.press("no modules")
        visitor.press(sandbox_game.title(module))
    copy_in(visitor, state)
    visitor.press("Totals")
    assert account(dinnertime(visitor.screen._state)) == account(meal)
    for name, income in zip(("Red", "Blue"), meal.income, strict=True):
        assert f'"{name}: ${income}"' in visitor.html
    assert not visitor.page.select(".note.bad")
