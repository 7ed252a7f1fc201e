"""Small games as a newcomer might write them, each with a view of another shape."""

from copy import deepcopy
from dataclasses import dataclass, make_dataclass

from kitchen_core import Game, Move, Rules
from kitchen_core.authoring import Chapter, GameSpec, RandomBot, Words, refuse

WORDS = Words("""
game = { title = "Toy", blurb = "A toy." }
chapters.all = { title = "All of it", blurb = "All." }
rules.play = { chapter = "all", title = "Play", text = "Play.", says.no = "Not that one." }
""")


@dataclass(frozen=True, kw_only=True)
class ToyRules(Rules): ...


def move(name, *fields):
    return make_dataclass(name, fields, bases=(Move,), frozen=True)


Bite, Mark, Drop = move("Bite", "row", "col"), move("Mark", "cell"), move("Drop", "column")
Take, Play, Hold = move("Take", "heap", "count"), move("Play", "card"), move("Hold", "die")
Roll, Draw, Bid = move("Roll"), move("Draw"), move("Bid", "amount")


def toy(start, moves=lambda state, seat: [], apply=None, kinds=None, view=None):
    """A game whose view is its state, which ends when the next seat has no move."""

    class Toy(Game):
        id, rules_type, words, player_counts = "toy", ToyRules, WORDS, range(2, 7)
        move_types = kinds or tuple(dict.fromkeys(map(type, moves(start, 0))))

        def _set_up(self):
            self.state = deepcopy(start)

        def to_act(self):
            return [] if self.over else [len(self.history) % self.players]

        def _candidates(self, seat):
            return moves(self.state, seat)

        def legal_moves(self, seat):
            return moves(self.state, seat) if seat in self.to_act() else []

        def _objection(self, seat, move):
            return None if move in moves(self.state, seat) else refuse("play", "no")

        def _apply(self, seat, move):
            apply(self.state, seat, move)
            self.ending = "" if moves(self.state, (seat + 1) % self.players) else "no moves"

        def view(self, seat):
            return view(self.state, seat) if view else self.state

        def scores(self):
            return [0] * self.players

    return Toy


def spec_of(game, **more):
    bots = dict.fromkeys(("random", "novice", "expert"), RandomBot)
    return GameSpec(game=game, bots=bots, chapters=[Chapter("all")], **more)


def _bite(state, seat, move):
    for row in state["bar"][move.row :]:
        row[move.col :] = [0] * (5 - move.col)


Chomp = toy(
    {"bar": [[1] * 5 for _ in range(4)]},
    lambda state, _: [Bite(r, c) for r in range(4) for c in range(5) if state["bar"][r][c]],
    _bite,
)


def noughts(blank, marks):
    def mark(cells, seat, move):
        cells[move.cell] = marks[seat]

    return toy([blank] * 9, lambda cells, _: [Mark(n) for n in range(9) if cells[n] == blank], mark)


def _drop(state, seat, move):
    row = next(row for row in reversed(state["grid"]) if not row[move.column])
    row[move.column], state["turn"] = seat + 1, 1 - seat


Four = toy(
    {"grid": [[0] * 7 for _ in range(6)], "turn": 0},
    lambda state, _: [Drop(c) for c in range(7) if not state["grid"][0][c]],
    _drop,
)


def _take(state, seat, move):
    state["heaps"][move.heap] -= move.count


Nim = toy(
    {"heaps": [3, 5, 7]},
    lambda state, _: [Take(h, n + 1) for h, size in enumerate(state["heaps"]) for n in range(size)],
    _take,
)


def _run(state, seat, move):
    state["dice"] = [face % 6 + 1 for face in state["dice"]]
    state["positions"][seat] += sum(state["dice"])


Race = toy(
    {"dice": [1, 4], "coins": [3, 0], "positions": [0, 0], "finish": 30},
    lambda state, _: [Roll()] * (max(state["positions"]) < 30),
    _run,
)


def _eights_moves(state, seat):
    top = state["top"]
    fits = [card for card in state["hands"][seat] if card[0] == top[0] or card[1] == top[1]]
    return [*map(Play, fits), *[Draw()] * bool(state["deck"])]


def _eights_apply(state, seat, move):
    if move == Draw():
        state["hands"][seat].append(state["deck"].pop())
    else:
        state["hands"][seat].remove(move.card)
        state["top"] = move.card


def _eights_view(state, seat):
    hands = [hand if n == seat else len(hand) for n, hand in enumerate(state["hands"])]
    return {"top": state["top"], "deck": len(state["deck"]), "hands": hands}


Eights = toy(
    {
        "hands": [["7H", "QS", "2D", "KH", "9C"], ["3H", "3S", "JD", "AC", "5C"]],
        "top": "9H",
        "deck": ["4S", "6D", "8C"],
    },
    _eights_moves,
    _eights_apply,
    view=_eights_view,
)

GAMES = {
    "chomp": Chomp,
    "noughts": noughts(None, (0, 1)),
    "crosses": noughts(" ", "XO"),
    "four": Four,
    "nim": Nim,
    "race": Race,
    "eights": Eights,
}
