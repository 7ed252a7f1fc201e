"""No sentence or label is written in the code."""

import ast
import re
from pathlib import Path

from kitchen_core import registry
from tests.source import modules
from tests.words.keys import entries

#: A capitalised word, or two words in a row.
_ENGLISH = re.compile(r"^[A-Z][a-z]+[.!?…:]?$|[A-Za-z’]{2,}[,:]? [a-z]{2,}\b|^[A-Z][a-z]+ ")
_CODE = re.compile(r"[<>=;]|^[.#][a-z]|\b[A-Z]{4,} |^[a-z-]+: ?[#\d]")
#: Only a programmer reads what these are given.
_FOR_PROGRAMMERS = re.compile(
    r"(?<!Play)Error$|^_log\.|add_note$|^re\.|^TypeVar|^cast$|^get_?attr$"
)
_NOT_TEXT = ("look", "class_", "style", "key")
#: These speak to a terminal, write Python, or are made of ids.
_NO_LEARNERS = (
    "kitchen_ui.cli", "kitchen_ui.hosts.site.build", "kitchen_ui.hosts.site.supplies",
    "kitchen_ui.hosts.classroom.server", "kitchen_ui.page.strict", "kitchen_core.lab.source",
    "kitchen_core.chain.teaching.drills", "kitchen_ui.drawing.figure", "kitchen_core.copying",
    "kitchen_ui.curriculum.notebooks", "kitchen_ui.translating.files",
    "kitchen_ui.hosts.site.bytecode",
)  # fmt: skip
#: Ids, stored names and the like that only look like English.
_IDS = Path(__file__).with_name("not_text.txt").read_text(encoding="utf-8").splitlines()


def inline_text(node):
    match node:
        case ast.Expr(ast.Constant()) | ast.Assign([ast.Name("__all__")]) | ast.Assert():
            return
        case ast.Call(callee) if _FOR_PROGRAMMERS.search(ast.unparse(callee)):
            return
        case ast.keyword(name) if name in _NOT_TEXT:
            return
        case ast.Constant(str(text)):
            if _ENGLISH.search(text) and not _CODE.search(text):
                yield node.lineno, text
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from inline_text(child)


def names_things(text, pieces):
    """True for a card's name, or for a position written as ids, such as "burger burger beer"."""
    return pieces.issuperset(re.split(", ", text)) or (
        text.islower() and pieces.issuperset(text.split())
    )


def test_no_module_holds_a_sentence():
    specs = registry.games()
    pieces = {card.name for spec in specs if spec.deck for card in spec.deck.cards()}
    keys = (key.split(".") for spec in specs for key, _ in entries(spec.words.english))
    pieces |= {key[1] for key in keys if key[0] in ("cards", "items", "ingredients", "upgrades")}
    found = {
        text.strip(): f"{name}:{line}"
        for name, tree in modules().items()
        if not name.startswith(_NO_LEARNERS)
        for line, text in inline_text(tree)
        if not names_things(text, pieces)
    }
    assert {text: where for text, where in found.items() if text not in _IDS} == {}
    assert [text for text in _IDS if text not in found] == []


def test_the_search_finds_labels_and_sentences_but_not_code():
    code = 'button("Save", look="big main"); f"{n} coins are left"; raise KeyError("No such key")'
    assert [text for _, text in inline_text(ast.parse(code))] == ["Save", " coins are left"]
