"""Short lists of names, such as a hand or a recipe."""


def without(items: tuple[str, ...], taken: tuple[str, ...]) -> tuple[str, ...]:
    """What is left of `items` once each of `taken` has cancelled one of its kind."""
    left = list(items)
    for item in taken:
        if item in left:
            left.remove(item)
    return tuple(left)
