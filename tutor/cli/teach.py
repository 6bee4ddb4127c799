"""Commands for the instructor."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from problem_bank.errors import unknown


def _show_progress(done: int, total: int) -> None:
    if done < total or total > 100:
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"{done:,} of {total:,} versions", end=end, file=sys.stderr, flush=True)


def homework(
    problems: Annotated[list[str] | None, typer.Argument(metavar="[KIND[:COUNT] ...]", help="What to ask.")] = None,
    versions: Annotated[int | None, typer.Option(metavar="N", help="How many numbered versions.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="Random unless given. Keep it secret.")] = None,
    formats: Annotated[str, typer.Option("--format", metavar="LIST", help="pdf")] = "pdf",
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write.")] = Path("homework"),
    replace: Annotated[
        bool, typer.Option("--replace", help="Set aside what DIR holds, and write new versions.")
    ] = False,
) -> None:
    """Write a class set: a sheet for each student, and the key."""
    from tutor.homework.assignment import Assignment, items_from, numbered_students
    from tutor.homework.run import Order, make_homework
    from tutor.homework.writers import FORMATS

    chosen = tuple(dict.fromkeys(name.strip().lower() for name in formats.split(",")))
    for name in chosen:
        if name not in FORMATS:
            raise unknown("format", name, FORMATS)
    students = None if versions is None else numbered_students(versions)
    assignment = Assignment(items_from(problems)) if problems else None
    notes = make_homework(Order(out, assignment, students, seed, chosen, replace=replace), _show_progress)
    print("\n".join(notes))
