"""The class on disk, in one SQLite file. A write has reached the disk when it returns."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Json, TypeAdapter

from kitchen_core import BadInput
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.store").say

#: Version 2 has the same tables. A class becomes it once a task has house rules or own cards.
VERSION, PLAIN_VERSION = 2, 1
FILE_NAME = "class.sqlite"

_SCHEMA = f"""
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
PRAGMA user_version = {PLAIN_VERSION};
COMMIT;
"""


class NotSaved(BadInput):
    """The disk refused a write."""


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


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # It holds the teacher's secret.
            path.touch(mode=0o600)
            self._db = sqlite3.connect(path, timeout=1)
        except (OSError, sqlite3.Error) as error:
            raise BadInput(say("cannot_keep", path=path, error=error)) from None
        try:
            self._prepare()
        except BadInput:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def damaged(self, why: object) -> BadInput:
        return BadInput(say("damaged", path=self.path, why=str(why).rstrip(".")))

    def settings(self) -> dict[str, Any]:
        return dict(self._rows(tuple[str, Json[Any]], "settings"))

    def students(self) -> list[Student]:
        return [Student(*row) for row in self._rows(tuple[int, str, str], "students")]

    def notes(self) -> list[Note]:
        return [Note(*row) for row in self._rows(tuple[int, str, str, Json[Any]], "notes")]

    def games(self) -> list[tuple[int, int, list[int | None], str]]:
        """Each game's task, table number, student by seat, and replay."""
        return self._rows(tuple[int, int, Json[list[int | None]], str], "games", "task, number")

    def set(self, **settings: object) -> None:
        with self._writing() as db:
            rows = [(name, json.dumps(value)) for name, value in settings.items()]
            db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

    def note_own_parts(self) -> None:
        with self._writing() as db:
            db.execute(f"PRAGMA user_version = {VERSION}")

    def add_student(self, token: str, nickname: str) -> Student:
        with self._writing() as db:
            row = db.execute("INSERT INTO students VALUES (NULL, ?, ?)", (token, nickname))
        return Student(row.lastrowid or 0, token, nickname)

    def remove_student(self, student: int) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM students WHERE id = ?", (student,))

    def write_notes(self, notes: Iterable[Note]) -> None:
        with self._writing() as db:
            for *where, value in notes:
                if value is None:
                    db.execute("DELETE FROM notes WHERE (student, kind, key) = (?, ?, ?)", where)
                else:
                    db.execute(
                        "REPLACE INTO notes VALUES (?, ?, ?, ?)", (*where, json.dumps(value))
                    )

    def write_game(self, task: int, number: int, seats: list[int | None], replay: str) -> None:
        with self._writing() as db:
            row = task, number, json.dumps(seats), replay
            db.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", row)

    def clear(self) -> None:
        """Forget the students, their work and their games."""
        with self._writing() as db:
            db.execute("DELETE FROM students")
            db.execute("DELETE FROM games")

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
            busy = "locked" in str(error)
            raise BadInput(
                say("locked" if busy else "cannot_keep", path=self.path, error=error)
            ) from None
        except (sqlite3.Error, UnicodeError) as error:
            raise self.damaged(say("sqlite_says", error=error)) from None
        if version > VERSION:
            raise BadInput(say("newer", path=self.path))
        if health != "ok":
            raise self.damaged(say("sqlite_says", error=health))

    def _rows(self, shape: Any, name: str, order: str = "rowid") -> list[Any]:
        try:
            rows = self._db.execute(f"SELECT * FROM {name} ORDER BY {order}").fetchall()
            return TypeAdapter(list[shape]).validate_python(rows, strict=True)
        except (sqlite3.Error, ValueError):
            raise BadInput(say("damaged_rows", name=name)) from None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.DatabaseError as error:
            raise NotSaved(say("cannot_save", error=error)) from None
