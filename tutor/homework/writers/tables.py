"""`answers.csv` and the empty `responses.csv`, which every run writes."""

import json
from collections.abc import Iterator

from problem_bank.records import plain
from problem_bank.rounding import MINUS
from tutor.homework.job import Batch, Job, Writer
from tutor.homework.pages import PartPage
from tutor.spreadsheet import write_csv


def _typed(part: PartPage, numbers: list[float]) -> str:
    """In the form of the part's answer, so that each bound could itself be handed in."""
    texts = [str(plain(float(f"{number:.12g}"))) for number in numbers]
    if part.type == "line":
        return f"y = {texts[0]} + {texts[1]}x".replace("+ -", "- ")
    return f"({', '.join(texts)})" if len(texts) > 1 else "".join(texts)


def _rows(batch: Batch) -> Iterator[list[object]]:
    for sheet in batch.sheets:
        for problem in sheet.problems:
            for part in problem.parts:
                answer = part.answer.replace(MINUS, "-").replace("ŷ", "y")
                bounds = (_typed(part, [span[end] for span in part.ranges]) for end in (0, 1))
                yield [sheet.label, problem.number, part.letter, answer, *bounds]


def _write(job: Job, batch: Batch) -> None:
    job.piece("answers.json", batch.index).write_text(json.dumps(list(_rows(batch))), encoding="utf-8")


def _finish(job: Job) -> None:
    rows = [row for piece in job.pieces("answers.json") for row in json.loads(piece.read_text(encoding="utf-8"))]
    write_csv(job.instructor / "answers.csv", [("student", "problem", "part", "answer", "low", "high"), *rows])
    columns = [f"{number}{letter}" for number, letter in sorted({(row[1], row[2]) for row in rows})]
    blanks = ([label, *[""] * len(columns)] for label in dict.fromkeys(row[0] for row in rows))
    write_csv(job.instructor / "responses.csv", [["student", *columns], *blanks])


WRITER = Writer(_write, _finish)
