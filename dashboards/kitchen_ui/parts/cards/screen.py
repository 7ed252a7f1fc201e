"""The page on which a deck is looked through, edited, loaded, saved and printed."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_core.formats import card_files, course_folder, stored
from kitchen_core.house import editing
from kitchen_core.house.rule_set import CARD_FIELD
from kitchen_core.house.wording import Wording
from kitchen_ui.boards import board_for
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved
from kitchen_ui.page.markup import (
    SHEETS,
    action,
    button,
    card,
    label_of,
    link,
    printable,
    styles,
    upload,
)
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things.thing import DECK, Thing, new_id
from kitchen_ui.page.visit import UNSAVED, Visit
from kitchen_ui.parts.cards.draft import CardDraft
from kitchen_ui.parts.cards.faces import face
from kitchen_ui.parts.house.sentence import Sentence
from kitchen_ui.words import WORDS

say = WORDS.under("cards").say

_STYLES = Path(__file__).with_name("cards.css")
_A_PAGE = 30


class CardsScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.spec = visit.place.spec
        self.deck = card_files.deck_of(self.spec)
        self._first = 0
        self._editing: CardDraft | None = None
        #: The card that the focus returns to.
        self._edited: int | None = None
        self._refusals = 0
        self._faults: list[str] = []
        self._notes: list[str] = []
        self._point_at(self._own_deck() or self._holder)
        if UNSAVED in visit.address:
            try:
                self._editing = CardDraft.read(self.deck, visit.address[UNSAVED])
            except BadInput as problem:
                visit.notice(problem.plain, problem=True)

    @property
    def _holder(self) -> Thing | None:
        return self.visit.things.get(self.visit.place.deck)

    @property
    def cards(self) -> tuple[Any, ...]:
        return self.visit.place.rules.cards or self.deck.cards()

    def render(self) -> h.Node:
        place, cards, noun = self.visit.place, self.cards, self.deck.noun
        own, last = place.rules.cards is not None, next(iter(self._decks()), None)
        deck = self._own_deck()
        self.visit.showing = deck.id if deck else ""
        unsaved = self._editing.text() if self._editing else None
        if unsaved != self.visit.address.get(UNSAVED):
            self.visit.amend(**{UNSAVED: unsaved})
        end = min(len(cards), self._first + _A_PAGE)
        return h.div(".page.deck")[
            styles(_STYLES),
            h.div(".row.spread")[
                h.div[
                    h.h1[say("title")],
                    h.p(".lead")[
                        say("using_own" if own else "using_kits", count=len(cards), noun=noun)
                    ],
                ],
                h.div(".row")[
                    link(say("play"), place.address("play"), "button main"),
                    link(say("tinker"), place.address("tinker"), "button"),
                ],
            ],
            h.div(".row")[
                upload(say("load"), "load", SHEETS),
                (
                    button(say("course_deck", name=name), "course_deck", name)
                    for name in course_folder.decks(self.spec.id)
                ),
                button(say("save_xlsx"), "save", "xlsx"),
                button(say("save_csv"), "save", "csv"),
                button(say("print"), "print_cards"),
                button(say("add"), "edit", len(cards)),
                deck is not None and deck.can_undo and button(say("undo"), "undo", key="z"),
                own and button(say("use_kits"), "use", ""),
                not own and last is not None and button(say("use_last"), "use", last.id),
            ],
            self._editor(self._editing) if self._editing else self._messages(),
            h.div(".faces")[
                (
                    h.button(
                        type="button",
                        data_do=action("edit", index),
                        aria_label=say("edit", name=self.spec.words.named(cards[index].name)),
                        data_focus=index == self._edited and not self._editing,
                    )[face(self.spec, cards[index])]
                    for index in range(self._first, end)
                )
            ],
            len(cards) > _A_PAGE
            and h.div(".row")[
                button(say("earlier"), "turn", -1, disabled=self._first == 0),
                say("showing", first=self._first + 1, last=end, count=len(cards)),
                button(say("later"), "turn", 1, disabled=self._first + _A_PAGE >= len(cards)),
            ],
        ]

    def on_turn(self, by: int) -> None:
        first = self._first + by * _A_PAGE
        self._first = first if first in range(len(self.cards)) else self._first

    def on_load(self, file: str, content: bytes) -> None:
        self._refuse_if_unsaved()
        self._editing = self._edited = None
        self._first, notes = 0, list[str]()
        try:
            self._adopt(
                card_files.read_cards(self.spec.id, content, notes.append), None, Path(file).stem
            )
        except BadInput as problem:
            self._faults = str(problem).splitlines()
        self._notes = notes + self._notes

    def on_course_deck(self, name: str) -> None:
        path = course_folder.deck_file(self.spec.id, str(name))
        self.on_load(path.name, stored.read_bytes(path))

    def on_save(self, kind: str) -> None:
        self.visit.download(
            f"{self.spec.id}-cards.{kind}", card_files.card_file(self.deck, self.cards, kind)
        )

    def on_use(self, name: str) -> None:
        self._refuse_if_unsaved()
        Place.read(self.visit.address | ({"deck": name} if name else {}), self.visit.things)
        self.visit.go({**self.visit.address, "deck": name or None, UNSAVED: None})

    def on_print_cards(self) -> None:
        title = f"{self.spec.title}: {self.deck.noun}"
        origin = say("printed_own" if self.visit.place.rules.cards else "printed_kits")
        faces = (
            face(self.spec, each) for each in self.cards for _ in range(getattr(each, "copies", 1))
        )
        heading = h.p[h.strong[title], ". ", origin]
        self.visit.print(printable(title, styles(_STYLES), heading, h.div(".cut-out")[faces]))

    def on_edit(self, index: int | None) -> None:
        if index is not None:
            self._refuse_if_unsaved()
        self._faults, self._editing = [], None
        if index is not None and index in range(len(self.cards) + 1):
            self._edited, self._editing = index, CardDraft.of(self.cards, index)

    def on_cell(self, index: int, name: str, text: str) -> None:
        draft = self._editing
        if draft and draft.index == index and name in draft.cells.keys() - {CARD_FIELD}:
            draft.cells[name] = str(text)

    def on_keep(self, index: int, form: dict[str, str]) -> None:
        if self._editing is None:
            return
        index = self._editing.index_in(self.cards)
        cells = {name: str(form.get(name, "")) for name in self.deck.columns}
        cells[CARD_FIELD] = self._editing.cells.get(CARD_FIELD, "")
        self._editing.cells = cells
        # Only what was retyped is tidied, so that other cards still match this one's name.
        shown = card_files.cells_of(self.cards[index % len(self.cards)])
        untouched = [name for name, text in cells.items() if text == shown[name]]
        try:
            self._replace(
                index, [card_files.card_from(self.deck, cells, say("this_card"), untouched)]
            )
        except BadInput as problem:
            self._faults = str(problem).splitlines()

    def on_card_rule(self, wanted: bool) -> None:
        if self._editing and (vocabulary := self.deck.vocabulary):
            rule = editing.first_rule(vocabulary, on_a_card=True)
            self._editing.cells[CARD_FIELD] = str(rule) if wanted else ""

    def on_blank(self, _: int, blank: str, at: int, text: str) -> None:
        vocabulary, cells = self.deck.vocabulary, self._editing.cells if self._editing else {}
        if vocabulary and cells.get(CARD_FIELD):
            try:
                rule = vocabulary.checked(cells[CARD_FIELD])
                cells[CARD_FIELD] = str(editing.filled(vocabulary, rule, blank, at, str(text)))
            except BadInput:
                self._refusals += 1
                raise

    def on_remove(self, index: int) -> None:
        if self._editing and self._editing.index == index:
            self._replace(self._editing.index_in(self.cards), [])

    def on_undo(self) -> None:
        self._refuse_if_unsaved()
        if (deck := self._own_deck()) and deck.can_undo:
            self.visit.reopen(self.visit.things.save(deck.undone()).address)

    def _refuse_if_unsaved(self) -> None:
        if self._editing and self._editing.has_changes(self.cards):
            raise BadInput(say("unsaved"))

    def _decks(self) -> list[Thing]:
        decks = self.visit.things.listed(DECK)
        return [deck for deck in decks if deck.address.get("game") == self.spec.id]

    def _own_deck(self) -> Thing | None:
        """The deck in use. If the cards are a game's, the deck that still has the same ones."""
        held = self._holder
        if held is None or held.kind == DECK:
            return held
        return next((deck for deck in self._decks() if deck.cards == held.cards), None)

    def _point_at(self, holder: Thing | None) -> None:
        if holder and holder.id != self.visit.place.deck:
            self.visit.amend(deck=holder.id)

    def _replace(self, index: int, cards: Sequence[Any]) -> None:
        # The first edit makes a deck of the cards as they were, so that it too can be undone.
        deck = self._own_deck() or self._new_deck(self.cards)
        self._adopt((*self.cards[:index], *cards, *self.cards[index + 1 :]), deck)
        self._editing = None
        self._first = min(index, len(self.cards) - 1) // _A_PAGE * _A_PAGE

    def _adopt(self, cards: tuple[Any, ...], deck: Thing | None, name: str = "") -> None:
        """Put cards in use, as an edit of `deck`, moving to a chapter that they suit if need be."""
        self._faults, self._notes = [], []
        if not 1 <= len(cards) <= stored.MAX_CARDS:
            raise BadInput(say("size", most=stored.MAX_CARDS))
        place, reasons = self.visit.place, card_files.unplayable(self.spec, cards)
        place = replace(place, rules=place.rules.but(cards=cards))
        try:
            place.new_game()
        except BadInput:
            suited = next((each for each in self.spec.chapters if each.id not in reasons), None)
            if suited is None:
                raise
            place = place.in_chapter(suited)
            self._notes.append(say("moved", chapter=place.chapter_title))
        self._notes += dict.fromkeys(reasons.values())
        if deck is None:
            # A game that has these cards is no place to edit them.
            place = saved.with_deck(self.visit, replace(place, deck=""), name)
        else:
            place = replace(place, deck=deck.id)
            self.visit.things.save(deck.edited(saved.deck_text(place), saved.deck_address(place)))
        stale = {name: None for name in self.visit.address if not name.startswith("_")}
        self.visit.amend(**stale | place.address("cards"))
        self.visit.notice(say("in_use", count=len(cards), noun=self.deck.noun))

    def _new_deck(self, cards: tuple[Any, ...]) -> Thing:
        place = self.visit.place
        return saved.deck_thing(replace(place, rules=place.rules.but(cards=cards), deck=new_id()))

    def _rule_field(self, text: str) -> h.Node:
        if (vocabulary := self.deck.vocabulary) is None:
            return None
        if not text:
            return h.div(".row")[button(WORDS.say("house.card.add"), "card_rule", True)]
        wording = Wording(vocabulary, on_a_card=True)
        return h.section(".house-rule.open", aria_label=WORDS.say("house.card.heading"))[
            Sentence(wording, vocabulary.checked(text), 0, self._refusals).render(),
            button(WORDS.say("house.card.drop"), "card_rule", False, look="quiet"),
        ]

    def _messages(self) -> h.Node:
        return [
            bool(self._faults)
            and h.div(".note.bad", role="alert", tabindex="-1")[
                h.strong[say("mend")],
                h.ul[(h.li[fault] for fault in self._faults)],
            ],
            bool(self._notes) and h.div(".note")[h.ul[(h.li[note] for note in self._notes)]],
        ]

    def _editor(self, draft: CardDraft) -> h.Node:
        index, known = draft.index, draft.index_in(self.cards) < len(self.cards)
        # A rule grows downwards, and at the end it would do so out of sight.
        names = sorted(self.deck.columns, key=lambda name: name not in ("name", CARD_FIELD))
        form = h.form(".stack", data_submit=action("keep", index), data_key=f"card {index}")[
            bool(draft.was) and not known and h.p(".note", role="status")[say("gone")],
            (self._field(index, name, draft.cells[name]) for name in names),
            h.div(".stack.decide")[
                self._messages() if self._faults else None,
                h.div(".row")[
                    h.button(".button.main", type="submit")[say("keep")],
                    known and button(say("remove"), "remove", index),
                    button(say("cancel"), "edit", None, key="Escape"),
                ],
            ],
        ]
        title = say("editing") if known else say("adding")
        return h.div(".drawer", role="dialog", aria_label=title)[card(title, form)]

    def _option(self, cell: str) -> str:
        if cell in ("", "yes", "no"):
            return say(f"cell.{cell or 'none'}")
        return self.spec.words.named(label_of(cell))

    def _field(self, index: int, name: str, text: str) -> h.Node:
        if name == CARD_FIELD:
            return self._rule_field(text)
        column, shape = self.deck.columns[name], self.deck.shapes[name]
        menu = ("yes", "no") if shape is bool else column.choices if shape is str else ()
        typed = action("cell", index, name)
        control: h.Node = h.input(
            name=name, value=text, autocomplete="off", data_input=typed, data_focus=name == "name"
        )
        if menu:
            options = dict.fromkeys(
                (*menu, *([""] if self.deck.defaults.get(name) == "" else []), text)
            )
            control = h.select(name=name, data_change=typed)[
                (h.option(value=o, selected=o == text)[self._option(o)] for o in options)
            ]
        guide = "" if menu or shape is str else f" ({card_files.allowed(self.deck, name)})"
        return h.label(".entry")[
            h.strong[self.spec.words.named(label_of(name))],
            control,
            h.span(".small.soft")[column.help.rstrip("."), guide],
        ]


def thumbnail(place: Place, _: str) -> Scene | None:
    return board_for(place.spec.id).draw_card(place.rules.cards[0]) if place.rules.cards else None
