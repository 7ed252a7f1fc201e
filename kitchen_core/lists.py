"""Short lists of names, such as a hand or a recipe."""

from collections.abc import Sequence

from kitchen_core.words import Words


def without(items: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    """What is left of `items` once each of `taken` has cancelled one of its kind."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)


def joined(words: Words, names: Sequence[str]) -> str:
    """Such as "a, b and c", from `phrases.and` and `phrases.nothing` in these words."""
    if len(names) < 2:
        return names[0] if names else words.say("phrases.nothing")
    return words.say("phrases.and", first=", ".join(names[:-1]), last=names[-1])
