"""Sheets and the key as PDF, through the Typst wheel."""

from functools import cache
from pathlib import Path

import typst

from problem_bank.errors import InputError
from tutor.homework.job import Batch, Job, Writer
from tutor.homework.templating import environment, fill
from tutor.render import typst as markup


@cache
def _compiler(root: Path) -> typst.Compiler:
    """One for the whole run, since it keeps its fonts and what it has already laid out."""
    return typst.Compiler(root=str(root), ignore_system_fonts=True)


def _compile(job: Job, template: str, path: Path, **values: object) -> None:
    jinja = environment(job.templates, markup.verbatim, markup.prose, markup.typst)
    source = fill(jinja, template, heading=job.heading, **values)
    try:
        pdf = _compiler(job.templates or job.stage).compile(source.encode(), format="pdf", timestamp=0)
    except typst.TypstError as error:
        raise InputError(f"Typst could not set {template}: {error}") from None
    assert isinstance(pdf, bytes)
    path.write_bytes(pdf)


def _write(job: Job, batch: Batch) -> None:
    for stem, sheet in batch.handouts:
        _compile(job, "sheet.typ.j2", job.students / f"{stem}.pdf", sheets=[sheet], duplex=False)
    if sheets := [sheet for _, sheet in batch.handouts]:
        _compile(job, "sheet.typ.j2", job.piece("all.pdf", batch.index), sheets=sheets, duplex=True)
    is_whole = job.batches == 1
    _compile(
        job, "key.typ.j2", job.piece("tables.pdf", batch.index), sheets=batch.sheets, tables=True, solutions=is_whole
    )
    if not is_whole:
        _compile(
            job,
            "key.typ.j2",
            job.piece("solutions.pdf", batch.index),
            sheets=batch.sheets,
            tables=False,
            solutions=True,
        )


def _join(pieces: list[Path], path: Path) -> None:
    if len(pieces) == 1:
        pieces[0].replace(path)
    elif pieces:
        from pypdf import PdfWriter

        writer = PdfWriter()
        for piece in pieces:
            writer.append(piece, import_outline=False)
        writer.write(path)


def _finish(job: Job) -> None:
    _join(job.pieces("all.pdf"), job.students / "all.pdf")
    _join(job.pieces("tables.pdf") + job.pieces("solutions.pdf"), job.instructor / "key.pdf")


WRITER = Writer(_write, _finish)
