"""The Tinker tab's forms: what to ask, and the guess."""

import htpy as h

from kitchen_core import Rules
from kitchen_ui.page.markup import action, button, label_of, select
from kitchen_ui.page.place import Place
from kitchen_ui.parts.tinker.question import GAME_COUNTS, Question


def settings(question: Question, place: Place, base: Rules, most_games: int) -> h.Node:
    spec, kind = place.spec, question.kind
    measures = {name: m.label for name, m in question.measures(spec, place.players).items()}
    bots = {name: spec.bot_label(name) for name in spec.bots}
    sizes = {str(n): f"{n:,}" for n in GAME_COUNTS if n <= most_games}
    games = question.games or str(question.game_count)
    counts = {count: str(count) for count in spec.game.player_counts}
    return [
        kind in ("sweep", "tune") and h.div(".row")[_knobs(question, place, base)],
        h.div(".row")[
            kind != "health" and select("Measure", measures, question.measure, "ask", "measure"),
            kind == "tune" and _target(question, place),
            len(counts) > 1 and select("Players", counts, place.players, "table"),
            select("Bots", bots, question.bots or spec.lab_bot, "ask", "bots"),
            kind != "health"
            and place.players > 1
            and select("One seat", {"": "the same"} | bots, question.odd, "ask", "odd"),
            select("Games", sizes | {games: sizes.get(games, games)}, games, "ask", "games"),
        ],
    ]


def guess_form(subject: str, share: bool, guess: float | None) -> h.Node:
    unit = "points" if share else ""
    if guess is not None:
        amount = f"{abs(guess) * (100 if share else 1):g} {unit}".strip()
        move = f"go {'up' if guess > 0 else 'down'} by {amount}" if guess else "stay the same"
        return h.div(".row.guess")[
            h.span[h.strong["Your guess is locked in: "], f"{subject} will {move}."],
            button("Guess again", "unguess", look="quiet"),
        ]
    ways = {"1": "go up", "-1": "go down", "0": "stay the same"}
    return h.form(".row.guess", data_submit=action("guess"))[
        h.span[h.strong["Guess first: "], f"{subject} will"],
        h.select(name="way", aria_label="Which way")[
            (h.option(value=key)[text] for key, text in ways.items())
        ],
        "by",
        h.input(type="number", name="amount", min=0, step="any", aria_label="By how much"),
        unit,
        h.button(".button", type="submit")["Lock it in"],
    ]


def _knobs(question: Question, place: Place, base: Rules) -> h.Node:
    knobs, first = place.rules.knobs(), question.first_knob(base, place.rules)
    names = {name: label_of(name).lower() for name, knob in knobs.items() if knob.kind != "text"}
    others = {"": "no other"} | {name: label for name, label in names.items() if name != first}
    knob = knobs.get(first)
    return [
        select("Knob", names, first, "ask", "knob"),
        knob is not None
        and knob.kind in ("whole", "number")
        and [
            _number("from", "low", question.low, f"{question.usual_span(place.rules, first)[0]:g}"),
            _number("to", "high", question.high, f"{question.usual_span(place.rules, first)[1]:g}"),
        ],
        select("and also", others, question.second, "ask", "second"),
    ]


def _target(question: Question, place: Place) -> h.Node:
    share = question.is_share(place.rules, place.players)
    return _number("Target", "target", question.target, "", "%" if share else "")


def _number(label: str, name: str, value: str, usual: str, unit: str = "") -> h.Node:
    does = action("ask", name)
    return h.label(".field", data_key=name)[
        h.span[label],
        h.input(type="number", step="any", value=value, placeholder=usual, data_change=does),
        unit,
    ]
