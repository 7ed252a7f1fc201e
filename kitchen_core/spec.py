"""Everything that the kit knows about one game. A game's folder offers it as `spec.SPEC`."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from kitchen_core import habits, searching
from kitchen_core.bots import Bot, Turn
from kitchen_core.cards import Deck
from kitchen_core.encoding import Encoding
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.game import Game
from kitchen_core.knobs import Rules
from kitchen_core.lookahead import Lookahead
from kitchen_core.sketch import Part
from kitchen_core.teaching import Chapter, Cue, Debrief, Drill, Quiz, Setup
from kitchen_core.teaching.lookups import Lookups
from kitchen_core.words import WORDS, Words, capital, language, worded

say = WORDS.under("errors").say

T = TypeVar("T")


@worded("label", "help")
@dataclass(frozen=True)
class Metric:
    """One number about a finished game."""

    #: A few words for an axis or a sentence, such as "meals served".
    label: str
    help: str
    measure: Callable[[Any], float]


@worded("label", "help")
@dataclass(frozen=True)
class Tally:
    """A number for each of several things in a finished game, such as purchases by card."""

    label: str
    help: str
    count: Callable[[Any], Mapping[str, float]]


def metrics_in(words: Words, **measures: Callable[[Any], float]) -> dict[str, Metric]:
    """Metrics by id, each with its `metrics.<id>.label` and `.help`."""
    return {
        name: Metric(
            words.later(f"metrics.{name}.label"), words.later(f"metrics.{name}.help"), measure
        )
        for name, measure in measures.items()
    }


def tallies_in(words: Words, **counts: Callable[[Any], Mapping[str, float]]) -> dict[str, Tally]:
    """Tallies by id, each with its `tallies.<id>.label` and `.help`."""
    return {
        name: Tally(
            words.later(f"tallies.{name}.label"), words.later(f"tallies.{name}.help"), count
        )
        for name, count in counts.items()
    }


def for_each_seat(bots: Sequence[T], players: int) -> list[T]:
    """A bot for each seat. One alone fills them all."""
    if len(bots) not in (1, players):
        raise BadInput(say("bots_for_seats", count=players, given=len(bots)))
    return list(bots) * (players // len(bots))


def _stars_for_a_win(game: Game[Any], seat: int, rivals: Sequence[str]) -> frozenset[str]:
    return frozenset({"win"} if seat in game.winners() else ())


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """A game and all that it offers. Its words hold `game.title`, `.blurb` and `.credit`."""

    game: type[Game[Any]]
    #: By name, weakest first. Every game has `random`, `novice` and `expert`, and gets `search`.
    bots: Mapping[str, type[Bot]]
    chapters: Sequence[Chapter]
    #: The rival in the first chapter's guided game, where the usual one is too strong.
    first_rival: str | None = None
    cues: Sequence[Cue[Any]] = ()
    setup: Callable[[Any], Setup] | None = None
    drills: Sequence[Drill] = ()
    quizzes: Sequence[Quiz] = ()
    debrief: Callable[[Any, int], Debrief] | None = None
    #: The names of the stars that a seat earned, given the other seats' bots. At most three.
    stars: Callable[[Any, int, Sequence[str]], frozenset[str]] = _stars_for_a_win
    metrics: Mapping[str, Metric] = field(default_factory=dict)
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    #: The bots among `bots` that stand for a strategy, to set against each other.
    strategies: tuple[str, ...] = ()
    #: The bot that the lab uses unless told otherwise: quick, and sensible.
    lab_bot: str = "novice"
    deck: Deck | None = None
    #: The cards and the ways to play that the rule finder can be asked about.
    lookups: Lookups = field(default_factory=Lookups)
    #: Its place on the home page.
    order: int = 99
    #: Says what lies on the table. Without it, the board is worked out from the view.
    board: Callable[[Turn[Any]], Sequence[Part]] | None = None
    #: Its moves and views as numbers. With it, `lab.env` offers the game.
    encoding: type[Encoding] | None = None

    #: How the `search` bot and the review play their imagined games.
    lookahead: Lookahead = field(default_factory=Lookahead)

    def __post_init__(self) -> None:
        given = self.bots.get(searching.NAME)
        # A spec that is made from another has that one's, whose expert may not be this one's.
        if self.bots and (given is None or "is_the_kits" in vars(given)):
            search = searching.search_bot(self.expert, self.outlook)  # type: ignore[arg-type]
            object.__setattr__(self, "bots", {**self.bots, searching.NAME: search})
        if not (self.board is None or callable(self.board)):
            raise BadInput(WORDS.say("spec.board", given=quoted(self.board)))

    @property
    def id(self) -> str:
        return self.game.id

    @property
    def words(self) -> Words:
        return self.game.words

    @property
    def title(self) -> str:
        return self.words.say("game.title")

    @property
    def quick_bots(self) -> list[str]:
        """The names of the bots that do not look ahead, and so can play hundreds of games."""
        return [name for name, bot in self.bots.items() if not issubclass(bot, searching.Search)]

    @property
    def expert(self) -> type[Bot]:
        """The strongest of the quick bots."""
        return self.bots.get("expert") or self.bots[self.quick_bots[-1]]

    @property
    def outlook(self) -> Lookahead:
        """`lookahead`, with its bot filled in."""
        return replace(self.lookahead, bot=self.lookahead.bot or self.expert)

    def bot(self, name: str) -> type[Bot]:
        """One of `bots`, or the expert with the habit that `name` stands for."""
        if name not in self.bots and habits.is_a_habit(name):
            return habits.habit_bot(self.game, self.expert, name)  # type: ignore[arg-type]
        if name not in self.bots:
            raise unknown(say("unknown.bot", game=self.title), name, self.bots)
        return self.bots[name]

    def has_bot(self, name: str) -> bool:
        with suppress(BadInput):
            return bool(self.bot(name))
        return False

    def bot_label(self, name: str) -> str:
        """A bot's name for people: the one under `[bots]` in the words, if it has one."""
        if habits.is_a_habit(name):
            return WORDS.say("habits.bot")
        own = (self.words.get("bots") or {}).get(name) or WORDS.get(f"spec.bots.{name}")
        return str(own or self.words.named(capital(name)))

    def bot_in_a_sentence(self, name: str) -> str:
        """English has it as it is typed. So does any language, for a bot of one's own."""
        is_translated = language.current() != language.ENGLISH and name in self.bots
        return self.bot_label(name) if is_translated else name

    def line_up(self, names: Sequence[str], players: int) -> list[str]:
        """A bot's name for each seat. One name fills them all."""
        for name in names:
            self.bot(name)
        return for_each_seat(names, players)

    def chapter(self, chapter_id: str) -> Chapter:
        for chapter in self.chapters:
            if chapter.id == chapter_id:
                return chapter
        known = (each.id for each in self.chapters)
        raise unknown(say("unknown.chapter", game=self.title), chapter_id, known)

    @property
    def chapter_noun(self) -> str:
        """What this game calls a chapter, such as "Scenario"."""
        return self.words.get("game.chapter") or WORDS.say("spec.chapter")

    def topics_with(self, chapter: Chapter) -> list[Chapter]:
        """The chapters that are played by the same rules as this one, itself among them."""
        return [each for each in self.chapters if each.knobs == chapter.knobs]

    def title_of(self, chapter: Chapter) -> str:
        """A chapter's name, with its number if it has one."""
        name = self.words.say(f"chapters.{chapter.id}.title", rules=self.rules_of(chapter))
        if not chapter.id.isdecimal():
            return name
        return WORDS.say("spec.numbered", noun=self.chapter_noun, number=chapter.id, name=name)

    def brief(self, rule: str, rules: Rules) -> str:
        """A rule in one sentence, or else its whole text."""
        if self.words.get(f"briefs.{rule}"):
            return self.words.say(f"briefs.{rule}", rules=rules)
        return self.words.rule(rule, rules).text

    def player_counts(self, rules: Rules) -> list[int]:
        """The numbers of players for whom a table can be laid with these rules."""
        counts = []
        for count in self.game.player_counts:
            with suppress(BadInput):
                self.game(rules, count)
                counts.append(count)
        return counts

    def chapter_of(self, rules: Rules) -> Chapter:
        """The chapter whose knobs say the most about these rules."""
        fitting = [chapter for chapter in self.chapters if self.fits(chapter, rules)]
        return max(fitting, key=lambda chapter: len(chapter.knobs), default=self.chapters[0])

    def fits(self, chapter: Chapter, rules: Rules) -> bool:
        own = self.rules_of(chapter)
        return all(
            getattr(rules, name) in chapter.covers.get(name, [getattr(own, name)])
            for name in chapter.knobs
        )

    def rules_of(self, chapter: Chapter) -> Rules:
        return self._chapter_rules[chapter.id]

    @cached_property
    def _chapter_rules(self) -> dict[str, Rules]:
        return {each.id: self.game.rules_type(**each.knobs) for each in self.chapters}
