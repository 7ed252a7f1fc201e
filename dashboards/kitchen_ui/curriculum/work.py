"""A pair's work on one lesson, and the format in which it is stored."""

import re
import secrets
from dataclasses import asdict, dataclass, field
from html import unescape

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.curriculum.answers import Mark
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.model import STEPS, Lesson, Value
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.things import backup
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import GAME, LESSON, Thing

say = SHARED.under("work").say

KIND = "lesson"
#: Only work with a house rule needs version 2.
VERSION, PLAIN_VERSION = 2, 1
MOST_CHARACTERS = 2000
MOST_TEXTS = 100
#: Older trials are dropped.
MOST_TRIALS = 6
#: No prediction or result comes near it.
LARGEST = 10**9
#: Those of a result code.
DIGITS, PAIR_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", 4
#: The attributes in which a hand-in page carries the work, so that it can be opened again.
CARRIER, GAMES_CARRIER = "data-lesson-work", "data-lesson-games"


@dataclass(frozen=True)
class Trial:
    """One run of the Change step."""

    setting: str
    findings: Findings


@dataclass
class Work:
    lesson: int
    step: str = STEPS[0]
    #: Everything typed or picked, by key: "name", "guess.<key>", "answer.<key>" and so on.
    texts: dict[str, str] = field(default_factory=dict)
    #: Empty until the predictions are locked in.
    guesses: dict[str, Value] = field(default_factory=dict)
    #: The results of playing by hand.
    hand: dict[str, Value] = field(default_factory=dict)
    reviews: dict[str, Findings] = field(default_factory=dict)
    measured: Findings | None = None
    trials: list[Trial] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    hints: int = 0
    saw_solution: bool = False
    #: Tells this pair's result codes from others', on whichever computer the work is opened.
    pair: str = ""

    def to_json(self) -> str:
        version = VERSION if self.texts.get("house_rule") else PLAIN_VERSION
        return stored.wrap(KIND, version, asdict(self))

    def has_done(self, step: str) -> bool:
        marks = self.marks.values()
        return {
            "question": self.step != "question" or bool(self.guesses),
            "predict": bool(self.guesses),
            "play": bool(self.hand),
            "measure": self.measured is not None,
            "change": bool(self.trials),
            "exercise": bool(marks) and all(mark.state == "right" for mark in marks),
            "discuss": bool(self.texts.get("claim", "").strip()),
        }[step]


def new_pair() -> str:
    return "".join(secrets.choice(DIGITS) for _ in range(PAIR_DIGITS))


def address_of(number: int) -> dict[str, str]:
    return {"tab": "course", "lesson": str(number)}


def attempts(things: Things, number: int) -> list[str]:
    """The stored text of each piece of work on a lesson, the latest first."""
    return [t.body for t in things.own_first(LESSON) if things.fits(t, address_of(number))]


def read_games(page: bytes) -> list[Thing]:
    """The games that a page to hand in carries."""
    carried = _carried(page, GAMES_CARRIER)
    return [thing for thing in backup.read(carried).things if thing.kind == GAME] if carried else []


def read_work(source: str | bytes) -> Work:
    """The work in a browser's storage, or in a page that was downloaded to hand in."""
    if isinstance(source, bytes):
        if (carried := _carried(source, CARRIER)) is None:
            raise BadInput(say("not_a_page"))
        source = carried
    work = stored.parsed(Work, stored.unwrap(source, KIND, VERSION), say("this"))
    too_long = any(len(text) > MOST_CHARACTERS for text in work.texts.values())
    too_many = len(work.texts) > MOST_TEXTS or len(work.trials) > MOST_TRIALS
    values = (*work.guesses.values(), *work.hand.values())
    in_range = all(isinstance(value, str) or abs(value) <= LARGEST for value in values)
    if work.step not in STEPS or too_long or too_many or not in_range or work.hints < 0:
        raise BadInput(say("damaged"))
    return work


def check_fits(work: Work, lesson: Lesson) -> None:
    if work.lesson != lesson.number:
        raise BadInput(say("other_lesson", found=work.lesson, wanted=lesson.number))
    known = {each.key: each for each in lesson.quantities}
    for key, value in [*work.guesses.items(), *work.hand.items()]:
        if key not in known or isinstance(value, str) != (known[key].kind == "choice"):
            raise BadInput(say("stray_key", key=key[:40]))
    if work.guesses and work.guesses.keys() != set(lesson.guesses):
        raise BadInput(say("other_guesses"))


def _carried(page: bytes, attribute: str) -> str | None:
    found = re.search(rf'<div hidden(?:="")? {attribute}="([^"]*)"'.encode(), page)
    return found and unescape(found[1].decode(errors="replace"))
