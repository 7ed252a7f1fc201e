"""One class on disk, in one SQLite file. Changes wait in memory until `flush` has saved them."""

import json
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Json, TypeAdapter

from kitchen_core import BadInput
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.store").say

#: All have the same tables. A class rises to the version that its tasks need: see `Task.version`.
VERSION = 3
FILE_NAME = "class.sqlite"

_SCHEMA = """
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE students (
    id INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT UNIQUE NOT NULL, nickname TEXT NOT NULL
);
CREATE TABLE notes (
    student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
    kind TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL,
    PRIMARY KEY (student, kind, key)
);
CREATE TABLE games (
    task INTEGER, number INTEGER, seats TEXT NOT NULL, replay TEXT NOT NULL,
    PRIMARY KEY (task, number)
);
PRAGMA user_version = 1;
COMMIT;
"""


class NotSaved(BadInput):
    """The disk refused a write."""


class InUse(BadInput):
    """Another server has the file."""


class Student(NamedTuple):
    id: int
    token: str
    nickname: str


class Note(NamedTuple):
    """One fact about a student. A value of None removes it."""

    student: int
    kind: str
    key: str
    value: Any


class StoredGame(NamedTuple):
    task: int
    #: The table's.
    number: int
    #: A student for each seat, or None for a bot.
    seats: list[int | None]
    replay: str


def file_name(number: int) -> str:
    return FILE_NAME if number == 1 else f"class-{number}.sqlite"


def numbers_in(folder: Path) -> list[int]:
    """Of the classes that a folder holds."""
    names = (
        re.fullmatch(r"class(?:-([2-9]|[1-9][0-9]+))?\.sqlite", p.name) for p in folder.glob("*")
    )
    return sorted(int(found[1] or 1) for found in names if found)


