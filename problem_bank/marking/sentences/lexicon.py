"""The marker's vocabulary: the shared word lists, and the words of one story."""

import re
import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path

from problem_bank.stories.story import Variable

_DATA = tomllib.loads(Path(__file__).with_name("lexicon.toml").read_text(encoding="utf-8"))
CUES = {
    name: re.compile(rf"(?<!\S)(?:{''.join(pattern.splitlines())})(?!\S)") for name, pattern in _DATA["cues"].items()
}
NUMBER_WORDS: dict[str, int] = _DATA["numbers"]
FRACTIONS: dict[str, float] = _DATA["fractions"]
_GENERIC = set(_DATA["variables"]["generic"].split())
_MORE_IS_BETTER = set(_DATA["variables"]["more_is_better"].split())
_ORDINARY = set(_DATA["ordinary"].split())


@dataclass(frozen=True)
class Unit:
    measure: str
    size: float = 1.0


_UNITS = {
    spelling: Unit(measure, size)
    for name, (measure, size, others) in _DATA["units"].items()
    for spelling in (name, *others.split())
}


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ies|ied|ing|ed|es|s|e|y)$|(?<=\w\w)s$", "", word)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|[$€%°]", re.sub("['’]", "", text.lower()))


def common_unit(word: str) -> Unit | None:
    return _UNITS.get(word) or (_UNITS.get(word[:-1]) if len(word) > 2 and word.endswith("s") else None)


@dataclass(frozen=True)
class Names:
    """How a student might refer to one variable. All but `phrases` are stems."""

    phrases: tuple[str, ...]
    telling: frozenset[str]
    """Words that point to this variable rather than the other."""
    related: frozenset[str]
    """Words that show it is being talked about, such as "car" in "car age"."""
    unit: Unit | None
    unit_words: frozenset[str]
    per: frozenset[str]
    """The "hectare" of "kilograms per hectare", which is no step in x."""
    more_is_better: bool
    heat_scale: str
    """The cue "celsius" or "fahrenheit", if the unit is one of them."""
    scale: float
    """1000 for "thousands of dollars"."""


def _with_synonyms(words: list[str]) -> set[str]:
    groups = (group.split() for group in _DATA["variables"]["synonyms"])
    stems = set(map(stem, words))
    return stems | {stem(word) for first, *others in groups if stem(first) in stems for word in others}


def _names(variable: Variable, other: Variable) -> Names:
    own, theirs = words_of(variable.name), set(map(stem, words_of(other.name)))
    distinct = [word for word in own if stem(word) not in theirs and word not in _GENERIC]
    head = words_of(re.split(r" (?:from|per|in|at|to|on|for|\()", variable.name)[0])[-1:]
    aliases = [words_of(alias) for alias in variable.aliases]
    telling = _with_synonyms(
        head if set(head) <= set(distinct) else distinct or [w for w in own if stem(w) not in theirs]
    )
    telling |= (
        {"".join(word[0] for word in own[start:]) for start in range(len(own) - 1)}
        - set("at as is it in on of if an be by to we so or up no my ci pi".split())
        - set(_UNITS)
    )
    telling |= {stem(alias[0]) for alias in aliases if len(alias) == 1}
    top, _, bottom = re.sub(r"/", " per ", variable.unit.many or variable.change.many).partition(" per ")
    scales = {"thousand": 1e3, "million": 1e6, "hundred": 1e2, "billion": 1e9}
    scale = next(
        (size for word, size in scales.items() if word in top.lower()), 1e3 if "000" in top.replace(",", "") else 1.0
    )
    unit_words = [word for word in words_of(top) if word.removesuffix("s") not in scales and word not in ("of", "s")]
    unit = next(filter(None, map(common_unit, unit_words)), Unit(unit_words[-1]) if unit_words else None)
    unit_words += [word for alias in variable.unit_aliases for word in words_of(alias)[:1]]
    periods = {
        "daily": "day",
        "weekly": "week",
        "monthly": "month",
        "annual": "year",
        "yearly": "year",
        "nightly": "night",
    }
    per = [
        *words_of(bottom),
        *(periods[word] for word in own if word in periods),
        *words_of(variable.name.partition(" per ")[2]),
    ]
    return Names(
        tuple(" ".join(words) for words in (own, *aliases) if len(words) > 1),
        frozenset(telling - theirs),
        frozenset(
            _with_synonyms([word for word in own if len(word) > 2 or len(own) == 1])
            - {"the", "per", "from", "and", "for"}
        ),
        unit,
        frozenset(map(stem, unit_words)),
        frozenset(
            {
                *map(stem, per),
                *(stem(short) for word in per for short, each in _UNITS.items() if each == common_unit(word)),
            }
        ),
        not _MORE_IS_BETTER.isdisjoint(own),
        "celsius"
        if re.search("°c|celsius", top.lower())
        else "fahrenheit"
        if re.search("°f|fahrenheit", top.lower())
        else "",
        scale,
    )


@dataclass(frozen=True)
class Vocabulary:
    x: Names
    y: Names
    spellings: tuple[str, ...]
    counts_in_units: tuple[str, ...]
    """The "per 100000" of a rate, which is no step in x."""

    def corrected(self, word: str) -> str:
        is_known = word in _ORDINARY or common_unit(word) or stem(word) in self.x.related | self.y.related
        if len(word) < 4 or is_known or word in self.spellings or any(cue.fullmatch(word) for cue in CUES.values()):
            return word
        alike = [each for each in self.spellings if each[0] == word[0] and abs(len(each) - len(word)) <= 2]
        return next(iter(get_close_matches(word, alike, n=1, cutoff=0.8)), word)


@lru_cache(maxsize=64)
def vocabulary(x: Variable, y: Variable) -> Vocabulary:
    story_words = (word for each in (x, y) for word in words_of(f"{each.name} {each.unit.many}") if len(word) > 4)
    return Vocabulary(
        _names(x, y),
        _names(y, x),
        (*_DATA["spelling"].split(), *story_words),
        tuple(re.findall(r"per \d+", f"{x.label} {y.label}".replace(",", ""))),
    )
