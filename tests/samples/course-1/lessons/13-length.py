"""A special measure."""


def per_round(game, seat):
    return game.scores()[seat] / game.round
