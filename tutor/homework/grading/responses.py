"""Reading the responses sheet, and finding whose each row is."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from problem_bank.errors import InputError
from tutor.homework.assignment import Student
from tutor.homework.directory import Directory
from tutor.tables.reader import read_rows

_PART = re.compile(r"(?:q|question|problem|p)? ?0*(\d+)[ ._(-]*([a-z])\)?")
_WHO = re.compile(r"student|name|version|id\b|e-?mail|user")


@dataclass(frozen=True)
class Response:
    row: int
    who: str
    answers: dict[str, str]


@dataclass
class Responses:
    columns: list[str]
    by_student: dict[Student, list[Response]] = field(default_factory=dict)
    unknown: list[Response] = field(default_factory=list)


def part_label(header: str) -> str:
    match = _PART.fullmatch(header.strip().lower())
    return match[1] + match[2] if match else ""


def read_responses(path: Path, students: Collection[Student]) -> Responses:
    rows = read_rows(path)
    start = next((index for index, row in enumerate(rows) if any(map(part_label, row.cells))), None)
    if start is None:
        raise InputError(
            f"{path} has no columns named 1a, 1b and so on. Fill in instructor/responses.csv, or copy its header."
        )
    header = rows[start].cells
    labels = {column: label for column, cell in enumerate(header) if (label := part_label(cell))}
    if repeats := [label for label in set(labels.values()) if list(labels.values()).count(label) > 1]:
        raise InputError(f"{path} has two columns for part {min(repeats)}. Remove one.")
    others = [column for column in range(len(header)) if column not in labels]
    naming = [column for column in others if _WHO.search(header[column].lower())] or others[:1]
    if not naming:
        raise InputError(f"{path} has no column that says whose answers each row holds. Add one named 'student'.")
    directory, responses = Directory(students), Responses(list(labels.values()))
    for number, cells in rows[start + 1 :]:
        if any(cells[len(header) :]):
            raise InputError(
                f"{path}, row {number}, has more cells than the header. Put quotes around answers that hold a comma."
            )
        cells = [*cells, *[""] * len(header)]
        names = [cells[column] for column in naming]
        response = Response(
            number, " ".join(filter(None, names)), {label: cells[column] for column, label in labels.items()}
        )
        if not any(response.answers.values()):
            continue
        if student := directory.find(*names):
            responses.by_student.setdefault(student, []).append(response)
        else:
            responses.unknown.append(response)
    return responses
