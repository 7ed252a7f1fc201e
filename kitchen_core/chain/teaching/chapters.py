"""The path through the game: the base game a phase at a time, each module, then the presets."""

from itertools import pairwise

from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.teaching import Chapter

#: The kit's own combinations.
PRESETS = {
    "world_kitchen": ("kimchi", "sushi", "noodles"),
    "city_builder": ("districts", "lobbyists", "rural_marketeers"),
    "coffee_and_fries": ("coffee", "ketchup", "fry_chefs"),
    "fresh_start": ("milestones", "night_shift", "reserve_prices"),
    "everything": ("all",),
}
_INTRO = ("intro", "company", "staff", "kitchen", "marketing", "dinnertime", "building")


def _with(name: str, modules: tuple[str, ...], players: int | None = None) -> Chapter:
    return Chapter(name, {"intro": False, "modules": modules}, after="full", players=players)


CHAPTERS = (
    Chapter("intro", {"intro": True}),
    *(Chapter(name, {"intro": True}, after=last) for last, name in pairwise(_INTRO)),
    Chapter("payday", after=_INTRO[-1]),
    Chapter("full", {"intro": False}, after="payday"),
    *(_with(name, (name,)) for name in MODULE_NAMES if name != "six_players"),
    _with("six_players", ("districts", "six_players"), players=6),
    *(_with(name, modules) for name, modules in PRESETS.items()),
)
