"""One run's settings, and the way every output format joins in."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from tutor.homework.assignment import Heading, Student
from tutor.homework.pages import Sheet
from tutor.homework.versions import Slot

_RESERVED = re.compile(r"all|con|prn|aux|nul|com\d|lpt\d")
"""Ours, and those that Windows keeps for devices."""


@dataclass(frozen=True)
class Job:
    seed: str
    heading: Heading
    slots: tuple[Slot, ...]
    formats: tuple[str, ...]
    templates: Path | None
    stage: Path
    """Everything is written here first, and moved into place only when all of it exists."""
    batches: int

    @property
    def students(self) -> Path:
        return self.stage / "students"

    @property
    def instructor(self) -> Path:
        return self.stage / "instructor"

    def piece(self, name: str, batch: int) -> Path:
        """Where one batch leaves its share of a class-wide file."""
        return self.stage / "pieces" / f"{batch:05}-{name}"

    def pieces(self, name: str) -> list[Path]:
        return [path for batch in range(self.batches) if (path := self.piece(name, batch)).exists()]


@dataclass(frozen=True)
class Batch:
    """A class is written a few students at a time, so that memory stays flat however large it is."""

    index: int
    sheets: Sequence[Sheet]
    """Everyone in the batch. The key covers them all, even those who have left the roster."""
    handouts: Sequence[tuple[str, Sheet]]
    """Those who get a sheet in this run, each with the stem of their file's name."""


@dataclass(frozen=True)
class Writer:
    write: Callable[[Job, Batch], None]
    finish: Callable[[Job], None]
    """Joins the batches' pieces."""


def file_stems(students: Iterable[Student]) -> dict[Student, str]:
    """A name for each student's file that is safe, and distinct, on every file system."""
    stems: dict[Student, str] = {}
    taken: set[str] = set()
    for student in dict.fromkeys(students):
        label = unicodedata.normalize("NFC", student.label)
        kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in label)
        stem = "-".join(kept.split())[:50] if student.name else f"version-{int(label.split()[-1]):03}"
        if not stem or stem.casefold() in taken or _RESERVED.fullmatch(stem.casefold()):
            stem = f"{stem or 'student'}-{crc32(student.key.encode()):08x}"
        taken.add(stem.casefold())
        stems[student] = stem
    return stems
