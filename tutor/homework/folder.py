"""Putting a finished run into the output folder without ever losing an earlier key."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from problem_bank.errors import InputError
from tutor.homework.store import store_path

_ROW_WITH_AN_ANSWER = re.compile(rb'^(?:"[^"]*"|[^",\r\n]*),+[^,\r\n]', re.MULTILINE)


@contextmanager
def staging(folder: Path) -> Iterator[Path]:
    """A scratch folder on the same disk. If the run fails, nothing of it remains."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder} is a file. Give --out a folder.")
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    stage = Path(tempfile.mkdtemp(prefix=".unfinished-", dir=folder))
    try:
        for name in ("students", "instructor", "pieces"):
            (stage / name).mkdir()
        yield stage
    finally:
        shutil.rmtree(stage, ignore_errors=True)
        if is_new:
            with suppress(OSError):
                folder.rmdir()


def holds_output(folder: Path) -> bool:
    return any(any((folder / name).glob("*")) for name in ("students", "instructor"))


def set_aside(folder: Path) -> Path:
    """Moves the earlier sheets and their key out of the way."""
    shelf = next(path for number in count(1) if not (path := folder / f"replaced-{number}").exists())
    shelf.mkdir()
    for name in ("students", "instructor"):
        if (folder / name).exists():
            (folder / name).rename(shelf / name)
    return shelf


def _has_been_filled_in(responses: Path) -> bool:
    content = responses.read_bytes() if responses.exists() else b"student,\n"
    header, _, rows = content.removeprefix(b"\xef\xbb\xbf").partition(b"\n")
    return not (header.startswith(b"student,") and rows[-1:] in b"\n") or bool(_ROW_WITH_AN_ANSWER.search(rows))


def move_into_place(stage: Path, folder: Path) -> bool:
    """The store goes first and the sheets last, so no sheet exists without its key.

    Returns whether a filled-in `responses.csv` was left as it was.
    """
    keeps_responses = _has_been_filled_in(folder / "instructor" / "responses.csv")
    if keeps_responses:
        (stage / "instructor" / "responses.csv").unlink(missing_ok=True)
    files = [path for name in ("instructor", "students") for path in (stage / name).rglob("*") if path.is_file()]
    for path in sorted(files, key=lambda path: path != store_path(stage)):
        target = folder / path.relative_to(stage)
        target.parent.mkdir(parents=True, exist_ok=True)
        path.replace(target)
    return keeps_responses


def remove_sheets(folder: Path, stems: set[str]) -> None:
    """For students whose sheets have just been written again under a corrected name."""
    for path in (folder / "students").glob("*"):
        if re.sub(r"-problem-\d+$", "", path.stem) in stems:
            path.unlink()
