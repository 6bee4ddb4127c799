"""`assignment.json`: the seed and every problem in full, from which sheets are reprinted and graded."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from problem_bank.codec import decoded, encoded
from problem_bank.errors import InputError
from problem_bank.problem import Problem
from problem_bank.records import expected
from tutor.homework.assignment import Heading, Item, Student
from tutor.homework.versions import Slot, Version

FORMAT = 1


def _compact(record: object) -> str:
    return json.dumps(record, ensure_ascii=False, separators=(",", ":"))


def _problem_record(problem: Problem) -> dict[str, Any]:
    record: dict[str, Any] = encoded(problem.without_rows())
    return record | {"answers": [expected(problem, part) for part in problem.parts]}


def version_text(version: Version) -> str:
    """Versions are kept as text until needed, which keeps a large class small in memory."""
    return _compact({"student": asdict(version.student), "problems": list(map(_problem_record, version.problems))})


def read_version(text: str) -> Version:
    record = json.loads(text)
    problems = ({key: value for key, value in each.items() if key != "answers"} for each in record["problems"])
    return Version(Student(**record["student"]), tuple(map(decoded, problems)))


def part_labels(versions: Iterable[str]) -> list[str]:
    """1a, 1b, … for every part that any of these versions has."""
    problems = (enumerate(json.loads(text)["problems"], 1) for text in versions)
    parts = {(number, index) for each in problems for number, problem in each for index in range(len(problem["parts"]))}
    return [f"{number}{ascii_lowercase[index]}" for number, index in sorted(parts)]


def slot_record(slot: Slot) -> dict[str, Any]:
    item = slot.item
    return {"key": slot.key, "kind": item.kind, "given": encoded(item.given), "points": item.points} | {
        "varied_stories": item.varied_stories,
        "rows": item.rows,
        "story": encoded(item.story),
    }


@dataclass(frozen=True)
class Stored:
    seed: str
    heading: Heading
    slots: tuple[Slot, ...]
    versions: dict[Student, str]


def store_path(folder: Path) -> Path:
    return folder / "instructor" / "assignment.json"


def write_store(path: Path, seed: str, heading: Heading, slots: Iterable[Slot], versions: Iterable[str]) -> None:
    head = {"format": FORMAT, "seed": seed, "heading": asdict(heading), "problems": list(map(slot_record, slots))}
    with path.open("w", encoding="utf-8") as file:
        file.write(_compact(head)[:-1] + ',"versions":[')
        for index, text in enumerate(versions):
            file.write(("," if index else "") + "\n" + text)
        file.write("\n]}\n")


def _fold_version(record: dict[str, Any]) -> Any:
    return (record["student"], _compact(record)) if record.keys() == {"student", "problems"} else record


def read_store(folder: Path) -> Stored | None:
    path = store_path(folder)
    if not path.exists():
        return None
    try:
        record = json.loads(path.read_text(encoding="utf-8-sig"), object_hook=_fold_version)
        if record["format"] > FORMAT:
            raise InputError(f"{path} was written by a newer regtutor. Upgrade regtutor to open it.")
        slots = tuple(
            Slot(Item(**{name: decoded(value) for name, value in each.items() if name != "key"}), each["key"])
            for each in record["problems"]
        )
        versions = {Student(**student): text for student, text in record["versions"]}
        return Stored(record["seed"], Heading(**record["heading"]), slots, versions)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged ({error}). Restore it from a backup, or use another folder.") from None
