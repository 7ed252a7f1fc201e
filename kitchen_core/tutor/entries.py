"""All that the rule finder can answer with: a game's rules, its set-up steps and its cards."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from kitchen_core.errors import BadInput
from kitchen_core.game import Game
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Setup, SetupStep
from kitchen_core.teaching.lookups import Card
from kitchen_core.tutor import language, varying
from kitchen_core.tutor.settings import Setting, Settings
from kitchen_core.tutor.syllabus import chapter_of_rule, chapters_in_play
from kitchen_core.tutor.words import WORDS
from kitchen_core.words import Rule, cached_by_language, capital
from kitchen_core.words.language import ENGLISH, speaking

say = WORDS.under("finder").say

STEP, CARD = "setup.", "card."
PLAYERS = f"{STEP}players"


@dataclass(frozen=True)
class Answer:
    #: A rule; or, in a rule's form, a set-up step (`setup.<step>`) or a card (`card.<name>`).
    rule: Rule
    #: Whether the rule applies to the game in hand, comes in a later chapter, or in another one.
    when: Literal["now", "later", "elsewhere"]
    score: float = 0.0
    #: The ruling that speaks to the question, if one does.
    reading: str = ""
    #: The line that speaks to it: a ruling, a printed detail or a difference on screen.
    point: str = ""
    #: What a set-up step says in the other chapters and ways to play.
    otherwise: tuple[str, ...] = ()
    is_a_house_rule: bool = False

    @property
    def is_a_step(self) -> bool:
        return self.rule.id.startswith(STEP)


class Entries:
    """Words each entry for a table, if there is one, or for what a question names."""

    def __init__(self, spec: GameSpec, table: Rules | None, players: int | None) -> None:
        self._spec, self._table, self._players = spec, table, players
        self.settings = Settings(spec, table)
        #: They count as rules of the table's own chapter.
        self.house = {
            name: replace(rule, chapter=spec.chapter_of(table).id)
            for name, rule in (table.house_book() if table else {}).items()
            if table
        }
        self.rule_ids: Sequence[str] = [*self.house, *spec.words.rule_chapters]
        self._in_play: dict[Rules, set[str]] = {}

    @cached_property
    def ids(self) -> Sequence[str]:
        return [*self.rule_ids, *self.steps, *self.cards]

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """By ids that come from their English names."""
        cards, rules = (
            self._spec.lookups.cards,
            self._table or self._spec.rules_of(self._spec.chapters[0]),
        )
        with speaking(ENGLISH):
            ids = [CARD + language.slug(card.name) for card in cards(rules)]
        return dict(zip(ids, cards(rules), strict=True))

    @cached_property
    def steps(self) -> Mapping[str, Rule]:
        """Each step as it first comes."""
        spec, counts = self._spec, self._spec.game.player_counts
        key = "players" if counts[1:] else "players_exactly"
        text = say(key, title=spec.title, fewest=counts[0], most=counts[-1], count=counts[0])
        first = spec.chapters[0].id
        found = {
            PLAYERS: Rule(PLAYERS, say("players_title"), text, first, also=say("players_also"))
        }
        places = [(chapter, self.settings.rules_of(chapter)) for chapter in spec.chapters]
        tables = [each.rules for each in self.settings.options(places[0][1])]
        tables += [] if self._table is None else [self._table]
        for chapter, rules in [*places, *((spec.chapter_of(rules), rules) for rules in tables)]:
            for step_id, step in self._steps(rules, chapter.players or counts[0]).items():
                if step_id not in found:
                    found[step_id] = Rule(step_id, step.title, step.text, chapter.id)
        return found

    def plainly(self, entry_id: str) -> Rule:
        """An entry with one rule set's numbers, and nothing of the others."""
        if entry_id in self.house:
            return self.house[entry_id]
        if entry_id.startswith(CARD):
            card = self.cards[entry_id]
            chapter = card.chapter or chapter_of_rule(self._spec, card.rules[0]).id
            more: dict[str, Any] = {"related": card.rules, "own": card.own, "details": card.details}
            return Rule(entry_id, self._spec.words.named(card.name), card.text, chapter, **more)
        if entry_id.startswith(STEP):
            return self.steps[entry_id]
        rules = self._spec.rules_of(chapter_of_rule(self._spec, entry_id))
        return self._spec.words.rule(entry_id, rules)

    def answer(
        self, entry_id: str, named: Sequence[str] = (), players: int | None = None
    ) -> Answer:
        """`named` are the names of settings. They and `players` come before the table's own."""
        plain = self.plainly(entry_id)
        if entry_id in self.house:
            return Answer(plain, "now", is_a_house_rule=True)
        if entry_id.startswith(CARD) or (entry_id == PLAYERS and plain.also):
            return Answer(plain, self.when(plain.chapter))
        if entry_id.startswith(STEP):
            return self._step(plain, named, players or self._players)
        return Answer(self._rule(plain, named), self.when(plain.chapter))

    def _rule(self, plain: Rule, named: Sequence[str]) -> Rule:
        spec = self._spec
        lead, others = self._cases(plain, named, lambda r: plain.chapter in self._chapters(r))
        own = spec.words.rule(plain.id, lead.rules)
        versions = {each.name: spec.words.rule(plain.id, each.rules) for each in others}

        def merged(text: str, texts: Mapping[str, str]) -> str:
            return varying.with_others(text, texts, spec.chapter_noun)

        def lines(part: str) -> tuple[str, ...]:
            return tuple(
                merged(line, {name: getattr(each, part)[at] for name, each in versions.items()})
                for at, line in enumerate(getattr(own, part))
            )

        text = merged(own.text, {name: each.text for name, each in versions.items()})
        is_usual = 2 * sum(each.text == own.text for each in versions.values()) >= len(versions)
        is_plain = text == own.text or is_usual or lead.rules == self._table
        if not (is_plain or lead.name.casefold() in own.text.casefold()):
            text = say("case", cases=[lead.name], text=text)
        points = {part: lines(part) for part in ("details", "readings", "on_screen")}
        return replace(own, text=text, **points)  # type: ignore[arg-type]

    def _step(self, plain: Rule, named: Sequence[str], players: int | None) -> Answer:
        def counts(rules: Rules) -> list[int]:
            """The numbers of players for whom these rules have the step, the wanted one first."""
            every = sorted(self._spec.game.player_counts, key=lambda count: count != players)
            return [count for count in every if plain.id in self._steps(rules, count)]

        def worded(rules: Rules) -> varying.Case:
            """For how many the step is given, if that matters. Unless it is known, all follow."""
            texts = {
                say("player_count", count=count): self._steps(rules, count)[plain.id].text
                for count in counts(rules)
            }
            size, own = next(iter(texts.items()))
            others = {name: t for name, t in texts.items() if t.replace(name, size) != own}
            text = varying.with_others(own, others)
            return (size,) * (text != own), own if counts(rules)[0] == players else text

        fits = any(players in counts(each.rules) for each in self.settings.chapters)
        lead, others = self._cases(
            plain,
            named,
            lambda rules: bool(counts(rules)),
            lambda r: not fits or players in counts(r),
        )
        size, text = worded(lead.rules)
        otherwise = varying.cases(
            {self.settings.of(each.rules).name: worded(each.rules) for each in others}, (size, text)
        )
        is_named = otherwise and (self.settings.chapters[1:] or lead.rules != others[0].rules)
        if cases := (lead.name,) * bool(is_named) + size:
            text = say("case", cases=cases, text=text)
        step, redealt = (
            self._steps(lead.rules, counts(lead.rules)[0], n)[plain.id] for n in (0, 1)
        )
        # A note on one deal is not about the table in front of the reader.
        notes = (step.note,) if step.note and step.note == redealt.note else ()
        is_here = self._table is not None and counts(self._table)
        return Answer(
            replace(plain, title=step.title, text=text, details=notes),
            "now" if is_here else self.when(plain.chapter),
            otherwise=tuple(map(capital, otherwise)),
        )

    def _cases(
        self,
        entry: Rule,
        named: Sequence[str],
        has_it: Callable[[Rules], bool],
        suits: Callable[[Rules], bool] = bool,
    ) -> tuple[Setting, list[Setting]]:
        """The setting to answer for, and all those that have the entry."""
        spec, settings = self._spec, self.settings
        home = settings.of(settings.rules_of(spec.chapter(entry.chapter)))
        choices = [each for each in settings.chapters if each.name in named]
        choices += [] if self._table is None else [settings.of(self._table)]
        choices += [each for each in settings.chapters if not each.rules.changes()]
        choices += [home, *settings.chapters, *settings.options(home.rules)]
        lead = next((each for each in choices if has_it(each.rules) and suits(each.rules)), home)
        others = [*settings.chapters, *settings.options(lead.rules)]
        for name in named:
            for option in settings.options(lead.rules):
                if option.name == name and has_it(option.rules):
                    lead = settings.of(option.rules)
        return lead, [each for each in others if has_it(each.rules)]

    def when(self, chapter_id: str) -> Literal["now", "later", "elsewhere"]:
        spec = self._spec
        if self._table is None or chapter_id in self._chapters(self._table):
            return "now"
        place = spec.chapters.index
        is_later = place(spec.chapter(chapter_id)) > place(spec.chapter_of(self._table))
        return "later" if is_later else "elsewhere"

    def _chapters(self, rules: Rules) -> set[str]:
        if rules not in self._in_play:
            self._in_play[rules] = chapters_in_play(self._spec, rules)
        return self._in_play[rules]

    def _steps(self, rules: Rules, players: int, seed: int = 0) -> Mapping[str, SetupStep]:
        return _steps(self._spec.game, self._spec.setup, rules, players, seed)


@cached_by_language(1024)
def _steps(
    game: type[Game[Any]],
    setup: Callable[[Any], Setup] | None,
    rules: Rules,
    players: int,
    seed: int,
) -> Mapping[str, SetupStep]:
    """None at all for a table that cannot be laid."""
    try:
        steps = setup(game(rules, players, seed)).steps if setup else ()
    except BadInput:
        return {}
    return {STEP + step.id: step for step in steps}
