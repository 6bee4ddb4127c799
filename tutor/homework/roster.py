"""The students in a roster, as a spreadsheet, Canvas or Moodle exports it, or as a plain list."""

import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from problem_bank.errors import InputError
from tutor.homework.assignment import MOST_STUDENTS, Student
from tutor.tables.reader import Row, read_rows
from tutor.tables.roster_columns import Columns, find_columns

LONGEST_NAME = 200
_CANVAS_EXTRAS = ("points possible", "test student")
_FOOTER = re.compile(
    r"(total|count)( students| enrolled)?\b[\s:=\d]*|\d+ students|(notes?|source):.*|(generated|exported|printed)\b.*"
)
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?")
_ROUNDED_ID = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)


class _Entry(NamedTuple):
    row: int
    name: str
    id: str


def read_roster(path: Path) -> list[Student]:
    # The margin leaves room for titles and for students listed twice; the exact count is checked below.
    rows = read_rows(path, stop_after=2 * MOST_STUDENTS)
    if len(rows) == 2 * MOST_STUDENTS:
        _check_size(path, len(rows))
    columns, records = find_columns(path, rows)
    entries = [entry for row in records if (entry := _entry(path, row, columns))]
    entries = _without_repeats(path, entries)
    if not entries:
        raise InputError(f"{path} lists no students. Put one on each row, under a heading such as 'name'.")
    _check_size(path, len(entries))
    return _students(entries)


def _check_size(path: Path, count: int) -> None:
    if count > MOST_STUDENTS:
        raise InputError(f"{path} lists over {MOST_STUDENTS:,} students. Split the class into sections.")


def _fold(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def _name_key(name: str) -> str:
    """The same for 'Doe, Jane' and 'jane doe'."""
    parts = [part.strip() for part in _fold(name).split(",")]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    return " ".join([part for part in reversed(parts) if part and part not in suffixes] + suffixes)


def _id_key(identifier: str) -> str:
    """Excel drops leading zeros on saving, which must not change anyone's numbers."""
    return (identifier.lstrip("0") or "0") if identifier.isdecimal() else _fold(identifier)


def _entry(path: Path, row: Row, columns: Columns) -> _Entry | None:
    def cell(column: int) -> str:
        text = row.cells[column] if column < len(row.cells) else ""
        return " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").split())

    name = columns.joiner.join(filter(None, map(cell, columns.names)))
    identifier = next((text for text in map(cell, columns.ids) if text.lower() not in ("", "-", "na", "n/a")), "")
    if _name_key(name) in _CANVAS_EXTRAS or _FOOTER.fullmatch(_fold(" ".join(row.cells))):
        return None
    if not name and not identifier:
        return None
    if columns.width and any(row.cells[columns.width :]):
        raise InputError(
            f"{path}, row {row.number}, has more cells than the header. Put quotes around a name that holds a comma."
        )
    if max(len(name), len(identifier)) > LONGEST_NAME:
        raise InputError(f"{path}, row {row.number}, has a name or id of over {LONGEST_NAME} characters. Shorten it.")
    if _ROUNDED_ID.fullmatch(identifier):
        raise InputError(
            f"{path}, row {row.number}: a spreadsheet has rounded the id to {identifier}. "
            "Format that column as text, or use the export as it was downloaded."
        )
    return _Entry(row.number, name or identifier, re.sub(r"^(\d+)\.0+$", r"\1", identifier))


def _without_repeats(path: Path, entries: list[_Entry]) -> list[_Entry]:
    """Someone in two sections is listed twice, and gets one sheet."""
    first_with: dict[str, _Entry] = {}
    kept = []
    for entry in entries:
        first = first_with.setdefault(_id_key(entry.id), entry) if entry.id else entry
        if first is entry:
            kept.append(entry)
        elif _name_key(first.name) != _name_key(entry.name):
            zeros = ", leading zeros aside" * (_fold(first.id) != _fold(entry.id))
            raise InputError(
                f"{path}, rows {first.row} and {entry.row}: {first.name} and {entry.name} both have "
                f"the id {entry.id}{zeros}. Give each student their own."
            )
    return kept


def _students(entries: list[_Entry]) -> list[Student]:
    bearers = Counter(_name_key(entry.name) for entry in entries)
    seen: Counter[str] = Counter()
    labels: set[str] = set()
    students = []
    for _, name, identifier in entries:
        name_key = _name_key(name)
        if identifier:
            key = _id_key(identifier)
            label = f"{name} ({identifier})" if bearers[name_key] > 1 else name
        else:
            seen[name_key] += 1
            # No name holds a tab, so this key is nobody else's.
            key = name_key if seen[name_key] == 1 else f"{name_key}\t{seen[name_key]}"
            label = name if seen[name_key] == 1 else f"{name} ({seen[name_key]})"
        while _fold(label) in labels:
            label += " (2)"
        labels.add(_fold(label))
        students.append(Student(label, key, name, identifier))
    return students
