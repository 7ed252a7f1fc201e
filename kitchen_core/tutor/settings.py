"""The rule sets that a game is printed with, and which of them a question names."""

import re
from contextlib import suppress
from dataclasses import dataclass

from kitchen_core.errors import BadInput
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor import language
from kitchen_core.tutor.words import WORDS

say = WORDS.under("finder").say


@dataclass(frozen=True)
class Setting:
    name: str
    rules: Rules
    #: The phrases by which a question asks for it.
    said: tuple[str, ...] = ()


class Settings:
    """Each chapter's rules with the table's own changes, and the game's other ways to play."""

    def __init__(self, spec: GameSpec, table: Rules | None) -> None:
        self._spec = spec
        self._ways = tuple(spec.lookups.ways())
        of_chapters = {name for chapter in spec.chapters for name in chapter.knobs}
        changed = () if table is None else {*table.changes(), "cards"} - of_chapters
        self._kept = {name: getattr(table, name) for name in changed}
        self._by_rules: dict[Rules, Setting] = {}
        for chapter in spec.chapters:
            setting = self._setting(chapter)
            if setting.said or setting.rules not in self._by_rules:
                self._by_rules[setting.rules] = setting
        #: Topics that are played alike share one.
        self.chapters = list(self._by_rules.values())
        taken = {setting.name for setting in self.chapters}
        self._options = [way for way in self._ways if way.name not in taken]

    def rules_of(self, chapter: Chapter) -> Rules:
        printed = self._spec.rules_of(chapter)
        with suppress(BadInput):
            return printed.but(**self._kept) if self._kept else printed
        return printed

    def of(self, rules: Rules) -> Setting:
        """These rules, named for their chapter and their ways: "Scenario 3, Family time"."""
        chapter = self._spec.chapter_of(rules)
        ways = [
            way
            for way in self._options
            if all(getattr(rules, name) == value for name, value in way.knobs.items())
        ]
        names = [way.name for way in ways]
        says_all = not chapter.knobs or any(
            way.knobs.keys() == chapter.knobs.keys() for way in ways
        )
        if not (names and says_all):
            names.insert(0, self._by_rules[self.rules_of(chapter)].name)
        return Setting(say("cases", cases=names), rules)

    def options(self, rules: Rules) -> list[Setting]:
        """These rules in each of the ways that are no chapter, such as with Family time."""
        found = []
        for way in self._options:
            with suppress(BadInput):
                found.append(Setting(way.name, rules.but(**way.knobs)))
        return found

    def named_in(self, question: str) -> list[str]:
        """The names of the chapters and ways that a question speaks of."""
        text = self._plain(question)
        said = {each.name: each.said for each in self.chapters}
        said |= {way.name: (way.name, *way.said) for way in self._ways}
        return [name for name in said if any(self._plain(each) in text for each in said[name])]

    def _plain(self, text: str) -> str:
        noun = self._spec.chapter_noun.casefold()
        text = re.sub(language.known()["chapter"], noun, language.plain(text))
        return f" {text} "

    def _setting(self, chapter: Chapter) -> Setting:
        spec, rules = self._spec, self.rules_of(chapter)
        for way in self._ways:
            if way.knobs == chapter.knobs:
                return Setting(way.name, rules, (way.name, *way.said))
        if chapter.id.isdecimal():
            name = say("numbered", noun=spec.chapter_noun, number=chapter.id)
            return Setting(name, rules, (name,))
        has_title = spec.words.get(f"chapters.{chapter.id}.title")
        return Setting(spec.title_of(chapter) if has_title else chapter.id, rules)
