"""Which keys of which words the source asks for, read from its calls."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from itertools import product
from string import Formatter

from kitchen_core.words import WORDS as ENGINE_WORDS
from kitchen_core.words import Section, Words

#: Stands for the part of a key that is filled in as the program runs.
ANY = "*"
_LONGEST_ID = 60
_READERS = ("say", "later", "in_english", "lines", "get", "raw")


@dataclass(frozen=True)
class Use:
    where: str
    #: None where the words are an argument, so that it could be any game's or lesson's.
    words: Words | None
    key: str
    #: False for `get` and `lines`, which allow for a missing entry.
    needed: bool = True
    #: The facts that the call gives; None if the source does not show them all.
    facts: frozenset[str] | None = None

    def fillings(self, key):
        """What `key` has where this has `ANY`; None if it does not fit."""
        found = self._pattern.fullmatch(key)
        return found and found.groups()

    @cached_property
    def _pattern(self):
        # The end of a key may be several parts, written together somewhere.
        field = "(.+)" if self.key.rpartition(".")[2] == ANY else "([^.]+?)"
        return re.compile(field.join(map(re.escape, self.key.split(ANY))))


def uses(name, tree, namespace=None, game_words=None):
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
        where = f"{name}:{call.lineno}"
        callee = ast.unparse(call.func)
        last = callee.rpartition(".")[2]
        if last == "refuse" and len(call.args) == 2:
            for rule, reason in product(*map(texts, call.args)):
                words = ENGINE_WORDS if rule == "table" else game_words
                is_shared = words and words.get(f"says.{reason}")
                yield Use(where, words, f"rules.{rule}.says.{reason}", needed=not is_shared)
                yield Use(where, words, f"says.{reason}", needed=False)
        elif last.lstrip("_") == "tell":
            yield from (Use(where, game_words, f"events.{kind}") for kind in texts(call.args[0]))
        elif last in _READERS or last.endswith("say"):
            namespace = namespace or vars(import_module(name))
            yield from _read(where, call, callee, namespace)


def _read(where, call, callee, namespace):
    method = _resolved(callee, namespace)
    owner = getattr(method, "__self__", None)
    words, prefix = (owner.words, f"{owner.name}.") if isinstance(owner, Section) else (owner, "")
    if not isinstance(words, Words):
        if callee.endswith("get") and "words" not in callee.lower():
            return
        words = None
    names = [each.arg for each in call.keywords]
    facts = None if None in names else frozenset(names)
    for key in texts(call.args[0]):
        yield Use(where, words, prefix + key, callee.endswith("say"), facts)
        if callee.endswith(("get", "raw")) and key != ANY:
            # It may be a whole section, to be looked up by id.
            yield Use(where, words, f"{prefix}{key}.{ANY}", needed=False)


def _resolved(callee, namespace):
    first, *rest = callee.split(".")
    found = namespace.get(first)
    for part in rest:
        found = getattr(found, part, None)
    return found


def texts(node):
    """Every text that an expression could be."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp():
            return texts(node.body) + texts(node.orelse)
        case ast.FormattedValue():
            return texts(node.value)
        case ast.JoinedStr():
            return ["".join(parts) for parts in product(*map(texts, node.values))]
    return [ANY]


def entries(tree, prefix=""):
    """Each key of some words, with its templates. A sentence's plural forms are one entry."""
    for name, value in tree.items():
        if isinstance(value, dict) and not _has_forms(value):
            yield from entries(value, f"{prefix}{name}.")
        elif isinstance(value, dict):
            chooser = "{" + value.get("by", "n" if prefix == "counts." else "count") + "}"
            yield prefix + name, [chooser, *(value[form] for form in value if form != "by")]
        else:
            yield prefix + name, [t for t in _as_list(value) if isinstance(t, str)]


def _has_forms(table):
    return "other" in table and all(k in ("by", "one", "other") or k.isdigit() for k in table)


def _as_list(value):
    return value if isinstance(value, list) else [value]


def fields(templates):
    """The fact and the format of each field."""
    for template in templates:
        for _, field, form, _ in Formatter().parse(template):
            if field:
                yield re.match(r"\w+", field)[0], form


def missing(words, its_uses):
    """Keys that are asked for and not there, and facts that a sentence needs and is not given."""
    known = dict(entries(words.english))
    for use in its_uses:
        if use.needed and not any(use.fillings(key) is not None for key in known):
            yield f"{use.where} needs {use.key}"
        elif use.facts is not None and use.key in known:
            for fact in {fact for fact, _ in fields(known[use.key])} - use.facts:
                yield f"{use.where} gives {use.key} no {fact}"


def ids_in(tree):
    """The names and short texts of a module. An f-string has `ANY` for each field."""
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            yield from texts(node)
        for part in "value", "name", "id", "arg", "attr":
            text = getattr(node, part, None)
            if isinstance(text, str) and len(text) < _LONGEST_ID:
                yield from (text, text.lower(), *text.split())


def unused(words, its_uses, ids):
    """Keys that nothing asks for. What fills an `ANY` must be among the `ids` of the source."""
    known = dict(entries(words.english))
    nouns = {form for templates in known.values() for _, form in fields(templates)} | ids
    loose = {use.key: use for use in its_uses if ANY in use.key}.values()
    built = [Use("", None, each) for each in ids if ANY in each and re.search(r"\w", each)]

    def is_plain_id(text):
        return text in ids or text.isdigit() or len(text) == 1

    def is_id(text):
        return is_plain_id(text) or fits(text, built, is_plain_id)

    def fits(text, patterns, may_fill):
        found = (pattern.fillings(text) for pattern in patterns)
        return any(all(map(may_fill, filled)) for filled in found if filled is not None)

    for key in known.keys() - {use.key for use in its_uses}:
        section, _, noun = key.partition(".")
        if not (noun in nouns if section == "counts" else fits(key, loose, is_id)):
            yield key
