"""A teacher's own folder: its games, drills, rules, decks and words. Screens read its lessons."""

import os
import re
import runpy
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from kitchen_core import registry
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.formats import house_files, translation_files
from kitchen_core.formats.authored import Fault, TomlFile, files_in, running, text_of
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Drill
from kitchen_core.words import WORDS, capital

say = WORDS.under("formats.course_folder").say

#: Names the folder to the kernels that a server starts.
VARIABLE = "KITCHEN_COURSE"
PARTS = LESSONS, GAMES, DRILLS, HOUSE, DECKS, TRANSLATIONS = (
    "lessons",
    "games",
    "drills",
    "house",
    "decks",
    translation_files.FOLDER,
)
DECK_FILES = (".csv", ".tsv", ".xlsx")

#: The folder that this process has added, if any.
in_use: Path | None = None
#: By game and id, the file that each added drill came from.
drill_files: dict[tuple[str, str], Path] = {}


def add(folder: Path) -> list[Fault]:
    """Add all that can be read for the rest of this process, and return the faults of the rest."""
    global in_use
    if not folder.is_dir():
        raise BadInput(say("no_folder", folder=folder))
    if not any((folder / part).is_dir() for part in PARTS):
        raise BadInput(say("not_a_course", folder=folder, parts=PARTS))
    if in_use is not None:
        if in_use.samefile(folder):
            return []
        raise BadInput(say("only_one", folder=in_use))
    in_use, os.environ[VARIABLE] = folder.absolute(), str(folder.absolute())
    jobs: list[tuple[Callable[[Path], None], Path]] = []
    translations = *files_in(in_use / TRANSLATIONS, ".po"), *by_game(in_use / TRANSLATIONS, ".po")
    jobs += [(translation_files.add, path) for path in translations]
    jobs += [(_add_game, path) for path in files_in(in_use / GAMES, ".py")]
    jobs += [(_add_drills, path) for path in files_in(in_use / DRILLS, ".py")]
    jobs += [(_add_house_rules, path) for path in by_game(in_use / HOUSE, ".txt")]
    faults = []
    for job, path in jobs:
        try:
            with running(path):
                job(path)
        except Fault as fault:
            faults.append(fault)
    return faults


def files_of(folder: Path) -> list[Path]:
    """All that the kit reads of it."""
    written = (
        path for part in (LESSONS, DRILLS) for path in files_in(folder / part, ".toml", ".py")
    )
    games = [path for path in sorted((folder / GAMES).rglob("[!.]*")) if path.suffix != ".pyc"]
    tables = [*by_game(folder / HOUSE, ".txt"), *by_game(folder / DECKS, *DECK_FILES)]
    return [*written, *filter(Path.is_file, games), *tables, *by_game(folder / TRANSLATIONS, ".po")]


def by_game(folder: Path, *suffixes: str) -> list[Path]:
    """The files in its folders, each of which is named for a game or a language."""
    return [path for game in files_in(folder, "") for path in files_in(game, *suffixes)]


def decks(game: str, folder: Path | None = None) -> dict[str, Path]:
    """The card tables that a folder has for a game, by name. By default, the folder in use."""
    folder = folder or in_use
    return {p.stem: p for p in files_in(folder / DECKS / game, *DECK_FILES)} if folder else {}


def deck_file(game: str, name: str, folder: Path | None = None) -> Path:
    found = decks(game, folder)
    if not found:
        raise BadInput(say("no_decks", name=quoted(name), folder=f"{DECKS}/{game}"))
    if name not in found:
        raise unknown(say("deck"), name, found)
    return found[name]


def _add_game(path: Path) -> None:
    # It is imported by name, so that drills and worker processes can import it too.
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    found = path.stem.isidentifier() and find_spec(path.stem)
    if not (found and found.origin and Path(found.origin).resolve() == path.resolve()):
        raise BadInput(say("game_name", name=quoted(path.stem)))
    before = registry.ids()
    spec = getattr(import_module(path.stem), "SPEC", None)
    if isinstance(spec, GameSpec):
        registry.register(spec)
    elif registry.ids() == before:
        raise BadInput(say("no_spec"))


def _add_drills(path: Path) -> None:
    spec, drills = registry.find(path.stem.lower()), runpy.run_path(str(path)).get("DRILLS")
    if not isinstance(drills, list | tuple) or not all(isinstance(d, Drill) for d in drills):
        raise BadInput(say("no_drills"))
    words = TomlFile(path.with_suffix(".toml"))
    taken = {each.id for each in spec.drills} | {each.id for each in spec.quizzes}
    for drill in drills:
        blame = partial(Fault.at, path, line_naming(path, drill.id))
        if drill.id in taken or not re.fullmatch(r"[\w-]+", drill.id):
            raise blame(say("drill_id", id=quoted(drill.id)))
        if drill.rule not in spec.words.rule_chapters:
            raise blame(unknown(say("rule"), drill.rule, spec.words.rule_chapters))
        taken.add(drill.id)
        _check_wording(words, drill.id)
    spec.words.extend("drills", {each.id: words.data["drills"][each.id] for each in drills})
    registry.register(replace(spec, drills=(*spec.drills, *drills)))
    drill_files.update({(spec.id, each.id): path for each in drills})


def _check_wording(words: TomlFile, drill: str) -> None:
    every = words.data.get("drills")
    own = every.get(drill) if isinstance(every, dict) else None
    own = own if isinstance(own, dict) else {}
    for part in "goal", "done", "failed":
        if not isinstance(own.get(part), str):
            raise words.fault(("drills", drill, part), say("wording", id=drill, part=part))
    hints = own.get("hints", [])
    if not isinstance(hints, list) or not all(isinstance(hint, str) for hint in hints):
        raise words.fault(("drills", drill, "hints"), say("hints"))


def line_naming(path: Path, name: str) -> int:
    lines = enumerate(text_of(path).split("\n"), 1)
    return next((n for n, line in lines if f'"{name}"' in line.replace("'", '"')), 1)


def _add_house_rules(path: Path) -> None:
    """Each becomes a ready-made rule: the first under the file's name, the next with _2."""
    vocabulary = house_files.vocabulary_of(registry.find(path.parent.name.lower()))
    name, found = re.sub(r"\W+", "_", path.stem.lower()), 0
    for number, line in enumerate(text_of(path).split("\n"), 1):
        if line.strip()[:1] in ("", "#"):
            continue
        found += 1
        key = name if found == 1 else f"{name}_{found}"
        try:
            if key in vocabulary.examples:
                raise BadInput(say("house_id", id=quoted(key)))
            rule = vocabulary.checked(line)
            title = rule.name or capital(key.replace("_", " "))
            vocabulary.examples[key] = vocabulary.checked(rule.called(title))
        except BadInput as problem:
            raise Fault.at(path, number, problem) from None
