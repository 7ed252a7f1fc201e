"""What a link says: which game, under which rules, for how many, on which deal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from kitchen_core import registry
from kitchen_core.as_printed import printed_rules
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.formats import stored
from kitchen_core.formats.replays import Record
from kitchen_core.game import Game
from kitchen_core.knobs import Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_ui.page.things.store import Things
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

#: The parameters that are not knobs. Screens add their own with a leading underscore.
RESERVED = frozenset(
    ("game", "players", "seed", "tab", "chapter", "seats", "drill", "lesson", "deck", "moment")
)
#: The parameter that names a rule written in Python, which only this process knows.
TICKET = "python.rule"
_TITLE, LONGEST_TITLE = "_named", 60
_MOST_PARAMETERS, LONGEST_VALUE = 100, 4000
# Jupyter, JupyterHub, Google Classroom and mail programs add these to a link.
_FOREIGN = re.compile(r"_.*|utm_.*|lang|token|redirects|authuser|fbclid|gclid")


@dataclass(frozen=True)
class Place:
    spec: GameSpec
    chapter: Chapter
    rules: Rules
    players: int
    #: None until a deal is chosen.
    seed: int | None = None
    #: The id of a thing that holds its own cards: a deck, or a game played with one.
    deck: str = field(default="", compare=False)
    #: What its authors call it, if it is somebody's own design.
    title: str = field(default="", compare=False)

    @classmethod
    def read(
        cls, address: Mapping[str, str], things: Things | None = None, cards: Any = None
    ) -> Self:
        """Own cards are in the thing that the address names, or else in `cards`, as data."""
        spec = registry.find_variant(address.get("game", ""), address.get(TICKET, ""))
        named = _chapter(spec, address["chapter"]) if "chapter" in address else None
        settings = {
            name: text
            for name, text in address.items()
            if name not in RESERVED and name != TICKET and not _FOREIGN.fullmatch(name)
        }
        base = spec.rules_of(named).settings() if named else {}
        rules = spec.game.rules_type.parse(base | settings)
        if "deck" in address:
            cards = _stored_cards(address["deck"], things)
        if cards is not None:
            deck = stored.rules_from_data(spec, {"rules": {}, "cards": cards}).cards
            rules = rules.but(cards=deck)
        chapter = named if named and spec.fits(named, rules) else spec.chapter_of(rules)
        players = _whole(address, "players")
        if players is None:
            players = cls.opening(spec, chapter).players
        own = address.get("deck", ""), address.get(_TITLE, "")[:LONGEST_TITLE]
        place = cls(spec, chapter, rules, players, _whole(address, "seed"), *own)
        place.new_game()
        return place

    @classmethod
    def opening(cls, spec: GameSpec, chapter: Chapter) -> Self:
        """A chapter, for someone who has chosen nothing else."""
        players = chapter.players or spec.game.player_counts[0]
        return cls(spec, chapter, spec.rules_of(chapter), players)

    @classmethod
    def of(cls, game: Game[Any] | Record) -> Self:
        kind = game.game_type if isinstance(game, Record) else type(game)
        spec = registry.find_variant(kind.id, registry.ticket_of(kind))
        return cls(spec, spec.chapter_of(game.rules), game.rules, game.players, game.seed)

    @property
    def ticket(self) -> str:
        """Empty unless the game has a rule written in Python."""
        return registry.ticket_of(self.spec.game)

    def as_printed(self) -> Self:
        """The same way to play, with every rule as printed and the kit's own cards."""
        spec = registry.find(self.spec.id)
        rules = printed_rules(spec, self.chapter, self.rules)
        return replace(self, spec=spec, rules=rules, title="")

    def new_game(self) -> Game[Any]:
        return self.spec.game(self.rules, self.players, self.seed or 0)

    def in_chapter(self, chapter: Chapter) -> Self:
        """The same table on a fresh deal of another chapter, with the person's cards and rules."""
        rules = self.spec.rules_of(chapter).but(**self.rules._own_parts())
        moved = replace(self, chapter=chapter, rules=rules, seed=None, title="")
        try:
            moved.new_game()
        except BadInput:
            return self.opening(self.spec, chapter)
        return moved

    def following(self) -> Self | None:
        """The same table in the next chapter, if there is one."""
        chapters = self.spec.chapters
        later = chapters[chapters.index(self.chapter) + 1 :]
        return self.in_chapter(later[0]) if later else None

    def address(self, tab: str, **more: object) -> dict[str, object]:
        """The link to one of this place's tabs. Own cards need a `deck`: see `saved.with_deck`."""
        address: dict[str, object] = {"game": self.spec.id, **self.rules.settings()}
        if self.spec.chapter_of(self.rules) != self.chapter:
            address["chapter"] = self.chapter.id
        if self.rules.cards is not None:
            address["deck"] = self.deck
        address |= {TICKET: self.ticket or None, _TITLE: self.title or None}
        address |= {"players": self.players, "seed": self.seed, "tab": tab, **more}
        return {name: value for name, value in address.items() if value is not None}

    @property
    def is_a_topic(self) -> bool:
        """True when other chapters are played by the same rules, so Play is not about this one."""
        return not self.title and len(self.spec.topics_with(self.chapter)) > 1

    @property
    def chapter_name(self) -> str:
        return self.title or self.spec.words.say(
            f"chapters.{self.chapter.id}.title", rules=self.rules
        )

    @property
    def chapter_title(self) -> str:
        """The name, with its number if it has one: "Scenario 4: Two sittings"."""
        return self.title or self.spec.title_of(self.chapter)


def check_size(address: Mapping[str, str]) -> None:
    if len(address) > _MOST_PARAMETERS:
        raise BadInput(say("address.too_many", most=_MOST_PARAMETERS))
    for name, text in address.items():
        if len(text) > LONGEST_VALUE:
            raise BadInput(
                say("address.too_long", name=quoted(name), most=LONGEST_VALUE),
                plain=say("address.too_long", name=say("address.part"), most=LONGEST_VALUE),
            )


def _chapter(spec: GameSpec, chapter_id: str) -> Chapter:
    try:
        return spec.chapter(chapter_id)
    except BadInput as problem:
        titles = {each.id: spec.title_of(each) for each in spec.chapters}
        what = say("address.chapter", noun=spec.chapter_noun.lower(), game=spec.title)
        problem.plain = unknown(what, chapter_id, titles, titles.__getitem__).plain
        raise


def _stored_cards(name: str, things: Things | None) -> Any:
    holder = None if things is None else things.get(name)
    if holder is None or holder.cards is None:
        raise BadInput(say("address.no_cards"))
    return holder.cards


def _whole(address: Mapping[str, str], name: str) -> int | None:
    if name not in address:
        return None
    if not re.fullmatch(r"-?[0-9]{1,15}", address[name].strip()):
        given = quoted(address[name])
        raise BadInput(
            say("address.not_whole", name=name, given=given),
            plain=say("address.not_whole", name=say(f"address.{name}"), given=given),
        )
    return int(address[name])
