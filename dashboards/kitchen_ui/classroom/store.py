"""The class on disk, in one SQLite file. A write has reached the disk when it returns."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from kitchen_core import BadInput

VERSION = 1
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
PRAGMA user_version = {VERSION};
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
        path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # It holds the teacher's secret.
            path.touch(mode=0o600)
            self._db = sqlite3.connect(path, timeout=1)
            # Two servers on one file would each overwrite the other's games.
            self._db.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA foreign_keys = ON; "
                "PRAGMA secure_delete = ON; PRAGMA journal_mode = TRUNCATE; BEGIN EXCLUSIVE; COMMIT"
            )
            (version,) = self._db.execute("PRAGMA user_version").fetchone()
            if version == 0:
                self._db.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            busy = " Is a class already running there?" if "locked" in str(error) else ""
            raise BadInput(f"Cannot keep the class in {path}: {error}.{busy}") from None
        if version > VERSION:
            self.close()
            raise BadInput(f"{path} comes from a newer Kitchen School. Update the kit to open it.")

    def close(self) -> None:
        self._db.close()

    def settings(self) -> dict[str, Any]:
        return {name: json.loads(text) for name, text in self._db.execute("SELECT * FROM settings")}

    def students(self) -> list[Student]:
        return [Student(*row) for row in self._db.execute("SELECT * FROM students ORDER BY id")]

    def notes(self) -> list[Note]:
        rows = self._db.execute("SELECT * FROM notes ORDER BY rowid")
        return [Note(student, kind, key, json.loads(text)) for student, kind, key, text in rows]

    def games(self) -> list[tuple[int, int, list[int | None], str]]:
        """Each game's task, table number, student by seat, and replay."""
        rows = self._db.execute("SELECT * FROM games ORDER BY task, number")
        return [(task, number, json.loads(seats), replay) for task, number, seats, replay in rows]

    def set(self, **settings: object) -> None:
        with self._writing() as db:
            rows = [(name, json.dumps(value)) for name, value in settings.items()]
            db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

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

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._db:
                yield self._db
        except sqlite3.OperationalError as error:
            raise NotSaved(f"The teacher’s computer cannot save: {error}.") from None
