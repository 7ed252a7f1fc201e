"""`deepcopy` for the few shapes that a position is made of, ten times as quick.

A search copies a position hundreds of times for each move. Any other shape goes to `deepcopy`.
"""

from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import fields, is_dataclass
from inspect import getattr_static
from itertools import chain
from types import BuiltinFunctionType, FunctionType, NoneType
from typing import Any, TypeVar, cast, get_args, get_origin

T = TypeVar("T")
#: The copies made so far, by the id of the original, as `deepcopy` keeps them.
Memo = dict[int, Any]
Copier = Callable[[Any, Memo], Any]

#: The types whose values a copy shares with its original. It grows as types are met.
_shared: set[type] = {
    *(NoneType, bool, int, float, str, bytes, range, frozenset),
    *(type, FunctionType, BuiltinFunctionType),
}
_WAYS_TO_COPY = ("__deepcopy__", "__reduce__", "__reduce_ex__", "__getstate__", "__setstate__")


def itself(self: T, memo: object) -> T:
    """The `__deepcopy__` of a thing that never changes."""
    return self


class Fixed:
    """Never changed once made, so copies of a game share it."""

    __slots__ = ()
    __deepcopy__ = itself


def fixed(kind: type[T]) -> type[T]:
    """`Fixed` for a named tuple, which can have no other base."""
    kind.__deepcopy__ = itself  # type: ignore[attr-defined]
    return kind


def clone(value: T, memo: Memo) -> T:
    """What two parts of `value` share, the two parts of the copy share."""
    if id(value) in memo:
        return memo[id(value)]  # type: ignore[no-any-return]
    return _copiers[type(value)](value, memo)  # type: ignore[no-any-return]


def _list(old: list[Any], memo: Memo) -> list[Any]:
    new = memo[id(old)] = old.copy()
    if old and not _shared.issuperset(map(type, old)):
        new[:] = [clone(each, memo) for each in old]
    return new


def _tuple(old: tuple[Any, ...], memo: Memo) -> tuple[Any, ...]:
    if _shared.issuperset(map(type, old)) or _are_plain_tuples(old):
        return old
    return tuple.__new__(type(old), [clone(each, memo) for each in old])


def _dict(old: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    if not _shared.issuperset(map(type, old)) and not _are_plain_tuples(old):
        return deepcopy(old, memo)
    if _shared.issuperset(map(type, old.values())):
        return memo.setdefault(id(old), old.copy())  # type: ignore[no-any-return]
    return _values(old, memo)


def _are_plain_tuples(values: Collection[Any]) -> bool:
    inner = chain.from_iterable(values)
    return set(map(type, values)) == {tuple} and _shared.issuperset(map(type, inner))


def _values(old: dict[Any, Any], memo: Memo) -> dict[Any, Any]:
    new = memo[id(old)] = old.copy()
    for key, value in old.items():
        if type(value) not in _shared:
            new[key] = clone(value, memo)
    return new


def _with_attributes(old: object, memo: Memo) -> object:
    new = memo[id(old)] = object.__new__(type(old))
    object.__setattr__(new, "__dict__", _values(old.__dict__, memo))
    return new


def _with_slots(kind: type) -> Copier:
    """Written out field by field, as `dataclasses` writes `__init__`, since a loop is slow."""
    lines = ["def copier(old, memo):", " new = memo[id(old)] = make(kind)"]
    for each in fields(kind):
        lines.append(f" new.{each.name} = value = old.{each.name}")
        if not _is_a_tuple_of_plain_values(each.type):
            lines.append(f" if type(value) not in shared: new.{each.name} = clone(value, memo)")
    names = {"make": object.__new__, "kind": kind, "shared": _shared, "clone": clone}
    exec("\n".join([*lines, " return new"]), names)
    return cast(Copier, names["copier"])


def _is_a_tuple_of_plain_values(hint: object) -> bool:
    return get_origin(hint) is tuple and all(
        each in (int, str, ...) or _is_a_tuple_of_plain_values(each) for each in get_args(hint)
    )


class _Copiers(dict[type, Copier]):
    def __missing__(self, kind: type) -> Copier:
        if kind in _shared or getattr(kind, "__deepcopy__", None) is itself:
            _shared.add(kind)
        found = self[kind] = itself if kind in _shared else _copier_for(kind)
        return found


def _copier_for(kind: type) -> Copier:
    if any(getattr(kind, way, None) is not getattr(object, way, None) for way in _WAYS_TO_COPY):
        return deepcopy
    if issubclass(kind, tuple) and not kind.__dictoffset__:
        return _tuple
    has_slots = any(vars(each).get("__slots__") for each in kind.__mro__)
    is_built_in = getattr_static(kind, "__new__") is not vars(object)["__new__"]
    if is_built_in or has_slots == bool(kind.__dictoffset__):
        return deepcopy
    if not has_slots:
        return _with_attributes
    is_open = is_dataclass(kind) and kind.__setattr__ is object.__setattr__
    return _with_slots(kind) if is_open else deepcopy


_copiers = _Copiers({list: _list, tuple: _tuple, dict: _dict})
