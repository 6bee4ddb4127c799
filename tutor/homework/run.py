"""Making a class set, from the instructor's order to the finished folder."""

import secrets
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from problem_bank.errors import InputError
from tutor.homework.assignment import Assignment, Student, items_from, numbered_students
from tutor.homework.directory import Directory
from tutor.homework.enrolment import Entry, enrol
from tutor.homework.folder import holds_output, move_into_place, remove_sheets, set_aside, staging
from tutor.homework.job import Batch, Job, file_stems
from tutor.homework.pages import Sheet
from tutor.homework.store import Stored, read_store, read_version, store_path, version_text, write_store
from tutor.homework.versions import Slot, draw_version, slots_for
from tutor.homework.writers import writers

BATCH_SIZE = 4
"""Typst remembers its last ten documents, so small batches are what keeps memory low."""
THREADS = 2
"""Typst works outside the interpreter lock, so one batch is typeset while the next is drawn."""
DEFAULT_KINDS = ("line-from-summary", "predict", "interpret-ci", "ci-vs-pi")


@dataclass(frozen=True)
class Order:
    """Whatever is None is taken from the assignment already in the folder, or else from the defaults."""

    folder: Path
    assignment: Assignment | None = None
    students: Sequence[Student] | None = None
    seed: str | None = None
    formats: tuple[str, ...] = ("pdf",)
    templates: Path | None = None
    replace: bool = False


def _slots(order: Order, stored: Stored | None, seed: str) -> tuple[Slot, ...]:
    if order.assignment is None and stored and seed == stored.seed:
        return stored.slots
    kept = [slot.item for slot in stored.slots] if stored else items_from(DEFAULT_KINDS)
    items = order.assignment.items if order.assignment else kept
    slots = slots_for(items, seed)
    # A story that the seed picked stays picked, even if the bank has gained stories since.
    picked = {slot.key: slot.item.story for slot in stored.slots} if stored and seed == stored.seed else {}
    return tuple(
        replace(slot, item=replace(slot.item, story=picked[slot.key]))
        if slot.key in picked and not item.story
        else slot
        for slot, item in zip(slots, items, strict=True)
    )


def _would_change(stored: Stored, seed: str, slots: tuple[Slot, ...]) -> str:
    def drawn(each: Sequence[Slot]) -> list[Slot]:
        return [replace(slot, item=replace(slot.item, points=None)) for slot in each]

    return "another seed" if seed != stored.seed else "other problems" if drawn(slots) != drawn(stored.slots) else ""


def _write_batch(job: Job, index: int, entries: Sequence[Entry]) -> None:
    versions = [
        replace(read_version(entry.stored), student=entry.student)
        if entry.stored
        else draw_version(job.slots, job.seed, entry.student)
        for entry in entries
    ]
    job.piece("versions", index).write_text(",\n".join(map(version_text, versions)), encoding="utf-8")
    sheets = [Sheet(version, job.slots) for version in versions]
    handouts = [(entry.stem, sheet) for entry, sheet in zip(entries, sheets, strict=True) if entry.stem]
    for writer in writers(job.formats):
        writer.write(job, Batch(index, sheets, handouts))


def make_homework(order: Order, progress: Callable[[int, int], None] = lambda done, total: None) -> list[str]:
    """Writes the folder, and returns what to tell the instructor."""
    folder, stored = order.folder, read_store(order.folder)
    seed = order.seed if order.seed is not None else stored.seed if stored else secrets.token_hex(8)
    slots = _slots(order, stored, seed)
    change = _would_change(stored, seed, slots) if stored else "no assignment.json" if holds_output(folder) else ""
    if change and not order.replace:
        raise InputError(
            f"{folder} already holds sheets with {change}, which may have been handed out. "
            "Choose another folder with --out, or add --replace, which keeps the old sheets and key "
            "and, with the same seed, the numbers of every problem that stays."
        )
    heading = order.assignment.heading if order.assignment else stored.heading if stored else Assignment(()).heading
    students = order.students or (list(stored.versions) if stored else numbered_students(1))
    entries = enrol(students, stored.versions if stored and not change else {})
    batches = [entries[start : start + BATCH_SIZE] for start in range(0, len(entries), BATCH_SIZE)]
    notes = [
        f"Wrote {len(students):,} sheet{'s' * (len(students) > 1)} to {folder / 'students'}, which is safe to hand out."
    ]
    notes.append(f"The key is in {folder / 'instructor'}. Keep that folder to yourself.")
    with staging(folder) as stage:
        job = Job(seed, heading, slots, order.formats, order.templates, stage, len(batches))
        pool = ThreadPoolExecutor(THREADS)
        try:
            for done, _ in enumerate(pool.map(partial(_write_batch, job), range(len(batches)), batches), 1):
                progress(min(len(entries), done * BATCH_SIZE), len(entries))
            for writer in writers(job.formats):
                # Memory that a worker has freed is reused only by that worker.
                pool.submit(writer.finish, job).result()
        finally:
            pool.shutdown(cancel_futures=True)
        texts = (piece.read_text(encoding="utf-8") for piece in job.pieces("versions"))
        write_store(store_path(stage), seed, heading, slots, texts)
        if change:
            notes.append(f"The earlier sheets and their key are now in {set_aside(folder)}.")
        if move_into_place(stage, folder):
            notes.append("responses.csv has answers in it, so it was left as it is.")
    remove_sheets(folder, {entry.old_stem for entry in entries} - {entry.stem for entry in entries})
    return notes


def reprint(order: Order, who: str) -> list[str]:
    """Writes one student's sheet again, exactly as it was handed out, and touches nothing else."""
    if (stored := read_store(order.folder)) is None:
        raise InputError(f"{order.folder} holds no assignment to reprint from. Run without --only first.")
    directory = Directory(stored.versions)
    if (student := directory.find(who)) is None:
        raise InputError(f"'{who[:60]}' doesn't name one student. {directory.why_not(who)}")
    seed = stored.seed if order.seed is None else order.seed
    if change := _would_change(stored, seed, _slots(order, stored, seed)):
        raise InputError(f"{order.folder} holds sheets with {change}. To reprint, give only --out and --only.")
    stem = file_stems(stored.versions)[student]
    with staging(order.folder) as stage:
        job = Job(stored.seed, stored.heading, stored.slots, order.formats, order.templates, stage, batches=1)
        _write_batch(job, 0, [Entry(student, stored.versions[student], stem)])
        shutil.rmtree(job.instructor)
        written = [order.folder / "students" / path.name for path in sorted(job.students.iterdir())]
        move_into_place(stage, order.folder)
    return [f"Wrote {path}." for path in written]
