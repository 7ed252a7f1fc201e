"""The Tinker tab's forms: what to ask, and the guess."""

from collections.abc import Mapping

import htpy as h

from kitchen_core import Rules
from kitchen_core.words import numeral
from kitchen_ui.page.markup import action, button, select
from kitchen_ui.page.place import Place
from kitchen_ui.parts.tinker.settings import GAME_COUNTS, SEARCH_SECONDS, Settings
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.forms").say


def settings_form(settings: Settings, place: Place, base: Rules, most_games: int) -> h.Node:
    spec, kind = place.spec, settings.kind
    measures = {name: m.label for name, m in settings.measures(spec, place.players).items()}
    bots = {name: spec.bot_label(name) for name in spec.quick_bots}
    sizes = {str(n): numeral(n, ",") for n in GAME_COUNTS if n <= most_games}
    games = settings.games or str(settings.game_count)
    counts = {count: str(count) for count in spec.game.player_counts}
    table = len(counts) > 1 and select(say("players"), counts, place.players, "table")
    if kind == "loophole":
        times = {each: say("long", count=each) for each in (*SEARCH_SECONDS, settings.seconds)}
        return h.div(".row")[
            table, select(say("seconds"), times, settings.seconds, "ask", "seconds")
        ]
    return [
        kind in ("sweep", "tune") and h.div(".row")[_knobs(settings, place, base)],
        h.div(".row")[
            kind != "health"
            and select(say("measure"), measures, settings.measure, "ask", "measure"),
            kind == "tune" and _target(settings, place),
            table,
            select(say("bots"), bots, settings.bots or spec.lab_bot, "ask", "bots"),
            kind != "health"
            and place.players > 1
            and select(say("odd"), {"": say("same")} | bots, settings.odd, "ask", "odd"),
            select(say("games"), sizes | {games: sizes.get(games, games)}, games, "ask", "games"),
        ],
    ]


def guess_form(measure: str, share: bool, guess: float | None, typed: Mapping[str, str]) -> h.Node:
    """`typed` has the fields of a guess that is not locked in yet, as the address holds them."""
    if guess is not None:
        size = abs(guess) * (100 if share else 1)
        amount = say("in_points", count=size) if share else numeral(size, "g")
        moves = say("will_rise" if guess > 0 else "will_fall", measure=measure, amount=amount)
        return h.div(".row.guess")[
            h.span[
                h.strong[say("locked"), " "], moves if guess else say("will_stay", measure=measure)
            ],
            button(say("guess_again"), "unguess", look="quiet"),
        ]
    ways = {"1": say("up"), "-1": say("down"), "0": say("stay")}
    return h.form(".row.guess", data_submit=action("guess"))[
        h.span[h.strong[say("guess_first"), " "], say("will", measure=measure)],
        h.select(name="way", aria_label=say("way"), data_change=action("guessing", "way"))[
            (
                h.option(value=key, selected=key == typed.get("_way"))[text]
                for key, text in ways.items()
            )
        ],
        say("by"),
        h.input(
            type="number",
            name="amount",
            min=0,
            step="any",
            aria_label=say("amount"),
            value=typed.get("_amount"),
            data_input=action("guessing", "amount"),
        ),
        share and say("points"),
        h.button(".button", type="submit")[say("lock")],
    ]


def _knobs(settings: Settings, place: Place, base: Rules) -> h.Node:
    knobs, first = place.rules.knobs(), settings.first_knob(base, place.rules)
    names = {name: knob.label for name, knob in knobs.items() if knob.kind != "text"}
    others = {"": say("no_second")} | {
        name: label for name, label in names.items() if name != first
    }
    knob = knobs.get(first)
    return [
        select(say("knob"), names, first, "ask", "knob"),
        knob is not None
        and knob.kind in ("whole", "number")
        and [
            _number(
                say("low"), "low", settings.low, f"{settings.usual_span(place.rules, first)[0]:g}"
            ),
            _number(
                say("high"),
                "high",
                settings.high,
                f"{settings.usual_span(place.rules, first)[1]:g}",
            ),
        ],
        select(say("second"), others, settings.second, "ask", "second"),
    ]


def _target(settings: Settings, place: Place) -> h.Node:
    share = settings.is_share(place.rules, place.players)
    return _number(say("target"), "target", settings.target, "", "%" if share else "")


def _number(label: str, name: str, value: str, usual: str, unit: str = "") -> h.Node:
    does = action("ask", name)
    return h.label(".field", data_key=name)[
        h.span[label],
        h.input(type="number", step="any", value=value, placeholder=usual, data_change=does),
        unit,
    ]
