"""Finding a student by name, id or version number."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

from tutor.homework.assignment import Student


def loosely(name: str) -> str:
    """Equal for one name in any case, spacing or order, and for an id that has lost its leading zeros."""
    words = re.findall(r"[\w@.]+", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(sorted(word.lstrip("0") or word for word in words))


class Directory:
    def __init__(self, students: Iterable[Student]) -> None:
        self._exact: dict[str, Student] = {}
        self._loose: dict[str, set[Student]] = {}
        for student in students:
            self._exact[student.label] = student
            number = "" if student.name else student.label.split()[-1]
            for name in filter(None, (student.label, student.name, student.id, number)):
                self._loose.setdefault(loosely(name), set()).add(student)

    def find(self, *names: str) -> Student | None:
        """The one student whom these cells name. Two students with one name need an id."""
        found = [
            {self._exact[name]} if name in self._exact else self._loose.get(loosely(name))
            for name in filter(None, names)
        ]
        found.append(self._loose.get(loosely(" ".join(names[:2]))))  # First and last name in two columns.
        fitting = set.intersection(*candidates) if (candidates := list(filter(None, found))) else set()
        return next(iter(fitting)) if len(fitting) == 1 else None

    def why_not(self, name: str) -> str:
        """Why `find` found nobody, and the mend."""
        if namesakes := sorted(each.label for each in self._loose.get(loosely(name), ())):
            return f"It could be {' or '.join(map(repr, namesakes[:4]))}: write it in full."
        nearest = get_close_matches(name[:100], self._exact, n=1, cutoff=0.6)
        return f"Did you mean '{nearest[0]}'?" if nearest else "Nobody in the class has that name or id."