class Store:
    def __init__(self, folder: Path, number: int = 1) -> None:
        self.number = number
        self.path = path = folder / file_name(number)
        #: The tables in which a row could not be read. Such a row stays in the file.
        self.damaged_tables: set[str] = set()
        self._settings: dict[str, Any] = {}
        self._notes: dict[tuple[int, str, str], Any] = {}
        self._games: dict[tuple[int, int], StoredGame] = {}
        self._version = self._needed = 1
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # It holds the teacher's secret.
            path.touch(mode=0o600)
            self._db = sqlite3.connect(path, timeout=1)
            # A broken letter then spoils its row, and not its table.
            self._db.text_factory = lambda text: text.decode(errors="surrogateescape")
        except (OSError, sqlite3.Error) as error:
            raise BadInput(say("cannot_keep", path=path, error=error)) from None
        try:
            self._prepare()
            #: As they stand, saved or not. Change them through `set`.
            self.settings: dict[str, Any] = dict(self._rows(tuple[str, Json[Any]], "settings"))
        except BadInput:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def damaged(self, why: object) -> BadInput:
        return BadInput(say("damaged", path=self.path, why=str(why).rstrip(".")))

    def students(self) -> list[Student]:
        found = [Student(*row) for row in self._rows(tuple[int, str, str], "students")]
        if "students" in self.damaged_tables:
            raise self.damaged(say("damaged_rows", name="students"))
        return found

    def notes(self) -> list[Note]:
        return [Note(*row) for row in self._rows(tuple[int, str, str, Json[Any]], "notes")]

    def games(self, task: int | None = None) -> list[StoredGame]:
        """Those of one task or of all, saved or not."""
        where = "" if task is None else f"WHERE task = {task:d}"
        rows = self._rows(tuple[int, int, Json[list[int | None]], str], "games", where)
        found = {row[:2]: StoredGame(*row) for row in rows} | self._games
        return [found[key] for key in sorted(found) if task in (None, key[0])]

    def tables_used(self, task: int) -> int:
        """The highest table number of a task, a damaged one's too."""
        query = "SELECT max(number) FROM games WHERE task = ? AND typeof(number) = 'integer'"
        return int(self._db.execute(query, (task,)).fetchone()[0] or 0)

    def set(self, settings: Mapping[str, object]) -> None:
        """None removes a setting."""
        self._settings |= settings
        for name, value in settings.items():
            self.settings[name] = value
            if value is None:
                del self.settings[name]

    def under(self, prefix: str) -> dict[str, Any]:
        """The settings whose names start so, by the rest of their names."""
        named = self.settings.items()
        return {n.removeprefix(prefix): v for n, v in named if n.startswith(prefix)}

    def need_version(self, version: int) -> None:
        self._needed = max(self._needed, version)

    def note(self, note: Note) -> None:
        self._notes[note.student, note.kind, note.key] = note.value

    def write_game(self, game: StoredGame) -> None:
        self._games[game.task, game.number] = game

    def flush(self) -> None:
        """Save all that waits, or none of it. It has reached the disk when this returns."""
        if not (self._settings or self._notes or self._games):
            return
        with self._writing() as db:
            for name, value in self._settings.items():
                db.execute("DELETE FROM settings WHERE name = ?", (name,))
                if value is not None:
                    db.execute("INSERT INTO settings VALUES (?, ?)", (name, json.dumps(value)))
            for where, value in self._notes.items():
                db.execute("DELETE FROM notes WHERE (student, kind, key) = (?, ?, ?)", where)
                if value is not None:
                    db.execute("INSERT INTO notes VALUES (?, ?, ?, ?)", (*where, json.dumps(value)))
            for task, number, seats, replay in self._games.values():
                row = task, number, json.dumps(seats), replay
                db.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", row)
            if self._needed > self._version:
                db.execute(f"PRAGMA user_version = {self._needed}")
        self._settings, self._notes, self._games = {}, {}, {}
        self._version = max(self._version, self._needed)

    def add_student(self, token: str, nickname: str) -> Student:
        with self._writing() as db:
            row = db.execute("INSERT INTO students VALUES (NULL, ?, ?)", (token, nickname))
        return Student(row.lastrowid or 0, token, nickname)

    def remove_student(self, student: int) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM students WHERE id = ?", (student,))
        self._notes = {where: v for where, v in self._notes.items() if where[0] != student}

    def erase(self) -> None:
        """Overwrite what it holds, and delete the file."""
        with self._writing() as db:
            for table in "students", "games", "settings":
                db.execute(f"DELETE FROM {table}")
        self.close()
        for path in self.path, self.path.with_name(f"{self.path.name}-journal"):
            path.unlink(missing_ok=True)

    def _prepare(self) -> None:
        try:
            # A Mac's plain fsync leaves the data in the drive's cache.
            self._db.execute("PRAGMA fullfsync = ON")
            # Two servers on one file would each overwrite the other's games.
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA foreign_keys = ON; "
                "PRAGMA secure_delete = ON; PRAGMA journal_mode = TRUNCATE; BEGIN EXCLUSIVE; COMMIT"
            )
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            (health,) = self._db.execute("PRAGMA integrity_check(1)").fetchone()
            if version == 0:
                self._db.executescript(_SCHEMA)
        except sqlite3.OperationalError as error:
            if "locked" in str(error):
                raise InUse(say("locked", path=self.path, error=error)) from None
            raise BadInput(say("cannot_keep", path=self.path, error=error)) from None
        except (sqlite3.Error, UnicodeError) as error:
            raise self.damaged(say("sqlite_says", error=error)) from None
        if version > VERSION:
            raise BadInput(say("newer", path=self.path))
        self._version = max(1, version)
        if health != "ok":
            raise self.damaged(say("sqlite_says", error=health))

    def _rows(self, shape: Any, name: str, where: str = "") -> list[Any]:
        try:
            rows = self._db.execute(f"SELECT * FROM {name} {where} ORDER BY rowid").fetchall()
        except (sqlite3.Error, ValueError):
            raise self.damaged(say("damaged_rows", name=name)) from None
        sound, adapter = [], TypeAdapter(shape)
        for row in rows:
            try:
                sound.append(adapter.validate_python(row, strict=True))
            except ValueError:
                self.damaged_tables.add(name)
        return sound

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.DatabaseError as error:
            raise NotSaved(say("cannot_save", error=error)) from None
