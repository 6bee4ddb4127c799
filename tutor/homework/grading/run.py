"""Grading a class: points, feedback, the commonest mistakes, and a list of what needs a person."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from problem_bank.errors import InputError
from tutor.homework.assignment import Student
from tutor.homework.directory import Directory
from tutor.homework.folder import move_into_place, staging
from tutor.homework.grading.responses import Responses, read_responses
from tutor.homework.grading.review import read_rulings
from tutor.homework.grading.scripts import feedback, mark_script
from tutor.homework.grading.tally import GRADED_RESPONSES, Tally
from tutor.homework.job import file_stems
from tutor.homework.pages import Sheet
from tutor.homework.store import Stored, part_labels, read_store, read_version
from tutor.render.terminal import Terminal


def _read(path: Path, stored: Stored, instructor: Path) -> Responses:
    if path.resolve() in {(instructor / name).resolve() for name in ("grades.csv", "review.csv", "answers.csv")}:
        raise InputError(f"{path} is one of regtutor's own results. Give the sheet of students' answers.")
    responses = read_responses(path, stored.versions)
    if not (responses.by_student or responses.unknown):
        raise InputError(f"{path} holds no answers yet. Fill it in, then grade it.")
    return responses


def _answers(student: Student, now: Responses, earlier: Responses, tally: Tally) -> dict[str, str] | None:
    """The student's one row. A late submission can be graded alone, since those absent keep what was graded before."""
    rows, before = now.by_student.get(student, []), earlier.by_student.get(student, [])
    if len(rows) == 1:
        return rows[0].answers
    reason = (
        f"Rows {', '.join(str(each.row) for each in rows)} are all theirs: keep one."
        if rows
        else "This sheet has no answers of theirs."
    )
    tally.flag(
        student.label,
        "repeated student" if rows else "missing student",
        reason + " Those graded earlier stand." * bool(before),
    )
    return before[0].answers if before else None


def grade(folder: Path, path: Path, progress: Callable[[int, int], None] = lambda done, total: None) -> list[str]:
    """Writes the results, and returns what to tell the instructor."""
    folder = folder.parent if (folder / "assignment.json").exists() else folder
    if (stored := read_store(folder)) is None:
        raise InputError(f"{folder} has no instructor/assignment.json. Give the folder that `regtutor homework` wrote.")
    instructor, directory = folder / "instructor", Directory(stored.versions)
    now = _read(path, stored, instructor)
    has_earlier = (instructor / GRADED_RESPONSES).exists()
    earlier = read_responses(instructor / GRADED_RESPONSES, stored.versions) if has_earlier else Responses([])
    rulings, stems = read_rulings(instructor / "review.csv", directory), file_stems(stored.versions)
    tally = Tally(part_labels(stored.versions.values()))
    for response in now.unknown:
        tally.flag(response.who, "unknown student", f"Row {response.row}. {directory.why_not(response.who)}")
    for part in sorted(set(now.columns) ^ set(tally.parts)):
        is_ours = part in tally.parts
        tally.flag(
            part,
            "missing column" if is_ours else "unknown column",
            "It wasn't scored." if is_ours else "The assignment has no such part.",
        )
    with staging(folder) as stage:
        results = stage / "instructor"
        (results / "feedback").mkdir()
        for done, (student, text) in enumerate(stored.versions.items(), 1):
            answers = _answers(student, now, earlier, tally)
            if answers is None and student not in rulings:
                tally.unmarked(student, "repeated student" if student in now.by_student else "missing student")
            else:
                sheet = Sheet(replace(read_version(text), student=student), stored.slots)
                script = mark_script(sheet, answers or {}, rulings.get(student, {}))
                tally.marked(student, script, answers or {})
                letter = Terminal(spoken=True).text(feedback(stored.heading.title, sheet, script))
                (results / "feedback" / f"{stems[student]}.txt").write_text(letter + "\n", encoding="utf-8")
            progress(done, len(stored.versions))
        tally.write(results, {*now.columns, *earlier.columns} & set(tally.parts) or set(tally.parts))
        _keep_earlier(instructor / "grades.csv", results / "grades.csv")
        move_into_place(stage, folder)
    return tally.summary(instructor)


def _keep_earlier(old: Path, new: Path) -> None:
    """It may have been edited by hand."""
    if old.exists() and old.read_bytes() != new.read_bytes():
        shutil.copy(old, new.with_name("grades-previous.csv"))
