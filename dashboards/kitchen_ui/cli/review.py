"""`kitchen review`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen_core.errors import printable
from kitchen_ui.cli import options
from kitchen_ui.cli.options import AsJson

if TYPE_CHECKING:
    from kitchen_core import lab


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    seat: Annotated[int, typer.Option(help="Whose game to review, counted from 0.")] = 0,
    effort: Annotated[float, typer.Option(help="4 takes four times as long, and is surer.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Review a replay: the chance of winning as it went, and the costliest choices."""
    from kitchen_core import Record, lab

    review = lab.review(Record.load(file), seat, effort)
    if as_json:
        options.print_json(_as_data(review))
        return
    print(f"{review.spec.title}, as {review.game.seat_names[seat]} knew it. Chance of winning:")
    unit = "second" if review.game.realtime else "move"
    for step, chance in review.chances.items():
        bar = "#" * round(20 * chance.value)
        print(f"  after {unit} {step:>4}  {bar:<20} {chance.value:4.0%} ±{100 * chance.margin:.0f}")
    print(f"\n{review.sentence}")
    for mistake in review.mistakes:
        print(printable(review.about(mistake)))
    for swing in review.swings:
        print(review.about(swing))


def _as_data(review: "lab.Review") -> dict[str, object]:
    chances = review.chances
    listed = {
        name: [
            {
                "move": each.step,
                "played": each.played,
                "better": each.better,
                "cost": each.cost.value,
                "low": each.cost.low,
                "high": each.cost.high,
            }
            for each in review.mistakes
            if each.clear == clear
        ]
        for name, clear in (("mistakes", True), ("too_close", False))
    }
    return {
        "chances": [each.value for each in chances.values()],
        "intervals": [[each.low, each.high] for each in chances.values()],
        "seconds" if review.game.realtime else "moves": list(chances),
        **listed,
        "sentence": review.sentence,
    }
