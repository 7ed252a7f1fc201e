"""Games as PettingZoo environments. The files beside this one load only when `env` is called."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import Any

from kitchen_core import registry
from kitchen_core.errors import BadInput
from kitchen_core.game import Move
from kitchen_core.lab.match import usual_players
from kitchen_core.lab.variants import Playable, variant
from kitchen_core.lab.words import WORDS

say = WORDS.under("agents").say


def env(
    rules: Playable,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    own_moves: Iterable[Move] = (),
) -> Any:
    """A PettingZoo `AECEnv` with action masks. `own_moves` are those that a variant adds."""
    played = variant(rules)
    spec = registry.find(played.game.id)
    if spec.encoding is None:
        offered = [each.title for each in registry.games() if each.encoding]
        raise BadInput(say("not_offered", game=spec.title, offered=offered))
    if find_spec("pettingzoo") is None:
        how = WORDS.say("errors.how_to_install", extra="agents")
        raise BadInput(say("needs_pettingzoo", how=how))
    from kitchen_core.lab.agents.codec import Codec
    from kitchen_core.lab.agents.environment import Environment, wrapped

    players = usual_players(spec, played) if players is None else players
    game = played.game(played.rules, players)
    codec = Codec(game, spec.encoding(game.rules, players), tuple(own_moves))
    return wrapped(Environment(game, codec, render_mode))
