"""Short ways to drive a position."""

from kitchen_core.chain import Advertise, Done, Launch, Place, RunFor, dinnertime


def play(game, *moves):
    """Make each move for whoever is being asked."""
    for move in moves:
        game.play(game.decision.seat, move)
    return game


def refused(game, move):
    """Why the move is refused, or None. A refusal must also have its sentence."""
    refusal = game.why_not(game.decision.seat, move)
    assert refusal is None or game.phrase(refusal)
    return refusal and refusal.reason


def offered(game, kind):
    return [move for move in game.legal_moves(game.decision.seat) if isinstance(move, kind)]


def pass_until(game, kind):
    """Pass, or make the first move, until this is asked."""
    while game.decision.kind != kind:
        moves = game.legal_moves(game.decision.seat)
        play(game, Done() if Done() in moves else moves[0])
    return game


def finish_round(game):
    this = game.round
    while game.round == this and not game.over:
        moves = game.legal_moves(game.decision.seat)
        play(game, Done() if Done() in moves else moves[0])
    return game


def launch(game, card, piece, at, item="burger", rounds=None):
    play(game, Launch(card, piece), *([Place(*at)] if at else []), Advertise(item))
    return play(game, RunFor(rounds)) if rounds else game


def visit(game):
    """The dinner of the only house with demand."""
    (only,) = dinnertime(game.state).visits
    return only


def red(game):
    return game.state.chains[0]


def blue(game):
    return game.state.chains[1]


def demand(game):
    return {name: house.demand for name, house in game.state.town.houses.items() if house.demand}


def told(game, kind):
    return [event.facts for event in game.events if event.kind == kind]
