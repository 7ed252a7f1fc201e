"""Every sentence of the kit, and of the course folder in use, by the file that translates it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import kitchen_core.words
from kitchen_core import registry
from kitchen_core.formats import course_folder
from kitchen_core.formats.card_files import read_cards
from kitchen_core.game import Game, label_of_kind
from kitchen_core.knobs import tidied
from kitchen_core.lab import words as lab
from kitchen_core.spec import GameSpec
from kitchen_core.tutor import words as tutor
from kitchen_core.words import capital, language
from kitchen_core.words.translation import NAME, Sentence, is_text, reworded
from kitchen_ui.boards import board_for
from kitchen_ui.boards.plain import PlainBoard
from kitchen_ui.boards.plain.facts import facts_of
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum import words as course
from kitchen_ui.words import WORDS


def books(code: str) -> dict[str, list[Sentence]]:
    """With an entry for each plural form that this language has."""
    with language.speaking(language.ENGLISH):
        of_course = (
            course.words_of(f.stem) for f in Path(course.__file__).parent.glob("[!.]*.toml")
        )
        shared = kitchen_core.words.WORDS, lab.WORDS, tutor.WORDS, WORDS, *of_course
        found = {words.book: _sentences(words.english, code) for words in shared}
        for spec in registry.games():
            names = (Sentence(NAME, name) for name in dict.fromkeys(_names(spec)))
            found[spec.words.book] = [*names, *_sentences(spec.words.english, code)]
        for entry in catalogue.entries():
            sentences = _sentences(entry.file.data, code, catalogue.SENTENCES.fullmatch)
            # A formula is no sentence.
            found[catalogue.book_of(entry.number)] = [s for s in sentences if s.english[0] != "="]
    return dict(sorted(found.items()))


def _sentences(tree: Any, code: str, wanted: Callable[[str], object] = is_text) -> list[Sentence]:
    found: list[Sentence] = []

    def note(sentence: Sentence) -> str:
        if any(map(str.isalpha, sentence.english)):
            found.append(sentence)
        return sentence.english

    reworded(tree, note, code, wanted)
    return found


def _names(spec: GameSpec) -> Iterator[str]:
    """What `Words.named` is asked for: the cards, and the ids that stand as their own labels."""
    words, deck = spec.words, spec.deck
    of_lessons = [
        *course_folder.decks(spec.id, catalogue.OURS).values(),
        *course_folder.decks(spec.id).values(),
    ]
    cards = (
        [*deck.cards(), *(c for file in of_lessons for c in read_cards(spec.id, file))]
        if deck
        else []
    )
    for name, column in deck.columns.items() if deck else ():
        yield from map(tidied, filter(None, (name, *column.choices)))
        if deck and deck.shapes[name] is str and not column.choices:
            yield from filter(None, (getattr(card, name) for card in cards))
    for knob in spec.game.rules_type.knobs().values():
        labels = {knob.name: knob.label, **{each: knob.label_of(each) for each in knob.choices}}
        yield from (label for name, label in labels.items() if label == tidied(name))
    worded = {*(words.get("bots") or ()), *kitchen_core.words.WORDS.get("spec.bots")}
    yield from (capital(name) for name in spec.bots if name not in worded)
    if spec.game.describe is Game.describe:
        yield from map(label_of_kind, spec.game.move_types)
    if isinstance(board_for(spec.id), PlainBoard) and spec.board is None:
        game = spec.game(spec.rules_of(spec.chapters[0]), spec.game.player_counts[0])
        yield from (fact.label for fact in facts_of(game.view(0), game.players))
