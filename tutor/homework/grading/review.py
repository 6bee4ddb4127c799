"""`review.csv`: what needs the instructor's eye, and where they overrule a mark."""

from contextlib import suppress
from pathlib import Path

from problem_bank.errors import InputError
from problem_bank.marking.numbers import Reading, read_number
from problem_bank.marking.verdict import Unreadable
from tutor.homework.assignment import Student
from tutor.homework.directory import Directory
from tutor.homework.grading.responses import part_label
from tutor.homework.grading.scripts import Marked, Ruling
from tutor.tables.reader import read_rows

COLUMNS = ("student", "part", "status", "answer", "proposed", "out_of", "points", "comment", "reason", "expected")
Row = list[object]


def number_cell(points: float | None) -> object:
    return "" if points is None else f"{points:.4f}".rstrip("0").rstrip(".")


def rows_for(student: Student, marked: Marked) -> list[Row]:
    """Every sentence, every answer that wasn't scored, and every ruling."""
    answer, mark, ruling = marked.answer or "", marked.mark, marked.ruling
    if not (ruling or (mark and (marked.doubt or marked.page.type == "sentence"))):
        return []
    status = marked.doubt or (mark.verdict if mark else "blank")
    reason = mark.message if mark else ""
    if ruling and ruling.points is not None and not marked.is_overruled:
        reason = f"You gave {ruling.points:g} to an earlier answer, “{ruling.answer}”. {reason}"
    points = [
        number_cell(each) for each in (marked.proposed, marked.worth, marked.points if marked.is_overruled else None)
    ]
    return [
        [
            student.label,
            marked.label,
            status,
            answer,
            *points,
            ruling.comment if ruling else "",
            reason,
            marked.page.answer,
        ]
    ]


def note_row(who: str, status: str, reason: str) -> Row:
    return [who, "", status, "", "", "", "", "", reason, ""]


def _points(cell: str, where: str) -> float | None:
    with suppress(Unreadable):
        if (points := read_number(cell, Reading()).value) >= 0:
            return points
    if cell:
        raise InputError(f"{where}: points must be a number, 0 or more, not '{cell[:30]}'.")
    return None


def read_rulings(path: Path, directory: Directory) -> dict[Student, dict[str, Ruling]]:
    if not path.exists():
        return {}
    header, *rows = read_rows(path)
    names = [cell.lower() for cell in header.cells]
    if not {"student", "part", "points"} <= set(names):
        raise InputError(f"{path} has lost its student, part or points column. Mend its header, or delete the file.")
    rulings: dict[Student, dict[str, Ruling]] = {}
    for number, cells in rows:
        row = dict(zip(names, cells, strict=False))
        if not (row.get("points") or (row.get("comment") and row.get("part"))):
            continue
        student, label = directory.find(row["student"]), part_label(row["part"])
        if student is None or not label:
            raise InputError(f"{path}, row {number}: points need a student of this class and a part such as 1a.")
        points = _points(row.get("points", ""), f"{path}, row {number}")
        rulings.setdefault(student, {})[label] = Ruling(row.get("answer", ""), points, row.get("comment", ""))
    return rulings
