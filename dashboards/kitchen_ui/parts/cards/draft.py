"""A card while it is being edited. The address holds it, so that it outlasts a reload."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

from kitchen_core.cards import Deck
from kitchen_core.formats import card_files, stored
from kitchen_core.formats.stored import Within
from kitchen_core.house.rule_set import CARD_FIELD
from kitchen_ui.page.place import LONGEST_VALUE
from kitchen_ui.page.things.merging import digest
from kitchen_ui.words import WORDS

say = WORDS.under("cards").say

_KIND, _VERSION = "card", 1


@dataclass
class CardDraft:
    #: Its place in the deck when it was opened. Another tab may move it meanwhile.
    index: Annotated[int, Within(ge=0, le=stored.MAX_CARDS)]
    #: The mark of the card as it was. Empty for a new one.
    was: str
    #: As they are typed.
    cells: dict[str, str]

    @classmethod
    def of(cls, cards: Sequence[Any], index: int) -> Self:
        """One past the end is a new card, which starts from the first one's figures."""
        cells = _cells(cards[index % len(cards)])
        if index < len(cards):
            return cls(index, _mark(cards[index]), cells)
        return cls(index, "", cells | {"name": "", CARD_FIELD: ""})

    @classmethod
    def read(cls, deck: Deck, text: str) -> Self:
        draft = stored.parsed(cls, stored.unwrap(text, _KIND, _VERSION), say("this_card"))
        draft.cells = {name: draft.cells.get(name, "") for name in deck.columns}
        if deck.vocabulary and draft.cells.get(CARD_FIELD):
            deck.vocabulary.checked(draft.cells[CARD_FIELD])
        return draft

    def text(self) -> str | None:
        """None if it is too long for an address."""
        text = stored.wrap(_KIND, _VERSION, vars(self))
        return text if len(text) <= LONGEST_VALUE else None

    def has_changes(self, cards: Sequence[Any]) -> bool:
        return self.cells != self.of(cards, self.index_in(cards)).cells

    def index_in(self, cards: Sequence[Any]) -> int:
        """Where it is now. One that is new, or has gone, belongs at the end."""
        places = [at for at, card in enumerate(cards) if _mark(card) == self.was]
        return min(places, key=lambda at: abs(at - self.index), default=len(cards))


def _cells(card: Any) -> dict[str, str]:
    return {column: str(cell) for column, cell in card_files.cells_of(card).items()}


def _mark(card: Any) -> str:
    return digest(*_cells(card).values())
