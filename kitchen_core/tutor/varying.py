"""Writes one text's versions as one: "A shift lasts 4:30 (Family time: 5:00)"."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from kitchen_core.tutor.words import WORDS

say = WORDS.under("finder").say

#: A time such as 4:30 and a sum such as $150 stay whole.
_PIECE = re.compile(r"\$?\w+(?::\d+)?|\W")
_MOST_NAMES = 4

#: What a text takes as given, such as "2 players", and the text.
Case = tuple[tuple[str, ...], str]


def with_others(text: str, others: Mapping[str, str], counter: str = "") -> str:
    """`text`, and after each part of it that varies, what that part is in the other cases.

    A number after the word `counter`, as in "scenario 4", only says which case this is.
    """
    if counter and (own := re.search(rf"{re.escape(counter)} \d+", text, re.IGNORECASE)):
        which = re.compile(rf"{re.escape(counter)} \d+", re.IGNORECASE)
        others = {name: which.sub(own[0], other, count=1) for name, other in others.items()}
    own_parts, parts = _sentences(text), {name: _sentences(each) for name, each in others.items()}
    if any(len(each) != len(own_parts) for each in parts.values()):
        return _merged(text, others)
    return " ".join(
        _merged(sentence, {name: each[place] for name, each in parts.items()})
        for place, sentence in enumerate(own_parts)
    )


def cases(texts: Mapping[str, Case], but: Case) -> list[str]:
    """A line for each text other than `but`, after the names of the cases that have it."""
    groups: dict[Case, list[str]] = {}
    for name, case in texts.items():
        groups.setdefault(case, []).append(name)
    commonest = max(groups.values(), key=len, default=None)
    groups.pop(but, None)
    lines, rest = [], []
    for (given, text), names in groups.items():
        # "Scenario 6" covers "Scenario 6, Family time".
        short = _in_runs([n for n in names if not any(n.startswith(f"{o},") for o in names)])
        if len(short) > _MOST_NAMES and names is commonest:
            rest.append(say("case", cases=[say("elsewhere"), *given], text=text))
        else:
            lines.append(say("case", cases=[*short, *given], text=text))
    return lines + rest


def _sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) ", text)


def _merged(text: str, others: Mapping[str, str]) -> str:
    if all(other == text for other in others.values()):
        return text
    own, pieces = _PIECE.findall(text), {name: _PIECE.findall(t) for name, t in others.items()}
    every = [own, *pieces.values()]
    room = min(map(len, every)) - 1
    start = min(room, _shared(every))
    end = min(room - start, _shared([each[::-1] for each in every]))
    after = "".join(own[len(own) - end :])
    if re.match(r" \w+" if " " in own[start : len(own) - end] else r" \w+[.,]", after):
        # A noun stays with its number, where it ends a list or a clause.
        end -= 2

    def middle(each: Sequence[str]) -> str:
        return "".join(each[start : len(each) - end])

    lines = cases({name: ((), middle(each)) for name, each in pieces.items()}, ((), middle(own)))
    merged = say("with_others", text=middle(own), others="; ".join(lines))
    return "".join([*own[:start], merged, *own[len(own) - end :]])


def _shared(rows: Sequence[Sequence[str]]) -> int:
    """How many pieces all the rows begin with."""
    same = [len(set(column)) == 1 for column in zip(*rows, strict=False)]
    return [*same, False].index(False)


def _in_runs(names: Sequence[str]) -> list[str]:
    """Makes one name of each run, such as "Map 2", "Map 3" and "Map 4"."""

    def run(pair: tuple[int, str]) -> object:
        place, name = pair
        found = re.fullmatch(r"(\D*)(\d+)(\D*)", name)
        return (found[1], int(found[2]) - place, found[3]) if found else name

    short, kinds = [], [re.sub(r"\d+", "", name) for name in names]
    names = sorted(names, key=lambda name: kinds.index(re.sub(r"\d+", "", name)))
    for _, pairs in groupby(enumerate(names), run):
        first, *rest = (name for _, name in pairs)
        if rest:
            low, high = (re.findall(r"\d+", name)[0] for name in (first, rest[-1]))
            first = first.replace(low, say("span", first=low, last=high))
        short.append(first)
    return short
