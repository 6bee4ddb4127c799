"""Matching today's roster to the students who already have sheets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count

from tutor.homework.assignment import Student
from tutor.homework.directory import loosely
from tutor.homework.job import file_stems


@dataclass(frozen=True)
class Entry:
    student: Student
    stored: str = ""
    """The version as it was handed out, if it has been."""
    stem: str = ""
    """The name of the student's file, if they get one in this run."""
    old_stem: str = ""
    """What that file was called before their name was corrected."""


def _recognised(students: Sequence[Student], earlier: Sequence[Student]) -> dict[Student, Student]:
    """By key; or else by a name that is unique on both sides, as when an id has been filled in since."""
    by_key = {each.key: each for each in earlier}
    found = {student: by_key[student.key] for student in students if student.key in by_key}
    taken = set(found.values())
    new, gone = [each for each in students if each not in found], [each for each in earlier if each not in taken]
    names = Counter(loosely(each.name) for each in (*new, *gone))
    by_name = {loosely(each.name): each for each in gone if each.name and names[loosely(each.name)] == 2}
    return found | {student: by_name[loosely(student.name)] for student in new if loosely(student.name) in by_name}


def enrol(students: Sequence[Student], stored: Mapping[Student, str]) -> list[Entry]:
    """This run's students, then any who have left: their sheets may be out, so their key must stay.

    A student keeps their label and their file unless their name has really changed.
    """
    before, old_stems = _recognised(students, list(stored)), file_stems(stored)
    labels = {each.label for each in stored}
    listed = []
    for student in students:
        old = before.get(student)
        if old and loosely(old.name) == loosely(student.name):
            listed.append(replace(old, id=student.id or old.id))
            continue
        others = (f"{student.name} ({number})" for number in count(2))
        first_choices = (student.label, f"{student.name} ({student.id})") if student.id else (student.label,)
        label = next((each for each in first_choices if each not in labels), None) or next(
            each for each in others if each not in labels
        )
        labels.add(label)
        listed.append(replace(student, label=label, key=old.key if old else student.key))
    recognised = set(before.values())
    absent = [each for each in stored if each not in recognised]
    stems = file_stems([*listed, *absent])
    entries = [
        Entry(now, stored[old], stems[now], old_stems[old])
        if (old := before.get(student))
        else Entry(now, stem=stems[now])
        for student, now in zip(students, listed, strict=True)
    ]
    return entries + [Entry(student, stored[student]) for student in absent]
