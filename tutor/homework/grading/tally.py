"""The class's results, gathered a student at a time."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path

from problem_bank.marking.verdict import Verdict
from tutor.homework.assignment import Student
from tutor.homework.grading import review
from tutor.homework.grading.review import number_cell
from tutor.homework.grading.scripts import Marked
from tutor.spreadsheet import write_csv

MISTAKES_SHOWN, NOTES_SHOWN = 5, 10
GRADED_RESPONSES = "responses-graded.csv"


@dataclass
class Tally:
    parts: list[str]
    grades: list[dict[str, object]] = field(default_factory=list)
    answers: list[list[str]] = field(default_factory=list)
    to_review: list[review.Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unscored: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[tuple[str, str]] = field(default_factory=Counter)
    explanations: dict[tuple[str, str], str] = field(default_factory=dict)

    def flag(self, who: str, status: str, reason: str) -> None:
        self.to_review.append(review.note_row(who, status, reason))
        self.notes.append(f"{status}: {who}. {reason}")

    def unmarked(self, student: Student, status: str) -> None:
        self.grades.append({"student": student.label, "note": status})

    def marked(self, student: Student, script: list[Marked], answers: Mapping[str, str]) -> None:
        waiting = [each for each in script if each.points is None]
        self.unscored.update(each.doubt for each in waiting if each.answer is not None)
        self.to_review += [row for each in script for row in review.rows_for(student, each)]
        self.answers.append([student.label, *(answers.get(part, "") for part in self.parts)])
        self.grades.append(
            {"student": student.label}
            | {each.label: number_cell(each.points) for each in script}
            | {"total": number_cell(sum(each.points or 0 for each in script))}
            | {"out_of": number_cell(sum(each.worth for each in script))}
            | {"note": f"to review: {' '.join(each.label for each in waiting)}" if waiting else ""}
        )
        for each in script:
            if each.mark and each.mark.verdict == Verdict.MISTAKE and not each.is_overruled:
                self.mistakes[each.label, each.mark.mistake] += 1
                self.explanations.setdefault((each.label, each.mark.mistake), each.mark.message)

    def write(self, folder: Path, answered: set[str]) -> None:
        """`answered` holds the parts that had a column."""
        columns = ["student", *self.parts, "total", "out_of", "note"]
        write_csv(folder / "grades.csv", [columns, *([row.get(name, "") for name in columns] for row in self.grades)])
        write_csv(folder / "review.csv", [review.COLUMNS, *self.to_review])
        counted = ([*key, count, self.explanations[key]] for key, count in self.mistakes.most_common())
        write_csv(folder / "mistakes.csv", [("part", "mistake", "students", "explanation"), *counted])
        kept = [True, *(part in answered for part in self.parts)]
        write_csv(
            folder / GRADED_RESPONSES, (list(compress(row, kept)) for row in [["student", *self.parts], *self.answers])
        )

    def summary(self, folder: Path) -> list[str]:
        graded = sum("total" in row for row in self.grades)
        lines = [
            f"Graded {graded:,} of {len(self.grades):,} students: {folder / 'grades.csv'}, with feedback beside it."
        ]
        if self.mistakes:
            lines.append("The commonest mistakes:")
            lines += [f"{count:5}  {part}  {name}" for (part, name), count in self.mistakes.most_common(MISTAKES_SHOWN)]
        lines += [f"Not scored: {count} {doubt} answer{'s' * (count > 1)}." for doubt, count in self.unscored.items()]
        lines += self.notes[:NOTES_SHOWN] + [f"… and {len(self.notes) - NOTES_SHOWN:,} more."] * (
            len(self.notes) > NOTES_SHOWN
        )
        if self.to_review:
            lines.append(
                f"See {folder / 'review.csv'}. To set or overrule a mark, fill in its points column and grade again."
            )
        return lines
