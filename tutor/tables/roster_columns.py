"""Finding which columns of a roster hold names and ids."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from problem_bank.errors import InputError
from tutor.tables.reader import Row

_HEADER_ROWS = 50
# Matched against headings in lower case, without accents, spaces or punctuation.
_WHOLE = (
    r"(students?|participant)?(full|display|sortable)?names?|students?|participants?|"
    r"(last|sur)(name)?first(name)?|firstnamelastname|firstnamesurname|nomcomplet|nombrecompleto"
)
_OTHER_WHOLE = r"(learner|pupil|candidate)s?(name)?|(legal|preferred)name|name(ofstudent|lastfirst)|nome|naam"
_FIRST = r"(student)?(first|given|fore)(names?)?|vorname|prenom|nombres?|voornaam"
_MIDDLE = r"middle(name|initial)?"
_LAST = r"(student)?(last|family|sur)(name)?|nachname|nom(defamille)?|apellidos?|achternaam"
# Best first. Canvas's SIS User ID is the number that students know; its ID is internal.
_IDS = (
    r"sis(user)?id",
    r"(student|university|campus|banner|orgdefined)(id|number|no|nr|idnumber)|id(number|no|"
    r"nummer)|matri[ck]\w*|sid|uin",
    r"(user)?id",
    r"(student)?e?mail(add?resse?)?",
    r"(sis)?login(id)?|username|netid",
    r"identifier",
)
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_ID = re.compile(r"[A-Za-z#._-]{0,12}\d[\w.+-]*")
_TITLE = re.compile(
    r"#.*|.*:|.*\b(roster|class list|(19|20)\d\d|[A-Z]{3,4} ?\d{3,4})\b.*|(?i:.*\b(roster|class list)\b.*)"
)


@dataclass(frozen=True)
class Columns:
    names: list[int]
    ids: list[int]
    """Best first: a student's id is the first that they have."""
    joiner: str = " "
    width: int = 0
    """The header's length, if there is one."""


def find_columns(path: Path, rows: list[Row]) -> tuple[Columns, list[Row]]:
    """The columns, and the rows below the titles and header."""
    found = [(index, columns) for index, row in enumerate(rows[:_HEADER_ROWS]) if (columns := _from_header(row))]
    if not found:
        return _without_header(path, rows)
    # A title such as "Students" can pass for a header, but names fewer columns.
    index, columns = max(found, key=lambda place: len(place[1].names) + len(place[1].ids))
    header = rows[index].cells
    records = [row for row in rows[index + 1 :] if row.cells != header]
    if len(header) == 1 and columns.names:
        return _without_header(path, records, has_titles=False) if records else (columns, [])
    if not columns.names and sum(map(bool, header)) > len(columns.ids):
        raise InputError(
            f"{path}, row {rows[index].number}: no heading says which column holds the names. Head it 'name'."
        )
    return columns, records


def _from_header(row: Row) -> Columns | None:
    headings = [re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", cell).casefold()) for cell in row.cells]
    if any(_EMAIL.fullmatch(cell) for cell in row.cells):
        return None

    def first(pattern: str) -> list[int]:
        return [column for column, heading in enumerate(headings) if re.fullmatch(pattern, heading)][:1]

    whole, given, family = first(_WHOLE) or first(_OTHER_WHOLE), first(_FIRST), first(_LAST)
    ids = [column for pattern in _IDS for column in first(pattern)]
    if (named := first("(full|student)?name")) and (student := first("student")) and not ids:
        whole, ids = named, student
    if given and family:
        names = given + first(_MIDDLE) + family
    elif whole and headings[whole[0]] == "name":
        # Beside "Surname" or "Vorname", "Name" is the other half.
        names = given + whole + family
    else:
        names = whole or given + family
    return Columns(names, ids, width=len(row.cells)) if names or ids else None


def _without_header(path: Path, rows: list[Row], has_titles: bool = True) -> tuple[Columns, list[Row]]:
    if has_titles:
        rows = _below_titles(rows)
    width = max(len(row.cells) for row in rows)
    emails, ids, words = [], [], []
    for column in range(width):
        cells = [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]
        kinds = Counter(
            "email" if _EMAIL.fullmatch(cell) else "id" if _ID.fullmatch(cell) else "word" for cell in cells
        )
        if not cells:
            continue
        if len(kinds) > 1 and width > 1:
            raise _needs_header(path, f"column {column + 1} mixes names, numbers or addresses")
        if kinds["word"]:
            words.append(column)
        elif kinds["email"]:
            emails.append(column)
        elif width == 1 or cells != [str(number + 1) for number in range(len(cells))]:
            ids.append(column)
    if len(ids) > 1:
        raise _needs_header(path, f"column {ids[0] + 1} or {ids[1] + 1} could be the id")
    if ids and any(len(row.cells[ids[0]]) < 3 for row in rows if ids[0] < len(row.cells)) and words:
        raise _needs_header(path, f"column {ids[0] + 1} could hold ids or marks")
    if len(words) > 1:
        _check_halves_of_names(path, rows, words)
    return Columns(words, ids + emails, joiner=", "), rows


def _below_titles(rows: list[Row]) -> list[Row]:
    start = 0
    titles = [bool(_TITLE.fullmatch(" ".join(filter(None, row.cells)))) for row in rows[:_HEADER_ROWS]]
    while start < len(titles) - 1 and titles[start] and not titles[-1]:
        start += 1
    return rows[start:]


def _check_halves_of_names(path: Path, rows: list[Row], words: list[int]) -> None:
    """'Doe, Jane' splits in two like a table, but so does 'Jane Doe, Biology'."""
    third = [row for row in rows if len(words) > 2 and any(row.cells[words[2] : words[-1] + 1])]
    if 2 * len(third) > len(rows):
        raise _needs_header(path, "it has several columns of words")
    whole = [row for row in rows if len(row.cells) > words[1] and " " in row.cells[words[0]] and row.cells[words[1]]]
    if len(rows) > 2 and 3 * len(whole) > 2 * len(rows):
        raise _needs_header(path, f"column {words[1] + 1} may not be part of the name")


def _needs_header(path: Path, reason: str) -> InputError:
    return InputError(
        f"{path} has no header that says where the names are, and {reason}. "
        "Add a first row of headings: 'name' (or 'first name' and 'last name'), and 'id' if there are ids."
    )
