"""Grading a class: points, feedback, the commonest mistakes, and a list of what needs a person."""

import shutil
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from problem_bank.errors import InputError
from problem_bank.marking.verdict import Verdict
from tutor.homework.assignment import Student
from tutor.homework.directory import Directory
from tutor.homework.folder import move_into_place, staging
from tutor.homework.grading import review
from tutor.homework.grading.responses import Response, read_responses
from tutor.homework.grading.scripts import Marked, Ruling, feedback, mark_script
from tutor.homework.job import file_stems
from tutor.homework.pages import Sheet
from tutor.homework.store import read_store, read_version
from tutor.render.terminal import Terminal
from tutor.spreadsheet import write_csv

MISTAKES_SHOWN = 5


@dataclass
class _Tally:
    grades: list[dict[str, object]] = field(default_factory=list)
    parts: set[tuple[int, str]] = field(default_factory=set)
    to_review: list[review.Row] = field(default_factory=list)
    waiting: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[tuple[str, str]] = field(default_factory=Counter)
    explanations: dict[tuple[str, str], str] = field(default_factory=dict)

    def flag(self, who: str, status: str, comment: str) -> None:
        self.to_review.append(review.note_row(who, status, comment))
        self.waiting[status] += 1

    def unmarked(self, student: Student, rows: list[Response], rulings: dict[str, Ruling]) -> None:
        status = "repeated student" if rows else "missing student"
        numbers = ", ".join(str(response.row) for response in rows)
        self.flag(
            student.label,
            status,
            f"Rows {numbers} are all for this student. Keep one." if rows else "No answers were found.",
        )
        self.to_review += [
            [student.label, label, "not applied", each.answer, "", "", each.points] for label, each in rulings.items()
        ]
        self.grades.append({"student": student.label, "note": status})

    def marked(self, student: Student, script: list[Marked]) -> None:
        waiting = [each for each in script if each.points is None]
        self.waiting.update(f"{each.doubt} answer" for each in waiting)
        self.to_review += [row for each in script for row in review.rows_for(student, each)]
        self.grades.append(
            {"student": student.label}
            | {each.label: review.number_cell(each.points) for each in script}
            | {"total": review.number_cell(sum(each.points or 0 for each in script))}
            | {"out_of": review.number_cell(sum(each.worth for each in script))}
            | {"note": f"to review: {' '.join(each.label for each in waiting)}" if waiting else ""}
        )
        for each in script:
            if each.mark and each.mark.verdict == Verdict.MISTAKE and not each.is_overruled:
                self.mistakes[each.label, each.mark.mistake] += 1
                self.explanations.setdefault((each.label, each.mark.mistake), each.mark.message)

    def write(self, folder: Path) -> None:
        columns = [
            "student",
            *(f"{number}{letter}" for number, letter in sorted(self.parts)),
            "total",
            "out_of",
            "note",
        ]
        write_csv(folder / "grades.csv", [columns, *([row.get(name, "") for name in columns] for row in self.grades)])
        write_csv(folder / "review.csv", [review.COLUMNS, *self.to_review])
        counted = ([*key, count, self.explanations[key]] for key, count in self.mistakes.most_common())
        write_csv(folder / "mistakes.csv", [("part", "mistake", "students", "explanation"), *counted])

    def summary(self, folder: Path) -> list[str]:
        graded = sum("total" in row for row in self.grades)
        lines = [
            f"Graded {graded:,} of {len(self.grades):,} students: "
            f"{folder / 'grades.csv'}, with feedback in {folder / 'feedback'}."
        ]
        if self.mistakes:
            lines.append("The commonest mistakes:")
            lines += [f"{count:5}  {part}  {name}" for (part, name), count in self.mistakes.most_common(MISTAKES_SHOWN)]
        if self.waiting:
            lines.append(
                "Not scored: "
                + ", ".join(f"{count} {what}{'s' * (count > 1)}" for what, count in self.waiting.items())
                + "."
            )
            lines += [f"  {row[2]}: {row[0]}" for row in self.to_review if not row[1]][:10]
        if self.to_review:
            lines.append(
                f"See {folder / 'review.csv'}. To set or overrule a mark, fill in its points column and grade again."
            )
        return lines


def grade(
    folder: Path, responses_path: Path, progress: Callable[[int, int], None] = lambda done, total: None
) -> list[str]:
    """Writes the results, and returns what to tell the instructor."""
    folder = folder.parent if (folder / "assignment.json").exists() else folder
    if (stored := read_store(folder)) is None:
        raise InputError(f"{folder} has no instructor/assignment.json. Give the folder that `regtutor homework` wrote.")
    instructor = folder / "instructor"
    if responses_path.resolve() in {
        (instructor / name).resolve() for name in ("grades.csv", "review.csv", "answers.csv")
    }:
        raise InputError(f"{responses_path} is one of regtutor's own results. Give the sheet of students' answers.")
    responses = read_responses(responses_path, stored.versions)
    rulings = review.read_rulings(instructor / "review.csv", Directory(stored.versions))
    tally, stems = _Tally(), file_stems(stored.versions)
    for response in responses.unknown:
        tally.flag(response.who, "unknown student", f"Row {response.row} matches nobody, or more than one student.")
    with staging(folder) as stage:
        (stage / "instructor" / "feedback").mkdir()
        for done, (student, text) in enumerate(stored.versions.items(), 1):
            sheet = Sheet(replace(read_version(text), student=student), stored.slots)
            tally.parts |= {(number, problem.letter(part)) for number, problem, part in sheet.version.parts()}
            rows = [each for each in responses.by_student.get(student, []) if any(each.answers.values())]
            if len(rows) != 1:
                tally.unmarked(student, rows, rulings.get(student, {}))
            else:
                script = mark_script(sheet, rows[0].answers, rulings.get(student, {}))
                tally.marked(student, script)
                letter = Terminal(spoken=True).text(feedback(stored.heading.title, sheet, script))
                (stage / "instructor" / "feedback" / f"{stems[student]}.txt").write_text(
                    letter + "\n", encoding="utf-8"
                )
            progress(done, len(stored.versions))
        for column in sorted(set(responses.columns) - {f"{number}{letter}" for number, letter in tally.parts}):
            tally.flag(column, "unknown column", "The assignment has no such part.")
        tally.write(stage / "instructor")
        _keep_earlier(instructor / "grades.csv", stage / "instructor" / "grades.csv")
        move_into_place(stage, folder)
    return tally.summary(instructor)


def _keep_earlier(old: Path, new: Path) -> None:
    """It may have been edited by hand."""
    if old.exists() and old.read_bytes() != new.read_bytes():
        shutil.copy(old, new.with_name("grades-previous.csv"))
