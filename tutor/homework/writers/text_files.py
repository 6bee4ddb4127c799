"""What HTML and LaTeX share: a text file for each student, and one key that is written a section at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from shutil import copyfileobj

import jinja2

from tutor.homework.job import Batch, Job
from tutor.homework.templating import fill

_SECTIONS = ("tables", "solutions")


@dataclass(frozen=True)
class TextFiles:
    suffix: str
    jinja: Callable[[Job], jinja2.Environment]

    def write(self, job: Job, batch: Batch) -> None:
        for stem, sheet in batch.handouts:
            (job.students / f"{stem}.{self.suffix}").write_bytes(self._filled(job, "sheet", sheet=sheet))
        for section in _SECTIONS:
            text = self._filled(job, "key", section=section, sheets=batch.sheets, batch=batch.index)
            job.piece(f"{section}.{self.suffix}", batch.index).write_bytes(text)

    def finish(self, job: Job) -> None:
        with (job.instructor / f"key.{self.suffix}").open("wb") as key:
            key.write(self._filled(job, "key", section="opening"))
            for section in _SECTIONS:
                for path in job.pieces(f"{section}.{self.suffix}"):
                    with path.open("rb") as piece:
                        copyfileobj(piece, key)
            key.write(self._filled(job, "key", section="closing"))

    def _filled(self, job: Job, page: str, **values: object) -> bytes:
        text = fill(self.jinja(job), f"{page}.{self.suffix}.j2", heading=job.heading, **values)
        return f"{text.strip()}\n".encode()
