"""What the Tinker tab keeps in its address, beside the place's own rules."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from kitchen_core import Rules
from kitchen_core.as_printed import printed_rules
from kitchen_ui.page.place import Place
from kitchen_ui.parts.tinker.settings import Settings

#: A guess that is locked in, and the two fields of one that is still being typed.
GUESS = ("_guess", "_way", "_amount")
#: Whether the knobs or the house rules are on show.
CHANGING = "_changing"
_OWN = (*Settings().parameters(), "_base", *GUESS)


def own_part(address: Mapping[str, str]) -> dict[str, str]:
    """Empty for someone who has just come from another tab."""
    return {name: address[name] for name in _OWN if name in address}


def address_of(place: Place, base: Rules, settings: Settings) -> dict[str, object]:
    # The usual kind is named too, so that `own_part` of an address made here is never empty.
    address = place.address("tinker", **settings.parameters() | {"_kind": settings.kind})
    if base != printed(place):
        own_cards = {"cards": "own"} if base.cards is not None else {}
        address["_base"] = urlencode(base.settings() | own_cards) or "printed"
    return address


def printed(place: Place) -> Rules:
    """The place's way to play, with every rule as printed and the kit's own cards."""
    return printed_rules(place.spec, place.chapter, place.rules)


def base_of(place: Place, address: Mapping[str, str]) -> Rules:
    """What the place's rules are compared with."""
    if "_base" not in address:
        return printed(place)
    settings = dict(parse_qsl(address["_base"]))
    cards = place.rules.cards if settings.pop("cards", None) else None
    return place.spec.game.rules_type.parse(settings).but(cards=cards)
